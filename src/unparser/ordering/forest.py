"""Trees laid end to end as arrays, and their groups sorted by size."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from unparser.nn.attributes import Attributes
from unparser.ordering.brackets import pair_up
from unparser.tree import ROOT, Tree

EXTRAS = 4
_OPENS, _CLOSES, _EITHER = 1, 2, 3


class Forest(NamedTuple):
    """One entry a node. Links are offsets from the node itself, so forests can be joined."""

    rows: Tensor
    sizes: Tensor
    #: How far back the head is; 0 for a root.
    head_offsets: Tensor
    #: How far back an identical sibling is, or 0. Twins keep their sequence, so that they do not
    #: split the probability of one sentence.
    twin_offsets: Tensor
    vectors: Tensor

    @classmethod
    def of(
        cls,
        trees: Sequence[Tree],
        attributes: Attributes,
        brackets: Sequence[Sequence[tuple[int, int]]],
        vectors: np.ndarray | None = None,
    ) -> Self:
        nodes = [node for tree in trees for node in tree.nodes]
        sizes = np.array([size for tree in trees for size in tree.sizes])
        offsets = np.array(
            [i - max(node.head, 0) for tree in trees for i, node in enumerate(tree.nodes)]
        )
        twins, ranks, roles = np.zeros((3, len(nodes)), dtype=np.int64)
        start = 0
        for tree, pairs in zip(trees, brackets, strict=True):
            for first, second in _twins(tree):
                twins[start + second] = second - first
                ranks[start + first] = ranks[start + first] or 1
                ranks[start + second] = ranks[start + first] + 1
            for first, second in pairs:
                alike = tree.nodes[first].lemma == tree.nodes[second].lemma
                roles[[start + first, start + second]] = _EITHER if alike else (_OPENS, _CLOSES)
            start += len(tree)
        dependents = np.bincount((np.arange(len(nodes)) - offsets)[offsets > 0], None, len(nodes))
        extras = np.round(2 * np.log2(sizes)), dependents, np.minimum(ranks, 4), roles
        rows = attributes.rows([node.lemma for node in nodes], nodes, *extras)
        if vectors is None:
            vectors = np.zeros((len(nodes), 0), dtype=np.float16)
        return cls(*map(torch.from_numpy, (rows, sizes, offsets, twins, vectors)))

    def select(self, nodes: Tensor, device: torch.device) -> "Forest":
        return Forest(*(column[nodes].to(device) for column in self))

    @property
    def heads(self) -> Tensor:
        """A root is its own head."""
        return torch.arange(len(self.sizes), device=self.sizes.device) - self.head_offsets

    @property
    def lengths(self) -> Tensor:
        return self.sizes[self.head_offsets == 0]


def brackets_of(trees: Sequence[Tree], closers: Mapping[str, str]) -> list[list[tuple[int, int]]]:
    return [pair_up(tree, closers) for tree in trees]


def groups_by_size(hosts: Tensor, padded: bool = False) -> Iterator[Tensor]:
    """[groups, members]: a host, then the nodes that it hosts. A root hosts itself.

    With `padded`, groups of like size share a tensor, filled up with `ROOT`.
    """
    nodes = torch.arange(len(hosts), device=hosts.device)
    hosted = nodes[hosts != nodes]
    hosted = hosted[hosts[hosted].argsort(stable=True)]
    counts = torch.bincount(hosts[hosted], minlength=len(hosts))
    starts = counts.cumsum(0) - counts
    classes = (counts + 0.5).log().mul(1.8).floor().where(counts > 0, -1) if padded else counts - 1
    for size_class in classes[classes >= 0].unique().tolist():
        heads = nodes[classes == size_class]
        columns = torch.arange(int(counts[heads].max()), device=hosts.device)
        dependents = hosted[(starts[heads, None] + columns).clamp(max=len(hosted) - 1)]
        yield torch.cat([heads[:, None], dependents.where(columns < counts[heads, None], ROOT)], 1)


def _twins(tree: Tree) -> Iterator[tuple[int, int]]:
    nodes = tree.nodes
    for siblings in tree.children:
        if len(siblings) > 1:
            for first, second in pairwise(siblings):
                if nodes[first] == nodes[second] and tree.same_subtree(first, second):
                    yield first, second
