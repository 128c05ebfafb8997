"""Combine the best orders of each group into the best orders of the sentence.

Each group has been ordered twice: for standing before its host, and after. The choice in one group
thus selects among those of the groups below it, and dynamic programming finds the best whole.
"""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from unparser.ordering.search import PENALTY
from unparser.sentence import Order
from unparser.stages import ScoredOrder


class Chart(NamedTuple):
    """Arrays over the nodes of a forest; a root hosts itself."""

    hosts: np.ndarray
    #: [nodes, side, hypothesis]: the score of the node's own group; 0 and then -inf for a leaf.
    scores: np.ndarray
    #: [nodes, side of the host, hypothesis]: the node's place in its host's group, less the host's.
    offsets: np.ndarray

    def best(self) -> np.ndarray:
        """The position of each node in the best order of its tree."""
        hosts, levels = self.hosts, self._levels()
        totals, sizes = self.scores.copy(), np.ones(len(hosts), dtype=np.int64)
        for level in reversed(levels[1:]):
            before, after = totals[level].max(2).T[..., None, None]
            np.add.at(totals, hosts[level], np.where(self.offsets[level] > 0, after, before))
            np.add.at(sizes, hosts[level], sizes[level])
        choices, offsets = totals.argmax(2), np.zeros_like(sizes)
        for level in levels[1:]:
            side = (offsets[hosts[level]] > 0).astype(np.int64)
            offsets[level] = self.offsets[level, side, choices[hosts[level], side]]
        return _positions(hosts, offsets, sizes, levels)

    def nbest(self, root: int, length: int, k: int) -> list[ScoredOrder]:
        """The `k` best orders of one tree. None breaks more rules than the best does."""
        nodes = range(root, root + length)
        hosted: dict[int, list[int]] = {node: [] for node in nodes}
        for node in nodes[1:]:
            hosted[int(self.hosts[node])].append(node)
        ranked: dict[tuple[int, bool], list[tuple[float, Order]]] = {}
        for head in reversed(nodes):  # Hosts are ancestors, and so come earlier.
            for after in (False, True):
                found: list[tuple[float, Order]] = []
                for score, members in self._hypotheses(head, after, hosted[head]):
                    phrases: list[tuple[float, Order]] = [(score, ())]
                    for offset, member in members:
                        parts = ranked[member, offset > 0] if offset else [(0.0, (head - root,))]
                        phrases = _best_joined(phrases, parts, k)
                    found += phrases
                ranked[head, after] = heapq.nlargest(k, found, key=lambda pair: pair[0])
        orders = ranked[root, False]
        penalties = PENALTY * round(orders[0][0] / PENALTY)
        scored = [ScoredOrder(order, score - penalties) for score, order in orders]
        return [item for item in scored if item.log_probability > -PENALTY / 2]

    def _hypotheses(
        self, head: int, after: bool, dependents: list[int]
    ) -> Iterator[tuple[float, list[tuple[int, int]]]]:
        offsets = self.offsets[dependents, int(after)].T.tolist()
        for score, row in zip(self.scores[head, int(after)].tolist(), offsets, strict=True):
            if score > -np.inf:
                yield score, sorted([(0, head), *zip(row, dependents, strict=True)])

    def _levels(self) -> list[np.ndarray]:
        depths = [0] * len(self.hosts)
        for node, host in enumerate(self.hosts.tolist()):
            if host != node:
                depths[node] = depths[host] + 1
        return np.split(np.argsort(depths, kind="stable"), np.bincount(depths).cumsum()[:-1])


def _best_joined(
    left: Sequence[tuple[float, Order]], right: Sequence[tuple[float, Order]], k: int
) -> list[tuple[float, Order]]:
    # Both lists are sorted, so (i + 1)(j + 1) - 1 pairs are at least as good as pair (i, j).
    pairs = [
        (a + b, first, second)
        for i, (a, first) in enumerate(left)
        for b, second in right[: k // (i + 1)]
    ]
    pairs.sort(key=lambda pair: -pair[0])
    return [(score, first + second) for score, first, second in pairs[:k]]


def _positions(
    hosts: np.ndarray, offsets: np.ndarray, sizes: np.ndarray, levels: list[np.ndarray]
) -> np.ndarray:
    """Lay out each phrase from its start, given each node's signed rank beside its host."""
    nodes = np.arange(len(hosts))
    hosted = nodes[hosts != nodes]
    # The entries of all groups: every node as its own head, then the hosted ones as phrases.
    groups = np.concatenate([nodes, hosts[hosted]])
    widths = np.concatenate([np.ones_like(nodes), sizes[hosted]])
    sequence = np.lexsort((np.concatenate([np.zeros_like(nodes), offsets[hosted]]), groups))
    within = np.empty_like(groups)
    within[sequence] = widths[sequence].cumsum() - widths[sequence]
    within -= (sizes.cumsum() - sizes)[groups]
    starts = np.zeros_like(nodes)
    starts[hosted] = within[len(nodes) :]
    for level in levels[1:]:
        starts[level] += starts[hosts[level]]
    result: np.ndarray = starts + within[: len(nodes)]
    return result
