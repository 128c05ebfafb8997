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


rows = []
for path in sorted(results.glob("benchmarks/*/*/*/1.tsv")):
    stage, name, language = path.parts[-4:-1]
    [job] = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    files = (results / "components" / stage / name / language / "1").iterdir()
    rows.append(
        {
            "component": f"{stage}/{name}",
            "language": language,
            **size(language),
            "seconds": float(job["s"]),
            "megabytes": float(job["max_rss"]) * 2**20 / 1e6,
            "disk_megabytes": sum(file.stat().st_size for file in files) / 1e6,
        }
    )
report("training", rows)
