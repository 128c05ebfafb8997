"""What differs between a sentence and its rewriting, as the least change to the author's bytes."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from unparser.text.markup import Prose

_PIECE = re.compile(r"\w+|\W")
_OPENER = re.compile(r"(?:[*_~\[]|<(?:a|b|em|i|span|strong|u)\b[^<>]*>)+$")


class Patch(NamedTuple):
    start: int
    end: int
    text: str


def patches(prose: Prose, start: int, end: int, new: str) -> list[Patch] | None:
    """To put `new` for `prose.text[start:end]`, by places in `prose.raw`.

    None if that would tear markup from the words that it belongs to.
    """
    changes = list(_differences(prose.text[start:end], new, start))
    marked = any(prose.hidden_before(at) for at in range(start + 1, end))
    if marked and any(_tears(prose, change, changes, start) for change in changes):
        return None
    found = [_located(prose, change) for change in changes]
    return [*_before_markup(prose, found[0]), *found[1:]] if marked and found else found


def patched(raw: str, changes: Iterable[Patch]) -> str:
    pieces, done = list[str](), 0
    for start, end, text in changes:
        pieces += raw[done:start], text
        done = end
    return "".join(pieces) + raw[done:]


def _differences(old: str, new: str, offset: int) -> Iterable[Patch]:
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    places = list(accumulate(map(len, before), initial=offset))
    matcher = SequenceMatcher(str.isspace, before, after, autojunk=False)
    for kind, first, last, new_first, new_last in matcher.get_opcodes():
        text = "".join(after[new_first:new_last])
        if kind == "insert" and text.endswith(" ") and before[:first][-1:] == [" "]:
            # After the word before, and so outside any markup that the next one opens.
            yield Patch(places[first] - 1, places[first] - 1, " " + text[:-1])
        elif kind != "equal":
            yield Patch(places[first], places[last], text)


def _tears(prose: Prose, change: Patch, changes: list[Patch], opening: int) -> bool:
    start, end, text = change
    if any(prose.hidden_before(at) for at in range(start + 1, end)):
        return True
    gone = set(re.findall(r"\w+", prose.text[start:end].lower()))
    others = " ".join(other.text for other in changes if other != change).lower()
    moves = not gone.isdisjoint(re.findall(r"\w+", others))
    opens = bool(prose.hidden_before(start)) and (moves or start > opening)
    return bool(gone) and (moves or not text) and (opens or bool(prose.hidden_before(end)))


def _before_markup(prose: Prose, first: Patch) -> list[Patch]:
    """A word put before `**Ann**` goes before the stars too."""
    old = prose.raw[first.start : first.end]
    added, kept = first.text[: len(first.text) - len(old)], first.text[len(first.text) - len(old) :]
    opener = _OPENER.search(prose.raw, max(first.start - 300, 0), first.start)
    if opener and added.endswith(" ") and kept.lower() == old.lower():
        return [Patch(opener.start(), opener.start(), added), first._replace(text=kept)]
    return [first]


def _located(prose: Prose, change: Patch) -> Patch:
    start, end, text = change
    if start < end:
        return Patch(prose.starts[start], prose.ends[end - 1], text)
    joins_left = start > 0 and prose.text[start - 1] != " " and not text.startswith(" ")
    at = prose.ends[start - 1] if joins_left or start == len(prose.text) else prose.starts[start]
    return Patch(at, at, text)
