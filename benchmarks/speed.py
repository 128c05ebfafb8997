"""The bundled model end to end, beside `delex` and beside merely reading the file."""

import argparse
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import python, scrambled, unparser, write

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a folder of English CoNLL-U files")
    parser.add_argument("--delex", type=Path, help="a delex model, timed on every twentieth tree")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        folder = Path(name)
        trees = scrambled(options.treebank, folder)
        words, few = write(folder / "all", trees), write(folder / "part", trees[::20])
        write(folder / "one", trees[:1])
        runs = {
            "conllu.parse": (words, python("-c", READ, folder / "all")),
            "tree": (words, unparser("realise", folder / "all")),
        }
        if options.delex and options.delex.exists():
            runs["delex"] = few, unparser("realise", folder / "part", "-m", options.delex)
        else:
            print(f"delex was not run: there is no model at {options.delex}")
        print(f"{'':14}{'words':>8}{'seconds':>9}{'words/s':>9}{'MB':>6}")
        for label, (count, (seconds, megabytes)) in runs.items():
            print(f"{label:14}{count:8}{seconds:9.1f}{count / seconds:9.0f}{megabytes:6.0f}")
        starts = {
            "import torch": lambda: python("-c", "import torch"),
            "--help": lambda: unparser("--help"),
            "one sentence": lambda: unparser("realise", folder / "one"),
        }
        for label, start in starts.items():
            print(f"{label:14}{min(start().seconds for _ in range(3)):17.2f}")
    print(", ".join(f"{name} {share:.0%}" for name, share in stage_shares(trees[::4]).items()))


if __name__ == "__main__":
    main()
