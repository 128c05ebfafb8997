"""Order the test input."""

from pathlib import Path

from job import logged

from unparser.experiment.decoding import order_file
from unparser.store.components import component_class, load_component

with logged(snakemake):
    files, params = snakemake.input, snakemake.params
    component = load_component(component_class(params.target), Path(files.component), params.device)
    order_file(component, files.trees, params.xpos, *map(Path, snakemake.output))
