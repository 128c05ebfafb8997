"""Classify the junction after each word: is it inside a token, or what space stands there?"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import torch
from torch import Tensor, nn

from unparser.formats.files import read_json, write_json
from unparser.language.punctuation import closer_of, is_enclosing
from unparser.nn.attributes import Attributes
from unparser.nn.context import ContextEncoder, Text, fit_on_text, nodes_of
from unparser.nn.weights import load_weights, save_weights
from unparser.sentence import Words
from unparser.stages import Run
from unparser.training.checkpoint import seed_everything
from unparser.tree import Tree

#: The label of a junction that there is nothing to learn from.
UNLABELLED = -100
Labelled = Sequence[tuple[Tree, Words, Sequence[int]]]
_OPENS, _CLOSES, _ALONE = 1, 2, 3


@dataclass(frozen=True)
class Settings:
    width: int = 32
    hidden: int = 64
    dropout: float = 0.1
    #: 0 sets the number from the size of the treebank.
    epochs: int = 0


class Network(nn.Module):
    def __init__(self, settings: Settings, symbols: int, classes: int) -> None:
        super().__init__()
        self.encoder = ContextEncoder(symbols, settings.width, settings.hidden, settings.dropout)
        self.combine = nn.Linear(2 * settings.hidden, settings.hidden)
        self.output = nn.Linear(settings.hidden, classes)

    def forward(self, text: Text) -> Tensor:
        states = self.encoder(text)
        logits: Tensor = self.output(
            self.combine(torch.cat([states, states.roll(-1, 0)], 1)).relu()
        )
        return logits.cpu()


class Junctions:
    def __init__(self, settings: Settings, attributes: Attributes, classes: int) -> None:
        self.settings, self.attributes, self.classes = settings, attributes, classes
        self.network = Network(settings, len(attributes.symbols), classes)

    @classmethod
    def train(cls, train: Labelled, dev: Labelled, classes: int, run: Run) -> Self:
        """Each sentence has one label fewer than it has words."""
        settings = run.configure(Settings)
        seed_everything(run.seed)
        trees, sentences, _ = zip(*train, strict=True)
        forms = [word.form for words in sentences for word in words]
        attributes = Attributes.count(forms, nodes_of(trees, sentences), rarest=4, most=2000)
        model = cls(settings, attributes, classes)
        (text, labels), (dev_text, dev_labels) = model._prepare(train), model._prepare(dev)

        def loss(words: Tensor) -> Tensor:
            part = text.select(words)
            part = part._replace(rows=attributes.hide(part.rows, part.sentences, 1.0, 0.12))
            return nn.functional.cross_entropy(model.network(part), labels[words], reduction="sum")

        def dev_loss(words: Tensor) -> Tensor:
            logits = model.network(dev_text.select(words))
            return nn.functional.cross_entropy(logits, dev_labels[words], reduction="sum")

        lengths = list(map(len, sentences)), [len(words) for _, words, _ in dev]
        fit_on_text("junctions", model.network, lengths, loss, dev_loss, settings.epochs, run)
        return model

    @torch.inference_mode()
    def predict(self, trees: Sequence[Tree], sentences: Sequence[Words]) -> list[list[int]]:
        if not trees:
            return []
        labels = iter(self.network(self._text(trees, sentences)).argmax(1).tolist())
        return [[next(labels) for _ in words][:-1] for words in sentences]

    def save(self, folder: Path) -> None:
        content = {"settings": asdict(self.settings), "classes": self.classes}
        write_json(folder / "junctions.json", content | {"symbols": self.attributes.symbols})
        save_weights(self.network, folder / "junctions.safetensors")

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "junctions.json")
        attributes = Attributes(content["symbols"])
        model = cls(Settings(**content["settings"]), attributes, content["classes"])
        load_weights(model.network, folder / "junctions.safetensors", device)
        return model

    def _text(self, trees: Sequence[Tree], sentences: Sequence[Words]) -> Text:
        marks = [mark for pair in zip(trees, sentences, strict=True) for mark in _roles(*pair)]
        return Text.of(trees, sentences, self.attributes, marks)

    def _prepare(self, data: Labelled) -> tuple[Text, Tensor]:
        trees, sentences, labels = zip(*data, strict=True)
        flat = [label for sentence in labels for label in (*sentence, UNLABELLED)]
        return self._text(trees, sentences), torch.tensor(flat)


def _roles(tree: Tree, words: Words) -> Iterator[int]:
    """Whether each word opens or closes a pair, which a straight quote does not show."""
    marks = [
        (position, word.form)
        for position, word in enumerate(words)
        if tree.nodes[word.node].upos == "PUNCT" and is_enclosing(word.form)
    ]
    roles: dict[int, int] = {}
    opened: list[tuple[int, str]] = []
    for position, mark in marks:
        if opened and mark in (closer_of(opened[-1][1]), *_same_quote(opened[-1][1])):
            roles |= {opened.pop()[0]: _OPENS, position: _CLOSES}
        else:
            roles[position] = _ALONE
            if closer_of(mark) or _same_quote(mark):
                opened.append((position, mark))
    return (roles.get(position, 0) for position in range(len(words)))


def _same_quote(mark: str) -> tuple[str, ...]:
    """Finnish and Swedish open and close with the same curly quote."""
    return (mark,) if len(mark) == 1 and unicodedata.category(mark) == "Pf" else ()
