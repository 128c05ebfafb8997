"""Read what the workflow has made, in the form that the page takes."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from unparser.experiment.analysis.references import read_lines
from unparser.experiment.report.plots import Curves
from unparser.experiment.report.sentences import browse
from unparser.experiment.tables.grid import Grid
from unparser.experiment.tables.runs import Scored
from unparser.experiment.tables.tidy import read_csv
from unparser.formats.files import read_json
from unparser.formats.reader import read_file
from unparser.formats.sentences import read_sentences


def read_tables(files: Sequence[str]) -> dict[str, Grid]:
    """Each CSV file is named after the module that lays it out."""
    return {
        path.stem: import_module(f"unparser.experiment.tables.{path.stem}").layout(read_csv(path))
        for path in map(Path, files)
    }


def read_curves(folders: Sequence[str]) -> Curves:
    """Each folder's path ends in stage, name, language and seed."""
    return {
        ("/".join(path.parts[-4:-2]), path.parts[-2]): read_json(path / "component.json")["curve"]
        for path in map(Path, folders)
    }


def read_sentences_of(
    runs: Sequence[Scored], files: Mapping[str, Sequence[str]]
) -> dict[str, dict[str, Any]]:
    """The first seed's sentences. `files` has the `outputs`, `gold` and `text` of each run."""
    outputs: dict[str, dict[str, list[str]]] = {}
    sources = {}
    for run, output, gold, text in zip(
        runs, files["outputs"], files["gold"], files["text"], strict=True
    ):
        if run.seed == runs[0].seed:
            outputs.setdefault(run.language, {})[run.system] = read_lines(Path(output))
            sources[run.language] = gold, text
    return {
        language: browse(list(read_file(gold)), read_sentences(text), outputs[language])
        for language, (gold, text) in sources.items()
    }
