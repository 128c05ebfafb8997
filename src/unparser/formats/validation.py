"""The conditions under which rows make one tree."""

from unparser.errors import InputError
from unparser.formats.parse import Parse, Row
from unparser.tree import ROOT, children_of, depth_first

MAX_WORDS = 1000
MAX_CHARACTERS = 2000


def require_length(words: int, parse: Parse) -> None:
    if words > MAX_WORDS:
        message = f"this sentence is longer than the limit of {MAX_WORDS} words"
        raise InputError(message, parse.source, parse.line)


def validate(parse: Parse) -> Parse:
    def fault(row: Row, message: str) -> InputError:
        return InputError(message, parse.source, row.line)

    rows = parse.rows
    place = {row.id: index for index, row in enumerate(rows)}
    if len(place) < len(rows):
        first: dict[int, int] = {}
        row = next(row for at, row in enumerate(rows) if first.setdefault(row.id, at) != at)
        hint = "; is the blank line between two sentences missing?" if row.id == 1 else ""
        raise fault(row, f"the ID {row.id} is repeated in this sentence{hint}")
    require_length(len(rows), parse)
    heads = [place.get(row.head, ROOT) for row in rows]
    roots = [row for row, head in zip(rows, heads, strict=True) if head == ROOT]
    for row in roots:
        if row.head:
            hint = "; has a blank line cut the sentence in two?" if row.head > max(place) else ""
            raise fault(row, f"HEAD {row.head} is out of range: no word here has that ID{hint}")
    if not roots:
        raise fault(rows[0], "this sentence has no root: exactly one word needs HEAD 0")
    if len(roots) > 1:
        raise fault(
            roots[1], f"more than one root: words {roots[0].id} and {roots[1].id} both have HEAD 0"
        )
    reached = depth_first(children_of(heads), place[roots[0].id])
    if len(reached) < len(rows):
        index = min(set(range(len(rows))) - set(reached))
        for _ in rows:  # Climb until inside the cycle.
            index = heads[index]
        raise fault(rows[index], f"the heads form a cycle through word {rows[index].id}")
    return parse
