"""Shimorina & Gardent's Table 5: whole systems on the test set."""

from collections.abc import Sequence

import pandas as pd

from unparser.evaluation.metrics import METRICS
from unparser.experiment.tables.grid import Figures, Grid, Line
from unparser.experiment.tables.published import PUBLISHED, published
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
    figures, blocks, best = Figures(frame), [], set[tuple[str, str, str]]()
    for metric, name in _METRICS.items():
        others = [
            [f"{s}, {PUBLISHED}", *figures.across(s, metric, PUBLISHED, ".2f")]
            for s in _OTHERS
            if s not in figures.systems
        ]
        ours = [
            line for system in figures.systems for line in figures.lines(system, metric, system)
        ]
        leaders = {x: _leaders(figures, x, metric) for x in figures.languages}
        best |= {(name, system, x) for x, (systems, _) in leaders.items() for system in systems}
        lead: Line = ["Best measured, and its lead"]
        lead += [
            f"{' = '.join(names)} {by:+.2f}" if names else "" for names, by in leaders.values()
        ]
        blocks.append((name, [line for line in (*others, *ours, lead) if any(line[1:])]))
    note = "BLEU, DIST and NIST are the official SR'18 metrics, on detokenised text."
    if frame["published"].notna().any():
        note += (
            " SR'18 (the best entry other than OSU, ADAPT and NILC) and OSU (King and White, 2018) "
            "are as Shimorina and Gardent print them. Published DIST figures come from several "
            "versions of the script."
        )
    return figures.grid("Whole systems on the test set", blocks, note)._replace(
        best=frozenset(best)
    )


def _leaders(figures: Figures, language: str, metric: str) -> tuple[list[str], float]:
    """The best of the systems that were run, and their lead on the next. One alone is not best."""
    keys = ((system, language, metric) for system in figures.systems)
    means = {key[0]: figures.rows[key]["mean"] for key in keys if key in figures.rows}
    if len(means) < 2:
        return [], 0.0
    first, second, *_ = sorted(means.values(), reverse=True)
    return [system for system, mean in means.items() if mean == first], first - second
