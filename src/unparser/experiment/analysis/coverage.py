"""Whether raw orders use each node of their tree exactly once."""

from collections.abc import Sequence

from unparser.sentence import UNLINKED, Order


def coverage(orders: Sequence[Order], sizes: Sequence[int]) -> dict[str, float]:
    """The percentage that do, and the number that drop, repeat or invent a word."""
    complete = dropping = repeating = inventing = 0
    for order, size in zip(orders, sizes, strict=True):
        linked = [node for node in order if node != UNLINKED]
        distinct = len(set(linked))
        complete += len(order) == distinct == size
        dropping += distinct < size
        repeating += distinct < len(linked)
        inventing += len(linked) < len(order)
    return {
        "complete": 100 * complete / len(orders),
        "dropping": dropping,
        "repeating": repeating,
        "inventing": inventing,
    }
