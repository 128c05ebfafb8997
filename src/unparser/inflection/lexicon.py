"""The forms seen in training, and the evidence that they give for a lemma with any features."""

import math
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple, Self

from rapidfuzz.distance import Prefix

from unparser.stages import Attested
from unparser.tree import made
from unparser.ud import features

EVIDENCE = 12
MOST_CANDIDATES = 6
#: Cells with one form for this share of words count as one.
SYNCRETIC = 0.95
#: The share of a cell's forms that must be their lemmas for the rest to count as slips.
_UNCHANGED, _UNCHANGED_UNMARKED, _MOSTLY_UNCHANGED = 0.975, 0.95, 0.7
#: UPOS and features.
Cell = tuple[str, str]


class Candidate(NamedTuple):
    """A form to choose. The empty one stands for every form that the lexicon lacks."""

    form: str
    #: Occurrences with exactly the features asked for, and with features that allow them.
    exact: int
    compatible: int
    evidence: tuple[float, ...]
    #: Seen with these features, or with others that hardly ever change a form.
    sure: bool = False


class Lexicon:
    def __init__(
        self, cells: Sequence[Cell], entries: dict[str, list[Any]], syncretism: dict[str, float]
    ) -> None:
        """Each form of a lemma is four `entries`: its cell, the letters to cut, those to add, and
        its count. `syncretism` says how often a difference in features leaves a form unchanged."""
        self.cells, self.entries, self.syncretism = cells, entries, syncretism
        self.paradigm = lru_cache(maxsize=1 << 15)(self._paradigm)
        self.candidates = lru_cache(maxsize=1 << 15)(self._candidates)
        self.sameness = lru_cache(maxsize=1 << 15)(self._sameness)
        self._unchanged = lru_cache(maxsize=1 << 12)(self._share_unchanged)

    @classmethod
    def of(cls, paradigms: Mapping[str, Sequence[Attested]], syncretism: dict[str, float]) -> Self:
        cells: dict[Cell, int] = {}
        entries: dict[str, list[Any]] = {lemma: [] for lemma in paradigms}
        for lemma, paradigm in paradigms.items():
            for upos, feats, form, count in paradigm:
                cell = cells.setdefault((upos, feats), len(cells))
                entries[lemma] += cell, *edit(lemma, form), count
        return cls(list(cells), entries, syncretism)

    def to_json(self) -> dict[str, Any]:
        return {"cells": self.cells, "entries": self.entries, "syncretism": self.syncretism}

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> Self:
        return cls(list(map(tuple, content["cells"])), content["entries"], content["syncretism"])

    @cached_property
    def by_cell(self) -> dict[Cell, dict[str, str]]:
        """The commonest form of each lemma in each cell."""
        forms: list[dict[str, str]] = [{} for _ in self.cells]
        for lemma, values in self.entries.items():
            for at in range(len(values) - 4, -1, -4):
                cut = values[at + 1]
                forms[values[at]][lemma] = (lemma[:-cut] if cut else lemma) + values[at + 2]
        return dict(zip(self.cells, forms, strict=True))

    @cached_property
    def sizes(self) -> dict[Cell, int]:
        """How many forms each cell has."""
        counts = Counter(cell for values in self.entries.values() for cell in values[::4])
        return {self.cells[cell]: count for cell, count in counts.items()}

    def lemmas_by_form(self) -> dict[str, list[str]]:
        """Made from the packed entries, since unpacking every paradigm would slow the start."""
        found: dict[str, list[str]] = {}
        for lemma, values in self.entries.items():
            for at in range(1, len(values), 4):
                form = lemma[: len(lemma) - values[at]] + values[at + 1]
                found.setdefault(form, []).append(lemma)
        return found

    def keeps(self, lemma: str, upos: str, feats: str) -> bool:
        """Whether this is a plain word in a cell whose forms are their lemmas, as `cat` is."""
        # A feminine may be made from its lemma, as `alumna` is, although few are.
        least = _UNCHANGED if "Gender=Fem" in feats else _UNCHANGED_UNMARKED
        return (lemma.isalpha() or upos == "NUM") and self._unchanged(upos, feats) >= least

    def mostly_keeps(self, upos: str, feats: str) -> bool:
        """Whether a form that is its lemma needs no explaining in this cell."""
        return not feats or self._unchanged(upos, feats) >= _MOSTLY_UNCHANGED

    def _share_unchanged(self, upos: str, feats: str) -> float:
        forms = self.by_cell.get((upos, feats), {})
        return sum(map(str.__eq__, forms, forms.values())) / (len(forms) + 2)

    def _paradigm(self, lemma: str) -> list[Attested]:
        return [
            made(Attested, (*self.cells[cell], lemma[: len(lemma) - cut] + added, count))
            for cell, cut, added, count in zip(
                *[iter(self.entries.get(lemma, ()))] * 4, strict=True
            )
        ]

    def _candidates(self, lemma: str, upos: str, feats: str, own: str = "") -> list[Candidate]:
        """The empty candidate, then the likeliest. One occurrence of the form `own` is left out."""
        found: dict[str, list[float]] = {}
        for tag, bundle, form, occurrences in self.paradigm(lemma):
            exact = bundle == feats
            count = occurrences - (exact and form == own)
            if count and upos in (tag, ""):
                tally = found.setdefault(form, [0, 0, 0, 0])
                tally[0] += count * exact
                tally[1] += count * (exact or features.compatible(bundle, feats))
                tally[2] += count
                if not exact:
                    tally[3] = max(tally[3], self.sameness(upos, bundle, feats))
        # Of other cells, only the closest counts: `drove` for another person, and not `driven`.
        closest = max([0.35, *map(itemgetter(3), found.values())]) - 0.05
        near = [(tuple(t), form) for form, t in found.items() if t[1] or t[3] >= closest]
        ranked = sorted(near, reverse=True)[: MOST_CANDIDATES - 1]
        numbers = _numbers(tuple(map(itemgetter(0), ranked)))
        forms = "", *map(itemgetter(1), ranked)
        return [made(Candidate, (form, *rest)) for form, rest in zip(forms, numbers, strict=True)]

    def _sameness(self, upos: str, first: str, second: str) -> float:
        """How often a word has one form for both sets of features."""
        rates = (self.syncretism.get(key) for key in differences(upos, first, second))
        return next((rate for rate in rates if rate is not None), 0.0)


