"""A language's `grammar.toml`, read and checked."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from unparser.errors import InputError, ModelError
from unparser.formats.tables import read_table
from unparser.grammar import sections
from unparser.grammar.typed import convert
from unparser.ud import features
from unparser.ud.agreement import Agreement

FILE = "grammar.toml"


@dataclass(frozen=True, eq=False)
class Table:
    """The empty table, which is false, stands for a language that has none."""

    features: dict[str, tuple[str, ...]] = field(default_factory=dict)
    agreement: dict[str, tuple[str, ...]] = field(default_factory=dict)
    verbs: sections.Verbs = field(default_factory=sections.Verbs)
    auxiliaries: tuple[sections.Auxiliary, ...] = ()
    negation: sections.Negation = field(default_factory=sections.Negation)
    adverbs: sections.Adverbs = field(default_factory=sections.Adverbs)
    passive: sections.Passive = field(default_factory=sections.Passive)
    questions: sections.Questions = field(default_factory=sections.Questions)
    punctuation: sections.Punctuation = field(default_factory=sections.Punctuation)
    nouns: sections.Nouns = field(default_factory=sections.Nouns)
    persons: sections.Persons = field(default_factory=sections.Persons)
    objects: sections.Objects = field(default_factory=sections.Objects)
    adjectives: sections.Adjectives = field(default_factory=sections.Adjectives)
    clitics: sections.Clitics = field(default_factory=sections.Clitics)
    articles: dict[str, sections.Template | None] = field(default_factory=dict)
    compound_articles: dict[str, tuple[sections.Template, ...]] = field(default_factory=dict)
    possessives: dict[str, str] = field(default_factory=dict)
    relations: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    degree: sections.Degree = field(default_factory=sections.Degree)
    pronouns: sections.Pronouns = field(default_factory=sections.Pronouns)
    forms: dict[str, tuple[sections.Form, ...]] = field(default_factory=dict)
    contractions: sections.Contractions = field(default_factory=sections.Contractions)

    @classmethod
    def load(cls, folder: Path) -> Self:
        if not (path := folder / FILE).is_file():
            return cls()
        try:
            table: Self = convert(cls, read_table(path), "")
            for entry in table.auxiliaries:
                if entry.takes not in table.verbs.forms:
                    raise ValueError(f"[verbs.forms] lacks the form {entry.takes!r}")
            _require_patterns(table)
        except ValueError as error:
            raise ModelError(f"{path}: {error}") from error
        return table

    def __bool__(self) -> bool:
        return bool(self.features)

    @cached_property
    def gendered(self) -> bool:
        """Whether nouns have a gender that other words show."""
        return any("Gender" in self.agreement.get(role, ()) for role in ("det", "predicate"))

    @cached_property
    def agreeing(self) -> Agreement:
        patterns = (f"{role} {name}" for role, names in self.agreement.items() for name in names)
        return Agreement(
            frozenset(patterns),
            disjunctions=self.punctuation.disjunctions,
            distributives=self.nouns.distributives,
        )


def _require_patterns(table: Table) -> None:
    rules = [*table.persons.feminine, *table.clitics.spelling]
    rules += [rule for found in table.verbs.participles.values() for rule in found]
    patterns = [
        table.nouns.fractions,
        table.persons.common,
        table.verbs.lemma,
        table.verbs.reflexive_lemma,
    ]
    patterns += [*table.nouns.endings.values(), *table.degree.endings, *table.degree.no_endings]
    for rule in (*rules, *((pattern, "") for pattern in patterns)):
        if len(rule) != 2:
            raise ValueError(f"the rule {list(rule)} should be a pattern and its replacement")
        try:
            re.sub(rule[0], rule[1], "")
        except re.error as error:
            raise ValueError(f"{rule[0]!r} is not a regular expression: {error}") from None


def require_value(table: Table, name: str, value: str) -> None:
    if value not in (values := table.features.get(name, (value,))):
        raise InputError(f"this language has no {name}={value}; choose from: {', '.join(values)}")


def has(bundle: dict[str, str], feats: str) -> bool:
    """Whether a word or clause has all the features that an entry of the table names."""
    return features.split(feats).items() <= bundle.items()
