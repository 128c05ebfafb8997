"""Fit a string transducer to the actions that turn each source into its target."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from torch import Tensor
from torch.nn.functional import cross_entropy

from unparser.nn.batching import batches, padded
from unparser.nn.transducer import IGNORED, LONGEST, Inputs, Query, Settings, Transducer
from unparser.stages import Run
from unparser.training.attributes import draw
from unparser.training.checkpoint import seed_everything
from unparser.training.loop import Schedule, fit
from unparser.training.parameters import Parameters

Pairs = Sequence[tuple[Query, str]]
_DEV_BATCH = 6000


class _Oracles:
    """Pairs as the network's input, and the actions that it should take."""

    def __init__(self, transducer: Transducer, pairs: Pairs) -> None:
        actions = [transducer.oracle(query.source, target) for query, target in pairs]
        self.lengths = list(map(len, actions))
        if pairs:
            self.inputs = transducer.inputs([query for query, _ in pairs])
            self.actions = padded(actions, IGNORED)

    def select(self, batch: list[int]) -> tuple[Inputs, np.ndarray]:
        sources, lengths, tags, hints = (column[batch] for column in self.inputs)
        actions = self.actions[batch, : max(self.lengths[index] for index in batch)]
        return Inputs(sources[:, : lengths.max() + 1], lengths, tags, hints), actions


def fit_transducer(
    train: Pairs, dev: Pairs, settings: Settings, run: Run, plain_adam: bool = False
) -> Transducer:
    seed_everything(run.seed)
    train, dev = _short(train), _short(dev)
    tags = Counter(tag for query, _ in train for tag in query.tags * 10 + query.hints)
    characters = {character for query, target in train for character in query.source + target}
    known = [tag for tag, count in tags.most_common(3000) if count >= 10]
    weights = Parameters(run.device)
    transducer = Transducer(settings, "".join(sorted(characters)), known, weights)
    if not train:
        return transducer
    network, backend = transducer.network, weights.backend
    oracles = _Oracles(transducer, train)
    held_out = _Oracles(transducer, [pair for pair in dev if characters >= set(pair[1])])

    def loss(batch: list[int]) -> Tensor:
        (sources, lengths, tags, hints), actions = oracles.select(batch)
        if settings.copy:
            sources = sources * (draw(*sources.shape) > 0.02)
        hints = hints * (draw(len(hints), 1) > 0.3) * (draw(*hints.shape) > 0.2)
        logits = network.follow(Inputs(sources, lengths, tags, hints), actions)
        return cross_entropy(logits.flatten(0, 1), backend.tensor(actions.ravel()))

    def dev_error() -> float:
        """The share of words in which the network would leave the oracle's path."""
        wrong = 0
        for inputs, actions in map(held_out.select, batches(held_out.lengths, _DEV_BATCH)):
            chosen = backend.numpy(network.follow(inputs, actions)).argmax(2)
            wrong += int(((chosen != actions) & (actions != IGNORED)).any(1).sum())
        return wrong / max(len(held_out.lengths), 1)

    epochs = settings.epochs or max(3, min(40, round(9 * (20_000 / len(train)) ** 0.5)))
    schedule = Schedule(epochs, max(100, min(1500, round(2 * sum(oracles.lengths) ** 0.5))))
    if plain_adam:
        schedule = schedule.with_plain_adam()
    fit("transducer", weights, oracles.lengths, loss, dev_error, schedule, run)
    return transducer


def _short(pairs: Pairs) -> Pairs:
    return [pair for pair in pairs if max(len(pair[0].source), len(pair[1])) <= LONGEST]
