"""What data from outside the treebank adds to `tree`."""

from collections.abc import Sequence

import pandas as pd

from unparser.experiment.tables.differences import METHOD, compare, difference_lines
from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import Scored


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    return compare(runs, "tree", "tree+lm", "bleu")


def layout(frame: pd.DataFrame) -> Grid:
    figures = Figures(frame)
    blocks = [(system, figures.lines(system, "bleu", "BLEU")) for system in ("tree", "tree+lm")]
    gain = difference_lines(figures, "tree+lm - tree", "bleu", "Δ = tree+lm − tree")
    blocks.append(("difference", gain))
    return figures.grid("With and without pretrained models", blocks, METHOD)
