"""Compare a treebank's files with the official ones."""

from pathlib import Path

from job import logged

from unparser.experiment.download import data_class

with logged(snakemake):
    found = data_class(dict(snakemake.input.items()), snakemake.params.hashes)
    Path(snakemake.output[0]).write_text(found + "\n", encoding="utf-8")
