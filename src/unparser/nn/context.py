"""Encode each word of ordered sentences with its neighbours in the sentence and in the tree."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from unparser.nn.attributes import EXTRA_VALUES, Attributes
from unparser.nn.backend import Array
from unparser.nn.layers import Bag, LayerNorm, Linear
from unparser.nn.weights import Weights
from unparser.sentence import Words
from unparser.tree import Node, Tree

_EXTRAS = 4


class Text(NamedTuple):
    """Sentences laid end to end, one entry a word."""

    rows: np.ndarray
    head_offsets: np.ndarray
    starts: np.ndarray

    @classmethod
    def of(
        cls,
        trees: Sequence[Tree],
        sentences: Sequence[Words],
        attributes: Attributes,
        marks: Sequence[int],
        nodes: Sequence[Node] = (),
    ) -> Self:
        """`marks` is one more small number for each word; `nodes` may stand in for the trees'."""
        nodes = nodes or nodes_of(trees, sentences)
        offsets: list[int] = []
        from_start: list[int] = []
        from_end: list[int] = []
        for words in sentences:
            place = {word[1]: position for position, word in enumerate(words)}
            own = enumerate(nodes[len(offsets) : len(offsets) + len(words)])
            offsets += [place.get(node.head, position) - position for position, node in own]
            capped = [0, 1, 2][: len(words)] + [3] * (len(words) - 3)
            from_start += capped
            from_end += capped[::-1]
        head_offsets = np.array(offsets)
        to_head = np.minimum(np.maximum(head_offsets, -4), 4) + EXTRA_VALUES // 2
        forms = [word[0] for words in sentences for word in words]
        rows = attributes.rows(forms, nodes, from_start, from_end, to_head.tolist(), marks)
        return cls(rows, head_offsets, np.array(from_start) == 0)

    def select(self, words: np.ndarray) -> "Text":
        return Text(*(column[words] for column in self))

    @property
    def sentences(self) -> np.ndarray:
        return np.cumsum(self.starts) - 1


def nodes_of(trees: Sequence[Tree], sentences: Sequence[Words]) -> list[Node]:
    pairs = zip(trees, sentences, strict=True)
    return [tree.nodes[word[1]] for tree, words in pairs for word in words]


class ContextEncoder:
    def __init__(
        self, weights: Weights, symbols: int, width: int, hidden: int, dropout: float
    ) -> None:
        self.backend, self.dropout = weights.backend, dropout
        self.bag = Bag(weights, "encoder.bag", symbols, width, _EXTRAS)
        self.norm = LayerNorm(weights, "encoder.norm", width)
        self.message = Linear(weights, "encoder.message", width, width)
        self.combine = Linear(weights, "encoder.combine", 7 * width, hidden)
        self.nothing = self.backend.array(np.zeros((1, width)))

    def __call__(self, text: Text) -> Array:
        backend, count = self.backend, len(text.rows)
        words = backend.dropout(self.norm(self.bag(text.rows)), self.dropout)
        own, attached, sentences = np.arange(count), text.head_offsets != 0, text.sentences
        heads = own + text.head_offsets
        messages = backend.relu(self.message(words))
        dependents = self._mean(backend.where(attached[:, None], messages, 0), heads, count, 0.5)
        wholes = self._mean(messages, sentences, sentences[-1] + 1, 1.0)
        table = backend.concat([self.nothing, words, dependents, wholes], 0)
        # Rows of the table: the word, its neighbours, head, dependents, siblings and sentence.
        seen = np.zeros((count, 7), np.int64)
        seen[:, 0], seen[:, 1], seen[:, 3] = own + 1, own * ~text.starts, (heads + 1) * attached
        seen[:-1, 2] = seen[1:, 0] * ~text.starts[1:]
        seen[:, 4], seen[:, 5] = own + (1 + count), heads + (1 + count)
        seen[:, 6] = sentences + (1 + 2 * count)
        combined = self.combine(backend.take(table, seen).reshape(count, -1))
        return backend.dropout(backend.relu(combined), self.dropout)

    def _mean(self, values: Array, index: np.ndarray, size: int, power: float) -> Array:
        counts = np.maximum(np.bincount(index, minlength=size), 1)[:, None]
        return self.backend.pool(values, index, size) / self.backend.array(counts**power)
