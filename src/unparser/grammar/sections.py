"""The sections of a `grammar.toml`. Each class is a section or an entry, and each field a key.

`Lemmas` is a list of lemmas, `Pattern` a regular expression, and `Rule` a `[pattern, replacement]`.
"""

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
    #: Added to an adjective or noun that has a subject.
    copula: Template | None = None
    #: The auxiliary that negation and inversion need: `do`.
    support: Template | None = None
    #: The main verbs that do without `support`.
    operators: Lemmas = frozenset()
    #: Verbs that, with an `xcomp`, have no other tense: `used to`.
    past_only: Lemmas = frozenset()
    #: Verbs that give a warning when an edit makes them progressive.
    stative: Lemmas = frozenset()
    #: Markers of an `advcl` whose tense should match its main clause's. A mismatch is a warning.
    same_time: Lemmas = frozenset()
    #: The markers of an `advcl` that is in the future, or under a future or a command, by the
    #: features that it then has: `cuando llegue`, `s'il arrive`.
    in_future: dict[Feats, Lemmas] = field(default_factory=dict)
    #: The same for one that is conditional, or under a conditional: `si tuviera`.
    in_conditional: dict[Feats, Lemmas] = field(default_factory=dict)
    #: Predicates whose subject stands for nothing, alone or with a dependent: `"faire froid"`. A
    #: built one gains the `dummy`.
    impersonal: Lemmas = frozenset()
    #: Predicates whose subject is a dummy if a clause follows: `il est clair que`.
    extraposing: Lemmas = frozenset()
    #: The sets of features with which a verb is its lemma.
    as_lemma: tuple[Feats, ...] = ()
    #: The sets of features with which a verb shows no agreement.
    invariable: tuple[Feats, ...] = ()
    #: Auxiliaries that do not inflect.
    modals: Lemmas = frozenset()
    #: Modals that take the infinitive's marker: `ought to`.
    marked_modals: Lemmas = frozenset()
    #: Modals whose past is a perfect: `should have gone`.
    perfect_modals: Lemmas = frozenset()
    #: Verbs whose past before an infinitive is the imperfect: `allait partir`.
    imperfect_past: Lemmas = frozenset()
    #: Rules from a regional command that the dictionary lacks to its lemma: `cerrá`.
    commands: tuple[Rule, ...] = ()
    #: The past of each modal that has one.
    past_modals: dict[Text, Text] = field(default_factory=dict)
    #: Added before an infinitive: `to`.
    infinitive_marker: Template | None = None
    #: Verbs whose infinitive has no marker. One that is also in `links` takes no link when it has
    #: an object.
    bare_infinitive_after: Lemmas = frozenset()
    #: Verbs that take a gerund. One with a dependent takes it even after `to`: `"look forward"`.
    gerund_after: Lemmas = frozenset()
    #: Markers that take a gerund.
    gerund_markers: Lemmas = frozenset()
    #: The features of the first verb, by those of the clause.
    finite: dict[Feats, Annotated[Feats, filled]] = field(default_factory=dict)
    #: The features of `infinitive`, `gerund` and any form that an auxiliary takes. The first set is
    #: written, and any is read.
    forms: dict[str, Annotated[tuple[Annotated[Feats, filled], ...], filled]] = field(
        default_factory=dict
    )
    #: For each other copula, the predicates and prepositions that take it. `VerbForm=Part` is any
    #: participle that is not known as an adjective. `"reunión en"` is a preposition with its
    #: subject, and `"a punto"` one with its noun.
    copulas: dict[str, Lemmas] = field(default_factory=dict)
    #: The verbs that take each preposition. It serves only to mend a parser's output.
    prepositional: dict[str, Lemmas] = field(default_factory=dict)
    #: For each word that introduces an infinitive, the verbs, adjectives and markers that call for
    #: it: `avant de`. `"décider se"` is the verb when reflexive, and `"penser Mood=Imp"` when it
    #: has that feature.
    links: dict[str, Lemmas] = field(default_factory=dict)
    #: By features, rules that make a participle from its masculine singular. They outrank the
    #: dictionary.
    participles: dict[Feats, tuple[Rule, ...]] = field(default_factory=dict)
    #: Combinations of features that are written as others.
    equivalents: dict[Feats, Feats] = field(default_factory=dict)
    #: Combinations of features that are refused.
    lacking: tuple[Feats, ...] = ()
    #: Whether a finite verb may lack a subject.
    drops_subject: bool = False
    #: Whether a subjunctive follows a past tense into `Tense=Imp`.
    past_subjunctive: bool = False
    #: The person and number of an imperative that is given none.
    addressee: Feats = ""
    #: The verb of a command in the first or third person: `let`.
    hortative: Template | None = None
    #: The pronoun that is added where a finite verb needs a subject and has none.
    dummy: Template | None = None
    #: Added to a finite `ccomp`, and to a finite clause that has one of the `prepositions`.
    complementiser: Template | None = None
    #: Added to an infinitive that is a `csubj`: `il est utile de lire`.
    subject_marker: Template | None = None
    #: Markers that take the complementiser, as in `para que`, or with no subject an infinitive.
    prepositions: Lemmas = frozenset()
    #: Predicates and markers whose clause is subjunctive. So is that of a negated verb in
    #: `negation.raising`.
    subjunctive_after: Lemmas = frozenset()
    #: Verbs like `gustar`. The subject follows, and with `objects.personal` a clitic doubles the
    #: `iobj`.
    subject_last: Lemmas = frozenset()
    #: What a verb's lemma looks like. An unknown predicate that does not match is an adjective.
    lemma: Pattern = ""
    #: Its group is the verb in a lemma that is typed as `se lever`.
    reflexive_lemma: Pattern = ""
    #: Verbs that are impersonal when they have an object: `il reste du pain`.
    presentative: Lemmas = frozenset()
    #: Verbs that say whose words a quotation is: `dijo ella`.
    reporting: Lemmas = frozenset()
    #: Verbs that take an adjective. They serve only to mend a parser's output.
    linking: Lemmas = frozenset()
    #: Verbs that are always reflexive.
    pronominal: Lemmas = frozenset()
    #: Verbs whose reflexive is no direct object, so that their participle does not agree.
    indirect: Lemmas = frozenset()
    #: Verbs whose indefinite subject follows them. The reflexive pronoun stands for any reflexive
    #: verb whose subject is a thing.
    unaccusative: Lemmas = frozenset()
    #: Markers whose infinitive is perfect: `après avoir payé`.
    anterior_after: Lemmas = frozenset()
    #: Adjectives that take their link only when said of the infinitive's object: `facile à lire`.
    object_raising: Lemmas = frozenset()
    #: The adjective that is a verb's participle outside the perfect: `pagar = "pago"`.
    passive_participles: dict[Text, Text] = field(default_factory=dict)


