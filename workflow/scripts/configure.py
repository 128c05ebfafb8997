"""Save a component that needs no data."""

from pathlib import Path

from job import logged

from unparser.stages import Run
from unparser.store.components import Recipe
from unparser.training.components import train_component

with logged(snakemake):
    folder, run = Path(snakemake.output[0]), Run(snakemake.wildcards.language)
    train_component(Recipe(**snakemake.params.recipe), ([], []), run, folder, folder)
