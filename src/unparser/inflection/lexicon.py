"""The forms seen in training, and the evidence that they give for a lemma with any features."""

import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple, Self

from rapidfuzz.distance import Prefix

from unparser.language import features
from unparser.stages import Attested

EVIDENCE = 12
MOST_CANDIDATES = 6
#: Cells with one form for this share of words count as one.
SYNCRETIC = 0.95
_MOST_CELLS_COMPARED = 24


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
    def __init__(self, entries: dict[str, list[Attested]], syncretism: dict[str, float]) -> None:
        """`syncretism` says how often a difference in features leaves a form unchanged."""
        self.entries, self.syncretism = entries, syncretism
        self.candidates = lru_cache(maxsize=1 << 15)(self._candidates)

    @classmethod
    def count(cls, words: Iterable[tuple[str, str, str, str]]) -> Self:
        """From the lemma, UPOS, features and form of each word."""
        entries: dict[str, list[Attested]] = defaultdict(list)
        for (lemma, upos, feats, form), count in Counter(words).most_common():
            entries[lemma].append(Attested(upos, feats, form, count))
        compared: Counter[str] = Counter()
        same: Counter[str] = Counter()
        for paradigm in entries.values():
            usual = {(entry.upos, entry.feats): entry for entry in reversed(paradigm)}
            for first, second in combinations(list(usual.values())[-_MOST_CELLS_COMPARED:], 2):
                if first.upos == second.upos:
                    for key in _differences(first.upos, first.feats, second.feats):
                        compared[key] += 1
                        same[key] += first.form == second.form
        rates = {key: round(same[key] / (n + 1), 2) for key, n in compared.items() if n >= 4}
        return cls(dict(entries), rates)

    def to_json(self) -> dict[str, Any]:
        """A form is stored as how much of its lemma to cut, and what to add."""
        cells: dict[tuple[str, str], int] = {}
        entries = {
            lemma: [
                value
                for upos, feats, form, count in paradigm
                for value in (
                    cells.setdefault((upos, feats), len(cells)),
                    *edit(lemma, form),
                    count,
                )
            ]
            for lemma, paradigm in self.entries.items()
        }
        return {"cells": list(cells), "entries": entries, "syncretism": self.syncretism}

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> Self:
        cells = content["cells"]
        entries = {
            lemma: [
                Attested(cells[cell][0], cells[cell][1], lemma[: len(lemma) - cut] + added, count)
                for cell, cut, added, count in zip(*[iter(values)] * 4, strict=True)
            ]
            for lemma, values in content["entries"].items()
        }
        return cls(entries, content["syncretism"])

    def _candidates(self, lemma: str, upos: str, feats: str, own: str = "") -> list[Candidate]:
        """The empty candidate, then the likeliest. One occurrence of the form `own` is left out."""
        found: dict[str, list[float]] = {}
        for entry in self.entries.get(lemma, ()):
            exact = entry.feats == feats
            count = entry.occurrences - (exact and entry.form == own)
            if count and upos in (entry.upos, ""):
                tally = found.setdefault(entry.form, [0, 0, 0, 0])
                tally[0] += count * exact
                tally[1] += count * features.compatible(entry.feats, feats)
                tally[2] += count
                if not exact:
                    tally[3] = max(tally[3], self.sameness(upos, entry.feats, feats))
        # Of other cells, only the closest counts: `drove` for another person, and not `driven`.
        closest = max([0.35, *(tally[3] for tally in found.values())]) - 0.05
        ranked = sorted(
            ((tally, form) for form, tally in found.items() if tally[1] or tally[3] >= closest),
            reverse=True,
        )[: MOST_CANDIDATES - 1]
        exact_total, total = (sum(tally[column] for tally, _ in ranked) for column in (0, 1))
        shared = (math.log1p(exact_total), math.log1p(total), float(exact_total > 0))
        candidates = [Candidate("", 0, 0, (1.0, *shared, *[0.0] * (EVIDENCE - 4)))]
        for (exactly, compatible, overall, sameness), form in ranked:
            counts = map(math.log1p, (exactly, compatible, overall))
            shares = exactly / (exact_total or 1), compatible / (total or 1), compatible / overall
            evidence = (0.0, *shared, *counts, *shares, sameness, float(exactly > 0))
            sure = exactly > 0 or sameness >= SYNCRETIC
            candidates.append(Candidate(form, int(exactly), int(compatible), evidence, sure))
        return candidates

    def sameness(self, upos: str, first: str, second: str) -> float:
        """How often a word has one form for both sets of features."""
        rates = (self.syncretism.get(key) for key in _differences(upos, first, second))
        return next((rate for rate in rates if rate is not None), 0.0)


def edit(lemma: str, form: str) -> tuple[int, str]:
    kept = Prefix.similarity(lemma, form)
    return len(lemma) - kept, form[kept:]


@lru_cache(maxsize=1 << 17)
def _differences(upos: str, first: str, second: str) -> tuple[str, str]:
    """What sets two cells apart: beside the features that they share, and then alone."""
    left, right = set(features.pairs(first)), set(features.pairs(second))
    differing = f"{upos} {'|'.join(sorted(left ^ right))}"
    return f"{differing} {zlib.crc32(str(sorted(left & right)).encode()) % 46_656:x}", differing
