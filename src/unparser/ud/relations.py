"""Groups of UD labels, and a word's dependents by their relations."""

from unparser.tree import Tree

VERBS = ("VERB", "AUX")
NOUNS = ("NOUN", "PROPN")
#: Names, numbers, symbols and codes, which are never function words.
DATA = ("PROPN", "NUM", "SYM", "X")
#: The relations of the verbs that serve a predicate.
AUXILIARIES = ("aux", "cop")
#: The relations that may open another clause. An `xcomp` belongs to the clause above it.
CLAUSES = ("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")
#: The relations that the head of a clause may have.
PREDICATES = ("root", "xcomp", *CLAUSES)


def dependents(tree: Tree, head: int, *relations: str) -> list[int]:
    """Those with one of these relations, or a subtype of it."""
    nodes, children = tree.nodes, tree.children[head]
    return [i for i in children if nodes[i].deprel.startswith(relations)] if children else []
