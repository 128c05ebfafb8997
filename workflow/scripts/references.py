"""Write what the increments are scored against."""

from pathlib import Path

from job import logged

from unparser.experiment.analysis.references import write_references

with logged(snakemake):
    files = [*snakemake.input.items(), *snakemake.output.items()]
    write_references(**{name: Path(file) for name, file in files})
