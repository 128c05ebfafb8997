"""Search every group of a forest, under the user's constraints and the rules of punctuation."""

import numpy as np

from unparser.nn.backend import Array, Backend
from unparser.ordering.chart import Chart
from unparser.ordering.demands import Demands
from unparser.ordering.forest import Forest, groups_by_size
from unparser.ordering.network import OrderNetwork
from unparser.ordering.rules import GroupRules
from unparser.ordering.search import beam_search
from unparser.ordering.steps import Step

_CELLS = 1 << 11  # Pairs of members searched at once: few enough to stay in the cache.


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
    offsets = np.zeros(totals.shape, dtype=np.int16)
    for alike in groups_by_size(hosts.tolist()):
        most = max(1, _CELLS // alike.shape[1] ** 2)
        for groups in (alike[start : start + most] for start in range(0, len(alike), most)):
            both = groups.repeat(2, 0)
            step = _on_cpu(network.step(forest, members, both, np.arange(len(both)) % 2), backend)
            places, found = beam_search(step, both.shape, width, local.of(groups))
            shape = len(groups), 2, found.shape[1]
            totals[groups[:, 0], :, : shape[2]] = found.reshape(shape)
            beside = (places[..., 1:] - places[..., :1]).reshape(*shape, -1)
            offsets[groups[:, 1:], :, : shape[2]] = beside.transpose(0, 3, 1, 2)
    totals += scores[nodes, heights, None, None]
    return Chart(hosts, totals, offsets)


def _on_cpu(step: Step, backend: Backend) -> Step:
    return lambda places: backend.numpy(step(places))
