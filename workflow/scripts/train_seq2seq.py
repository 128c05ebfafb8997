"""Train one seq2seq component on its pairs."""

import shutil
from pathlib import Path

from job import device, logged

from unparser.formats.lines import read_lines
from unparser.nn.device import resolve_device
from unparser.papers.shimorina_gardent.opennmt import Pair
from unparser.stages import Run
from unparser.store.components import Recipe
from unparser.training.components import train_component

with logged(snakemake):
    params, wildcards = snakemake.params, snakemake.wildcards
    run = Run(wildcards.language, int(wildcards.seed), resolve_device(device(snakemake)))
    data = [[Pair(*line.split("\t")) for line in read_lines(path)] for path in snakemake.input]
    folders = Path(snakemake.output[0]), Path(params.scratch)
    train_component(Recipe(**params.recipe), data, run, *folders, method="from_pairs")
    shutil.rmtree(params.scratch, ignore_errors=True)
