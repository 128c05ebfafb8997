"""Write a seq2seq component's source and target, a pair to a line."""

from job import logged

from unparser.experiment.alignment import read_examples
from unparser.store.components import component_class

with logged(snakemake):
    component = component_class(snakemake.params.target)
    for split, path in snakemake.input.items():
        with open(snakemake.output[split], "w", encoding="utf-8") as stream:
            for example in read_examples(path):
                print(*component.pair(example), sep="\t", file=stream)
