"""Guess a form from words that end alike: as `produire` is to `produisit`, so is `conduire`.

A lemma's attested forms serve as well as the lemma does, since `voyons` shows the stem of `voyant`.
"""

import unicodedata
from collections import defaultdict
from functools import cached_property, lru_cache
from operator import itemgetter

from unparser.inflection.lexicon import SYNCRETIC, Lexicon, edit

#: UPOS and features. None stands for the lemma itself.
Cell = tuple[str, str] | None
#: For each ending, the weight of the words that have it, and of those that make each change.
_Changes = dict[str, tuple[float, list[tuple[tuple[str, str], float]]]]
_LONGEST_ENDING = 7
_MOST_BASES = 5
#: The weight, in words seen once, of what a shorter ending suggests.
_BACKOFF = 0.5
#: The share of a cell's forms that must be their lemmas for the rest to count as slips.
_UNCHANGED = 0.975
#: Stands for a last letter that is written twice, so that `stopped` can teach `nodded`.
_AGAIN = "\0"
_WEIGHT = itemgetter(1)


class Analogy:
    def __init__(self, lexicon: Lexicon) -> None:
        self.entries, self._sameness = lexicon.entries, lexicon.sameness
        self._pooled = lru_cache(maxsize=1 << 9)(self._pool)
        self._changes = lru_cache(maxsize=1 << 11)(self._count_changes)

    def guesses(self, lemma: str, upos: str, feats: str) -> list[dict[str, float]]:
        """Probabilities of forms: from the lemma, and then from each of its commonest forms."""
        if not any(map(str.isalpha, lemma)):
            return []
        bases: dict[str, Cell] = {}
        for entry in self.entries.get(lemma, ()):
            if entry.upos == upos and entry.feats != feats and len(bases) < _MOST_BASES:
                bases.setdefault(entry.form, (upos, entry.feats))
        pairs = [(lemma, None), *bases.items()]
        return [_apply(self._changes(cell, (upos, feats)), base) for base, cell in pairs]

    def keeps(self, lemma: str, upos: str, feats: str) -> bool:
        """Whether this is a plain word in a cell whose forms are their lemmas, as `cat` is."""
        return (upos, feats) in self._unchanging and lemma.isalpha()

    @cached_property
    def _unchanging(self) -> set[Cell]:
        return {
            cell
            for cell, forms in self._cells.items()
            if sum(lemma == form for lemma, form in forms.items()) >= _UNCHANGED * (len(forms) + 2)
        }

    @cached_property
    def _cells(self) -> dict[Cell, dict[str, str]]:
        cells: dict[Cell, dict[str, str]] = defaultdict(dict)
        for lemma, paradigm in self.entries.items():
            for upos, feats, form, _ in paradigm:
                cells[upos, feats].setdefault(lemma, form)
        return dict(cells)

    def _pool(self, upos: str, feats: str) -> dict[str, str]:
        """A cell's forms, with those of cells that are written alike."""
        forms: dict[str, str] = {}
        for cell, found in self._cells.items():
            if cell and cell[0] == upos and self._sameness(upos, cell[1], feats) >= SYNCRETIC:
                forms |= found
        return forms | self._cells.get((upos, feats), {})

    def _count_changes(self, source: Cell, target: tuple[str, str]) -> _Changes:
        seen: dict[str, dict[tuple[str, str], float]] = defaultdict(lambda: defaultdict(float))
        for lemma, form in self._pooled(*target).items():
            if base := self._cells[source].get(lemma) if source else lemma:
                cut, added = edit(base, form)
                if not cut and added.startswith(base[-1]):
                    added = _AGAIN + added[1:]
                # Common words are often irregular, and `tell` must not teach `smell`.
                weight = sum(entry.occurrences for entry in self.entries[lemma]) ** -0.5
                change = base[len(base) - cut :], added
                for ending in _endings(base):
                    seen[ending][change] += weight
        return {
            ending: (sum(found.values()), sorted(found.items(), key=_WEIGHT, reverse=True)[:8])
            for ending, found in seen.items()
        }


@lru_cache(maxsize=1 << 13)
def _endings(word: str) -> list[str]:
    """From vague to exact. Short ones add where the vowels are, or `claim` would teach `trim`."""
    plain = [word[len(word) - length :] for length in range(min(len(word), _LONGEST_ENDING) + 1)]
    shape = "".join("CV"[unicodedata.normalize("NFD", c)[0] in "aeiouy"] for c in word[-3:])
    return [*plain[:2], *(shape + ending for ending in plain[1:3]), *plain[3:]]


def _apply(changes: _Changes, base: str) -> dict[str, float]:
    """Each longer ending refines the estimate of the one before it."""
    forms: dict[str, float] = {}
    for ending in _endings(base):
        if ending not in changes:
            break
        total, found = changes[ending]
        forms = {form: share * _BACKOFF / (total + _BACKOFF) for form, share in forms.items()}
        for (removed, added), count in found:
            if base.endswith(removed):
                form = base.removesuffix(removed) + added.replace(_AGAIN, base[-1])
                forms[form] = forms.get(form, 0.0) + count / (total + _BACKOFF)
    return forms
