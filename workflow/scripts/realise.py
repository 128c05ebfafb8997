"""Realise the test input with a whole model."""

from pathlib import Path

from job import device, logged

from unparser.experiment.realising import realise_file
from unparser.runtime.pipeline import Pipeline

with logged(snakemake):
    files, params = snakemake.input, snakemake.params
    pipeline = Pipeline.load(Path(files.model), params.targets, device(snakemake))
    realise_file(pipeline, None, files.trees, params.xpos, *map(Path, snakemake.output))
