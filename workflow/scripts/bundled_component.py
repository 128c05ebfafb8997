"""Train one stage of a model that the package holds."""

import shutil
from pathlib import Path

from job import device, logged

from unparser.formats.gold import example
from unparser.formats.treebank import read_training
from unparser.nn.device import resolve_device
from unparser.stages import Run
from unparser.store.components import Recipe
from unparser.training.components import train_component

with logged(snakemake):
    files, params = snakemake.input, snakemake.params
    run = Run(snakemake.wildcards.language, device=resolve_device(device(snakemake)))
    recipe = Recipe(**params.recipe)
    if dictionaries := [*params.packages, *files.tables, *files.lexicon]:
        recipe = recipe._replace(settings={"dictionaries": dictionaries})
    data = [[example(p, params.xpos) for p in read_training(f)] for f in (files.train, files.dev)]
    train_component(recipe, tuple(data), run, Path(snakemake.output[0]), Path(params.scratch))
    shutil.rmtree(params.scratch, ignore_errors=True)
