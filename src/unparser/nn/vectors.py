"""Lemma vectors from a word2vec text file or a pretrained encoder, kept inside the model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from safetensors.numpy import load_file, save

from unparser.errors import require_extra
from unparser.formats.files import read_json, write_json

SCALE = 32  # Standardised values are stored in eight bits, up to four deviations.


class Vectors:
    """A table of words, or of subwords with their tokenizer, cut to its principal components."""

    def __init__(self, table: np.ndarray, words: list[str], tokenizer: Any = None) -> None:
        self.table, self.words, self.tokenizer = table, words, tokenizer
        self._rows = {word: row for row, word in enumerate(words)}

    @property
    def size(self) -> int:
        return int(self.table.shape[1])

    def of(self, lemmas: Sequence[str]) -> np.ndarray:
        """[lemmas, size]: the mean of each lemma's pieces, or zeros where it has none."""
        places: dict[str, int] = {}
        index = [places.setdefault(lemma, len(places)) for lemma in lemmas]
        found = np.zeros((len(places), self.size), dtype=np.float16)
        for place, rows in enumerate(self.pieces(list(places))):
            if rows:
                found[place] = self.table[rows].mean(0) / SCALE
        return found[index]

    def save(self, folder: Path) -> None:
        (folder / "vectors.safetensors").write_bytes(save({"table": self.table}))
        tokenizer = self.tokenizer.to_str() if self.tokenizer else None
        write_json(folder / "vectors.json", {"words": self.words, "tokenizer": tokenizer})

    @classmethod
    def load(cls, folder: Path) -> Self:
        content, tokenizer = read_json(folder / "vectors.json"), None
        if content["tokenizer"]:
            require_extra("tokenizers", "pretrained", "A model with subword vectors")
            from tokenizers import Tokenizer

            tokenizer = Tokenizer.from_str(content["tokenizer"])
        return cls(load_file(folder / "vectors.safetensors")["table"], content["words"], tokenizer)

    def pieces(self, lemmas: list[str]) -> list[list[int]]:
        if self.tokenizer:
            # The space marks the start of a word for byte-level tokenizers; others ignore it.
            spaced = [f" {lemma}" for lemma in lemmas]
            return [code.ids for code in self.tokenizer.encode_batch(spaced, False, False)]
        rows = (self._rows.get(lemma, self._rows.get(lemma.lower())) for lemma in lemmas)
        return [[] if row is None else [row] for row in rows]
