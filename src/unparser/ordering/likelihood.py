"""The probability that the tree orderer gives to known orders."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from unparser.nn.backend import Array
from unparser.ordering.forest import Forest, groups_by_size
from unparser.ordering.groups import positions
from unparser.ordering.lifting import hosts_for
from unparser.ordering.network import OrderNetwork
from unparser.ordering.steps import prefixes
from unparser.sentence import Order
from unparser.tree import ROOT, Tree

#: Groups this close in size are padded and scored together.
_RATIO = 1.75


class Derivation(NamedTuple):
    """The orders of a `Forest`, node by node."""

    positions: np.ndarray
    host_offsets: np.ndarray

    @classmethod
    def of(cls, trees: Sequence[Tree], orders: Sequence[Order]) -> Self:
        offsets = [
            node - max(host, 0)
            for tree, order in zip(trees, orders, strict=True)
            for node, host in enumerate(hosts_for(tree, order))
        ]
        places = [place for order in orders for place in positions(order)]
        return cls(np.array(places), np.array(offsets))

    def select(self, nodes: np.ndarray) -> "Derivation":
        return Derivation(*(column[nodes] for column in self))

    def sequences(self, groups: np.ndarray) -> np.ndarray:
        """The members of each group in their order; padding comes last."""
        last = len(self.positions)
        return np.where(groups != ROOT, self.positions[groups], last).argsort(kind="stable")


def decisions(
    network: OrderNetwork, forest: Forest, gold: Derivation
) -> Iterator[tuple[np.ndarray, Array]]:
    """Nodes, and the log-probability of a decision made at each: its lift, or a step in its group.

    Together they make the log-probability of the orders.
    """
    backend, states, nodes = network.backend, network.encode(forest), np.arange(len(forest.sizes))
    hosts = nodes - gold.host_offsets
    if network.settings.lifts:
        options, scores = network.hosts(states, forest.heads)
        # A lift higher than the model's reach counts as its highest.
        heights = np.minimum((options > hosts[:, None]).sum(1), options.shape[1] - 1)
        yield nodes, backend.take(scores.reshape(-1), nodes * options.shape[1] + heights)
    members = network.members(states, hosts != forest.heads)
    sides = (gold.positions > gold.positions[hosts]).astype(np.int64)
    for groups in groups_by_size(hosts.tolist(), _RATIO):
        heads, size, wanted = groups[:, 0], groups.shape[1], gold.sequences(groups)
        predicted = network.step(forest, members, groups, sides[heads])(prefixes(wanted.argsort()))
        rows, steps = np.nonzero(groups[:, 1:] != ROOT)
        cells = (rows * (size - 1) + steps) * size + wanted[rows, steps]
        yield heads[rows], backend.take(predicted.reshape(-1), cells)
