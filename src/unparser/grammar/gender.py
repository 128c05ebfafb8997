"""The gender of nouns, and the two ways in which a language can have it."""

import re
from abc import ABC, abstractmethod
from functools import lru_cache

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.paradigms import shown_gender
from unparser.grammar.sections import Counterparts
from unparser.grammar.table import Table, key_listing
from unparser.ud import features
from unparser.ud.features import AGREEMENT, omit
from unparser.ud.relations import NOUNS

MASC, FEM, COM = "Masc", "Fem", "Com"
#: No gender, but the value with which an edit exchanges the masculine and the feminine.
SWAP = "Swap"
#: Before these a feminine noun may have a masculine determiner: el agua, mon amie.
_VOWELS = "aáàâeéèêiîoôœuyh"


class Gender(ABC):
    """The points at which languages differ by their kind of gender."""

    #: Whether every noun has a gender.
    on_nouns: bool
    #: Whether determiners and adjectives have a form for each gender and number.
    modifiers_agree: bool
    #: Whether a participle can agree with its subject or its object.
    participles_agree: bool
    #: Whether endings say so much that a form outranks its tags, and a verb needs no subject.
    trusts_forms: bool

    @abstractmethod
    def as_controller(self, draft: Draft, word: DraftWord, feats: dict[str, str]) -> dict[str, str]:
        """The features that other words take from a word that has `feats`."""


class NaturalGender(Gender):
    """Only pronouns, and some words for people, show gender, as in English."""

    on_nouns = modifiers_agree = participles_agree = trusts_forms = False

    def as_controller(self, draft: Draft, word: DraftWord, feats: dict[str, str]) -> dict[str, str]:
        """A possessive has only its owner's features, and gives none: "mine is", "mine are"."""
        return omit(feats, *AGREEMENT) if "Poss" in feats and word.upos == "PRON" else feats


class GrammaticalGender(Gender):
    """Every noun has a gender that other words show, as in French."""

    on_nouns = modifiers_agree = participles_agree = trusts_forms = True

    def as_controller(self, draft: Draft, word: DraftWord, feats: dict[str, str]) -> dict[str, str]:
        if word.upos not in NOUNS:
            return feats
        gender = gender_of(draft, word) or guessed_gender(draft.table, word)
        return feats | {"Gender": gender} if gender else feats


def gender_of(draft: Draft, noun: DraftWord) -> str | None:
    """A noun's grammatical gender. A user is the strongest witness, and a parser the weakest."""
    table, lemma, own = draft.table, noun.lemma.lower(), noun.feats.get("Gender")
    if own and not noun.kept:
        return own
    seen = {shown_gender(table, word) for word in noun.children("det")} - {None}
    if seen == {FEM} or (seen == {MASC} and lemma[0] not in _VOWELS):
        return seen.pop()
    if noun.upos == "PROPN":
        return _of_name(draft, noun)
    determined = next(iter(seen), None)
    if is_common(table, lemma):
        thing = lemma in table.persons.things and not noun.kept  # La guía.
        return own or determined or (thing and key_listing(table.nouns.genders, lemma)) or None
    first = lemma.partition(" ")[0]  # Salle de bain.
    return _of_form(draft, noun) or _of_lemma(draft, lemma) or determined or _of_lemma(draft, first)


def named_gender(table: Table, name: DraftWord) -> str:
    """The gender of a person's first name or title, if the table lists it."""
    first, _, rest = name.lemma.partition(" ")
    titled = first in table.persons.titles and (rest or name.child("flat"))
    return key_listing(table.persons.names, name.lemma, first) or (
        (titled and paired_gender(table, first)) or ""
    )


def listed_gender(table: Table, lemma: str) -> str | None:
    """The gender that the table gives a noun."""
    if lemma not in table.persons.things and (gender := paired_gender(table, lemma)):
        return gender
    return key_listing(table.nouns.genders, lemma) or None


