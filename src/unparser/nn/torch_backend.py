"""The operations of `Backend` in PyTorch, for training and for a GPU."""

import random
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from unparser.nn.backend import Backend, State

_STRIP = 1 << 20


class TorchBackend(Backend):
    def __init__(self, device: str) -> None:
        self.device, self.training = device, False

    def array(self, values: np.ndarray) -> Tensor:
        return self.tensor(values.astype(np.float32, copy=False))

    def tensor(self, values: np.ndarray) -> Tensor:
        return torch.from_numpy(values).to(self.device)

    def numpy(self, values: Tensor) -> np.ndarray:
        return values.detach().cpu().numpy()

    def take(self, table: Tensor, index: np.ndarray) -> Tensor:
        # Unlike `table[index]`, this has a gradient that is quick and the same in every run.
        taken = table.index_select(0, self.tensor(index.ravel()))
        return taken.view(*index.shape, *table.shape[1:])

    def bag(self, table: Tensor) -> Callable[[np.ndarray], Tensor]:
        def bag(rows: np.ndarray) -> Tensor:
            counts = (present := rows > 0).sum(1)
            ids, starts = map(
                self.tensor, (rows[present].astype(np.int64), counts.cumsum() - counts)
            )
            return functional.embedding_bag(ids, table, starts, mode="sum")

        return bag

    def pool(self, values: Tensor, index: np.ndarray, size: int) -> Tensor:
        return values.new_zeros(size, values.shape[1]).index_add(0, self.tensor(index), values)

    def concat(self, parts: Sequence[Tensor], axis: int) -> Tensor:
        return torch.cat(list(parts), axis)

    def split(self, values: Tensor, widths: list[int]) -> Sequence[Tensor]:
        return values.split_with_sizes(widths, -1)

    def where(self, mask: np.ndarray, values: Tensor, otherwise: float) -> Tensor:
        return values.where(self.tensor(mask), otherwise)

    def matrix(self, weight: Tensor) -> Tensor:
        return weight

    def linear(self, inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
        outputs = inputs @ weight.T
        return outputs if bias is None else outputs.add_(bias)

    def layer_norm(self, inputs: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        return functional.layer_norm(inputs, weight.shape, weight, bias)

    def normed_linear(
        self, scale: Tensor, shift: Tensor, weight: Tensor, bias: Tensor
    ) -> Callable[[Tensor], Tensor]:
        return lambda inputs: self.linear(self.layer_norm(inputs, scale, shift), weight, bias)

    def relu(self, values: Tensor) -> Tensor:
        return values.relu_()

    def dropout(self, values: Tensor, rate: float) -> Tensor:
        """Masks are cut from one long random strip: on a CPU, drawing them is the cost."""
        size = values.numel()
        if not self.training or size > _STRIP // 2:
            return functional.dropout(values, rate, self.training)
        start = random.randrange(_STRIP - size)
        return values * _strip(rate, self.device)[start : start + size].view(values.shape)

    def log_softmax(self, logits: Tensor) -> Tensor:
        return logits.log_softmax(-1)

    def attention(self, query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
        # PyTorch's own attention is slower on a CPU when its bias is being trained.
        query, key, value, flat = (part.flatten(0, 1) for part in (query, key, value, bias))
        weights = flat.baddbmm(query, key.mT, alpha=query.shape[-1] ** -0.5).softmax(-1)
        return torch.unflatten(weights.bmm(value), 0, bias.shape[:2])

    def pair_scores(self, left: Tensor, right: Tensor, weight: Tensor) -> Tensor:
        return (left[:, :, None] + right[:, None]).relu_() @ weight

    def lstm(
        self, inputs: Tensor, weights: Sequence[Tensor], state: State | None
    ) -> tuple[Tensor, State]:
        before = state or inputs.new_zeros(2, len(inputs), weights[1].shape[1])
        outputs, hidden, cell = torch.lstm(
            inputs,
            [part[None] for part in before],
            list(weights),
            has_biases=True,
            num_layers=1,
            dropout=0.0,
            train=self.training,
            bidirectional=False,
            batch_first=True,
        )
        return outputs, (hidden[0], cell[0])


@cache
def _strip(rate: float, device: str) -> Tensor:
    draws = torch.rand(_STRIP, generator=torch.Generator().manual_seed(0))
    return ((draws >= rate) / (1 - rate)).to(device)
