"""The orderer of the system `tree`: encode the whole tree, then order each head's group."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from pathlib import Path
from typing import Self

import numpy as np

from unparser.nn.backend import Array
from unparser.nn.batching import batches, members
from unparser.ordering.chart import Chart
from unparser.ordering.commas import clashes, tidiest
from unparser.ordering.decoding import search
from unparser.ordering.demands import Demands
from unparser.ordering.forest import Forest
from unparser.ordering.likelihood import Derivation, decisions
from unparser.ordering.model import OrderModel
from unparser.ordering.network import Settings
from unparser.ordering.sides import Side, read_sides
from unparser.sentence import Order
from unparser.stages import Orderer, Request, ScoredOrder
from unparser.tree import Tree

_ENCODING_BATCH = 400


class TreeOrderer(Orderer):
    light, defaults = True, Settings

    def __init__(self, model: OrderModel, sides: Sequence[Side] = ()) -> None:
        self.model, self.sides = model, sides

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(OrderModel.load(folder, device), read_sides(folder.parent))

    def order(self, requests: Sequence[Request]) -> list[Order]:
        if not requests:
            return []
        trees = [request.tree for request in requests]
        [chart] = self._search(requests, self.model.settings.beam)
        orders = []
        for tree, root in zip(trees, _starts(trees), strict=False):
            count = clashes(tree, order := chart.best(root))
            orders.append(self._first(chart, tree, root, count).order if count else order)
        return orders

    def nbest(self, requests: Sequence[Request], k: int) -> list[list[ScoredOrder]]:
        if not requests:
            return []
        beam, trees = self.model.settings.beam, [request.tree for request in requests]
        charts = list(self._search(requests, *sorted({beam, max(beam, k)})))
        results = []
        for tree, root in zip(trees, _starts(trees), strict=False):
            # The first is the ordinary output, though a wider beam or a clash may score higher.
            best = self._first(charts[0], tree, root, clashes(tree, charts[0].best(root)))
            others = (
                other
                for other in charts[-1].ranked(root, k + self.model.constants.against_clashes)
                if other.order != best.order and other.log_probability <= best.log_probability
            )
            results.append([best, *islice(others, k - 1)])
        return results

    def score(self, trees: Sequence[Tree], orders: Sequence[Order]) -> list[float]:
        if not trees:
            return []
        network, (forest, _) = self.model.network, self.model.read(trees)
        gold, shares = Derivation.of(trees, orders), np.zeros(len(forest.sizes))
        for nodes in _node_batches(trees):
            for deciding, scores in decisions(network, forest.select(nodes), gold.select(nodes)):
                np.add.at(shares, nodes[deciding], network.backend.numpy(scores))
        totals: list[float] = np.add.reduceat(shares, _starts(trees)[:-1]).tolist()
        return totals

    def _search(self, requests: Sequence[Request], *widths: int) -> Iterator[Chart]:
        trees = [request.tree for request in requests]
        forest, brackets = self.model.read(trees)
        states = self._encode(trees, forest)
        demands = Demands(requests, brackets, self.model.rules, self.sides)
        return (search(self.model.network, forest, states, demands, width) for width in widths)

    def _encode(self, trees: Sequence[Tree], forest: Forest) -> Array:
        network = self.model.network
        if len(trees) == 1:
            return network.encode(forest)
        parts = _node_batches(trees)
        states = network.backend.concat([network.encode(forest.select(p)) for p in parts], 0)
        return network.backend.take(states, np.concatenate(parts).argsort())

    def _first(self, chart: Chart, tree: Tree, root: int, count: int) -> ScoredOrder:
        """The best order has `count` clashes. One that loses more than they cost cannot win."""
        price, tries = self.model.constants.comma_price, self.model.constants.against_clashes
        return tidiest(tree, chart.ranked(root, tries, price * count), price)


def _starts(trees: Sequence[Tree]) -> list[int]:
    return [0, *accumulate(map(len, trees))]


def _node_batches(trees: Sequence[Tree]) -> list[np.ndarray]:
    starts = _starts(trees)
    return [members(starts, batch) for batch in batches(list(map(len, trees)), _ENCODING_BATCH)]
