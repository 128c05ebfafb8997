"""Choose the attributes that a network knows, and hide some of them from it in training."""

import random
from collections import Counter
from collections.abc import Sequence

import numpy as np

from unparser.nn.attributes import FEATS, LABELS, SPELLING, WORD, XPOS, Attributes, spelling, tags
from unparser.tree import Node


class CountedAttributes(Attributes):
    def __init__(self, words: Sequence[str], nodes: Sequence[Node], rarest: int, most: int) -> None:
        """Know the `most` commonest words seen `rarest` times, and spellings that words share."""
        lowered = Counter(f"word {word.lower()}" for word in words)
        shared = Counter(symbol for word in dict.fromkeys(words) for symbol in spelling(word))
        known = {symbol: n for symbol, n in lowered.most_common(most) if n >= rarest}
        known |= {symbol: n for symbol, n in shared.most_common(most // 2) if n > rarest}
        for labels in dict.fromkeys(map(LABELS, nodes)):
            known |= dict.fromkeys(filter(None, tags(*labels)), 1)
        super().__init__(list(known))
        self.counts = np.array([0, *known.values()])

    def hide(
        self,
        rows: np.ndarray,
        sentences: np.ndarray,
        word_dropout: float,
        partial: float,
        unspelt: float = 0.1,
    ) -> np.ndarray:
        """Training input with rare words, XPOS and features sometimes missing, as a user's are.

        `sentences` numbers each row's sentence, and `partial` is the share of those that lose
        features. `unspelt` is the share of affixes and shapes that are hidden.
        """
        rows, count = rows.copy(), sentences[-1] + 1
        rarity = np.sqrt(self.counts[rows[:, WORD]]) + word_dropout
        rows[draw(len(rows)) * rarity < word_dropout, WORD] = 0
        rows[:, SPELLING] *= draw(*rows[:, SPELLING].shape) > unspelt
        lost = (draw(count) * 1.2 * (draw(count) < partial))[sentences]
        rows[:, FEATS] *= draw(*rows[:, FEATS].shape) >= lost[:, None]
        rows[(draw(count) < 0.25)[sentences] | (lost > 0.1), XPOS] = 0
        return rows


def draw(*shape: int) -> np.ndarray:
    """Numbers between 0 and 1, which follow the seed of the epoch."""
    return np.random.default_rng(random.getrandbits(63)).random(shape, np.float32)
