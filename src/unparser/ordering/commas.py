"""Commas that meet another stop, as in `, ,` and `, .`.

Each group is ordered alone, so the search cannot see what stands beside a phrase in the end.
"""

import math
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from unparser.sentence import Order
from unparser.stages import ScoredOrder
from unparser.tree import Node, Tree

_COMMA, _STOP, _OPENER, _CLOSER, _OTHER = range(5)
_STOPS = ("FULL STOP", "COLON", "QUESTION MARK", "EXCLAMATION MARK", "DANDA")


def clashes(tree: Tree, order: Order) -> int:
    """A comma does not follow a comma or an opening bracket, or begin a sentence; nor does it
    precede a stop or a closing bracket."""
    kinds = [_OPENER, *(_kind(tree.nodes[index]) for index in order), _OTHER]
    return sum(
        (kinds[at - 1] in (_COMMA, _OPENER)) + (kinds[at + 1] in (_STOP, _CLOSER))
        for at, kind in enumerate(kinds)
        if kind == _COMMA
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


def _kind(node: Node) -> int:
    return _kind_of_mark(node.lemma) if node.upos == "PUNCT" and len(node.lemma) == 1 else _OTHER


@lru_cache(maxsize=1 << 10)
def _kind_of_mark(mark: str) -> int:
    name, category = unicodedata.name(mark, ""), unicodedata.category(mark)
    if category == "Po" and "INVERTED" not in name:
        return _COMMA if name.endswith("COMMA") else _STOP if name.endswith(_STOPS) else _OTHER
    return {"Ps": _OPENER, "Pe": _CLOSER}.get(category, _OTHER)
