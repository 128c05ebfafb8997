"""Fetch a UD release."""

from pathlib import Path

from job import logged

from unparser.experiment.download import download_release

with logged(snakemake):
    download_release(
        snakemake.params.server, **snakemake.params.source, folder=Path(snakemake.output[0])
    )
