"""Edits of plain sentences, against results that were written before any run.

text.py PIPELINE [MODEL] [--held-out] [--errors]. The cases are in text_data/.
"""

import argparse
import csv
import logging
from collections import Counter
from pathlib import Path

from measure import report

import unparser
from unparser.text.pipelines import open_pipeline

DATA = Path(__file__).parent / "text_data"
RIGHT, FLAGGED, SILENT = OUTCOMES = "right", "flagged", "wrong with no flag"


def pairs(text):
    return dict(pair.split("=") for pair in text.split())


def outcome(case, result):
    """Any warning is a flag, since the command prints it."""
    if str(result) in case["accepted"].split("|"):
        return RIGHT
    return FLAGGED if result.warnings else SILENT


def main(pipeline, model, held_out, errors):
    logging.disable(logging.WARNING)
    realiser, parser = unparser.load(model), open_pipeline(pipeline, "en")
    part = "held-out" if held_out else "tuning"
    with (DATA / f"{part}.tsv").open(encoding="utf-8") as stream:
        cases = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    tallies = {genre: Counter() for genre in ("news", "story", "chat", "all")}
    for case in cases:
        where, values = pairs(case["where"]), pairs(case["set"])
        result = realiser.rewrite(case["text"], where=where, parser=parser, **values)
        found = outcome(case, result)
        for genre in (case["genre"], "all"):
            tallies[genre][found] += 1
        if errors and found != RIGHT:
            print(found, case["set"], case["text"], result, *result.warnings, sep="\t")
    rows = [
        {"genre": genre, "outcome": name, "count": tally[name], "total": tally.total()}
        for genre, tally in tallies.items()
        for name in OUTCOMES
    ]
    report(f"text-{part}", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipeline")
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--errors", action="store_true")
    main(**vars(parser.parse_args()))
