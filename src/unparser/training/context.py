"""Fit a network that reads ordered sentences word by word."""

from collections.abc import Callable, Sequence
from itertools import accumulate

import numpy as np
from torch import Tensor

from unparser.nn.batching import batches, members
from unparser.stages import Run
from unparser.training.loop import Schedule, fit
from unparser.training.parameters import Parameters

#: The total loss of some words, given by their places among all the words.
Loss = Callable[[np.ndarray], Tensor]
_DEV_BATCH = 4000


def fit_on_text(
    name: str,
    weights: Parameters,
    lengths: tuple[Sequence[int], Sequence[int]],
    losses: tuple[Loss, Loss],
    epochs: int,
    run: Run,
) -> None:
    """Each pair is for training and for dev. `lengths` are those of the sentences."""
    words = sum(lengths[0])
    epochs = epochs or max(2, min(25, round(5 * (200_000 / words) ** 0.4)))
    schedule = Schedule(epochs, max(100, min(2000, round(3 * words**0.5))), 0.006)
    starts, dev_starts = ([0, *accumulate(part)] for part in lengths)
    dev_batches = [members(dev_starts, batch) for batch in batches(lengths[1], _DEV_BATCH)]

    def loss(batch: list[int]) -> Tensor:
        return losses[0](members(starts, batch)) / schedule.batch

    def dev_error() -> float:
        return sum(float(losses[1](batch)) for batch in dev_batches) / dev_starts[-1]

    fit(name, weights, lengths[0], loss, dev_error, schedule, run)
