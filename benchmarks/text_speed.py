"""`rewrite --column` beside spaCy alone, on a treebank's raw text, and on a tenth of it.

text_speed.py PIPELINE TREEBANK [MODEL] [--lines N]
"""

import argparse
import csv
import os
import tempfile
from itertools import cycle, islice
from pathlib import Path

from measure import processor, python, report, unparser

from unparser.formats.reader import read_file

SPACY_ALONE = """
import csv, sys, spacy
rows = csv.DictReader(open(sys.argv[2], encoding="utf-8", newline=""))
for doc in spacy.load(sys.argv[1]).pipe(row["text"] for row in rows):
    pass
"""


def main(pipeline, treebank, model, lines):
    texts = list(islice(cycle(tree.text for tree in read_file(treebank)), lines))
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.csv"

        def measure(name, count, run, *arguments):
            with path.open("w", encoding="utf-8", newline="") as stream:
                csv.writer(stream).writerows([("id", "text"), *enumerate(texts[:: lines // count])])
            before = sum(os.times()[2:4])
            cost = run(*arguments)._asdict() | {"cpu_seconds": sum(os.times()[2:4]) - before}
            rows.append({"command": name, "lines": count, **cost, "processor": processor()})

        rewrite = "rewrite", path, "--parser", pipeline, "-m", model, "--set", "Polarity=Neg"
        measure("spaCy alone", lines, python, "-c", SPACY_ALONE, pipeline, path)
        for jobs in (1, 2):
            for count in (lines, lines // 10):
                measure(f"--jobs {jobs}", count, unparser, *rewrite, "--column=text", "-j", jobs)
    report("text-speed", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipeline")
    parser.add_argument("treebank")
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--lines", type=int, default=10_000)
    main(**vars(parser.parse_args()))
