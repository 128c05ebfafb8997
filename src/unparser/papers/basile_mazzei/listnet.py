"""Linear ListNet on each head and its dependents (Basile & Mazzei 2018, §2)."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn

from unparser.errors import UnparserError, check_choices
from unparser.formats.files import read_json, write_json
from unparser.nn.vectors import Vectors
from unparser.ordering.groups import flatten, positions
from unparser.ordering.repair import obey
from unparser.papers.basile_mazzei.cooccurrence import lemma_vectors
from unparser.sentence import Example, Order
from unparser.stages import Orderer, Request, Run
from unparser.training.modules import load_module, save_module
from unparser.training.vectors import read_vectors, reduced
from unparser.tree import Node, Tree
from unparser.ud import features

logger = logging.getLogger(__name__)
_OPEN_CLASSES = {"ADJ", "ADV", "INTJ", "NOUN", "PROPN", "VERB"}


@dataclass(frozen=True)
class Settings:
    #: The strengths of L2 regularisation to try; dev chooses.
    regularisation: Sequence[float] = (1e-3, 1e-4, 1e-5, 1e-6)
    iterations: int = 100
    #: A word2vec text file or a pretrained encoder. Without one, the training text is used.
    vectors: str = ""
    #: `descent` is the paper's gradient descent, at `learning_rate`.
    optimiser: str = "lbfgs"
    learning_rate: float = 1e-5
    #: The true scores of a list: the paper's `positions`, or those `scaled` to fall from 1 to -1.
    true_scores: str = "positions"

    def __post_init__(self) -> None:
        check_choices(self, optimiser=("lbfgs", "descent"), true_scores=("positions", "scaled"))


class Lists(NamedTuple):
    """The members of many groups, end to end. Each distinct word is described once."""

    symbols: Tensor
    starts: Tensor
    vectors: Tensor
    words: Tensor
    is_head: Tensor
    groups: Tensor


class Scorer(nn.Module):
    def __init__(self, symbols: int, vector_size: int) -> None:
        super().__init__()
        self.symbols = nn.Parameter(torch.zeros(symbols, 1))
        self.vectors = nn.Parameter(torch.zeros(vector_size))
        self.head = nn.Parameter(torch.zeros(1))

    def forward(self, lists: Lists) -> Tensor:
        one_hot = nn.functional.embedding_bag(lists.symbols, self.symbols, lists.starts, mode="sum")
        words = one_hot[:, 0] + (lists.vectors * self.vectors).sum(1)
        return words.index_select(0, lists.words) + self.head * lists.is_head


class ListNetOrderer(Orderer):
    defaults = Settings

    def __init__(self, symbols: list[str], vectors: Vectors, device: str) -> None:
        self.symbols, self.vectors, self.device = symbols, vectors, device
        self.scorer = Scorer(len(symbols), vectors.size).to(device)
        self._ids = {symbol: number for number, symbol in enumerate(symbols)}

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        settings = run.configure(Settings)
        nodes = list(dict.fromkeys(_word(node) for e in train for node in e.tree.nodes))
        lemmas = [node.lemma for node in nodes]
        if settings.vectors:
            vectors = read_vectors(settings.vectors, lemmas)
        else:
            words, table = lemma_vectors(train)
            vectors = reduced(Vectors(table, words), lemmas)
        symbols = list(dict.fromkeys(symbol for node in nodes for symbol in _symbols(node)))
        orderer = cls(symbols, vectors, run.device)
        scaled = settings.true_scores == "scaled"
        lists, wanted = orderer._gold(train, scaled)
        dev_lists, dev_wanted = orderer._gold(dev, scaled)
        minimise = _descend if settings.optimiser == "descent" else _lbfgs
        tried = []
        for strength in settings.regularisation:
            scorer = Scorer(len(symbols), vectors.size).to(run.device)
            minimise(scorer, lists, wanted, float(strength), settings)
            with torch.no_grad():
                dev_loss = float(_top_one_loss(scorer, dev_lists, dev_wanted))
            if not math.isfinite(dev_loss):
                raise UnparserError("training listnet diverged; use a lower learning rate")
            logger.info("listnet: regularisation %g, dev %.5f", float(strength), dev_loss)
            tried.append((dev_loss, scorer))
        orderer.scorer = min(tried, key=lambda pair: pair[0])[1]
        if not scaled:  # Positions rise along a group, but `order` puts the highest score first.
            for parameter in orderer.scorer.parameters():
                parameter.data.neg_()
        return orderer

    @torch.inference_mode()
    def order(self, requests: Sequence[Request]) -> list[Order]:
        scores = iter(self.scorer(self._lists([r.tree for r in requests])).tolist())
        orders = []
        for tree, constraints in requests:
            groups = [[head] for head in range(len(tree))]
            for group in _groups(tree):
                groups[group[0]] = [node for _, node in sorted((-next(scores), i) for i in group)]
            orders.append(obey(tree, flatten(groups), constraints.chains))
        return orders

    def save(self, folder: Path) -> None:
        write_json(folder / "listnet.json", self.symbols)
        save_module(self.scorer, folder / "listnet.safetensors")
        self.vectors.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        orderer = cls(read_json(folder / "listnet.json"), Vectors.load(folder), device)
        load_module(orderer.scorer, folder / "listnet.safetensors", device)
        return orderer

    def _lists(self, trees: Sequence[Tree]) -> Lists:
        distinct: dict[Node, int] = {}
        groups = [[tree.nodes[i] for i in group] for tree in trees for group in _groups(tree)]
        words = [distinct.setdefault(_word(n), len(distinct)) for group in groups for n in group]
        known = [[self._ids[s] for s in _symbols(node) if s in self._ids] for node in distinct]
        counts = torch.tensor(list(map(len, known)), dtype=torch.long)
        vectors = torch.from_numpy(self.vectors.of([node.lemma for node in distinct])).float()
        columns = (
            torch.tensor([symbol for symbols in known for symbol in symbols], dtype=torch.long),
            counts.cumsum(0) - counts,
            vectors * torch.tensor([node.upos in _OPEN_CLASSES for node in distinct])[:, None] / 8,
            torch.tensor(words, dtype=torch.long),
            torch.tensor([member == 0 for group in groups for member in range(len(group))]),
            torch.tensor([number for number, group in enumerate(groups) for _ in group]).long(),
        )
        return Lists(*(column.to(self.device) for column in columns))

    def _gold(self, examples: Sequence[Example], scaled: bool) -> tuple[Lists, Tensor]:
        """The groups, with the top-one probabilities of their true scores."""
        scores = []
        for example in examples:
            place = positions(example.sentence.order)
            for group in _groups(example.tree):
                ranks = positions(positions([place[node] for node in group]))
                last = len(group) - 1
                # Only differences count, and with the last at zero no long group overflows.
                scores += [1 - 2 * r / last if scaled else float(r - last) for r in ranks]
        lists = self._lists([example.tree for example in examples])
        return lists, _log_top_one(torch.tensor(scores, device=self.device), lists.groups).exp()


def _word(node: Node) -> Node:
    """The paper's features have neither the relation nor the head."""
    return node._replace(deprel="", head=0)


