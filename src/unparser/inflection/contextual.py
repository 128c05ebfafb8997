"""The inflector of the system `tree`: a lexicon and a transducer, both read in context."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np

from unparser.inflection import selection
from unparser.inflection.acronyms import is_acronym
from unparser.inflection.agreeing import Agreeing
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
    DICTIONARY,
    GIVEN,
    GUESS,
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
        self.completion = Completion(model)
        self.forms = FormChooser(model)
        self.unmarked = Unmarked(model)
        self.agreeing = Agreeing(model)
        self._unmet = lru_cache(maxsize=1 << 15)(partial(unmet, model))
        self._cased = lru_cache(maxsize=1 << 15)(self._apply_case)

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
        start, doubts = 0, []
        for (tree, _), order in zip(requests, orders, strict=True):
            span = slice(start, start := start + len(order))
            bundles[span], doubtful = self.agreeing.settle(tree, order, bundles[span])
            doubts += [span.start + order.index(index) for index in doubtful]
        forms, origins = self.forms.choose(slots, nodes, bundles, queries)
        for i in doubts:
            origins[i] = GUESS if slots[i].kept is None else origins[i]
        cases = self._cases(numpy(case_logits), nodes, initial)
        words = map(self._word, slots, forms, cases)
        found = zip(words, origins, map(self._fault, slots, bundles, forms, origins), strict=True)
        return [_gathered(islice(found, len(order))) for order in orders]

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
        if (kept := slot.kept) and self.casing.fold(kept) != self.casing.fold(node.lemma):
            return node, OPEN  # Its own form may show a marked value.
        return self.unmarked.fill(tree, index, node)

    def _cases(self, logits: np.ndarray, nodes: Sequence[Node], initial: list[bool]) -> list[int]:
        constants = self.model.constants
        logits[[node.lemma.islower() for node in nodes], TITLE:] -= constants.headline
        logits[initial, TITLE] += constants.initial_capital
        cases: list[int] = logits.argmax(1).tolist()
        return cases

    def _fault(self, slot: Slot, feats: str, form: str, origin: str) -> str | None:
        node = slot.request.tree.nodes[slot.node]
        if not node.feats or origin == DICTIONARY or (origin == GIVEN and slot.kept):
            return None
        return self._unmet(node.lemma, node.upos, node.feats, feats, form)

    def _word(self, slot: Slot, form: str, case: int) -> Word:
        if kept := slot.kept:
            return Word(self.casing.as_kept(form, kept), slot.node)
        return Word(self._cased(slot.request.tree.nodes[slot.node].lemma, form, case), slot.node)

    def _apply_case(self, lemma: str, form: str, case: int) -> str:
        if not lemma.islower() and is_acronym(lemma):
            ending = form.removeprefix(self.casing.fold(lemma))
            if ending not in ("", form):
                return lemma + ending
        return self.casing.apply(case, form, lemma)


def _gathered(found: Iterable[tuple[Word, str, str | None]]) -> Inflection:
    words, origins, faults = [], {}, {}
    for word, origin, fault in found:
        words.append(word)
        origins[word.node] = origin
        if fault:
            faults[word.node] = fault
    return Inflection(tuple(words), [origins[node] for node in range(len(words))], faults)
