"""The bundled model end to end, beside `delex` and beside merely reading the file."""

import argparse
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import FIGURES, python, report, scrambled, unparser, write

READ = "import conllu, sys; conllu.parse(open(sys.argv[1], encoding='utf-8').read())"
STAGES = {
    "orderer": "order",
    "inflector": "inflect",
    "contractor": "contract",
    "detokeniser": "detokenise",
}


def stage_shares(trees: list[str]) -> dict[str, float]:
    from unparser import load

    realiser, seconds = load("en"), Counter()

    def timed(name, method):
        def call(*arguments):
            start = time.perf_counter()
            result = method(*arguments)
            seconds[name] += time.perf_counter() - start
            return result

        return call

    for part, name in STAGES.items():
        component = getattr(realiser._model.pipeline, part)
        setattr(component, name, timed(name, getattr(component, name)))
    timed("all", lambda: [str(sentence) for sentence in realiser.pipe(trees)])()
    total = seconds.pop("all")
    seconds["read and write"] = total - seconds.total()
    return {name: spent / total for name, spent in seconds.items()}


def brief_delex(treebank: Path) -> Path:
    """Full-size networks, trained just long enough to end their sentences as a real model does."""
    if not (folder := FIGURES / "delex").exists():
        print(f"Training a stand-in for delex into {folder}; this takes some minutes.", flush=True)
        brief = "--system=delex", "--language=en", "--set=order.epochs=2", "--set=inflect.epochs=1"
        unparser("train", treebank / "train.conllu", "-o", folder, *brief)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a folder of English CoNLL-U files")
    parser.add_argument("--delex", type=Path, help="a delex model [default: train a stand-in]")
    options = parser.parse_args()
    if not (options.treebank / "train.conllu").exists():
        parser.error(f"there is no train.conllu in {options.treebank}")
    delex = options.delex or brief_delex(options.treebank)
    with TemporaryDirectory() as name:
        every, part, one = (Path(name, file) for file in ("every", "part", "one"))
        trees = scrambled(options.treebank, Path(name))
        words, few, first = write(every, trees), write(part, trees[::10]), write(one, trees[:1])
        runs = {
            "conllu.parse": (words, lambda: python("-c", READ, every)),
            "tree": (words, lambda: unparser("realise", every)),
            "tree --jobs 1": (words, lambda: unparser("realise", every, "--jobs", 1)),
            "delex": (few, lambda: unparser("realise", part, "-m", delex)),
            "import torch": (0, lambda: python("-c", "import torch")),
            "--help": (0, lambda: unparser("--help")),
            "one sentence": (first, lambda: unparser("realise", one)),
        }
        # In turns, so that a slow spell of the machine falls on all alike.
        rounds = [{label: run() for label, (_, run) in runs.items()} for _ in range(3)]
    rows = []
    for label, (count, _) in runs.items():
        cost = sorted(costs[label] for costs in rounds)[1]
        speed = round(count / cost.seconds)
        rows.append({"run": label, "words": count, **cost._asdict(), "words_per_second": speed})
    report("speed", rows)
    report("stages", [{"stage": k, "share": v} for k, v in stage_shares(trees[::4]).items()])


if __name__ == "__main__":
    main()
