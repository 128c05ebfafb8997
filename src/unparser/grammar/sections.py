"""The sections of a `grammar.toml`. Each class is a section or an entry, and each field a key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from unparser.formats.tables import (
    Feats,
    Pattern,
    Relations,
    Rule,
    Tags,
    Text,
    Words,
    convert,
    filled,
)
from unparser.formats.tables import Lemmas as Lemmas
from unparser.ud.labels import Labels


def _two_words(text: str, labels: Labels) -> None:
    if len(text.split()) != 2:
        raise ValueError(f"{text!r} should be two words with a space between")


def _kind_of_value(kind: str, labels: Labels) -> None:
    numbers = "number", "money", "percent", "cardinal", "ordinal", "nth"
    kinds = *numbers, "day", "date", "time", "datetime"
    if kind not in kinds:
        raise ValueError(f"{kind!r} is no kind of value; choose from: {', '.join(kinds)}")


def _replaceable(rule: "Respelling", labels: Labels) -> None:
    convert(Rule, [rule.old, rule.new], labels, "new")


Pair = Annotated[Words, _two_words]
Gender = Literal["Masc", "Fem", "Neut", "Com"]
ValueKind = Annotated[str, _kind_of_value]


class Template(NamedTuple):
    """A function word to add: `"not PART advmod Polarity=Neg"`."""

    lemma: str
    upos: Tags
    deprel: Relations
    feats: Feats = ""


class Pronoun(NamedTuple):
    form: str
    lemma: str
    feats: Feats


class Counterparts(NamedTuple):
    """The nouns for a man and a woman, and any for either: `"father mother parent"`."""

    masculine: str
    feminine: str
    either: str = ""


class Form(NamedTuple):
    form: str
    feats: Feats = ""


@dataclass(frozen=True)
class Verbs:
    copula: Template | None = None
    support: Template | None = None
    operators: Lemmas = frozenset()
    past_only: Lemmas = frozenset()
    stative: Lemmas = frozenset()
    same_time: Lemmas = frozenset()
    in_future: dict[Feats, Lemmas] = field(default_factory=dict)
    in_conditional: dict[Feats, Lemmas] = field(default_factory=dict)
    impersonal: Lemmas = frozenset()
    extraposing: Lemmas = frozenset()
    as_lemma: tuple[Feats, ...] = ()
    invariable: tuple[Feats, ...] = ()
    modals: Lemmas = frozenset()
    marked_modals: Lemmas = frozenset()
    perfect_modals: Lemmas = frozenset()
    imperfect_past: Lemmas = frozenset()
    commands: tuple[Rule, ...] = ()
    past_modals: dict[Text, Text] = field(default_factory=dict)
    infinitive_marker: Template | None = None
    bare_infinitive_after: Lemmas = frozenset()
    gerund_after: Lemmas = frozenset()
    gerund_markers: Lemmas = frozenset()
    finite: dict[Feats, Annotated[Feats, filled]] = field(default_factory=dict)
    forms: dict[str, Annotated[tuple[Annotated[Feats, filled], ...], filled]] = field(
        default_factory=dict
    )
    copulas: dict[str, Lemmas] = field(default_factory=dict)
    prepositional: dict[str, Lemmas] = field(default_factory=dict)
    links: dict[str, Lemmas] = field(default_factory=dict)
    participles: dict[Feats, tuple[Rule, ...]] = field(default_factory=dict)
    equivalents: dict[Feats, Feats] = field(default_factory=dict)
    lacking: tuple[Feats, ...] = ()
    drops_subject: bool = False
    past_subjunctive: bool = False
    addressee: Feats = ""
    hortative: Template | None = None
    dummy: Template | None = None
    complementiser: Template | None = None
    subject_marker: Template | None = None
    prepositions: Lemmas = frozenset()
    subjunctive_after: Lemmas = frozenset()
    subject_last: Lemmas = frozenset()
    lemma: Pattern = ""
    reflexive_lemma: Pattern = ""
    presentative: Lemmas = frozenset()
    linking: Lemmas = frozenset()
    pronominal: Lemmas = frozenset()
    indirect: Lemmas = frozenset()
    unaccusative: Lemmas = frozenset()
    anterior_after: Lemmas = frozenset()
    object_raising: Lemmas = frozenset()
    passive_participles: dict[Text, Text] = field(default_factory=dict)


@dataclass(frozen=True)
class Auxiliary:
    marks: Annotated[Feats, filled]
    word: Template
    takes: str
    gives: Feats = ""
    #: If any are named, it serves these verbs only.
    verbs: Lemmas = frozenset()
    #: Whether it serves every reflexive verb too.
    reflexive: bool = False
    #: The words between it and the verb that it takes: `en train de`.
    link: tuple[Template, ...] = ()


@dataclass(frozen=True)
class Negation:
    before: tuple[Template, ...] = ()
    after: tuple[Template, ...] = ()
    negatives: Lemmas = frozenset()
    raising: Lemmas = frozenset()
    polarity_items: Lemmas = frozenset()
    positive_items: Lemmas = frozenset()
    counterparts: dict[Text, Text] = field(default_factory=dict)
    partners: Lemmas = frozenset()
    markers: Lemmas = frozenset()
    concord: Literal["", "always", "after"] = ""

    @property
    def words(self) -> tuple[Template, ...]:
        return (*self.before, *self.after)


@dataclass(frozen=True)
class Adverbs:
    medial: Lemmas = frozenset()
    before_negation: Lemmas = frozenset()
    early: Lemmas = frozenset()
    endings: tuple[str, ...] = ()
    opening: Lemmas = frozenset()
    directions: Lemmas = frozenset()
    times: dict[str, Lemmas] = field(default_factory=dict)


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
    oblique: dict[Text, Text] = field(default_factory=dict)
    embedded: Template | None = None
    relative: Template | None = None
    relatives: Lemmas = frozenset()
    polarity_items: Lemmas = frozenset()
    positive_items: Lemmas = frozenset()
    asides: dict[Gender, Text] = field(default_factory=dict)
    relative_object: Template | None = None
    particle: tuple[Template, ...] = ()
    tag: tuple[Template, ...] = ()
    tags: dict[Feats, Text] = field(default_factory=dict)
    fronted: dict[Text, Text] = field(default_factory=dict)
    subject_last: bool = False

    @property
    def pronouns(self) -> Lemmas:
        """Every relative pronoun."""
        return self.relatives | {w.lemma for w in (self.relative, self.relative_object) if w}


@dataclass(frozen=True)
class Punctuation:
    final: dict[Text, Text] = field(default_factory=dict)
    opening: dict[Text, Text] = field(default_factory=dict)
    spaced: Lemmas = frozenset()
    comma: Template = Template(",", "PUNCT", "punct")  # noqa: RUF009
    conjunction: Template | None = None
    disjunctions: Lemmas = frozenset()
    contrasts: Lemmas = frozenset()
    decimal: str = "."


@dataclass(frozen=True)
class Nouns:
    possessive: Template | None = None
    one: Lemmas = frozenset({"1"})
    fractions: Pattern = ""
    millions: Lemmas = frozenset()
    distributives: Lemmas = frozenset()
    name_articles: Lemmas = frozenset()
    only_singular: Lemmas = frozenset()
    only_plural: Lemmas = frozenset()
    need_plural: Lemmas = frozenset()
    need_definite: Lemmas = frozenset()
    floating: Lemmas = frozenset()
    quantities: Lemmas = frozenset()
    portions: Lemmas = frozenset()
    before_numeral: Lemmas = frozenset()
    labels: Lemmas = frozenset()
    plural_names: Pattern = ""
    plural: Lemmas = frozenset()
    mass: Lemmas = frozenset()
    genders: dict[Gender, Lemmas] = field(default_factory=dict)
    endings: dict[Gender, Pattern] = field(default_factory=dict)
    partitives: Lemmas = frozenset()
    predeterminers: Lemmas = frozenset()
    repeated_prepositions: Lemmas = frozenset()
    quantifiers: dict[Text, Text] = field(default_factory=dict)
    possessed_article: Literal["never", "asked", "always"] = "never"

    def takes_singular(self, numeral: str) -> bool:
        return numeral in self.one or bool(self.fractions and re.fullmatch(self.fractions, numeral))


@dataclass(frozen=True)
class Persons:
    regular: Lemmas = frozenset()
    feminine: tuple[Rule, ...] = ()
    pairs: tuple[Counterparts, ...] = ()
    common: Pattern = ""
    fixed: Lemmas = frozenset()
    things: Lemmas = frozenset()
    titles: Lemmas = frozenset()
    relatives: Lemmas = frozenset()
    roles: Lemmas = frozenset()
    namesakes: Lemmas = frozenset()
    subject_of: Lemmas = frozenset()
    object_of: Lemmas = frozenset()
    never_object_of: Lemmas = frozenset()
    possible: Pattern = ""
    names: dict[Gender, Lemmas] = field(default_factory=dict)

    @cached_property
    def title_words(self) -> frozenset[str]:
        """The titles in lower case."""
        return frozenset(title.lower() for title in self.titles)


@dataclass(frozen=True)
class Objects:
    recipient: Template | None = None
    personal: Template | None = None
    pronouns: Lemmas = frozenset()
    groups: Lemmas = frozenset()
    unmarked_after: Lemmas = frozenset()


@dataclass(frozen=True)
class Adjectives:
    endings: tuple[Counterparts, ...] = ()
    before: Lemmas = frozenset()
    after: Lemmas = frozenset()
    invariable: Lemmas = frozenset()


@dataclass(frozen=True)
class Clitics:
    order: tuple[Annotated[Words, filled], ...] = ()
    after: tuple[Feats, ...] = ()
    order_after: tuple[Annotated[Words, filled], ...] = ()
    before_another: dict[Text, Text] = field(default_factory=dict)
    spelling: tuple[Rule, ...] = ()
    attracted_by: Lemmas = frozenset()
    never_first: Lemmas = frozenset()
    inside: dict[Feats, Pattern] = field(default_factory=dict)

    @property
    def forms(self) -> list[str]:
        return " ".join(self.order).split()


@dataclass(frozen=True)
class Degree:
    Cmp: Template | None = None
    Sup: Template | None = None
    endings: tuple[Pattern, ...] = ()
    no_endings: tuple[Pattern, ...] = ()
    no_adverb_endings: tuple[Pattern, ...] = ()
    absolute: Lemmas = frozenset()
    intensifiers: Lemmas = frozenset()
    comparers: Lemmas = frozenset()
    measured: Lemmas = frozenset()
    factors: Lemmas = frozenset()
    following: Lemmas = frozenset()
    irregular: dict[Text, Text] = field(default_factory=dict)
    article: frozenset[Literal["predicate", "amod", "advmod"]] = frozenset()

    @property
    def markers(self) -> dict[str, Template]:
        """The word that marks each degree."""
        return {name: word for name, word in (("Cmp", self.Cmp), ("Sup", self.Sup)) if word}


@dataclass(frozen=True)
class Pronouns:
    cases: dict[str, str] = field(default_factory=dict)
    gender: Gender = "Masc"
    polite: Literal["", "1", "2", "3", "Plur"] = ""
    stressed_in_lists: bool = False
    neutral: Lemmas = frozenset()
    animate: tuple[Feats, ...] = ()
    personal: tuple[Pronoun, ...] = ()

    @cached_property
    def spelt(self) -> dict[str, list[Pronoun]]:
        """The personal pronouns by each form and lemma, in lower case."""
        found: dict[str, list[Pronoun]] = {}
        for entry in self.personal:
            for name in {entry.form.lower(), entry.lemma.lower()}:
                found.setdefault(name, []).append(entry)
        return found

    @property
    def polite_features(self) -> Mapping[str, str]:
        """The person or the number that a verb takes from a polite subject."""
        return {"Person" if self.polite.isdigit() else "Number": self.polite} if self.polite else {}

    @property
    def reflexive(self) -> str:
        """The first reflexive form, which stands for all until agreement has chosen."""
        return next((entry.form for entry in self.personal if "Reflex" in entry.feats), "")


@dataclass(frozen=True)
class Respelling:
    old: Pattern
    new: str
    #: It holds only for words with these features and such a lemma.
    feats: Feats = ""
    lemma: Pattern = ".*"


Respellings = tuple[Annotated[Respelling, _replaceable], ...]


@dataclass(frozen=True)
class Variety:
    signs: Pattern = ""
    verbs: Respellings = ()
    subjects: dict[Text, Respellings] = field(default_factory=dict)


@dataclass(frozen=True)
class Places:
    names: Lemmas = frozenset()
    articles: dict[Annotated[Feats, filled], Lemmas] = field(default_factory=dict)
    origins: Lemmas = frozenset()
    prepositions: Respellings = ()

    def __contains__(self, name: str) -> bool:
        return any(name in names for names in (self.names, *self.articles.values()))


@dataclass(frozen=True)
class Values:
    linker: Template | None = None
    ordinals: Pattern = ""
    months: Lemmas = frozenset()
    markers: dict[ValueKind, Template] = field(default_factory=dict)
    features: dict[ValueKind, dict[Pattern, Feats]] = field(default_factory=dict)
    spelling: dict[ValueKind, Respellings] = field(default_factory=dict)


@dataclass(frozen=True)
class Contractions:
    optional: dict[Pair, Pair] = field(default_factory=dict)
    required: dict[Pair, Text] = field(default_factory=dict)
