"""Where dependents stand from their heads (Shimorina & Gardent, §5.1.2)."""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from unparser.sentence import Order
from unparser.tree import Tree

ALL = "all"
#: The paper's five. A subtype such as `acl:relcl` is a relation of its own.
RELATIONS = ("det", "nsubj", "obj", "amod", "acl")
#: Whether the head follows its dependent in the reference, or comes before it.
HEAD_FINAL, HEAD_INITIAL = DIRECTIONS = "head_final", "head_initial"


class Placed(TypedDict):
    pairs: int
    exact: int
    #: On the correct side of the head, and at most one word out. It includes the exact ones.
    approximate: int


def placement(
    sentences: Iterable[tuple[Tree, Order, Order]], direction: str = ""
) -> dict[str, Placed]:
    """Counts by relation, and for `ALL`, over each tree with its gold and its output order.

    A pair that lacks a word in the output is wrong. A repeated word counts where it first stands.
    With one of `DIRECTIONS`, the other pairs are left out.
    """
    pairs, exact, approximate = Counter[str](), Counter[str](), Counter[str]()
    for tree, gold, output in sentences:
        wanted, found = _positions(tree, gold), _positions(tree, output)
        for index, node in enumerate(tree.nodes[1:], 1):
            should = wanted[index] - wanted[node.head]
            if direction not in ("", HEAD_FINAL if should < 0 else HEAD_INITIAL):
                continue
            names = node.deprel, ALL
            pairs.update(names)
            if index not in found or node.head not in found:
                continue
            does = found[index] - found[node.head]
            if should == does:
                exact.update(names)
            # No offset is zero, so one that is out by one is still on the same side.
            if abs(should - does) <= 1:
                approximate.update(names)
    return {
        name: Placed(pairs=count, exact=exact[name], approximate=approximate[name])
        for name, count in sorted(pairs.items())
    }


def _positions(tree: Tree, order: Order) -> dict[int, int]:
    """No system can tell identical siblings apart, so they are numbered from left to right."""
    first = {node: position for position, node in reversed(list(enumerate(order)))}
    places = [first.get(node, len(order)) for node in range(len(tree))]
    for children in tree.children:
        twins: list[list[int]] = []
        for child in children:
            if twins and tree.same_subtree(twins[-1][0], child):
                twins[-1].append(child)
            else:
                twins.append([child])
        for group in twins:
            size = tree.sizes[group[0]]
            spans = sorted(places[start : start + size] for start in group)
            for start, span in zip(group, spans, strict=True):
                places[start : start + size] = span
    return {node: place for node, place in enumerate(places) if place < len(order)}
