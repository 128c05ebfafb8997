"""Spacing learned from `SpaceAfter`."""

from collections.abc import Sequence
from itertools import pairwise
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
        asked = [n for n, line in enumerate(tokens) if not _is_settled(requests[n], line)]
        trees, lines = [requests[n].tree for n in asked], [as_words(tokens[n]) for n in asked]
        predicted = dict(
            zip(asked, self.junctions.predict(trees, lines) if asked else (), strict=True)
        )
        sentences = []
        for number, ((tree, constraints), line) in enumerate(zip(requests, tokens, strict=True)):
            spaces = [token.space_after for token in line[:-1]]
            if labels := predicted.get(number):
                spaces = [own and self.spaces[n] for own, n in zip(spaces, labels, strict=False)]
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


def _is_settled(request: Request, tokens: Tokens) -> bool:
    """Whether every space is given, but for that before a full stop, which is never written."""
    tree, given = request.tree, request.constraints.spaces
    return bool(given) and all(
        (left.words[-1].node, node) in given
        or (right.form == "." and tree.nodes[node].upos == "PUNCT")
        for left, right in pairwise(tokens)
        for node in [right.words[0].node]
    )
