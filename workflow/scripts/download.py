"""Fetch one pinned file."""

from pathlib import Path

from job import logged

from unparser.experiment.download import Pin, download_pinned

with logged(snakemake):
    download_pinned(snakemake.params.server, Pin(**snakemake.params.pin), Path(snakemake.output[0]))
