"""Put the report together."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from unparser.experiment.analysis.placement import RELATIONS
from unparser.experiment.report.glossary import meanings
from unparser.experiment.report.plots import Curves, plots
from unparser.experiment.report.sentences import CONTRASTS, LIMIT
from unparser.experiment.tables.grid import Grid
from unparser.experiment.tables.markup import latex
from unparser.experiment.tables.published import PUBLISHED
from unparser.experiment.tables.runs import OUTSIDE, Scored
from unparser.experiment.tables.terms import language_name, terms_in

#: Whole systems lead; the other tables follow the plots.
_LEADING = "table5"
#: The terms of the plots and the sentence browser.
_ALWAYS = ("BLEU", "DIST", "WO", "MR", *RELATIONS)


def render(
    runs: Sequence[Scored],
    tables: Mapping[str, Grid],
    curves: Curves,
    sentences: Mapping[str, Mapping[str, Any]],
) -> str:
    """`sentences` has what `browse` gives for each language."""
    loader = FileSystemLoader(Path(__file__).with_name("page_data"))
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {"address": _address, "latex": latex}
    names = [name for run in runs for name in (run.system, run.data.removesuffix(OUTSIDE))]
    names += [term for grid in tables.values() for term in grid.terms]
    trees = (sentence["tree"] for found in sentences.values() for sentence in found["sentences"])
    labels = (label for tree in trees for _, tag, _, relation in tree for label in (tag, relation))
    return environment.get_template("report.html").render(
        systems=list(dict.fromkeys(run.system for run in runs)),
        seeds=list(dict.fromkeys(run.seed for run in runs)),
        classes=list(dict.fromkeys(run.data for run in runs)),
        languages={run.language: language_name(run.language) for run in runs},
        meanings=meanings(labels),
        leading={name: grid for name, grid in tables.items() if name == _LEADING},
        tables={name: grid for name, grid in tables.items() if name != _LEADING},
        published=PUBLISHED,
        plots=[plot for plot in plots(runs, curves) if plot.panels],
        sentences=sentences,
        limit=LIMIT,
        contrasts=CONTRASTS,
        terms=terms_in([*names, *_ALWAYS]),
    )


def _address(content: str | bytes, media_type: str) -> str:
    """A URL that holds the content itself."""
    data = content.encode() if isinstance(content, str) else content
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
