"""Spacing learned from `SpaceAfter`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from unparser.formats.files import read_json, write_json
from unparser.nn.junctions import Junctions, Labelled, Settings
from unparser.sentence import Example, Sentence, Token, Tokens, Word, Words
from unparser.stages import Detokeniser, Request, Run


class LearnedDetokeniser(Detokeniser):
    rewrites, defaults = True, Settings

    def __init__(self, spaces: list[str], junctions: Junctions) -> None:
        self.spaces, self.junctions = spaces, junctions

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        seen = Counter(token.space_after for example in train for token in example.sentence.tokens)
        spaces = [" ", "", *(space for space in seen if space.strip(" ") and seen[space] >= 20)]
        labels = {space: label for label, space in enumerate(spaces)}

        def labelled(examples: Sequence[Example]) -> Labelled:
            pairs = ((example.tree, example.sentence.tokens) for example in examples)
            return [
                (tree, _as_words(tokens), [labels.get(t.space_after, 0) for t in tokens[:-1]])
                for tree, tokens in pairs
            ]

        return cls(spaces, Junctions.train(labelled(train), labelled(dev), len(spaces), run))

    def detokenise(self, requests: Sequence[Request], tokens: Sequence[Tokens]) -> list[Sentence]:
        trees = [request.tree for request in requests]
        predicted = self.junctions.predict(trees, list(map(_as_words, tokens)))
        sentences = []
        for (_, constraints), line, labels in zip(requests, tokens, predicted, strict=True):
            spaced = list(line)
            for index, label in enumerate(labels):
                form, words, space = line[index]
                junction = words[-1].node, line[index + 1].words[0].node
                wanted = constraints.spaces.get(junction, space and self.spaces[label])
                if wanted != space:
                    spaced[index] = Token(form, words, wanted)
            sentences.append(Sentence(tuple(spaced)))
        return sentences

    def save(self, folder: Path) -> None:
        write_json(folder / "spaces.json", self.spaces)
        self.junctions.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(read_json(folder / "spaces.json"), Junctions.load(folder, device))


def _as_words(tokens: Tokens) -> Words:
    """A multiword token takes the tags of the word in it that is first in the tree."""
    return tuple(
        words[0] if len(words) == 1 else Word(form, min(word.node for word in words))
        for form, words, _ in tokens
    )
