"""Networks as safetensors: eight bits for large matrices, and half precision for the rest."""

from pathlib import Path
from typing import TypeVar

import torch
from safetensors.torch import load_file, save
from torch import nn

NetworkT = TypeVar("NetworkT", bound=nn.Module)
_SCALE = ".scale"


def save_weights(network: nn.Module, path: Path) -> None:
    tensors = {}
    for name, value in network.state_dict().items():
        value = value.cpu().contiguous()
        if value.dim() == 2 and min(value.shape) >= 32:
            scale = (value.abs().amax(1, keepdim=True) / 127).clamp(min=1e-4).half()
            tensors[name] = (value / scale).round().clamp(-127, 127).to(torch.int8)
            tensors[name + _SCALE] = scale
        else:
            tensors[name] = value.half() if value.is_floating_point() else value
    path.write_bytes(save(tensors))


def load_weights(network: NetworkT, path: Path, device: str) -> NetworkT:
    tensors = load_file(path)
    for name in [name for name in tensors if name + _SCALE in tensors]:
        tensors[name] = tensors[name] * tensors.pop(name + _SCALE).float()
    network.load_state_dict(tensors)
    return network.to(device).eval()
