"""Unpack a lexicon for a bundled model, less what its treebank or our own table knows better."""

import csv
import gzip

from job import logged

from unparser.dictionaries.files import read_file
from unparser.dictionaries.listing import Row
from unparser.dictionaries.trimming import trimmed
from unparser.formats.gold import example
from unparser.formats.treebank import read_training

with logged(snakemake):
    files = snakemake.input
    nodes = (node for p in read_training(files.train) for node in example(p, False).tree.nodes)
    with gzip.open(files.lexicon[0], "rt", encoding="utf-8") as packed:
        header, *rows = csv.reader(packed, delimiter="\t", quoting=csv.QUOTE_NONE)
    kept = trimmed(map(Row._make, rows), read_file(files.own[0]), nodes)
    with open(snakemake.output[0], "w", encoding="utf-8", newline="\n") as output:
        output.writelines("\t".join(row) + "\n" for row in (header, *kept))
