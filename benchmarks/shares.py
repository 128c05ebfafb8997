"""The papers' systems on English, trained on as small a share as the pack has of other languages.

The sentences are a seeded sample of the training file. Dev and test stay whole.
"""

import argparse
import json
import random
import shutil
from pathlib import Path

from measure import python, report, snakemake

#: Spanish has about a tenth of its official sentences; Finnish, French and Italian a third.
PERCENTS = 10, 33
SCORES = "bleu", "wo", "mr_accuracy", "complete"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a folder of English {train,dev,test}.conllu")
    parser.add_argument("folder", type=Path, help="for the work; finished jobs are not run again")
    parser.add_argument("--systems", nargs="+", default=["delex", "lexical"])
    arguments = parser.parse_args()
    sentences = (arguments.treebank / "train.conllu").read_text("utf-8").strip().split("\n\n")
    random.Random(1).shuffle(sentences)
    rows = []
    for percent in PERCENTS:
        folder = arguments.folder.resolve() / str(percent)
        shutil.copytree(
            arguments.treebank, folder / "en", copy_function=shutil.copyfile, dirs_exist_ok=True
        )
        sample = sentences[: len(sentences) * percent // 100]
        (folder / "en/train.conllu").write_text("\n\n".join(sample) + "\n\n", "utf-8")
        targets = {name: f"scores/{name}/en/1/scores.json" for name in arguments.systems}
        python(*snakemake(folder, "en", *targets.values()))
        for system, target in targets.items():
            scores = json.loads((folder / "results" / target).read_text("utf-8"))
            figures = {name: scores[name] for name in SCORES}
            rows.append({"system": system, "percent": percent, "sentences": len(sample), **figures})
    report("shares", rows)


if __name__ == "__main__":
    main()
