"""The probability that the tree orderer gives to known orders."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import torch
from torch import Tensor

from unparser.ordering.forest import Forest, groups_by_size
from unparser.ordering.groups import positions
from unparser.ordering.lifting import hosts_for
from unparser.ordering.network import OrderNetwork
from unparser.ordering.search import prefixes
from unparser.sentence import Order
from unparser.tree import ROOT, Tree


class Derivation(NamedTuple):
    """The orders of a `Forest`, node by node."""

    positions: Tensor
    host_offsets: Tensor

    @classmethod
    def of(cls, trees: Sequence[Tree], orders: Sequence[Order]) -> Self:
        offsets = [
            node - max(host, 0)
            for tree, order in zip(trees, orders, strict=True)
            for node, host in enumerate(hosts_for(tree, order))
        ]
        places = [place for order in orders for place in positions(order)]
        return cls(torch.tensor(places), torch.tensor(offsets))

    def select(self, nodes: Tensor, device: torch.device) -> "Derivation":
        return Derivation(*(column[nodes].to(device) for column in self))

    @property
    def hosts(self) -> Tensor:
        return torch.arange(len(self.positions), device=self.positions.device) - self.host_offsets

    def places(self, groups: Tensor) -> Tensor:
        """Each member's place in its group; padding comes last."""
        last = len(self.positions)
        return self.positions[groups].where(groups != ROOT, last).argsort(stable=True).argsort()


class Likelihood(NamedTuple):
    #: Each node's share of the log-probability.
    shares: Tensor
    #: In training, that of every pair in a group coming the right way round: a denser lesson.
    pairwise: Tensor
    #: How many steps a sample from the model would get wrong. On a small dev set this is far
    #: steadier than a count.
    mistakes: float


def log_likelihood(network: OrderNetwork, forest: Forest, gold: Derivation) -> Likelihood:
    states, hosts = network.encode(forest), gold.hosts
    options, scores = network.hosts(states, forest.heads)
    # A lift higher than the model's reach counts as its highest.
    heights = (options > hosts[:, None]).sum(1).clamp(max=options.shape[1] - 1)
    total = scores.gather(1, heights[:, None])[:, 0] * network.settings.lifts
    members = network.members(states, hosts != forest.heads)
    sides = (gold.positions > gold.positions[hosts]).long()
    pairwise, mistakes = total.new_zeros(()), 0.0
    for groups in groups_by_size(hosts, padded=True):
        heads, places = groups[:, 0], gold.places(groups)
        step, precedence = network.step(forest, members, groups, sides[heads])
        predicted, wanted = step(prefixes(places)), places.argsort()[:, :-1]
        real = groups[:, 1:] != ROOT
        chosen = predicted.gather(2, wanted[..., None])[..., 0] * real
        total = total.index_add(0, heads, chosen.sum(1))
        if network.training:
            pairwise = pairwise + _pairwise(precedence, places, groups != ROOT)
        else:
            mistakes += float((1 - chosen.exp()).sum())
    return Likelihood(total, pairwise, mistakes)


def _pairwise(precedence: Tensor, places: Tensor, real: Tensor) -> Tensor:
    ahead = (places[:, :, None] < places[:, None]) & real[:, None]
    weights = ahead / real.sum(1)[:, None, None]
    return (torch.nn.functional.logsigmoid(precedence - precedence.mT) * weights).sum()
