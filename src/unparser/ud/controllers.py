"""The pairs of words in a UD tree that may agree: a controller, and a target that follows it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from unparser.tree import ROOT, Tree
from unparser.ud.features import is_finite
from unparser.ud.relations import AUXILIARIES, VERBS, dependents

Bundles = Sequence[Mapping[str, str]]
_NOT_MODIFIERS = ("nsubj", "csubj", "conj", "punct", "cc", "case", "mark", "expl", *AUXILIARIES)


class Link(NamedTuple):
    controller: int
    target: int
    #: What a treebank's statistics call this link.
    kind: str
    #: What a grammar table calls it.
    roles: tuple[str, ...]
    #: Whether the controller's conjuncts count too, as in `Tom and Ann are`.
    resolved: bool = False


def links(tree: Tree, bundles: Bundles, targets: Iterable[int] | None = None) -> Iterator[Link]:
    """`bundles` has the features of each node. With `targets`, other links may be left out."""
    nodes = tree.nodes
    wanted = range(len(nodes)) if targets is None else set(targets)
    main_verbs = {nodes[i].head for i in wanted if i and nodes[i].deprel.startswith(AUXILIARIES)}
    for index in sorted({*wanted, *main_verbs}):
        node = nodes[index]
        if node.head != ROOT:
            yield from _as_modifier(tree, bundles, index)
        if node.deprel.startswith(AUXILIARIES):
            continue
        if node.upos in ("VERB", "AUX", "ADJ") or dependents(tree, index, *AUXILIARIES):
            yield from _as_predicate(tree, bundles, index)


def conjuncts(tree: Tree, index: int) -> list[int]:
    """A nominal and those coordinated with it."""
    others = dependents(tree, index, "conj")
    return [index, *(i for i in others if tree.nodes[i].upos != "VERB")]


def _as_modifier(tree: Tree, bundles: Bundles, index: int) -> Iterator[Link]:
    nodes = tree.nodes
    node = nodes[index]
    if bundles[index].get("Reflex") == "Yes" and "Poss" not in bundles[index]:
        if node.deprel.startswith("nmod") and not dependents(tree, index, "case"):
            yield Link(node.head, index, _kind(tree, node.head, index, node.deprel), ("reflexive",))
        elif subject := _subject(tree, bundles, node.head):
            yield Link(subject[0], index, "subject reflexive", ("reflexive",), subject[1])
        return
    shares = node.deprel == "conj" and node.upos in ("ADJ", "DET", "VERB")
    first = nodes[node.head] if shares else node
    if first.head == ROOT or first.deprel.startswith(_NOT_MODIFIERS):
        return
    nominal = nodes[first.head].upos not in VERBS
    if (
        nominal
        and not dependents(tree, index, "nsubj", *AUXILIARIES)
        and first.deprel != "acl:relcl"
    ):
        kind = _kind(tree, first.head, index, first.deprel)
        yield Link(first.head, index, kind, (first.deprel, first.deprel.partition(":")[0]))


def _as_predicate(tree: Tree, bundles: Bundles, index: int) -> Iterator[Link]:
    nodes = tree.nodes
    node, auxiliaries = nodes[index], dependents(tree, index, *AUXILIARIES)
    if outer := dependents(tree, index, "nsubj:outer"):  # The problem is that they are late.
        count = next((n for n, i in enumerate(auxiliaries, 1) if nodes[i].deprel == "cop"), 0)
        for auxiliary in auxiliaries[:count]:
            yield Link(outer[0], auxiliary, "subject auxiliary", _verb(bundles[auxiliary]), True)
        auxiliaries = auxiliaries[count:]
    if not (subject := _subject(tree, bundles, index)):
        return
    controller, resolved = subject
    for auxiliary in auxiliaries:
        yield Link(controller, auxiliary, "subject auxiliary", _verb(bundles[auxiliary]), resolved)
    if not auxiliaries and node.deprel == "conj" and not _verb(bundles[index]):
        auxiliaries = dependents(tree, node.head, *AUXILIARIES)
    kind = f"subject {'+'.join(sorted({nodes[i].deprel for i in auxiliaries}))} {node.upos}"
    if node.deprel == "xcomp" and not auxiliaries:
        kind = _kind(tree, node.head, index, node.deprel)
    if node.upos == "ADJ":
        roles: tuple[str, ...] = ("predicate",)
    elif bundles[index].get("VerbForm") == "Part":
        roles = tuple(f"participle:{nodes[auxiliary].lemma}" for auxiliary in auxiliaries)
    else:
        roles = _verb(bundles[index])
    yield Link(controller, index, kind, roles, resolved)


def _subject(tree: Tree, bundles: Bundles, index: int) -> tuple[int, bool] | None:
    """What a predicate is said of, through coordination, control and relative pronouns."""
    nodes = tree.nodes
    while True:
        node = nodes[index]
        dummies = [
            i
            for i in dependents(tree, index, "expl")
            if nodes[i].deprel in ("expl", "expl:subj") and "Reflex" not in bundles[i]
        ]
        if personal := [i for i in dummies if "Number" in bundles[i]]:
            return personal[0], False
        if own := [i for i in dependents(tree, index, "nsubj") if nodes[i].deprel != "nsubj:outer"]:
            clause = nodes[node.head] if node.deprel == "conj" else node
            if "Rel" in bundles[own[0]].get("PronType", "") and clause.deprel.startswith("acl"):
                return clause.head, False
            return own[0], not dummies  # There is a cat and a dog.
        if node.head == ROOT or dependents(tree, index, "csubj"):
            return None
        if node.deprel == "xcomp" and (objects := dependents(tree, node.head, "obj", "iobj")):
            return objects[0], True
        nominal = node.upos not in ("VERB", "AUX", "ADJ") and not dependents(
            tree, index, *AUXILIARIES
        )
        if node.deprel not in ("conj", "xcomp") and not nominal:
            return None
        index = node.head


def _verb(bundle: Mapping[str, str]) -> tuple[str, ...]:
    return ("verb",) if is_finite(bundle) else ()


def _kind(tree: Tree, head: int, dependent: int, deprel: str) -> str:
    return f"{tree.nodes[head].upos} {deprel} {tree.nodes[dependent].upos}"
