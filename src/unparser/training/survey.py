"""Find the rules of order and spacing that a treebank keeps."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TypeVar

R = TypeVar("R", bound=Hashable)
#: So few exceptions say nothing against a rule, unless they are most of its cases.
_SLIPS = 2


def kept(
    rules: Iterable[R], verdicts: Iterable[tuple[R, bool]], exceptions: float = 0.1
) -> frozenset[R]:
    """Those broken in at most this share of their cases, which a network would hardly learn.

    A rule that never comes up is kept: the network has then learned nothing in its place.
    """
    cases = Counter(verdicts)

    def is_kept(rule: R) -> bool:
        keeping, breaking = cases[rule, True], cases[rule, False]
        return breaking <= exceptions * (keeping + breaking) or breaking <= min(_SLIPS, keeping)

    return frozenset(filter(is_kept, rules))
