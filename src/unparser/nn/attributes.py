"""A word as a bag of attributes: the word itself, its spelling, its tags and some small counts."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from operator import itemgetter
from struct import Struct

import numpy as np

from unparser.tree import Node
from unparser.ud import features

# The columns of a row. Id 0 is an attribute that is missing, unknown or hidden.
WORD, SPELLING, UPOS, XPOS, FEATS = 0, slice(1, 9), 9, 12, slice(13, 25)
ONSET, CODA = slice(1, 4), slice(4, 6)
_TAGS, _MOST_EXTRAS = FEATS.stop - UPOS, 8
#: An extra column takes values below this.
EXTRA_VALUES = 16
LABELS = itemgetter(slice(1, 5))
_REPEATS = re.compile(r"(..)\1{2,}")


@lru_cache(maxsize=1 << 14)  # Each stage asks in turn for the same words.
def spelling(word: str) -> tuple[str, ...]:
    lower, shape = word.lower(), _shape("".join(map(unicodedata.category, word)))
    starts = f"{lower[:1]}-1", f"{lower[:2]}-2", f"{lower[:3]}-3"
    ends = f"1-{lower[-1:]}", f"2-{lower[-2:]}", f"3-{lower[-3:]}"
    return (*starts, *ends, shape, f"length {min(len(word), 12)}")


@lru_cache(maxsize=1 << 10)
def _shape(categories: str) -> str:
    return "shape " + _REPEATS.sub(r"\1\1", categories)[:12]


def tags(upos: str, xpos: str, feats: str, deprel: str) -> list[str]:
    pairs = [f"feat {pair}" for pair in features.pairs(feats)[: FEATS.stop - FEATS.start]]
    found = [f"upos {upos}", f"rel {deprel}", f"base {deprel.partition(':')[0]}"]
    found += [f"xpos {xpos}" if xpos else "", *pairs]
    return found + [""] * (_TAGS - len(found))


class Attributes:
    def __init__(self, symbols: list[str]) -> None:
        self.symbols = symbols
        ids, zeros = {symbol: number for number, symbol in enumerate(symbols, 1)}, repeat(0)
        # Bytes are joined into a table far faster than lists are.
        pack_word, pack_tags = Struct(f"{UPOS}i").pack, Struct(f"{_TAGS}i").pack

        @lru_cache(maxsize=1 << 15)
        def word_ids(word: str) -> bytes:
            return pack_word(
                ids.get(f"word {word.lower()}", 0), *map(ids.get, spelling(word), zeros)
            )

        @lru_cache(maxsize=1 << 14)
        def tag_ids(labels: tuple[str, str, str, str]) -> bytes:
            return pack_tags(*map(ids.get, tags(*labels), zeros))

        self._word_ids, self._tag_ids = word_ids, tag_ids
        self._first_ids = len(symbols) + 1 + EXTRA_VALUES * np.arange(_MOST_EXTRAS, dtype=np.int32)

    def rows(
        self, words: Sequence[str], nodes: Sequence[Node], *extras: Sequence[int] | np.ndarray
    ) -> np.ndarray:
        """[words, columns]."""
        spelt, tagged = map(self._word_ids, words), map(self._tag_ids, map(LABELS, nodes))
        found = np.empty((len(words), FEATS.stop + len(extras)), np.int32)
        found[:, :UPOS] = np.ndarray((len(words), UPOS), np.int32, b"".join(spelt))
        found[:, UPOS : FEATS.stop] = np.ndarray((len(words), _TAGS), np.int32, b"".join(tagged))
        if extras:
            values = np.minimum(np.array(extras, np.int32), EXTRA_VALUES - 1).T
            found[:, FEATS.stop :] = values + self._first_ids[: len(extras)]
        return found
