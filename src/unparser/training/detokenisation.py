"""Learn spacing from `SpaceAfter`."""

from collections import Counter
from collections.abc import Sequence

from unparser.detokenisation.hugging import Spacing, verdicts
from unparser.detokenisation.model import SpacingModel, as_words
from unparser.sentence import Example
from unparser.stages import Run
from unparser.training.junctions import Labelled, fit_junctions
from unparser.training.survey import kept


def fit_detokeniser(train: Sequence[Example], dev: Sequence[Example], run: Run) -> SpacingModel:
    seen = Counter(token.space_after for example in train for token in example.sentence.tokens)
    spaces = [" ", "", *(space for space in seen if space.strip(" ") and seen[space] >= 20)]
    labels = {space: label for label, space in enumerate(spaces)}

    def labelled(examples: Sequence[Example]) -> Labelled:
        pairs = ((example.tree, example.sentence.tokens) for example in examples)
        return [
            (tree, as_words(tokens), [labels.get(t.space_after, 0) for t in tokens[:-1]])
            for tree, tokens in pairs
        ]

    junctions = fit_junctions(labelled(train), labelled(dev), len(spaces), run)
    return SpacingModel(spaces, junctions, kept_rules(train))


def kept_rules(examples: Sequence[Example]) -> frozenset[Spacing]:
    found = [verdict for e in examples for verdict in verdicts(e.tree, e.sentence.tokens)]
    # Dashes are typed carelessly, and some treebanks lost their spacing: `Côte - d'Or`.
    return kept(Spacing, found) | kept([Spacing.HYPHEN, Spacing.DASH_PAIR], found, exceptions=0.5)
