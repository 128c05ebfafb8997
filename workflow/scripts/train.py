"""Train one component."""

import shutil
from pathlib import Path

from job import device, logged

from unparser.experiment.alignment import read_examples
from unparser.nn.device import resolve_device
from unparser.stages import Run
from unparser.store.components import Recipe
from unparser.training.components import train_component

with logged(snakemake):
    params, wildcards = snakemake.params, snakemake.wildcards
    run = Run(wildcards.language, int(wildcards.seed), resolve_device(device(snakemake)))
    recipe = Recipe(**params.recipe)
    for source in snakemake.input.vectors:
        recipe = recipe._replace(settings={**recipe.settings, "vectors": source})
    if params.dictionaries:
        recipe = recipe._replace(settings={**recipe.settings, "dictionaries": params.dictionaries})
    data = read_examples(snakemake.input.train), read_examples(snakemake.input.dev)
    train_component(recipe, data, run, Path(snakemake.output[0]), Path(params.scratch))
    shutil.rmtree(params.scratch, ignore_errors=True)
