"""Which words a treebank shows agreeing in gender and number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from unparser.language import features
from unparser.sentence import Example
from unparser.tree import Node, Tree

AGREEING = ("Gender", "Number")
NOUNS = ("NOUN", "PROPN")


@dataclass(frozen=True)
class Agreement:
    #: A kind of link between two words, followed by a feature that they share.
    patterns: frozenset[str]
    #: A form and its relation, followed by a value that its head never has, as `a` a plural.
    clashes: frozenset[str]

    @classmethod
    def learn(cls, examples: Iterable[Example]) -> Self:
        values: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        heads: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
        for example in examples:
            nodes = example.tree.nodes
            feats = [features.split(node.feats) for node in nodes]
            for kind, first, second in _links(example.tree):
                for name in AGREEING:
                    if name in feats[first] and name in feats[second]:
                        values[f"{kind} {name}"][feats[first][name], feats[second][name]] += 1
            for form, index in example.sentence.words:
                node = nodes[index]
                for name in AGREEING:
                    if node.upos in ("DET", "NUM") and index and name in feats[node.head]:
                        heads[node.deprel, name][form.lower(), feats[node.head][name]] += 1
        return cls(
            frozenset(pattern for pattern, seen in values.items() if _agrees(seen)),
            frozenset(
                f"{form} {deprel} {name}={value}"
                for (deprel, name), seen in heads.items()
                for form, value in _avoided(seen)
            ),
        )

    def pairs(self, tree: Tree, coordinated: bool = False) -> Iterator[tuple[int, int, str]]:
        """Two nodes, of which the first governs, and a feature that they should share."""
        for kind, first, second in _links(tree, coordinated):
            for name in AGREEING:
                if f"{kind} {name}" in self.patterns:
                    yield first, second, name

    def impose(self, tree: Tree, inferred: dict[int, str]) -> dict[int, str]:
        """Make the features that were guessed for each node agree. Those given stay."""
        result = dict(inferred)
        for first, second, name in self.pairs(tree, coordinated=True):
            node, guessed = tree.nodes[second], features.split(result[second])
            value = features.split(result[first]).get(name)
            if (
                tree.nodes[first].deprel.startswith("nsubj")
                and tree.nodes[second].head != first
                and _coordinated(tree, first)
            ):
                value = "Plur" if name == "Number" else None
            if (
                value
                and name in guessed
                and name not in features.split(node.feats)
                and node.upos != "NOUN"
            ):
                result[second] = features.join({**guessed, name: value})
        return result

    def clash(self, form: str, dependent: Node, head: Node) -> str | None:
        """The feature of `head` that this form of `dependent` does not go with."""
        for pair in features.pairs(head.feats):
            if f"{form.lower()} {dependent.deprel} {pair}" in self.clashes:
                return pair
        return None


def _coordinated(tree: Tree, index: int) -> bool:
    return any(tree.nodes[child].deprel == "conj" for child in tree.children[index])


def _links(tree: Tree, coordinated: bool = False) -> Iterator[tuple[str, int, int]]:
    nodes = tree.nodes
    for head, dependents in enumerate(tree.children):
        for index in dependents:
            node = nodes[index]
            below = [nodes[other] for other in tree.children[index]]
            if not node.deprel.startswith("nsubj"):
                # A clause with a subject of its own agrees with that, unless it is a relative one.
                subjects = [other for other in below if other.deprel.startswith("nsubj")]
                kind = "".join(features.split(s.feats).get("PronType", "Own") for s in subjects[:1])
                yield f"{nodes[head].upos} {node.deprel} {node.upos}{kind}", head, index
            elif coordinated or not _coordinated(tree, index):
                helpers = [i for i in dependents if nodes[i].deprel.startswith(("aux", "cop"))]
                relations = "+".join(sorted({nodes[i].deprel for i in helpers}))
                yield f"subject {relations} {nodes[head].upos}", index, head
                yield from (("subject auxiliary", index, helper) for helper in helpers)


def _agrees(seen: Counter[tuple[str, str]]) -> bool:
    """Whether the values match far more often than chance, by Cohen's kappa."""
    total = seen.total()
    firsts, seconds = (Counter(pair[side] for pair in seen.elements()) for side in (0, 1))
    chance = sum(firsts[value] * seconds[value] for value in firsts) / total**2
    observed = sum(seen[value, value] for value in firsts) / total
    return total >= 5 and chance < 1 and (observed - chance) / (1 - chance) >= 0.8


def _avoided(seen: Counter[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    forms, values = (Counter(pair[side] for pair in seen.elements()) for side in (0, 1))
    total = seen.total()
    for form, count in forms.items():
        for value in values:
            expected = count * values[value] / total
            if expected >= 5 and seen[form, value] < expected / 6:
                yield form, value
