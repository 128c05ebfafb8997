"""How a built sentence writes a numeral: its digits as typed, and its words in agreement."""

import re

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.table import Table, has

_DIGITS = re.compile(r"-?\d[\d.,]*")
#: In `1.200`, the point may separate thousands.
_DECIMAL = re.compile(r"-?(0\.\d+|\d+\.(\d\d?|\d{4,}))")


def spell(draft: Draft, numeral: DraftWord) -> None:
    table, typed = draft.table, numeral.lemma
    if numeral.given.xpos or numeral.written:
        return
    noun = numeral.head if numeral.relation == "nummod" else None
    if _DIGITS.fullmatch(typed):  # A treebank may know the lemma `1200` only as `1,200`.
        fraction = noun and _DECIMAL.fullmatch(typed)
        numeral.spelling = typed.replace(".", table.punctuation.decimal) if fraction else typed
    elif noun and table.gendered and not typed.isalnum():
        numeral.spelling = _agreeing(table, typed, noun.feats.get("Gender", ""))
    numeral.stale |= bool(numeral.spelling)


def _agreeing(table: Table, typed: str, gender: str) -> str:
    """Doscientas treinta y una casas, but doscientos millones quinientas mil."""
    parts = re.split("([ -])", typed)
    for place in reversed(range(len(parts))):
        if parts[place] in table.nouns.millions:
            break
        feats = {"Gender": gender, "Before": "Yes"}
        forms = (e.form for e in table.forms.get(parts[place], ()) if has(feats, e.feats))
        parts[place] = next(forms, parts[place])
    return "".join(parts)
