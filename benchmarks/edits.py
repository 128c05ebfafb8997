"""Five edits of other people's raw sentences, judged by a reader.

edits.py sheet LANGUAGE PIPELINE TREEBANK [--sentences N] [--seed N] [--version NAME] > SHEET
edits.py unread SHEET...     # what is still to be read, without its version or its warnings
edits.py score SHEET... > docs/results/edits.csv

The reader adds a line to the labels for each result: its digest, and `right` or `wrong`. A result
is right if the edit is whole, the sentence is as grammatical as it was, and nothing else has
changed its sense. `sheet` uses only the public interface, so PYTHONPATH can point it at a release.
A seed draws none of the sentences of a lower one.
"""

import argparse
import csv
import hashlib
import logging
import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

import unparser

#: Model-labelled.
LABELS = Path(__file__).with_name("edits_data") / "labels.csv"
EDITS = {
    "past": {"Tense": "Past"},
    "negative": {"Polarity": "Neg"},
    "passive": {"Voice": "Pass"},
    "question": {"ClauseType": "Int"},
    "plural subject": {"where": {"deprel": "nsubj"}, "Number": "Plur"},
}
OUTCOMES = ("changed", "right", "right_flagged", "wrong_flagged", "wrong_silently")


def digest(edit, original, result):
    return hashlib.sha256(f"{edit}\t{original}\t{result}".encode()).hexdigest()[:10]


def sheet(language, pipeline, treebank, sentences, seed, version):
    """The results that differ from their originals. One with any warning is flagged."""
    logging.disable(logging.WARNING)
    realise = unparser.load(language)
    texts = re.findall(r"^# text = (.*)$", Path(treebank).read_text("utf-8"), re.MULTILINE)
    drawn = []
    for turn in range(1, seed + 1):  # A sentence that has been read is spent.
        texts = [text for text in dict.fromkeys(texts) if text not in drawn]
        drawn = random.Random(turn).sample(texts, sentences)
    for text in drawn:
        for edit, options in EDITS.items():
            try:
                result = realise.rewrite(text, parser=pipeline, **options)
            except KeyError:  # 0a542b8 fails on a few sentences, which then count as unchanged.
                if version == "current":
                    raise
                print(f"{version} failed on {edit}: {text}", file=sys.stderr)
                continue
            if str(result) != text:
                yield {
                    "digest": digest(edit, text, result),
                    "edit": edit,
                    "original": text,
                    "result": str(result),
                    "flagged": "yes" if result.warnings else "no",
                    "language": language,
                    "version": version,
                    "sentences": sentences,
                }


def unread(sheets, labels):
    known, shown = read_labels(labels), ("digest", "edit", "original", "result")
    found = {row["digest"]: row for row in read(sheets) if row["digest"] not in known}
    for row in sorted(found.values(), key=lambda r: (r["language"], r["original"], r["edit"])):
        yield {name: row[name] for name in shown}


def score(sheets, labels):
    if missing := list(unread(sheets, labels)):
        sys.exit(f"{len(missing)} results have no label in {labels}; `unread` lists them")
    known, tallies = read_labels(labels), defaultdict(Counter)
    columns = ("language", "version", "sentences", "edit")
    for row in read(sheets):
        flagged, right = row["flagged"] == "yes", known[row["digest"]] == "right"
        wrong = "wrong_flagged" if flagged else "wrong_silently"
        outcomes = ["changed", *(["right", *["right_flagged"] * flagged] if right else [wrong])]
        for edit in ("all", row["edit"]):
            tallies[(*(row[name] for name in columns[:-1]), edit)].update(outcomes)
    for key, tally in sorted(tallies.items()):
        yield dict(zip(columns, key, strict=True)) | {name: tally[name] for name in OUTCOMES}


def read(paths, delimiter="\t"):
    for path in paths:
        with Path(path).open(encoding="utf-8", newline="") as stream:
            yield from csv.DictReader(stream, delimiter=delimiter)


def read_labels(path):
    labels = {row["digest"]: row["label"] for row in read([path], ",")}
    if others := set(labels.values()) - {"right", "wrong"}:
        sys.exit(f"{path}: a label is `right` or `wrong`, not {others.pop()!r}")
    return labels


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    for job in (sheet, unread, score):
        command = commands.add_parser(job.__name__)
        command.set_defaults(job=job)
        if job is sheet:
            for name in ("language", "pipeline", "treebank"):
                command.add_argument(name)
            command.add_argument("--sentences", type=int, default=150)
            command.add_argument("--seed", type=int, default=1)
            command.add_argument("--version", default="current")
        else:
            command.add_argument("sheets", nargs="+")
            command.add_argument("--labels", default=LABELS)
    arguments = vars(parser.parse_args())
    job = arguments.pop("job")
    if rows := list(job(**arguments)):
        delimiter = "," if job is score else "\t"
        writer = csv.DictWriter(sys.stdout, list(rows[0]), delimiter=delimiter, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    main()
