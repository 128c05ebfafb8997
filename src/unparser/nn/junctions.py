"""Classify the junction after each word: is it inside a token, or what space stands there?"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate, chain, repeat
from pathlib import Path
from typing import Self

import numpy as np

from unparser.formats.files import read_json, write_json
from unparser.nn.attributes import Attributes
from unparser.nn.backend import Array
from unparser.nn.context import ContextEncoder, Text
from unparser.nn.layers import Linear
from unparser.nn.weights import Weights
from unparser.sentence import Words
from unparser.tree import Tree
from unparser.ud.punctuation import closer_of, is_enclosing

_OPENS, _CLOSES, _ALONE = 1, 2, 3


@dataclass(frozen=True)
class Settings:
    width: int = 32
    hidden: int = 64
    dropout: float = 0.1
    #: 0 sets the number from the size of the treebank.
    epochs: int = 0


class Junctions:
    def __init__(
        self, settings: Settings, attributes: Attributes, classes: int, weights: Weights
    ) -> None:
        self.settings, self.attributes, self.classes = settings, attributes, classes
        self.weights, hidden = weights, settings.hidden
        self.encoder = ContextEncoder(
            weights, len(attributes.symbols), settings.width, hidden, settings.dropout
        )
        self.combine = Linear(weights, "combine", 2 * hidden, hidden)
        self.output = Linear(weights, "output", hidden, classes)

    def __call__(self, text: Text) -> Array:
        """[words, classes]: logits. Those after the last word of a sentence mean nothing."""
        backend, words = self.weights.backend, len(text.rows)
        sides = (np.arange(words)[:, None] + (0, 1)) % words
        both = backend.take(self.encoder(text), sides).reshape(words, -1)
        return self.output(backend.relu(self.combine(both)))

    def text(self, trees: Sequence[Tree], sentences: Sequence[Words]) -> Text:
        marks = list(chain.from_iterable(map(_roles, trees, sentences)))
        return Text.of(trees, sentences, self.attributes, marks)

    def predict(self, trees: Sequence[Tree], sentences: Sequence[Words]) -> list[list[int]]:
        if not trees:
            return []
        labels = self.weights.backend.numpy(self(self.text(trees, sentences))).argmax(1).tolist()
        ends = accumulate(map(len, sentences))
        return [labels[end - len(s) : end - 1] for s, end in zip(sentences, ends, strict=True)]

    def save(self, folder: Path) -> None:
        content = {"settings": asdict(self.settings), "classes": self.classes}
        write_json(folder / "junctions.json", content | {"symbols": self.attributes.symbols})
        self.weights.save(folder / "junctions.safetensors")

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "junctions.json")
        weights = Weights.load(folder / "junctions.safetensors", device)
        settings, attributes = Settings(**content["settings"]), Attributes(content["symbols"])
        return cls(settings, attributes, content["classes"], weights)


def _roles(tree: Tree, words: Words) -> Iterator[int]:
    """Whether each word opens or closes a pair, which a straight quote does not show."""
    marks = [
        (position, form)
        for position, (form, node) in enumerate(words)
        if not form.isalnum() and tree.nodes[node].upos == "PUNCT" and is_enclosing(form)
    ]
    if not marks:
        return repeat(0, len(words))
    roles: dict[int, int] = {}
    opened: list[tuple[int, str]] = []
    for position, mark in marks:
        if opened and mark in (closer_of(opened[-1][1]), *_same_quote(opened[-1][1])):
            roles |= {opened.pop()[0]: _OPENS, position: _CLOSES}
        else:
            roles[position] = _ALONE
            if closer_of(mark) or _same_quote(mark):
                opened.append((position, mark))
    return map(roles.get, range(len(words)), repeat(0))


def _same_quote(mark: str) -> tuple[str, ...]:
    """Finnish and Swedish open and close with the same curly quote."""
    return (mark,) if len(mark) == 1 and unicodedata.category(mark) == "Pf" else ()
