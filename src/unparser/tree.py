"""The unordered tree that every stage reads. It holds no form, position or input id."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import eq
from typing import NamedTuple

ROOT = -1
#: `made(Node, fields)` is `Node(*fields)` in half the time, for what is made once a word.
made = tuple.__new__


class Node(NamedTuple):
    """A lemma with its tags. A missing tag is empty; `head` is an index into the tree."""

    lemma: str
    upos: str
    xpos: str
    feats: str
    deprel: str
    head: int


@dataclass(frozen=True)
class Tree:
    """Nodes in depth-first order from the root, with siblings sorted by content."""

    nodes: tuple[Node, ...]

    def __len__(self) -> int:
        return len(self.nodes)

    @cached_property
    def children(self) -> list[list[int]]:
        return children_of([node.head for node in self.nodes])

    @cached_property
    def sizes(self) -> list[int]:
        """The subtree of node `i` is `nodes[i : i + sizes[i]]`."""
        return _sizes([node.head for node in self.nodes], range(len(self.nodes)))

    def ancestors(self, index: int) -> Iterator[int]:
        while (index := self.nodes[index].head) != ROOT:
            yield index

    def same_subtree(self, first: int, second: int) -> bool:
        size = self.sizes[first]
        return size == self.sizes[second] and all(
            self.nodes[first + offset][:-1] == self.nodes[second + offset][:-1]
            and self.sizes[first + offset] == self.sizes[second + offset]
            for offset in range(size)
        )


def children_of(heads: Sequence[int]) -> list[list[int]]:
    children: list[list[int]] = [[] for _ in heads]
    for index, head in enumerate(heads):
        if head != ROOT:
            children[head].append(index)
    return children


def depth_first(children: Sequence[Sequence[int]], root: int) -> list[int]:
    visited, stack = [], [root]
    while stack:
        visited.append(node := stack.pop())
        if children[node]:
            stack += children[node][::-1]
    return visited


def arrange(
    nodes: Sequence[tuple[str, str, str, str, str, int]], marks: Sequence[str] = ()
) -> tuple[Tree, list[int]]:
    """Build the one `Tree` that these nodes make, in whatever sequence they come.

    Also returns where each tree node stood in `nodes`. Siblings go by relation, tag and then the
    rest of their subtrees. Identical subtrees go by `marks`, and last by their sequence, which
    cannot change the tree.
    """
    heads = [node[-1] for node in nodes]
    children = children_of(heads)
    root = heads.index(ROOT)
    top_down = depth_first(children, root)
    sizes = _sizes(heads, top_down)
    labels = [
        (deprel, upos, size, lemma, feats, xpos)
        for (lemma, upos, xpos, feats, deprel, _), size in zip(nodes, sizes, strict=True)
    ]

    def content(index: int) -> tuple[list[tuple[str, str, int, str, str, str]], list[str]]:
        subtree = depth_first(children, index)
        return [labels[i] for i in subtree], [marks[i] for i in subtree] if marks else []

    label_of = labels.__getitem__
    for index in reversed(top_down):
        if len(siblings := children[index]) > 1:
            siblings.sort(key=label_of)
            if any(map(eq, map(label_of, siblings), map(label_of, siblings[1:]))):
                siblings.sort(key=content)

    sources = depth_first(children, root)
    place = {source: index for index, source in enumerate(sources)} | {ROOT: ROOT}
    return Tree(tuple([made(Node, (*nodes[i][:-1], place[heads[i]])) for i in sources])), sources


def _sizes(heads: Sequence[int], top_down: Sequence[int]) -> list[int]:
    sizes = [1] * len(heads)
    for index in reversed(top_down[1:]):
        sizes[heads[index]] += sizes[index]
    return sizes
