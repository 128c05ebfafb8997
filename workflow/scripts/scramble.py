"""Make shared-task input and references."""

from job import logged

from unparser.formats.shared_task import scramble
from unparser.formats.treebank import read_treebank

with logged(snakemake):
    parses = read_treebank(snakemake.input)
    with (
        open(snakemake.output.trees, "w", encoding="utf-8") as trees,
        open(snakemake.output.references, "w", encoding="utf-8") as references,
    ):
        print(scramble(parses, 1, trees, references), "of", len(parses), "sentences kept")
