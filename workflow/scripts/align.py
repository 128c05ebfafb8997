"""Join input trees to their gold sentences."""

from pathlib import Path

from job import logged

from unparser.experiment.alignment import write_aligned
from unparser.experiment.splits import read_split

with logged(snakemake):
    files, target = snakemake.input, Path(snakemake.output[0])
    treebank = read_split(snakemake.wildcards.split, files.treebank)
    write_aligned(files.trees, treebank, snakemake.params.xpos, target)
