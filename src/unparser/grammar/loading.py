"""Read and check a `grammar.toml`, and pick the type of its language."""

import re
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

from unparser.errors import ModelError
from unparser.formats.tables import read_table
from unparser.grammar.gender import GrammaticalGender, NaturalGender
from unparser.grammar.syntax.english import English
from unparser.grammar.syntax.romance import Romance
from unparser.grammar.table import FILE, Table

ENGLISH, ROMANCE = English(), Romance()
NATURAL, GRAMMATICAL = NaturalGender(), GrammaticalGender()


def load_table(folder: Path) -> Table:
    """The table of a model folder. It is empty if the folder has none."""
    path = folder / FILE
    try:
        table: Table = _convert(Table, read_table(path) if path.is_file() else {}, "")
        for entry in table.auxiliaries:
            if entry.takes not in table.verbs.forms:
                raise ValueError(f"[verbs.forms] lacks the form {entry.takes!r}")
        _require_patterns(table)
    except ValueError as error:
        raise ModelError(f"{path}: {error}") from error
    gendered = any("Gender" in table.agreement.get(role, ()) for role in ("det", "predicate"))
    table.gender = GRAMMATICAL if gendered else NATURAL
    table.syntax = ROMANCE if table.clitics.order else ENGLISH
    return table


def _require_patterns(table: Table) -> None:
    nouns, verbs, degree = table.nouns, table.verbs, table.degree
    rules = [*table.persons.feminine, *table.clitics.spelling]
    rules += [rule for found in verbs.participles.values() for rule in found]
    patterns = [nouns.fractions, table.persons.common, verbs.lemma, verbs.reflexive_lemma]
    patterns += [*nouns.endings.values(), *degree.endings, *degree.no_endings]
    for rule in (*rules, *((pattern, "") for pattern in patterns)):
        if len(rule) != 2:
            raise ValueError(f"the rule {list(rule)} should be a pattern and its replacement")
        try:
            re.sub(rule[0], rule[1], "")
        except re.error as error:
            raise ValueError(f"{rule[0]!r} is not a regular expression: {error}") from None


def _convert(kind: Any, value: Any, key: str) -> Any:
    """A value of the file as the type of its field."""
    origin, arguments = get_origin(kind), get_args(kind)
    if type(None) in arguments:
        return None if value == "" else _convert(arguments[0], value, key)
    written = dict if is_dataclass(kind) else list if origin in (tuple, frozenset) else origin
    written = written or (bool if kind is bool else str)
    if written not in type(value).__mro__:
        name = {dict: "a table", list: "a list", bool: "true or false", str: "a string"}[written]
        raise ValueError(f"{key} should be {name}, not {value!r}")
    if is_dataclass(kind):
        return _section(kind, value, key)
    if origin is dict:
        return {name: _convert(arguments[1], v, f"{key}.{name}") for name, v in value.items()}
    if origin:
        return origin(_convert(arguments[0], item, key) for item in value)
    return value if kind in (str, bool) else _build(kind, key, value, *value.split())


def _section(kind: Any, value: dict[str, Any], key: str) -> Any:
    known = {entry.name: entry.type for entry in fields(kind) if entry.init}
    if unknown := [name for name in value if name not in known]:
        raise ValueError(f"unknown key {unknown[0]!r} in [{key}]; choose from: {', '.join(known)}")
    parts = {n: _convert(known[n], v, f"{key}.{n}".lstrip(".")) for n, v in value.items()}
    return _build(kind, key, value, **parts)


def _build(kind: Any, key: str, value: object, /, *parts: object, **named: object) -> Any:
    try:
        return kind(*parts, **named)
    except TypeError:
        wanted = ", ".join(kind.__annotations__)
        raise ValueError(f"{key} has {value!r}, which should give: {wanted}") from None
