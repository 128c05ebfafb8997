"""Weights that start at random, for PyTorch to train."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn

from unparser.nn.torch_backend import TorchBackend
from unparser.nn.weights import Weights


class Parameters(Weights):
    """Its methods are named as those of a PyTorch module, so that `Epochs` can take either."""

    backend: TorchBackend

    def __init__(self, device: str) -> None:
        super().__init__(TorchBackend(device), {})
        self.projections: set[str] = set()

    def get(
        self,
        name: str,
        shape: tuple[int, ...],
        centre: float | np.ndarray = 0.0,
        spread: float = 0.0,
        projection: bool = False,
    ) -> Tensor:
        start = torch.empty(shape).uniform_(-spread, spread) + torch.as_tensor(centre).float()
        self.values[name] = parameter = nn.Parameter(start.to(self.backend.device))
        if projection:
            self.projections.add(name)
        return parameter

    def state_dict(self) -> dict[str, Tensor]:
        return {name: value.detach() for name, value in self.values.items()}

    def load_state_dict(self, state: Mapping[str, Tensor]) -> None:
        for name, value in self.state_dict().items():
            value.copy_(state[name])

    def train(self) -> None:
        self.backend.training = True

    def eval(self) -> None:
        self.backend.training = False
