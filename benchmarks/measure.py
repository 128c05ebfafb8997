"""Time a command, and make the input that the benchmarks share."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def python(*arguments: object) -> Cost:
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def unparser(*arguments: object) -> Cost:
    return python("-m", "unparser", *arguments)


def scrambled(treebank: Path, folder: Path) -> list[str]:
    """Every tree of every split, as shared-task input."""
    trees = []
    for path in sorted(treebank.glob("*.conllu")):
        unparser("scramble", path, "-o", folder / "trees", "--references", folder / "references")
        trees += [
            tree + "\n\n" for tree in (folder / "trees").read_text("utf-8").split("\n\n") if tree
        ]
    return trees


def write(path: Path, trees: list[str]) -> int:
    """Returns the number of words."""
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(trees)
    return sum(tree.count("\n") - 1 for tree in trees)
