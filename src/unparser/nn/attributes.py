"""A word as a bag of attributes: the word itself, its spelling, its tags and some small counts."""

import re
import unicodedata
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from unparser.language import features
from unparser.tree import Node

# The columns of a row. Id 0 is an attribute that is missing, unknown or hidden.
WORD, SPELLING, UPOS, XPOS, FEATS = 0, slice(1, 9), 9, 12, slice(13, 25)
ONSET, CODA = slice(1, 4), slice(4, 6)
#: An extra column takes values below this.
EXTRA_VALUES = 16
_LABELS = itemgetter(slice(1, 5))
_REPEATS = re.compile(r"(..)\1{2,}")


@lru_cache(maxsize=1 << 12)  # Each stage asks in turn for the words of a batch.
def spelling(word: str) -> list[str]:
    lower = word.lower()
    shape = _REPEATS.sub(r"\1\1", "".join(map(unicodedata.category, word)))
    return [
        *(f"{lower[:length]}-{length}" for length in (1, 2, 3)),
        *(f"{length}-{lower[-length:]}" for length in (1, 2, 3)),
        f"shape {shape[:12]}",
        f"length {min(len(word), 12)}",
    ]


def tags(upos: str, xpos: str, feats: str, deprel: str) -> list[str]:
    pairs = [f"feat {pair}" for pair in features.pairs(feats)[: FEATS.stop - FEATS.start]]
    found = [f"upos {upos}", f"rel {deprel}", f"base {deprel.partition(':')[0]}"]
    found += [f"xpos {xpos}" if xpos else "", *pairs]
    return found + [""] * (FEATS.stop - UPOS - len(found))


class Attributes:
    def __init__(self, symbols: list[str], counts: Sequence[int] = ()) -> None:
        self.symbols = symbols
        self.counts = torch.tensor([0, *counts])
        ids = {symbol: number for number, symbol in enumerate(symbols, 1)}

        def packed(found: list[str]) -> bytes:
            """Bytes are joined into a table far faster than lists are."""
            return array("i", [ids.get(symbol, 0) for symbol in found]).tobytes()

        @lru_cache(maxsize=1 << 15)
        def word_ids(word: str) -> bytes:
            return packed([f"word {word.lower()}", *spelling(word)])

        @lru_cache(maxsize=1 << 14)
        def tag_ids(labels: tuple[str, str, str, str]) -> bytes:
            return packed(tags(*labels))

        self._word_ids, self._tag_ids = word_ids, tag_ids

    @classmethod
    def count(cls, words: Sequence[str], nodes: Sequence[Node], rarest: int, most: int) -> Self:
        """Know the `most` commonest words seen `rarest` times, and spellings that words share."""
        types = Counter(words)
        lowered = Counter(f"word {word.lower()}" for word in words)
        shared = Counter(symbol for word in types for symbol in spelling(word))
        known = {symbol: n for symbol, n in lowered.most_common(most) if n >= rarest}
        known |= {symbol: n for symbol, n in shared.most_common(most // 2) if n > rarest}
        for labels in dict.fromkeys(map(_LABELS, nodes)):
            known |= dict.fromkeys(filter(None, tags(*labels)), 1)
        return cls(list(known), list(known.values()))

    def rows(self, words: Sequence[str], nodes: Sequence[Node], *extras: np.ndarray) -> np.ndarray:
        """[words, columns]."""
        spelt, tagged = map(self._word_ids, words), map(self._tag_ids, map(_LABELS, nodes))
        columns = [
            np.frombuffer(b"".join(ids), np.int32).reshape(-1, width)
            for ids, width in ((spelt, UPOS), (tagged, FEATS.stop - UPOS))
        ]
        for number, values in enumerate(extras):
            first = len(self.symbols) + 1 + number * EXTRA_VALUES
            columns.append(first + np.clip(values, 0, EXTRA_VALUES - 1)[:, None].astype(np.int32))
        return np.concatenate(columns, axis=1)

    def hide(
        self,
        rows: Tensor,
        sentences: Tensor,
        word_dropout: float,
        partial: float,
        unspelt: float = 0.1,
    ) -> Tensor:
        """Training input with rare words, XPOS and features sometimes missing, as a user's are.

        `sentences` numbers each row's sentence, and `partial` is the share of those that lose
        features. `unspelt` is the share of affixes and shapes that are hidden.
        """
        rows, count = rows.clone(), int(sentences.max()) + 1
        rarity = word_dropout / (word_dropout + self.counts[rows[:, WORD]].sqrt())
        rows[torch.rand(len(rows)) < rarity, WORD] = 0
        rows[:, SPELLING] *= torch.rand(rows[:, SPELLING].shape) > unspelt
        lost = (torch.rand(count) * 1.2 * (torch.rand(count) < partial))[sentences]
        rows[:, FEATS] *= torch.rand(rows[:, FEATS].shape) >= lost[:, None]
        rows[(torch.rand(count) < 0.25)[sentences] | (lost > 0.1), XPOS] = 0
        return rows


class Bag(nn.EmbeddingBag):
    """The sum of the embeddings in each row, leaving out id 0."""

    def __init__(self, symbols: int, width: int, extras: int = 0) -> None:
        super().__init__(symbols + 1 + extras * EXTRA_VALUES, width, mode="sum")

    def reset_parameters(self) -> None:
        nn.init.uniform_(self.weight, -0.1, 0.1)

    def embed(self, rows: Tensor) -> Tensor:
        present = rows > 0
        counts = present.sum(1)
        embedded: Tensor = self(rows[present].long(), counts.cumsum(0) - counts)
        return embedded
