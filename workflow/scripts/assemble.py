"""Gather a system's components into a model folder."""

import shutil
from pathlib import Path

from job import device, logged

from unparser.experiment.alignment import read_examples
from unparser.stages import STAGES
from unparser.training.assembly import Provenance, assemble
from unparser.training.tables import add_tables

with logged(snakemake):
    files, params, wildcards = snakemake.input, snakemake.params, snakemake.wildcards
    folder = Path(snakemake.output[0])
    for stage in STAGES:
        shutil.copytree(files[stage], folder / stage, ignore=shutil.ignore_patterns(".*"))
    sources = {"train": [files.train], "dev": [files.dev]}
    facts = Provenance(
        wildcards.system, wildcards.language, int(wildcards.seed), params.xpos, sources
    )
    data = read_examples(files.train), read_examples(files.dev)
    if params.tables:
        add_tables(folder, wildcards.language, data[0])
    assemble(folder, params.targets, facts, *data, device(snakemake))
