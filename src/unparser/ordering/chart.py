"""Combine the best orders of each group into the best orders of the sentence.

Each group has been ordered for standing before its host, and after, if it can. The choice in one
group thus selects among those of the groups below it, and dynamic programming finds the best whole.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

import numpy as np

from unparser.ordering.penalties import PENALTY
from unparser.sentence import Order
from unparser.stages import ScoredOrder

#: Pairs of a node and the hypothesis that its group takes in place of its best.
_Detours = tuple[tuple[int, int], ...]


class Chart:
    """Arrays over the nodes of a forest; a root hosts itself.

    `scores` [nodes, side, hypothesis] are of each node's own group; 0 and then -inf for a leaf.
    `offsets` [nodes, side of the host, hypothesis] are a node's place in its host's group, less the
    host's.
    """

    def __init__(self, hosts: np.ndarray, scores: np.ndarray, offsets: np.ndarray) -> None:
        self.hosts, self.offsets = hosts, offsets
        #: Each hypothesis together with the best that it allows in all the groups below.
        self.totals = scores.copy()
        self.sizes = np.ones(len(hosts), dtype=np.int64)
        for level in _levels(hosts)[:0:-1]:
            before, after = self.totals[level].max(2).T[..., None, None]
            np.add.at(self.totals, hosts[level], np.where(offsets[level] > 0, after, before))
            np.add.at(self.sizes, hosts[level], self.sizes[level])
        self.choices = self.totals.argmax(2)

    def best(self, root: int) -> Order:
        return _follow(*self._tree(root), {})[0]

    def ranked(self, root: int, k: int, within: float = PENALTY / 2) -> Iterator[ScoredOrder]:
        """The `k` best orders of one tree, lazily. None breaks more rules than the best does.

        `within` is the most log-probability that one may lose against the best.
        Each is an earlier one with one more detour, at a later node than its last (Lawler 1972).
        Hosts come before what they host, so a detour never undoes those already taken.
        """
        totals, tree = self.totals[root : root + self.sizes[root]], self._tree(root)
        regrets = totals.max(2, keepdims=True) - totals
        others = np.arange(totals.shape[2]) != self.choices[root : root + len(totals), :, None]
        allowed = others & (regrets < within)
        options = sorted(zip(regrets[allowed].tolist(), np.argwhere(allowed).tolist(), strict=True))
        top = float(totals[0, 0].max())
        top -= PENALTY * round(top / PENALTY)
        queue: list[tuple[float, _Detours]] = [(0.0, ())]
        while queue and k:
            loss, detours = heapq.heappop(queue)
            order, sides = _follow(*tree, dict(detours))
            yield ScoredOrder(order, top - loss)
            k, last = k - 1, detours[-1][0] if detours else -1
            later = (
                (loss + regret, (*detours, (node, hypothesis)))
                for regret, (node, side, hypothesis) in options
                if node > last and side == sides[node] and loss + regret < within
            )
            for entry in islice(later, k):
                heapq.heappush(queue, entry)

    def _tree(self, root: int) -> tuple[list[int], list[list[int]], np.ndarray]:
        span = slice(root, root + self.sizes[root])
        return (self.hosts[span] - root).tolist(), self.choices[span].tolist(), self.offsets[span]


def _follow(
    hosts: list[int], best: list[list[int]], offsets: np.ndarray, detours: dict[int, int]
) -> tuple[Order, list[int]]:
    """The order with these detours, and the side of its host on which each node stands."""
    # A path of offsets from the root, which ends in the node's own 0, sorts as the node does.
    paths: list[tuple[int, ...]] = [(0,)] * len(hosts)
    sides, offset_of = [0] * len(hosts), offsets.item
    for node in range(1, len(hosts)):
        side = sides[host := hosts[node]]
        offset = offset_of(node, side, detours.get(host, best[host][side]))
        paths[node] = (*paths[host][:-1], offset, 0)
        sides[node] = 1 if offset > 0 else 0
    return tuple(sorted(range(len(hosts)), key=paths.__getitem__)), sides


def _levels(hosts: np.ndarray) -> list[np.ndarray]:
    depths, levels = [0] * len(hosts), defaultdict(list)
    for node, host in enumerate(hosts.tolist()):
        if host != node:
            depths[node] = depths[host] + 1
        levels[depths[node]].append(node)
    return list(map(np.array, levels.values()))
