"""Trees laid end to end as arrays, and their groups sorted by size."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from unparser.nn.attributes import Attributes
from unparser.nn.batching import padded
from unparser.nn.vectors import Vectors
from unparser.tree import ROOT, Tree

EXTRAS = 4
_OPENS, _CLOSES, _EITHER = 1, 2, 3


class Forest(NamedTuple):
    """One entry a node. Links are offsets from the node itself, so forests can be joined."""

    rows: np.ndarray
    sizes: np.ndarray
    #: How far back the head is; 0 for a root.
    head_offsets: np.ndarray
    #: How far back an identical sibling is, or 0. Twins keep their sequence, so that they do not
    #: split the probability of one sentence.
    twin_offsets: np.ndarray
    vectors: np.ndarray

    @classmethod
    def of(
        cls,
        trees: Sequence[Tree],
        attributes: Attributes,
        brackets: Sequence[Sequence[tuple[int, int]]],
        vectors: Vectors | None,
    ) -> Self:
        nodes = [node for tree in trees for node in tree.nodes]
        sizes = np.array([size for tree in trees for size in tree.sizes])
        offsets = [i - node.head if i else 0 for tree in trees for i, node in enumerate(tree.nodes)]
        twins, ranks, roles = ([0] * len(nodes) for _ in range(3))
        start = 0
        for tree, pairs in zip(trees, brackets, strict=True):
            for first, second in _twins(tree):
                twins[start + second] = second - first
                ranks[start + first] = ranks[start + first] or 1
                ranks[start + second] = min(ranks[start + first] + 1, 4)
            for first, second in pairs:
                alike = tree.nodes[first].lemma == tree.nodes[second].lemma
                roles[start + first] = _EITHER if alike else _OPENS
                roles[start + second] = _EITHER if alike else _CLOSES
            start += len(tree)
        magnitudes = np.rint(2 * np.log2(sizes)).tolist()
        dependents = [len(children) for tree in trees for children in tree.children]
        lemmas = [node.lemma for node in nodes]
        rows = attributes.rows(lemmas, nodes, magnitudes, dependents, ranks, roles)
        table = vectors.of(lemmas) if vectors else np.zeros((len(nodes), 0))
        return cls(rows, sizes, np.array(offsets), np.array(twins), table)

    def select(self, nodes: np.ndarray) -> "Forest":
        return Forest(*(column[nodes] for column in self))

    @property
    def heads(self) -> np.ndarray:
        """A root is its own head."""
        heads: np.ndarray = np.arange(len(self.sizes)) - self.head_offsets
        return heads

    @property
    def lengths(self) -> np.ndarray:
        lengths: np.ndarray = self.sizes[self.head_offsets == 0]
        return lengths


def groups_by_size(hosts: Sequence[int], ratio: float = 0, together: int = 0) -> list[np.ndarray]:
    """[groups, members]: a host, then the nodes that it hosts. A root hosts itself.

    Groups share an array, filled up with `ROOT`, if their sizes differ by less than `ratio` or are
    at most `together`.
    """
    groups: dict[int, list[int]] = {}
    for node, host in enumerate(hosts):
        if host != node:
            groups.setdefault(host, [host]).append(node)
    alike: dict[int, list[list[int]]] = {}
    for group in groups.values():
        size = math.floor(math.log(len(group) - 0.5, ratio)) if ratio else len(group)
        alike.setdefault(max(size, together), []).append(group)
    return [padded(found, ROOT) for found in alike.values()]


def _twins(tree: Tree) -> Iterator[tuple[int, int]]:
    nodes = tree.nodes
    for siblings in tree.children if len(set(nodes)) < len(nodes) else ():
        if len(siblings) > 1:
            for first, second in pairwise(siblings):
                if nodes[first] == nodes[second] and tree.same_subtree(first, second):
                    yield first, second