@dataclass(frozen=True)
class Auxiliary:
    #: The value that it shows: `Aspect=Perf`.
    marks: Annotated[Feats, filled]
    word: Template
    #: The key in `verbs.forms` of the next verb's form.
    takes: str
    #: Any further features of that verb.
    gives: Feats = ""
    #: If any are named, it serves these verbs only.
    verbs: Lemmas = frozenset()
    #: Whether it serves every reflexive verb too.
    reflexive: bool = False
    #: The words between it and the verb that it takes: `en train de`.
    link: tuple[Template, ...] = ()


@dataclass(frozen=True)
class Negation:
    #: The words that stand before the first verb.
    before: tuple[Template, ...] = ()
    #: The words that stand after it.
    after: tuple[Template, ...] = ()
    #: Words that make a clause negative by themselves. Its polarity is then not edited.
    negatives: Lemmas = frozenset()
    #: The verbs through which a negation reaches a `ccomp`.
    raising: Lemmas = frozenset()
    #: Words, or pairs of words, that need the negation.
    polarity_items: Lemmas = frozenset()
    #: Words that forbid a negation.
    positive_items: Lemmas = frozenset()
    #: The word that one of those becomes under a negation: `too = "either"`.
    counterparts: dict[Text, Text] = field(default_factory=dict)
    #: Words that negate only beside `before`.
    partners: Lemmas = frozenset()
    #: Markers that take the negation's place beside a negative word: `sans rien dire`.
    markers: Lemmas = frozenset()
    #: Whether a word in `negatives` needs `before` wherever it stands, or only after the verb. It
    #: then replaces `after`.
    concord: Literal["", "always", "after"] = ""

    @property
    def words(self) -> tuple[Template, ...]:
        return (*self.before, *self.after)


