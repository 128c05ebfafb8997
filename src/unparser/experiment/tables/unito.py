"""Basile & Mazzei's Table 1: the UniTo realiser."""

from collections.abc import Sequence

import pandas as pd

from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import Scored
from unparser.experiment.tables.tidy import pick, summarise

_METRICS = {"bleu": "BLEU", "dist": "NE DIST", "nist": "NIST"}


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    return summarise((run, pick(run, _METRICS)) for run in runs)


def layout(frame: pd.DataFrame) -> Grid:
    figures = Figures(frame)
    blocks = [(name, figures.lines("unito", metric, "unito")) for metric, name in _METRICS.items()]
    note = (
        "Basile and Mazzei ran English, Spanish, French and Italian. Their DIST comes from one of "
        "several versions of the script."
    )
    return figures.grid("The UniTo realiser", blocks, note)
