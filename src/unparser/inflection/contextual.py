"""The inflector of the system `tree`: a lexicon and a transducer, both read in context."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from unparser.inflection import selection
from unparser.inflection.chooser import Settings
from unparser.inflection.completion import Completion
from unparser.inflection.forms import FormChooser, Slot
from unparser.inflection.model import InflectionModel
from unparser.inflection.reading import read
from unparser.language.agreement import Agreement
from unparser.language.casing import TITLE
from unparser.language.vocabulary import Vocabulary
from unparser.nn.attributes import ONSET
from unparser.nn.context import Text
from unparser.sentence import Example, Order, Word, Words
from unparser.stages import Attested, Inflector, Objection, Request
from unparser.tree import Node


class ContextualInflector(Inflector):
    rewrites, light, defaults = True, True, Settings

    def __init__(self, model: InflectionModel) -> None:
        self.model, self.casing = model, model.casing
        self.completion = Completion(model.bundles, model.constants)
        self.forms = FormChooser(model)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(InflectionModel.load(folder, device))

    def inflect(self, requests: Sequence[Request], orders: Sequence[Order]) -> list[Words]:
        if not requests:
            return []
        slots = [
            Slot(request, order, position, index)
            for request, order in zip(requests, orders, strict=True)
            for position, index in enumerate(order)
        ]
        nodes = [
            self.completion.trusted(tree.nodes[index], index in constraints.edited)
            for (tree, constraints), _, _, index in slots
        ]
        text, initial = read([r.tree for r in requests], orders, nodes, self.model.attributes)
        self._show_given_forms(text, slots, nodes)
        log_odds, case_logits, queries = self.model.chooser(text)
        numpy = self.model.weights.backend.numpy
        bundles = self._completed(requests, orders, nodes, numpy(log_odds))
        forms = self.forms.choose(slots, nodes, bundles, queries)
        written = map(self._cased, slots, forms, self._cases(numpy(case_logits), nodes, initial))
        return [tuple(Word(next(written), index) for index in order) for order in orders]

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

    def _completed(
        self,
        requests: Sequence[Request],
        orders: Sequence[Order],
        nodes: Sequence[Node],
        log_odds: np.ndarray,
    ) -> list[str]:
        """Each word's features, with those that were left out guessed and made to agree."""
        bundles, start = self.completion.complete(nodes, log_odds), 0
        for (tree, _), order in zip(requests, orders, strict=True):
            span = slice(start, start := start + len(order))
            if bundles[span] != [node.feats for node in nodes[span]]:
                guessed = dict(zip(order, bundles[span], strict=True))
                inferred = self.model.agreement.impose(tree, guessed)
                bundles[span] = [inferred[index] for index in order]
        return bundles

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
        return self.casing.apply(case, form, tree.nodes[index].lemma)
