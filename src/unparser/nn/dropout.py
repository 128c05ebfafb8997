"""Dropout that cuts its masks from one long random strip: on a CPU, drawing them is the cost."""

import random
from functools import cache

import torch
from torch import Tensor, nn

_STRIP = 1 << 20


class Dropout(nn.Module):
    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, values: Tensor) -> Tensor:
        size = values.numel()
        if not self.training or size > _STRIP // 2:
            return nn.functional.dropout(values, self.rate, self.training)
        start = random.randrange(_STRIP - size)
        return values * _strip(self.rate, values.device)[start : start + size].view(values.shape)


@cache
def _strip(rate: float, device: torch.device) -> Tensor:
    draws = torch.rand(_STRIP, generator=torch.Generator().manual_seed(0))
    return ((draws >= rate) / (1 - rate)).to(device)
