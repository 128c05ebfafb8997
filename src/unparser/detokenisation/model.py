"""What training leaves for the learned detokeniser, and its files."""

from pathlib import Path
from typing import NamedTuple, Self

from unparser.detokenisation.hugging import Spacing
from unparser.formats.files import read_json, write_json
from unparser.formats.meta import is_first_format
from unparser.nn.junctions import Junctions
from unparser.sentence import Tokens, Word, Words


class SpacingModel(NamedTuple):
    #: The space that each class of junction stands for.
    spaces: list[str]
    junctions: Junctions
    #: Those that the treebank keeps.
    rules: frozenset[Spacing]

    def save(self, folder: Path) -> None:
        write_json(folder / "spaces.json", self.spaces)
        write_json(folder / "rules.json", sorted(self.rules))
        self.junctions.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(
            read_json(folder / "spaces.json"), Junctions.load(folder, device), _rules(folder)
        )


def _rules(folder: Path) -> frozenset[Spacing]:
    """A model from before format 3 has no record, and gets the rules of its own release."""
    if (record := folder / "rules.json").is_file():
        return frozenset(map(Spacing, read_json(record)))
    if is_first_format(folder.parent):
        return frozenset()
    return frozenset(Spacing) - {Spacing.OPENING_DASH}


def as_words(tokens: Tokens) -> Words:
    """A multiword token takes the tags of the word in it that is first in the tree."""
    return tuple(
        words[0] if len(words) == 1 else Word(form, min(word.node for word in words))
        for form, words, _ in tokens
    )
