"""Put items of like length together, so that little is padded."""

from collections.abc import Iterable, Sequence

import numpy as np


def batches(
    lengths: Sequence[int], budget: int, indices: Iterable[int] | None = None
) -> list[list[int]]:
    """As many items at a time as fit in `budget` with padding. Ties keep the order of `indices`."""
    groups: list[list[int]] = []
    for index in sorted(indices or range(len(lengths)), key=lengths.__getitem__):
        if not groups or (len(groups[-1]) + 1) * lengths[index] > budget:
            groups.append([])
        groups[-1].append(index)
    return groups


def members(starts: Sequence[int], items: Iterable[int]) -> np.ndarray:
    """The rows of some items, where item `i` has the rows from `starts[i]` to `starts[i + 1]`."""
    return np.array([row for item in items for row in range(starts[item], starts[item + 1])])


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> np.ndarray:
    longest = max(map(len, rows))
    return np.array([[*row, *[filler] * (longest - len(row))] for row in rows], dtype=np.int64)
