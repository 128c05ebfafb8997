"""A table as it is printed, in plain text that each format then escapes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from unparser.experiment.tables.published import PUBLISHED, published_label
from unparser.experiment.tables.runs import GOLD, OUTSIDE
from unparser.experiment.tables.terms import language_name, terms_in
from unparser.experiment.tables.tidy import to_csv

_MARK = "†"
Line = list[str]


class Grid(NamedTuple):
    title: str
    #: The first two columns are labels, and the rest figures.
    header: Line
    #: Runs of rows, with a rule between one and the next.
    blocks: list[list[Line]]
    notes: list[str]
    #: What its names and abbreviations mean.
    terms: Mapping[str, str] = {}
    #: The tidy table that it was laid out from.
    csv: str = ""
    #: The figures to set off, each as its block's name, its row's label and its column's heading.
    best: frozenset[tuple[str, str, str]] = frozenset()


class Figures:
    """The cells of a tidy table, looked up for printing."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self.frame = frame
        self.rows = {(r["system"], r["language"], r["metric"]): r for r in frame.to_dict("records")}
        self.measured = frame[frame["seeds"].notna()]
        self.systems: list[str] = list(self.measured["system"].unique())
        self.languages: list[str] = list(self.measured["language"].unique())

    def ours(self, system: str, language: str, metric: str, style: str = ".2f") -> str:
        """Empty if it was not run, and NA if there was nothing to measure."""
        if (row := self.rows.get((system, language, metric))) is None:
            return ""
        if pd.isna(row["mean"]):
            return "NA"
        spread = "" if pd.isna(row["sd"]) else "±" + format(row["sd"], style.lstrip("+"))
        return format(row["mean"], style) + spread + (_MARK if OUTSIDE in row["data"] else "")

    def other(self, system: str, language: str, metric: str, column: str, style: str) -> str:
        value = self.rows.get((system, language, metric), {}).get(column)
        return "" if pd.isna(value) else format(value, style)

    def across(self, system: str, metric: str, column: str, style: str) -> Line:
        return [self.other(system, x, metric, column, style) for x in self.languages]

    def lines(self, system: str, metric: str, label: str, style: str = ".2f") -> list[Line]:
        """Our figures across the languages, and under them any that are published."""
        ours = [self.ours(system, language, metric, style) for language in self.languages]
        theirs = self.across(system, metric, PUBLISHED, style)
        lines = [[label, *ours], [published_label(system, metric), *theirs]]
        return [line for line in lines if any(line[1:])]

    def grid(
        self,
        title: str,
        blocks: Sequence[tuple[str, list[Line]]],
        note: str,
        columns: Sequence[str] = (),
    ) -> Grid:
        """Each block's name heads its first row. The columns are the languages unless given."""
        named = [
            [["" if number else name, *line] for number, line in enumerate(lines)]
            for name, lines in blocks
            if lines
        ]
        header = ["", "", *(columns or self.languages)]
        labels = [label for block in named for line in block for label in line[:2]]
        labels += [PUBLISHED] * any(label.endswith(PUBLISHED) for label in labels)
        labels += [system for system in self.systems if system != GOLD]
        relations = [column.split()[0] for column in columns]
        classes = [data.removesuffix(OUTSIDE) for data in self.measured["data"]]
        terms = terms_in([*labels, *relations, *classes], f"{title} {note}")
        return Grid(title, header, named, [note, *self._notes()], terms, to_csv(self.frame))

    def _notes(self) -> list[str]:
        classes: dict[str, dict[str, None]] = {}
        for language, data in zip(self.measured["language"], self.measured["data"], strict=True):
            classes.setdefault(data.removesuffix(OUTSIDE), {})[language_name(language)] = None
        seeds = self.measured["seeds"].max()
        notes = [
            "Data: " + "; ".join(f"{kind} ({', '.join(xs)})" for kind, xs in classes.items()) + ".",
            "One seed." if seeds == 1 else f"Mean and standard deviation over {seeds} seeds.",
        ]
        if "substitute" in classes:
            notes.append("Scores on substitute data cannot be compared with published ones.")
        if any(OUTSIDE in data for data in self.measured["data"]):
            notes.append(f"{_MARK} Uses data from outside the treebank.")
        return notes
