"""Find a word's dependents by their UD relations."""

from unparser.tree import Tree


def dependents(tree: Tree, head: int, *relations: str) -> list[int]:
    """Those with one of these relations, or a subtype of it."""
    nodes, children = tree.nodes, tree.children[head]
    return [i for i in children if nodes[i].deprel.startswith(relations)] if children else []
