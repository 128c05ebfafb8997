"""Shimorina & Gardent's Table 4: what contractions cost, and what generating them wins back."""

import math
from collections.abc import Sequence

import pandas as pd

from unparser.experiment.tables.grid import Figures, Grid, Line
from unparser.experiment.tables.published import PUBLISHED, published_label
from unparser.experiment.tables.runs import Scored, gold_runs
from unparser.experiment.tables.tidy import pick, summarise

_S2S = "delex+s2s"
_ROWS = {
    "wo_mr": ("WO+MR (S⁻ᶜ)", ".2f"),
    "wo_mr_text": ("WO+MR (S⁺ᶜ)", ".2f"),
    "text_delta": ("Δ = WO+MR (S⁺ᶜ) − WO+MR (S⁻ᶜ)", "+.2f"),
}
_CONTRACTORS = {"delex": "C_reg", "lexical": "C_reg", _S2S: "C_s2s"}


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    measured = [(run, pick(run, ["uncontracted"])) for run in gold_runs(runs)]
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
        gain, loss = f"Gain = {final} − WO+MR (S⁺ᶜ)", f"Loss = WO+MR (S⁻ᶜ) − {final}"
        blocks[system] += _difference(figures, system, gain, "wo_mr_c", "wo_mr_text")
        blocks[system] += _difference(figures, system, loss, "wo_mr", "wo_mr_c")
    if "delex" in blocks:
        blocks["delex"] += blocks.pop(_S2S, [])
    note = (
        "S⁻ᶜ is the gold sentence before contraction, and S⁺ᶜ the reference. The +C rows are a "
        "system's final text; the others are detokenised by Moses's English rules. Δ is what is "
        "lost by not contracting. Gain is how much of it the system wins back. Loss is the rest: "
        "the BLEU lost in contraction and spacing."
    )
    return figures.grid("Contraction generation: BLEU", list(blocks.items()), note)


def _difference(figures: Figures, system: str, label: str, first: str, second: str) -> list[Line]:
    """One mean less another, which has no deviation of its own."""
    shared = "delex" if system == _S2S and "delex" in figures.systems else system

    def cell(language: str, column: str) -> str:
        left, right = (
            figures.rows.get((system if m == "wo_mr_c" else shared, language, m), {}).get(
                column, math.nan
            )
            for m in (first, second)
        )
        return "" if pd.isna(left - right) else f"{left - right:+.2f}"

    lines = [
        [name, *(cell(language, column) for language in figures.languages)]
        for name, column in ((label, "mean"), (published_label(system), PUBLISHED))
    ]
    return [line for line in lines if any(line[1:])]
