"""The orderer of the system `tree`: encode the whole tree, then order each head's group."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import accumulate, islice
from pathlib import Path
from typing import Self

import torch
from torch import Tensor

from unparser.formats.files import read_json, write_json
from unparser.nn.attributes import UPOS, Attributes
from unparser.nn.vectors import Vectors
from unparser.nn.weights import load_weights, save_weights
from unparser.ordering.brackets import learn_closers
from unparser.ordering.chart import Chart
from unparser.ordering.commas import clashes, tidiest
from unparser.ordering.decoding import Demands, search
from unparser.ordering.forest import Forest, brackets_of
from unparser.ordering.groups import positions
from unparser.ordering.likelihood import Derivation, log_likelihood
from unparser.ordering.network import OrderNetwork, Settings
from unparser.sentence import Example, Order
from unparser.stages import Orderer, Request, Run, ScoredOrder
from unparser.training.checkpoint import seed_everything
from unparser.training.loop import Schedule, batches, fit
from unparser.tree import Tree

_ENCODING_BATCH = 1500
#: How many orders are tried when the best has a misplaced comma.
_AGAINST_CLASHES = 10
#: The share of spelling and of other attributes that training hides. With every affix in view, the
#: network knows even a hidden lemma, and learns its sentences by heart.
_HIDDEN_SPELLING, _HIDDEN_TAGS = 0.5, 0.1


class TreeOrderer(Orderer):
    defaults = Settings

    def __init__(
        self,
        network: OrderNetwork,
        attributes: Attributes,
        closers: dict[str, str],
        vectors: Vectors | None,
    ) -> None:
        self.network, self.attributes = network, attributes
        self.closers, self.vectors = closers, vectors

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        settings = run.configure(Settings)
        seed_everything(run.seed)
        nodes = [node for example in train for node in example.tree.nodes]
        lemmas = [node.lemma for node in nodes]
        attributes = Attributes.count(lemmas, nodes, rarest=2, most=20_000)
        vectors = Vectors.read(settings.vectors, lemmas) if settings.vectors else None
        size = vectors.size if vectors else 0
        network = OrderNetwork(settings, len(attributes.symbols), size)
        orderer = cls(network, attributes, learn_closers(train), vectors)
        orderer._fit(train, dev, run)
        return orderer

    @torch.inference_mode()
    def order(self, requests: Sequence[Request]) -> list[Order]:
        if not requests:
            return []
        trees = [request.tree for request in requests]
        [chart] = self._search(requests, self.network.settings.beam)
        places, orders = chart.best().tolist(), []
        for tree, span in zip(trees, _spans(trees), strict=True):
            order = tuple(positions(places[span.start : span.stop]))
            orders.append(_first(chart, tree, span).order if clashes(tree, order) else order)
        return orders

    @torch.inference_mode()
    def nbest(self, requests: Sequence[Request], k: int) -> list[list[ScoredOrder]]:
        if not requests:
            return []
        beam, trees = self.network.settings.beam, [request.tree for request in requests]
        charts = list(self._search(requests, *sorted({beam, max(beam, k)})))
        results = []
        for tree, span in zip(trees, _spans(trees), strict=True):
            # The first is the ordinary output, though a wider beam or a clash may score higher.
            best = _first(charts[0], tree, span)
            others = (
                other
                for other in charts[-1].ranked(span.start, k + _AGAINST_CLASHES)
                if other.order != best.order and other.log_probability <= best.log_probability
            )
            results.append([best, *islice(others, k - 1)])
        return results

    @torch.inference_mode()
    def score(self, trees: Sequence[Tree], orders: Sequence[Order]) -> list[float]:
        if not trees:
            return []
        forest, gold = self._forest(trees), Derivation.of(trees, orders)
        shares = torch.zeros(len(forest.sizes))
        for nodes in _node_batches(trees):
            batch = forest.select(nodes, self.device), gold.select(nodes, self.device)
            shares[nodes] = log_likelihood(self.network, *batch).shares.cpu()
        return [float(shares[span.start : span.stop].sum()) for span in _spans(trees)]

    def save(self, folder: Path) -> None:
        content = {
            "settings": asdict(replace(self.network.settings, vectors="")),
            "closers": self.closers,
            "vectors": self.vectors is not None,
            "symbols": self.attributes.symbols,
        }
        write_json(folder / "orderer.json", content)
        save_weights(self.network, folder / "orderer.safetensors")
        if self.vectors:
            self.vectors.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "orderer.json")
        vectors = Vectors.load(folder) if content["vectors"] else None
        network = OrderNetwork(
            Settings(**content["settings"]),
            len(content["symbols"]),
            vectors.size if vectors else 0,
        )
        load_weights(network, folder / "orderer.safetensors", device)
        return cls(network, Attributes(content["symbols"]), content["closers"], vectors)

    @property
    def device(self) -> torch.device:
        return self.network.side.device

    def _forest(
        self, trees: Sequence[Tree], brackets: list[list[tuple[int, int]]] | None = None
    ) -> Forest:
        lemmas = (node.lemma for tree in trees for node in tree.nodes)
        vectors = self.vectors.of(list(lemmas)) if self.vectors else None
        brackets = brackets or brackets_of(trees, self.closers)
        return Forest.of(trees, self.attributes, brackets, vectors)

    def _search(self, requests: Sequence[Request], *widths: int) -> Iterator[Chart]:
        trees = [request.tree for request in requests]
        brackets = brackets_of(trees, self.closers)
        forest = Forest(*(column.to(self.device) for column in self._forest(trees, brackets)))
        states = torch.empty(len(forest.sizes), self.network.settings.width, device=self.device)
        for nodes in _node_batches(trees):
            states[nodes] = self.network.encode(forest.select(nodes, self.device))
        demands = Demands(requests, brackets)
        return (search(self.network, forest, states, demands, width) for width in widths)

    def _prepare(self, examples: Sequence[Example]) -> tuple[list[Tree], Forest, Derivation]:
        trees = [example.tree for example in examples]
        orders = [example.sentence.order for example in examples]
        return trees, self._forest(trees), Derivation.of(trees, orders)

    def _fit(self, train: Sequence[Example], dev: Sequence[Example], run: Run) -> None:
        network, settings = self.network, self.network.settings
        trees, forest, gold = self._prepare(train)
        dev_trees, dev_forest, dev_gold = self._prepare(dev)
        spans, words = _spans(trees), len(forest.sizes)
        sentences = torch.arange(len(trees)).repeat_interleave(forest.lengths)
        network.to(run.device)
        schedule = _schedule(settings, words)

        def loss(batch: list[int]) -> Tensor:
            nodes = _nodes([spans[index] for index in batch])
            part = forest.select(nodes, self.device)
            numbers = sentences[nodes].unique(return_inverse=True)[1]
            rows = self.attributes.hide(
                forest.rows[nodes], numbers, settings.word_dropout, 0.12, _HIDDEN_SPELLING
            )
            rows[:, UPOS:] *= torch.rand(rows[:, UPOS:].shape) > _HIDDEN_TAGS
            shares, pairwise, _ = log_likelihood(
                network,
                part._replace(rows=rows.to(self.device)),
                gold.select(nodes, self.device),
            )
            return -(shares.sum() + pairwise) / schedule.batch

        def dev_error() -> float:
            parts = (
                (dev_forest.select(nodes, self.device), dev_gold.select(nodes, self.device))
                for nodes in _node_batches(dev_trees)
            )
            return sum(log_likelihood(network, *part).mistakes for part in parts) / len(
                dev_forest.sizes
            )

        fit("order", network, list(map(len, trees)), loss, dev_error, schedule, run)


def _first(chart: Chart, tree: Tree, span: range) -> ScoredOrder:
    return tidiest(tree, chart.ranked(span.start, _AGAINST_CLASHES))


def _schedule(settings: Settings, words: int) -> Schedule:
    """A small treebank needs more passes, in smaller batches, than a large one."""
    epochs = settings.epochs or max(6, min(30, round(12 * (200_000 / words) ** 0.7)))
    batch = max(100, min(1600, round(2.5 * words**0.5)))
    return Schedule(
        epochs, batch, settings.learning_rate, settings.matrix_rate, settings.weight_decay
    )


def _spans(trees: Sequence[Tree]) -> list[range]:
    ends = accumulate(map(len, trees))
    return [range(end - len(tree), end) for tree, end in zip(trees, ends, strict=True)]


def _nodes(spans: Sequence[range]) -> Tensor:
    return torch.tensor([node for span in spans for node in span])


def _node_batches(trees: Sequence[Tree]) -> Iterator[Tensor]:
    spans = _spans(trees)
    for batch in batches(list(map(len, trees)), _ENCODING_BATCH):
        yield _nodes([spans[index] for index in batch])
