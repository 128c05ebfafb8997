"""Spacing learned from `SpaceAfter`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from unparser.detokenisation.absorption import absorbed
from unparser.detokenisation.hugging import hugged
from unparser.detokenisation.model import SpacingModel, as_words
from unparser.nn.junctions import Settings
from unparser.sentence import Sentence, Token, Tokens
from unparser.stages import Detokeniser, Request


class LearnedDetokeniser(Detokeniser):
    rewrites, light, defaults = True, True, Settings

    def __init__(self, model: SpacingModel) -> None:
        self.spaces, self.junctions, self.rules = model

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(SpacingModel.load(folder, device))

    def detokenise(self, requests: Sequence[Request], tokens: Sequence[Tokens]) -> list[Sentence]:
        trees = [request.tree for request in requests]
        predicted = self.junctions.predict(trees, list(map(as_words, tokens)))
        sentences = []
        for (tree, constraints), line, labels in zip(requests, tokens, predicted, strict=True):
            spaces = [t.space_after and self.spaces[n] for t, n in zip(line, labels, strict=False)]
            spaced = list(line)
            for index, usual in enumerate(hugged(tree, line, spaces, self.rules)):
                form, words, space = line[index]
                wanted = usual
                if kept := constraints.spaces:
                    wanted = kept.get((words[-1].node, line[index + 1].words[0].node), usual)
                if wanted != space:
                    spaced[index] = Token(form, words, wanted)
            sentences.append(Sentence(absorbed(tree, spaced, constraints.spaces)))
        return sentences
