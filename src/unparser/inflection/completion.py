"""Fill in the features that a word's input leaves out, and set aside XPOS that contradicts them."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from unparser.inflection.bundles import Bundles
from unparser.inflection.constants import Constants
from unparser.language import features
from unparser.tree import Node


class Completion:
    def __init__(self, bundles: Bundles, constants: Constants) -> None:
        self.bundles, self.constants = bundles, constants
        self._fuller = lru_cache(maxsize=1 << 12)(self._find_fuller)
        self._stale = lru_cache(maxsize=1 << 12)(self._is_stale)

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
        known = self.bundles.by_upos.get(upos, ())
        options = [bundle for bundle in known if given <= set(features.pairs(bundle))]
        bias = self.constants.fuller_margin * np.array([option == feats for option in options])
        if upos == "NOUN" and "Number=" not in feats:
            bias -= self.constants.plural_price * np.array(["Number=Plur" in o for o in options])
        return options, self.bundles.table(options).T, bias

    def _is_stale(self, xpos: str, feats: str) -> bool:
        allowed = self.bundles.implied.get(xpos, [])
        names = {pair.partition("=")[0] for pair in allowed}
        given = features.split(feats).items()
        return any(name in names and f"{name}={value}" not in allowed for name, value in given)
