"""Join input trees to their gold sentences."""

from pathlib import Path

from job import logged

from unparser.experiment.alignment import write_aligned

with logged(snakemake):
    files, target = snakemake.input, Path(snakemake.output[0])
    write_aligned(files.trees, files.treebank, snakemake.params.xpos, target)
