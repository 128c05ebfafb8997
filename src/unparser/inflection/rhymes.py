"""The regular pattern of a spelling: what the dictionary's words that rhyme with it mostly do."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from unparser.inflection.lexicon import edit
from unparser.lexicon.dictionary import Table

#: The letters that are removed from the end of a word, and those that are added.
_Change = tuple[str, str]
#: Stands for a last letter that is written twice, so that `stopped` can teach `nodded`.
_AGAIN = "\0"
_LONGEST_ENDING = 6
#: Fewer rhymes than this may be irregular together, as `cling`, `fling` and `sling` are.
_ENOUGH = 5
#: Of more rhymes than this, an even sample votes.
_MOST_COUNTED = 300
#: Fewer are enough if each makes a change that this many lemmas make.
_ENOUGH_IF_REGULAR, _REGULAR = 2, 50
#: How far a change counts for more by being common in the whole language.
_PRODUCTIVITY = 0.35
#: With this many lemmas in a cell, rhymes do better alone than with the transducer.
_DENSE = 1500
#: The share of a word's rhymes that must have a cell for the word to be given it.
_USUAL = 0.15
_CONSONANT = re.compile("[^aeiouy\\u0300-\\u036f]")
_VOWELS = str.maketrans("aeiouy", "VVVVVV", "".join(map(chr, range(0x300, 0x370))))


class Rhymes:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._changes = lru_cache(maxsize=1 << 8)(self._count_changes)
        self._vote = lru_cache(maxsize=1 << 12)(self._count_votes)

    def cell(self, feats: str) -> str | None:
        """The fullest of the cells that serve best."""
        cells = self.table.answering(feats)
        return next((cell for cell in cells if self.is_dense(cell)), next(iter(cells), None))

    def is_dense(self, cell: str) -> bool:
        return self._changes(cell)[1].total() >= _DENSE

    def guesses(self, lemma: str, cell: str) -> dict[str, float]:
        """Probabilities of forms, likeliest first."""
        overall = self._changes(cell)[1]
        weights = {
            lemma.removesuffix(removed) + added.replace(_AGAIN, lemma[-1]): (
                count * overall[removed, added] ** _PRODUCTIVITY
            )
            for (removed, added), count in self._nearest(lemma, cell)[0].items()
        }
        total = sum(weights.values())
        return {form: weights[form] / total for form in sorted(weights, key=lambda f: -weights[f])}

    def is_usual(self, lemma: str, cell: str) -> bool:
        """Whether words like this have the cell at all: `funkier`, but no `beautifuler`."""
        votes, rhymes = self._nearest(lemma, cell, lacking=True)
        return votes.total() >= _USUAL * rhymes

    def _nearest(
        self, lemma: str, cell: str, lacking: bool = False
    ) -> tuple[Counter[_Change], int]:
        """The changes of the closest rhymes that are enough, and how many rhymes there are."""
        endings = [lemma[start:] for start in range(len(lemma) + 1)][-_LONGEST_ENDING - 1 :]
        shaped = [(ending, _shape(lemma)) for ending in endings]
        overall = self._changes(cell)[1]
        # A last letter tells more than a shape alone.
        for ending, shape in [*shaped[:-1], (lemma[-1], ""), shaped[-1], ("", "")]:
            found, rhymes = self._vote(cell, ending, shape)
            votes = Counter({c: count for c, count in found.items() if _applies(c, lemma)})
            regular = sum(n for change, n in votes.items() if overall[change] >= _REGULAR)
            enough = votes.total() >= _ENOUGH or regular >= _ENOUGH_IF_REGULAR
            if rhymes >= _ENOUGH if lacking else enough:
                break
        return votes, rhymes

    def _count_votes(self, cell: str, ending: str, shape: str) -> tuple[Counter[_Change], int]:
        span, changes = self.table.rhymes(ending), self._changes(cell)[0]
        span = slice(span.start, span.stop, 1 + (span.stop - span.start) // _MOST_COUNTED)
        pairs = zip(self.table.backwards[span], self.table.numbers[span], strict=True)
        numbers = [number for word, number in pairs if not shape or _shape(word[::-1]) == shape]
        return Counter(changes[number] for number in numbers if number in changes), len(numbers)

    def _count_changes(self, cell: str) -> tuple[dict[int, _Change], Counter[_Change]]:
        """The change that each pattern makes in this cell, and how many lemmas make each."""
        changes: dict[int, _Change] = {}
        overall: Counter[_Change] = Counter()
        for number, (lemma, count) in self.table.examples.items():
            for form in self.table.pattern(number).forms(lemma, cell)[:1]:
                cut, added = edit(lemma, form)
                if not cut and len(added) > 1 and added[0] == lemma[-1]:
                    added = _AGAIN + added[1:]
                changes[number] = lemma[len(lemma) - cut :], added
                overall[changes[number]] += count
        return changes, overall


def _applies(change: _Change, lemma: str) -> bool:
    """Only a lone consonant after a lone vowel is doubled."""
    removed, added = change
    return _shape(lemma).startswith("CVC") if _AGAIN in added else lemma.endswith(removed)


@lru_cache(maxsize=1 << 16)
def _shape(word: str) -> str:
    """Where its last vowels are, and whether it has just one syllable: `trim`, `claim`, `vomit`."""
    letters = unicodedata.normalize("NFD", word).replace("qu", "q").replace(" ", "-")
    sounds = _CONSONANT.sub("C", letters.rpartition("-")[2]).translate(_VOWELS)
    return ("C" + sounds)[-3:] + "+" * ("VC" in sounds.rstrip("C"))
