"""Fill in the features that a word's input leaves out, and set aside XPOS that contradicts them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Self

import numpy as np

from unparser.language import features
from unparser.tree import Node

#: The log-odds by which a fuller set of features must beat one that the treebank also has.
_MARGIN = 1.0
#: Whoever leaves out a noun's number means the singular, unless the context says otherwise.
_PLURAL = 3.0


class Completion:
    def __init__(self, bundles: dict[str, list[str]], implied: dict[str, list[str]]) -> None:
        """The sets of features that each UPOS takes, and the features that each XPOS allows."""
        self.bundles, self.implied = bundles, implied
        pairs = {pair for known in bundles.values() for b in known for pair in features.pairs(b)}
        self.columns = {pair: column for column, pair in enumerate(sorted(pairs))}
        self._fuller = lru_cache(maxsize=1 << 12)(self._find_fuller)
        self._stale = lru_cache(maxsize=1 << 12)(self._is_stale)

    @classmethod
    def learn(cls, nodes: Sequence[Node]) -> Self:
        bundles: dict[str, list[str]] = {}
        for upos, feats in dict.fromkeys((node.upos, node.feats) for node in nodes):
            bundles.setdefault(upos, []).append(feats)
        tagged = Counter(node.xpos for node in nodes)
        seen = Counter((n.xpos, pair) for n in nodes if n.xpos for pair in features.pairs(n.feats))
        implied: dict[str, list[str]] = {}
        for (xpos, pair), count in seen.items():
            if count >= tagged[xpos] / 200:
                implied.setdefault(xpos, []).append(pair)
        return cls(bundles, implied)

    def targets(self, bundles: Sequence[str]) -> np.ndarray:
        """[bundles, features]: which features each has."""
        table = np.zeros((len(bundles), max(len(self.columns), 1)), dtype=bool)
        for row, feats in zip(table, bundles, strict=True):
            row[[self.columns[p] for p in features.pairs(feats) if p in self.columns]] = True
        return table

    def trusted(self, node: Node, edited: bool) -> Node:
        stale = node.xpos and (edited or self._stale(node.xpos, node.feats))
        return node._replace(xpos="") if stale else node

    def complete(self, nodes: Sequence[Node], log_odds: np.ndarray) -> list[str]:
        """The likeliest attested features that include each node's own."""
        completed = [node.feats for node in nodes]
        alike: dict[tuple[str, str], list[int]] = {}
        for index, node in enumerate(nodes):
            alike.setdefault((node.upos, node.feats), []).append(index)
        for key, indices in alike.items():
            options, table, bias = self._fuller(*key)
            if options and options != [key[1]]:
                choices = (log_odds[indices] @ table + bias).argmax(1).tolist()
                for index, choice in zip(indices, choices, strict=True):
                    completed[index] = options[choice]
        return completed

    def _find_fuller(self, upos: str, feats: str) -> tuple[list[str], np.ndarray, np.ndarray]:
        given = set(features.pairs(feats))
        options = [b for b in self.bundles.get(upos, ()) if given <= set(features.pairs(b))]
        bias = _MARGIN * np.array([option == feats for option in options])
        if upos == "NOUN" and "Number=" not in feats:
            bias -= _PLURAL * np.array(["Number=Plur" in option for option in options])
        return options, self.targets(options).T.astype(np.float32), bias

    def _is_stale(self, xpos: str, feats: str) -> bool:
        allowed = self.implied.get(xpos, [])
        names = {pair.partition("=")[0] for pair in allowed}
        given = features.split(feats).items()
        return any(name in names and f"{name}={value}" not in allowed for name, value in given)
