"""The words whose forms the table lists: known by how they are written, whatever their lemma."""

from functools import lru_cache

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable
from unparser.draft.word import DraftWord
from unparser.grammar.table import Table, has
from unparser.ud import features

_CLOSED = ("DET", "PRON", "ADJ", "NUM")
_POSSESSOR = {"Number": "Number[psor]", "Person": "Person[psor]"}


def plain(table: Table, word: DraftWord) -> str:
    """Its form without elision or hyphen: `je` for `J’`. A word with no form has its lemma."""
    form = word.spelling or word.kept or word.lemma
    form = form.lower().replace("’", "'")
    return table.spellings.get(form) or form.lstrip("-")


def paradigm_of(table: Table, word: DraftWord) -> str | None:
    """Its key in `[forms]`. A treebank's lemma for `ma` is `son`, and a parser's `mon`."""
    if word.upos not in _CLOSED or not table.gendered:
        return None
    form = plain(table, word)
    return form if form in table.forms else _owners(table).get(form)


def shown(table: Table, word: DraftWord, name: str) -> str | None:
    """The value of a feature that a listed word's spelling leaves in no doubt."""
    key, form = paradigm_of(table, word), word.written.lower()
    if not key or not word.kept:
        return None
    values = set()
    for bundle in (
        {"Number": number, "Gender": gender, "Before": "Yes" if is_before(word) else "No"}
        for number in ("Sing", "Plur")
        for gender in ("Masc", "Fem")
    ):
        if form == next((e.form for e in table.forms[key] if has(bundle, e.feats)), None):
            values.add(bundle[name])
    return values.pop() if len(values) == 1 else None


def is_before(word: DraftWord, draft: Draft | None = None) -> bool:
    """Whether a modifier precedes its noun."""
    if word.relation != "amod" or not word.head:
        return word.relation in ("det", "nummod")
    if not draft:
        return word.given.id < word.head.given.id
    if draft.ordered:
        return draft.place(word) < draft.place(word.head)
    if draft.precedes(word, word.head) or draft.precedes(word.head, word):
        return draft.precedes(word, word.head)
    heavy = word.child("obl", "nmod", "conj", "xcomp", "ccomp") or any(
        other.lemma not in draft.table.degree.intensifiers for other in word.children("advmod")
    )
    return word.lemma in draft.table.adjectives.before and not heavy


def context(draft: Draft, word: DraftWord) -> dict[str, str]:
    """Its features, and what else `[forms]` may ask about."""
    before, main = is_before(word, draft), word.relation not in ("aux", "cop")
    return word.feats | {"Before": "Yes" if before else "No", "Main": "Yes" if main else "No"}


def possessor(table: Table, word: DraftWord) -> dict[str, str] | None:
    """The person and number of whoever a possessive determiner refers to."""
    key = paradigm_of(table, word) if word.relation in ("det", "nmod") else None
    found = (feats for feats, lemma in table.possessives.items() if lemma == key)
    return next((dict(features.split(feats)) for feats in found), None)


def given_possessor(word: DraftWord) -> dict[str, str]:
    return {name: word.feats[layer] for name, layer in _POSSESSOR.items() if layer in word.feats}


def set_possessor(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    """Make it the possessive determiner of such a person. It then agrees with its noun."""
    values = {"Number": "Sing", "Person": "3"} | values
    lemma = next((v for key, v in draft.table.possessives.items() if has(values, key)), None)
    if lemma is None:
        raise Inapplicable(f"no possessive has {features.join(values)}")
    layers = {layer: values[name] for name, layer in _POSSESSOR.items()}
    word.change({"Poss": "Yes", "PronType": "Prs", **layers}, lemma)
    word.upos, word.deprel, word.spelling = "DET", "det", ""
    draft.unsettled.add(word)


@lru_cache(maxsize=8)
def _owners(table: Table) -> dict[str, str]:
    return {entry.form: lemma for lemma, entries in table.forms.items() for entry in entries}
