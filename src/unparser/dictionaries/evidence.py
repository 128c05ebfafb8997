"""What a treebank says about the cells of a dictionary."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache

from unparser.dictionaries.listing import Column
from unparser.inflection.lexicon import Lexicon, edit
from unparser.ud import features

#: The share of a cell's lemmas that must make a change for it to be typical of the cell.
_TYPICAL = 0.02
#: A feature changes a form if, of enough words that have it, fewer than this share fit.
_ENOUGH, _FITTING = 3, 0.3
#: A noun has these by its nature, so a row need not give them.
_INHERENT = ("Animacy=", "Gender=")
_UNMARKED = features.split(
    "Case=Nom|Definite=Ind|Degree=Pos|Gender=Masc|Mood=Ind|Number=Sing|Polarity=Pos|VerbForm=Fin"
    "|Voice=Act"
)


class Treebank:
    def __init__(self, lexicon: Lexicon) -> None:
        self.entries = {lemma: lexicon.paradigm(lemma) for lemma in lexicon.entries}
        #: For each UPOS and set of features, the usual form of each lemma.
        self.cells: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
        for (upos, feats), forms in lexicon.by_cell.items():
            self.cells[upos][feats] = forms
        self.pairs = cache(self._pairs)

    def lemmas(self, *tags: str) -> set[str]:
        return {lemma for upos in tags for cell in self.cells[upos].values() for lemma in cell}

    def names(self, upos: str) -> set[str]:
        return {pair.partition("=")[0] for pair in self.pairs(upos)}

    def compare(self, upos: str, cell: str, fits: "Fit") -> Iterator[tuple[set[str], int, int]]:
        """For each set of features that includes the cell's: those that it adds, how many of its
        forms fit, and how many it has."""
        own = set(features.pairs(cell))
        for feats, forms in self.cells[upos].items():
            if own <= (pairs := set(features.pairs(feats))):
                yield pairs - own, sum(map(fits, forms, forms.values())), len(forms)

    def changing(
        self, upos: str, cells: Mapping[str, Column], partial: Container[str] = ()
    ) -> dict[str, list[str]]:
        """For each cell, the further features with which the treebank's forms are not its own.

        A cell that was never seen with a feature goes by the cells that were. A `partial` cell may
        have only a few irregular words, so the treebank's plainest forms for it stand beside them.
        """
        fitting: Counter[tuple[str | None, str]] = Counter()
        seen: Counter[tuple[str | None, str]] = Counter()
        nearest: dict[frozenset[str], tuple[int, int, int, set[str]]] = {}
        for cell, column in cells.items():
            if cell in partial:
                column = self._plainest(upos, cell) | column
            for added, count, total in self.compare(upos, cell, fit(column)):
                fitting.update({(cell, pair): count for pair in added})
                seen.update({(cell, pair): total for pair in added})
                bundle = frozenset((*added, *features.pairs(cell)))
                if bundle not in nearest or (-len(added), count) > nearest[bundle][:2]:
                    nearest[bundle] = -len(added), count, total, added
        for _, count, total, added in nearest.values():
            fitting.update({(None, pair): count for pair in added})
            seen.update({(None, pair): total for pair in added})

        def changes(cell: str, pair: str) -> bool:
            if cell in partial and upos in ("NOUN", "PROPN") and pair.startswith(_INHERENT):
                return False
            key = (cell, pair) if seen[cell, pair] >= _ENOUGH else (None, pair)
            return seen[key] >= _ENOUGH and fitting[key] < _FITTING * seen[key]

        pairs = sorted(self.pairs(upos))
        return {
            cell: [p for p in pairs if changes(cell, p) and p not in features.pairs(cell)]
            for cell in cells
        }

    def _plainest(self, upos: str, cell: str) -> Column:
        """The forms of the least marked, and then commonest, features that include the cell's."""
        own, cells = set(features.pairs(cell)), self.cells[upos]
        fuller = [feats for feats in cells if own <= set(features.pairs(feats))]
        best = min(fuller, key=lambda feats: (markedness(feats), -len(cells[feats])), default=None)
        return {} if best is None else {lemma: [form] for lemma, form in cells[best].items()}

    def _pairs(self, upos: str) -> set[str]:
        return {pair for feats in self.cells[upos] for pair in features.pairs(feats)}


def markedness(feats: str) -> int:
    """How many features have another value than the one that a writer leaves unsaid."""
    return sum(value != _UNMARKED.get(name, value) for name, value in features.split(feats).items())


Fit = Callable[[str, str], bool]


def fit(column: Column) -> Fit:
    """Tells whether a lemma's form is the one in this column, or else looks like those in it."""
    changes = Counter(_change(lemma, forms[0]) for lemma, forms in column.items())

    def fits(lemma: str, form: str) -> bool:
        if lemma in column:
            return form in column[lemma]
        return changes[_change(lemma, form)] > _TYPICAL * len(column)

    return fits


def _change(lemma: str, form: str) -> tuple[str, str]:
    cut, added = edit(lemma, form)
    return lemma[len(lemma) - cut :], added
