"""Give UniMorph's cells the features of a treebank: the readings that its forms bear out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import filterfalse
from typing import NamedTuple

from unparser.dictionaries import tags as schema
from unparser.dictionaries.evidence import Fit, Treebank, fit
from unparser.dictionaries.listing import Column
from unparser.ud import features

#: Values that go without saying in a treebank that lacks their feature.
_UNDERSTOOD = (
    "Animacy=", "Aspect=Imp", "Aspect=Perf", "Case=Nom", "Definite=Ind", "Mood=Ind",
    "Polarity=Pos", "Voice=Act",
)  # fmt: skip
#: Shares of the treebank's forms that a reading explains.
_BORNE_OUT, _REFUTED = 0.5, 0.2
_ENOUGH_TO_REFUTE = 8
#: Keeps a small dictionary, which shows few of a cell's endings, from being refuted by chance.
_ENOUGH_LEMMAS = 30


class Reading(NamedTuple):
    upos: str
    feats: str
    #: The share of the treebank's forms with these features that the cell explains.
    support: float


def map_cells(
    columns: Mapping[str, Column], treebank: Treebank
) -> tuple[dict[str, list[Reading]], dict[str, str]]:
    """The readings of each cell that has some, and for each of the others the reason."""
    mapped: dict[str, list[Reading]] = defaultdict(list)
    unmapped: dict[str, str] = {}
    groups: dict[frozenset[str], list[tuple[str, str]]] = defaultdict(list)
    has_declaratives = any("DECL" in cell.upper() for cell in columns)
    for cell, column in columns.items():
        for tags in schema.split(cell, has_declaratives):
            if reason := _obstacle(tags, column):
                unmapped[cell] = reason
            else:
                groups[tags.difference(schema.AGREEMENT)].append((cell, schema.agreement(tags)))
    for tags, cells in groups.items():
        found = list(schema.readings(tags))
        readings = [reading for n, reading in enumerate(found) if reading not in found[:n]]
        fits = {cell: fit(columns[cell]) for cell, _ in cells}
        sure = sum(len(columns[cell]) for cell in fits) >= _ENOUGH_LEMMAS
        chosen = _choose(readings, cells, fits, treebank, sure)
        reason = "the treebank's forms differ" if readings else "no part of speech"
        if (plain := frozenset(filterfalse(schema.is_private, tags))) != tags and plain in groups:
            # It would stand in for the plain cell, and may mean something else.
            chosen = [choice for choice in chosen if choice[2] >= _BORNE_OUT]
            reason = "only a tag of this language sets it apart"
        for cell, agreement in cells:
            mapped[cell] += [
                Reading(upos, _worded(upos, {**own, **features.split(agreement)}, treebank), s)
                for upos, own, s in chosen
                if all("," not in v or f"{n}={v}" in treebank.pairs(upos) for n, v in own.items())
            ]
            unmapped.setdefault(cell, reason)
    return (
        {cell: own for cell, own in mapped.items() if own},
        {cell: reason for cell, reason in unmapped.items() if not mapped.get(cell)},
    )


def _obstacle(tags: frozenset[str], column: Column) -> str:
    if not column:
        return "its forms are several words"
    if strange := schema.unknown(tags):
        return f"unknown tag {', '.join(strange)}"
    return "its forms are several words" if {"V", "PRO"} <= tags else ""  # As `dámelo` is.


def _choose(
    readings: list[tuple[str, dict[str, str]]],
    cells: Sequence[tuple[str, str]],
    fits: Mapping[str, Fit],
    treebank: Treebank,
    sure: bool,
) -> list[tuple[str, dict[str, str], float]]:
    """Every reading that is borne out; or else the first that is not refuted, and is familiar."""
    borne_out = []
    open_: list[tuple[bool, int, tuple[str, dict[str, str], float]]] = []
    for upos, own in readings:
        # Other features may change a form too, as a mutation does, so each set is counted apart.
        fitting: Counter[frozenset[str]] = Counter()
        seen: Counter[frozenset[str]] = Counter()
        for cell, agreement in cells:
            feats = _worded(upos, {**own, **features.split(agreement)}, treebank)
            for added, count, total in treebank.compare(upos, feats, fits[cell]):
                names = frozenset(pair.partition("=")[0] for pair in added)
                if "Tense" not in names:
                    fitting[names] += count
                    seen[names] += total
        support = max((fitting[names] / (seen[names] + 2) for names in seen), default=0.0)
        if support >= _BORNE_OUT:
            borne_out.append((upos, own, support))
        elif support >= _REFUTED or seen.total() < _ENOUGH_TO_REFUTE or not sure:
            familiar = treebank.pairs(upos).issuperset(features.pairs(features.join(own)))
            open_.append((not familiar, len(open_), (upos, own, support)))
    return borne_out or [choice for *_, choice in sorted(open_)[:1]]


def _worded(upos: str, feats: Mapping[str, str], treebank: Treebank) -> str:
    """As the treebank would put it."""
    names = treebank.names(upos)
    kept = {
        name: value
        for name, value in feats.items()
        if name in names or not f"{name}={value}".startswith(_UNDERSTOOD)
    }
    if "Degree=Pos" in treebank.pairs(upos) and upos in ("ADJ", "ADV"):
        kept.setdefault("Degree", "Pos")
    return features.join(kept)
