"""Combine the best orders of each group into the best orders of the sentence.

Each group has been ordered twice: for standing before its host, and after. The choice in one group
thus selects among those of the groups below it, and dynamic programming finds the best whole.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from unparser.ordering.groups import flatten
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
        return self._follow(root, {})[0]

    def ranked(self, root: int, k: int) -> Iterator[ScoredOrder]:
        """The `k` best orders of one tree, lazily. None breaks more rules than the best does.

        Each is an earlier one with one more detour, at a later node than its last (Lawler 1972).
        Hosts come before what they host, so a detour never undoes those already taken.
        """
        totals = self.totals[root : root + self.sizes[root]]
        regrets = totals.max(2, keepdims=True) - totals
        np.put_along_axis(regrets, totals.argmax(2, keepdims=True), np.inf, 2)
        top = float(totals[0, 0].max())
        top -= PENALTY * round(top / PENALTY)
        queue: list[tuple[float, _Detours]] = [(0.0, ())]
        while queue and k:
            loss, detours = heapq.heappop(queue)
            order, sides = self._follow(root, dict(detours))
            yield ScoredOrder(order, top - loss)
            k -= 1
            nodes = np.arange(detours[-1][0] + 1 if detours else 0, len(totals))
            losses = loss + regrets[nodes, np.take(sides, nodes)]
            rows, hypotheses = np.nonzero(losses < PENALTY / 2)
            for i in losses[rows, hypotheses].argsort(kind="stable")[:k]:
                detour = int(nodes[rows[i]]), int(hypotheses[i])
                heapq.heappush(queue, (float(losses[rows[i], hypotheses[i]]), (*detours, detour)))

    def _follow(self, root: int, detours: dict[int, int]) -> tuple[Order, list[int]]:
        """The order with these detours, and the side of its host on which each node stands."""
        span = slice(root, root + self.sizes[root])
        best, offsets = self.choices[span].tolist(), self.offsets[span]
        groups = [[(0, node)] for node in range(len(best))]
        sides = [0] * len(best)
        for node, host in enumerate((self.hosts[span][1:] - root).tolist(), 1):
            offset = offsets.item(node, sides[host], detours.get(host, best[host][sides[host]]))
            groups[host].append((offset, node))
            sides[node] = int(offset > 0)
        return flatten([[node for _, node in sorted(group)] for group in groups]), sides


def _levels(hosts: np.ndarray) -> list[np.ndarray]:
    depths, levels = [0] * len(hosts), defaultdict(list)
    for node, host in enumerate(hosts.tolist()):
        if host != node:
            depths[node] = depths[host] + 1
        levels[depths[node]].append(node)
    return list(map(np.array, levels.values()))
