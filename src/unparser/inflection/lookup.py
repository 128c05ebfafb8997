"""Weigh the treebank's form against the dictionary's, where the network's choice is in doubt."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from unparser.inflection import selection
from unparser.inflection.acronyms import is_acronym, is_address
from unparser.inflection.guessing import Guesser
from unparser.inflection.lexicon import Candidate
from unparser.inflection.model import InflectionModel
from unparser.inflection.selection import Option
from unparser.stages import DICTIONARY, GIVEN, GUESS, TREEBANK
from unparser.tree import Node

#: A lemma in lower case, its UPOS and its features.
Cell = tuple[str, str, str]
_CLOSED = ("DET", "PRON")
_MODAL = 0.9


class LookUp:
    def __init__(self, model: InflectionModel, guesser: Guesser) -> None:
        self.model, self.guesser, self.constants = model, guesser, model.constants
        self.listed = lru_cache(maxsize=1 << 14)(model.dictionary.forms)
        self.is_slip = lru_cache(maxsize=1 << 15)(self._is_slip)
        self.tag = lru_cache(maxsize=1 << 8)(self._tag_of_auxiliary)

    def form(
        self, node: Node, options: list[Option], trusted: Candidate, plain: bool
    ) -> tuple[str, str]:
        """A form and its origin, or nothing. `trusted` is the network's choice, perhaps empty.

        With `plain`, the features alone decide, and not the context.
        """
        lemma, common = self.model.casing.fold(node.lemma), self.constants.common
        word = lemma, node.upos, node.feats
        if not any(map(str.isalnum, lemma)):  # Punctuation has no morphology to guess.
            return (max(options[1:]).candidate.form, TREEBANK) if options[1:] else (lemma, GIVEN)
        if not options[1:] and is_address(lemma):
            return lemma, GIVEN
        options = [
            o for o in options if not self.is_slip(*word, o.candidate.form, o.candidate.exact)
        ]
        seen = [option.candidate for option in options[1:]]
        trusted = trusted if trusted in seen else options[0].candidate
        most = max((candidate.exact for candidate in seen), default=0)
        acronym = is_acronym(node.lemma)
        if acronym and seen and most < common and seen[0].form != lemma:
            return "", GUESS  # One writer's `NGO's` must not outweigh the custom.
        listed = [] if acronym else self.listed(*word)  # `OS` is not the dictionary's `os`.
        usual = [
            candidate.form for candidate in seen if candidate.exact and candidate.form in listed
        ]
        # A rare form counts only beside the dictionary's own, as a variant such as `bel` does.
        credible = not listed or most >= common or listed[0] in usual
        settled = listed or node.upos in _CLOSED  # There is nothing new to guess.
        exact = selection.attested(options, self.constants)
        if credible and exact and (plain or (settled and not trusted.exact)):
            return (usual[0] if usual and exact not in listed else exact), TREEBANK
        if listed and not (credible and trusted.exact):
            agreed = [c.form for c in seen if c.sure and c.form in listed]
            return (agreed[0], TREEBANK) if agreed else (listed[0], DICTIONARY)
        if node.upos == "AUX" and not trusted.exact and self._is_modal(lemma):
            return lemma, TREEBANK
        if trusted.form and (trusted.sure or not acronym):
            return trusted.form, self.origin(trusted.form, word, seen)
        if self.model.lexicon.keeps(*word) or self.guesser.lacks(*word):
            return lemma, self.origin(lemma, word, seen)
        if self.model.vocabulary.lemma_behind(*word):  # `mice` must not become `mices`.
            return lemma, GUESS
        return "", GUESS

    def is_undisputed(self, word: Cell, candidate: Candidate, acronym: bool) -> bool:
        """Whether `form` would leave this choice of the network's as it is."""
        if candidate.exact >= self.constants.common:
            return not self.is_slip(*word, candidate.form, candidate.exact)
        seen = candidate.exact > 0 and not acronym
        return seen and self.listed(*word)[:1] in ([], [candidate.form])

    def origin(self, form: str, word: Cell, seen: Sequence[Candidate]) -> str:
        """A guess that proves to be attested is none. Nor is a lemma that needs no change."""
        if any(c.form == form and (c.sure or c.compatible) for c in seen):
            return TREEBANK
        if form == word[0] and (word[1] == "NUM" or self.model.lexicon.mostly_keeps(*word[1:])):
            return GIVEN
        return GUESS

    def _is_slip(self, lemma: str, upos: str, feats: str, form: str, count: int) -> bool:
        """Whether the treebank's form belongs to other features, or is a rare misspelling."""
        listed = self.listed(lemma, upos, feats)
        if not form or not listed or form in listed:
            return False
        if count >= self.constants.common:  # Then the treebank must bear the dictionary out.
            others = self.model.lexicon.paradigm(lemma)
            placed = (e for e in others if e.form == form and form in self.listed(lemma, *e[:2]))
            return sum(e.occurrences for e in placed if e.upos == upos) >= self.constants.common
        known = ((tag, other) for tag, _, other in self.model.dictionary.paradigm(lemma))
        return _bare(form) == _bare(listed[0]) or (upos, form) in known

    def _tag_of_auxiliary(self, lemma: str) -> str:
        """A verb that this treebank does not count as an auxiliary is still a verb."""
        uses = [entry for entry in self.model.lexicon.paradigm(lemma) if entry.upos == "AUX"]
        known = sum(entry.occurrences for entry in uses) >= self.constants.common
        return "AUX" if known or not self.model.vocabulary.forms(lemma, "VERB") else "VERB"

    def _is_modal(self, lemma: str) -> bool:
        """A common auxiliary that is nearly always finite, and nothing more."""
        uses = [entry for entry in self.model.lexicon.paradigm(lemma) if entry.upos == "AUX"]
        plain = sum(entry.occurrences for entry in uses if entry.feats == "VerbForm=Fin")
        return plain >= max(self.constants.common, _MODAL * sum(e.occurrences for e in uses))


def _bare(form: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", form) if not unicodedata.combining(c))
