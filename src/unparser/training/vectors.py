"""Cut pretrained word vectors down to what a model keeps of them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from unparser.errors import UnparserError
from unparser.formats.word2vec import read_word2vec
from unparser.nn.pretrained import subword_embeddings
from unparser.nn.vectors import SCALE, Vectors

_DIMENSIONS = 96


def read_vectors(source: str, lemmas: Sequence[str]) -> Vectors:
    """From a word2vec text file or a pretrained encoder."""
    if Path(source).is_file():
        words, table = read_word2vec(source, set(lemmas))
        return reduced(Vectors(table, words), lemmas)
    table, tokenizer = subword_embeddings(source)
    return reduced(Vectors(table, [], tokenizer), lemmas)


def reduced(vectors: Vectors, lemmas: Sequence[str]) -> Vectors:
    """`lemmas` choose the principal components; other lemmas are covered all the same."""
    table = vectors.table
    used = sorted({row for rows in vectors.pieces(sorted(set(lemmas))) for row in rows})
    if not used:
        raise UnparserError("the vectors cover no lemma of this treebank; is the language right?")
    mean = table[used].mean(0)
    sample = table[used] - mean
    axes = np.linalg.eigh(sample.T @ sample)[1][:, ::-1][:, :_DIMENSIONS].copy()
    projected = (table @ axes - mean @ axes) / ((sample @ axes).std() + 1e-9)
    small = (projected * SCALE).round().clip(-127, 127).astype(np.int8)
    return Vectors(small, vectors.words, vectors.tokenizer)
