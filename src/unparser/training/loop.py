"""The training loop of our own networks."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import torch
from torch import Tensor, nn
from tqdm import tqdm

from unparser.nn.batching import batches
from unparser.stages import Run
from unparser.training.checkpoint import Epochs
from unparser.training.muon import Muon
from unparser.training.parameters import Parameters

_WARM_UP = 0.04


class Schedule(NamedTuple):
    epochs: int
    #: The total length of the items in a batch.
    batch: int
    learning_rate: float = 0.004
    #: The rate of Muon; at 0, AdamW trains the hidden matrices too.
    matrix_rate: float = 0.01
    weight_decay: float = 0.1
    #: Whether the rates stay as they are, with no warm-up and no fall to zero.
    constant: bool = False

    def with_plain_adam(self) -> "Schedule":
        return self._replace(learning_rate=0.001, matrix_rate=0, weight_decay=0, constant=True)


@contextmanager
def _one_thread() -> Iterator[None]:
    """Threads add up in an order of their own, and gain little on networks this small."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@_one_thread()
def fit(
    name: str,
    weights: Parameters,
    lengths: Sequence[int],
    loss: Callable[[list[int]], Tensor],
    dev_error: Callable[[], float],
    schedule: Schedule,
    run: Run,
) -> None:
    """Minimise `loss` over batches of items, and keep the epoch with the least `dev_error`."""
    optimisers = list(_optimisers(weights, schedule))
    epochs = Epochs(name, run, schedule.epochs, weights, *optimisers)
    for epoch in epochs:
        weights.train()
        shuffled = random.sample(range(len(lengths)), len(lengths))
        total, todo = 0.0, batches(lengths, schedule.batch, shuffled)
        random.shuffle(todo)
        for step, batch in enumerate(tqdm(todo, name, leave=False, disable=None)):
            progress = (epoch + (step + 0.5) / len(todo)) / schedule.epochs
            factor = min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
            value = loss(batch)
            value.backward()
            nn.utils.clip_grad_norm_(weights.values.values(), 1.0, foreach=True)
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = optimiser.defaults["lr"] * (1 if schedule.constant else factor)
                optimiser.step()
                optimiser.zero_grad()
            total += value.item()
        weights.eval()
        with torch.no_grad():
            epochs.finish(total / max(len(todo), 1), dev_error())


def _optimisers(weights: Parameters, schedule: Schedule) -> Iterator[torch.optim.Optimizer]:
    matrices, others = [], []
    for name, parameter in weights.values.items():
        if name in weights.projections and schedule.matrix_rate and min(parameter.shape) >= 32:
            matrices.append(parameter)
        else:
            others.append(parameter)
    groups = [
        {"params": [p for p in others if p.dim() == 2], "weight_decay": schedule.weight_decay},
        {"params": [p for p in others if p.dim() != 2], "weight_decay": 0.0},
    ]
    yield torch.optim.AdamW(groups, schedule.learning_rate, betas=(0.9, 0.98), fused=True)
    if matrices:
        yield Muon(matrices, schedule.matrix_rate, schedule.weight_decay)
