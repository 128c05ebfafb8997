"""Take ready-made test input and references."""

from pathlib import Path

from job import logged

from unparser.experiment.splits import copy_test_set

with logged(snakemake):
    copy_test_set(*map(Path, (*snakemake.input, *snakemake.output)))
