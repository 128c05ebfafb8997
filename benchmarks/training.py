"""The time, memory and disk that each component took in a finished run of the workflow."""

import csv
import sys
from functools import cache
from pathlib import Path

from measure import report

from unparser.formats.reader import read_file

results = Path(sys.argv[1])


def megabytes(folder):
    return sum(file.stat().st_size for file in folder.iterdir()) / 1e6


@cache
def size(language):
    data = results / "data" / language
    lengths = [len(parse.rows) for parse in read_file(data / "train.aligned.conllu")]
    return {"sentences": len(lengths), "words": sum(lengths), "data_megabytes": megabytes(data)}


rows = []
for path in sorted(results.glob("benchmarks/*/*/*/1.tsv")):
    stage, name, language = path.parts[-4:-1]
    [job] = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    rows.append(
        {
            "component": f"{stage}/{name}",
            "language": language,
            **size(language),
            "seconds": float(job["s"]),
            "megabytes": float(job["max_rss"]) * 2**20 / 1e6,
            "disk_megabytes": megabytes(results / "components" / stage / name / language / "1"),
        }
    )
report("training", rows)
