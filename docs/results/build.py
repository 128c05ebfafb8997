"""Print results.md: the templates in sections/, in the order of their names, filled from the CSV
files beside this one."""

import sys
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from unparser.experiment.tables.published import published

HERE = Path(__file__).parent
#: The training sentences of SR'18, from which the full experiment is estimated.
OFFICIAL = pd.Series(
    [6016, 66485, 12375, 14289, 12030, 14529, 12796, 12318, 8325, 48119],
    ["ar", "cs", "en", "es", "fi", "fr", "it", "nl", "pt", "ru"],
)
SEEDS = 3


def pooled(parts):
    """One table from runs with different seeds, as if they had been run together."""
    keys = ["system", "language", "metric", "data"]
    runs = pd.concat(parts, ignore_index=True).dropna(subset="mean")
    seeds = runs.groupby(keys).seeds.transform("sum")
    mean = runs.assign(part=runs["mean"] * runs.seeds / seeds).groupby(keys).part.transform("sum")
    squares = (runs.seeds - 1) * runs.sd.fillna(0) ** 2 + runs.seeds * (runs["mean"] - mean) ** 2
    variance = runs.assign(part=squares / (seeds - 1)).groupby(keys).part.transform("sum")
    sd = variance.where(seeds > 1) ** 0.5
    return runs.assign(mean=mean, sd=sd, seeds=seeds).drop_duplicates(keys)


@cache
def read(table):
    """From `<table>.csv`, or from all of `<table>.<seeds>.csv`."""
    parts = [pd.read_csv(path) for path in sorted(HERE.glob(f"{table}.*csv"))]
    return parts[0] if len(parts) == 1 else pooled(parts)


def rows(table, **columns):
    frame = read(table)
    for column, value in columns.items():
        frame = frame[frame[column] == value]
    return frame.to_dict("records")


def row(table, **columns):
    [found] = rows(table, **columns)
    return found


def cells(table, system, metric, languages, column="mean", digits=1, spread=True):
    """One line of a Markdown table. What was not measured, or not published, stays empty."""
    found = {r["language"]: r for r in rows(table, system=system, metric=metric)}

    def cell(language):
        figures = found.get(language, {})
        if pd.isna(figures.get(column)):
            return ""
        both = spread and column == "mean" and pd.notna(figures["sd"])
        return " ± ".join(f"{figures[key]:.{digits}f}" for key in [column, "sd"][: 1 + both])

    return " | ".join(map(cell, languages))


def trained(components, language):
    """The cost of training these components one after another."""
    jobs = pd.DataFrame([row("training", component=c, language=language) for c in components])
    return {
        "words": jobs.words.max(),
        "minutes": jobs.seconds.sum() / 60,
        "megabytes": jobs.megabytes.max(),
        "disk_megabytes": jobs.disk_megabytes.sum(),
    }


def official(quantity):
    """A quantity of the pack's data, scaled to the official training sets and summed over them."""
    sizes = read("training").groupby("language").first()
    return (OFFICIAL * sizes[quantity] / sizes.sentences).sum(skipna=False)


def share_of_official(language):
    return rows("training", language=language)[0]["sentences"] / OFFICIAL[language]


def projected(components):
    """The cost of these components on the official data of every language, with every seed."""
    seconds, jobs = 0, read("training").query("component in @components")
    if len(jobs) != len(components) * len(OFFICIAL):
        sys.exit(f"training.csv lacks a language for one of {components}")
    for job in jobs.itertuples():
        # The two hard-attention inflectors are one network, of which one was run at full size.
        full = row("full-size", job=job.component.removesuffix("-relation"))
        words = job.words * OFFICIAL[job.language] / job.sentences
        seconds += np.interp(words, [job.words, full["words"]], [job.seconds, full["seconds"]])
    megabytes = jobs.groupby("component").disk_megabytes.mean().sum()
    return {
        "hours": SEEDS * seconds / 3600,
        # The workflow keeps each component, and a copy of it in the model folder.
        "gigabytes": SEEDS * len(OFFICIAL) * 2 * megabytes / 1000,
    }


if __name__ == "__main__":
    environment = Environment(
        loader=FileSystemLoader(HERE), undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["f"] = format
    helpers = (rows, row, cells, trained, official, share_of_official, projected, published)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    shared = vars(environment.get_template("macros.jinja").module)
    sections = (
        environment.get_template(f"sections/{path.name}").render(shared).strip()
        for path in sorted(HERE.glob("sections/*.md.jinja"))
    )
    sys.stdout.buffer.write(("\n\n".join(filter(None, sections)) + "\n").encode())
