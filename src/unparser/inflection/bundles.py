"""The sets of features that a treebank gives its words."""

from collections.abc import Sequence

import numpy as np

from unparser.ud import features


class Bundles:
    def __init__(self, by_upos: dict[str, list[str]], implied: dict[str, list[str]]) -> None:
        """The sets of features that each UPOS takes, and the features that each XPOS allows."""
        self.by_upos, self.implied = by_upos, implied
        pairs = {pair for known in by_upos.values() for b in known for pair in features.pairs(b)}
        self.columns = {pair: column for column, pair in enumerate(sorted(pairs))}

    def table(self, bundles: Sequence[str]) -> np.ndarray:
        """[bundles, features]: which features each has."""
        table = np.zeros((len(bundles), max(len(self.columns), 1)), dtype=np.float32)
        for row, feats in zip(table, bundles, strict=True):
            row[[self.columns[p] for p in features.pairs(feats) if p in self.columns]] = 1
        return table
