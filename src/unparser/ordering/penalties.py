"""What each next member of a group would cost, by the rules that the search must respect."""

from typing import NamedTuple

import numpy as np

from unparser.ordering.steps import UNPLACED

#: Breaking a rule costs more than any order gains, so rules give way only to other rules.
PENALTY = 1e6


class Rules(NamedTuple):
    """A rule that no group has may be left out."""

    #: [groups, i, j]: the cost of placing member i while j is unplaced.
    waits: np.ndarray
    #: [groups, members]: the other half of a pair of brackets, or else the member itself.
    partners: np.ndarray | None = None
    #: [groups, i, j]: whether the bracket i and its partner must enclose j.
    encloses: np.ndarray | None = None
    #: [groups, members]: those that must stand together.
    block: np.ndarray | None = None
    #: [groups, members]: 1 for a word, -1 for a hyphen, which needs one on each side, and else 0.
    joints: np.ndarray | None = None
    #: [groups, 2]: whether a hyphen may come first, and last.
    edges: np.ndarray | None = None
    #: [groups]: whether a pair of brackets may be empty.
    hollow: np.ndarray | None = None


def penalties(rules: Rules, places: np.ndarray, place: int | np.ndarray) -> np.ndarray:
    """Each rule charges the step that makes its breach certain, so the beam sees it in time.

    `place` is the one to be filled next, for all hypotheses or for each.
    """
    unplaced = places == UNPLACED
    costs = unplaced.astype(np.float32) @ rules.waits.swapaxes(1, 2)
    if rules.partners is not None:
        rows = (rules.partners != np.arange(places.shape[2])).any(1)  # Few groups have brackets.
        encloses = rules.encloses if rules.encloses is None else rules.encloses[rows]
        filled = True if rules.hollow is None else ~rules.hollow[rows, None, None]
        costs[rows] += _unpaired(rules.partners[rows], encloses, filled, places[rows], place)
    if rules.block is not None:
        block = rules.block[:, None]
        begun, unfinished = (_any(block & side) for side in (~unplaced, unplaced))
        costs += ~block & begun & unfinished
    if rules.joints is not None and rules.edges is not None:
        costs += _unjoined(rules.joints[:, None], rules.edges, places, place)
    return np.asarray(PENALTY * costs.astype(float))


def _unpaired(
    partners: np.ndarray,
    encloses: np.ndarray | None,
    filled: np.ndarray | bool,
    places: np.ndarray,
    place: int | np.ndarray,
) -> np.ndarray:
    unplaced = places == UNPLACED
    paired = (partners != np.arange(places.shape[2]))[:, None]
    partner = np.take_along_axis(places, partners[:, None], 2)
    closing = unplaced & (partner != UNPLACED)
    innermost = np.where(closing, partner, UNPLACED).max(2, keepdims=True)
    crosses, is_empty = closing & (partner != innermost), closing & (partner == place - 1)
    # The last word must wait for every opening bracket, or that would have nothing to enclose.
    unopened = unplaced & paired & ~closing
    hollow = ~paired & _any(unopened) & ((unplaced & ~paired).sum(2, keepdims=True) == 1)
    broken: np.ndarray = crosses | (filled & (is_empty | hollow))
    if encloses is not None:
        broken |= (unopened @ encloses) | (closing & (unplaced @ encloses.swapaxes(1, 2)))
    return broken


def _unjoined(
    joints: np.ndarray, edges: np.ndarray, places: np.ndarray, place: int | np.ndarray
) -> np.ndarray:
    first, last = edges.T[..., None, None]
    previous = np.where(place, (joints * (places == place - 1)).sum(2, keepdims=True), first)
    spare_words = (joints * (places == UNPLACED)).sum(2, keepdims=True) + last
    return np.asarray(np.choose(joints + 1, (previous < 1, previous < 0, spare_words < 1)))


def _any(members: np.ndarray) -> np.ndarray:
    return np.asarray(members.any(2, keepdims=True))
