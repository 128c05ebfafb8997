"""Time and memory of each kind of job, with a training file as large as SR'18's Czech.

The treebank's training file is repeated to that size. Networks take only a sample of their steps,
from which the time of the rest is projected.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from measure import PROJECT, processor, python, report, snakemake

SENTENCES = 66_485
#: Heaps' law: the vocabulary grows as this power of the text.
HEAPS = 0.6
FORM, LEMMA = 1, 2
COMPONENTS = [
    *(f"order/{name}" for name in ("delex", "lexical", "listnet", "tree")),
    *(f"inflect/{name}" for name in ("hard-attention", "contextual")),
    *("contract/learned", "detokenise/learned"),
]
JOBS = {
    "scramble": "data/cs/train.input.conll",
    "align": "data/cs/train.aligned.conllu",
    "references": "references/cs/facts.json",
    "vectors": "vectors/cs.vec",
    **{f"pairs for {name}": f"pairs/order/{name}/cs/train.tsv" for name in ("delex", "lexical")},
    **{component: f"components/{component}/cs/1" for component in COMPONENTS},
    "assemble": "models/tree/cs/1",
    # The test file keeps its size. A model this untrained is a slow case: it seldom stops early.
    "order with lexical": "outputs/cs/1/lexical/raw.txt",
}
PREPARED = "data/cs/dev.aligned.conllu", "data/cs/test.aligned.conllu"


def enlarge(source: Path, target: Path, size: int) -> dict[str, int]:
    """Repeat the sentences. Words that occur once get a new prefix, until there are enough."""
    blocks = source.read_text("utf-8").strip().split("\n\n")
    sentences = [[x.split("\t") for x in block.split("\n") if x[0] != "#"] for block in blocks]
    counts = Counter(row[LEMMA] for sentence in sentences for row in sentence)
    lemmas, wanted, words = set(counts), len(counts) * (size / len(sentences)) ** HEAPS, 0
    with target.open("w", encoding="utf-8") as stream:
        for index, sentence in enumerate(islice(cycle(sentences), size)):
            copy = index // len(sentences)
            prefix = f"{chr(ord('a') + copy)}o" if copy else ""
            for row in map(list, sentence):
                if counts[row[LEMMA]] == 1 and row[FORM].islower() and len(lemmas) < wanted:
                    row[FORM], row[LEMMA] = prefix + row[FORM], prefix + row[LEMMA]
                    lemmas.add(row[LEMMA])
                words += row[0].isdigit()
                print(*row, sep="\t", file=stream)
            print(file=stream)
    return {"sentences": size, "words": words, "lemmas": len(lemmas)}


def cost(folder: Path, target: str) -> dict[str, float]:
    record = folder / "results" / f"{target}.cost.json"
    if not record.exists():
        (left_out := folder / "left-out.txt").write_text("")
        sampling = {"PYTHONPATH": str(PROJECT / "benchmarks/sampling"), "LEFT_OUT": str(left_out)}
        before = sum(os.times()[2:4])
        megabytes = python(*snakemake(folder, "cs", target), env=sampling).megabytes
        run = sum(os.times()[2:4]) - before
        whole = run + sum(map(float, left_out.read_text().split()))
        record.write_text(
            json.dumps({"seconds_run": run, "seconds": whole, "megabytes": megabytes})
        )
    return json.loads(record.read_text())


def asked(folder: Path, target: str) -> dict[str, int]:
    command = [sys.executable, *snakemake(folder, "cs", target), "--dry-run", "--force"]
    *_, line = re.findall(
        r"resources: (.*)", subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)
    )
    resources = dict(pair.split("=") for pair in line.split(", "))
    return {"minutes_asked": int(resources["runtime"]), "megabytes_asked": int(resources["mem_mb"])}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a folder of {train,dev,test}.conllu")
    parser.add_argument("folder", type=Path, help="for the work; a job is measured there once")
    parser.add_argument("--sentences", type=int, default=SENTENCES)
    arguments = parser.parse_args()
    source, folder, rows = arguments.treebank, arguments.folder.resolve(), []
    shutil.copytree(source, folder / "cs", copy_function=shutil.copyfile, dirs_exist_ok=True)
    size = enlarge(source / "train.conllu", folder / "cs/train.conllu", arguments.sentences)
    python(*snakemake(folder, "cs", *PREPARED))
    for job, target in JOBS.items():
        figures = cost(folder, target) | asked(folder, target) | size
        rows.append({"job": job, **figures, "processor": processor()})
    report("full-size", rows)


if __name__ == "__main__":
    main()
