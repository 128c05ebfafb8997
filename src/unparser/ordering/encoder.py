"""A transformer that knows the path between two nodes, and nothing of their positions."""

import numpy as np

from unparser.nn.backend import Array
from unparser.nn.layers import LayerNorm, Linear, normed
from unparser.nn.weights import Weights

HEADS = 4
_STEPS = 4  # Steps up, and steps down, are told apart below this.
_PATHS = np.arange(_STEPS**2, dtype=np.int8)[:, None]


class Layer:
    def __init__(self, weights: Weights, name: str, width: int, dropout: float) -> None:
        self.backend, self.dropout = weights.backend, dropout
        self.project = normed(
            LayerNorm(weights, f"{name}.before_attention", width),
            Linear(weights, f"{name}.project", width, 3 * width),
        )
        self.merge = Linear(weights, f"{name}.merge", width, width)
        self.widen = normed(
            LayerNorm(weights, f"{name}.feed_forward.0", width),
            Linear(weights, f"{name}.feed_forward.1", width, 2 * width),
        )
        self.narrow = Linear(weights, f"{name}.feed_forward.3", 2 * width, width)

    def __call__(self, states: Array, bias: Array) -> Array:
        """`states` is [trees × nodes, width], and `bias` [trees, heads, nodes, nodes]."""
        backend, (trees, _, nodes, _) = self.backend, bias.shape
        projected = self.project(states).reshape(trees, nodes, 3, HEADS, -1)
        query, key, value = projected.swapaxes(0, 2).swapaxes(1, 2).swapaxes(2, 3)
        attended = backend.attention(query, key, value, bias).swapaxes(1, 2).reshape(states.shape)
        states = states + backend.dropout(self.merge(attended), self.dropout)
        widened = backend.relu(self.widen(states))
        return states + backend.dropout(self.narrow(widened), self.dropout)


class TreeEncoder:
    def __init__(self, weights: Weights, width: int, layers: int, dropout: float) -> None:
        self.backend = weights.backend
        self.layers = [Layer(weights, f"encoder.layers.{n}", width, dropout) for n in range(layers)]
        self.norm = LayerNorm(weights, "encoder.norm", width)
        # [layer, head, up, down]. The heads start out on children, parent, siblings and all three.
        bias = np.zeros((layers, HEADS, _STEPS, _STEPS))
        bias[:, 0, 0, 1] = bias[:, 1, 1, 0] = bias[:, 2, 1, 1] = 1.0
        bias[:, 3, 0, 1:] = bias[:, 3, 1, :2] = bias[:, :3, 0, 0] = 0.5
        self.path_bias = weights.get("encoder.path_bias", bias.shape, bias)

    def __call__(self, embedded: Array, sizes: np.ndarray, lengths: np.ndarray) -> Array:
        """Encode the nodes of several trees, laid end to end. `sizes` are of their subtrees."""
        backend, trees, nodes = self.backend, len(lengths), int(lengths.max())
        index = np.arange(nodes)
        if padded := trees * nodes > len(sizes):
            real = index < lengths[:, None]  # [trees, nodes]
            rows = ((lengths.cumsum() - lengths)[:, None] + index) * real
            sizes = sizes[rows] * real
        ends = index + sizes.reshape(trees, nodes)
        under = ((index[:, None] >= index) & (index[:, None] < ends[:, None])).astype(np.float32)
        up = np.minimum(under @ (1 - under.swapaxes(1, 2)), _STEPS - 1).astype(np.int8)
        paths = backend.array((up * _STEPS + up.swapaxes(1, 2)).reshape(trees, 1, -1) == _PATHS)
        # The factor lets these few weights move as far as they need to in a short run.
        tables = 5 * self.path_bias.reshape(len(self.layers), HEADS, -1)
        biases = [(table @ paths).reshape(trees, HEADS, nodes, nodes) for table in tables]
        if padded:
            padding = backend.array(np.where(real, 0, -np.inf))[:, None, None]
            biases = [bias + padding for bias in biases]
        states = backend.take(embedded, rows.ravel()) if padded else embedded
        for layer, bias in zip(self.layers, biases, strict=True):
            states = layer(states, bias)
        return self.norm(backend.take(states, np.flatnonzero(real)) if padded else states)
