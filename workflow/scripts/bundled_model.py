"""Gather the stages of a model that the package holds."""

import shutil
from pathlib import Path

from job import device, logged

from unparser.formats.gold import example
from unparser.formats.treebank import read_training
from unparser.stages import STAGES
from unparser.training.assembly import Provenance, assemble
from unparser.training.tables import add_tables

with logged(snakemake):
    files, params, folder = snakemake.input, snakemake.params, Path(snakemake.output[0])
    for stage in STAGES:
        shutil.copytree(files[stage], folder / stage, ignore=shutil.ignore_patterns(".*"))
    add_tables(folder, snakemake.wildcards.language)  # Whole, whatever the treebank does.
    sources = {"train": list(files.train), "dev": list(files.dev)}
    facts = Provenance("tree", snakemake.wildcards.language, 1, params.xpos, sources)
    data = [[example(p, params.xpos) for p in read_training(f)] for f in sources.values()]
    assemble(folder, params.targets, facts, *data, device(snakemake))
