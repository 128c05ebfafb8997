"""The gender of nouns, and the two ways in which a language can have it."""

import re
from abc import ABC, abstractmethod
from functools import lru_cache

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar.paradigms import shown_gender
from unparser.grammar.table import Table, key_listing
from unparser.ud import features
from unparser.ud.features import AGREEMENT, omit
from unparser.ud.relations import NOUNS

MASC, FEM = "Masc", "Fem"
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
    def change(self, draft: Draft, noun: DraftWord, gender: str) -> None:
        """Give a noun another gender, or raise `Inapplicable`."""

    @abstractmethod
    def as_controller(self, draft: Draft, word: DraftWord, feats: dict[str, str]) -> dict[str, str]:
        """The features that other words take from a word that has `feats`."""


class NaturalGender(Gender):
    """Only pronouns, and some words for people, show gender, as in English."""

    on_nouns = modifiers_agree = participles_agree = trusts_forms = False

    def change(self, draft: Draft, noun: DraftWord, gender: str) -> None:
        """Make it another word: `sister` for `brother`."""
        pair = _pairs(draft.table).get(noun.lemma.lower())
        if not pair or gender not in (MASC, FEM) or noun.relation == "compound":
            raise Inapplicable(f"{noun!r} has no form for Gender={gender}")
        _require_unnamed(noun, gender)
        noun.change(noun.feats, pair[gender == FEM])

    def as_controller(self, draft: Draft, word: DraftWord, feats: dict[str, str]) -> dict[str, str]:
        """A possessive has only its owner's features, and gives none: "mine is", "mine are"."""
        return omit(feats, *AGREEMENT) if "Poss" in feats and word.upos == "PRON" else feats


class GrammaticalGender(Gender):
    """Every noun has a gender that other words show, as in French."""

    on_nouns = modifiers_agree = participles_agree = trusts_forms = True

    def change(self, draft: Draft, noun: DraftWord, gender: str) -> None:
        """Only a person or an animal has another: `libra` is not the feminine of `libro`."""
        entries = draft.vocabulary.forms(noun.lemma, "NOUN", f"Gender={gender}")
        others = draft.vocabulary.forms(noun.lemma, "NOUN")
        distinct = {e.form for e in entries} - {e.form for e in others if e not in entries}
        if not (has_both(draft.table, noun) or distinct):
            raise Inapplicable(f"{noun!r} has no form for Gender={gender}")
        _require_unnamed(noun, gender)
        noun.stale = True
        give_gender(draft.table, noun, gender)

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
        named = key_listing(table.persons.names, noun.lemma)
        return named or own or draft.vocabulary.gender(lemma, "PROPN")
    determined = next(iter(seen), None)
    if re.fullmatch(table.persons.common, lemma):
        return own or determined
    first = lemma.partition(" ")[0]  # Salle de bain.
    return _of_form(draft, noun) or _of_lemma(draft, lemma) or determined or _of_lemma(draft, first)


def listed_gender(table: Table, lemma: str) -> str | None:
    """The gender that the table gives a noun."""
    if pair := _pairs(table).get(lemma):
        return (MASC, FEM)[pair.index(lemma)]
    return key_listing(table.nouns.genders, lemma) or None


def guessed_gender(table: Table, noun: DraftWord) -> str | None:
    """The gender that a noun's ending suggests."""
    endings = table.nouns.endings.items()
    return next((gender for gender, ending in endings if re.fullmatch(ending, noun.lemma)), None)


def give_gender(table: Table, noun: DraftWord, gender: str | None) -> None:
    """Give a noun that is to be inflected a gender, and that gender's lemma: `actriz`."""
    if gender:
        pair = _pairs(table).get(noun.lemma.lower()) if noun.upos == "NOUN" else None
        noun.change(noun.feats | {"Gender": gender}, pair[gender == FEM] if pair else "")
    listed = noun.upos == "NOUN" and has_both(table, noun)
    noun.spelling = noun.lemma if listed and noun.feats.get("Number", "Sing") == "Sing" else ""


def is_person(table: Table, noun: DraftWord) -> bool:
    if noun.upos == "PROPN":
        return bool(key_listing(table.persons.names, noun.lemma))
    return noun.lemma.lower() in table.persons.fixed or has_both(table, noun)


def has_both(table: Table, noun: DraftWord) -> bool:
    """Whether a noun can be of either gender, in one form or in two."""
    lemma = noun.lemma.lower()
    return lemma in _pairs(table) or bool(re.fullmatch(table.persons.common, lemma))


def _of_form(draft: Draft, noun: DraftWord) -> str | None:
    """The one gender that an author's form can have, or else the gender of its tag."""
    entries = draft.vocabulary.analyses(noun.written, "NOUN") if noun.written else []
    known = {features.split(entry.feats).get("Gender") for entry in entries} - {None}
    return known.pop() if len(known) == 1 else noun.feats.get("Gender")


def _of_lemma(draft: Draft, lemma: str) -> str | None:
    return listed_gender(draft.table, lemma) or draft.vocabulary.gender(lemma)


def _require_unnamed(noun: DraftWord, gender: str) -> None:
    """Only a common noun that no name goes with can change its gender."""
    if noun.upos != "NOUN":
        raise Inapplicable(f"{noun!r} has no form for Gender={gender}")
    if names := [word for word in noun.children("appos", "flat") if word.upos == "PROPN"]:
        raise Refused(f"{noun!r} is named by {names[0]!r}")


@lru_cache(maxsize=8)
def _pairs(table: Table) -> dict[str, tuple[str, str]]:
    """The masculine and the feminine of each noun that has both, by either."""
    pairs = [(masculine, feminine) for masculine, feminine in map(str.split, table.persons.pairs)]
    for lemma in table.persons.regular:
        rules = (rule for rule in table.persons.feminine if re.search(rule[0], lemma))
        pattern, ending = next(rules, ("$", ""))
        pairs.append((lemma, re.sub(pattern, ending, lemma, count=1)))
    return {lemma: pair for pair in sorted(pairs) for lemma in pair}
