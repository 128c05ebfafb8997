"""Shimorina & Gardent's Table 5: whole systems on the test set."""

from collections.abc import Sequence

import pandas as pd

from unparser.evaluation.metrics import METRICS
from unparser.experiment.tables.grid import PUBLISHED, Figures, Grid
from unparser.experiment.tables.published import published
from unparser.experiment.tables.runs import Scored, select
from unparser.experiment.tables.tidy import COLUMNS, pick, summarise

_NAMES = {
    "bleu": "BLEU",
    "dist": "DIST",
    "nist": "NIST",
    "sacrebleu": "sacreBLEU",
    "chrf": "chrF",
    "exact": "Exact, %",
}
_METRICS = _NAMES | {metric: metric for metric in METRICS if metric not in _NAMES}
_OTHERS = ("SR'18", "OSU")


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    ours = summarise((run, pick(run, _METRICS)) for run in runs)
    others = [
        (system, language, metric, None, None, None, "official", figure)
        for system in _OTHERS
        for language in ours["language"].unique()
        for metric in _METRICS
        if (figure := published(system, language, metric)) is not None
        and not select(runs, system, language)  # A submission under that name has the figure.
    ]
    theirs = pd.DataFrame(others, columns=COLUMNS).astype(ours.dtypes)
    return pd.concat([ours, theirs], ignore_index=True)


def layout(frame: pd.DataFrame) -> Grid:
    figures, blocks = Figures(frame), []
    for metric, name in _METRICS.items():
        others = [
            [f"{s}, {PUBLISHED}", *figures.across(s, metric, PUBLISHED, ".2f")]
            for s in _OTHERS
            if s not in figures.systems
        ]
        ours = [
            line for system in figures.systems for line in figures.lines(system, metric, system)
        ]
        blocks.append((name, [line for line in others if any(line[1:])] + ours))
    note = "BLEU, DIST and NIST are the official SR'18 metrics, on detokenised text."
    if frame["published"].notna().any():
        note += (
            " SR'18 (the best entry other than OSU, ADAPT and NILC) and OSU (King and White, 2018) "
            "are as Shimorina and Gardent print them. Published DIST figures come from several "
            "versions of the script."
        )
    return figures.grid("Whole systems on the test set", blocks, note)
