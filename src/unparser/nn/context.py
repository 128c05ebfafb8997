"""Encode each word of ordered sentences with its neighbours in the sentence and in the tree."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn

from unparser.nn.attributes import EXTRA_VALUES, Attributes, Bag
from unparser.nn.dropout import Dropout
from unparser.sentence import Words
from unparser.stages import Run
from unparser.training.loop import Schedule, batches, fit
from unparser.tree import Node, Tree

_EXTRAS = 4


class Text(NamedTuple):
    """Sentences laid end to end, one entry a word."""

    rows: Tensor
    head_offsets: Tensor
    starts: Tensor

    @classmethod
    def of(
        cls,
        trees: Sequence[Tree],
        sentences: Sequence[Words],
        attributes: Attributes,
        marks: Sequence[int],
        nodes: Sequence[Node] = (),
    ) -> Self:
        """`marks` is one more small number for each word; `nodes` may stand in for the trees'."""
        offsets = []
        for tree, words in zip(trees, sentences, strict=True):
            place = {word.node: position for position, word in enumerate(words)}
            offsets += [
                place.get(tree.nodes[word.node].head, position) - position
                for position, word in enumerate(words)
            ]
        lengths = np.array(list(map(len, sentences)))
        from_end = np.repeat(lengths.cumsum(), lengths) - 1 - np.arange(len(offsets))
        from_start = np.repeat(lengths, lengths) - 1 - from_end
        to_head = np.array(offsets).clip(-4, 4) + EXTRA_VALUES // 2
        rows = attributes.rows(
            [word.form for words in sentences for word in words],
            nodes or nodes_of(trees, sentences),
            *(from_start.clip(0, 3), from_end.clip(0, 3), to_head, np.array(marks)),
        )
        return cls(torch.from_numpy(rows), torch.tensor(offsets), torch.from_numpy(from_start == 0))

    def select(self, words: Tensor | slice) -> "Text":
        return Text(*(column[words] for column in self))

    @property
    def sentences(self) -> Tensor:
        return self.starts.cumsum(0) - 1


def nodes_of(trees: Sequence[Tree], sentences: Sequence[Words]) -> list[Node]:
    pairs = zip(trees, sentences, strict=True)
    return [tree.nodes[word.node] for tree, words in pairs for word in words]


class ContextEncoder(nn.Module):
    def __init__(self, symbols: int, width: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.bag = Bag(symbols, width, _EXTRAS)
        self.norm = nn.LayerNorm(width)
        self.message = nn.Linear(width, width)
        self.combine = nn.Linear(7 * width, hidden)
        self.dropout = Dropout(dropout)

    def forward(self, text: Text) -> Tensor:
        text = Text(*(column.to(self.norm.bias.device) for column in text))
        words = self.dropout(self.norm(self.bag.embed(text.rows)))
        heads = torch.arange(len(words), device=words.device) + text.head_offsets
        messages, sentences = self.message(words).relu(), text.sentences
        dependents = _pool(messages * (text.head_offsets != 0)[:, None], heads, 0.5)
        seen = [
            words,
            words.roll(1, 0) * ~text.starts[:, None],
            (words * ~text.starts[:, None]).roll(-1, 0),
            words.index_select(0, heads) * (text.head_offsets != 0)[:, None],
            dependents,
            dependents.index_select(0, heads),
            _pool(messages, sentences, 1.0).index_select(0, sentences),
        ]
        encoded: Tensor = self.dropout(self.combine(torch.cat(seen, 1)).relu())
        return encoded


def fit_on_text(
    name: str,
    network: nn.Module,
    lengths: tuple[Sequence[int], Sequence[int]],
    loss: Callable[[Tensor], Tensor],
    dev_loss: Callable[[Tensor], Tensor],
    epochs: int,
    run: Run,
) -> None:
    """`lengths` are of the training and dev sentences. Each loss sums over the words given."""
    words = sum(lengths[0])
    epochs = epochs or max(2, min(25, round(5 * (200_000 / words) ** 0.4)))
    schedule = Schedule(epochs, max(100, min(2000, round(3 * words**0.5))), 0.006)
    starts = [0, *accumulate(lengths[0])]

    def batch_loss(batch: list[int]) -> Tensor:
        return loss(_words(starts, batch)) / schedule.batch

    def dev_error() -> float:
        return sum(float(dev_loss(words)) for words in word_batches(lengths[1])) / sum(lengths[1])

    fit(name, network.to(run.device), lengths[0], batch_loss, dev_error, schedule, run)


def word_batches(lengths: Sequence[int]) -> Iterator[Tensor]:
    starts = [0, *accumulate(lengths)]
    return (_words(starts, batch) for batch in batches(lengths, 4000))


def _words(starts: Sequence[int], sentences: Sequence[int]) -> Tensor:
    return torch.from_numpy(np.concatenate([np.arange(*starts[i : i + 2]) for i in sentences]))


def _pool(values: Tensor, index: Tensor, power: float) -> Tensor:
    counts = torch.bincount(index, minlength=len(values)).clamp(min=1)[:, None]
    return torch.zeros_like(values).index_add(0, index, values) / counts**power
