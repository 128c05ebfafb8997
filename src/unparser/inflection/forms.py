"""Choose each word's form, in lower case: the user's, the treebank's, the dictionary's, a guess."""

import math
from collections.abc import Sequence
from functools import lru_cache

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
from unparser.stages import DICTIONARY, GIVEN, GUESS, TREEBANK, Constraints, Request
from unparser.tree import Node, Tree
from unparser.ud.relations import NOUNS

#: A lemma, its UPOS and features, and a form of which one occurrence is not to count.
Key = tuple[str, str, str, str]


class FormChooser:
    def __init__(self, model: InflectionModel) -> None:
        self.model, self.constants, self.fold = model, model.constants, model.casing.fold
        self.guesser = Guesser(model)
        self.look_up = LookUp(model, self.guesser)
        self._cell = lru_cache(maxsize=1 << 15)(self._find_cell)

    def choose(
        self,
        requests: Sequence[Request],
        orders: Sequence[Order],
        nodes: Sequence[Node],
        bundles: Sequence[str],
        queries: Array,
    ) -> tuple[list[str], list[str]]:
        """The forms and their origins, from each word in turn, its features in full, and its
        vector from the network."""
        cells = [self._cell(n.lemma, n.upos, f) for n, f in zip(nodes, bundles, strict=True)]
        keys, margins = zip(*cells, strict=True)
        lists, scores = self.weigh(keys, queries)
        best = scores[:, 1:].argmax(1) + 1
        doubts = (scores[:, 0] - scores[np.arange(len(best)), best]).tolist()
        # The best is past the end where nothing is attested.
        choices = (best % np.array(list(map(len, lists)))).tolist()
        forms = [found[choice].form for found, choice in zip(lists, choices, strict=True)]
        origins, initial, start = [TREEBANK] * len(nodes), [False] * len(nodes), 0
        unknown: dict[int, Unknown] = {}
        own = self.model.vocabulary.own
        for (tree, constraints), order in zip(requests, orders, strict=True):
            kept, edited, initial[start] = constraints.kept, constraints.edited, True
            for i, index in enumerate(order, start):
                # Portuguese has `melhor` as a form of `bom`, with no feature to ask for it by.
                plain = index in edited or (nodes[i].upos == "ADJ" and not tree.nodes[index].feats)
                if index in kept:
                    revised = self._revised(constraints, index, keys[i][0], lists[i], scores[i])
                    forms[i] = revised or self.fold(kept[index])
                    origins[i] = GIVEN if forms[i] == self.fold(kept[index]) else TREEBANK
                    lists[i] = lists[i] if revised else []
                elif own.tables and (listed := own.forms(*keys[i][:3])):
                    forms[i], origins[i], lists[i] = listed[0], DICTIONARY, []
                elif plain or doubts[i] > margins[i][choices[i]]:
                    lemma, upos, feats, _ = keys[i]
                    node, chosen = nodes[i]._replace(upos=upos, feats=feats), lists[i][choices[i]]
                    trusted = chosen if doubts[i] <= self._margin(chosen) else lists[i][0]
                    options = options_of(lists[i], scores[i])
                    form, origin = self.look_up.form(node, options, trusted, plain)
                    if not form:
                        form, origin = self._uninflected(tree, index, keys[i], nodes[i].feats)
                    if not form:
                        hints = () if index in edited else neighbours.hints(tree, order, i - start)
                        query = neighbours.query(lemma, node, hints)
                        unknown[i] = Unknown(query, is_acronym(node.lemma))
                    forms[i], origins[i] = form, origin
            start += len(order)
        for i, form in zip(unknown, self.guesser.guess(list(unknown.values())), strict=True):
            forms[i], origins[i] = form, self.look_up.origin(form, keys[i][:3], lists[i])
        lemmas = [key[0] for key in keys]
        reconcile(forms, lemmas, lists, scores, initial, self.model.sandhi, self.constants)
        return forms, origins

    def weigh(
        self, keys: Sequence[Key], queries: Array
    ) -> tuple[list[list[Candidate]], np.ndarray]:
        """The candidates for each word, and their log-probabilities."""
        chooser = self.model.chooser
        distinct: dict[Key, int] = {}
        places = [distinct.setdefault(key, len(distinct)) for key in keys]
        lists = [(key[0], self.model.lexicon.candidates(*key)) for key in distinct]
        scores = chooser.choose(queries, chooser.choices(lists), np.array(places))
        return [lists[place][1] for place in places], chooser.backend.numpy(scores)

    def _find_cell(self, lemma: str, upos: str, feats: str) -> tuple[Key, list[float]]:
        """With each candidate's margin. One that may be disputed has none."""
        look_up, folded, acronym = self.look_up, self.fold(lemma), is_acronym(lemma)
        word = folded, look_up.tag(folded) if upos == "AUX" else upos, feats
        return (*word, ""), [
            self._margin(candidate)
            if look_up.is_undisputed(word, candidate, acronym)
            else -math.inf
            for candidate in self.model.lexicon.candidates(*word, "")
        ]

    def _margin(self, candidate: Candidate) -> float:
        """How much likelier an unseen form may be before the candidate is in doubt."""
        return self.constants.doubt_of_exact if candidate.sure else self.constants.doubt

    def _uninflected(self, tree: Tree, index: int, key: Key, known: str) -> tuple[str, str]:
        """A form and its origin, for a word that needs no guess after all, or else nothing.

        A noun takes no ending for features that were themselves a guess, such as the case of a
        Czech acronym. `known` has those that the tree shows.
        """
        (lemma, upos, feats, _), given, lexicon = key, tree.nodes[index].feats, self.model.lexicon
        if upos in NOUNS and given not in ("", feats) and "Number=Plur" not in known:
            if seen := [c.form for c in lexicon.candidates(lemma, upos, given, "") if c.exact]:
                return seen[0], TREEBANK
            if lexicon.keeps(lemma, upos, given):
                return lemma, GIVEN
        return (lemma, GIVEN) if is_unit(tree, index) else ("", GUESS)

    def _revised(
        self, given: Constraints, index: int, lemma: str, found: list[Candidate], scores: np.ndarray
    ) -> str | None:
        """None where no neighbour may change a kept form, as with a mark or a number."""
        if index in given.forms or not any(map(str.isalpha, lemma)):
            return None
        form, options = self.fold(given.revisable[index]), options_of(found, scores)
        sensitive = self.model.sandhi.sensitive
        return selection.revised(form, options, index in given.freed, sensitive, self.constants)
