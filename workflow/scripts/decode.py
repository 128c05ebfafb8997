"""Run one of the later stages."""

from pathlib import Path

from job import device, logged

from unparser.experiment.decoding import continue_file
from unparser.store.components import component_class, load_component

with logged(snakemake):
    files, params = snakemake.input, snakemake.params
    kind = component_class(params.target)
    component = load_component(kind, Path(files.component), device(snakemake))
    continue_file(component, files.words, params.from_gold, Path(snakemake.output[0]))
