"""Tune a language model's weight on dev, then let it choose the orders of the test input."""

import shutil
from pathlib import Path

from job import device, logged

from unparser.experiment.realising import realise_file
from unparser.formats.reader import read_file
from unparser.nn.device import resolve_device
from unparser.runtime.pipeline import Pipeline
from unparser.runtime.reranking import Reranker
from unparser.training.tuning import tune

with logged(snakemake):
    files, params, output = snakemake.input, snakemake.params, snakemake.output
    folder, where = (
        Path(shutil.copytree(files.model, output.model)),
        resolve_device(device(snakemake)),
    )
    pipeline = Pipeline.load(folder, params.targets, where)
    reranker = Reranker.load(files.language_model, {}, where)
    tune(folder, pipeline, reranker, params.name, list(read_file(files.dev)))
    stages = map(Path, (output.ordered, output.inflected, output.final))
    realise_file(pipeline, reranker, files.trees, params.xpos, *stages)
