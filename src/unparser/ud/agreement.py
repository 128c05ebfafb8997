"""Agreement: which features pass from one word to another, and the values that they must take."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, Self

from unparser.sentence import Example
from unparser.tree import Node, Tree
from unparser.ud import features
from unparser.ud.controllers import Bundles, Link, conjuncts, links
from unparser.ud.relations import dependents

AGREEING = ("Gender", "Number")


class Demand(NamedTuple):
    target: int
    name: str
    value: str
    #: The controller, and any conjuncts that had a say.
    sources: tuple[int, ...]


@dataclass(frozen=True)
class Agreement:
    """Learned from a treebank, or stated by a grammar table."""

    #: A kind or role of link between two words, followed by a feature that they share.
    patterns: frozenset[str]
    #: A form and its relation, followed by a value that its head never has, as `a` a plural.
    clashes: frozenset[str] = frozenset()
    #: The conjunctions that make no plural.
    disjunctions: frozenset[str] = frozenset()
    #: The determiners that do the same, as in `every boy and girl has`.
    distributives: frozenset[str] = frozenset()

    @classmethod
    def learn(cls, examples: Iterable[Example]) -> Self:
        values: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        heads: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
        for example in examples:
            tree, nodes = example.tree, example.tree.nodes
            feats = [features.split(node.feats) for node in nodes]
            for first, second, kind, _, resolved in links(tree, feats):
                for name in () if resolved and len(conjuncts(tree, first)) > 1 else AGREEING:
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

    def pairs(
        self, tree: Tree, targets: Iterable[int] | None = None
    ) -> Iterator[tuple[int, int, str]]:
        """A controller, its target, and a feature that they should share."""
        for link in links(tree, [features.split(node.feats) for node in tree.nodes], targets):
            for name in _shared(self.patterns, link.kind, link.roles):
                yield link.controller, link.target, name

    def demands(
        self, tree: Tree, bundles: Bundles, found: Iterable[Link] | None = None
    ) -> Iterator[Demand]:
        """The values that each word should have, if `bundles` has the features of each node."""
        for link in links(tree, bundles) if found is None else found:
            if not (names := _shared(self.patterns, link.kind, link.roles)):
                continue
            sources = conjuncts(tree, link.controller) if link.resolved else [link.controller]
            words = (tree.nodes[i] for source in sources[1:] for i in tree.children[source])
            if any(word.deprel == "cc" and word.lemma in self.disjunctions for word in words):
                sources = sources[-1:]
            elif len(sources) > 1 and self._distributes(tree, sources):
                sources = sources[:1]
            for name in names:
                if value := _resolve(name, [bundles[source] for source in sources]):
                    yield Demand(link.target, name, value, tuple(sources))

    def impose(self, tree: Tree, inferred: dict[int, str]) -> dict[int, str]:
        """Make the features that were guessed for each node agree. Those given stay."""
        changed = (pair for pair in enumerate(tree.nodes) if pair[1].feats != inferred[pair[0]])
        if not (guesses := [i for i, n in changed if _guessed(n.upos, n.feats, inferred[i])]):
            return inferred
        result = dict(inferred)
        bundles = [features.split(inferred[index]) for index in range(len(tree))]
        for target, name, value, _ in self.demands(tree, bundles, links(tree, bundles, guesses)):
            node, guessed = tree.nodes[target], features.split(result[target])
            if name in guessed and name not in features.split(node.feats) and node.upos != "NOUN":
                result[target] = features.join({**guessed, name: value})
        return result

    def clash(self, form: str, dependent: Node, head: Node) -> str | None:
        """The feature of `head` that this form of `dependent` does not go with."""
        for pair in features.pairs(head.feats):
            if f"{form.lower()} {dependent.deprel} {pair}" in self.clashes:
                return pair
        return None

    def _distributes(self, tree: Tree, nouns: list[int]) -> bool:
        """The first noun has a distributive, and each other shares it or has one too."""
        found = [[tree.nodes[i].lemma for i in dependents(tree, n, "det")] for n in nouns]
        common = all(
            tree.nodes[n].upos == "NOUN" and "Plur" not in tree.nodes[n].feats for n in nouns
        )
        return common and bool(found[0]) and self.distributives.issuperset(chain(*found))


@lru_cache(maxsize=1 << 12)
def _shared(patterns: frozenset[str], kind: str, roles: tuple[str, ...]) -> list[str]:
    names = [n for n in AGREEING if any(f"{label} {n}" in patterns for label in (kind, *roles))]
    personal = "Number" in names and roles in (("verb",), ("reflexive",))
    return [*names, "Person"] if personal else names


@lru_cache(maxsize=1 << 12)
def _guessed(upos: str, given: str, inferred: str) -> bool:
    added = features.split(inferred).keys() - features.split(given).keys()
    return upos != "NOUN" and not added.isdisjoint((*AGREEING, "Person"))


def _resolve(name: str, bundles: list[Mapping[str, str]]) -> str | None:
    """Conjuncts are plural, of the first person among them, and masculine if they are mixed."""
    values = {bundle.get(name) for bundle in bundles}
    if name == "Person":
        return min(value or "3" for value in values)
    if name == "Number" and (len(bundles) > 1 or values == {"Ptan"}):
        return "Plur"
    return values.pop() if len(values) == 1 else "Masc" if "Masc" in values else None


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
