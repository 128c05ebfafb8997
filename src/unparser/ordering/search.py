"""Search the permutations of many groups at once. It knows nothing of the network."""

from functools import cache
from itertools import permutations

import numpy as np

from unparser.ordering.penalties import Rules, penalties
from unparser.ordering.steps import UNPLACED, Step, prefixes

#: The place of what only fills up a row, which no rule takes for placed last or for unplaced.
_PADDING = -2


def beam_search(
    step: Step, shape: tuple[int, int], width: int, rules: Rules | None
) -> tuple[np.ndarray, np.ndarray]:
    """Each member's place [groups, hypotheses, members], and scores, best first.

    A score is the log-probability less penalties; a hypothesis that cannot be has minus infinity.
    """
    groups, members = shape
    places, scores = np.full((groups, 1, members), UNPLACED), np.zeros((groups, 1))
    rows = np.arange(groups)[:, None]
    for place in range(members - 1):
        totals = scores[..., None] + step(places)
        if rules is not None:
            totals -= penalties(rules, places, place)
        totals = np.where(places == UNPLACED, totals, -np.inf).reshape(groups, -1)
        kept = min(width, places.shape[1] * (members - place))
        best = (-totals).argsort(1, kind="stable")[:, :kept]
        scores, places = totals[rows, best], places[rows, best // members]
        places[rows, np.arange(kept), best % members] = place
    return np.where(places == UNPLACED, members - 1, places), scores


def exact_search(
    step: Step, real: np.ndarray, width: int, rules: Rules | None
) -> tuple[np.ndarray, np.ndarray]:
    """As `beam_search`, but every step of every order is scored in one call. For small groups.

    `real` [groups, members] is false for the padding that ends a row.
    """
    groups, members = real.shape
    every, starts, cells = _orders(members)
    costs = step(starts[None])
    if rules is not None:
        filled = (starts != UNPLACED).sum(1, keepdims=True)
        costs = costs - penalties(rules, np.where(real[:, None], starts, _PADDING), filled)
    # A group has one step fewer than members, and its padding keeps the last places.
    scores = costs.reshape(groups, -1)[:, cells].sum(2, float, where=real[:, None, 1:])
    scores[~real @ (every != np.arange(members)).T] = -np.inf
    best = (-scores).argsort(1, kind="stable")[:, :width]
    return every[best], scores[np.arange(groups)[:, None], best]


@cache
def _orders(members: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The places in every order; their distinct prefixes; and where each step's score is found."""
    sequences = np.array(list(permutations(range(members))))
    every = sequences.argsort()
    starts, index = np.unique(prefixes(every).reshape(-1, members), axis=0, return_inverse=True)
    return every, starts, index.reshape(len(every), -1) * members + sequences[:, :-1]
