"""Commas that meet another stop, as in `, ,` and `, .`.

Each group is ordered alone, so the search cannot see what stands beside a phrase in the end.
"""

import math
from collections.abc import Iterable

from unparser.language.marks import Mark, kind_of
from unparser.sentence import Order
from unparser.stages import ScoredOrder
from unparser.tree import Node, Tree

#: What a comma cannot follow, and what it cannot precede.
_BEFORE, _AFTER = (Mark.COMMA, Mark.OPENER), (Mark.STOP, Mark.COLON, Mark.CLOSER)


def clashes(tree: Tree, order: Order) -> int:
    """A comma does not follow a comma or an opening bracket, or begin a sentence; nor does it
    precede a stop or a closing bracket."""
    kinds = [Mark.OPENER, *(_kind(tree.nodes[index]) for index in order), Mark.OTHER]
    return sum(
        (kinds[at - 1] in _BEFORE) + (kinds[at + 1] in _AFTER)
        for at, kind in enumerate(kinds)
        if kind is Mark.COMMA
    )


def tidiest(tree: Tree, ranked: Iterable[ScoredOrder], price: float) -> ScoredOrder:
    """The best once its clashes are paid for. Reads `ranked` only while one could still win."""
    most = -math.inf
    for scored in ranked:
        if (net := scored.log_probability - price * clashes(tree, scored.order)) > most:
            best, most = scored, net
        if scored.log_probability <= most:
            break
    return best


def _kind(node: Node) -> Mark:
    return kind_of(node.lemma) if node.upos == "PUNCT" else Mark.OTHER
