"""What training leaves for the learned contractor, and its files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from unparser.formats.files import read_json, write_json
from unparser.nn.junctions import Junctions
from unparser.nn.transducer import Transducer
from unparser.sentence import Words

JOINT = "\t"  # The one character that no form can hold.


class ContractionModel(NamedTuple):
    #: The token for each `key` that the treebank has.
    spellings: dict[str, str]
    junctions: Junctions | None
    speller: Transducer | None
    #: Where tokens only attach a few words, as in English, these. No other word then needs a look.
    clitics: Sequence[str] = ()

    def save(self, folder: Path) -> None:
        parts = {"junctions": self.junctions, "speller": self.speller}
        content = {name: part is not None for name, part in parts.items()}
        words = {"spellings": self.spellings, "clitics": self.clitics}
        write_json(folder / "contractor.json", content | words)
        for part in filter(None, parts.values()):
            part.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "contractor.json")
        return cls(
            content["spellings"],
            Junctions.load(folder, device) if content["junctions"] else None,
            Transducer.load(folder, device) if content["speller"] else None,
            content.get("clitics", ()),
        )


def clitic(form: str) -> str:
    return form.lower().replace("’", "'")


def key(words: Words) -> str:
    return JOINT.join(word.form.lower() for word in words)
