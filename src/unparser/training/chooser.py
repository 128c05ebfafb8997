"""Fit the network that chooses a word's features, form and case."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, nll_loss

from unparser.inflection.model import InflectionModel
from unparser.inflection.reading import read
from unparser.sentence import Example, Word
from unparser.stages import Run
from unparser.training.attributes import CountedAttributes
from unparser.training.context import fit_on_text
from unparser.training.parameters import Parameters
from unparser.ud.casing import CASES, Casing

_NO_TARGET = -100


def fit_chooser(
    model: InflectionModel, train: Sequence[Example], dev: Sequence[Example], run: Run
) -> None:
    assert isinstance(model.weights, Parameters)
    lengths = [len(e.tree) for e in train], [len(e.tree) for e in dev]
    losses = _Targets(model, train, training=True).loss, _Targets(model, dev, training=False).loss
    fit_on_text("chooser", model.weights, lengths, losses, model.settings.epochs, run)


class _Targets:
    """Gold sentences as the chooser's input and targets."""

    def __init__(self, model: InflectionModel, examples: Sequence[Example], training: bool) -> None:
        self.model, self.training, casing = model, training, model.casing
        words = [(e.tree.nodes[i], form) for e in examples for form, i in _as_printed(e, casing)]
        trees, orders = [e.tree for e in examples], [e.sentence.order for e in examples]
        self.text, _ = read(trees, orders, [node for node, _ in words], model.attributes)

        @cache
        def cases(lemma: str, form: str) -> list[bool]:
            fitting = [casing.apply(case, casing.fold(form), lemma) == form for case in CASES]
            return fitting if any(fitting) else [True] * len(CASES)

        self.cases = np.array([cases(node.lemma, form) for node, form in words])
        types: dict[tuple[str, str, str, str], int] = {}
        keys = ((casing.fold(n.lemma), n.upos, n.feats, casing.fold(form)) for n, form in words)
        self.type_of = np.array([types.setdefault(key, len(types)) for key in keys])
        self.features = model.bundles.table([key[2] for key in types])
        lists, wanted = [], []
        for lemma, upos, feats, form in types:
            # A training word must not find itself in the lexicon, or none would ever be unseen.
            candidates = model.lexicon.candidates(lemma, upos, feats, form if training else "")
            forms = [candidate.form for candidate in candidates]
            lists.append((lemma, candidates))
            wanted.append(_NO_TARGET if not form else forms.index(form) if form in forms else 0)
        self.choices, self.forms = model.chooser.choices(lists), np.array(wanted)

    def loss(self, words: np.ndarray) -> Tensor:
        attributes, weights, chooser = self.model.attributes, self.model.weights, self.model.chooser
        assert isinstance(attributes, CountedAttributes) and isinstance(weights, Parameters)
        backend, text, types = weights.backend, self.text.select(words), self.type_of[words]
        if self.training:
            text = text._replace(rows=attributes.hide(text.rows, text.sentences, 1.0, 0.35))
        log_odds, cases, queries = chooser(text)
        forms = chooser.choose(queries, self.choices.select(types))
        wanted = backend.array(self.features[types])
        missing = binary_cross_entropy_with_logits(log_odds, wanted, reduction="sum")
        case = -backend.where(self.cases[words], cases.log_softmax(1), -1e4).logsumexp(1).sum()
        form = nll_loss(forms, backend.tensor(self.forms[types]), reduction="sum")
        return form + 0.5 * case + 0.3 * missing


def _as_printed(example: Example, casing: Casing) -> Iterator[Word]:
    """Some treebanks split `Au` into `à` and `le`. The capital belongs to the first word."""
    tokens = {t.words[0].node: t.form for t in example.sentence.tokens if len(t.words) > 1}
    for form, node in example.correct_words():
        yield Word(casing.as_first_of(form, tokens[node]) if node in tokens else form, node)
