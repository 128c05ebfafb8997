"""The side of its head that a language always gives a relation, from a model's `order.toml`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from unparser.errors import ModelError
from unparser.formats.tables import read_table, require_tags
from unparser.ordering.conventions import CUSTOM, Precedence
from unparser.tree import Tree

TABLE = "order.toml"


class Side(NamedTuple):
    """One `[[before]]` or `[[after]]` entry. An empty condition always holds."""

    before: bool
    relations: frozenset[str]
    head_upos: frozenset[str] = frozenset()
    head_relations: frozenset[str] = frozenset()
    #: Lemmas or relations, one of which must be among the word's dependents.
    having: frozenset[str] = frozenset()
    #: Lemmas, one of which must be among its head's dependents.
    beside: frozenset[str] = frozenset()
    #: Lemmas or relations that lift the rule, in the head or in any of its dependents.
    unless: frozenset[str] = frozenset()
    #: Whether the phrase must have a hyphen between every two words.
    hyphenated: bool = False
    #: The fewest words that the phrase may have.
    shortest: int = 1


def read_sides(folder: Path) -> list[Side]:
    if not (path := folder / TABLE).is_file():
        return []
    try:
        return [
            _side({"before": True, "after": False}[side], **entry)
            for side, entries in read_table(path).items()
            for entry in entries
        ]
    except (ValueError, TypeError, AttributeError, KeyError) as error:
        raise ModelError(f"{path} is not a valid table of word order: {error}") from error


def sided(tree: Tree, sides: Sequence[Side]) -> Iterator[Precedence]:
    lemmas = {node.lemma for node in tree.nodes}
    for side in sides:
        if side.hyphenated and "-" not in lemmas:
            continue
        if side.beside and side.beside.isdisjoint(lemmas):
            continue
        for index, node in enumerate(tree.nodes):
            if node.deprel in side.relations and index and _applies(side, tree, index):
                yield (index, node.head, CUSTOM) if side.before else (node.head, index, CUSTOM)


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


def _side(before: bool, hyphenated: bool = False, shortest: int = 1, **lists: str) -> Side:
    sets: dict[str, Any] = {key: frozenset(value.split()) for key, value in lists.items()}
    require_tags(sets.get("head_upos", ()))
    return Side(before, hyphenated=hyphenated, shortest=int(shortest), **sets)
