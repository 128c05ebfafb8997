"""No contraction at all: Shimorina & Gardent's S-c."""

from collections.abc import Sequence

from unparser.sentence import Token, Tokens, Words
from unparser.stages import Contractor, Request


class NoContractor(Contractor):
    """One token a word."""

    light = True

    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        return [tuple(map(Token.of, sentence)) for sentence in words]
