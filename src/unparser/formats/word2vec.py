"""Word vectors in word2vec's text format, as Polyglot and fastText are distributed."""

import re
import unicodedata
from collections.abc import Container, Sequence
from pathlib import Path

import numpy as np

from unparser.errors import InputError
from unparser.formats.lines import Source, name_of, read_lines, require_utf8

#: Such files list the commonest words first, and can hold millions.
_COMMONEST = 200_000
_NUMBER = re.compile(r"[-+]?[\d.]*\d([eE][-+]?\d+)?")


def read_word2vec(source: Source, wanted: Container[str]) -> tuple[list[str], np.ndarray]:
    """The commonest words, and the `wanted` ones wherever they stand. The header is optional."""
    name, size, header = name_of(source), 0, False
    # A word can have a space, and even end in a number: Apollo 11. Most words cannot.
    too_long: list[int] = []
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
        if len(fields) > size + 1 and _NUMBER.fullmatch(fields[-size - 1]):
            too_long.append(number)
            if not header or len(too_long) > _COMMONEST:
                break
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
    if too_long and (not header or 2 * len(too_long) >= len(vectors)):
        first = "the header gives" if header else "the first row has"
        raise InputError(
            f"this row has more numbers than the {size} that {first}", name, too_long[0]
        )
    if not vectors:
        raise InputError("there are no vectors in this file", name)
    return list(vectors), np.stack(list(vectors.values()))


def write_word2vec(path: Path, words: Sequence[str], table: np.ndarray) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        print(*table.shape, file=stream)
        for word, row in zip(words, table, strict=True):
            print(word, *(f"{value:.4f}" for value in row), file=stream)
