"""A language's `grammar.toml`. Each class is a section of the file, and each field a key."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from unparser.errors import InputError, ModelError
from unparser.grammar.typed import convert
from unparser.language import features
from unparser.language.agreement import Agreement
from unparser.language.tables import read_table

FILE = "grammar.toml"
Lemmas = frozenset[str]


class Template(NamedTuple):
    """A function word to add: `"not PART advmod Polarity=Neg"`."""

    lemma: str
    upos: str
    deprel: str
    feats: str = ""


class Pronoun(NamedTuple):
    form: str
    lemma: str
    feats: str


class Form(NamedTuple):
    form: str
    feats: str = ""


@dataclass(frozen=True)
class Verbs:
    copula: Template | None = None
    support: Template | None = None
    operators: Lemmas = frozenset()
    past_only: Lemmas = frozenset()
    same_time: Lemmas = frozenset()
    impersonal: Lemmas = frozenset()
    as_lemma: tuple[str, ...] = ()
    invariable: tuple[str, ...] = ()
    modals: Lemmas = frozenset()
    past_modals: dict[str, str] = field(default_factory=dict)
    infinitive_marker: Template | None = None
    bare_infinitive_after: Lemmas = frozenset()
    gerund_after: Lemmas = frozenset()
    gerund_markers: Lemmas = frozenset()
    finite: dict[str, str] = field(default_factory=dict)
    forms: dict[str, tuple[str, ...]] = field(default_factory=dict)
    copulas: dict[str, Lemmas] = field(default_factory=dict)
    prepositional: dict[str, Lemmas] = field(default_factory=dict)
    links: dict[str, Lemmas] = field(default_factory=dict)
    participles: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    equivalents: dict[str, str] = field(default_factory=dict)
    lacking: tuple[str, ...] = ()
    drops_subject: bool = False
    past_subjunctive: bool = False
    addressee: str = ""
    dummy: Template | None = None
    complementiser: Template | None = None
    prepositions: Lemmas = frozenset()
    subjunctive_after: Lemmas = frozenset()
    subject_last: Lemmas = frozenset()
    lemma: str = ""
    reflexive_lemma: str = ""
    presentative: Lemmas = frozenset()
    linking: Lemmas = frozenset()
    pronominal: Lemmas = frozenset()
    indirect: Lemmas = frozenset()


@dataclass(frozen=True)
class Auxiliary:
    marks: str
    word: Template
    takes: str
    gives: str = ""
    #: If any are named, it serves these verbs only.
    verbs: Lemmas = frozenset()
    #: Whether it serves every reflexive verb too.
    reflexive: bool = False


@dataclass(frozen=True)
class Negation:
    before: tuple[Template, ...] = ()
    after: tuple[Template, ...] = ()
    negatives: Lemmas = frozenset()
    raising: Lemmas = frozenset()
    polarity_items: Lemmas = frozenset()
    positive_items: Lemmas = frozenset()
    partners: Lemmas = frozenset()
    concord: str = ""


@dataclass(frozen=True)
class Adverbs:
    medial: Lemmas = frozenset()
    before_negation: Lemmas = frozenset()
    early: Lemmas = frozenset()
    endings: tuple[str, ...] = ()
    opening: Lemmas = frozenset()
    directions: Lemmas = frozenset()


@dataclass(frozen=True)
class Passive:
    agent: Template | None = None
    recipient: Template | None = None
    beneficiary: Template | None = None
    beneficiary_verbs: Lemmas = frozenset()
    locative_verbs: Lemmas = frozenset()
    never: Lemmas = frozenset()
    idioms: Lemmas = frozenset()
    times: Lemmas = frozenset()
    unnamed: Lemmas = frozenset()


@dataclass(frozen=True)
class Questions:
    inversion: bool = False
    words: Lemmas = frozenset()
    degree: Lemmas = frozenset()
    oblique: dict[str, str] = field(default_factory=dict)
    embedded: Template | None = None
    relative: Template | None = None
    relatives: Lemmas = frozenset()
    relative_object: Template | None = None
    particle: tuple[Template, ...] = ()
    fronted: dict[str, str] = field(default_factory=dict)
    subject_last: bool = False


@dataclass(frozen=True)
class Punctuation:
    final: dict[str, str] = field(default_factory=dict)
    opening: dict[str, str] = field(default_factory=dict)
    spaced: Lemmas = frozenset()
    comma: Template = Template(",", "PUNCT", "punct")  # noqa: RUF009
    conjunction: Template | None = None
    disjunctions: Lemmas = frozenset()


@dataclass(frozen=True)
class Nouns:
    possessive: Template | None = None
    one: Lemmas = frozenset({"1"})
    only_singular: Lemmas = frozenset()
    only_plural: Lemmas = frozenset()
    need_plural: Lemmas = frozenset()
    need_definite: Lemmas = frozenset()
    floating: Lemmas = frozenset()
    quantities: Lemmas = frozenset()
    plural: Lemmas = frozenset()
    mass: Lemmas = frozenset()
    genders: dict[str, Lemmas] = field(default_factory=dict)
    endings: dict[str, str] = field(default_factory=dict)
    partitives: Lemmas = frozenset()
    predeterminers: Lemmas = frozenset()


@dataclass(frozen=True)
class Persons:
    regular: Lemmas = frozenset()
    feminine: tuple[tuple[str, ...], ...] = ()
    pairs: Lemmas = frozenset()
    common: str = ""
    fixed: Lemmas = frozenset()
    names: dict[str, Lemmas] = field(default_factory=dict)


@dataclass(frozen=True)
class Objects:
    recipient: Template | None = None
    personal: Template | None = None
    pronouns: Lemmas = frozenset()
    unmarked_after: Lemmas = frozenset()


@dataclass(frozen=True)
class Adjectives:
    before: Lemmas = frozenset()
    invariable: Lemmas = frozenset()


@dataclass(frozen=True)
class Clitics:
    order: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    order_after: tuple[str, ...] = ()
    before_another: dict[str, str] = field(default_factory=dict)
    spelling: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Degree:
    Cmp: Template | None = None
    Sup: Template | None = None
    endings: tuple[str, ...] = ()
    no_endings: tuple[str, ...] = ()
    no_adverb_endings: tuple[str, ...] = ()
    absolute: Lemmas = frozenset()
    intensifiers: Lemmas = frozenset()
    comparers: Lemmas = frozenset()
    irregular: dict[str, str] = field(default_factory=dict)
    article: Lemmas = frozenset()


@dataclass(frozen=True)
class Pronouns:
    cases: dict[str, str] = field(default_factory=dict)
    gender: str = "Masc"
    polite: str = ""
    stressed_in_lists: bool = False
    neutral: Lemmas = frozenset()
    personal: tuple[Pronoun, ...] = ()


@dataclass(frozen=True)
class Contractions:
    optional: dict[str, str] = field(default_factory=dict)
    required: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Table:
    """The empty table, which is false, stands for a language that has none."""

    features: dict[str, tuple[str, ...]] = field(default_factory=dict)
    agreement: dict[str, tuple[str, ...]] = field(default_factory=dict)
    verbs: Verbs = field(default_factory=Verbs)
    auxiliaries: tuple[Auxiliary, ...] = ()
    negation: Negation = field(default_factory=Negation)
    adverbs: Adverbs = field(default_factory=Adverbs)
    passive: Passive = field(default_factory=Passive)
    questions: Questions = field(default_factory=Questions)
    punctuation: Punctuation = field(default_factory=Punctuation)
    nouns: Nouns = field(default_factory=Nouns)
    persons: Persons = field(default_factory=Persons)
    objects: Objects = field(default_factory=Objects)
    adjectives: Adjectives = field(default_factory=Adjectives)
    clitics: Clitics = field(default_factory=Clitics)
    articles: dict[str, Template | None] = field(default_factory=dict)
    compound_articles: dict[str, tuple[Template, ...]] = field(default_factory=dict)
    possessives: dict[str, str] = field(default_factory=dict)
    relations: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    degree: Degree = field(default_factory=Degree)
    pronouns: Pronouns = field(default_factory=Pronouns)
    forms: dict[str, tuple[Form, ...]] = field(default_factory=dict)
    contractions: Contractions = field(default_factory=Contractions)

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
        return Agreement(frozenset(patterns), disjunctions=self.punctuation.disjunctions)


def _require_patterns(table: Table) -> None:
    rules = [*table.persons.feminine, *table.clitics.spelling]
    rules += [rule for found in table.verbs.participles.values() for rule in found]
    patterns = [table.persons.common, table.verbs.lemma, table.verbs.reflexive_lemma]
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
