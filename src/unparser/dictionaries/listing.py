"""A dictionary as its source gives it."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

#: For each lemma its forms, the usual one first.
Column = dict[str, list[str]]
#: The UPOS of a cell whose tags are UniMorph's, and so include the part of speech.
UNIMORPH = "UniMorph"


class Row(NamedTuple):
    lemma: str
    upos: str
    tags: str
    form: str


def columns(rows: Iterable[Row], fold: Callable[[str], str]) -> dict[tuple[str, str], Column]:
    """The forms of each cell, in lower case. `turkey` then stands for `Turkey` too."""
    found: dict[tuple[str, str], Column] = defaultdict(dict)
    capitalised: dict[tuple[str, str], Column] = defaultdict(dict)
    for lemma, upos, tags, form in rows:
        if not (lemma + form).isascii():
            lemma, form = unicodedata.normalize("NFC", lemma), unicodedata.normalize("NFC", form)
        key, form = fold(lemma), fold(form)
        forms = (found if key == lemma else capitalised)[upos, tags].setdefault(key, [])
        if form not in forms:
            forms.append(form)
    for cell, column in capitalised.items():
        found[cell] = column | found[cell]
    return dict(found)
