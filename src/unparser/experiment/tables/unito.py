"""Basile & Mazzei's Table 1: the UniTo realiser."""

from collections.abc import Sequence

import pandas as pd

from unparser.experiment.tables.grid import Figures, Grid
from unparser.experiment.tables.runs import GOLD, Scored, gold_runs
from unparser.experiment.tables.tidy import pick, summarise

_METRICS = {"bleu": "BLEU", "dist": "NE DIST", "nist": "NIST"}


def build(runs: Sequence[Scored]) -> pd.DataFrame:
    mined = [(run, pick(run, ["contractions"])) for run in gold_runs(runs) if run.has_stages]
    return summarise([*((run, pick(run, _METRICS)) for run in runs), *mined])


def layout(frame: pd.DataFrame) -> Grid:
    figures = Figures(frame)
    blocks = [(name, figures.lines("unito", metric, "unito")) for metric, name in _METRICS.items()]
    blocks.append(("Contractions", figures.lines(GOLD, "contractions", "in training", ".0f")))
    note = (
        "Basile and Mazzei ran English, Spanish, French and Italian. Their DIST comes from one of "
        "several versions of the script. A contraction is a distinct multiword token with its "
        "words, in lower case: each is one of their regular expressions."
    )
    return figures.grid("The UniTo realiser", blocks, note)