@lru_cache(maxsize=1 << 12)  # Most words are rare, and so have the same counts.
def _numbers(
    tallies: tuple[tuple[float, ...], ...],
) -> list[tuple[int, int, tuple[float, ...], bool]]:
    """All of each `Candidate` but its form, the empty one first."""
    exact_total, total = (sum(tally[column] for tally in tallies) for column in (0, 1))
    shared = (math.log1p(exact_total), math.log1p(total), float(exact_total > 0))
    found: list[Any] = [(0, 0, (1.0, *shared, *[0.0] * (EVIDENCE - 4)), False)]
    for exactly, compatible, overall, sameness in tallies:
        counts = map(math.log1p, (exactly, compatible, overall))
        shares = exactly / (exact_total or 1), compatible / (total or 1), compatible / overall
        evidence = (0.0, *shared, *counts, *shares, sameness, float(exactly > 0))
        found.append(
            (int(exactly), int(compatible), evidence, exactly > 0 or sameness >= SYNCRETIC)
        )
    return found


def edit(lemma: str, form: str) -> tuple[int, str]:
    kept = Prefix.similarity(lemma, form)
    return len(lemma) - kept, form[kept:]


@lru_cache(maxsize=1 << 17)
def differences(upos: str, first: str, second: str) -> tuple[str, str]:
    """What sets two cells apart: beside the features that they share, and then alone."""
    left, right = set(features.pairs(first)), set(features.pairs(second))
    differing = f"{upos} {'|'.join(sorted(left ^ right))}"
    return f"{differing} {zlib.crc32(str(sorted(left & right)).encode()) % 46_656:x}", differing
