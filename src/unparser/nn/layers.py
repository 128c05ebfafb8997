"""Layers with weights. They name and start them as PyTorch's own do."""

from collections.abc import Callable, Sequence

import numpy as np

from unparser.nn.attributes import EXTRA_VALUES
from unparser.nn.backend import Array, State
from unparser.nn.weights import Weights


class Linear:
    def __init__(
        self, weights: Weights, name: str, inputs: int, outputs: int, bias: bool = True
    ) -> None:
        spread, self.backend = inputs**-0.5, weights.backend
        self.weight = weights.get(f"{name}.weight", (outputs, inputs), 0, spread, projection=True)
        self.bias = weights.get(f"{name}.bias", (outputs,), 0, spread) if bias else None

    def __call__(self, inputs: Array) -> Array:
        return self.backend.linear(inputs, self.weight, self.bias)


class LayerNorm:
    def __init__(self, weights: Weights, name: str, width: int) -> None:
        self.backend = weights.backend
        self.weight = weights.get(f"{name}.weight", (width,), 1)
        self.bias = weights.get(f"{name}.bias", (width,))

    def __call__(self, inputs: Array) -> Array:
        return self.backend.layer_norm(inputs, self.weight, self.bias)


def normed(norm: LayerNorm, linear: Linear) -> Callable[[Array], Array]:
    """The two in turn, as one operation."""
    return norm.backend.normed_linear(norm.weight, norm.bias, linear.weight, linear.bias)


class Embedding:
    def __init__(self, weights: Weights, name: str, ids: int, width: int, spread: float) -> None:
        self.backend = weights.backend
        self.weight = weights.get(f"{name}.weight", (ids, width), 0, spread)

    def __call__(self, ids: np.ndarray) -> Array:
        return self.backend.take(self.weight, ids)


class Bag(Embedding):
    """The sum of the embeddings in each row, leaving out id 0."""

    def __init__(
        self, weights: Weights, name: str, symbols: int, width: int, extras: int = 0
    ) -> None:
        super().__init__(weights, name, symbols + 1 + extras * EXTRA_VALUES, width, 0.1)
        self._bag = self.backend.bag(self.weight)

    def __call__(self, ids: np.ndarray) -> Array:
        return self._bag(ids)


class LSTM:
    def __init__(self, weights: Weights, name: str, inputs: int, size: int, layers: int) -> None:
        self.backend, self.layers = weights.backend, []
        for layer in range(layers):
            shapes = {
                "weight_ih": (4 * size, size if layer else inputs),
                "weight_hh": (4 * size, size),
                "bias_ih": (4 * size,),
                "bias_hh": (4 * size,),
            }
            self.layers.append(
                [
                    weights.get(f"{name}.{part}_l{layer}", shape, 0, size**-0.5, len(shape) == 2)
                    for part, shape in shapes.items()
                ]
            )

    def __call__(self, inputs: Array, states: Sequence[State] = ()) -> tuple[Array, list[State]]:
        """[words, steps, size], and the state of each layer after the last step."""
        after = []
        for layer, weights in enumerate(self.layers):
            inputs, state = self.backend.lstm(inputs, weights, states[layer] if states else None)
            after.append(state)
        return inputs, after
