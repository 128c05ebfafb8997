"""Encode each word of ordered sentences with its neighbours in the sentence and in the tree."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from unparser.nn.attributes import EXTRA_VALUES, Attributes
from unparser.nn.backend import Array
from unparser.nn.layers import Bag, LayerNorm, Linear
from unparser.nn.weights import Weights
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
        sentences: Sequence[Sequence[tuple[str, int]]],
        attributes: Attributes,
        marks: Sequence[int],
        nodes: Sequence[Node] = (),
    ) -> Self:
        """`marks` is one more small number for each word; `nodes` may stand in for the trees'."""
        nodes = nodes or nodes_of(trees, sentences)
        lengths = np.array([len(words) for words in sentences], np.int64)
        offsets: list[int] = []
        for words in sentences:
            place = {word[1]: position for position, word in enumerate(words)}
            own = enumerate(nodes[len(offsets) : len(offsets) + len(words)])
            offsets += [place.get(node.head, position) - position for position, node in own]
        heads = np.array(offsets, np.int64)
        from_end = lengths.cumsum().repeat(lengths) - np.arange(1, len(heads) + 1)
        from_start = lengths.repeat(lengths) - 1 - from_end
        to_head = np.minimum(np.maximum(heads, -4), 4) + EXTRA_VALUES // 2
        forms = [word[0] for words in sentences for word in words]
        extras = np.minimum(from_start, 3), np.minimum(from_end, 3), to_head, marks
        return cls(attributes.rows(forms, nodes, *extras), heads, from_start == 0)

    def select(self, words: np.ndarray) -> "Text":
        return Text(*(column[words] for column in self))

    @property
    def sentences(self) -> np.ndarray:
        numbers: np.ndarray = np.cumsum(self.starts) - 1
        return numbers


def nodes_of(trees: Sequence[Tree], sentences: Sequence[Sequence[tuple[str, int]]]) -> list[Node]:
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

    def __call__(self, text: Text) -> Array:
        backend, count = self.backend, len(text.rows)
        pools, divisors, seen = _links(text.head_offsets.tobytes(), text.starts.tobytes())
        words = backend.dropout(self.norm(self.bag(text.rows)), self.dropout)
        messages = backend.relu(self.message(words))
        pooled = backend.pool(backend.concat([messages, messages], 0), pools, len(divisors))
        table = backend.concat([pooled / backend.array(divisors), words], 0)
        combined = self.combine(backend.take(table, seen).reshape(count, -1))
        return backend.dropout(backend.relu(combined), self.dropout)


@lru_cache(maxsize=1)  # Three stages read the same sentences in turn.
def _links(head_offsets: bytes, starts: bytes) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The two pools that each word joins, what each pool is divided by, and what each word sees.

    The pools are an empty one, one for roots that nobody reads, each word's dependents, and each
    sentence. The words themselves follow those in the table that is seen.
    """
    offsets, first = np.frombuffer(head_offsets, np.int64), np.frombuffer(starts, bool)
    count, attached = len(offsets), offsets != 0
    dependents, sentences = np.arange(2, count + 2), first.cumsum() + (count + 1)
    siblings, own = dependents + offsets, dependents + (sentences[-1] - 1)
    pools = np.concatenate([np.where(attached, siblings, 1), sentences])
    counts = np.bincount(np.concatenate([siblings, sentences]))  # A root counts in its own pool.
    divisors = np.maximum(counts[:, None], 1).astype(np.float32)
    divisors[: count + 2] **= 0.5
    before, after = (own - 1) * ~first, np.zeros(count, np.int64)
    after[:-1] = own[1:] * ~first[1:]
    seen = own, before, after, (own + offsets) * attached, dependents, siblings, sentences
    return pools, divisors, np.array(seen).T.copy()
