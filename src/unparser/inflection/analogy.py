"""Guess a form from words that end alike: as `produire` is to `produisit`, so is `conduire`.

A lemma's attested forms serve as well as the lemma does, since `voyons` shows the stem of `voyant`.
"""

import unicodedata
from collections import defaultdict
from functools import cached_property, lru_cache
from operator import itemgetter

from unparser.inflection.lexicon import SYNCRETIC, Cell, Lexicon, edit

#: The letters that are removed from the end of a word, and those that are added.
_Change = tuple[str, str]
_LONGEST_ENDING = 7
_MOST_BASES = 5
_MOST_CHANGES = 8
#: Stands for a last letter that is written twice, so that `stopped` can teach `nodded`.
_AGAIN = "\0"


class _Ending:
    """The words that end alike, each with its change and weight. Counted only when asked."""

    def __init__(self, words: list[tuple[str, _Change, float]], depth: int = 0) -> None:
        self.words, self.depth = words, depth

    @cached_property
    def changes(self) -> tuple[float, list[tuple[_Change, float]]]:
        """The weight of all the words, and of those that make each of the commonest changes."""
        seen: dict[_Change, float] = defaultdict(float)
        for _, change, weight in self.words:
            seen[change] += weight
        ranked = sorted(seen.items(), key=itemgetter(1), reverse=True)
        return sum(seen.values()), ranked[:_MOST_CHANGES]

    @cached_property
    def longer(self) -> dict[str, "_Ending"]:
        groups = defaultdict(list)
        for word in self.words:
            groups[_ending(word[0], self.depth + 1)].append(word)
        return {key: _Ending(words, self.depth + 1) for key, words in groups.items() if key}


class Analogy:
    def __init__(self, lexicon: Lexicon, backoff: float) -> None:
        self.lexicon, self.backoff = lexicon, backoff
        self._pooled = lru_cache(maxsize=1 << 9)(self._pool)
        self._models = lru_cache(maxsize=1 << 11)(self._find_models)

    def guesses(self, lemma: str, upos: str, feats: str) -> list[dict[str, float]]:
        """Probabilities of forms: from the lemma, and then from each of its commonest forms."""
        if not any(map(str.isalpha, lemma)):
            return []
        bases: dict[str, Cell | None] = {}
        for entry in self.lexicon.paradigm(lemma):
            if entry.upos == upos and entry.feats != feats and len(bases) < _MOST_BASES:
                bases.setdefault(entry.form, (upos, entry.feats))
        pairs = [(lemma, None), *bases.items()]
        return [self._apply(self._models(cell, (upos, feats)), base) for base, cell in pairs]

    def _pool(self, upos: str, feats: str) -> dict[str, str]:
        """A cell's forms, with those of cells that are written alike."""
        forms: dict[str, str] = {}
        for cell, found in self.lexicon.by_cell.items():
            if cell[0] == upos and self.lexicon.sameness(upos, cell[1], feats) >= SYNCRETIC:
                forms |= found
        return forms | self.lexicon.by_cell.get((upos, feats), {})

    def _find_models(self, source: Cell | None, target: Cell) -> _Ending:
        """The words known in both cells. No `source` stands for the lemma itself."""
        words, entries = [], self.lexicon.entries
        bases = self.lexicon.by_cell[source] if source else None
        for lemma, form in self._pooled(*target).items():
            if base := lemma if bases is None else bases.get(lemma):
                # Common words are often irregular, and `tell` must not teach `smell`.
                words.append((base, _change(base, form), sum(entries[lemma][3::4]) ** -0.5))
        return _Ending(words)

    def _apply(self, every: _Ending, base: str) -> dict[str, float]:
        """Each longer ending refines the estimate of the one before it."""
        forms: dict[str, float] = {}
        ending = every if every.words else None
        while ending:
            total, found = ending.changes
            total += self.backoff
            forms = {form: share * self.backoff / total for form, share in forms.items()}
            for (removed, added), count in found:
                if base.endswith(removed):
                    form = base.removesuffix(removed) + added.replace(_AGAIN, base[-1])
                    forms[form] = forms.get(form, 0.0) + count / total
            ending = ending.longer.get(_ending(base, ending.depth + 1))
        return forms


def _change(base: str, form: str) -> _Change:
    if base == form:
        return "", ""
    cut, added = edit(base, form)
    if not cut and added.startswith(base[-1]):
        added = _AGAIN + added[1:]
    return base[len(base) - cut :], added


def _ending(word: str, depth: int) -> str:
    """From vague to exact, and empty at last. The second and third add where the vowels are, or
    `claim` would teach `trim`."""
    length = max(1, depth - 1)
    if length > min(len(word), _LONGEST_ENDING):
        return ""
    return _shape(word[-3:]) + word[-length:] if depth in (2, 3) else word[-length:]


@lru_cache(maxsize=1 << 13)
def _shape(letters: str) -> str:
    return "".join("CV"[unicodedata.normalize("NFD", c)[0] in "aeiouy"] for c in letters)
