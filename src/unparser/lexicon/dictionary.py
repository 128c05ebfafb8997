"""Inflection tables from outside the treebank. Lemmas that inflect alike share one pattern.

Lemmas are kept in rhyming order, so that one binary search finds a word or all that end like it.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix

from unparser.ud import features

#: Features and a form. Of several forms with the same features, the first is the usual one.
Paradigm = Sequence[tuple[str, str]]
#: A table may give these where a request does not, and still answer it.
_UNASKED = ("Animacy=", "Case=Nom", "Degree=Pos", "Gender=", "Number=Sing")
#: The UPOS of a plain list, which has forms and no features.
UNTAGGED = "_"
#: The file in an inflector's folder that credits its dictionaries.
SOURCES = "dictionary-sources.json"
_STRIDE = 32
_LAST = "\U0010ffff"
#: A list of more lemmas than this takes too long to make, and too much memory.
_MANY = 30_000


class Pattern(NamedTuple):
    """The ending of a lemma, and for each set of features the endings that take its place."""

    ending: str
    cells: dict[str, list[str]]

    def forms(self, lemma: str, cell: str) -> list[str]:
        stem = lemma.removesuffix(self.ending)
        return [stem + ending for ending in self.cells.get(cell, ())]


class _Joined(Sequence[str]):
    """The words of a text that has tabs between them, each cut out when it is asked for."""

    def __init__(self, text: str) -> None:
        self._text = text
        letters = np.frombuffer(f"\t{text}\t".encode("ascii", "replace"), np.uint8)
        self._starts = np.flatnonzero(letters == ord("\t")).data

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __iter__(self) -> Iterator[str]:
        return (self._text[start : end - 1] for start, end in pairwise(self._starts))

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return [self[one] for one in range(len(self))[place]]
        return self._text[self._starts[place] : self._starts[place + 1] - 1]


class Table:
    """The lemmas of one part of speech."""

    def __init__(self, content: Mapping[str, Any]) -> None:
        self._content = content
        self.cells: list[str] = content["cells"]
        #: For each lemma, the number of its pattern.
        self.numbers: list[int] = content["numbers"]
        self.pattern = cache(self._pattern)
        self.answering = cache(self._answering)
        self.find = lru_cache(maxsize=1 << 6)(self._find)  # A sentence asks for a word many times.

    @staticmethod
    def pack(
        paradigms: Mapping[str, Paradigm], changing: Mapping[str, list[str]]
    ) -> dict[str, Any]:
        """`changing` has, for each cell, the further features that would change its forms."""
        cells: dict[str, int] = {}
        patterns: dict[str, int] = {}
        lemmas, numbers = sorted(paradigms, key=lambda lemma: lemma[::-1]), []
        for lemma in lemmas:
            paradigm = sorted(paradigms[lemma], key=lambda entry: entry[0])
            stem = min(Prefix.similarity(lemma, form) for _, form in paradigm)
            parts = [f"{cells.setdefault(c, len(cells))}\t{form[stem:]}" for c, form in paradigm]
            numbers.append(patterns.setdefault("\t".join([lemma[stem:], *parts]), len(patterns)))
        return {
            "cells": list(cells),
            "changing": [changing.get(cell, []) for cell in cells],
            "patterns": list(patterns),
            "backwards": "\t".join(lemma[::-1] for lemma in lemmas),
            "numbers": numbers,
        }

    @cached_property
    def backwards(self) -> Sequence[str]:
        text = str(self._content["backwards"])
        return _Joined(text) if len(self.numbers) > _MANY else text.split("\t")

    @cached_property
    def examples(self) -> dict[int, tuple[str, int]]:
        """For each pattern, one of its lemmas and how many it has."""
        counts, last = Counter(self.numbers), dict(zip(self.numbers, self.backwards, strict=True))
        return {number: (last[number][::-1], count) for number, count in counts.items()}

    @cached_property
    def _signposts(self) -> Sequence[str]:
        """Every few lemmas, so that a search has to cut out only a few more."""
        return self.backwards[::_STRIDE]

    def _find(self, lemma: str) -> Pattern | None:
        lemmas, key = self.backwards, lemma[::-1]
        end = min(_STRIDE * bisect_left(self._signposts, key), len(lemmas))
        place = bisect_left(lemmas, key, max(end - _STRIDE + 1, 0), end)
        found = place < len(lemmas) and lemmas[place] == key
        return self.pattern(self.numbers[place]) if found else None

    def rhymes(self, ending: str) -> slice:
        """Where the lemmas with this ending are."""
        key = ending[::-1]
        return slice(bisect_left(self.backwards, key), bisect_left(self.backwards, key + _LAST))

    def forms(self, lemma: str, feats: str) -> list[str]:
        if pattern := self.find(lemma):
            for cell in self.answering(feats):
                if cell in pattern.cells:
                    return pattern.forms(lemma, cell)
        return []

    def lemmas_of(self, form: str) -> Iterator[str]:
        """Lemmas that may have this form."""
        for cut in range(len(form) + 1):
            yield from (form[:cut] + ending for ending in self._undoing.get(form[cut:], ()))

    @cached_property
    def _undoing(self) -> dict[str, list[str]]:
        found = defaultdict(set)
        for pattern in self._content["patterns"]:
            ending, *parts = pattern.split("\t")
            for other in parts[1::2]:
                found[other].add(ending)
        return {other: sorted(endings) for other, endings in found.items()}

    def _pattern(self, number: int) -> Pattern:
        ending, *parts = self._content["patterns"][number].split("\t")
        cells: dict[str, list[str]] = {}
        for cell, other in zip(parts[::2], parts[1::2], strict=True):
            cells.setdefault(self.cells[int(cell)], []).append(other)
        if any(forms[1:] and ending in forms and _is_singular(c) for c, forms in cells.items()):
            for forms in cells.values():  # Other spellings stand under this lemma: `idéia`.
                forms.sort(key=lambda other: -Prefix.similarity(ending, other))
        return Pattern(ending, cells)

    def _answering(self, feats: str) -> list[str]:
        """The cells whose forms serve for these features, nearest first."""
        asked, found = set(features.pairs(feats)), []
        for cell, changing in zip(self.cells, self._content["changing"], strict=True):
            own = set(features.pairs(cell))
            if (
                features.compatible(cell, feats)
                and all(pair.startswith(_UNASKED) for pair in own - asked)
                and asked.isdisjoint(changing)
            ):
                found.append((len(asked - own), len(own - asked), "Gender=Masc" not in own, cell))
        return [cell for *_, cell in sorted(found)]


def _is_singular(cell: str) -> bool:
    return features.without(cell, "Gender") == "Number=Sing"


class Dictionary:
    def __init__(self, read: Callable[[], Mapping[str, Any]] = dict) -> None:
        """`read` gives the packed table of each UPOS. It is called on the first look-up."""
        self.read = read

    @cached_property
    def tables(self) -> dict[str, Table]:
        return {upos: table for upos, table in self._tables.items() if upos != UNTAGGED}

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {upos: Table(content) for upos, content in self.read().items()}

    def listed(self, lemma: str) -> list[str]:
        """The forms that a plain list has for the lemma."""
        return self._tables[UNTAGGED].forms(lemma, "") if UNTAGGED in self._tables else []

    def forms(self, lemma: str, upos: str, feats: str) -> list[str]:
        """The forms for exactly these features, the usual one first."""
        table = self.tables.get(upos)
        return table.forms(lemma, feats) if table else []

    def paradigm(self, lemma: str) -> Iterator[tuple[str, str, str]]:
        """UPOS, features and form."""
        for upos, table in self.tables.items():
            if pattern := table.find(lemma):
                stem = lemma.removesuffix(pattern.ending)
                for cell, endings in pattern.cells.items():
                    for ending in endings:
                        yield upos, cell, stem + ending
