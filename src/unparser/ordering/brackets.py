"""Find the brackets and quotes of a tree that belong together."""

from collections.abc import Mapping

from unparser.tree import Tree
from unparser.ud.punctuation import closer_of, is_enclosing


def pair_up(tree: Tree, closers: Mapping[str, str]) -> list[tuple[int, int]]:
    """Opening and closing nodes, matched nearest first."""
    marks = [
        (index, node.lemma)
        for index, node in enumerate(tree.nodes)
        if node.upos == "PUNCT" and tree.sizes[index] == 1 and is_enclosing(node.lemma)
    ]
    if len(marks) < 2:
        return []
    above = {index: set(tree.ancestors(index)) for index, _ in marks}
    options = []
    for opener, mark in marks:
        wanted = (closers.get(mark), closer_of(mark))
        for closer, other in marks:
            if other in wanted and (mark != other or opener < closer):
                distance = len(above[opener] ^ above[closer])
                options.append((distance, wanted.index(other), opener, closer))
    pairs, taken = [], set()
    for _, _, opener, closer in sorted(options):
        if opener not in taken and closer not in taken:
            pairs.append((opener, closer))
            taken |= {opener, closer}
    return pairs
