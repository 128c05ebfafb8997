"""Run one of the later stages."""

from pathlib import Path

from job import logged

from unparser.experiment.decoding import continue_file
from unparser.nn.device import resolve_device
from unparser.runtime.components import component_class

with logged(snakemake):
    files, params = snakemake.input, snakemake.params
    component = component_class(params.target).load(
        Path(files.component), resolve_device(params.device)
    )
    continue_file(component, files.words, params.from_gold, Path(snakemake.output[0]))
