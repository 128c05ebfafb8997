"""A network's weights by name, and their file: eight bits for large matrices, else sixteen."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

import numpy as np
from safetensors.numpy import load, save

from unparser.errors import ModelError
from unparser.nn.backend import Array, Backend

_SCALE = ".scale"


class Weights:
    """Layers ask for their weights by name. Here they are found; training makes them anew."""

    def __init__(self, backend: Backend, values: dict[str, Array]) -> None:
        self.backend, self.values = backend, values

    @classmethod
    def load(cls, path: Path, device: str) -> Self:
        backend = backend_for(device)
        return cls(backend, {name: backend.array(v) for name, v in read_arrays(path).items()})

    def save(self, path: Path) -> None:
        write_arrays({name: self.backend.numpy(v) for name, v in self.values.items()}, path)

    def get(
        self,
        name: str,
        shape: tuple[int, ...],
        centre: float | np.ndarray = 0.0,
        spread: float = 0.0,
        projection: bool = False,
    ) -> Array:
        """A new weight starts within `spread` of `centre`. A `projection` is no embedding."""
        if name not in self.values or tuple(self.values[name].shape) != shape:
            raise ModelError(f"the weight {name} does not fit this model; copy or train it again")
        if projection:
            self.values[name] = self.backend.matrix(self.values[name])
        return self.values[name]


def backend_for(device: str) -> Backend:
    if device == "cpu":
        return Backend()
    from unparser.nn.torch_backend import TorchBackend

    return TorchBackend(device)


def write_arrays(arrays: Mapping[str, np.ndarray], path: Path) -> None:
    stored = {}
    for name, value in arrays.items():
        if value.ndim == 2 and min(value.shape) >= 32:
            scale = (abs(value).max(1, keepdims=True) / 127).clip(min=1e-4).astype(np.float16)
            stored[name] = (value / scale).round().clip(-127, 127).astype(np.int8)
            stored[name + _SCALE] = scale
        else:
            stored[name] = value.astype(np.float16) if value.dtype.kind == "f" else value
    path.write_bytes(save({name: np.ascontiguousarray(v) for name, v in stored.items()}))


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    arrays: dict[str, np.ndarray] = load(path.read_bytes())
    for name in [name for name in arrays if name + _SCALE in arrays]:
        arrays[name] = arrays[name] * arrays.pop(name + _SCALE).astype(np.float32)
    return arrays
