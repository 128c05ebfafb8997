"""The same edits on a treebank's raw text and on its gold trees.

text_treebank.py PIPELINE TREEBANK [MODEL] [--every N] [--errors]
"""

import argparse
from collections import Counter

from measure import report

from unparser.formats.reader import read_file
from unparser.grammar.rewrite.edit import Edit
from unparser.runtime.driver import stream
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.runtime.text import RewrittenText, edited, parse_texts
from unparser.text.markup import Text

SUBJECT = {"deprel": "nsubj"}
EDITS = [
    Edit({"Tense": "Past"}),
    Edit({"Tense": "Pres"}),
    Edit({"Aspect": "Perf"}),
    Edit({"Polarity": "Neg"}),
    Edit({"Polarity": "Pos"}),
    Edit({"Voice": "Pass"}),
    Edit({"ClauseType": "Int"}),
    Edit({"Number": "Plur"}, SUBJECT),
    Edit({"Number": "Sing"}, SUBJECT),
    Edit({"Gender": "Fem"}, {"PronType": "Prs", "Gender": "Masc"}),
]


def outcome(gold, result):
    if str(gold) == str(result):
        return "same" if gold.status == "changed" else "both unchanged"
    if result.warnings:
        return "flagged"
    return "differs" if gold.status == "changed" else "only text changed"


def main(pipeline, treebank, model, every, errors):
    model, trees = Model(model), list(read_file(treebank))[::every]
    passages, rows = parse_texts(model, pipeline, [Text(tree.text) for tree in trees]), []
    for edit in EDITS:
        name = "".join(f"{key}={value}" for key, value in edit.values.items())
        tally = Counter()
        pairs = zip(
            stream(model, trees, Options(edit=edit)),
            edited(model, passages, edit),
            strict=True,
        )
        for tree, ([gold], found) in zip(trees, pairs, strict=True):
            result = RewrittenText(tree.text, found)
            tally[found := outcome(gold, result)] += 1
            if errors and found not in ("same", "both unchanged"):
                print(
                    found,
                    name,
                    result.original,
                    gold,
                    result,
                    *gold.warnings,
                    *result.warnings,
                    sep="\t",
                )
        outcomes = ("same", "both unchanged", "flagged", "differs", "only text changed")
        rows.append(
            {"edit": name, "sentences": len(trees), **{key: tally[key] for key in outcomes}}
        )
    report("text-treebank", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipeline")
    parser.add_argument("treebank")
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--errors", action="store_true")
    main(**vars(parser.parse_args()))
