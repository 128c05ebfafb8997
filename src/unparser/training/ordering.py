"""Fit the tree orderer to the likelihood of a treebank's orders."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor

from unparser.nn.attributes import UPOS
from unparser.nn.batching import batches, members
from unparser.ordering.brackets import pair_up
from unparser.ordering.conventions import Rule, conventions
from unparser.ordering.forest import Forest
from unparser.ordering.groups import positions
from unparser.ordering.likelihood import Derivation, decisions
from unparser.ordering.model import Constants, OrderModel
from unparser.ordering.network import Settings
from unparser.sentence import Example
from unparser.stages import Run
from unparser.training.attributes import CountedAttributes, draw
from unparser.training.checkpoint import seed_everything
from unparser.training.loop import Schedule, fit
from unparser.training.parameters import Parameters
from unparser.training.survey import kept
from unparser.training.vectors import read_vectors
from unparser.ud.marks import marks_of
from unparser.ud.punctuation import is_enclosing

#: The share of spelling and of other attributes that training hides. With every affix in view, the
#: network knows even a hidden lemma, and learns its sentences by heart.
_HIDDEN_SPELLING, _HIDDEN_TAGS = 0.5, 0.1
_EPOCHS_TO_OVERFIT = 12
#: So many words are enough to choose an epoch by.
_DEV_WORDS, _DEV_BATCH = 6000, 1500


class _Orders:
    """Gold sentences as the network's input, and the decisions that it should make."""

    def __init__(self, model: OrderModel, examples: Sequence[Example]) -> None:
        trees = [example.tree for example in examples]
        self.lengths = list(map(len, trees))
        self.starts = [0, *accumulate(self.lengths)]
        self.forest, _ = model.read(trees)
        self.gold = Derivation.of(trees, [example.sentence.order for example in examples])

    def select(self, batch: list[int]) -> tuple[Forest, Derivation]:
        nodes = members(self.starts, batch)
        return self.forest.select(nodes), self.gold.select(nodes)


def fit_orderer(train: Sequence[Example], dev: Sequence[Example], run: Run) -> OrderModel:
    settings = run.configure(Settings)
    seed_everything(run.seed)
    nodes = [node for example in train for node in example.tree.nodes]
    lemmas = [node.lemma for node in nodes]
    attributes = CountedAttributes(lemmas, nodes, rarest=2, most=20_000)
    vectors = read_vectors(settings.vectors, lemmas) if settings.vectors else None
    weights, schedule = Parameters(run.device), _schedule(settings, len(nodes))
    if not settings.epochs:
        share = min(1.0, schedule.epochs / _EPOCHS_TO_OVERFIT)
        settings = replace(settings, dropout=round(settings.dropout * share, 3))
    closers = _closers(train)
    rules = kept_rules(train, closers)
    model = OrderModel(settings, Constants(), attributes, closers, rules, vectors, weights)
    stride = max(1, sum(len(example.tree) for example in dev) // _DEV_WORDS)
    orders, held_out = _Orders(model, train), _Orders(model, dev[::stride])

    def log_probabilities(forest: Forest, gold: Derivation) -> Tensor:
        found = [scores for _, scores in decisions(model.network, forest, gold)]
        # A batch of lone words makes no decision, yet must have a gradient.
        return torch.cat([*found, 0 * model.network.lifted[:1]])

    def loss(batch: list[int]) -> Tensor:
        forest, gold = orders.select(batch)
        sentences = np.cumsum(forest.head_offsets == 0) - 1
        rows = attributes.hide(
            forest.rows, sentences, settings.word_dropout, 0.12, _HIDDEN_SPELLING
        )
        rows[:, UPOS:] *= draw(*rows[:, UPOS:].shape) > _HIDDEN_TAGS
        return -log_probabilities(forest._replace(rows=rows), gold).sum() / schedule.batch

    def dev_error() -> float:
        """How many decisions a sample would get wrong: on a small set, steadier than a count."""
        parts = map(held_out.select, batches(held_out.lengths, _DEV_BATCH))
        wrong = sum(float((1 - log_probabilities(*part).exp()).sum()) for part in parts)
        return wrong / held_out.starts[-1]

    fit("order", weights, orders.lengths, loss, dev_error, schedule, run)
    return model


def kept_rules(examples: Iterable[Example], closers: Mapping[str, str]) -> frozenset[Rule]:
    verdicts = []
    for example in examples:
        tree, places = example.tree, positions(example.sentence.order)
        for convention in conventions(tree, marks_of(tree), pair_up(tree, closers)):
            verdicts.append((convention.rule, convention.holds(tree, places)))
    # Empty brackets are no annotator's slip: the text had them, as Wikipedia's does once stripped.
    if kept([Rule.NO_EMPTY_PAIR], verdicts, exceptions=0):
        return kept(Rule, verdicts)
    return kept(set(Rule) - {Rule.NO_EMPTY_PAIR, Rule.ENCLOSURE}, verdicts)


def _schedule(settings: Settings, words: int) -> Schedule:
    """A small treebank needs more passes, in smaller batches, than a large one."""
    epochs = settings.epochs or max(6, min(30, round(10 * (200_000 / words) ** 0.8)))
    batch = max(100, min(1600, max(round(2.5 * words**0.5), words // 142)))
    return Schedule(
        epochs, batch, settings.learning_rate, settings.matrix_rate, settings.weight_decay
    )


def _closers(examples: Iterable[Example]) -> dict[str, str]:
    """The pairs that this treebank writes, such as „…“ or »…«, which outrank Unicode's."""
    seen: Counter[tuple[str, str]] = Counter()
    for example in examples:
        marks: dict[int, list[str]] = {}
        for index in example.sentence.order:
            node = example.tree.nodes[index]
            if node.upos == "PUNCT" and is_enclosing(node.lemma):
                marks.setdefault(node.head, []).append(node.lemma)
        seen.update((pair[0], pair[1]) for pair in marks.values() if len(pair) == 2)
    uses = Counter(mark for pair in seen.elements() for mark in set(pair))
    return {
        opener: closer
        for (opener, closer), count in seen.items()
        if count >= 3 and count > uses[opener] / 2
    }
