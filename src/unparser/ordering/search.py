"""Beam search over the permutations of many groups at once. It knows nothing of the network."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

#: From the places given so far [groups, hypotheses, members], with `UNPLACED` for none, to the
#: log-probability that each member comes next.
Step = Callable[[Tensor], Tensor]
UNPLACED = -1
#: Breaking a rule costs more than any order gains, so rules give way only to other rules.
PENALTY = 1e6


class Rules(NamedTuple):
    #: [groups, i, j]: the cost of placing member i while j is unplaced.
    waits: Tensor
    #: [groups, members]: the other half of a pair of brackets, or else the member itself.
    partners: Tensor


def beam_search(
    step: Step, shape: tuple[int, int], width: int, rules: Rules | None, device: torch.device
) -> tuple[Tensor, Tensor]:
    """Each member's place [groups, hypotheses, members], and scores, best first.

    A score is the log-probability less penalties; a hypothesis that cannot be has minus infinity.
    """
    groups, members = shape
    places = torch.full((groups, 1, members), UNPLACED, device=device)
    scores = torch.zeros(groups, 1, dtype=torch.double, device=device)
    rows = torch.arange(groups, device=device)[:, None]
    for place in range(members - 1):
        totals = scores[..., None] + step(places)
        if rules is not None:
            totals -= _penalties(rules, places, place)
        totals.masked_fill_(places != UNPLACED, -torch.inf)
        scores, best = totals.flatten(1).topk(min(width, places.shape[1] * (members - place)))
        places = places[rows, best // members].scatter_(2, (best % members)[..., None], place)
    return places.masked_fill_(places == UNPLACED, members - 1), scores


def prefixes(places: Tensor) -> Tensor:
    """What `Step` sees at each step [groups, steps, members] on the way to complete `places`."""
    steps = torch.arange(places.shape[1] - 1, device=places.device)[:, None]
    return torch.where(places[:, None] < steps, places[:, None], UNPLACED)


def _penalties(rules: Rules, places: Tensor, place: int) -> Tensor:
    unplaced = places == UNPLACED
    members = torch.arange(places.shape[2], device=places.device)
    paired = (rules.partners != members)[:, None]
    partner = places.gather(2, rules.partners[:, None].expand_as(places))
    closing = unplaced & (partner != UNPLACED)
    innermost = torch.where(closing, partner, UNPLACED).amax(2, keepdim=True)
    crosses_or_is_empty = closing & ((partner != innermost) | (partner == place - 1))
    # The last word must wait for every opening bracket, or that would have nothing to enclose.
    unopened = (unplaced & paired & ~closing).any(2, keepdim=True)
    hollow = ~paired & unopened & ((unplaced & ~paired).sum(2, keepdim=True) == 1)
    waiting = unplaced.float() @ rules.waits.mT
    return PENALTY * (waiting.double() + (crosses_or_is_empty | hollow))
