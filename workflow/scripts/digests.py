"""Write down the digests of the jobs behind the tables."""

import csv

from job import logged

with logged(snakemake), open(snakemake.output[0], "w", encoding="utf-8", newline="") as stream:
    csv.writer(stream, lineterminator="\n").writerows(snakemake.params.rows)
