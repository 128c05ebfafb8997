"""Fit the classifier of the junctions between words."""

from collections.abc import Sequence

import numpy as np
from torch import Tensor
from torch.nn.functional import cross_entropy

from unparser.nn.context import nodes_of
from unparser.nn.junctions import Junctions, Settings
from unparser.sentence import Words
from unparser.stages import Run
from unparser.training.attributes import CountedAttributes
from unparser.training.checkpoint import seed_everything
from unparser.training.context import Loss, fit_on_text
from unparser.training.parameters import Parameters
from unparser.tree import Tree

#: The label of a junction that there is nothing to learn from.
UNLABELLED = -100
#: Each sentence has one label fewer than it has words.
Labelled = Sequence[tuple[Tree, Words, Sequence[int]]]


def fit_junctions(train: Labelled, dev: Labelled, classes: int, run: Run) -> Junctions:
    settings = run.configure(Settings)
    seed_everything(run.seed)
    trees, sentences, _ = zip(*train, strict=True)
    forms = [word.form for words in sentences for word in words]
    attributes = CountedAttributes(forms, nodes_of(trees, sentences), rarest=4, most=2000)
    weights = Parameters(run.device)
    model = Junctions(settings, attributes, classes, weights)

    def loss_on(data: Labelled) -> Loss:
        trees, sentences, labels = zip(*data, strict=True)
        text = model.text(trees, sentences)
        wanted = np.array([label for sentence in labels for label in (*sentence, UNLABELLED)])

        def loss(words: np.ndarray) -> Tensor:
            part = text.select(words)
            if weights.backend.training:
                part = part._replace(rows=attributes.hide(part.rows, part.sentences, 1.0, 0.12))
            targets = weights.backend.tensor(wanted[words])
            return cross_entropy(model(part), targets, reduction="sum")

        return loss

    lengths = list(map(len, sentences)), [len(words) for _, words, _ in dev]
    fit_on_text("junctions", weights, lengths, (loss_on(train), loss_on(dev)), settings.epochs, run)
    return model
