"""The prose of a paragraph without its markup, and where each character of it came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

#: In prose, a line end that may or may not end a sentence, and a border that always does.
LINE_END, BORDER = "\n", "\t"
#: Where two meet, the later of these stands for both.
_SPACES = " " + LINE_END + BORDER


class Kind(Enum):
    #: What lies between paragraphs: blank lines, code, and the marks of blocks.
    BREAK = auto()
    #: White space, or what counts as such, like an emoji or the border of a cell.
    SPACE = auto()
    #: The two ends of emphasis, a link or an inline element.
    OPEN, CLOSE = auto(), auto()
    #: It takes no room, and stays with the word that it touches, as a footnote mark does.
    POINT = auto()
    #: One character in another spelling, as an entity is.
    CHARACTER = auto()
    #: One word that never changes: code, a placeholder or an address.
    LITERAL = auto()


class Piece(NamedTuple):
    """A stretch of a text that is not plain prose."""

    start: int
    end: int
    kind: Kind
    #: What stands for it in the prose.
    text: str = ""
    #: Where the other end of a pair starts.
    partner: int = -1


class Prose(NamedTuple):
    raw: str
    text: str
    #: Where each character of `text` starts and ends in `raw`.
    starts: list[int]
    ends: list[int]
    pieces: Sequence[Piece]
    #: The literal words, by their offsets in `text`.
    literals: Sequence[range]

    @classmethod
    def of(cls, raw: str, pieces: Sequence[Piece], start: int, end: int) -> Self:
        """A stretch of `raw`. Its pieces are in order, and do not overlap."""
        text, starts, ends, literals = list[str](), list[int](), list[int](), []
        for shown, first, last, kind in _shown(raw, pieces, start, end):
            if shown[0] in _SPACES and (not text or text[-1] in _SPACES):
                if text:
                    text[-1] = max(text[-1], shown[0], key=_SPACES.index)
                shown, first = shown[1:], first + 1
            if kind is Kind.LITERAL:
                literals.append(range(len(text), len(text) + len(shown)))
            text += shown
            starts += range(first, first + len(shown))
            ends += [*range(first + 1, first + len(shown)), last] if shown else []
        return cls(raw, "".join(text).rstrip(_SPACES), starts, ends, pieces, literals)

    def literals_in(self, start: int, end: int) -> Sequence[range]:
        """The literal words that have a character between two offsets in `text`."""
        first = bisect_right(self.literals, start, key=lambda span: span.stop)
        return self.literals[first : bisect_left(self.literals, end, key=lambda span: span.start)]

    def between(self, start: int, end: int) -> Sequence[Piece]:
        """The pieces that begin between two places in `raw`."""
        return self.pieces[bisect_left(self.pieces, (start,)) : bisect_left(self.pieces, (end,))]


def _shown(
    raw: str, pieces: Sequence[Piece], done: int, end: int
) -> Iterator[tuple[str, int, int, Kind | None]]:
    for piece in pieces:
        if done < piece.start:
            yield raw[done : piece.start], done, piece.start, None
        if piece.text:
            yield piece.text, piece.start, piece.end, piece.kind
        done = piece.end
    if done < end:
        yield raw[done:end], done, end, None
