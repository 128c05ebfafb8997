"""How well the Spanish and French tables edit their treebanks.

python benchmarks/languages.py UD [--errors] > docs/results/languages.csv
python benchmarks/languages.py UD --sample es     # the 100 outputs to read

UD is a folder with es/dev.conllu and fr/dev.conllu.
"""

import argparse
import csv
import logging
import sys
from pathlib import Path

from grammar import digest, opposite, rewrite, undone

from unparser.formats.reader import read_file
from unparser.grammar.rewrite.edit import Edit
from unparser.runtime.model import Model
from unparser.store.catalogue import BUNDLED

READINGS = Path(__file__).parent / "grammar_data/languages.csv"
#: Twenty sentences are read for each, or more where the last had too few.
#: The first two flip whatever value the sentence has.
EDITS = ("Number", "Polarity", "Aspect=Perf", "Voice=Pass", "ClauseType=Int")


def sample(model, parses):
    """Changed sentences, picked by their ids, so that most stay when the code changes."""
    done = 0
    for count, name in enumerate(EDITS, 1):
        found = []
        for parse in sorted(parses, key=lambda parse: digest(name + parse.sent_id)):
            edit = Edit(dict([name.split("=")])) if "=" in name else opposite(model, parse, name)[0]
            [[result]] = rewrite(model, [parse], edit)
            found += [result] * (result.status == "changed")
            if done + len(found) == 20 * count:
                break
        done += len(found)
        yield from ((name, result) for result in found)


def as_read(model, parses):
    """An output that has changed since it was labelled counts as wrong."""
    with READINGS.open(encoding="utf-8") as file:
        labels = {row["digest"]: row["grammatical"] for row in csv.DictReader(file)}
    found = [labels.get(digest(str(result))) for _, result in sample(model, parses)]
    if unread := found.count(None):
        print(f"{unread} outputs have no label in {READINGS}", file=sys.stderr)
    return {
        "measure": "read",
        "total": len(found),
        "edited": len(found),
        "right": found.count("yes"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the failures on stderr")
    parser.add_argument("--sample", metavar="LANGUAGE")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    rows = []
    for language in [arguments.sample] if arguments.sample else ["es", "fr"]:
        model = Model(BUNDLED / language)
        parses = list(read_file(arguments.treebanks / language / "dev.conllu"))
        if arguments.sample:
            for name, result in sample(model, parses):
                print(digest(str(result)), name, result, sep="\t")
            return
        found = [undone(model, parses, n, arguments.errors, minimal_only=False) for n in EDITS[:2]]
        rows += [{"language": language, **row} for row in (*found, as_read(model, parses))]
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    main()
