"""Order the test input."""

from pathlib import Path

from job import device, logged

from unparser.experiment.decoding import order_file
from unparser.store.components import component_class, load_component

with logged(snakemake):
    files, params = snakemake.input, snakemake.params
    kind = component_class(params.target)
    component = load_component(kind, Path(files.component), device(snakemake))
    order_file(component, files.trees, params.xpos, *map(Path, snakemake.output))
