"""The time, memory and disk that each component took in a finished run of the workflow."""

import csv
import sys
from functools import cache
from pathlib import Path

from measure import report

from unparser.formats.reader import read_file

results = Path(sys.argv[1])


@cache
def size(language):
    lengths = [len(p.rows) for p in read_file(results / "data" / language / "train.aligned.conllu")]
    return {"sentences": len(lengths), "words": sum(lengths)}


def job(path):
    [row] = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    return row


rows = []
for folder in sorted(results.glob("benchmarks/*/*/*/")):
    stage, name, language = folder.parts[-3:]
    jobs = [job(path) for path in folder.glob("*.tsv")]
    files = (results / "components" / stage / name / language / "1").iterdir()
    rows.append(
        {
            "component": f"{stage}/{name}",
            "language": language,
            **size(language),
            # The fastest seed is the one least disturbed by other work on the machine.
            "seconds": min(float(row["s"]) for row in jobs),
            "megabytes": max(float(row["max_rss"]) for row in jobs) * 2**20 / 1e6,
            "disk_megabytes": sum(file.stat().st_size for file in files) / 1e6,
        }
    )
report("training", rows)
