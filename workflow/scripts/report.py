"""Write the HTML report."""

from pathlib import Path

from job import logged

from unparser.experiment.report.files import read_curves, read_sentences_of, read_tables
from unparser.experiment.report.page import render
from unparser.experiment.tables.runs import read_runs

with logged(snakemake):
    files = dict(snakemake.input.items())
    runs = read_runs(snakemake.params.runs, files)
    tables, curves = read_tables(files["tables"]), read_curves(files["components"])
    page = render(runs, tables, curves, read_sentences_of(runs, files))
    Path(snakemake.output[0]).write_text(page, encoding="utf-8")
