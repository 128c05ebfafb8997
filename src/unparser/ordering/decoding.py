"""Search every group of a forest, under the user's constraints and the rules of punctuation."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from unparser.nn.backend import Array, Backend
from unparser.ordering.chart import Chart
from unparser.ordering.forest import Forest, groups_by_size
from unparser.ordering.network import OrderNetwork
from unparser.ordering.search import Rules, beam_search
from unparser.ordering.steps import Step
from unparser.stages import Request

# What the user asks for outranks the pairing of brackets.
_CHAIN, _BRACKET = 1000.0, 1.0
_CELLS = 1 << 11  # Pairs of members searched at once: few enough to stay in the cache.


class Demands:
    """The constraints of several trees, in the numbering of their forest."""

    def __init__(
        self, requests: Sequence[Request], brackets: Sequence[Sequence[tuple[int, int]]]
    ) -> None:
        self.precedences: list[tuple[int, int, float]] = []
        self.brackets: list[tuple[int, int]] = []
        #: Nodes that stay with their heads.
        self.anchored: list[int] = []
        #: Nodes that are no longer the twins of their siblings.
        self.distinct: list[int] = []
        start = 0
        for (tree, constraints), pairs in zip(requests, brackets, strict=True):
            for chain in constraints.chains:
                self.precedences += [(start + a, start + b, _CHAIN) for a, b in pairwise(chain)]
                self.anchored += [start + node for node in chain]
            for opener, closer in pairs:
                self.brackets.append((start + opener, start + closer))
                self.anchored += self.brackets[-1]
                if tree.nodes[opener].lemma != tree.nodes[closer].lemma:
                    self.precedences.append((*self.brackets[-1], _BRACKET))
            if constraints.chains or constraints.forms or constraints.revisable:
                self.distinct += [start + node for node in _told_apart(Request(tree, constraints))]
            start += len(tree)


def search(
    network: OrderNetwork, forest: Forest, states: Array, demands: Demands, width: int
) -> Chart:
    backend, nodes = network.backend, np.arange(len(forest.sizes))
    options, found = network.hosts(states, forest.heads)
    heights = (scores := backend.numpy(found)).argmax(1)
    heights[demands.anchored] = forest.twin_offsets[demands.distinct] = 0
    hosts = options[nodes, heights]
    members, local = network.members(states, heights > 0), _LocalRules(demands, hosts.tolist())

    totals = np.full((len(hosts), 2, width), -np.inf)
    totals[:, :, 0] = 0
    offsets = np.zeros(totals.shape, dtype=np.int16)
    for alike in groups_by_size(hosts.tolist()):
        most = max(1, _CELLS // alike.shape[1] ** 2)
        for groups in (alike[start : start + most] for start in range(0, len(alike), most)):
            both = groups.repeat(2, 0)
            step = _on_cpu(network.step(forest, members, both, np.arange(len(both)) % 2), backend)
            places, found = beam_search(step, both.shape, width, local.of(both))
            shape = len(groups), 2, found.shape[1]
            totals[groups[:, 0], :, : shape[2]] = found.reshape(shape)
            beside = (places[..., 1:] - places[..., :1]).reshape(*shape, -1)
            offsets[groups[:, 1:], :, : shape[2]] = beside.transpose(0, 3, 1, 2)
    totals += scores[nodes, heights, None, None]
    return Chart(hosts, totals, offsets)


def _on_cpu(step: Step, backend: Backend) -> Step:
    return lambda places: backend.numpy(step(places))


class _LocalRules:
    """Each demand, restated in the one group where its two nodes part ways."""

    def __init__(self, demands: Demands, hosts: list[int]) -> None:
        self.waits: dict[int, list[tuple[int, int, float]]] = {}
        self.partners: dict[int, dict[int, int]] = {}
        for first, second, cost in demands.precedences:
            head, first, second = _meeting(hosts, first, second)
            self.waits.setdefault(head, []).append((second, first, cost))
        for opener, closer in demands.brackets:
            if hosts[opener] == hosts[closer]:
                self.partners.setdefault(hosts[opener], {}).update({opener: closer, closer: opener})

    def of(self, groups: np.ndarray) -> Rules | None:
        heads = enumerate(groups[:, 0].tolist())
        ruled = [(row, head) for row, head in heads if head in self.waits or head in self.partners]
        if not ruled:
            return None
        count, size = groups.shape
        waits = np.zeros((count, size, size), dtype=np.float32)
        partners = np.tile(np.arange(size), (count, 1))
        for row, head in ruled:
            column = {node: index for index, node in enumerate(groups[row].tolist())}
            for later, earlier, cost in self.waits.get(head, ()):
                waits[row, column[later], column[earlier]] += cost
            for mark, other in self.partners.get(head, {}).items():
                partners[row, column[mark]] = column[other]
        return Rules(waits, partners)


def _meeting(hosts: list[int], first: int, second: int) -> tuple[int, int, int]:
    """The lowest common host, and the members of its group that hold each node."""
    tops, members = [first, second], [first, second]
    while tops[0] != tops[1]:
        lower = int(tops[1] > tops[0])
        members[lower], tops[lower] = tops[lower], hosts[tops[lower]]
    return tops[0], members[0], members[1]


def _told_apart(request: Request) -> Iterator[int]:
    """The nodes that differ from the sibling before them in what the user has said of them."""
    tree, constraints = request
    chained = {node for chain in constraints.chains for node in chain}
    forms = {**constraints.revisable, **constraints.forms}
    for siblings in tree.children:
        for first, second in pairwise(siblings):
            size = tree.sizes[first]
            if size == tree.sizes[second] and any(
                node in chained
                or node + size in chained
                or forms.get(node) != forms.get(node + size)
                for node in range(first, second)
            ):
                yield second
