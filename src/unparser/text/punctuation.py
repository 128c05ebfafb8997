"""Hang each mark where UD's guidelines put it, so that it moves with the right phrase."""

from collections.abc import Sequence

from unparser.text.nodes import Node
from unparser.ud.punctuation import closer_of

_SEPARATORS = (",", ";", ":", "--", "–", "—")
_FINAL = frozenset(".!?…")


def reattach(nodes: Sequence[Node]) -> None:
    words = [node for node in nodes if node.deprel != "punct" or node.children]
    marks = [node for node in nodes if node.deprel == "punct" and not node.children]
    root = next(node for node in nodes if node.head is None)
    opened: list[Node] = []
    set_off: set[Node] = set()
    for mark in marks:
        left = next((word for word in reversed(words) if word.index < mark.index), None)
        right = next((word for word in words if word.index > mark.index), None)
        if opened and mark.text == closer_of(opened[-1].text):
            opener = opened.pop()
            inside = [word for word in words if opener.index < word.index < mark.index]
            if top := next((word for word in inside if word.head not in inside), None):
                opener.hang(top)
                mark.hang(top)
        elif closer_of(mark.text):
            opened.append(mark)
        elif mark.text in _SEPARATORS and left and right:
            mark.hang(_separated(left, right, set_off))
        elif mark.text in ("-", "/") and left and right:
            mark.hang(_separated(left, right, set()))
        elif _FINAL.issuperset(mark.text) and (opened or right is None):
            start = opened[-1].index if opened else -1
            inside = [word for word in words if start < word.index < mark.index]
            mark.hang(next((word for word in inside if word.head not in inside), root))


def _separated(left: Node, right: Node, set_off: set[Node]) -> Node:
    """The dependent phrase that ends or begins here. `set_off` gathers those that a mark opens."""
    above_left, above_right = list(left.lineage()), list(right.lineage())
    ending = [node for node in above_left if node not in above_right]
    beginning = [node for node in above_right if node not in above_left]
    if beginning and above_left[len(ending)].index <= left.index:
        set_off.add(beginning[-1])
        return beginning[-1]
    asides = [node for node in ending if node in set_off and node.deprel != "conj"]
    return (asides or ending[-1:] or beginning[-1:])[0]
