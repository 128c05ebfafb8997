"""Join shared-task input to its treebank, as the gold file that training and scoring read."""

from collections.abc import Iterable
from pathlib import Path

from unparser.errors import InputError
from unparser.formats import gold
from unparser.formats.parse import Parse, Row, misc_value
from unparser.formats.reader import read_file
from unparser.formats.shared_task import eligible
from unparser.formats.writer import to_conllu
from unparser.sentence import UNLINKED, Example
from unparser.tree import Tree

_LINK = "Node"


def write_aligned(unordered: Path, treebank: Iterable[Parse], xpos: bool, target: Path) -> None:
    """Each word's MISC names its node, in the depth-first numbering that `delex` uses as ids."""
    inputs, golds = list(read_file(unordered)), list(filter(eligible, treebank))
    if len(inputs) != len(golds):
        raise InputError(
            f"{len(inputs)} trees here, but {len(golds)} in the treebank", str(unordered)
        )
    with target.open("w", encoding="utf-8") as stream:
        for number, (scrambled, parse) in enumerate(zip(inputs, golds, strict=True), 1):
            example = gold.align(scrambled, parse, xpos)
            tree, rows = linked_rows(parse, xpos)
            notes = {"sent_id": parse.sent_id or number}
            stream.write(to_conllu(tree, rows, example.sentence, notes=notes))


def linked_rows(parse: Parse, xpos: bool = True) -> tuple[Tree, list[Row]]:
    """A tree, and for each node a row that is marked with the node's number."""
    tree, sources = parse.tree(xpos)
    rows = [parse.rows[source] for source in sources]
    return tree, [
        row._replace(xpos=node.xpos, misc=f"{_LINK}={number}|{row.misc}")
        for number, (node, row) in enumerate(zip(tree.nodes, rows, strict=True), 1)
    ]


def link(row: Row) -> int:
    """The input node that a word in any stage's output stands for, or `UNLINKED`."""
    number = misc_value(row.misc, _LINK)
    return int(number) - 1 if number else UNLINKED


def read_examples(path: str | Path) -> list[Example]:
    return [gold.example(parse) for parse in read_file(path)]
