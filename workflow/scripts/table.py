"""Build one table."""

from importlib import import_module
from pathlib import Path

from job import logged

from unparser.experiment.tables.markup import latex, markdown
from unparser.experiment.tables.runs import read_runs
from unparser.experiment.tables.tidy import read_csv, write_csv

with logged(snakemake):
    table, files = (
        import_module(f"unparser.experiment.tables.{snakemake.wildcards.table}"),
        snakemake.output,
    )
    runs = read_runs(snakemake.params.runs, dict(snakemake.input.items()))
    write_csv(table.build(runs, **snakemake.params.options), Path(files.csv))
    # From the file, as the report does, so that every format rounds alike.
    grid = table.layout(read_csv(Path(files.csv)))
    Path(files.markdown).write_text(markdown(grid), encoding="utf-8")
    Path(files.latex).write_text(latex(grid), encoding="utf-8")
