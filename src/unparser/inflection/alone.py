"""Inflect words that have no sentence around them."""

from collections.abc import Sequence

from unparser.language.casing import PLAIN
from unparser.stages import Constraints, Inflector, Request
from unparser.tree import Node, Tree

#: A verb with no subject would be taken for a participle or an imperative.
_SUBJECT = Node("someone", "NOUN", "", "", "nsubj", 0)
_FEATURES_DECIDE = Constraints(edited=frozenset({0}))


def inflect_alone(inflector: Inflector, nodes: Sequence[Node]) -> list[str]:
    """Each form has the case of its lemma, since it does not begin a sentence."""
    trees = [Tree((n, _SUBJECT) if n.upos in ("VERB", "AUX") else (n,)) for n in nodes]
    orders = [tuple(reversed(range(len(tree)))) for tree in trees]
    found = inflector.inflect([Request(tree, _FEATURES_DECIDE) for tree in trees], orders)
    pairs = zip(nodes, found, strict=True)
    return [PLAIN.like(PLAIN.fold(words[-1].form), node.lemma) for node, words in pairs]
