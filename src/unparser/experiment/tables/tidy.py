"""The form that every table has as CSV: one row for a system, language and metric."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from unparser.experiment.tables.published import published
from unparser.experiment.tables.runs import Scored

COLUMNS = ["system", "language", "metric", "mean", "sd", "seeds", "data", "published"]
_TEXT = ["system", "language", "metric", "data"]
#: A spreadsheet runs a cell that starts so, unless an apostrophe comes first.
_FORMULA = r"(?='*[=+\-@\t\r])"


def summarise(measured: Iterable[tuple[Scored, Mapping[str, float | None]]]) -> pd.DataFrame:
    """The mean and sample deviation of each run's values over seeds, with the published figure."""
    values = pd.DataFrame(
        [
            (run.system, run.language, metric, run.data, value)
            for run, metrics in measured
            for metric, value in metrics.items()
        ],
        columns=[*_TEXT, "value"],
    ).astype({"value": float})
    groups = values.groupby(_TEXT, sort=False)["value"]
    frame = groups.agg(mean="mean", sd="std", seeds="size").reset_index()
    keys = zip(frame["system"], frame["language"], frame["metric"], strict=True)
    frame["published"] = pd.Series([published(*key) for key in keys], dtype=float)
    return frame[COLUMNS].astype({"seeds": "Int64"})


def pick(run: Scored, metrics: Iterable[str]) -> dict[str, float | None]:
    return {metric: run.scores[metric] for metric in metrics}


def to_csv(frame: pd.DataFrame) -> str:
    inert = _renamed(frame, f"^{_FORMULA}", "'")
    return str(inert.round(4).to_csv(index=False, lineterminator="\n"))


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    path.write_bytes(to_csv(frame).encode())


def read_csv(path: Path) -> pd.DataFrame:
    """A name such as `NA` or `2018` stays text."""
    types = dict.fromkeys(_TEXT, "str") | {"seeds": "Int64"}
    frame = pd.read_csv(path, dtype=types, keep_default_na=False, na_values=[""])
    return _renamed(frame, f"^'{_FORMULA}", "")


def _renamed(frame: pd.DataFrame, pattern: str, text: str) -> pd.DataFrame:
    return frame.assign(**{c: [re.sub(pattern, text, name) for name in frame[c]] for c in _TEXT})
