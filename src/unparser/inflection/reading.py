"""Ordered lemmas, as the context network reads them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from unparser import features
from unparser.nn.attributes import Attributes
from unparser.nn.context import Text
from unparser.sentence import Order, Word, first_word
from unparser.tree import ROOT, Node, Tree


def read(
    trees: Sequence[Tree], orders: Sequence[Order], nodes: Sequence[Node], attributes: Attributes
) -> tuple[Text, list[bool]]:
    """`nodes` has one for each word in turn. Also returns which words begin a sentence."""
    sentences, initial = [], []
    for tree, order in zip(trees, orders, strict=True):
        sentences.append(tuple(Word(tree.nodes[index].lemma, index) for index in order))
        first = first_word(word.form for word in sentences[-1])
        initial += [position == first for position in range(len(order))]
    told = list(with_antecedents(trees, orders, nodes))
    return Text.of(trees, sentences, attributes, initial, told), initial


def with_antecedents(
    trees: Sequence[Tree], orders: Sequence[Order], nodes: Sequence[Node]
) -> Iterator[Node]:
    """Tell each possessive or pronoun about the nearest subject above it.

    Some treebanks give `son` and `leur` one lemma and the same features, and the subject is often
    too far away for the network to see.
    """
    places = ((tree, index) for tree, order in zip(trees, orders, strict=True) for index in order)
    for (tree, index), node in zip(places, nodes, strict=True):
        open_ended = node.upos in ("DET", "PRON") and "Definite=" not in node.feats
        if (
            open_ended
            and not node.deprel.startswith("nsubj")
            and (subject := _subject(tree, index))
        ):
            yield node._replace(feats=_joined(node.feats, subject.feats))
        else:
            yield node


def _subject(tree: Tree, index: int) -> Node | None:
    while (head := tree.nodes[index].head) != ROOT:
        for sibling in tree.children[head]:
            node = tree.nodes[sibling]
            if sibling != index and node.deprel.startswith("nsubj") and "Number=" in node.feats:
                return node
        index = head
    return None


@lru_cache(maxsize=1 << 12)
def _joined(own: str, subject: str) -> str:
    given = features.split(subject)
    told = [f"subject Number={given.get('Number')}", f"subject Person={given.get('Person', '3')}"]
    return "|".join([*features.pairs(own), *told])
