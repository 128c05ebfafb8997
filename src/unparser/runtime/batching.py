"""Cut a stream of input into batches, each of which can be worked on alone."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

BATCH_WORDS = 8000
ItemT = TypeVar("ItemT")


class Batch(NamedTuple, Generic[ItemT]):
    #: The number, from 1, of its first item.
    first: int
    items: list[ItemT]
    #: Whether it ended for its size, and not at a pause or the end of the input.
    full: bool


def in_batches(
    stream: Iterable[ItemT | None], size_of: Callable[[ItemT], int], budget: int
) -> Iterator[Batch[ItemT]]:
    """None is a pause in the input, which ends a batch. The last batch may be empty."""
    items: list[ItemT] = []
    first, size = 1, 0
    for item in stream:
        if item is not None:
            items.append(item)
            size += size_of(item)
        if items and (size >= budget or item is None):
            yield Batch(first, items, size >= budget)
            first, items, size = first + len(items), [], 0
    yield Batch(first, items, False)
