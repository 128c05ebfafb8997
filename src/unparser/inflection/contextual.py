"""The inflector of the system `tree`: a lexicon and a transducer, both read in context."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Self

import numpy as np

from unparser.inflection import selection
from unparser.inflection.acronyms import is_acronym
from unparser.inflection.agreeing import Agreeing
from unparser.inflection.chooser import Settings
from unparser.inflection.completion import Completion
from unparser.inflection.forms import FormChooser
from unparser.inflection.model import InflectionModel
from unparser.inflection.reading import read
from unparser.inflection.unmarked import OPEN, Unmarked
from unparser.inflection.unmet import unmet
from unparser.lexicon.vocabulary import Vocabulary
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
from unparser.tree import Node, made
from unparser.ud.agreement import Agreement
from unparser.ud.casing import LOWER, TITLE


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
        pairs = list(zip(requests, orders, strict=True))
        filled = [word for pair in pairs for word in self._filled(*pair)]
        nodes, freedoms = zip(*filled, strict=True)
        text, initial = read([r.tree for r in requests], orders, nodes, self.model.attributes)
        starts = list(accumulate(map(len, orders), initial=0))
        self._show_given_forms(text, pairs, starts, nodes)
        log_odds, case_logits, queries = self.model.chooser(text)
        numpy = self.model.weights.backend.numpy
        bundles = self.completion.complete(nodes, freedoms, numpy(log_odds))
        doubts = []
        for ((tree, constraints), order), (start, end) in zip(pairs, pairwise(starts), strict=True):
            bundles[start:end], doubtful = self.agreeing.settle(tree, order, bundles[start:end])
            doubts += [start + order.index(i) for i in doubtful if i not in constraints.kept]
        forms, origins = self.forms.choose(requests, orders, nodes, bundles, queries)
        for i in doubts:
            origins[i] = GUESS
        cases = self._cases(numpy(case_logits), nodes, initial)
        found = zip(nodes, bundles, forms, origins, cases, strict=True)
        return [self._written(request, order, found) for request, order in pairs]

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

    def _show_given_forms(
        self,
        text: Text,
        pairs: Sequence[tuple[Request, Order]],
        starts: Sequence[int],
        nodes: Sequence[Node],
    ) -> None:
        """A neighbour meets the form that is written, not its lemma."""
        given = {
            i: form
            for ((_, constraints), order), start in zip(pairs, starts, strict=False)
            for i, index in (enumerate(order, start) if constraints.forms else ())
            if (form := constraints.forms.get(index))
        }
        if given:
            spelt = self.model.attributes.rows(list(given.values()), [nodes[i] for i in given])
            text.rows[list(given), ONSET] = spelt[:, ONSET]

    def _filled(self, request: Request, order: Order) -> Iterator[tuple[Node, int]]:
        tree, constraints = request
        kept, fold = constraints.kept, self.casing.fold
        for index in order:
            node = self.completion.trusted(tree.nodes[index], index in constraints.edited)
            if index in kept and fold(kept[index]) != fold(node.lemma):
                yield node, OPEN  # Its own form may show a marked value.
            else:
                yield self.unmarked.fill(tree, index, node)

    def _cases(self, logits: np.ndarray, nodes: Sequence[Node], initial: list[bool]) -> list[int]:
        constants = self.model.constants
        logits[[node.lemma.islower() for node in nodes], TITLE:] -= constants.headline
        logits[initial, TITLE] += constants.initial_capital
        cases: list[int] = logits.argmax(1).tolist()
        return cases

    def _written(
        self, request: Request, order: Order, found: Iterator[tuple[Node, str, str, str, int]]
    ) -> Inflection:
        """Takes this sentence's nodes, features, forms, origins and cases from `found`."""
        nodes, kept = request.tree.nodes, request.constraints.kept
        words, origins, faults = [], [GIVEN] * len(order), {}
        for index, (node, feats, form, origin, case) in zip(order, found, strict=False):
            lemma, upos, asked = node.lemma, node.upos, nodes[index].feats
            if index in kept:
                cased = self.casing.as_kept(form, kept[index])
            else:
                cased = (
                    form if case == LOWER and lemma.islower() else self._cased(lemma, form, case)
                )
            words.append(made(Word, (cased, index)))
            origins[index] = origin
            vouched = origin == DICTIONARY or (origin == GIVEN and index in kept)
            if asked and not vouched and (fault := self._unmet(lemma, upos, asked, feats, form)):
                faults[index] = fault
        return Inflection(tuple(words), origins, faults)

    def _apply_case(self, lemma: str, form: str, case: int) -> str:
        if not lemma.islower() and is_acronym(lemma):
            ending = form.removeprefix(self.casing.fold(lemma))
            if ending not in ("", form):
                return lemma + ending
        return self.casing.apply(case, form, lemma)
