"""Shimorina & Gardent's §5.1.2: is a dependent harder to place if its side of the head varies?"""

from collections.abc import Sequence

import pandas as pd

from unparser.experiment.analysis.placement import ALL, HEAD_FINAL, HEAD_INITIAL, RELATIONS
from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import GOLD, Scored, gold_runs
from unparser.experiment.tables.tidy import summarise

_NAMES = (*RELATIONS, ALL)
_SIDES = {HEAD_FINAL: "HF", HEAD_INITIAL: "HI"}


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    measured = [(run, _head_final(run)) for run in gold_runs(runs)]
    return summarise([*measured, *((run, _placed(run)) for run in runs)])


def layout(frame: pd.DataFrame) -> Grid:
    figures, blocks = Figures(frame), []
    systems = [system for system in figures.systems if system != GOLD]
    for name in _NAMES:
        lines = figures.lines(GOLD, f"{name}_{HEAD_FINAL}", "HF in the test set, %", ".1f")
        for system in systems:
            for side, short in _SIDES.items():
                lines += figures.lines(system, f"{name}_{side}_exact", f"{system}, {short}")
        blocks.append((name, lines))
    note = (
        "A system's rows are the share of the HF pairs, and of the HI pairs, that it places "
        "exactly. NA: the test set has no such pair."
    )
    if "pt" in figures.languages:
        note += " The paper's figure for Portuguese amod is the share of HI in its test set."
    return figures.grid("Placement by the direction of the head", blocks, note)


def _head_final(run: Scored) -> dict[str, float | None]:
    total, final = run.scores["placement"], run.scores["directions"][HEAD_FINAL]
    return {
        f"{name}_{HEAD_FINAL}": 100 * final.get(name, {}).get("pairs", 0) / total[name]["pairs"]
        if name in total
        else None
        for name in _NAMES
    }


def _placed(run: Scored) -> dict[str, float | None]:
    return {
        f"{name}_{side}_exact": found[name]["exact"] / found[name]["pairs"]
        if name in found
        else None
        for side, found in run.scores["directions"].items()
        for name in _NAMES
    }
