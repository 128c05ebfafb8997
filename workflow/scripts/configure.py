"""Save a component that needs no data."""

from pathlib import Path

from job import logged

from unparser.runtime.components import Recipe, train_component
from unparser.stages import Run

with logged(snakemake):
    folder, run = Path(snakemake.output[0]), Run(snakemake.wildcards.language)
    train_component(Recipe(**snakemake.params.recipe), ([], []), run, folder, folder)
