"""Spell a form that neither the treebank nor the dictionary has."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from unparser.inflection.acronyms import Acronyms
from unparser.inflection.analogy import Analogy
from unparser.inflection.model import InflectionModel
from unparser.inflection.parts import Parts
from unparser.inflection.rhymes import Rhymes
from unparser.nn.transducer import Query
from unparser.nn.transduction import score, transduce
from unparser.ud import features

#: In log-odds: what a guess gains if a plain list has it among the lemma's forms.
_LISTED = 6.0


class Unknown(NamedTuple):
    """The query's tags are UPOS, and then the features."""

    query: Query
    acronym: bool = False


class Guesser:
    def __init__(self, model: InflectionModel) -> None:
        self.model, self.constants, self.dictionary = model, model.constants, model.dictionary
        self.analogy = Analogy(model.lexicon, model.constants.backoff)
        self.parts, self.acronyms = Parts(model.vocabulary, self.known), Acronyms(model.lexicon)
        self._rhymes = cache(self._find_rhymes)

    def guess(self, words: Sequence[Unknown]) -> list[str]:
        plans, queries = [], []
        for query, acronym in words:
            upos, feats = _cell(query)
            whole = acronym or upos == "PROPN"
            before, word, after = ("", query[0], "") if whole else self.parts.divide(query[0], upos)
            form = self.known(word, upos, feats) if before or after else ""
            form = form or self._regular(word, upos, feats)
            plans.append((before, word, after, form))
            queries += [] if form else [query._replace(source=word)]
        spelt, forms = iter(self._weighed(queries) if queries else ()), []
        for (query, acronym), (before, word, after, form) in zip(words, plans, strict=True):
            upos, feats = _cell(query)
            form = form or next(spelt)
            if acronym or (self._is_name(word, upos, feats) and not form.startswith(word)):
                form = self.acronyms.form(word, upos, feats, form)
            elif upos != "PROPN" and not self.known(word, upos, feats):
                form = self.parts.compound(word, upos, feats, form)
            forms.append(before + form + after)
        return forms

    def known(self, lemma: str, upos: str, feats: str) -> str:
        """The usual form out of context, or nothing."""
        sure = [c for c in self.model.lexicon.candidates(lemma, upos, feats, "") if c.sure]
        common = [c.form for c in sure if c.exact >= self.constants.common]
        listed = common or self.dictionary.forms(lemma, upos, feats)
        return next(iter(listed or [candidate.form for candidate in sure]), "")

    def lacks(self, lemma: str, upos: str, feats: str) -> bool:
        """Whether the word takes no ending for its degree, by the dictionary's evidence."""
        rhymes = self._rhymes(upos) if features.split(feats).get("Degree", "Pos") != "Pos" else None
        if not rhymes or (cell := rhymes.cell(feats)) is None:
            return False
        _, word, _ = self.parts.divide(lemma, upos)
        return not self.known(word, upos, feats) and not rhymes.is_usual(word, cell)

    def _is_name(self, lemma: str, upos: str, feats: str) -> bool:
        """`Kennedys` keeps its letters, as `Universities` and a name in the genitive need not."""
        plural = upos == "PROPN" and "Number=Plur" in feats and "Case=" not in feats
        return plural and all(entry.upos != "NOUN" for entry in self.model.lexicon.paradigm(lemma))

    def _find_rhymes(self, upos: str) -> Rhymes | None:
        return Rhymes(table) if (table := self.dictionary.tables.get(upos)) else None

    def _by_rhyme(self, lemma: str, upos: str, feats: str) -> tuple[dict[str, float], bool]:
        """Probabilities of forms, and whether they rest on enough to stand alone."""
        if (rhymes := self._rhymes(upos)) and (cell := rhymes.cell(feats)) is not None:
            return rhymes.guesses(lemma, cell), rhymes.is_dense(cell)
        return {}, False

    def _regular(self, lemma: str, upos: str, feats: str) -> str:
        forms, dense = self._by_rhyme(lemma, upos, feats)
        form, listed = next(iter(forms), ""), self.dictionary.listed(lemma)
        return form if dense and (form in listed or not listed) else ""

    def _weighed(self, queries: Sequence[Query]) -> list[str]:
        """The transducer and the analogies propose, and all then judge."""
        transducer = self.model.transducer
        supports = list(map(self._support, queries, transduce(transducer, queries)))
        pairs = zip(queries, supports, strict=True)
        disputed = [(query, form) for query, forms in pairs if len(forms) > 1 for form in forms]
        scores = dict(zip(disputed, score(transducer, disputed), strict=True))

        def best(query: Query, support: dict[str, float]) -> str:
            lemma = query.source
            form = max(support, key=lambda form: scores.get((query, form), 0.0) + support[form])
            # A number may take an ending, but its digits are the user's data.
            return form if form.startswith(lemma) or any(map(str.isalpha, lemma)) else lemma

        return list(map(best, queries, supports))

    def _support(self, query: Query, first: str) -> dict[str, float]:
        """Squares let one sure analogy outweigh several vague ones."""
        word, constants = (query.source, *_cell(query)), self.constants
        rhymed = self._by_rhyme(*word)[0]
        if rhymed and first == query.source and first not in rhymed:
            first = next(iter(rhymed))  # A transducer that has not learned a cell copies.
        guesses = [*self.analogy.guesses(*word), rhymed]
        proposed = [f for found in guesses for f in found if f and found[f] > constants.proposed]
        listed = self.dictionary.listed(query.source)
        if first not in listed:
            proposed += listed
        weight, floor = constants.analogy_weight, constants.analogy_floor
        return {
            form: weight * math.log(floor + sum(found.get(form, 0.0) ** 2 for found in guesses))
            + _LISTED * (form in listed)
            for form in (first, *proposed)
        }


def _cell(query: Query) -> tuple[str, str]:
    return query.tags[0], "|".join(query.tags[1:])
