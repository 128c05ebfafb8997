"""The determiners and other words whose forms the table lists, known by how they are written."""

from functools import lru_cache

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable
from unparser.draft.word import DraftWord
from unparser.grammar.table import Table, first_fitting
from unparser.ud import features

_CLOSED = ("DET", "PRON", "ADJ", "NUM")
#: The features of a possessor, and their names on a possessive determiner.
POSSESSOR = {"Number": "Number[psor]", "Person": "Person[psor]"}


def plain_form(table: Table, word: DraftWord) -> str:
    """A word's form without elision or hyphen, as `je` for `J’`, or else its lemma."""
    form = word.spelling or word.kept or word.lemma
    form = form.lower().replace("’", "'")
    return table.spellings.get(form) or form.lstrip("-")


def paradigm_of(table: Table, word: DraftWord) -> str | None:
    """A word's key in `[forms]`. A treebank's lemma for `ma` is `son`, and a parser's `mon`."""
    if word.upos not in _CLOSED or not table.gender.modifiers_agree:
        return None
    form = plain_form(table, word)
    return form if form in table.forms else _owners(table).get(form)


def shown_gender(table: Table, determiner: DraftWord) -> str | None:
    """The gender of a determiner, if its spelling leaves no doubt of it."""
    key = paradigm_of(table, determiner)
    if not key or not determiner.kept:
        return None
    genders = {
        gender
        for number in ("Sing", "Plur")
        for gender in ("Masc", "Fem")
        if table.form(key, {"Number": number, "Gender": gender, "Before": "Yes"})
        == determiner.written.lower()
    }
    return genders.pop() if len(genders) == 1 else None


def possessor(table: Table, word: DraftWord) -> dict[str, str] | None:
    """The person and number of whoever a possessive determiner refers to."""
    key = paradigm_of(table, word) if word.relation in ("det", "nmod") else None
    found = (feats for feats, lemma in table.possessives.items() if lemma == key)
    return next((dict(features.split(feats)) for feats in found), None)


def set_possessor(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    """Make a word the possessive determiner of such a person. It then agrees with its noun."""
    values = {"Number": "Sing", "Person": "3"} | values
    lemma = first_fitting(draft.table.possessives, values)
    if lemma is None:
        raise Inapplicable(f"no possessive has {features.join(values)}")
    layers = {layer: values[name] for name, layer in POSSESSOR.items()}
    word.change({"Poss": "Yes", "PronType": "Prs", **layers}, lemma)
    word.upos, word.deprel, word.spelling = "DET", "det", ""
    draft.unsettled.add(word)


@lru_cache(maxsize=8)
def _owners(table: Table) -> dict[str, str]:
    plain = {key: entries for key, entries in table.forms.items() if " " not in key}
    return {entry.form: lemma for lemma, entries in plain.items() for entry in entries}
