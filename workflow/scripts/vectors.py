"""Build word vectors from the training text."""

from pathlib import Path

from job import logged

from unparser.experiment.alignment import read_examples
from unparser.formats.word2vec import write_word2vec
from unparser.papers.basile_mazzei.cooccurrence import lemma_vectors

with logged(snakemake):
    write_word2vec(Path(snakemake.output[0]), *lemma_vectors(read_examples(snakemake.input[0])))
