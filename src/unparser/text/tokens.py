"""Split, join and drop a parser's tokens, and number the words again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from unparser.formats.parse import Multiword, Parse, Row

TIGHT = "SpaceAfter=No"


class Cut(NamedTuple):
    """A run of rows, and the words to put in its place. Their heads are ids of the old rows."""

    old: Sequence[Row]
    new: Sequence[Row]
    #: Whether they make one multiword token, or are tokens with no space between.
    fused: bool = True


def retokenised(parse: Parse, cuts: Iterable[Cut]) -> Parse:
    """What hung on an old row hangs on the new word with its id, or else on the first."""
    by_start = {cut.old[0].id: cut for cut in cuts}
    if not by_start:
        return parse
    ids, rows, spans = {0: 0}, list[Row](), list[Multiword]()
    for row in (row for row in parse.rows if row.id not in ids):
        old, new, fused = by_start.get(row.id) or Cut([row], [row])
        first, kept, misc = len(rows) + 1, [word.id for word in new], old[-1].misc
        ids |= {r.id: first + (kept.index(r.id) if r.id in kept else 0) for r in old}
        if fused and len(new) > 1:
            spans.append(Multiword(first, len(rows) + len(new), "".join(r.form for r in old), misc))
            rows += [word._replace(misc="") for word in new]
        else:
            rows += [word._replace(misc=misc if word is new[-1] else TIGHT) for word in new]
    spans += [s._replace(first=ids[s.first], last=ids[s.last]) for s in parse.multiwords]
    numbered = (row._replace(id=number, head=ids[row.head]) for number, row in enumerate(rows, 1))
    literals = {ids[number]: form for number, form in parse.literals.items()}
    return replace(parse, rows=tuple(numbered), multiwords=tuple(sorted(spans)), literals=literals)


def without_spaces(parse: Parse) -> Parse:
    """Drop the rows that spacy-conll writes for runs of white space."""
    spaces = {row.id: row for row in parse.rows if row.upos == "SPACE" and row.head}
    cuts = [Cut([space], []) for space in spaces.values()]
    rows = []
    for row, following in zip(parse.rows, [*parse.rows[1:], None], strict=True):
        head = row.head
        while head in spaces:
            head = spaces[head].head
        spaced = following and following.id in spaces
        rows.append(row._replace(head=head, misc="" if spaced else row.misc))
    return retokenised(replace(parse, rows=tuple(rows)), cuts) if cuts else parse
