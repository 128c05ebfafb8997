"""Shimorina & Gardent's Table 4: what contractions cost, and what generating them wins back."""

import math
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from unparser.experiment.tables.grid import PUBLISHED, Figures, Grid, Line
from unparser.experiment.tables.runs import OUTSIDE, Scored
from unparser.experiment.tables.tidy import pick, summarise

_GOLD, _S2S = "gold", "delex+s2s"
_ROWS = {
    "wo_mr": ("WO+MR (S⁻ᶜ)", ".2f"),
    "wo_mr_text": ("WO+MR (S⁺ᶜ)", ".2f"),
    "text_delta": ("Δ = WO+MR (S⁺ᶜ) − WO+MR (S⁻ᶜ)", "+.2f"),
}
_CONTRACTORS = {"delex": "C_reg", "lexical": "C_reg", _S2S: "C_s2s"}


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    measured = [
        (
            replace(run, system=_GOLD, data=run.data.removesuffix(OUTSIDE)),
            pick(run, ["uncontracted"]),
        )
        for run in {run.language: run for run in runs}.values()
    ]
    with_delex = any(run.system == "delex" for run in runs)
    for run in runs:
        values = pick(run, ["wo_mr", "wo_mr_text"])
        values["text_delta"] = run.scores["wo_mr_text"] - run.scores["wo_mr"]
        if run.system == _S2S and with_delex:
            values = {}  # They are those of `delex`.
        measured.append((run, values | {"wo_mr_c": run.scores["bleu"]}))
    return summarise(measured)


def layout(frame: pd.DataFrame) -> Grid:
    figures = Figures(frame)
    blocks = {}
    for system in figures.systems:
        final = f"WO+MR+{_CONTRACTORS.get(system, 'C')}"
        rows = {"uncontracted": ("S⁻ᶜ/S⁺ᶜ", ".2f"), **_ROWS, "wo_mr_c": (f"{final} (S⁺ᶜ)", ".2f")}
        blocks[system] = [
            line for m, row in rows.items() for line in figures.lines(system, m, *row)
        ]
        blocks[system] += _gain(figures, system, f"Gain = {final} − WO+MR (S⁺ᶜ)")
    if "delex" in blocks:
        blocks["delex"] += blocks.pop(_S2S, [])
    note = (
        "S⁻ᶜ is the gold sentence before contraction, and S⁺ᶜ the reference. The +C rows are a "
        "system's final text; the others are detokenised by Moses's English rules. Δ is what is "
        "lost by not contracting. Gain is what the system's contraction and spacing win back."
    )
    return figures.grid("Contraction generation: BLEU", list(blocks.items()), note)


def _gain(figures: Figures, system: str, label: str) -> list[Line]:
    """The difference of two means, which has no deviation of its own."""

    def cell(language: str, column: str) -> str:
        shared = "delex" if system == _S2S and "delex" in figures.systems else system
        after, before = (
            figures.rows.get(key, {}).get(column, math.nan)
            for key in ((system, language, "wo_mr_c"), (shared, language, "wo_mr_text"))
        )
        return "" if pd.isna(after - before) else f"{after - before:+.2f}"

    lines = [
        [name, *(cell(language, column) for language in figures.languages)]
        for name, column in ((label, "mean"), (PUBLISHED, PUBLISHED))
    ]
    return [line for line in lines if any(line[1:])]
