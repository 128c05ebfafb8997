"""Detokenisation by Moses's rules, as in both papers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from unparser.errors import require_extra
from unparser.formats.files import read_json, write_json
from unparser.papers import moses
from unparser.sentence import Example, Sentence, Tokens
from unparser.stages import Detokeniser, Request, Run
from unparser.ud.codes import primary_subtag

require_extra("sacremoses", "paper", "Moses detokenisation")

_FILE = "moses.json"


@dataclass(frozen=True)
class Settings:
    #: The language whose rules to use. Empty means the model's own, or its substitute.
    rules: str = ""
    #: Languages that borrow another's rules, as Basile & Mazzei's Spanish borrows Italian's.
    substitutes: Mapping[str, str] = field(default_factory=dict)


class MosesDetokeniser(Detokeniser):
    """Sets `space_after` and nothing else. A token that comes glued to the next stays so."""

    defaults = Settings

    def __init__(self, rules: str) -> None:
        self.rules = rules

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        settings = run.configure(Settings)
        language = primary_subtag(run.language)
        return cls(
            settings.rules
            or settings.substitutes.get(run.language)
            or settings.substitutes.get(language, language)
        )

    def save(self, folder: Path) -> None:
        write_json(folder / _FILE, {"rules": self.rules})

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(read_json(folder / _FILE)["rules"])

    def detokenise(self, requests: Sequence[Request], tokens: Sequence[Tokens]) -> list[Sentence]:
        return [self._spaced(sentence) for sentence in tokens]

    def _spaced(self, tokens: Tokens) -> Sentence:
        spaces = [*moses.spaces([token.form for token in tokens], self.rules), " "]
        return Sentence(
            tuple(
                token._replace(space_after=space if token.space_after else "")
                for token, space in zip(tokens, spaces, strict=False)
            )
        )
