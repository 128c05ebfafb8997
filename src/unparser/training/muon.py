"""Momentum, orthogonalised by Newton-Schulz steps (Jordan et al. 2024).

PyTorch's own version computes in bfloat16, which is very slow on many CPUs.
"""

from typing import Any

import torch
from torch import Tensor, nn


class Muon(torch.optim.Optimizer):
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
            update, (rows, columns) = matrix.grad.lerp_(momentum, 0.95), matrix.shape
            update = _orthogonal(update.T).T if rows > columns else _orthogonal(update)
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(update, alpha=group["lr"] * max(1, rows / columns) ** 0.5)


def _orthogonal(wide: Tensor) -> Tensor:
    wide = wide / (wide.norm() + 1e-7)
    for _ in range(4):
        gram = wide @ wide.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        polynomial.diagonal().add_(3.4445)
        wide = polynomial @ wide
    return wide
