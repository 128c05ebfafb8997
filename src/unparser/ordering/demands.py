"""All that the search must respect: the user's pins, its model's rules and a language's own."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from unparser.ordering import capitals
from unparser.ordering.conventions import (
    CUSTOM,
    PINNED,
    Block,
    Convention,
    Enclosure,
    Ending,
    Filled,
    Hyphens,
    Marks,
    Pair,
    Precedences,
    Rule,
    conventions,
)
from unparser.ordering.sides import Side, sided
from unparser.stages import Request
from unparser.ud.marks import Mark, marks_of


class Demands:
    """Those of several trees, in the numbering of their forest."""

    def __init__(
        self,
        requests: Sequence[Request],
        brackets: Sequence[Sequence[tuple[int, int]]],
        rules: Collection[Rule],
        sides: Sequence[Side],
    ) -> None:
        #: Two nodes, and the cost of not having the first before the second.
        self.precedences: list[tuple[int, int, float]] = []
        self.brackets: list[tuple[int, int]] = []
        #: Those of the marks that have something between them.
        self.filled: set[int] = set()
        #: By bracket, what must be inside it.
        self.enclosed: dict[int, list[int]] = {}
        #: By head: the words that stand together with it, its hyphens, the commas beside those,
        #: and its final mark.
        self.blocks: dict[int, list[int]] = {}
        self.hyphens: dict[int, list[int]] = {}
        self.commas: dict[int, list[int]] = {}
        self.ends: dict[int, list[int]] = {}
        #: Heads whose hyphens all stand inside their phrase.
        self.closed: set[int] = set()
        #: Nodes that stay with their heads.
        self.anchored: list[int] = []
        #: Nodes that are no longer the twins of their siblings.
        self.distinct: list[int] = []
        start = 0
        for request, pairs in zip(requests, brackets, strict=True):
            tree, marks = request.tree, marks_of(request.tree)
            self._add_pins(request, start)
            for convention in conventions(tree, marks, pairs):
                if convention.rule in rules:
                    self._add(convention, request, marks, start)
            customs = *sided(tree, sides), *capitals.opening(request)
            self.precedences += [(start + a, start + b, CUSTOM) for a, b in customs]
            start += len(tree)

    def _add_pins(self, request: Request, start: int) -> None:
        constraints = request.constraints
        for chain in constraints.chains:
            self.precedences += [(start + a, start + b, PINNED) for a, b in pairwise(chain)]
            self.anchored += [start + node for node in chain]
        if constraints.chains or constraints.forms or constraints.revisable:
            self.distinct += [start + node for node in _told_apart(request)]

    def _add(self, convention: Convention, request: Request, marks: Marks, start: int) -> None:
        tree = request.tree

        def shifted(nodes: Iterable[int]) -> list[int]:
            return [start + node for node in nodes]

        match convention:
            case Precedences(_, pairs, cost, anchored):
                self.precedences += [(start + a, start + b, cost) for a, b in pairs]
                self.anchored += shifted(anchored)
            case Ending(_, stop, after):
                self.precedences += [(start + node, start + stop, CUSTOM) for node in after]
                self.ends |= {start + host: [start + stop] for host in tree.ancestors(stop)}
                self.anchored += shifted((stop, *tree.ancestors(stop)))
            case Block(_, nodes):
                self.blocks[start + nodes[0]] = shifted(nodes)
                self.anchored += shifted(nodes[1:])
            case Pair(_, opener, closer):
                self.brackets.append((start + opener, start + closer))
                self.anchored += self.brackets[-1]
                if tree.nodes[opener].lemma != tree.nodes[closer].lemma:
                    self.precedences.append((*self.brackets[-1], CUSTOM))
            case Filled(_, opener, closer):
                self.filled.update(shifted((opener, closer)))
            case Enclosure(_, opener, closer, inside):
                inside = [*inside, *capitals.titled(request, tree.nodes[opener].head)]
                self.enclosed[start + opener] = self.enclosed[start + closer] = shifted(inside)
                self.anchored += shifted(inside[1:])
            case Hyphens(_, head, nodes, closed):
                commas = (child for child in tree.children[head] if marks.get(child) is Mark.COMMA)
                self.hyphens[start + head] = shifted(nodes)
                self.commas[start + head] = shifted(commas)
                self.anchored += shifted(nodes)
                if closed:
                    self.closed.add(start + head)


def _told_apart(request: Request) -> Iterator[int]:
    """The nodes that differ from the sibling before them in what the user has said of them."""
    tree, constraints = request
    chained = {node for chain in constraints.chains for node in chain}
    forms = constraints.kept
    for siblings in tree.children:
        for first, second in pairwise(siblings):
            size = tree.sizes[first]
            if size == tree.sizes[second] and any(
                node in chained
                or node + size in chained
                or forms.get(node) != forms.get(node + size)
                for node in range(first, second)
            ):
                yield second
