"""Write an edited sentence among its author's markup. Each word keeps what belongs to it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from unparser.draft.issue import Refused
from unparser.draft.offsets import Extent
from unparser.text.prose import Kind, Piece, Prose

_TORN = "the edit would part markup from its words"


class Patch(NamedTuple):
    """What to put for a stretch of the author's text."""

    start: int
    end: int
    text: str
    #: Where each new word starts and ends in `text`.
    places: Sequence[tuple[int, int]] = ()


@dataclass
class _Gap:
    """What the author wrote between two words. Only at a sentence's edge is there no word."""

    raw: str
    #: Marks that touch the word before and the word after, and the white space between them.
    suffix: str = ""
    space: str = ""
    prefix: str = ""
    #: The ends of pairs, each with its text.
    ends: list[tuple[Piece, str]] = field(default_factory=list)


def patch(prose: Prose, old: Sequence[Extent], new: Sequence[Extent]) -> Patch:
    """`old` has the sentence's words with their offsets in the prose."""
    start, end = prose.starts[old[0].start], prose.ends[old[-1].end - 1]
    if prose.between(start, end):
        return _Sentence(prose, old, new).patch()
    text = "".join(word.form + word.space for word in new[:-1]) + new[-1].form
    return Patch(start, end, text, [(word.start, word.end) for word in new])


class _Sentence:
    """Gap `n` lies before word `n`, among the old words as among the new."""

    def __init__(self, prose: Prose, old: Sequence[Extent], new: Sequence[Extent]) -> None:
        self.prose, self.old, self.new = prose, old, new
        self.starts = [prose.starts[word.start] for word in old]
        self.ends = [prose.ends[word.end - 1] for word in old]
        numbers = {id_: number for number, word in enumerate(old) for id_ in word.ids}
        #: For each new word, the old ones that it is made of.
        self.sources = [sorted({numbers[i] for i in word.ids if i in numbers}) for word in new]
        self.first = {n: at for at, found in reversed([*enumerate(self.sources)]) for n in found}
        self.last = {n: at for at, found in enumerate(self.sources) for n in found}
        self.start, self.end = self._bounds()
        edges = zip([self.start, *self.ends], [*self.starts, self.end], strict=True)
        self.gaps = [_gap(prose, start, end) for start, end in edges]

    def patch(self) -> Patch:
        kept = {
            at: right[0]
            for at, (left, right) in enumerate(pairwise(self.sources), 1)
            if left and right and self._were_adjacent(left[-1], right[0], at)
        }
        for removed in set(range(len(self.old))) - self.first.keys():
            self._spellings(removed)
        gaps = [_Gap("", space=space) for space in self._spaces(kept)]
        self._place_points(gaps)
        self._place_pairs(gaps)
        text, places = "", []
        for at, gap in enumerate(gaps):
            was = self.gaps[kept[at]] if at in kept else None
            text += was.raw if was and _same(was, gap) else _written(gap)
            if at < len(self.new):
                places.append((len(text), len(text := text + self._spelt(at))))
        return Patch(self.start, self.end, text, places)

    def _bounds(self) -> tuple[int, int]:
        """The sentence's own text, with the pairs that enclose only a part of it."""
        start, end = self.starts[0], self.ends[-1]
        for piece in self.prose.between(start, end):
            if piece.kind is Kind.CLOSE and piece.partner >= self._outer_start():
                start = min(start, piece.partner)
            elif piece.kind is Kind.OPEN and piece.partner < self._outer_end():
                end = max(end, self.prose.between(piece.partner, piece.partner + 1)[0].end)
        return start, end

    def _outer_start(self) -> int:
        before = self.prose.text[: self.old[0].start].rstrip()
        return self.prose.ends[len(before) - 1] if before else 0

    def _outer_end(self) -> int:
        after = self.prose.text[self.old[-1].end :].lstrip()
        return (
            self.prose.starts[len(self.prose.text) - len(after)] if after else len(self.prose.raw)
        )

    def _were_adjacent(self, left: int, right: int, at: int) -> bool:
        """Whether two old words meet at a new gap as they did, with a space or without."""
        return right == left + 1 and bool(self.old[left].space) == bool(self.new[at - 1].space)

    def _spaces(self, kept: dict[int, int]) -> list[str]:
        """The white space of each new gap. No line end or emoji is lost."""
        spaces = ["", *(word.space for word in self.new[:-1]), ""]
        free = [at for at, space in enumerate(spaces) if space and at not in kept]
        for at, number in kept.items():
            spaces[at] = self.gaps[number].space
        used = {*kept.values(), 0, len(self.old)}
        spaces[0], spaces[-1] = self.gaps[0].space, self.gaps[-1].space
        spare = [at for at, space in enumerate(spaces[:-1]) if at and space == " " and at in kept]
        for number, gap in enumerate(self.gaps):
            if number in used or gap.space in ("", " "):
                continue
            if (place := self._new_place(number, free, spare)) is not None:
                is_closed = gap.space[-1].isspace() or gap.space[-1] in ";>"
                spaces[place] = gap.space if is_closed else gap.space + " "
                (free if place in free else spare).remove(place)
        return spaces

    def _new_place(self, number: int, free: list[int], spare: list[int]) -> int | None:
        """The nearest new gap that can take an old gap's space. A `spare` one is a last resort."""
        space = self.gaps[number].space
        beside = (self.last.get(number - 1, -2) + 1, self.first.get(number))
        choices = [at for at in free if at in beside]
        if not space.isspace() or space.splitlines() != [space]:
            # Before a mark or a digit, a line end could start a list or a heading.
            choices = [at for at in choices if self.new[at].form[0].isalpha()]
            choices = choices or [at for at in free + spare if self.new[at].form[0].isalpha()]
            if not choices:
                raise Refused("the edit would leave no place for a line end or an emoji")
        return min(choices, key=lambda at: abs(at - number), default=None)

    def _place_points(self, gaps: list[_Gap]) -> None:
        """A mark stays with its word. If that is gone, it stays with the word before."""
        place = 0
        for number, gap in enumerate(self.gaps):
            place = self.last[number - 1] + 1 if number - 1 in self.last else place
            gaps[place].suffix += gap.suffix
            gaps[self.first.get(number, place)].prefix += gap.prefix

    def _place_pairs(self, gaps: list[_Gap]) -> None:
        """Each end of a pair goes to the edge of the words that it enclosed."""
        for piece, text in (end for gap in self.gaps for end in gap.ends):
            first, last = self._enclosed(*sorted((piece.start, piece.partner)))
            gaps[first if piece.kind is Kind.OPEN else last + 1].ends.append((piece, text))
        for gap in gaps:
            gap.ends.sort(key=lambda end: _nesting(end[0]))

    def _enclosed(self, start: int, end: int) -> tuple[int, int]:
        """The first and last new word of a pair. They must still be the same words, in one run."""
        members = range(bisect_right(self.ends, start), bisect_right(self.starts, end - 1))
        places = [at for at, found in enumerate(self.sources) if any(n in members for n in found)]
        if not places:
            raise Refused(_TORN)
        first = 0 if start < self.start else places[0]
        last = len(self.new) - 1 if end >= self.end else places[-1]
        inside = [number for found in self.sources[first : last + 1] for number in found]
        splits_a_word = self.starts[members[0]] < start or end < self.ends[members[-1]]
        if any(n not in members for n in inside) or (splits_a_word and inside != [*members]):
            raise Refused(_TORN)
        if self._gains_clitic(last):
            last += 1
        return first, last

    def _gains_clitic(self, at: int) -> bool:
        """Emphasis cannot always end inside a token, so `_is_` becomes `_isn't_`."""
        joined = at + 1 < len(self.new) and not self.new[at].space
        return joined and not self.sources[at + 1] and self.new[at + 1].form[-1].isalpha()

    def _spelt(self, at: int) -> str:
        """A new word, with its characters written as the author wrote them."""
        form, spellings = self.new[at].form, dict[int, str]()
        for number in self.sources[at]:
            start, end = self.starts[number], self.ends[number]
            if form == self.old[number].form and len(self.sources[at]) == 1:
                return self.prose.raw[start:end]
            spellings |= self._spellings(number)
        return form.translate(spellings)

    def _spellings(self, number: int) -> dict[int, str]:
        """The entities and escapes in an old word that is not kept. It may hold no other markup."""
        found = {}
        for piece in self.prose.between(self.starts[number], self.ends[number]):
            text = self.prose.raw[piece.start : piece.end]
            if piece.kind is Kind.CHARACTER:
                found[ord(piece.text)] = text
            elif len(text) > 1 or text.isprintable():  # A soft hyphen goes with its word.
                raise Refused(_TORN)
        return found


