"""What training leaves for the learned detokeniser, and its files."""

from pathlib import Path
from typing import NamedTuple, Self

from unparser.formats.files import read_json, write_json
from unparser.nn.junctions import Junctions
from unparser.sentence import Tokens, Word, Words


class SpacingModel(NamedTuple):
    #: The space that each class of junction stands for.
    spaces: list[str]
    junctions: Junctions

    def save(self, folder: Path) -> None:
        write_json(folder / "spaces.json", self.spaces)
        self.junctions.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(read_json(folder / "spaces.json"), Junctions.load(folder, device))


def as_words(tokens: Tokens) -> Words:
    """A multiword token takes the tags of the word in it that is first in the tree."""
    return tuple(
        words[0] if len(words) == 1 else Word(form, min(word.node for word in words))
        for form, words, _ in tokens
    )
