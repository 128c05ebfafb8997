"""The bundled English model beside the last release and beside pyrealb, a rule-based library."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

from measure import LAST_RELEASE, PROJECT, processor, python, released, report, scrambled, write

ROUNDS = 5


def measure(library: str, source: Path, corpus: Path, words: int) -> dict[str, float | str]:
    environment = {"PYTHONPATH": str(source), "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    probe = [sys.executable, str(Path(__file__).with_name("sentences.py")), library]

    def ask(count: int) -> dict[str, float]:
        return json.loads(
            subprocess.check_output([*probe, str(count)], env=os.environ | environment)
        )

    # Untimed, this also brings the library's files into the disk cache.
    found: dict[str, float | str] = {"megabytes": ask(1)["megabytes"]}
    found["start_seconds"] = started = median(repeat(lambda: ask(1), number=1, repeat=3))
    found["sentence_milliseconds"] = ask(600)["milliseconds"]
    for jobs in (1, 2):
        found[f"words_per_second_{jobs}"] = found[f"corpus_megabytes_{jobs}"] = ""
        if library == "unparser":
            cost = python("-m", "unparser", "realise", corpus, "--jobs", jobs, env=environment)
            found[f"words_per_second_{jobs}"] = round(words / (cost.seconds - started))
            found[f"corpus_megabytes_{jobs}"] = cost.megabytes
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a folder of English CoNLL-U files")
    treebank = parser.parse_args().treebank
    if not (treebank / "train.conllu").exists():
        parser.error(f"there is no train.conllu in {treebank}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        trees = scrambled(treebank, folder)[::3]
        words = write(folder / "corpus", trees)
        now = shutil.copytree(PROJECT / "src", folder / "now")
        python("-m", "compileall", now, last := released(folder, LAST_RELEASE))
        runs = {
            "unparser": ("unparser", now),
            f"unparser {LAST_RELEASE}": ("unparser", last),
            "pyrealb": ("pyrealb", folder),
        }
        # In turns, so that a slow spell of the machine falls on all alike.
        rounds = [
            {label: measure(*run, folder / "corpus", words) for label, run in runs.items()}
            for _ in range(ROUNDS)
        ]
    medians = [
        {"library": label, **{key: median(r[label][key] for r in rounds) for key in found}}
        for label, found in rounds[0].items()
    ]
    report("speed", [row | {"words": words, "processor": processor()} for row in medians])


if __name__ == "__main__":
    main()
