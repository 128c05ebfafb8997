"""The inflector of the system `tree`: a lexicon and a transducer, both read in context."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Self

import numpy as np

from unparser.inflection import selection
from unparser.inflection.acronyms import is_acronym
from unparser.inflection.chooser import Settings
from unparser.inflection.completion import Completion
from unparser.inflection.forms import FormChooser, Slot
from unparser.inflection.model import InflectionModel
from unparser.inflection.reading import read
from unparser.inflection.unmarked import OPEN, Unmarked
from unparser.inflection.unmet import unmet
from unparser.language.agreement import Agreement
from unparser.language.casing import TITLE
from unparser.language.vocabulary import Vocabulary
from unparser.nn.attributes import ONSET
from unparser.nn.context import Text
from unparser.sentence import Example, Order, Word, Words
from unparser.stages import (
    GIVEN,
    GUESS,
    TREEBANK,
    Attested,
    Inflection,
    Inflector,
    Objection,
    Request,
)
from unparser.tree import Node


class ContextualInflector(Inflector):
    rewrites, light, defaults = True, True, Settings

    def __init__(self, model: InflectionModel) -> None:
        self.model, self.casing = model, model.casing
        self.completion = Completion(model.bundles, model.constants)
        self.forms = FormChooser(model)
        self.unmarked = Unmarked(model.bundles, model.vocabulary, model.cues)
        self._unmet = lru_cache(maxsize=1 << 15)(partial(unmet, model))

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(InflectionModel.load(folder, device))

    def inflect(self, requests: Sequence[Request], orders: Sequence[Order]) -> list[Words]:
        return [inflection.words for inflection in self.explain(requests, orders)]

    def explain(self, requests: Sequence[Request], orders: Sequence[Order]) -> list[Inflection]:
        if not requests:
            return []
        slots = [
            Slot(request, order, position, index)
            for request, order in zip(requests, orders, strict=True)
            for position, index in enumerate(order)
        ]
        nodes, freedoms = zip(*map(self._filled, slots), strict=True)
        text, initial = read([r.tree for r in requests], orders, nodes, self.model.attributes)
        self._show_given_forms(text, slots, nodes)
        log_odds, case_logits, queries = self.model.chooser(text)
        numpy = self.model.weights.backend.numpy
        bundles = self.completion.complete(nodes, freedoms, numpy(log_odds))
        self._agree(requests, orders, bundles)
        forms, origins = self.forms.choose(slots, nodes, bundles, queries)
        cases = self._cases(numpy(case_logits), nodes, initial)
        words = zip(map(self._cased, slots, forms, cases), forms, origins, bundles, strict=True)
        inflections = []
        for (tree, _), order in zip(requests, orders, strict=True):
            written, sources, faults = [], [GIVEN] * len(tree), {}
            for index, (cased, form, origin, feats) in zip(order, words, strict=False):
                written.append(Word(cased, index))
                sources[index] = origin
                if origin in (TREEBANK, GUESS) and (
                    pair := self._unmet(
                        *tree.nodes[index][:2], tree.nodes[index].feats, feats, form
                    )
                ):
                    faults[index] = pair
            inflections.append(Inflection(tuple(written), sources, faults))
        return inflections

    def check(self, examples: Sequence[Example]) -> list[Objection]:
        words = [(n, word) for n, e in enumerate(examples) for word in e.correct_words()]
        nodes = [examples[number].tree.nodes[word.node] for number, word in words]
        trees, orders = [e.tree for e in examples], [e.sentence.order for e in examples]
        *_, queries = self.model.chooser(read(trees, orders, nodes, self.model.attributes)[0])
        keys = [
            (self.casing.fold(node.lemma), node.upos, node.feats, self.casing.fold(word.form))
            for node, (_, word) in zip(nodes, words, strict=True)
        ]
        objections = []
        for (number, word), key, candidates, scores in zip(
            words, keys, *self.forms.weigh(keys, queries), strict=True
        ):
            options = selection.options_of(candidates, scores)
            expected, log_odds = selection.objection(key[3], options, self.model.constants)
            if word.form and log_odds > 0:
                objections.append(Objection(number, word, expected, log_odds))
        return objections

    def capitalised(self, form: str) -> str:
        return self.casing.capitalised(form)

    def paradigm(self, lemma: str) -> list[Attested]:
        return self.model.lexicon.paradigm(self.casing.fold(lemma))

    def agreement(self) -> Agreement:
        return self.model.agreement

    def vocabulary(self) -> Vocabulary:
        return self.model.vocabulary

    def _show_given_forms(self, text: Text, slots: Sequence[Slot], nodes: Sequence[Node]) -> None:
        """A neighbour meets the form that is written, not its lemma."""
        forms = (request.constraints.forms.get(index) for request, _, _, index in slots)
        if given := {i: form for i, form in enumerate(forms) if form}:
            spelt = self.model.attributes.rows(list(given.values()), [nodes[i] for i in given])
            text.rows[list(given), ONSET] = spelt[:, ONSET]

    def _filled(self, slot: Slot) -> tuple[Node, int]:
        (tree, constraints), _, _, index = slot
        node = self.completion.trusted(tree.nodes[index], index in constraints.edited)
        if index in constraints.forms or index in constraints.revisable:
            form = constraints.forms.get(index) or constraints.revisable[index]
            if self.casing.fold(form) != self.casing.fold(node.lemma):
                return node, OPEN
        return self.unmarked.fill(tree, index, node)

    def _agree(
        self, requests: Sequence[Request], orders: Sequence[Order], bundles: list[str]
    ) -> None:
        """Make the features that were left out, and then guessed, agree."""
        start = 0
        for (tree, _), order in zip(requests, orders, strict=True):
            span = slice(start, start := start + len(order))
            if bundles[span] != [tree.nodes[index].feats for index in order]:
                guessed = dict(zip(order, bundles[span], strict=True))
                inferred = self.model.agreement.impose(tree, guessed)
                bundles[span] = [inferred[index] for index in order]

    def _cases(self, logits: np.ndarray, nodes: Sequence[Node], initial: list[bool]) -> list[int]:
        constants = self.model.constants
        logits[[node.lemma.islower() for node in nodes], TITLE:] -= constants.headline
        logits[initial, TITLE] += constants.initial_capital
        cases: list[int] = logits.argmax(1).tolist()
        return cases

    def _cased(self, slot: Slot, form: str, case: int) -> str:
        (tree, constraints), index = slot.request, slot.node
        if kept := constraints.forms.get(index) or constraints.revisable.get(index):
            return self.casing.as_kept(form, kept)
        lemma = tree.nodes[index].lemma
        if not lemma.islower() and is_acronym(lemma):
            ending = form.removeprefix(self.casing.fold(lemma))
            if ending not in ("", form):
                return lemma + ending
        return self.casing.apply(case, form, lemma)
