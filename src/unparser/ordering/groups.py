"""A sentence as groups: each head with its dependents, in order."""

from collections.abc import Sequence

from unparser.sentence import Order
from unparser.tree import Tree

Chains = Sequence[Sequence[int]]


def flatten(groups: Sequence[Sequence[int]]) -> Order:
    """The projective order in which `groups[h]` is the sequence of `h` and its dependents."""
    order, stack = [], [(0, False)]
    while stack:
        node, expanded = stack.pop()
        if expanded or len(groups[node]) == 1:
            order.append(node)
        else:
            stack.extend((member, member == node) for member in reversed(groups[node]))
    return tuple(order)


def groups_of(tree: Tree, order: Order) -> list[tuple[int, ...]]:
    """Each node with its dependents, in the sequence that they have in `order`."""
    groups: list[list[int]] = [[] for _ in order]
    for node in order:
        groups[node].append(node)
        if node:
            groups[tree.nodes[node].head].append(node)
    return list(map(tuple, groups))


def positions(order: Sequence[int]) -> list[int]:
    return sorted(range(len(order)), key=order.__getitem__)


def stated_order(tree: Tree, chains: Chains) -> Order | None:
    """The one order that is left if a chain has each head with all its dependents."""
    groups: list[Sequence[int]] = [
        () if kids else (head,) for head, kids in enumerate(tree.children)
    ]
    for chain in chains:
        head = min(chain)  # A head precedes its dependents among the nodes.
        if sorted(chain) == [head, *tree.children[head]]:
            groups[head] = chain
    return flatten(groups) if all(groups) else None
