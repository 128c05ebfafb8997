"""The TOML tables of a language, which users may edit, checked against the classes that hold them.

A class is the schema of a table or an entry. Its fields are the keys, and their types the values.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from unparser.errors import InputError, ModelError
from unparser.ud.labels import Labels
from unparser.ud.universal import TAGS, nearest

T = TypeVar("T")
_WRITTEN = {
    dict: "a table",
    list: "a list",
    bool: "true or false",
    str: "a string",
    int: "a number",
}


def filled(value: Sized, labels: Labels) -> None:
    if not value or (isinstance(value, str) and value.isspace()):
        raise ValueError("it is empty; fill it in, or remove it")


def _without_commas(text: str, labels: Labels) -> None:
    if re.search(r"[^\W\d][,;](?!\d)", text):
        raise ValueError(
            f"{text!r} has a comma; part words by spaces, or list each in its own quotes"
        )


def _pattern(text: str, labels: Labels) -> None:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"{text!r} is not a regular expression: {error}") from None


def _rule(rule: tuple[str, ...], labels: Labels) -> None:
    if len(rule) != 2:
        raise ValueError(f"the rule {list(rule)} should be a pattern and its replacement")
    try:
        re.sub(*rule, "")
    except (re.error, IndexError) as error:
        raise ValueError(
            f"{rule[0]!r} is not a regular expression for {rule[1]!r}: {error}"
        ) from None


def _features(text: str, labels: Labels) -> None:
    for pair in text.split("|") if text else ():
        if not re.fullmatch(r"[^\s=]+=[^\s=]+", pair):
            raise ValueError(f"the feature {pair!r} should be Name=Value, with | between features")
    labels.check(feats=text)


def _tags(text: str, labels: Labels) -> None:
    for tag in text.split():
        if tag not in TAGS:
            raise ValueError(f"{tag!r} is not a UPOS; choose from: {' '.join(TAGS)}")


def _relations(text: str, labels: Labels) -> None:
    for relation in text.split():
        labels.check(deprel=relation)


Text = Annotated[str, filled]
#: Several in one string, with spaces between.
Words = Annotated[str, _without_commas]
Tags = Annotated[Words, _tags]
Relations = Annotated[Words, _relations]
Feats = Annotated[str, _features]
Pattern = Annotated[str, _pattern]
#: A pattern and its replacement.
Rule = Annotated[tuple[str, ...], _rule]
Lemmas = frozenset[Annotated[Words, filled]]


@contextmanager
def faults_in(path: Path) -> Iterator[None]:
    """Report a `ValueError` as a fault in this table."""
    try:
        yield
    except ValueError as error:
        raise ModelError(f"{path}: {error}") from error


def read_table(path: Path) -> dict[str, Any]:
    """The plain values of a table. Its accents are composed, as those of the words are."""
    text = path.read_text("utf-8-sig") if path.is_file() else ""
    return tomllib.loads(unicodedata.normalize("NFC", text))


def convert(kind: Callable[..., T], value: Any, labels: Labels, key: str = "") -> T:
    """A table's value as the type that is declared for it. A fault is a `ValueError`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if type(None) in arguments:
        return None if value == "" else convert(arguments[0], value, labels, key)  # type: ignore[return-value]
    if origin is Annotated:
        found: T = convert(arguments[0], value, labels, key)
        try:
            for check in arguments[1:]:
                check(found, labels)
        except (ValueError, InputError) as error:
            raise ValueError(f"{key}: {error}") from None
        return found
    if origin is Literal and value not in arguments:
        raise ValueError(
            f"{key} cannot be {value!r}; choose from: {', '.join(map(repr, arguments))}"
        )
    return value if origin is Literal else _built(kind, value, labels, key)  # type: ignore[no-any-return]


def _built(kind: Any, value: Any, labels: Labels, key: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    written = dict if is_dataclass(kind) else list if origin in (tuple, frozenset) else origin
    written = written or (kind if kind in _WRITTEN else str)
    found = type(value)
    if found is not written:
        raise ValueError(f"{key} should be {_WRITTEN[written]}, not {value!r}")
    if is_dataclass(kind):
        known = {entry.name: entry.type for entry in fields(kind) if entry.init}
        return _entry(kind, known, value, labels, key)
    if origin is dict:
        names = (convert(arguments[0], name, labels, key) for name in value)
        return {n: convert(arguments[1], value[n], labels, f"{key}.{n}") for n in names}
    if origin is frozenset:  # Most lemmas are looked up in lower case.
        items = [convert(arguments[0], item, labels, key) for item in value]
        return frozenset((*items, *map(str.lower, items)))
    if origin:
        return tuple(convert(arguments[0], item, labels, key) for item in value)
    if kind in _WRITTEN:
        return value
    # A named tuple is written as one string, with spaces between its fields.
    if not len(kind._fields) - len(kind._field_defaults) <= len(value.split()) <= len(kind._fields):
        raise ValueError(f"{key} has {value!r}, which should give: {', '.join(kind._fields)}")
    parts = zip(kind.__annotations__.values(), value.split(), strict=False)
    return kind(*(convert(field, part, labels, key) for field, part in parts))


def _entry(
    kind: Any, known: dict[str, Any], value: dict[str, Any], labels: Labels, key: str
) -> Any:
    if unknown := [name for name in value if name not in known]:
        raise ValueError(
            f"unknown key {unknown[0]!r}{f' in [{key}]' * bool(key)}; did you mean "
            f"{nearest(unknown[0], known)!r}? The keys are: {', '.join(known)}"
        )
    parts = {n: convert(known[n], v, labels, f"{key}.{n}".lstrip(".")) for n, v in value.items()}
    try:
        return kind(**parts)
    except TypeError:
        needed = (name for name in known if name not in value and not hasattr(kind, name))
        raise ValueError(f"an entry of [{key}] lacks the key {next(needed)!r}; add it") from None
