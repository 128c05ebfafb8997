"""What the transducer is told about a word and the words around it."""

from unparser.nn.transducer import Query
from unparser.sentence import Order
from unparser.tree import Node, Tree
from unparser.ud import features

_FUNCTION_WORDS = {"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"}
_MOST_HINTS = 32


def query(lemma: str, node: Node, hints: tuple[str, ...] = ()) -> Query:
    xpos = (f"xpos {node.xpos}",) if node.xpos else ()
    return Query(lemma, (node.upos, *features.pairs(node.feats)), xpos + hints)


def hints(tree: Tree, order: Order, position: int) -> tuple[str, ...]:
    index = order[position]
    node = tree.nodes[index]
    found = [node.deprel, *(["capital"] if node.lemma[0].isupper() else [])]
    if position:
        found.append(f"after {_name(tree.nodes[order[position - 1]])}")
    if position + 1 < len(order):
        following = tree.nodes[order[position + 1]]
        attached = following.deprel if following.head == index else ""
        found += [f"before {_name(following)} {attached}", f"before {following.lemma[0].lower()}-"]
    if index:
        found += [
            f"{node.deprel} of {pair}" for pair in features.pairs(tree.nodes[node.head].feats)
        ]
    kin = list(tree.children[index])
    if index and node.upos == "AUX":
        kin += [sibling for sibling in tree.children[node.head] if sibling != index]
    for other in kin:
        relative = tree.nodes[other]
        if relative.deprel.startswith(("nsubj", "det", "amod")):
            found += [f"{relative.deprel} has {pair}" for pair in features.pairs(relative.feats)]
        if relative.upos != "PUNCT":
            found.append(f"has {relative.deprel} {_name(relative)}")
    return tuple(dict.fromkeys(found))[:_MOST_HINTS]


def _name(node: Node) -> str:
    return node.lemma.lower() if node.upos in _FUNCTION_WORDS else node.upos
