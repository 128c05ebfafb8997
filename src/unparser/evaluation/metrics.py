"""The SR'18 metrics, with sacreBLEU and chrF beside them."""

import unicodedata
from collections.abc import Callable, Sequence

from rapidfuzz.distance import Levenshtein

from unparser.errors import UnparserError

Metric = Callable[[Sequence[str], Sequence[str]], float]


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


def sacrebleu(outputs: Sequence[str], references: Sequence[str]) -> float:
    from sacrebleu.metrics.bleu import BLEU

    return float(BLEU(force=True).corpus_score(_composed(outputs), [_composed(references)]).score)


def chrf(outputs: Sequence[str], references: Sequence[str]) -> float:
    from sacrebleu.metrics.chrf import CHRF

    return float(CHRF().corpus_score(_composed(outputs), [_composed(references)]).score)


def exact(outputs: Sequence[str], references: Sequence[str]) -> float:
    same = sum(words(a) == words(b) for a, b in zip(outputs, references, strict=True))
    return 100 * same / len(references)


METRICS: dict[str, Metric] = {
    metric.__name__: metric for metric in (bleu, nist, dist, sacrebleu, chrf, exact)
}


def evaluate(outputs: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """Score sentences against their references, paired by position."""
    if isinstance(outputs, str) or isinstance(references, str):
        raise TypeError("give two lists of sentences, not strings")
    if len(outputs) != len(references):
        raise UnparserError(
            f"there are {len(outputs)} output sentences but {len(references)} references; "
            "they pair by position, and an empty line counts as a sentence"
        )
    if not references:
        raise UnparserError("there are no sentences to score")
    outputs = list(map(str, outputs))
    return {name: metric(outputs, references) for name, metric in METRICS.items()}


def _composed(texts: Sequence[str]) -> list[str]:
    return [unicodedata.normalize("NFC", text) for text in texts]
