"""The side of its head that a language always gives a relation, from a model's `order.toml`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from unparser.formats.tables import Relations, Tags, Words, convert, faults_in, filled, read_table
from unparser.tree import Tree
from unparser.ud.labels import Labels

TABLE = "order.toml"


@dataclass(frozen=True)
class Entry:
    """One `[[before]]` or `[[after]]` entry. An empty condition always holds."""

    #: With their exact subtypes. All lists have spaces between their items.
    relations: Annotated[Relations, filled]
    head_upos: Tags = ""
    head_relations: Relations = ""
    #: Lemmas or relations, one of which must be among the word's dependents.
    having: Words = ""
    #: Lemmas, one of which must be among its head's dependents.
    beside: Words = ""
    #: Lemmas or relations that lift the rule, in the head or in any of its dependents.
    unless: Words = ""
    #: Whether the phrase must have a hyphen between every two words.
    hyphenated: bool = False
    #: The fewest words that the phrase may have.
    shortest: int = 1


@dataclass(frozen=True)
class OrderTable:
    """The schema of `order.toml`."""

    before: tuple[Entry, ...] = ()
    after: tuple[Entry, ...] = ()


class Side(NamedTuple):
    """An entry with its side, and its lists as sets."""

    before: bool
    relations: frozenset[str]
    head_upos: frozenset[str]
    head_relations: frozenset[str]
    having: frozenset[str]
    beside: frozenset[str]
    unless: frozenset[str]
    hyphenated: bool
    shortest: int


def read_sides(folder: Path) -> list[Side]:
    with faults_in(folder / TABLE):
        return sides_of(read_table(folder / TABLE))


def sides_of(table: Mapping[str, Any]) -> list[Side]:
    checked = convert(OrderTable, table, Labels())
    return [_side(side == "before", entry) for side in table for entry in getattr(checked, side)]


def sided(tree: Tree, sides: Sequence[Side]) -> Iterator[tuple[int, int]]:
    """Pairs of nodes, each in its sequence."""
    lemmas = {node.lemma for node in tree.nodes}
    for side in sides:
        if side.hyphenated and "-" not in lemmas:
            continue
        if side.beside and side.beside.isdisjoint(lemmas):
            continue
        for index, node in enumerate(tree.nodes):
            if node.deprel in side.relations and index and _applies(side, tree, index):
                yield (index, node.head) if side.before else (node.head, index)


def _applies(side: Side, tree: Tree, index: int) -> bool:
    nodes, head = tree.nodes, tree.nodes[index].head
    if tree.sizes[index] < side.shortest:
        return False
    if side.head_upos and nodes[head].upos not in side.head_upos:
        return False
    if side.head_relations and nodes[head].deprel not in side.head_relations:
        return False
    if side.hyphenated:
        phrase = nodes[index : index + tree.sizes[index]]
        if len(phrase) == 1 or 2 * sum(node.lemma == "-" for node in phrase) < len(phrase) - 1:
            return False
    clause = [head, *tree.children[head]]
    return (
        (not side.having or _any(tree, tree.children[index], side.having))
        and (not side.beside or _any(tree, clause, side.beside))
        and not _any(tree, clause, side.unless)
    )


def _any(tree: Tree, indices: Sequence[int], labels: frozenset[str]) -> bool:
    return any(tree.nodes[i].lemma in labels or tree.nodes[i].deprel in labels for i in indices)


def _side(before: bool, entry: Entry) -> Side:
    values: list[Any] = [frozenset(v.split()) if isinstance(v, str) else v for v in astuple(entry)]
    return Side(before, *values)
