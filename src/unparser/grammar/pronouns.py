"""Personal pronouns, picked from the table by their features."""

from unparser.grammar.sketch import Refused, Word
from unparser.grammar.table import Pronoun, Table, has
from unparser.language import features

_KINDS = ("Poss", "Reflex")
_AGREEING = ("Person", "Number", "Gender")


def entry_of(table: Table, word: Word) -> Pronoun | None:
    """The pronoun that a word is. People type `me` and `their` for lemmas, so forms count too."""
    if word.upos != "PRON" and not (word.upos == "DET" and word.relation in ("det", "nmod")):
        return None
    lemma, possessor = word.lemma.lower(), case_of(table, word) == "Gen"
    found = [e for e in table.pronouns.personal if lemma in (e.form.lower(), e.lemma.lower())]
    if "Poss" in word.feats:
        found = [entry for entry in found if "Poss" in entry.feats] or found
    # `her` is a possessive only before a noun.
    ranks = {e: (("Case=Gen" in e.feats) != possessor, e.form.lower() != lemma) for e in found}
    return min(found, key=ranks.__getitem__, default=None)


def implied(table: Table, word: Word) -> dict[str, str]:
    """Its features, with those that its lemma implies."""
    entry = entry_of(table, word)
    own = features.split(features.without(entry.feats, "Case")) if entry else {}
    return {**own, **word.feats}


def case_of(table: Table, word: Word) -> str | None:
    while word.deprel == "conj" and word.head:
        word = word.head
    cases = table.pronouns.cases
    # A predicate is in the default case, even at the root: It is me.
    keys = [""] if word.child("cop", "case") else [word.deprel, word.relation, ""]
    return next((cases[key] for key in keys if key in cases), None)


def choose(table: Table, word: Word, values: dict[str, str], recase: bool = False) -> None:
    """Make the word the pronoun that has these values, and otherwise its own."""
    feats = {"Number": "Sing", "Person": "3", "PronType": "Prs"} | implied(table, word) | values
    case = case_of(table, word)
    if case and "Case" not in values and (recase or "Case" not in feats):
        feats["Case"] = case
    if feats.get("Case") == "Gen":
        feats["Poss"] = "Yes"
    elif "Poss" in feats:
        feats.pop("Case", None)
    for entry in table.pronouns.personal:
        if has(feats, entry.feats) and all((k in feats) == (k in entry.feats) for k in _KINDS):
            same = entry.form.lower() == word.row.form.lower() and not word.stale
            word.change(feats, entry.lemma)
            word.upos, word.spelling, word.stale = "PRON", entry.form, not same
            return
    advice = "" if "Gender" in feats else "; give its Gender too"
    raise Refused(f"no pronoun for {word!r} has just {features.join(values)}{advice}")


def complete(table: Table, word: Word) -> None:
    """The features given outrank the lemma's. A reflexive is left open to agreement."""
    given = dict(word.feats)
    word.stale = True
    try:
        choose(table, word, given)
    except Refused:
        choose(table, word, given | {"Gender": table.pronouns.gender})
    if "Reflex" in word.feats:
        word.feats = {n: v for n, v in word.feats.items() if n in given or n not in _AGREEING}
