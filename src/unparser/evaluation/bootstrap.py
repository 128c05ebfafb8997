"""The official BLEU from per-sentence statistics, and the paired bootstrap that reuses them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from unparser.evaluation.official import tokens

Array = NDArray[np.float64]
_ORDERS = 4


class Comparison(NamedTuple):
    """How far the second system is ahead of the first, in BLEU averaged over each one's runs."""

    difference: float
    #: The 95% percentile interval of the difference.
    low: float
    high: float
    p: float
    #: The largest p-value between any one run of the first and any one of the second.
    p_worst_pair: float


def statistics(outputs: Sequence[str], references: Sequence[str]) -> list[list[int]]:
    """For each sentence: matches and totals of 1- to 4-grams, its length, and its reference's."""
    rows = []
    for found, wanted in zip(*tokens(outputs, references), strict=True):
        sizes = range(1, _ORDERS + 1)
        matches = [(_ngrams(found, n) & _ngrams(wanted, n)).total() for n in sizes]
        # NLTK counts one n-gram even in a sentence that is too short to have any.
        totals = [max(1, len(found) - n + 1) for n in sizes]
        rows.append([*matches, *totals, len(found), len(wanted)])
    return rows


def bleu_of(sums: Array) -> Array:
    """BLEU, as `metrics.bleu` gives it, of statistics summed over sentences: [..., 10] -> [...]."""
    matches, totals = sums[..., :_ORDERS], sums[..., _ORDERS : 2 * _ORDERS]
    found, wanted = sums[..., -2], sums[..., -1]
    smoothing = np.arange(_ORDERS) > 0
    precisions = np.maximum(matches + smoothing, 1) / np.maximum(totals + smoothing, 1)
    brevity = np.minimum(0, 1 - wanted / np.maximum(found, 1))
    return np.where(matches[..., 0] > 0, 100 * np.exp(brevity + np.log(precisions).mean(-1)), 0)


def paired_bootstrap(first: Array, second: Array, samples: int = 1000, seed: int = 1) -> Comparison:
    """Compare two systems, each [runs, sentences, 10], on the same resampled test sets.

    The test is two-sided: p is how often a resampled difference lies as far from the observed one
    as that lies from zero.
    """
    size = first.shape[1]
    draws = np.random.default_rng(seed).multinomial(size, np.full(size, 1 / size), samples)
    weights = np.vstack([np.ones(size), draws])  # The first row is the test set itself.
    before, after = bleu_of(weights @ first), bleu_of(weights @ second)  # [runs, 1 + samples]
    differences = after.mean(0) - before.mean(0)
    low, high = map(float, np.percentile(differences[1:], [2.5, 97.5]))
    worst = max(_p_value(b - a) for a in before for b in after)
    return Comparison(float(differences[0]), low, high, _p_value(differences), worst)


def against(
    outputs: Sequence[str], others: Sequence[str], references: Sequence[str]
) -> dict[str, float]:
    """The BLEU of `others`, and how far `outputs` are ahead, with the interval and p."""
    first, second = (np.array([statistics(side, references)], float) for side in (others, outputs))
    difference, low, high, p, _ = paired_bootstrap(first, second)
    theirs = float(bleu_of(first[0].sum(0)))
    return {"other_bleu": theirs, "difference": difference, "low": low, "high": high, "p": p}


def _p_value(differences: Array) -> float:
    observed, resampled = differences[0], differences[1:]
    extreme = np.count_nonzero(np.abs(resampled - observed) >= abs(observed))
    return float((1 + extreme) / (1 + len(resampled)))


def _ngrams(tokens: Sequence[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(tokens[start:] for start in range(n)), strict=False))
