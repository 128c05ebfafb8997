"""Inflect words that have no sentence around them."""

from collections.abc import Sequence
from typing import NamedTuple

from unparser.stages import GIVEN, Constraints, Inflector, Request
from unparser.tree import Node, Tree
from unparser.ud.casing import PLAIN

#: A verb with no subject would be taken for a participle or an imperative.
_SUBJECT = Node("someone", "NOUN", "", "Gender=Masc|Number=Sing", "nsubj", 0)
_FEATURES_DECIDE = Constraints(edited=frozenset({0}))


class Inflected(NamedTuple):
    form: str
    origin: str
    #: A feature that the form does not bear out.
    unmet: str | None = None


def inflect_alone(inflector: Inflector, nodes: Sequence[Node]) -> list[Inflected]:
    """Each form has the case of its lemma, since it does not begin a sentence."""
    trees = [Tree((n, _SUBJECT) if n.upos in ("VERB", "AUX") else (n,)) for n in nodes]
    orders = [tuple(reversed(range(len(tree)))) for tree in trees]
    found = inflector.explain([Request(tree, _FEATURES_DECIDE) for tree in trees], orders)
    return [
        Inflected(_like(words[-1].form, node.lemma), origins[0], unmet.get(0))
        if node.feats
        else Inflected(node.lemma, GIVEN)
        for node, (words, origins, unmet) in zip(nodes, found, strict=True)
    ]


def _like(form: str, lemma: str) -> str:
    folded, start = PLAIN.fold(form), PLAIN.fold(lemma)
    return lemma + folded[len(start) :] if folded.startswith(start) else PLAIN.like(folded, lemma)
