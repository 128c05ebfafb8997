"""Choose each word's form, in lower case: the user's, the treebank's, the dictionary's, a guess."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from unparser.inflection import neighbours, selection
from unparser.inflection.acronyms import is_acronym, is_unit
from unparser.inflection.guessing import Guesser, Unknown
from unparser.inflection.lexicon import Candidate
from unparser.inflection.model import InflectionModel
from unparser.inflection.reconciling import reconcile
from unparser.inflection.selection import options_of
from unparser.nn.backend import Array
from unparser.sentence import Order
from unparser.stages import DICTIONARY, GIVEN, GUESS, TREEBANK, Request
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
        self.listed = lru_cache(maxsize=1 << 14)(model.dictionary.forms)

    def choose(
        self, slots: Sequence[Slot], nodes: Sequence[Node], bundles: Sequence[str], queries: Array
    ) -> tuple[list[str], list[str]]:
        """The forms and their origins. `bundles` has each word's features in full, and `queries`
        its vector from the network."""
        constants, lemmas = self.constants, [self.fold(node.lemma) for node in nodes]
        keys = [(lemmas[i], node.upos, bundles[i], "") for i, node in enumerate(nodes)]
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
                forms[i] = selection.revised(kept, options, freed, sensitive, constants)
                origins[i] = GIVEN if forms[i] == kept else TREEBANK
            elif edited or bare or doubt > 0 or candidate.exact < constants.common:
                node, options = nodes[i]._replace(feats=bundles[i]), options_of(lists[i], scores[i])
                trusted = candidate if doubt <= 0 else lists[i][0]
                forms[i], origins[i] = self._look_up(node, options, trusted, edited or bare)
                if not forms[i] and is_unit(tree, index):
                    forms[i], origins[i] = lemmas[i], GIVEN
                elif not forms[i]:
                    hints = () if edited else neighbours.hints(tree, order, position)
                    query = neighbours.query(lemmas[i], node, hints)
                    unknown[i] = Unknown(query, is_acronym(node.lemma))
        for i, form in zip(unknown, self.guesser.guess(list(unknown.values())), strict=True):
            forms[i], origins[i] = form, self._origin(form, keys[i], lists[i])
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

    def _look_up(
        self, node: Node, options: list[selection.Option], trusted: Candidate, edited: bool
    ) -> tuple[str, str]:
        """A form and its origin, or nothing. `trusted` is the network's choice, perhaps empty."""
        lemma = self.fold(node.lemma)
        word = lemma, node.upos, node.feats
        seen = [option.candidate for option in options[1:]]
        if not any(map(str.isalnum, lemma)):  # Punctuation has no morphology to guess.
            return (max(options[1:]).candidate.form, TREEBANK) if seen else (lemma, GIVEN)
        acronym = is_acronym(node.lemma)  # `OS` is not the dictionary's `os`.
        listed = [] if acronym else self.listed(*word)
        most = max((candidate.exact for candidate in seen), default=0)
        if acronym and seen and most < self.constants.common and seen[0].form != lemma:
            return "", GUESS  # One writer's `NGO's` must not outweigh the custom.
        if listed and 0 < trusted.exact < self.constants.common and trusted.form not in listed:
            # It is a slip if it belongs in another cell, and may be a variant like `bel` if not.
            known = {form for *_, form in self.model.dictionary.paradigm(lemma)}
            trusted = options[0].candidate if trusted.form in known else trusted
        credible = (
            not listed
            or most >= self.constants.common
            or any(candidate.exact and candidate.form == listed[0] for candidate in seen)
        )
        exact = selection.attested(options, self.constants)
        if credible and exact and (edited or (listed and not trusted.exact)):
            usual = [c.form for c in seen if c.exact and c.form in listed]
            return (usual[0] if usual and exact not in listed else exact), TREEBANK
        if listed and not (credible and trusted.exact):
            agreed = [c.form for c in seen if c.sure and c.form in listed]
            return (agreed[0], TREEBANK) if agreed else (listed[0], DICTIONARY)
        if node.upos == "AUX" and not trusted.exact and self._is_modal(lemma):
            return lemma, TREEBANK
        if trusted.form and (trusted.sure or not acronym):
            return trusted.form, self._origin(trusted.form, (*word, ""), seen)
        if self.model.lexicon.keeps(*word) or self.guesser.lacks(*word):
            return lemma, self._origin(lemma, (*word, ""), seen)
        return "", GUESS

    def _is_modal(self, lemma: str) -> bool:
        """A common auxiliary that is finite, and nothing more, nine times in ten."""
        uses = [entry for entry in self.model.lexicon.paradigm(lemma) if entry.upos == "AUX"]
        plain = sum(e.occurrences for e in uses if e.feats == "VerbForm=Fin")
        return plain >= max(self.constants.common, 0.9 * sum(e.occurrences for e in uses))

    def _origin(self, form: str, key: Key, seen: Sequence[Candidate]) -> str:
        """A guess that proves to be attested is none. Nor is a lemma that needs no change."""
        if any(c.form == form and (c.sure or c.compatible) for c in seen):
            return TREEBANK
        if form == key[0] and (key[1] == "NUM" or self.model.lexicon.mostly_keeps(*key[1:3])):
            return GIVEN
        return GUESS
