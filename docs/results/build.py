"""Print results.md: the template beside this file, filled from the CSV files there."""

import sys
from functools import cache
from pathlib import Path

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from unparser.experiment.tables.published import published

HERE = Path(__file__).parent
NOT_RUN = "–"


@cache
def read(table):
    """A table that has not been made has no rows."""
    path = HERE / f"{table}.csv"
    return pd.read_csv(path).to_dict("records") if path.exists() else []


def rows(table, **columns):
    return [found for found in read(table) if columns.items() <= found.items()]


def row(table, **columns):
    [found] = rows(table, **columns)
    return found


def cells(table, system, metric, languages, style=".1f"):
    """Our figures as one line of a Markdown table, with the deviation where there are seeds."""
    found = {r["language"]: r for r in rows(table, system=system, metric=metric)}

    def cell(language):
        if language not in found:
            return NOT_RUN
        mean, deviation = found[language]["mean"], found[language]["sd"]
        return format(mean, style) + (f" ± {deviation:.1f}" if pd.notna(deviation) else "")

    return " | ".join(map(cell, languages))


def theirs(system, metric, languages, style=".1f"):
    """A paper's figures as one line of a Markdown table."""
    figures = (published(system, language, metric) for language in languages)
    return " | ".join("" if figure is None else format(figure, style) for figure in figures)


def minutes(components, languages):
    """The processor time to train these components, as one line of a Markdown table."""

    def cell(language):
        jobs = [job for c in components for job in rows("training", component=c, language=language)]
        whole = len(jobs) == len(components)
        return f"{sum(job['seconds'] for job in jobs) / 60:.0f}" if whole else NOT_RUN

    return " | ".join(map(cell, languages))


if __name__ == "__main__":
    environment = Environment(
        loader=FileSystemLoader(HERE), undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["f"] = format
    helpers = {helper.__name__: helper for helper in (rows, row, cells, theirs, minutes)}
    page = environment.get_template("results.md.jinja").render(helpers)
    sys.stdout.buffer.write(f"{page.strip()}\n".encode())
