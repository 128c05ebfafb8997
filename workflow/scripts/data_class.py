"""Compare a treebank's files with the official ones."""

from pathlib import Path

from job import logged

from unparser.experiment.download import SPLITS, data_class

with logged(snakemake):
    found = data_class(
        {split: snakemake.input.get(split, []) for split in SPLITS}, snakemake.params.hashes
    )
    Path(snakemake.output[0]).write_text(found + "\n", encoding="utf-8")
