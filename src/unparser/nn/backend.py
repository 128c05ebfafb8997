"""The few operations that our networks are made of, in NumPy. `TorchBackend` has the same ones.

Indices and masks are always NumPy arrays. Only weights and states belong to a backend.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

#: Floats, as the backend holds them.
Array = Any
#: The hidden state and the cell of an LSTM layer: [words, size] each.
State = tuple[Array, Array]
# NumPy converts a Python number anew for each operation.
_ZERO, _EPSILON = np.zeros((), np.float32), np.array(1e-5, np.float32)
_CERTAIN = np.array(80, np.float32)
_SMALL = 256
#: Words whose embeddings stay in the cache until they are summed.
_CACHED = 128
# glibc hands freed memory back to the system, to be faulted in again for the next batch, until it
# has once freed a block this large (M_MMAP_THRESHOLD in mallopt(3)). The block is never touched.
np.empty(30 << 20, np.int8)


class Backend:
    def array(self, values: np.ndarray) -> Array:
        return values.astype(np.float32, copy=False)

    def numpy(self, values: Array) -> np.ndarray:
        return np.asarray(values)

    def take(self, table: Array, index: np.ndarray) -> Array:
        # `take` is the quicker, but would first copy the whole of a table that is a slice.
        return table.take(index, 0) if table.flags.c_contiguous else table[index]

    def bag(self, table: Array) -> Callable[[np.ndarray], Array]:
        """The function that sums the embeddings in each row of ids, leaving out id 0."""
        table[0] = 0

        def summed(columns: np.ndarray) -> Array:
            count, words = columns.shape
            taken = table.take(columns, 0).reshape(count, words * table.shape[1])
            with np.errstate(invalid="ignore"):  # As in `_total`.
                return _column(count, 1).T.dot(taken).reshape(words, table.shape[1])

        def bag(rows: np.ndarray) -> Array:
            if len(rows) <= _CACHED:
                return summed(rows.T)
            columns = rows.T[rows.any(0)].astype(np.intp)  # Few words have many features.
            starts = range(0, len(rows), _CACHED)
            return np.concatenate([summed(columns[:, i : i + _CACHED]) for i in starts])

        return bag

    def pool(self, values: Array, index: np.ndarray, size: int) -> Array:
        """[size, width]: each row of `values` is added to the row that `index` names."""
        width = values.shape[1]
        sums = np.zeros(size * width, np.float32)
        # `add.at` is quick only in one dimension.
        np.add.at(sums, (index[:, None] * width + np.arange(width)).ravel(), values.ravel())
        return sums.reshape(size, width)

    def concat(self, parts: Sequence[Array], axis: int) -> Array:
        return np.concatenate(parts, axis)

    def split(self, values: Array, widths: list[int]) -> Sequence[Array]:
        """Along the last axis."""
        return [values[..., a:b] for a, b in pairwise(accumulate(widths, initial=0))]

    def where(self, mask: np.ndarray, values: Array, otherwise: float) -> Array:
        return np.where(mask, values, np.float32(otherwise))

    def matrix(self, weight: Array) -> Array:
        """A weight laid out for `linear`: BLAS has a quicker way with a few rows if it is so."""
        return np.asfortranarray(weight)

    def linear(self, inputs: Array, weight: Array, bias: Array | None = None) -> Array:
        flat = inputs.ndim == 2
        outputs = (inputs if flat else inputs.reshape(-1, weight.shape[1])) @ weight.T
        if bias is not None:
            outputs += bias
        return outputs if flat else outputs.reshape(*inputs.shape[:-1], len(weight))

    def layer_norm(self, inputs: Array, weight: Array, bias: Array) -> Array:
        """Of [words, width]."""
        mean = _column(len(weight), 1 / len(weight))
        centred = inputs - inputs.dot(mean)
        centred /= np.sqrt(np.square(centred).dot(mean) + _EPSILON)
        centred *= weight
        centred += bias
        return centred

    def normed_linear(
        self, scale: Array, shift: Array, weight: Array, bias: Array
    ) -> Callable[[Array], Array]:
        """`layer_norm` and then `linear`. All but the division is folded into one matrix."""
        scaled, width = weight * scale, len(scale)
        folded = np.vstack([(scaled - scaled.mean(1, keepdims=True)).T, weight @ shift + bias])
        mean = _column(width, 1 / width)

        def normed_linear(inputs: Array) -> Array:
            variance = np.square(inputs).dot(mean) - np.square(inputs.dot(mean))
            extended = np.empty((len(inputs), width + 1), np.float32)
            np.multiply(inputs, (variance + _EPSILON) ** -0.5, out=extended[:, :width])
            extended[:, width] = 1
            return extended @ folded

        return normed_linear

    def relu(self, values: Array) -> Array:
        """In place."""
        return np.maximum(values, _ZERO, out=values)

    def dropout(self, values: Array, rate: float) -> Array:
        return values

    def log_softmax(self, logits: Array) -> Array:
        shifted = logits - _largest(logits)
        shifted -= np.log(_total(np.exp(shifted)))
        return shifted

    def attention(self, query: Array, key: Array, value: Array, bias: Array) -> Array:
        weights = query @ key.swapaxes(-1, -2)
        weights *= query.shape[-1] ** -0.5
        weights += bias
        # The first key is never padding, and is quicker to find than the best.
        weights -= weights[..., :1].copy()
        np.exp(np.minimum(weights, _CERTAIN, out=weights), out=weights)
        weights /= _total(weights)
        return weights @ value

    def pair_scores(self, left: Array, right: Array, weight: Array) -> Array:
        """[groups, i, j]: `relu(left[:, i] + right[:, j]) @ weight`."""
        # relu(a + b) = max(a, -b) + b, which saves a pass over the largest array that we make.
        hidden = np.maximum(left[:, :, None], -right[:, None])
        scores = (hidden.reshape(-1, len(weight)).dot(weight)).reshape(hidden.shape[:-1])
        return scores + (right @ weight)[:, None]

    def lstm(
        self, inputs: Array, weights: Sequence[Array], state: State | None
    ) -> tuple[Array, State]:
        """One layer over [words, steps, size]. The gates are input, forget, cell and output."""
        from_input, from_state, *biases = weights
        size = from_state.shape[1]
        projected = self.linear(inputs, from_input, biases[0] + biases[1])
        hidden, cell = state or np.zeros((2, len(inputs), size), np.float32)
        outputs = np.empty((*inputs.shape[:2], size), np.float32)
        for step in range(inputs.shape[1]):
            logits = projected[:, step] + hidden @ from_state.T
            gates = np.tanh(logits / 2) / 2 + 0.5  # A sigmoid that cannot overflow.
            written = gates[:, :size] * np.tanh(logits[:, 2 * size : 3 * size])
            cell = gates[:, size : 2 * size] * cell + written
            hidden = outputs[:, step] = gates[:, 3 * size :] * np.tanh(cell)
        return outputs, (hidden, cell)


def _largest(values: Array) -> Array:
    """NumPy reduces a short last axis slowly, so in a large array it goes first."""
    if values.size < _SMALL:
        return np.maximum.reduce(values, -1, keepdims=True)
    return np.maximum.reduce(values.T.copy()).T[..., None]


def _total(values: Array) -> Array:
    if values.size < _SMALL:
        return np.add.reduce(values, -1, keepdims=True)
    size = values.shape[-1]
    with np.errstate(invalid="ignore"):  # OpenBLAS raises that flag at random on short rows.
        return values.reshape(-1, size).dot(_column(size, 1)).reshape(*values.shape[:-1], 1)


@cache
def _column(size: int, value: float) -> np.ndarray:
    return np.full((size, 1), value, np.float32)
