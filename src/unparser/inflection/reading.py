"""Ordered lemmas, as the context network reads them."""

from collections.abc import Sequence

from unparser.nn.attributes import Attributes
from unparser.nn.context import Text
from unparser.sentence import Order, first_word
from unparser.tree import Node, Tree


def read(
    trees: Sequence[Tree], orders: Sequence[Order], nodes: Sequence[Node], attributes: Attributes
) -> tuple[Text, list[bool]]:
    """`nodes` has one for each word in turn. Also returns which words begin a sentence."""
    sentences, every = [], [node.lemma for node in nodes]
    initial: list[bool] = []
    for order in orders:
        lemmas, flags = every[len(initial) : len(initial) + len(order)], [False] * len(order)
        sentences.append(tuple(zip(lemmas, order, strict=True)))
        if (first := first_word(lemmas)) >= 0:
            flags[first] = True
        initial += flags
    return Text.of(trees, sentences, attributes, initial, nodes), initial
