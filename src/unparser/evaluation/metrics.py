"""Every metric of whole sentences, by name."""

import logging
import unicodedata
from collections.abc import Callable, Sequence

from unparser.errors import UnparserError, require_extra
from unparser.evaluation.official import bleu, dist, nist, words
from unparser.evaluation.scripts import tokeniser_for

logger = logging.getLogger(__name__)
Metric = Callable[[Sequence[str], Sequence[str]], float]


def sacrebleu(outputs: Sequence[str], references: Sequence[str]) -> float:
    from sacrebleu.metrics.bleu import BLEU

    metric = BLEU(force=True, tokenize=tokeniser_for(references) or None)
    return float(metric.corpus_score(_composed(outputs), [_composed(references)]).score)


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
    for module in ("nltk", "sacrebleu"):
        require_extra(module, "train", "Evaluation")
    if isinstance(outputs, str) or isinstance(references, str):
        raise TypeError("give two lists of sentences, not strings")
    if len(outputs) != len(references):
        raise UnparserError(
            f"there are {len(outputs)} output sentences but {len(references)} references; "
            "they pair by position, and an empty line counts as a sentence"
        )
    if not references:
        raise UnparserError("there are no sentences to score")
    if tokeniser := tokeniser_for(references):
        logger.warning(
            "the references have no spaces between words, so these scores count the tokens of "
            "sacreBLEU's tokeniser %r, mostly characters; compare them with no others",
            tokeniser,
        )
    outputs = list(map(str, outputs))
    return {name: metric(outputs, references) for name, metric in METRICS.items()}


def _composed(texts: Sequence[str]) -> list[str]:
    return [unicodedata.normalize("NFC", text) for text in texts]
