"""Fetch a model from Hugging Face."""

from job import logged

from unparser.nn.pretrained import fetch

with logged(snakemake):
    fetch(snakemake.wildcards.model, snakemake.output[0])
