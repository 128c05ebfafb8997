"""Shimorina & Gardent's Table 3: morphological realisation, alone and after word ordering."""

from collections.abc import Sequence

import pandas as pd

from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import Scored
from unparser.experiment.tables.tidy import summarise

_ROWS = {
    "mr_accuracy": ("MR accuracy", ".2f"),
    "wo": ("WO", ".2f"),
    "wo_mr": ("WO+MR (S⁻ᶜ)", ".2f"),
    "mr_delta": ("Δ = WO+MR − WO", "+.2f"),
    "wo_tokenised": ("WO, tokenised", ".2f"),
    "mr_unseen": ("MR accuracy, unseen", ".2f"),
    "complete": ("Every node once, %", ".1f"),
    "dropping": ("Sentences that drop a word", ".0f"),
    "repeating": ("Sentences that repeat a word", ".0f"),
    "inventing": ("Sentences that invent a word", ".0f"),
}
#: These depend on the language alone.
_BASELINE = {
    "copy_accuracy": "Accuracy",
    "copy_unseen": "Accuracy, unseen",
    "unseen_share": "Unseen tokens, %",
}


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    def measure(run: Scored) -> dict[str, float | None]:
        scores = {**run.scores, "mr_delta": run.scores["wo_mr"] - run.scores["wo"]}
        return {metric: scores[metric] for metric in (*_ROWS, *_BASELINE)}

    return summarise((run, measure(run)) for run in runs)


def layout(frame: pd.DataFrame) -> Grid:
    figures = Figures(frame)
    blocks = [
        (system, [line for m, row in _ROWS.items() for line in figures.lines(system, m, *row)])
        for system in figures.systems
    ]
    means = frame.groupby(["metric", "language"])["mean"].first()
    copying = [
        [label, *("NA" if pd.isna(v := means[m, x]) else f"{v:.2f}" for x in figures.languages)]
        for m, label in _BASELINE.items()
    ]
    note = (
        "MR accuracy is per token, lower-cased, on gold order; a token is unseen if its lemma, "
        "UPOS and features never occur together in training. WO is BLEU on lemmas, and WO+MR on "
        "words before contraction, both detokenised. Δ is the cost of errors in inflection."
    )
    return figures.grid("Morphological realisation", [*blocks, ("lemma copied", copying)], note)
