"""The gender of a noun, and the nouns that have a form for each gender."""

import re
from functools import lru_cache

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar.paradigms import shown
from unparser.grammar.table import Table
from unparser.ud import features

MASC, FEM = "Masc", "Fem"
#: Before these a feminine noun may have a masculine determiner: el agua, mon amie.
_VOWELS = "aáàâeéèêiîoôœuyh"


def gender_of(draft: Draft, noun: DraftWord) -> str | None:
    """A parser's tag is the weakest witness, and a user's the strongest."""
    table, lemma, own = draft.table, noun.lemma.lower(), noun.feats.get("Gender")
    if own and (noun.stale or not noun.written):
        return own
    seen = {shown(table, word, "Gender") for word in noun.children("det")} - {None}
    if seen == {FEM} or (seen == {MASC} and lemma[0] not in _VOWELS):
        return seen.pop()
    vocabulary = draft.vocabulary
    if noun.upos == "PROPN":
        named = (gender for gender, names in table.persons.names.items() if noun.lemma in names)
        return next(named, None) or own or vocabulary.gender(lemma, "PROPN")
    if re.fullmatch(table.persons.common, lemma):
        return own or next(iter(seen), None)
    if noun.written:
        entries = [e for e in vocabulary.analyses(noun.written) if e.upos == "NOUN"]
        known = {features.split(entry.feats).get("Gender") for entry in entries} - {None}
        if len(known) == 1 or own:
            return known.pop() if len(known) == 1 else own
    first = lemma.partition(" ")[0]  # Salle de bain.
    listed = listed_gender(table, lemma) or vocabulary.gender(lemma)
    return (
        listed or next(iter(seen), None) or listed_gender(table, first) or vocabulary.gender(first)
    )


def guessed_gender(table: Table, noun: DraftWord) -> str | None:
    endings = table.nouns.endings.items()
    return next((gender for gender, ending in endings if re.fullmatch(ending, noun.lemma)), None)


def is_person(table: Table, noun: DraftWord) -> bool:
    persons, lemma = table.persons, noun.lemma.lower()
    if noun.upos == "PROPN":
        return any(noun.lemma in names for names in persons.names.values())
    return lemma in persons.fixed or has_both(table, noun)


def has_both(table: Table, noun: DraftWord) -> bool:
    lemma = noun.lemma.lower()
    return bool(_pair(table, lemma) or re.fullmatch(table.persons.common, lemma))


def set_gender(draft: Draft, noun: DraftWord, gender: str) -> None:
    """Only a person or an animal has another gender: `libra` is not the feminine of `libro`."""
    table, lemma = draft.table, noun.lemma.lower()
    entries = draft.vocabulary.forms(lemma, "NOUN", f"Gender={gender}")
    others = draft.vocabulary.forms(lemma, "NOUN")
    distinct = {e.form for e in entries} - {e.form for e in others if e not in entries}
    if noun.upos != "NOUN" or not (has_both(table, noun) or distinct):
        raise Inapplicable(f"{noun!r} has no form for Gender={gender}")
    if names := [word for word in noun.children("appos", "flat") if word.upos == "PROPN"]:
        raise Refused(f"{noun!r} is named by {names[0]!r}")
    noun.change(noun.feats | {"Gender": gender})
    noun.stale = True
    settle(draft, noun)


def set_counterpart(draft: Draft, noun: DraftWord, gender: str) -> None:
    """Where gender is no feature of nouns, it is another word: `sister` for `brother`."""
    pair = _pair(draft.table, noun.lemma.lower())
    if not pair or gender not in (MASC, FEM) or noun.upos != "NOUN" or noun.relation == "compound":
        raise Inapplicable(f"{noun!r} has no form for Gender={gender}")
    if names := [word for word in noun.children("appos", "flat") if word.upos == "PROPN"]:
        raise Refused(f"{noun!r} is named by {names[0]!r}")
    noun.change(noun.feats, pair[gender == FEM])


def settle(draft: Draft, noun: DraftWord) -> None:
    """A noun that is to be inflected takes the lemma of its own gender: `actriz` for `actor`."""
    gender, pair = noun.feats.get("Gender"), _pair(draft.table, noun.lemma.lower())
    if pair and gender and noun.upos == "NOUN":
        noun.change(noun.feats, pair[gender == FEM])
    listed = noun.upos == "NOUN" and has_both(draft.table, noun)
    noun.spelling = noun.lemma if listed and noun.feats.get("Number", "Sing") == "Sing" else ""


def listed_gender(table: Table, lemma: str) -> str | None:
    if pair := _pair(table, lemma):
        return (MASC, FEM)[pair.index(lemma)]
    return next((gender for gender, found in table.nouns.genders.items() if lemma in found), None)


def _pair(table: Table, lemma: str) -> tuple[str, str] | None:
    return _pairs(table).get(lemma)


@lru_cache(maxsize=8)
def _pairs(table: Table) -> dict[str, tuple[str, str]]:
    pairs = [(masculine, feminine) for masculine, feminine in map(str.split, table.persons.pairs)]
    for lemma in table.persons.regular:
        rules = (rule for rule in table.persons.feminine if re.search(rule[0], lemma))
        pattern, ending = next(rules, ("$", ""))
        pairs.append((lemma, re.sub(pattern, ending, lemma, count=1)))
    return {lemma: pair for pair in sorted(pairs) for lemma in pair}


def warn_of_defaults(draft: Draft) -> None:
    """In a built tree, of each noun whose gender nothing shows although a word agrees with it."""
    for noun in draft.words if draft.table.gendered else ():
        if noun.upos not in ("NOUN", "PROPN") or "Gender" in noun.feats:
            continue
        head = noun.head if noun.relation == "nsubj" else None
        agreeing = noun.children("det", "amod") or (
            head and "Gender" in head.feats and _shows(draft, head)
        )
        if agreeing and not has_both(draft.table, noun):
            message = f"the gender of {noun!r} is not known; give its Gender"
            draft.flag("guess", noun, message)


def _shows(draft: Draft, head: DraftWord) -> bool:
    roles = (f"participle:{word.lemma}" for word in head.children("aux", "cop"))
    return head.upos == "ADJ" or any(role in draft.table.agreement for role in roles)
