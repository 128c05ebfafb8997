"""OpenNMT-py's loss for copy attention, computed for the target words alone.

The library mixes copying into the whole vocabulary's distribution, and copies that again to count
right guesses. With lemmas as the vocabulary, that takes much of the time and most of the memory.
"""

from typing import Any

import torch
from onmt.utils import Statistics
from torch import Tensor
from torch.nn.functional import cross_entropy, linear, pad

_UNKNOWN, _PADDING = 0, 1
_LEAST = 1e-20
#: A CPU's matrix unit is much faster on rows that fill its tiles.
_TILE = 32


class CopyLoss:
    """Stands in for a trainer's `CopyGeneratorLossCompute`, with the same value and gradients."""

    def __init__(
        self, generator: Any, products: torch.dtype = torch.float32, force_copy: bool = False
    ) -> None:
        self.generator, self.products, self.force_copy = generator, products, force_copy

    def __call__(
        self,
        batch: Any,
        output: Tensor,
        attentions: dict[str, Tensor],
        normalization: float = 1.0,
        **_shards: int,
    ) -> tuple[Tensor, Any]:
        target, source = batch.tgt[1:, :, 0], batch.alignment[1:]
        real = target != _PADDING
        # Which of the source's positions hold each target word.
        holds = source[:, :, None] == batch.src_map.argmax(2).T
        copied = (attentions["copy"] * holds).sum(2)[real]
        hidden, target, in_source = output[real], target[real], source[real] != _UNKNOWN

        words = self.generator.linear
        bias = words.bias.index_fill(0, target.new_tensor(_PADDING), -torch.inf)
        spare = 0, -hidden.shape[1] % _TILE
        rows, matrix = (pad(factor.to(self.products), spare) for factor in (hidden, words.weight))
        scores = linear(rows, matrix, bias.to(self.products))
        surprisal = cross_entropy(scores, target, reduction="none").float()
        # An unknown word that could be copied must be, and with `force_copy` any word.
        must_copy = in_source if self.force_copy else in_source & (target == _UNKNOWN)
        written = torch.exp(-surprisal) * ~must_copy

        copying = torch.sigmoid(self.generator.linear_copy(hidden))[:, 0]
        probability = copying * copied * in_source + (1 - copying) * written + _LEAST
        loss = -probability.log().sum()
        return loss / normalization, Statistics(loss.item(), len(target))
