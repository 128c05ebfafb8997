"""Order the test input."""

from pathlib import Path

from job import logged

from unparser.experiment.decoding import order_file
from unparser.nn.device import resolve_device
from unparser.runtime.components import component_class

with logged(snakemake):
    files, params = snakemake.input, snakemake.params
    component = component_class(params.target).load(
        Path(files.component), resolve_device(params.device)
    )
    order_file(component, files.trees, params.xpos, *map(Path, snakemake.output))