def _symbols(node: Node) -> list[str]:
    closed = [] if node.upos in _OPEN_CLASSES else [f"lemma {node.lemma.lower()}"]
    return [f"upos {node.upos}", f"xpos {node.xpos}", *features.pairs(node.feats), *closed]


def _groups(tree: Tree) -> list[list[int]]:
    return [[head, *dependents] for head, dependents in enumerate(tree.children) if dependents]


def _log_top_one(scores: Tensor, groups: Tensor) -> Tensor:
    totals = torch.zeros_like(scores).index_add(0, groups, scores.clamp(-30, 30).exp())
    return scores.clamp(-30, 30) - totals.index_select(0, groups).log()


def _top_one_loss(scorer: Scorer, lists: Lists, wanted: Tensor) -> Tensor:
    return -(wanted * _log_top_one(scorer(lists), lists.groups)).sum() / wanted.sum().clamp(min=1)


def _backward(scorer: Scorer, lists: Lists, wanted: Tensor, strength: float) -> Tensor:
    """The regularised loss, whose gradient is left in `scorer`."""
    scorer.zero_grad()
    size = sum(parameter.square().sum() for parameter in scorer.parameters())
    loss = _top_one_loss(scorer, lists, wanted) + strength * size
    loss.backward()
    return loss


def _lbfgs(
    scorer: Scorer, lists: Lists, wanted: Tensor, strength: float, settings: Settings
) -> None:
    optimiser = torch.optim.LBFGS(
        scorer.parameters(), max_iter=settings.iterations, line_search_fn="strong_wolfe"
    )
    optimiser.step(lambda: _backward(scorer, lists, wanted, strength))


def _descend(
    scorer: Scorer, lists: Lists, wanted: Tensor, strength: float, settings: Settings
) -> None:
    """As in the authors' program, a step adds up each group's gradient once for every member."""
    weighted = wanted * lists.groups.bincount().index_select(0, lists.groups)
    optimiser = torch.optim.SGD(scorer.parameters(), settings.learning_rate * len(wanted))
    for _ in range(settings.iterations):
        _backward(scorer, lists, weighted, strength)
        optimiser.step()