def pair_of(table: Table, lemma: str) -> Counterparts | None:
    """A noun's pair. One that serves both genders has none: `poet`, although `poetess` has."""
    lemma = lemma.lower()
    pair = _pairs(table).get(lemma)
    return pair if pair and not is_common(table, lemma) else None


def paired_gender(table: Table, lemma: str) -> str | None:
    """A noun's gender by its place in its pair."""
    pair = pair_of(table, lemma)
    return pair and (FEM if pair.feminine.lower() == lemma.lower() else MASC)


def is_common(table: Table, lemma: str) -> bool:
    """Whether a noun for people has one form for both genders."""
    return bool(re.fullmatch(table.persons.common, lemma))


def guessed_gender(table: Table, noun: DraftWord) -> str | None:
    """The gender that a noun's ending suggests."""
    return _by_ending(table, noun.lemma)


def give_gender(table: Table, noun: DraftWord, gender: str | None) -> None:
    """Give a noun that is to be inflected a gender, and that gender's lemma: `actriz`."""
    if gender:
        pair = pair_of(table, noun.lemma) if noun.upos == "NOUN" else None
        noun.change(noun.feats | {"Gender": gender}, pair[gender == FEM] if pair else "")
    listed = noun.upos == "NOUN" and has_both(table, noun)
    noun.spelling = noun.lemma if listed and noun.feats.get("Number", "Sing") == "Sing" else ""


def is_person(table: Table, noun: DraftWord) -> bool:
    if noun.upos == "PROPN":
        return bool(named_gender(table, noun))
    lemma, persons = noun.lemma.lower(), table.persons
    return lemma in persons.fixed or (has_both(table, noun) and lemma not in persons.things)


def has_both(table: Table, noun: DraftWord) -> bool:
    """Whether a noun can be of either gender, in one form or in two."""
    lemma = noun.lemma.lower()
    return lemma in _pairs(table) or is_common(table, lemma)


def _of_name(draft: Draft, name: DraftWord) -> str | None:
    """The gender of a proper noun: that of a listed name, its tag, a unit or the dictionary."""
    table, own = draft.table, name.feats.get("Gender")
    named = named_gender(table, name)
    unit = name.child("nummod") and key_listing(table.nouns.genders, name.lemma)
    return named or own or unit or draft.vocabulary.gender(name.lemma.lower(), "PROPN")


def _of_form(draft: Draft, noun: DraftWord) -> str | None:
    """The one gender that an author's form can have, or else the gender of its tag."""
    entries = draft.vocabulary.analyses(noun.written, "NOUN") if noun.written else []
    known = {features.split(entry.feats).get("Gender") for entry in entries} - {None}
    return known.pop() if len(known) == 1 else noun.feats.get("Gender")


def _of_lemma(draft: Draft, lemma: str) -> str | None:
    """The gender that a lemma is listed or attested with. Its ending outweighs one occurrence."""
    if listed := listed_gender(draft.table, lemma):
        return listed
    attested = draft.vocabulary.gender(lemma)
    once = [entry.occurrences for entry in draft.vocabulary.forms(lemma, "NOUN")] == [1]
    return None if once and _by_ending(draft.table, lemma) not in (None, attested) else attested


def _by_ending(table: Table, lemma: str) -> str | None:
    endings = table.nouns.endings.items()
    return next((gender for gender, ending in endings if re.fullmatch(ending, lemma)), None)


@lru_cache(maxsize=8)
def _pairs(table: Table) -> dict[str, Counterparts]:
    """The first pair of each noun, by either word in lower case."""
    pairs = list(table.persons.pairs)
    for lemma in sorted(table.persons.regular):
        rules = (rule for rule in table.persons.feminine if re.search(rule[0], lemma))
        pattern, ending = next(rules, ("$", ""))
        pairs.append(Counterparts(lemma, re.sub(pattern, ending, lemma, count=1)))
    return {lemma.lower(): pair for pair in reversed(pairs) for lemma in pair[:2]}
