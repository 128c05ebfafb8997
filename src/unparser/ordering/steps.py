"""A group is ordered one member at a time. This is all that the network and the search share."""

from collections.abc import Callable

import numpy as np

from unparser.nn.backend import Array

#: From the places given so far [groups, hypotheses, members], with `UNPLACED` for none, to the
#: log-probability that each member comes next.
Step = Callable[[np.ndarray], Array]
UNPLACED = -1


def prefixes(places: np.ndarray) -> np.ndarray:
    """What `Step` sees at each step [groups, steps, members] on the way to complete `places`."""
    steps = np.arange(places.shape[1] - 1)[:, None]
    return np.where(places[:, None] < steps, places[:, None], UNPLACED)
