"""Contractions mined from a treebank's multiword tokens (Basile & Mazzei, §4.3)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from unparser.formats.files import read_json, write_json
from unparser.sentence import Example, Sentence, Token, Tokens, Words
from unparser.stages import Contractor, Request, Run
from unparser.ud.casing import PLAIN

_FILE = "contractions.json"
_Forms = tuple[str, ...]


@dataclass(frozen=True)
class Settings:
    #: Whether to leave out words that are written apart as often as joined. The paper keeps all.
    filtered: bool = True


class MinedContractor(Contractor):
    """Replaces the longest known sequence of words, from left to right."""

    defaults = Settings

    def __init__(self, contractions: Mapping[_Forms, str]) -> None:
        self.contractions = contractions
        self._lengths = sorted({len(forms) for forms in contractions}, reverse=True)

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        spellings: defaultdict[_Forms, Counter[str]] = defaultdict(Counter)
        for example in train:
            for token in example.sentence.tokens:
                if len(token.words) > 1:
                    spellings[_lowered(token.words)][token.form.lower()] += 1
        lengths = {len(forms) for forms in spellings}
        apart = Counter(
            forms
            for example in train
            for forms in _across_tokens(example.sentence, lengths)
            if forms in spellings
        )
        filtered = run.configure(Settings).filtered
        # Sorted, so that neither a tie nor the saved file depends on the order of the examples.
        return cls(
            {
                forms: max(sorted(counts), key=counts.__getitem__)
                for forms, counts in sorted(spellings.items())
                if counts.total() > apart[forms] or not filtered
            }
        )

    def save(self, folder: Path) -> None:
        write_json(folder / _FILE, list(self.contractions.items()))

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls({tuple(forms): token for forms, token in read_json(folder / _FILE)})

    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        return [tuple(self._tokens(sentence)) for sentence in words]

    def _tokens(self, words: Words) -> Iterator[Token]:
        start = 0
        while start < len(words):
            token = Token.of(words[start])
            for length in self._lengths:
                span = words[start : start + length]
                if contracted := self.contractions.get(_lowered(span)):
                    token = Token(
                        PLAIN.as_contraction(contracted, [word.form for word in span]), span
                    )
                    break
            yield token
            start += len(token.words)


def _lowered(words: Words) -> _Forms:
    return tuple(word.form.lower() for word in words)


def _across_tokens(sentence: Sentence, lengths: set[int]) -> Iterator[_Forms]:
    """The word sequences of these lengths that are not written within one token."""
    forms = _lowered(sentence.words)
    owners = [index for index, token in enumerate(sentence.tokens) for _ in token.words]
    for length in lengths:
        for start in range(len(forms) - length + 1):
            if owners[start] != owners[start + length - 1]:
                yield forms[start : start + length]
