"""Choose each word's form, in lower case: the user's, or else the lexicon's, or else a guess."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from unparser.inflection import neighbours, selection
from unparser.inflection.analogy import Analogy
from unparser.inflection.guessing import guess
from unparser.inflection.lexicon import Candidate
from unparser.inflection.model import InflectionModel
from unparser.inflection.reconciling import reconcile
from unparser.inflection.selection import options_of
from unparser.nn.backend import Array
from unparser.nn.transducer import Query
from unparser.sentence import Order
from unparser.stages import Request
from unparser.tree import Node

#: A lemma, its UPOS and features, and a form of which one occurrence is not to count.
Key = tuple[str, str, str, str]


class Slot(NamedTuple):
    """One word's place in a batch."""

    request: Request
    order: Order
    position: int
    node: int


class FormChooser:
    def __init__(self, model: InflectionModel) -> None:
        self.model, self.constants, self.fold = model, model.constants, model.casing.fold
        self.analogy = Analogy(model.lexicon, model.constants.backoff)

    def choose(
        self, slots: Sequence[Slot], nodes: Sequence[Node], bundles: Sequence[str], queries: Array
    ) -> list[str]:
        """`bundles` has each word's features in full, and `queries` its vector from the network."""
        constants, lemmas = self.constants, [self.fold(node.lemma) for node in nodes]
        keys = [(lemmas[i], node.upos, bundles[i], "") for i, node in enumerate(nodes)]
        lists, scores = self.weigh(keys, queries)
        best = (scores[:, 1:].argmax(1) + 1).tolist()  # Past the end where nothing is attested.
        doubts = (scores[:, 0] - scores[np.arange(len(best)), best]).tolist()
        forms = [found[choice % len(found)].form for found, choice in zip(lists, best, strict=True)]
        unknown: dict[int, Query] = {}
        for i, ((tree, constraints), order, position, index) in enumerate(slots):
            edited, doubt = index in constraints.edited, doubts[i]
            if form := constraints.forms.get(index):
                forms[i], lists[i] = self.fold(form), []
            elif form := constraints.revisable.get(index):
                options, freed = options_of(lists[i], scores[i]), index in constraints.freed
                forms[i] = selection.revised(self.fold(form), options, freed, constants)
            elif edited and (
                form := selection.attested(options_of(lists[i], scores[i]), constants)
            ):
                forms[i] = form
            elif doubt > constants.doubt_of_exact or (
                doubt > constants.doubt and not lists[i][best[i]].sure
            ):
                if not any(map(str.isalnum, lemmas[i])):  # Punctuation has no morphology to guess.
                    forms[i] = forms[i] or lemmas[i]
                elif self.model.lexicon.keeps(*keys[i][:3]):
                    forms[i] = lemmas[i]
                else:
                    hints = () if edited else neighbours.hints(tree, order, position)
                    node = nodes[i]._replace(feats=bundles[i])
                    unknown[i] = neighbours.query(lemmas[i], node, hints)
        if unknown:
            guesses = guess(list(unknown.values()), self.model.transducer, self.analogy, constants)
            for i, form in zip(unknown, guesses, strict=True):
                forms[i] = form
        initial = [not slot.position for slot in slots]
        reconcile(forms, lemmas, lists, scores, initial, self.model.sandhi, constants)
        return forms

    def weigh(
        self, keys: Sequence[Key], queries: Array
    ) -> tuple[list[list[Candidate]], np.ndarray]:
        """The candidates for each word, and their log-probabilities."""
        chooser = self.model.chooser
        distinct: dict[Key, int] = {}
        places = [distinct.setdefault(key, len(distinct)) for key in keys]
        lists = [(key[0], self.model.lexicon.candidates(*key)) for key in distinct]
        scores = chooser.choose(queries, chooser.choices(lists).select(np.array(places)))
        return [lists[place][1] for place in places], chooser.backend.numpy(scores)
