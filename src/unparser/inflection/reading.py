"""Ordered lemmas, as the context network reads them."""

from collections.abc import Sequence

from unparser.nn.attributes import Attributes
from unparser.nn.context import Text
from unparser.sentence import Order, Word, first_word
from unparser.tree import Node, Tree


def read(
    trees: Sequence[Tree], orders: Sequence[Order], nodes: Sequence[Node], attributes: Attributes
) -> tuple[Text, list[bool]]:
    """`nodes` has one for each word in turn. Also returns which words begin a sentence."""
    sentences, initial = [], []
    for tree, order in zip(trees, orders, strict=True):
        sentences.append(tuple(Word(tree.nodes[index].lemma, index) for index in order))
        first = first_word(word.form for word in sentences[-1])
        initial += [position == first for position in range(len(order))]
    return Text.of(trees, sentences, attributes, initial, nodes), initial
