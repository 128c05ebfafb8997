"""Commas that meet another stop, as in `, ,` and `, .`.

Each group is ordered alone, so the search cannot see what stands beside a phrase in the end.
"""

import math
from collections.abc import Iterable

from unparser.sentence import Order
from unparser.stages import ScoredOrder
from unparser.tree import Tree
from unparser.ud.marks import Mark, kind_of

#: What a comma cannot follow, and what it cannot precede.
_BEFORE, _AFTER = (Mark.COMMA, Mark.OPENER), (Mark.STOP, Mark.COLON, Mark.CLOSER)
_WORD = Mark.OTHER


def clashes(tree: Tree, order: Order) -> int:
    """A comma does not follow a comma or an opening bracket, or begin a sentence; nor does it
    precede a stop or a closing bracket."""
    count, before, nodes = 0, Mark.OPENER, tree.nodes
    for index in order:
        if nodes[index].upos != "PUNCT":
            before = _WORD
            continue
        kind = kind_of(nodes[index].lemma)
        count += (
            before in _BEFORE if kind is Mark.COMMA else before is Mark.COMMA and kind in _AFTER
        )
        before = kind
    return count


def tidiest(tree: Tree, ranked: Iterable[ScoredOrder], price: float) -> ScoredOrder:
    """The best once its clashes are paid for. Reads `ranked` only while one could still win."""
    most = -math.inf
    for scored in ranked:
        if (net := scored.log_probability - price * clashes(tree, scored.order)) > most:
            best, most = scored, net
        if scored.log_probability <= most:
            break
    return best
