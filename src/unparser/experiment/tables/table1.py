"""Shimorina & Gardent's Table 1: does delexicalisation help word ordering?"""

from collections.abc import Sequence

import pandas as pd

from unparser.experiment.tables.differences import METHOD, compare, difference_lines
from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import Scored


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    return compare(runs, "lexical", "delex", "wo")


def layout(frame: pd.DataFrame) -> Grid:
    figures = Figures(frame)
    blocks = [
        ("lexical", figures.lines("lexical", "wo", "BL")),
        ("delex", figures.lines("delex", "wo", "WO")),
        ("difference", difference_lines(figures, "delex - lexical", "wo", "Δ = WO − BL")),
    ]
    note = f"A positive Δ means that delexicalisation helps. {METHOD}"
    return figures.grid("Word ordering: BLEU on lemmas", blocks, note)
