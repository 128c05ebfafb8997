"""Make shared-task input and references."""

from job import logged

from unparser.experiment.splits import read_split
from unparser.formats.shared_task import scramble

with logged(snakemake, warn=True):
    parses = read_split(snakemake.wildcards.split, snakemake.input)
    with (
        open(snakemake.output.trees, "w", encoding="utf-8") as trees,
        open(snakemake.output.references, "w", encoding="utf-8") as references,
    ):
        print(scramble(parses, 1, trees, references), "of", len(parses), "sentences kept")
