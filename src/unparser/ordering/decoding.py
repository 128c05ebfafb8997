"""Search every group of a forest, under the user's constraints and the rules of punctuation."""

from collections.abc import Iterator

import numpy as np

from unparser.nn.backend import Array, Backend
from unparser.ordering.chart import Chart
from unparser.ordering.demands import Demands
from unparser.ordering.forest import Forest, groups_by_size
from unparser.ordering.network import OrderNetwork
from unparser.ordering.rules import GroupRules
from unparser.ordering.search import beam_search, exact_search
from unparser.ordering.steps import Step
from unparser.tree import ROOT

_CELLS = 1 << 11  # Pairs of members searched at once: few enough to stay in the cache.
#: All the orders of a group with up to this many members are scored.
_SMALL = 4
_FEW_WORDS = 40


def search(
    network: OrderNetwork, forest: Forest, states: Array, demands: Demands, width: int
) -> Chart:
    backend, nodes = network.backend, np.arange(len(forest.sizes))
    options, found = network.hosts(states, forest.heads)
    heights = (scores := backend.numpy(found)).argmax(1)
    heights[demands.anchored] = forest.twin_offsets[demands.distinct] = 0
    hosts = options[nodes, heights]
    members = network.members(states, heights > 0)
    local = GroupRules(demands, hosts.tolist(), np.flatnonzero(heights).tolist())

    totals = np.full((len(hosts), 2, width), -np.inf)
    totals[:, :, 0] = 0
    offsets = np.zeros((len(hosts) + 1, 2, width), dtype=np.int16)  # The last row is for padding.
    for groups in _batches(hosts.tolist()):
        rows, sides = _open_sides(groups[:, 0], forest, offsets).nonzero()
        both, rules = groups[rows], local.of(groups, rows, sides)
        step = _on_cpu(network.step(forest, members, both, sides), backend)
        if both.shape[1] <= _SMALL:
            places, found = exact_search(step, both != ROOT, width, rules)
        else:
            places, found = beam_search(step, both.shape, width, rules)
        totals[both[:, 0], sides, : found.shape[1]] = found
        beside = (places[..., 1:] - places[..., :1]).swapaxes(1, 2)
        offsets[both[:, 1:], sides[:, None], : found.shape[1]] = beside
    totals += scores[nodes, heights, None, None]
    return Chart(hosts, totals, offsets[:ROOT])


def _open_sides(heads: np.ndarray, forest: Forest, offsets: np.ndarray) -> np.ndarray:
    """[groups, 2]: whether each can stand before its host, and after. A root takes the first."""
    possible = np.ones((len(heads), 2), bool)
    possible[:, 1] = forest.head_offsets[heads]
    if len(offsets) > _FEW_WORDS:  # The orders found for a host's group may all agree on a side.
        before, after = (offsets[heads] < 0).any((1, 2)), (offsets[heads] > 0).any((1, 2))
        possible[after & ~before, 0] = possible[before & ~after, 1] = False
    return possible


def _batches(hosts: list[int]) -> Iterator[np.ndarray]:
    """Groups of one size, the largest first, as they tend to host the others.

    In a sentence or two, calls are the cost, so the small ones share one.
    """
    sized = groups_by_size(hosts, together=_SMALL if len(hosts) <= _FEW_WORDS else 0)
    for alike in sorted(sized, key=lambda alike: -alike.shape[1]):
        most = max(1, _CELLS // alike.shape[1] ** 2)
        yield from (alike[start : start + most] for start in range(0, len(alike), most))


def _on_cpu(step: Step, backend: Backend) -> Step:
    return lambda places: backend.numpy(step(places))