@dataclass(frozen=True)
class Adverbs:
    #: Adverbs that stay after the first verb.
    medial: Lemmas = frozenset()
    #: Adverbs that precede a new negation.
    before_negation: Lemmas = frozenset()
    #: Words that precede a built clause's negation and verbs: `please`.
    early: Lemmas = frozenset()
    #: The endings of adverbs of manner, which precede an adjective and stay close after a verb.
    endings: tuple[str, ...] = ()
    #: Adverbs that open a built clause, with a comma.
    opening: Lemmas = frozenset()
    #: Adverbs of place. They follow a built verb or noun, and precede a passive's agent: `was taken
    #: home by her`.
    directions: Lemmas = frozenset()
    #: Words of time, by the tenses that they allow. `"last *"` is any noun with that adjective.
    #: They stand among a built clause's `obl`, and an edit to another tense gives a warning.
    times: dict[str, Lemmas] = field(default_factory=dict)


@dataclass(frozen=True)
class Passive:
    #: The marker of the old subject.
    agent: Template | None = None
    #: The marker of an `iobj`.
    recipient: Template | None = None
    #: The marker of an `iobj` after the `beneficiary_verbs`.
    beneficiary: Template | None = None
    beneficiary_verbs: Lemmas = frozenset()
    #: Verbs whose goal precedes the agent.
    locative_verbs: Lemmas = frozenset()
    #: Verbs that have no passive.
    never: Lemmas = frozenset()
    #: Verbs that have no passive with this object.
    idioms: Lemmas = frozenset()
    #: Nouns that only look like objects: `rose 3%`, `la nuit`.
    times: Lemmas = frozenset()
    #: Subjects that the passive leaves out: `on`.
    unnamed: Lemmas = frozenset()


@dataclass(frozen=True)
class Questions:
    #: Whether the first verb of a question precedes its subject.
    inversion: bool = False
    #: The words that come first in their clause.
    words: Lemmas = frozenset()
    #: Those of them that bring their adjective along.
    degree: Lemmas = frozenset()
    #: The word that a question word becomes after a preposition.
    oblique: dict[Text, Text] = field(default_factory=dict)
    #: Added to an embedded question.
    embedded: Template | None = None
    #: Added to a relative clause that has no subject.
    relative: Template | None = None
    #: Further relative pronouns.
    relatives: Lemmas = frozenset()
    #: Words that keep a question from becoming a statement: `ever`.
    polarity_items: Lemmas = frozenset()
    #: Words that keep a statement from becoming a question: `hopefully`.
    positive_items: Lemmas = frozenset()
    #: The relative pronoun after a name, by its gender. The first is the guess.
    asides: dict[Gender, Text] = field(default_factory=dict)
    #: Added to a relative clause that has a subject.
    relative_object: Template | None = None
    #: The words that open a question.
    particle: tuple[Template, ...] = ()
    #: The words of a fixed tag: `não é`. Without them, a tag repeats the first verb.
    tag: tuple[Template, ...] = ()
    #: A tag's verb where it is no such repeat, by the features of the clause and its subject, and
    #: by the first verb's `Lemma`.
    tags: dict[Feats, Text] = field(default_factory=dict)
    #: How a question word is written at the front: `quoi` as `que`, or `que` as `o que`.
    fronted: dict[Text, Text] = field(default_factory=dict)
    #: Whether the subject follows the verbs after a question word.
    subject_last: bool = False

    @property
    def pronouns(self) -> Lemmas:
        """Every relative pronoun."""
        return self.relatives | {w.lemma for w in (self.relative, self.relative_object) if w}


@dataclass(frozen=True)
class Punctuation:
    #: The mark that ends each clause type.
    final: dict[Text, Text] = field(default_factory=dict)
    #: The mark that opens each clause type.
    opening: dict[Text, Text] = field(default_factory=dict)
    #: The final marks that follow a space.
    spaced: Lemmas = frozenset()
    comma: Template = Template(",", "PUNCT", "punct")  # noqa: RUF009
    #: Added to a list that has none.
    conjunction: Template | None = None
    #: Conjunctions that make no plural.
    disjunctions: Lemmas = frozenset()
    #: Conjunctions that have a comma before a clause, and stop `verbs.support`.
    contrasts: Lemmas = frozenset()
    #: It replaces the point in a built `nummod`.
    decimal: str = "."


