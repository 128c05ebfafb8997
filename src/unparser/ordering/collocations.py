"""How often one lemma directly followed another in a group: names and fixed phrases."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from unparser.tree import Node

#: A training sentence sees only the counts from the other parts of the treebank, as new text does.
FOLDS = 20


@lru_cache(maxsize=1 << 15)
def lemma_key(lemma: str) -> int:
    return zlib.crc32(lemma.lower().encode()) >> 1


def keys_of(nodes: Sequence[Node]) -> np.ndarray:
    """0 stands for punctuation, which the network learns well enough alone."""
    return np.array([0 if node.upos == "PUNCT" else lemma_key(node.lemma) for node in nodes])


class Collocations(nn.Module):
    pairs: Tensor
    counts: Tensor

    def __init__(self, size: int) -> None:
        super().__init__()
        self.register_buffer("pairs", torch.zeros(size, dtype=torch.int32))
        self.register_buffer("counts", torch.zeros(size, dtype=torch.uint8))
        self.held_out = torch.zeros(0, FOLDS, dtype=torch.uint8)

    @classmethod
    def count(cls, first: Tensor, second: Tensor, folds: Tensor) -> Self:
        words = (first > 0) & (second > 0)
        # One entry more, with no count, so that the table is never empty.
        keys = torch.cat([_pair_key(first[words], second[words]), first.new_zeros(1).int()])
        pairs, inverse = keys.unique(return_inverse=True)
        by_fold = torch.zeros(len(pairs), FOLDS, dtype=torch.int32)
        by_fold.index_put_((inverse[:-1], folds[words]), by_fold.new_ones(()), accumulate=True)
        totals = by_fold.sum(1, keepdim=True)
        table = cls(len(pairs))
        table.pairs, table.counts = pairs, totals[:, 0].clamp(max=255).byte()
        table.held_out = (totals - by_fold).clamp(max=255).byte()
        return table

    def forward(self, keys: Tensor, folds: Tensor | None) -> Tensor:
        """[groups, i, j, 4]: the evidence for i then j, and for j then i."""
        wanted = _pair_key(keys[:, :, None], keys[:, None])
        found = torch.searchsorted(self.pairs, wanted).clamp(max=len(self.pairs) - 1)
        if folds is None:
            counts = self.counts[found]
        else:
            self.held_out = self.held_out.to(keys.device)
            counts = self.held_out[found, folds[:, None, None]]
        seen = (counts * (self.pairs[found] == wanted)).float()
        evidence = torch.stack([seen.clamp(max=1), seen.log1p()], 3)
        return torch.cat([evidence, evidence.transpose(1, 2)], 3)


def _pair_key(first: Tensor, second: Tensor) -> Tensor:
    return ((first * 1_000_003 + second) % 2_147_483_647).int()
