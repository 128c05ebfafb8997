"""The official metrics of SR'18."""

import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein


def words(text: str) -> list[str]:
    """The official script does not tokenise, so a spacing error is an error."""
    return unicodedata.normalize("NFC", text).lower().split()


def bleu(outputs: Sequence[str], references: Sequence[str]) -> float:
    from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu

    wanted, smoothing = [[words(text)] for text in references], SmoothingFunction().method2
    return 100 * float(corpus_bleu(wanted, list(map(words, outputs)), smoothing_function=smoothing))


def nist(outputs: Sequence[str], references: Sequence[str]) -> float:
    from nltk.translate.nist_score import corpus_nist

    found, wanted = list(map(words, outputs)), [[words(text)] for text in references]
    # NLTK divides by zero for an n-gram length that no output has; such a length adds nothing.
    n = min(4, max(map(len, found)))
    return float(corpus_nist(wanted, found, n)) if n and any(any(w) for w in wanted) else 0.0


def dist(outputs: Sequence[str], references: Sequence[str]) -> float:
    pairs = [(words(a), words(b)) for a, b in zip(outputs, references, strict=True)]
    edits = sum(Levenshtein.distance(a, b) for a, b in pairs)
    return 100 * (1 - edits / max(1, sum(max(len(a), len(b)) for a, b in pairs)))