@dataclass(frozen=True)
class Nouns:
    #: Added to a noun that is an `nmod:poss`.
    possessive: Template | None = None
    #: The numerals that take a singular.
    one: Lemmas = frozenset({"1"})
    #: Other numerals that do: `1,5 kilo`.
    fractions: Pattern = ""
    #: In a numeral of several words, only those after the last of these agree with the noun.
    millions: Lemmas = frozenset()
    #: Determiners with which conjuncts make no plural: `every boy and girl has`.
    distributives: Lemmas = frozenset()
    #: A preposition and the first word of a name, which give a warning since they may have to
    #: contract: `"à Le"`.
    name_articles: Lemmas = frozenset()
    #: Determiners that make their noun singular.
    only_singular: Lemmas = frozenset()
    #: Determiners that make their noun plural.
    only_plural: Lemmas = frozenset()
    #: Words beside a noun that forbid a change to the singular.
    need_plural: Lemmas = frozenset()
    #: Adjectives that call for the definite article.
    need_definite: Lemmas = frozenset()
    #: Words beside a verb that forbid a change of its subject to the singular.
    floating: Lemmas = frozenset()
    #: Words that pass on the number of their `nmod`: `a lot of people are`.
    quantities: Lemmas = frozenset()
    #: Those of them that do so even with `the`.
    portions: Lemmas = frozenset()
    #: Signs and adjectives that precede a numeral: `£5`, `the first 2`.
    before_numeral: Lemmas = frozenset()
    #: Nouns that their numeral names, and follows, if they have a capital or `Number=Sing`: `Room
    #: 12`.
    labels: Lemmas = frozenset()
    #: The names that are plural after the definite article.
    plural_names: Pattern = ""
    #: Words that are plural as they stand.
    plural: Lemmas = frozenset()
    #: Nouns that are not counted.
    mass: Lemmas = frozenset()
    #: Natural gender, for reflexives; or grammatical gender, where the dictionary has none or two.
    genders: dict[Gender, Lemmas] = field(default_factory=dict)
    #: The plural of a noun that the model has none for. The first rule that fits is taken.
    plurals: tuple[Rule, ...] = ()
    #: The lemmas that have each gender. This is the last resort, after the noun's determiner, this
    #: table's lists and the dictionary.
    endings: dict[Gender, Pattern] = field(default_factory=dict)
    #: Articles that are spelt like a preposition. They serve only to mend a parser's output.
    partitives: Lemmas = frozenset()
    #: Words before a bare noun that is said of the subject: `travailler comme guide`.
    role_markers: Lemmas = frozenset()
    #: Determiners that precede the article: `all the`.
    predeterminers: Lemmas = frozenset()
    #: Prepositions that each member of a list has, if any has a determiner.
    repeated_prepositions: Lemmas = frozenset()
    #: The determiner that an adverb of quantity becomes beside a noun: `beaucoup = "beaucoup de"`.
    quantifiers: dict[Text, Text] = field(default_factory=dict)
    #: When the definite article precedes a possessive.
    possessed_article: Literal["never", "asked", "always"] = "never"

    def takes_singular(self, numeral: str) -> bool:
        return numeral in self.one or bool(self.fractions and re.fullmatch(self.fractions, numeral))


@dataclass(frozen=True)
class Persons:
    #: Masculine nouns for people.
    regular: Lemmas = frozenset()
    #: The rules that make their feminine. The first that matches is used.
    feminine: tuple[Rule, ...] = ()
    #: A noun takes its first pair, unless it is `common`. A third word serves `Gender=Com`.
    pairs: tuple[Counterparts, ...] = ()
    #: Nouns with one form for both genders.
    common: Pattern = ""
    #: Nouns for people that have one gender.
    fixed: Lemmas = frozenset()
    #: Nouns for people that also name things, as `count` does. They change only where the sentence
    #: shows a person.
    things: Lemmas = frozenset()
    #: Nouns that stand before a name and are no part of it.
    titles: Lemmas = frozenset()
    #: Of a noun's counterparts, those for one that says whose it is: `sa fille`, `son fils`. With a
    #: capital, they stand for a name: `Dad`.
    relatives: Lemmas = frozenset()
    #: Words before a noun that is said of someone: `as`.
    roles: Lemmas = frozenset()
    #: What is named after people: `King Street`.
    namesakes: Lemmas = frozenset()
    #: Things that may be called `she`.
    personified: Lemmas = frozenset()
    #: Verbs whose subject is usually a person.
    subject_of: Lemmas = frozenset()
    #: Verbs whose object is usually a person.
    object_of: Lemmas = frozenset()
    #: Verbs whose object is seldom a person.
    never_object_of: Lemmas = frozenset()
    #: Nouns that may be people, which a paragraph never calls `it`.
    possible: Pattern = ""
    #: First names, by gender.
    names: dict[Gender, Lemmas] = field(default_factory=dict)

    @cached_property
    def title_words(self) -> frozenset[str]:
        """The titles in lower case."""
        return frozenset(title.lower() for title in self.titles)


