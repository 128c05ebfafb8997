"""A language's grammar table, and the ways in which its entries are looked up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

from unparser.errors import InputError
from unparser.formats.tables import Feats, Relations, Text, filled
from unparser.grammar import sections
from unparser.grammar.sections import Lemmas
from unparser.ud import features
from unparser.ud.agreement import Agreement

if TYPE_CHECKING:
    from unparser.grammar.gender import Gender
    from unparser.grammar.syntax.base import Syntax

FILE = "grammar.toml"
T = TypeVar("T")
Key = TypeVar("Key", bound=str)


@dataclass(eq=False)
class Table:
    """The empty table, which is false, stands for a language that has none."""

    features: dict[str, Annotated[tuple[str, ...], filled]] = field(default_factory=dict)
    agreement: dict[str, tuple[Literal["Number", "Gender", "Person"], ...]] = field(
        default_factory=dict
    )
    verbs: sections.Verbs = field(default_factory=sections.Verbs)
    auxiliaries: tuple[sections.Auxiliary, ...] = ()
    negation: sections.Negation = field(default_factory=sections.Negation)
    adverbs: sections.Adverbs = field(default_factory=sections.Adverbs)
    passive: sections.Passive = field(default_factory=sections.Passive)
    questions: sections.Questions = field(default_factory=sections.Questions)
    punctuation: sections.Punctuation = field(default_factory=sections.Punctuation)
    nouns: sections.Nouns = field(default_factory=sections.Nouns)
    persons: sections.Persons = field(default_factory=sections.Persons)
    places: sections.Places = field(default_factory=sections.Places)
    objects: sections.Objects = field(default_factory=sections.Objects)
    adjectives: sections.Adjectives = field(default_factory=sections.Adjectives)
    clitics: sections.Clitics = field(default_factory=sections.Clitics)
    tags: dict[Text, Feats] = field(default_factory=dict)
    articles: dict[Feats, sections.Template | None] = field(default_factory=dict)
    compound_articles: dict[str, Annotated[tuple[sections.Template, ...], filled]] = field(
        default_factory=dict
    )
    possessives: dict[Feats, Text] = field(default_factory=dict)
    relations: dict[Relations, Relations] = field(default_factory=dict)
    spellings: dict[Text, Text] = field(default_factory=dict)
    degree: sections.Degree = field(default_factory=sections.Degree)
    pronouns: sections.Pronouns = field(default_factory=sections.Pronouns)
    #: A key is a lemma, perhaps followed by its UPOS.
    forms: dict[Text, Annotated[tuple[sections.Form, ...], filled]] = field(default_factory=dict)
    contractions: sections.Contractions = field(default_factory=sections.Contractions)
    values: sections.Values = field(default_factory=sections.Values)
    variety: sections.Variety = field(default_factory=sections.Variety)
    #: The locale that it was loaded for, such as `pt_PT`.
    locale: str = field(init=False, default="")
    #: For one region of each variety, the signs by which its authors are known.
    varieties: dict[str, str] = field(init=False, default_factory=dict)
    #: The language's type. These are no keys: `load_table` picks them.
    syntax: "Syntax" = field(init=False, repr=False)
    gender: "Gender" = field(init=False, repr=False)

    def __bool__(self) -> bool:
        return bool(self.features)

    def default(self, name: str) -> str:
        """The value that a feature has if none is given."""
        return self.features[name][0]

    def form(self, lemma: str, bundle: dict[str, str]) -> str:
        """The form that `[forms]` lists for these features, or nothing."""
        return next((e.form for e in self.forms.get(lemma, ()) if has(bundle, e.feats)), "")

    def article_lemmas(self, feature: str = "") -> Lemmas:
        """The articles whose entry in `[articles]` mentions a feature, or all of them."""
        return _article_lemmas(self, feature)

    def marked_by_auxiliary(self, pair: str) -> bool:
        """Whether an auxiliary shows a feature, as `would` shows `Mood=Cnd`."""
        return any(entry.marks == pair for entry in self.auxiliaries)

    @cached_property
    def agreeing(self) -> Agreement:
        patterns = (f"{role} {name}" for role, names in self.agreement.items() for name in names)
        return Agreement(
            frozenset(patterns),
            disjunctions=self.punctuation.disjunctions,
            distributives=self.nouns.distributives,
        )


@lru_cache(maxsize=64)
def _article_lemmas(table: Table, feature: str) -> Lemmas:
    return frozenset(
        entry.lemma for key, entry in table.articles.items() if entry and feature in key
    )


def require_value(table: Table, name: str, value: str) -> None:
    if value not in (values := table.features.get(name, (value,))):
        raise InputError(f"this language has no {name}={value}; choose from: {', '.join(values)}")


def has(bundle: dict[str, str], feats: str) -> bool:
    """Whether a word or clause has all the features that an entry of the table names."""
    return features.split(feats).items() <= bundle.items()


def first_fitting(entries: Mapping[str, T], bundle: dict[str, str]) -> T | None:
    """The first entry whose key names only features of the bundle."""
    return next((entry for key, entry in entries.items() if has(bundle, key)), None)


def key_listing(entries: Mapping[Key, Lemmas], *lemmas: str) -> str:
    """The first key under which one of the lemmas is listed, or nothing."""
    return next((key for key, listed in entries.items() if not listed.isdisjoint(lemmas)), "")
