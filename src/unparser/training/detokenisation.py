"""Learn spacing from `SpaceAfter`."""

from collections import Counter
from collections.abc import Sequence

from unparser.detokenisation.model import SpacingModel, as_words
from unparser.sentence import Example
from unparser.stages import Run
from unparser.training.junctions import Labelled, fit_junctions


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

    return SpacingModel(spaces, fit_junctions(labelled(train), labelled(dev), len(spaces), run))
