"""Word ordering as translation, with and without lemmas (Shimorina & Gardent 2019, §4.1)."""

import random
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast
from urllib.parse import unquote

from unparser.errors import check_choices
from unparser.ordering.groups import positions
from unparser.ordering.repair import repair
from unparser.papers.shimorina_gardent import opennmt
from unparser.papers.shimorina_gardent.opennmt import Pair, Seq2SeqComponent, escape
from unparser.sentence import UNLINKED, Example, Order, Word, Words
from unparser.stages import Orderer, Request
from unparser.tree import ROOT, Tree, depth_first


@dataclass(frozen=True)
class Settings(opennmt.Settings):
    #: How the walk meets siblings: by relation and tag, or at random as in the task's input.
    siblings: str = "sorted"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choices(self, siblings=("sorted", "shuffled"))


def identifiers(tree: Tree, settings: Settings) -> list[int]:
    """Each node's place in the depth-first walk, from 1.

    The input's own rows may be in gold order, so a shuffle is drawn anew, from the tree's content.
    """
    children = tree.children
    if settings.siblings == "shuffled":
        rng = random.Random(repr(tree.nodes))
        children = [rng.sample(siblings, len(siblings)) for siblings in children]
    return [place + 1 for place in positions(depth_first(children, 0))]


class Seq2SeqOrderer(Seq2SeqComponent, Orderer):
    """Translates a depth-first walk of `symbol|UPOS|relation|parent` into ordered symbols."""

    defaults = Settings

    @staticmethod
    @abstractmethod
    def symbols(tree: Tree, ids: Sequence[int]) -> list[str]: ...

    @staticmethod
    @abstractmethod
    def relexicalise(tree: Tree, ids: Sequence[int], symbols: Sequence[str]) -> Words: ...

    @classmethod
    def source(cls, tree: Tree, ids: Sequence[int]) -> str:
        tokens = [
            escape(symbol, node.upos, node.deprel, str(0 if node.head == ROOT else ids[node.head]))
            for symbol, node in zip(cls.symbols(tree, ids), tree.nodes, strict=True)
        ]
        return " ".join(tokens[node] for node in positions(ids))

    @classmethod
    def pairs_of(cls, example: Example, settings: Settings) -> Iterator[Pair]:
        ids = identifiers(example.tree, settings)
        symbols = cls.symbols(example.tree, ids)
        target = " ".join(escape(symbols[node]) for node in example.sentence.order)
        yield Pair(cls.source(example.tree, ids), target)

    def raw(self, requests: Sequence[Request]) -> list[Words]:
        trees = [request.tree for request in requests]
        ids = [identifiers(tree, cast(Settings, self.model.settings)) for tree in trees]
        outputs = self.model.translate(list(map(self.source, trees, ids)))
        symbols = [list(map(unquote, output)) for output in outputs]
        return list(map(self.relexicalise, trees, ids, symbols))

    def order(self, requests: Sequence[Request]) -> list[Order]:
        return [
            repair(tree, [word.node for word in words], constraints.chains)
            for (tree, constraints), words in zip(requests, self.raw(requests), strict=True)
        ]


class DelexicalisedOrderer(Seq2SeqOrderer):
    @staticmethod
    def symbols(tree: Tree, ids: Sequence[int]) -> list[str]:
        return list(map(str, ids))

    @staticmethod
    def relexicalise(tree: Tree, ids: Sequence[int], symbols: Sequence[str]) -> Words:
        """An id that the tree lacks has no lemma, and is left out."""
        words = {str(ids[i]): Word(node.lemma, i) for i, node in enumerate(tree.nodes)}
        return tuple(words[symbol] for symbol in symbols if symbol in words)


class LexicalOrderer(Seq2SeqOrderer):
    """The paper's baseline, BL."""

    @staticmethod
    def symbols(tree: Tree, ids: Sequence[int]) -> list[str]:
        return [node.lemma for node in tree.nodes]

    @staticmethod
    def relexicalise(tree: Tree, ids: Sequence[int], symbols: Sequence[str]) -> Words:
        """Link lemmas to nodes. A repeated lemma takes the node whose kin stand nearest."""
        nodes: dict[str, list[int]] = {}
        for index, node in enumerate(tree.nodes):
            nodes.setdefault(node.lemma, []).append(index)
        places: dict[str, list[int]] = {}
        for position, symbol in enumerate(symbols):
            places.setdefault(symbol, []).append(position)

        def distance(index: int, position: int) -> int:
            kin = tree.children[index] + ([tree.nodes[index].head] if index else [])
            spots = [spot for other in kin for spot in places.get(tree.nodes[other].lemma, [])]
            return min((abs(spot - position) for spot in spots), default=len(symbols))

        links: dict[int, int] = {}
        for lemma, spots in places.items():
            options = [(distance(i, p), p, i) for p in spots for i in nodes.get(lemma, [])]
            taken = set()
            for _, position, index in sorted(options):
                if position not in links and index not in taken:
                    links[position] = index
                    taken.add(index)
            for _, position, index in sorted(options):
                links.setdefault(position, index)
        return tuple(Word(symbol, links.get(p, UNLINKED)) for p, symbol in enumerate(symbols))