def _gap(prose: Prose, start: int, end: int) -> _Gap:
    gap = _Gap(prose.raw[start:end])
    for piece in _filled(prose, start, end) if gap.raw else ():
        text = prose.raw[piece.start : piece.end]
        if piece.kind is Kind.OPEN:
            gap.ends.append((piece, text))
        elif piece.kind is Kind.CLOSE and gap.ends and gap.ends[-1][0].start == piece.partner:
            gap.prefix += gap.ends.pop()[1] + text  # It encloses no word.
        elif piece.kind is Kind.CLOSE:
            gap.ends.append((piece, gap.prefix + text))
            gap.prefix = ""
        elif piece.kind is not Kind.POINT and gap.space:
            gap.space, gap.prefix = gap.space + gap.prefix + text, ""
        elif piece.kind is not Kind.POINT:
            gap.suffix, gap.space, gap.prefix = gap.prefix, text, ""
        elif gap.ends and gap.ends[-1][0].kind is Kind.OPEN:
            gap.ends[-1] = gap.ends[-1][0], gap.ends[-1][1] + text
        else:
            gap.prefix += text
    if not gap.space:
        gap.suffix, gap.prefix = gap.prefix, ""
    return gap


def _filled(prose: Prose, start: int, end: int) -> Iterator[Piece]:
    """The pieces of a gap, with one for each plain space."""
    for piece in (*prose.between(start, end), None):
        if start < (stop := piece.start if piece else end):
            yield Piece(start, stop, Kind.SPACE)
        if piece:
            yield piece
            start = piece.end


def _nesting(piece: Piece) -> tuple[bool, int]:
    """Pairs close before others open. The outer one opens first, and closes last."""
    return piece.kind is Kind.OPEN, piece.start


def _same(old: _Gap, new: _Gap) -> bool:
    return _written(old) == _written(new)


def _written(gap: _Gap) -> str:
    closers = "".join(text for piece, text in gap.ends if piece.kind is Kind.CLOSE)
    openers = "".join(text for piece, text in gap.ends if piece.kind is Kind.OPEN)
    return closers + gap.suffix + gap.space + gap.prefix + openers
