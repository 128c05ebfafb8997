"""The training loop of our own networks."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from tqdm import tqdm

from unparser.nn.batching import batches
from unparser.stages import Run
from unparser.training.checkpoint import Epochs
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
            nn.utils.clip_grad_norm_(weights.values.values(), 1.0)
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = optimiser.defaults["lr"] * factor
                optimiser.step()
                optimiser.zero_grad()
            total += value.item()
        weights.eval()
        with torch.no_grad():
            epochs.finish(total / max(len(todo), 1), dev_error())


class Muon(torch.optim.Optimizer):
    """Momentum, orthogonalised by Newton-Schulz steps (Jordan et al. 2024).

    torch's own version computes in bfloat16, which is very slow on many CPUs.
    """

    def __init__(self, matrices: list[nn.Parameter], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        [group] = self.param_groups
        for matrix in group["params"]:
            if matrix.grad is None:
                continue
            if "momentum" not in self.state[matrix]:
                self.state[matrix]["momentum"] = torch.zeros_like(matrix)
            momentum = self.state[matrix]["momentum"].lerp_(matrix.grad, 0.05)
            update = matrix.grad.lerp(momentum, 0.95)
            rows, columns = update.shape
            update = (update.T if rows > columns else update) / (update.norm() + 1e-7)
            for _ in range(4):
                gram = update @ update.T
                polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
                update = torch.addmm(update, polynomial, update, beta=3.4445)
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            rate = group["lr"] * max(1, rows / columns) ** 0.5
            matrix.sub_(update.T if rows > columns else update, alpha=rate)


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
