"""Shimorina & Gardent's Table 2: the placement of dependents, by relation."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from unparser.experiment.analysis.placement import ALL, RELATIONS
from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.published import PUBLISHED, published_label
from unparser.experiment.tables.runs import GOLD, Scored, gold_runs, select
from unparser.experiment.tables.tidy import summarise

_DIFFERENCE = "lexical - delex"
_ROWS = {"delex": ("WO (delex)", ".2f"), _DIFFERENCE: ("Δ = BL − WO", "+.3f")}
_MATCHES = {"exact": "+1", "approximate": "+2"}
_COLUMNS = {
    f"{relation}_{match}": f"{relation} {sign}"
    for relation in (*RELATIONS, ALL)
    for match, sign in _MATCHES.items()
}


def shares(run: Scored) -> dict[str, float | None]:
    """`det_exact` and so on. None where the test set lacks the relation."""
    counts = run.scores["placement"]
    return {
        f"{name}_{match}": counts[name][match] / counts[name]["pairs"] if name in counts else None
        for name in (*RELATIONS, ALL)
        for match in _MATCHES
    }


def _pairs(run: Scored) -> dict[str, float | None]:
    counts = run.scores["placement"]
    return {f"{name}_pairs": counts.get(name, {}).get("pairs", 0) for name in (*RELATIONS, ALL)}


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    measured = [(run, shares(run)) for run in runs]
    for language in dict.fromkeys(run.language for run in runs):
        sides = select(runs, "lexical", language), select(runs, "delex", language)
        for baseline, delex in zip(*sides, strict=True):
            ours = shares(delex)
            gaps = {
                metric: _minus(value, ours[metric]) for metric, value in shares(baseline).items()
            }
            measured.append((replace(baseline, system=_DIFFERENCE), gaps))
    return summarise([*measured, *((run, _pairs(run)) for run in gold_runs(runs))])


def layout(frame: pd.DataFrame) -> Grid:
    figures, blocks = Figures(frame), []
    for x in figures.languages:
        counts = (f"{metric.partition('_')[0]}_pairs" for metric in _COLUMNS)
        lines = [["Pairs in the test set", *(figures.ours(GOLD, x, m, ".0f") for m in counts)]]
        for system, (label, style) in _ROWS.items():
            lines.append([label, *(figures.ours(system, x, m, style) for m in _COLUMNS)])
            if any(theirs := [figures.other(system, x, m, PUBLISHED, style) for m in _COLUMNS]):
                lines.append([published_label(system), *theirs])
        blocks.append((x, lines))
    note = (
        "+1: the same side and distance as in the reference. +2: the same side, and at most one "
        "word out. NA: the test set lacks the relation. BL is lexical. As in the paper, Δ runs the "
        "other way than in its Table 1: a negative Δ means that delexicalisation helps."
    )
    title = "Share of dependents that delex places correctly from their head"
    return figures.grid(title, blocks, note, list(_COLUMNS.values()))


def _minus(first: float | None, second: float | None) -> float | None:
    return None if first is None or second is None else first - second
