"""Make a proper order out of one that drops or repeats nodes, or breaks a constraint."""

from collections.abc import Sequence
from itertools import pairwise

from unparser.ordering.groups import Chains, flatten, positions
from unparser.sentence import UNLINKED, Order
from unparser.tree import Tree


def repair(tree: Tree, nodes: Sequence[int], chains: Chains = ()) -> Order:
    order = [node for node in dict.fromkeys(nodes) if node != UNLINKED]
    present = set(order)
    for index in range(len(tree)):
        if index not in present:
            order.insert(_slot(tree, order, index), index)
    return obey(tree, tuple(order), chains)


def obey(tree: Tree, order: Order, chains: Chains) -> Order:
    """Let the phrases of each broken chain swap places. The result is then projective."""
    place = positions(order)
    if all(place[a] < place[b] for chain in chains for a, b in pairwise(chain)):
        return order
    for chain in chains:
        for node, slot in zip(chain, sorted(place[node] for node in chain), strict=True):
            place[node] = slot
    groups = [
        sorted([head, *kids], key=place.__getitem__) for head, kids in enumerate(tree.children)
    ]
    return flatten(groups)


def _slot(tree: Tree, order: list[int], index: int) -> int:
    """A lost node goes after its own dependents, or else beside its head."""
    node = tree.nodes[index]
    for top in (index, node.head):
        subtree = range(top, top + tree.sizes[top])
        if spots := [spot for spot, other in enumerate(order) if other in subtree]:
            if top != index and _precedes(tree, order, index):
                return order.index(top)
            return spots[-1] + 1
    return 0


def _precedes(tree: Tree, order: list[int], index: int) -> bool:
    """Whether the words with this relation mostly stand before their heads in this sentence."""
    place = {node: spot for spot, node in enumerate(order)}
    return (
        sum(
            1 if place[other] < place[node.head] else -1
            for other, node in enumerate(tree.nodes)
            if node.deprel == tree.nodes[index].deprel != "punct"
            and other in place
            and node.head in place
        )
        > 0
    )
