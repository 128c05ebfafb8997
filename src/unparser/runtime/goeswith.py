"""Words that were typed in parts, as `with out`. UD gives the first part the whole lemma."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from unparser.formats.parse import BLANK
from unparser.runtime.draft import Draft
from unparser.sentence import Order, Words
from unparser.stages import Request


def together(draft: Draft, order: Order) -> Order:
    """The later parts come straight after the first."""
    if draft.keep.order or not (parts := _parts(draft)):
        return order
    moved = [node for node in order if node in parts]
    if draft.keep.forms:
        moved.sort(key=lambda node: draft.rows[node].id)
    return tuple(
        node
        for first in order
        if first not in parts
        for node in (first, *(part for part in moved if parts[part] == first))
    )


def whole(draft: Draft, words: Words) -> Words:
    """A first part that is made from its lemma is the whole word, so the other parts go."""
    absorbed = _absorbed(draft)
    return tuple(word for word in words if word.node not in absorbed) if absorbed else words


def apart(draft: Draft, request: Request, words: Words) -> Request:
    """A part that is left has a space before it."""
    if not (parts := _parts(draft)):
        return request
    pairs = ((left.node, right.node) for left, right in pairwise(words))
    spaces = {pair: " " for pair in pairs if pair[1] in parts} | dict(request.constraints.spaces)
    return Request(request.tree, replace(request.constraints, spaces=spaces))


def left_out(draft: Draft) -> Iterator[tuple[int, str]]:
    """A warning, with its line, for each word that is now written whole."""
    for first in sorted(set(_absorbed(draft).values())):
        row = draft.rows[first]
        yield row.line, f"{row.lemma!r} is written whole, so its goeswith parts are left out"


def _parts(draft: Draft) -> dict[int, int]:
    """The first part for each later one."""
    parts: dict[int, int] = {}
    for index, node in enumerate(draft.tree.nodes) if "goeswith" in draft.relations else ():
        if index and node.deprel.startswith("goeswith"):
            parts[index] = parts.get(node.head, node.head)
    return parts


def _absorbed(draft: Draft) -> dict[int, int]:
    """In older treebanks each part has a lemma of its own, and stays."""
    found = {}
    for part, first in _parts(draft).items():
        row, head = draft.rows[part], draft.rows[first]
        has_no_lemma = row.lemma == BLANK or (row.lemma_missing and not head.lemma_missing)
        is_inside = row.lemma.lower() in head.lemma.lower()[1:] and row.upos == "X"
        if first not in draft.constraints.forms and (has_no_lemma or is_inside):
            found[part] = first
    return found
