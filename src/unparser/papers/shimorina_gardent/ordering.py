"""Word ordering as translation, with and without lemmas (Shimorina & Gardent 2019, §4.1)."""

from abc import abstractmethod
from collections.abc import Sequence

from unparser.ordering.repair import repair
from unparser.papers.shimorina_gardent.opennmt import Pair, Seq2SeqComponent, escape
from unparser.sentence import UNLINKED, Example, Order, Word, Words
from unparser.stages import Orderer, Request
from unparser.tree import Tree


class Seq2SeqOrderer(Seq2SeqComponent, Orderer):
    """Translates a depth-first walk of `symbol|UPOS|relation|parent` into ordered symbols."""

    @staticmethod
    @abstractmethod
    def symbols(tree: Tree) -> list[str]: ...

    @staticmethod
    @abstractmethod
    def relexicalise(tree: Tree, symbols: Sequence[str]) -> Words: ...

    @classmethod
    def source(cls, tree: Tree) -> str:
        return " ".join(
            escape(symbol, node.upos, node.deprel, str(node.head + 1))
            for symbol, node in zip(cls.symbols(tree), tree.nodes, strict=True)
        )

    @classmethod
    def pair(cls, example: Example) -> Pair:
        symbols = cls.symbols(example.tree)
        target = " ".join(escape(symbols[node]) for node in example.sentence.order)
        return Pair(cls.source(example.tree), target)

    def translate(self, trees: Sequence[Tree]) -> list[list[str]]:
        return self.model.translate([self.source(tree) for tree in trees])

    def raw(self, requests: Sequence[Request]) -> list[Words]:
        trees = [request.tree for request in requests]
        return list(map(self.relexicalise, trees, self.translate(trees)))

    def order(self, requests: Sequence[Request]) -> list[Order]:
        return [
            repair(tree, [word.node for word in words], constraints.chains)
            for (tree, constraints), words in zip(requests, self.raw(requests), strict=True)
        ]


class DelexicalisedOrderer(Seq2SeqOrderer):
    @staticmethod
    def symbols(tree: Tree) -> list[str]:
        return [str(index + 1) for index in range(len(tree))]

    @staticmethod
    def relexicalise(tree: Tree, symbols: Sequence[str]) -> Words:
        """An id that the tree lacks has no lemma, and is left out."""
        words = {str(i + 1): Word(node.lemma, i) for i, node in enumerate(tree.nodes)}
        return tuple(words[symbol] for symbol in symbols if symbol in words)


class LexicalOrderer(Seq2SeqOrderer):
    """The paper's baseline, BL."""

    @staticmethod
    def symbols(tree: Tree) -> list[str]:
        return [node.lemma for node in tree.nodes]

    @staticmethod
    def relexicalise(tree: Tree, symbols: Sequence[str]) -> Words:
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
        for lemma, positions in places.items():
            options = [(distance(i, p), p, i) for p in positions for i in nodes.get(lemma, [])]
            taken = set()
            for _, position, index in sorted(options):
                if position not in links and index not in taken:
                    links[position] = index
                    taken.add(index)
            for _, position, index in sorted(options):
                links.setdefault(position, index)
        return tuple(Word(symbol, links.get(p, UNLINKED)) for p, symbol in enumerate(symbols))
