"""Write a seq2seq component's source and target, a pair to a line."""

from job import logged

from unparser.experiment.alignment import read_examples
from unparser.stages import Run
from unparser.store.components import component_class

with logged(snakemake):
    component = component_class(snakemake.params.target)
    run = Run(settings=snakemake.params.settings)
    for split, path in snakemake.input.items():
        with open(snakemake.output[split], "w", encoding="utf-8") as stream:
            for pair in component.pairs(read_examples(path), run):
                print(*pair, sep="\t", file=stream)
