"""Shimorina & Gardent's Table 4: what contractions cost, and what generating them wins back."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import OUTSIDE, Scored
from unparser.experiment.tables.tidy import pick, summarise

_GOLD, _S2S = "gold", "delex+s2s"
_ROWS = {
    "wo_mr": ("WO+MR (S⁻ᶜ)", ".2f"),
    "wo_mr_text": ("WO+MR (S⁺ᶜ)", ".2f"),
    "text_delta": ("Δ", "+.2f"),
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
        final = f"WO+MR+{_CONTRACTORS.get(system, 'C')} (S⁺ᶜ)", ".2f"
        rows = {"uncontracted": ("S⁻ᶜ/S⁺ᶜ", ".2f"), **_ROWS, "wo_mr_c": final}
        blocks[system] = [
            line for m, row in rows.items() for line in figures.lines(system, m, *row)
        ]
    if "delex" in blocks:
        blocks["delex"] += blocks.pop(_S2S, [])
    note = (
        "S⁻ᶜ is the gold sentence before contraction, and S⁺ᶜ the reference. The +C rows are a "
        "system's final text; the others are detokenised by Moses's English rules."
    )
    return figures.grid("Contraction generation: BLEU", list(blocks.items()), note)
