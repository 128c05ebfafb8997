"""PyTorch's own modules, which the papers' systems use, in the files that our networks have."""

from pathlib import Path

import torch
from torch import nn

from unparser.nn.weights import read_arrays, write_arrays


def save_module(network: nn.Module, path: Path) -> None:
    write_arrays({name: value.cpu().numpy() for name, value in network.state_dict().items()}, path)


def load_module(network: nn.Module, path: Path, device: str) -> None:
    network.load_state_dict({name: torch.tensor(v) for name, v in read_arrays(path).items()})
    network.to(device).eval()
