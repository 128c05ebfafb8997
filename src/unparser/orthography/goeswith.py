"""Words that were typed in parts, as `with out`. UD gives the first part the whole lemma."""

from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.formats.parse import BLANK
from unparser.orthography.spacing import Joins
from unparser.sentence import Order, Words


def together(draft: Draft, order: Order) -> Order:
    """Put the later parts straight after the first."""
    if draft.keep.order or not (parts := draft.request.parts):
        return order
    moved = [node for node in order if node in parts]
    if draft.keep.forms:
        moved.sort(key=lambda node: draft.word_at(node).given.id)
    return tuple(
        node
        for first in order
        if first not in parts
        for node in (first, *(part for part in moved if parts[part] == first))
    )


def whole(draft: Draft, words: Words) -> Words:
    """Leave out the parts that are `absorbed`."""
    gone = absorbed(draft)
    return tuple(word for word in words if word.node not in gone) if gone else words


def keep_apart(draft: Draft, words: Words, joins: Joins) -> None:
    """Put a space before each part that is left."""
    if parts := draft.request.parts:
        for left, right in pairwise(word.node for word in words):
            if right in parts:
                joins.spaces.setdefault((left, right), " ")


def absorbed(draft: Draft) -> dict[int, int]:
    """The first part for each later one that it includes, now that it is made from its lemma.

    In older treebanks each part has a lemma of its own, and stays.
    """
    found = {}
    for part, first in draft.request.parts.items():
        row, head = draft.word_at(part).given, draft.word_at(first).given
        has_no_lemma = row.lemma == BLANK or (row.lemma_missing and not head.lemma_missing)
        is_inside = row.lemma.lower() in head.lemma.lower()[1:] and row.upos == "X"
        if first not in draft.request.constraints.forms and (has_no_lemma or is_inside):
            found[part] = first
    return found