@dataclass(frozen=True)
class Objects:
    #: The preposition of an `iobj` that is no clitic.
    recipient: Template | None = None
    #: The preposition of an `obj` that is a person.
    personal: Template | None = None
    #: The verbs whose `obj` always has each preposition: `gostar de`.
    prepositions: dict[str, Lemmas] = field(default_factory=dict)
    #: The pronouns that count as persons.
    pronouns: Lemmas = frozenset()
    #: Nouns that are guessed to be people after a verb in `persons.object_of`: `al equipo`.
    groups: Lemmas = frozenset()
    #: The verbs that do without `personal`.
    unmarked_after: Lemmas = frozenset()


@dataclass(frozen=True)
class Adjectives:
    #: Masculine and feminine endings, the likeliest first, for an edit of a word that the
    #: dictionary lacks: `"o a"`.
    endings: tuple[Counterparts, ...] = ()
    #: Adjectives that precede their noun in a built tree, or only one noun: `"hora medio"`.
    before: Lemmas = frozenset()
    #: The exceptions to `before`: `"mois dernier"`.
    after: Lemmas = frozenset()
    #: Adjectives that never agree.
    invariable: Lemmas = frozenset()


@dataclass(frozen=True)
class Clitics:
    #: The forms of the clitics, in one string for each place in their sequence. A table that has
    #: this key has weak pronouns.
    order: tuple[Annotated[Words, filled], ...] = ()
    #: The features of a finite clause, or of a non-finite verb, with which they follow the first
    #: verb. Otherwise they precede it, and an edit of the clause moves them there.
    after: tuple[Feats, ...] = ()
    #: Their sequence after the verb, if it differs.
    order_after: tuple[Annotated[Words, filled], ...] = ()
    #: The form that one takes before another: `se lo`.
    before_another: dict[Text, Text] = field(default_factory=dict)
    #: Rules that are all applied in turn to `verb+clitic+clitic`, and must remove each `+`. They
    #: also decide how a parser's token is split.
    spelling: tuple[Rule, ...] = ()
    #: Subjects, adverbs and markers that keep them before the verb in spite of `after`. If there
    #: are any, so do a negation, a question word and a conjunction.
    attracted_by: Lemmas = frozenset()
    #: Forms that follow their verb where they would open the sentence.
    never_first: Lemmas = frozenset()
    #: By a verb's features, the ending that follows its enclitics: `dar-me-á`.
    inside: dict[Feats, Pattern] = field(default_factory=dict)

    @property
    def forms(self) -> list[str]:
        return " ".join(self.order).split()


@dataclass(frozen=True)
class Degree:
    #: The word that makes a comparative of an adjective which takes no ending.
    Cmp: Template | None = None
    #: The word that makes its superlative.
    Sup: Template | None = None
    #: The lemmas that take an ending.
    endings: tuple[Pattern, ...] = ()
    #: The exceptions to `endings`.
    no_endings: tuple[Pattern, ...] = ()
    #: Further exceptions, for adverbs.
    no_adverb_endings: tuple[Pattern, ...] = ()
    #: Words that are not compared.
    absolute: Lemmas = frozenset()
    #: Words beside which a degree is not edited: `very`.
    intensifiers: Lemmas = frozenset()
    #: More such words, which bring in a comparison: `than`.
    comparers: Lemmas = frozenset()
    #: Words that follow their measure, as a comparative does.
    measured: Lemmas = frozenset()
    #: Nouns that measure only a comparative: `3 times faster`.
    factors: Lemmas = frozenset()
    #: The intensifiers that follow their word: `big enough`. The others precede it.
    following: Lemmas = frozenset()
    #: The comparative's lemma, where it is another word.
    irregular: dict[Text, Text] = field(default_factory=dict)
    #: Where a superlative is the comparative with an article of its own.
    article: frozenset[Literal["predicate", "amod", "advmod"]] = frozenset()

    @property
    def markers(self) -> dict[str, Template]:
        """The word that marks each degree."""
        return {name: word for name, word in (("Cmp", self.Cmp), ("Sup", self.Sup)) if word}


