"""Word vectors in word2vec's text format, as Polyglot and fastText are distributed."""

import unicodedata
from collections.abc import Container, Sequence
from pathlib import Path

import numpy as np

from unparser.errors import InputError
from unparser.formats.lines import Source, name_of, read_lines, require_utf8

#: Such files list the commonest words first, and can hold millions.
_COMMONEST = 200_000


def read_word2vec(source: Source, wanted: Container[str]) -> tuple[list[str], np.ndarray]:
    """The commonest words, and the `wanted` ones wherever they stand. The header is optional."""
    name, size = name_of(source), 0
    vectors: dict[str, np.ndarray] = {}
    for number, line in enumerate(read_lines(source), 1):
        require_utf8(line, name, number)
        fields = list(filter(None, line.replace("\t", " ").split(" ")))
        if not fields:
            continue
        if not size:
            header = len(fields) == 2 and all(map(str.isdecimal, fields))
            size = int(fields[1]) if header else len(fields) - 1
            if header:
                continue
        word = unicodedata.normalize("NFC", " ".join(fields[:-size]))
        try:
            if not word:
                raise ValueError
            if word not in vectors and (len(vectors) < _COMMONEST or word in wanted):
                vectors[word] = np.asarray_chkfinite(fields[-size:], dtype=np.float32)
        except ValueError:
            message = (
                f"expected a word and then {size or 'its'} numbers, as in a word2vec text file"
            )
            raise InputError(message, name, number) from None
    if not vectors:
        raise InputError("there are no vectors in this file", name)
    return list(vectors), np.stack(list(vectors.values()))


def write_word2vec(path: Path, words: Sequence[str], table: np.ndarray) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        print(*table.shape, file=stream)
        for word, row in zip(words, table, strict=True):
            print(word, *(f"{value:.4f}" for value in row), file=stream)
