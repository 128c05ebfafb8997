"""A parse as linked words, for the time that its tree is being rebuilt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from unparser.formats.parse import Parse
from unparser.ud import features


@dataclass(eq=False)
class Node:
    index: int
    #: In lower case, with a straight apostrophe.
    text: str
    lemma: str
    upos: str
    xpos: str
    feats: dict[str, str]
    deprel: str
    head: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    def having(self, *relations: str) -> list["Node"]:
        return [child for child in self.children if child.deprel in relations]

    def hang(self, head: "Node | None", deprel: str = "") -> None:
        if self.head:
            self.head.children.remove(self)
        self.head, self.deprel = head, deprel or self.deprel
        if head:
            head.children = sorted([*head.children, self], key=lambda child: child.index)

    def promote(self, demoted_to: str) -> None:
        """Take the place and the dependents of the head, which becomes one more of them."""
        if head := self.head:
            self.hang(head.head, head.deprel)
            for child in list(head.children):
                child.hang(self)
            head.hang(self, demoted_to)

    def lineage(self) -> Iterator["Node"]:
        node: Node | None = self
        while node:
            yield node
            node = node.head


def nodes_of(parse: Parse) -> list[Node]:
    nodes = {}
    for index, row in enumerate(parse.rows):
        text, feats = row.form.lower().replace("’", "'"), dict(features.split(row.feats))
        nodes[row.id] = Node(index, text, row.lemma, row.upos, row.xpos, feats, row.deprel)
    for row in parse.rows:
        if row.head:
            nodes[row.id].head = nodes[row.head]
            nodes[row.head].children.append(nodes[row.id])
    return list(nodes.values())


def with_nodes(parse: Parse, nodes: Sequence[Node]) -> Parse:
    rows = (
        row._replace(
            lemma=node.lemma,
            upos=node.upos,
            xpos=node.xpos,
            feats=features.join(node.feats),
            head=parse.rows[node.head.index].id if node.head else 0,
            deprel=node.deprel if node.head else "root",
        )
        for row, node in zip(parse.rows, nodes, strict=True)
    )
    return replace(parse, rows=tuple(rows))
