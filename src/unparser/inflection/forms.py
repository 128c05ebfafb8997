"""Choose each word's form, in lower case: the user's, the treebank's, the dictionary's, a guess."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from unparser.inflection import neighbours, selection
from unparser.inflection.acronyms import is_acronym, is_unit
from unparser.inflection.guessing import Guesser, Unknown
from unparser.inflection.lexicon import Candidate
from unparser.inflection.lookup import LookUp
from unparser.inflection.model import InflectionModel
from unparser.inflection.reconciling import reconcile
from unparser.inflection.selection import options_of
from unparser.nn.backend import Array
from unparser.sentence import Order
from unparser.stages import GIVEN, TREEBANK, Request
from unparser.tree import Node

#: A lemma, its UPOS and features, and a form of which one occurrence is not to count.
Key = tuple[str, str, str, str]


class Slot(NamedTuple):
    """One word's place in a batch."""

    request: Request
    order: Order
    position: int
    node: int

    @property
    def kept(self) -> str | None:
        constraints = self.request.constraints
        return constraints.forms.get(self.node) or constraints.revisable.get(self.node)


class FormChooser:
    def __init__(self, model: InflectionModel) -> None:
        self.model, self.constants, self.fold = model, model.constants, model.casing.fold
        self.guesser = Guesser(model)
        self.look_up = LookUp(model, self.guesser)

    def choose(
        self, slots: Sequence[Slot], nodes: Sequence[Node], bundles: Sequence[str], queries: Array
    ) -> tuple[list[str], list[str]]:
        """The forms and their origins. `bundles` has each word's features in full, and `queries`
        its vector from the network."""
        constants, lemmas = self.constants, [self.fold(node.lemma) for node in nodes]
        look_up = self.look_up
        keys = [
            (lemma, look_up.tag(lemma) if node.upos == "AUX" else node.upos, feats, "")
            for lemma, node, feats in zip(lemmas, nodes, bundles, strict=True)
        ]
        lists, scores = self.weigh(keys, queries)
        best = (scores[:, 1:].argmax(1) + 1).tolist()  # Past the end where nothing is attested.
        doubts = (scores[:, 0] - scores[np.arange(len(best)), best]).tolist()
        chosen = [found[choice % len(found)] for found, choice in zip(lists, best, strict=True)]
        forms, origins = [candidate.form for candidate in chosen], [TREEBANK] * len(slots)
        unknown: dict[int, Unknown] = {}
        for i, ((tree, constraints), order, position, index) in enumerate(slots):
            edited, candidate = index in constraints.edited, chosen[i]
            # Portuguese has `melhor` as a form of `bom`, with no feature to ask for it by.
            bare = nodes[i].upos == "ADJ" and not tree.nodes[index].feats
            doubt = doubts[i] - (constants.doubt_of_exact if candidate.sure else constants.doubt)
            # No neighbour changes a mark or a number.
            plain = index in constraints.revisable and not any(map(str.isalpha, lemmas[i]))
            if form := (constraints.revisable if plain else constraints.forms).get(index):
                forms[i], origins[i], lists[i] = self.fold(form), GIVEN, []
            elif form := constraints.revisable.get(index):
                kept, options = self.fold(form), options_of(lists[i], scores[i])
                freed, sensitive = index in constraints.freed, self.model.sandhi.sensitive
                revised = selection.revised(kept, options, freed, sensitive, constants)
                forms[i], lists[i] = (revised, lists[i]) if revised else (kept, [])
                origins[i] = GIVEN if forms[i] == kept else TREEBANK
            elif (
                edited
                or bare
                or doubt > 0
                or candidate.exact < constants.common
                or look_up.is_slip(*keys[i][:3], candidate.form, candidate.exact)
            ):
                node = nodes[i]._replace(upos=keys[i][1], feats=bundles[i])
                options = options_of(lists[i], scores[i])
                trusted = candidate if doubt <= 0 else lists[i][0]
                forms[i], origins[i] = look_up.form(node, options, trusted, edited or bare)
                if not forms[i] and is_unit(tree, index):
                    forms[i], origins[i] = lemmas[i], GIVEN
                elif not forms[i]:
                    hints = () if edited else neighbours.hints(tree, order, position)
                    query = neighbours.query(lemmas[i], node, hints)
                    unknown[i] = Unknown(query, is_acronym(node.lemma))
        for i, form in zip(unknown, self.guesser.guess(list(unknown.values())), strict=True):
            forms[i], origins[i] = form, look_up.origin(form, keys[i][:3], lists[i])
        initial = [not slot.position for slot in slots]
        reconcile(forms, lemmas, lists, scores, initial, self.model.sandhi, constants)
        return forms, origins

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
