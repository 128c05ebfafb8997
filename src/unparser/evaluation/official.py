"""The official metrics of SR'18."""

import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from unparser.evaluation.scripts import tokeniser_for, tokenising

Tokens = list[list[str]]


def words(text: str) -> list[str]:
    """The official script does not tokenise, so a spacing error is an error."""
    return unicodedata.normalize("NFC", text).lower().split()


def tokens(outputs: Sequence[str], references: Sequence[str]) -> tuple[Tokens, Tokens]:
    """The words of both sides. Only references with no spaces bring in a tokeniser."""
    spaced = tokenising(tokeniser_for(references))
    return [words(spaced(text)) for text in outputs], [words(spaced(text)) for text in references]


def bleu(outputs: Sequence[str], references: Sequence[str]) -> float:
    from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu

    (found, wanted), smoothing = tokens(outputs, references), SmoothingFunction().method2
    return 100 * float(corpus_bleu([[w] for w in wanted], found, smoothing_function=smoothing))


def nist(outputs: Sequence[str], references: Sequence[str]) -> float:
    from nltk.translate.nist_score import corpus_nist

    found, wanted = tokens(outputs, references)
    # NLTK divides by zero for an n-gram length that no output has; such a length adds nothing.
    n = min(4, max(map(len, found)))
    return float(corpus_nist([[w] for w in wanted], found, n)) if n and any(wanted) else 0.0


def dist(outputs: Sequence[str], references: Sequence[str]) -> float:
    pairs = list(zip(*tokens(outputs, references), strict=True))
    edits = sum(Levenshtein.distance(a, b) for a, b in pairs)
    return 100 * (1 - edits / max(1, sum(max(len(a), len(b)) for a, b in pairs)))
