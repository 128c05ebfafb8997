"""Train the English model that the package holds."""

from job import logged

from unparser.training.system import train

with logged(snakemake):
    files, device = snakemake.input, snakemake.params.device
    train(files.train, snakemake.output[0], dev=files.dev[0], language="en", device=device)
