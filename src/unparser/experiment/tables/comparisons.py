"""The pairs of systems that the config asks to compare."""

from collections.abc import Iterable, Sequence

import pandas as pd

from unparser.experiment.tables.differences import METHOD, compare, difference_lines
from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import Scored


def build(runs: Sequence[Scored], pairs: Iterable[Sequence[str]]) -> pd.DataFrame:
    """A row for each pair and language, with how far the second system is ahead of the first."""
    rows = pd.concat([compare(runs, first, second, "bleu") for first, second in pairs])
    return rows[rows["p"].notna()].reset_index(drop=True)


def layout(frame: pd.DataFrame) -> Grid:
    figures = Figures(frame)
    blocks = [(name, difference_lines(figures, name, "bleu", "Δ")) for name in figures.systems]
    return figures.grid("Differences between systems: BLEU of the final text", blocks, METHOD)
