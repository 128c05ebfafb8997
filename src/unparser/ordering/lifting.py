"""Non-projective orders as projective ones over a lifted tree (Nivre & Nilsson 2005).

A node's *host* is the ancestor among whose dependents it stands: its head, unless it is lifted.
"""

from unparser.ordering.groups import positions
from unparser.sentence import Order
from unparser.tree import ROOT, Tree, children_of, depth_first


def hosts_for(tree: Tree, order: Order) -> list[int]:
    """Lift the shortest crossing arc until `order` is projective."""
    hosts, place = [node.head for node in tree.nodes], positions(order)
    while crossing := _crossing(hosts, place):
        node = min(crossing, key=lambda node: (abs(place[node] - place[hosts[node]]), place[node]))
        hosts[node] = hosts[hosts[node]]
    return hosts


def _crossing(hosts: list[int], place: list[int]) -> list[int]:
    """The nodes that are parted from their host by a word outside the host's subtree."""
    top_down = depth_first(children_of(hosts), 0)
    inside = [1 << position for position in place]  # Each subtree's positions, as bits.
    for node in reversed(top_down[1:]):
        inside[hosts[node]] |= inside[node]
    return [
        node
        for node, host in enumerate(hosts)
        if host != ROOT and abs((1 << place[node]) - (1 << place[host])) & ~inside[host]
    ]
