"""All that the search must respect: the user's pins, UD's conventions and a language's own."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from unparser.ordering import conventions
from unparser.ordering.conventions import CUSTOM, PINNED, Marks
from unparser.ordering.sides import Side, sided
from unparser.stages import Request
from unparser.tree import Tree
from unparser.ud.marks import Mark, marks_of


class Demands:
    """Those of several trees, in the numbering of their forest."""

    def __init__(
        self,
        requests: Sequence[Request],
        brackets: Sequence[Sequence[tuple[int, int]]],
        sides: Sequence[Side] = (),
    ) -> None:
        #: Two nodes, and the cost of not having the first before the second.
        self.precedences: list[tuple[int, int, float]] = []
        self.brackets: list[tuple[int, int]] = []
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
            self._add_brackets(tree, [*pairs, *conventions.single_quotes(tree, marks)], start)
            self._add_conventions(tree, marks, sides, start)
            start += len(tree)

    def _add_pins(self, request: Request, start: int) -> None:
        constraints = request.constraints
        for chain in constraints.chains:
            self.precedences += [(start + a, start + b, PINNED) for a, b in pairwise(chain)]
            self.anchored += [start + node for node in chain]
        if constraints.chains or constraints.forms or constraints.revisable:
            self.distinct += [start + node for node in _told_apart(request)]

    def _add_brackets(self, tree: Tree, pairs: Sequence[tuple[int, int]], start: int) -> None:
        for opener, closer in pairs:
            self.brackets.append((start + opener, start + closer))
            inside = [start + node for node in conventions.enclosed(tree, opener)]
            self.enclosed[start + opener] = self.enclosed[start + closer] = inside
            self.anchored += [*self.brackets[-1], *inside[1:]]
            if tree.nodes[opener].lemma != tree.nodes[closer].lemma:
                self.precedences.append((*self.brackets[-1], CUSTOM))

    def _add_conventions(self, tree: Tree, marks: Marks, sides: Sequence[Side], start: int) -> None:
        end = conventions.final_mark(tree, marks)
        found = (
            *conventions.relations(tree),
            *conventions.punctuation(tree, marks, end),
            *sided(tree, sides),
        )
        self.precedences += [(start + first, start + second, cost) for first, second, cost in found]
        if end:
            self.ends |= {start + host: [start + end] for host in tree.ancestors(end)}
            self.anchored += [start + node for node in (end, *tree.ancestors(end))]
        for head, nodes in conventions.blocks(tree).items():
            self.blocks[start + head] = [start + node for node in nodes]
            self.anchored += self.blocks[start + head][1:]
        for head, nodes in conventions.hyphens(tree, marks).items():
            commas = [child for child in tree.children[head] if marks.get(child) is Mark.COMMA]
            self.hyphens[start + head] = [start + node for node in nodes]
            self.commas[start + head] = [start + node for node in commas]
            self.anchored += self.hyphens[start + head]
            if conventions.is_closed(tree, head):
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
