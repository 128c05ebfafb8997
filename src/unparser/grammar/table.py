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

    #: The values that each feature may have. The first is the default.
    features: dict[str, Annotated[tuple[str, ...], filled]] = field(default_factory=dict)
    #: The features that each role shares with its controller. Person goes with number for `verb`
    #: and `reflexive`. A language has gender if `det` or `predicate` agrees in it. The roles:
    #: - `verb`: a finite verb, with its subject.
    #: - `predicate`: an adjective, with the subject or object that it is said of.
    #: - `participle:LEMMA`: a participle that has this auxiliary, with its subject.
    #: - `object:LEMMA`: the same, with a direct object that precedes it.
    #: - `participle`: one with no auxiliary, with the noun that it is said of.
    #: - `relative`: a relative pronoun that is in `forms` or has an article, with its antecedent.
    #: - `reflexive`: a reflexive pronoun, with its subject.
    #: - A relation, such as `det` or `amod`: that dependent, with its noun.
    agreement: dict[str, tuple[Literal["Number", "Gender", "Person"], ...]] = field(
        default_factory=dict
    )
    verbs: sections.Verbs = field(default_factory=sections.Verbs)
    #: In the sequence in which they stand. For each value, the first that serves is taken.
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
    #: The features that each XPOS gives a built word, unless its own contradict them.
    tags: dict[Text, Feats] = field(default_factory=dict)
    #: The article, by the noun's features and by `Mass=Yes` or `No`, `Polarity=Neg` (the object of
    #: a negated verb), `Preposition=LEMMA`, `Modifier=LEMMA` and `Adjective=Before`. Where no key
    #: fits, or the entry is `""`, there is none.
    articles: dict[Feats, sections.Template | None] = field(default_factory=dict)
    #: For a lemma in `articles`, the words that it is written as: `de la`.
    compound_articles: dict[str, Annotated[tuple[sections.Template, ...], filled]] = field(
        default_factory=dict
    )
    #: The key in `forms` of the possessive determiner, by the possessor's features.
    possessives: dict[Feats, Text] = field(default_factory=dict)
    #: The treebank's name for a relation that it lacks: `iobj = "obl:arg"`.
    relations: dict[Relations, Relations] = field(default_factory=dict)
    #: The full form of a word that `sounds.toml` elides or `clitics.spelling` hyphenates: `"j'" =
    #: "je"`, `"-lo" = "o"`.
    spellings: dict[Text, Text] = field(default_factory=dict)
    degree: sections.Degree = field(default_factory=sections.Degree)
    pronouns: sections.Pronouns = field(default_factory=sections.Pronouns)
    #: For a lemma, or a lemma and its UPOS (`"fish NOUN"`), each `"form features"`. With no UPOS,
    #: the features tell a verb from other words. These outrank the inflector. `Before=Yes` is a
    #: modifier before its noun, `Main=Yes` a verb that is no auxiliary, and `Preposition=to` one
    #: with such an `obl`.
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
