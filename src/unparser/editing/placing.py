"""The order of a sentence whose phrases were added, dropped or moved, where the rest is kept."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from unparser.editing.commas import COMMAS
from unparser.editing.phrase import Phrase
from unparser.editing.splicing import lineage
from unparser.errors import InputError
from unparser.formats.parse import Parse, Row

#: The positions of a tree's rows, in the order that the model gives them.
Arrange = Callable[[Parse], Sequence[int]]
_STOPS = frozenset(".!?…:;。！？؟—–")


def placed(parse: Parse, phrases: Sequence[Phrase], arrange: Arrange) -> tuple[Parse, list[Phrase]]:
    """The rows in their final order, and the phrase of each."""
    rows = dict(zip(phrases, parse.rows, strict=True))
    root = next(phrase for phrase in phrases if not rows[phrase].head)
    line = list(phrases)
    if any(phrase._loose for phrase in phrases if phrase is not root):
        chains = [tuple(rows[word].id for word in chain) for chain in _settled(phrases)]
        proposed = [phrases[at] for at in arrange(replace(parse, pins=(*parse.pins, *chains)))]
        line = _merged(phrases, proposed, root)
    _require_pins_met(parse, [rows[phrase] for phrase in line])
    line = _without_stray_commas(line, rows, root)
    ids = {rows[phrase].id for phrase in line}
    tidy = replace(
        parse,
        rows=tuple(rows[phrase] for phrase in line),
        pins=(),
        literals={word: form for word, form in parse.literals.items() if word in ids},
    )
    return tidy, line


def _settled(phrases: Sequence[Phrase]) -> list[list[Phrase]]:
    """Each head, with the dependents whose side and sequence are known."""
    groups: dict[Phrase | None, list[Phrase]] = {phrase: [] for phrase in phrases}
    for phrase in phrases:
        groups[phrase].append(phrase)
        if phrase.head in groups and (not phrase._loose or phrase.deprel == "conj"):
            groups[phrase.head].append(phrase)
    for head, group in groups.items():
        # An added conjunct follows the others, but need not follow all else.
        for word in [word for word in group if word._loose and word is not head]:
            group.remove(word)
            peers = [at for at, w in enumerate(group) if w is head or w.deprel == "conj"]
            group.insert(peers[-1] + 1, word)
    return [group for group in groups.values() if len(group) > 1]


def _merged(phrases: Sequence[Phrase], proposed: Sequence[Phrase], root: Phrase) -> list[Phrase]:
    """The model's order is projective and the author's may not be, so only new words follow it."""
    above = len(lineage(root))
    line = [word for word in phrases if not any(w._loose for w in lineage(word)[:-above])]
    kept = set(line)
    for before, word in pairwise([None, *proposed]):
        if word and word not in kept:
            line.insert(line.index(before) + 1 if before else 0, word)
    return line


def _require_pins_met(parse: Parse, line: Sequence[Row]) -> None:
    place = {row.id: at for at, row in enumerate(line)}
    for first, second in (pair for pin in parse.pins for pair in pairwise(pin)):
        if place[first] > place[second]:
            raise InputError(
                f"{line[place[first]].lemma!r} is pinned before {line[place[second]].lemma!r}, "
                "which contradicts the order that is kept; move the phrase instead"
            )


def _without_stray_commas(
    line: list[Phrase], rows: dict[Phrase, Row], root: Phrase
) -> list[Phrase]:
    """Those that an edit has left at an edge or beside another mark. The author's own stay."""
    kept: list[Phrase] = []
    last = root._source.rows[-1] if root._source else None
    for word, following in pairwise([*line, None]):
        if word and word.lemma in COMMAS and not word.dependents and word is not root:
            row, left = rows[word], rows[kept[-1]] if kept else None
            right = rows[following] if following else None
            if (left.id if left else 0) != row.id - 1 and _stops(left, ("Ps", "Pi")):
                continue
            moved = right.id != row.id + 1 if right else word._row is not last
            if moved and _stops(right, ("Pe",)):
                continue
        kept += [word] if word else []
    return kept


def _stops(row: Row | None, categories: Sequence[str]) -> bool:
    if row is None or row.lemma in COMMAS or _STOPS.issuperset(row.lemma):
        return True
    return unicodedata.category(row.lemma[0]) in categories
