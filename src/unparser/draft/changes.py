"""The words that an edit has changed, added, removed or moved, with their offsets on both sides."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.offsets import extents, written_extents
from unparser.sentence import Realised


class Change(NamedTuple):
    """A word that was added has no previous form, and one that was removed has no form.

    One that has only moved has the same in both.
    """

    previous: str | None
    form: str | None
    origin: str | None
    #: Its offsets in the original and in the result.
    start: int
    end: int
    new_start: int
    new_end: int

    def shifted(self, old: int, new: int) -> "Change":
        """The same change in texts that have this much more before it."""
        spans = self.start + old, self.end + old, self.new_start + new, self.new_end + new
        return Change(self.previous, self.form, self.origin, *spans)


def changes(
    draft: Draft, sentence: Realised, gaps: Mapping[int, str], every_word: bool = False
) -> tuple[Change, ...]:
    """A capital that came or went with the first place is no change of the word.

    A word that one side lacks has an empty span there, after the last word that stayed.
    """
    ids = {node: draft.word_at(node).given.id for _, node in sentence.words}
    old = {i: (e.start, e.end) for e in written_extents(draft.parse, 0, gaps) for i in e.ids}
    new = {i: (e.start, e.end) for e in extents(sentence.tokens, ids.__getitem__) for i in e.ids}
    previous = {row.id: row.form for row in draft.parse.rows}
    stayed = _longest_rise([id_ for id_ in ids.values() if id_ in old])
    found, place = [], 0
    for form, node in sentence.words:
        was = previous.get(id_ := ids[node])
        if every_word or was is None or was.lower() != form.lower() or id_ not in stayed:
            span = old.get(id_, (place, place))
            found.append(Change(was, form, sentence.origins[node], *span, *new[id_]))
        place = old[id_][1] if id_ in stayed else place
    place = 0
    for id_, form in previous.items():
        if id_ not in new:
            found.append(Change(form, None, None, *old[id_], place, place))
        place = new[id_][1] if id_ in stayed else place
    return tuple(found)


def carried(places: Iterable[Change], start: int, end: int) -> tuple[int, int] | None:
    """The stretch of the result that holds what is left of a stretch of the original."""
    edges = list[int]()
    for place in places:
        if max(start, place.start) < min(end, place.end) and place.new_start < place.new_end:
            shift, same = place.new_start - place.start, place.previous == place.form
            edges.append(max(start, place.start) + shift if same else place.new_start)
            edges.append(min(end, place.end) + shift if same else place.new_end)
    return (min(edges), max(edges)) if edges else None


def _longest_rise(ids: Sequence[int]) -> set[int]:
    """The most words that keep their order. The others have moved."""
    tails, before = list[int](), dict[int, int | None]()
    for id_ in ids:
        at = bisect_left(tails, id_)
        before[id_], tails[at : at + 1] = tails[at - 1] if at else None, [id_]
    found, last = set(), tails[-1] if tails else None
    while last is not None:
        found.add(last)
        last = before[last]
    return found
