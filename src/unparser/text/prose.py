"""The prose of a paragraph without its markup, and where each character of it came from."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Self


class Kind(Enum):
    #: White space, or what counts as such, like an emoji.
    SPACE = auto()
    #: The two ends of emphasis, a link or an inline element.
    OPEN, CLOSE = auto(), auto()
    #: It takes no room, and stays with the word that it touches, as a footnote mark does.
    POINT = auto()
    #: One character in another spelling, as an entity is.
    CHARACTER = auto()


class Piece(NamedTuple):
    """A stretch of a text that is not plain prose."""

    start: int
    end: int
    kind: Kind
    #: The character that it stands for.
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

    @classmethod
    def of(cls, raw: str, pieces: Sequence[Piece]) -> Self:
        """The pieces are in order, and do not overlap."""
        text, starts, ends = "", list[int](), list[int]()
        for shown, first, last in _shown(raw, pieces):
            if shown[0] == " " and text[-1:] in " ":
                shown, first = shown[1:], first + 1
            text += shown
            starts += range(first, first + len(shown))
            ends += [*range(first + 1, first + len(shown)), last] if shown else []
        return cls(raw, text.rstrip(), starts, ends, pieces)

    def between(self, start: int, end: int) -> Sequence[Piece]:
        """The pieces that begin between two places in `raw`."""
        return self.pieces[bisect_left(self.pieces, (start,)) : bisect_left(self.pieces, (end,))]


def _shown(raw: str, pieces: Sequence[Piece]) -> Iterator[tuple[str, int, int]]:
    done = 0
    for piece in pieces:
        if done < piece.start:
            yield raw[done : piece.start], done, piece.start
        if shown := " " if piece.kind is Kind.SPACE else piece.text:
            yield shown, piece.start, piece.end
        done = piece.end
    if done < len(raw):
        yield raw[done:], done, len(raw)