@dataclass(frozen=True)
class Pronouns:
    #: A pronoun's case by its relation. `""` is any other relation, `cop` a predicate, and
    #: `case:LEMMA` one preposition. In a language with clitics, a pronoun is stressed after other
    #: prepositions, and wherever this gives no case.
    cases: dict[str, str] = field(default_factory=dict)
    #: The gender of a built pronoun that shows none.
    gender: Gender = "Masc"
    #: The person, or `Plur`, of the verb whose subject has `Polite=Form`. Where no pronoun has that
    #: feature, the one of this person or number serves.
    polite: Literal["", "1", "2", "3", "Plur"] = ""
    #: Whether a coordinated subject is stressed: `Marie et moi`.
    stressed_in_lists: bool = False
    #: Pronouns with no plural, whose copula follows the predicate: `ce sont`.
    neutral: Lemmas = frozenset()
    #: The features of pronouns that never stand for a thing.
    animate: tuple[Feats, ...] = ()
    #: Each personal, possessive and reflexive pronoun, as `"form lemma features"`. In a language
    #: with clitics it has `Case=Nom`, `Acc` or `Dat` (with none it serves all three), `Reflex=Yes`,
    #: or `Emph=Yes` if it is stressed. List the third person first, and `se` as the first
    #: reflexive.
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
    """A rule that replaces what `old` matches by `new`."""

    old: Pattern
    new: str
    #: It holds only for words with these features and such a lemma.
    feats: Feats = ""
    lemma: Pattern = ".*"


Respellings = tuple[Annotated[Respelling, _replaceable], ...]


@dataclass(frozen=True)
class Variety:
    #: What shows this variety in an author's sentence.
    signs: Pattern = ""
    #: Rules for inflected verbs.
    verbs: Respellings = ()
    #: For a subject pronoun with verb forms of its own, such as `vos`, the rules that make them
    #: from the lemma.
    subjects: dict[Text, Respellings] = field(default_factory=dict)


@dataclass(frozen=True)
class Places:
    #: Places that have no article.
    names: Lemmas = frozenset()
    #: Places that have an article, by their features. One that begins with it, as `Le Havre` does,
    #: is then contracted.
    articles: dict[Annotated[Feats, filled], Lemmas] = field(default_factory=dict)
    #: Words after which a place has `Definite=None` for the `prepositions`: `venir de France`.
    origins: Lemmas = frozenset()
    #: Rules for a place's preposition, which is followed by `+` if there is an article.
    prepositions: Respellings = ()

    def __contains__(self, name: str) -> bool:
        return any(name in names for names in (self.names, *self.articles.values()))


@dataclass(frozen=True)
class Values:
    #: The preposition after `nouns.millions`, and before a value that modifies a noun.
    linker: Template | None = None
    #: Its group is the number in a typed ordinal.
    ordinals: Pattern = ""
    #: Times, days and years as people type them. As predicates, they are `verbs.impersonal`.
    times: Pattern = ""
    #: The names of the months.
    months: Lemmas = frozenset()
    #: The preposition of an `obl` that has none, by the kind of value. Of the kinds, `cardinal` and
    #: `ordinal` are in words, `nth` is an ordinal in digits, and `day` is the numeral of a month.
    markers: dict[ValueKind, Template] = field(default_factory=dict)
    #: The features of a value, by its kind and then by its text.
    features: dict[ValueKind, dict[Pattern, Feats]] = field(default_factory=dict)
    #: By kind, rules that mend CLDR's text. Those for `nth` add the ending.
    spelling: dict[ValueKind, Respellings] = field(default_factory=dict)


@dataclass(frozen=True)
class Contractions:
    #: Two full forms, with `|` between alternatives, and the two parts of their token. `*` is the
    #: first word as it stands.
    optional: dict[Pair, Pair] = field(default_factory=dict)
    #: Two forms and their one token, or the same two if they stay apart.
    required: dict[Pair, Text] = field(default_factory=dict)
