"""Time a command, make the input that the benchmarks share, and report their figures."""

import csv
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

FIGURES = Path("results/bench")
PROJECT = Path(__file__).parents[1]
LAST_RELEASE = "0a542b8"


class Cost(NamedTuple):
    seconds: float
    #: The peak of resident memory, summed over a process and its workers.
    megabytes: float


def python(*arguments: object, env: dict[str, str] | None = None) -> Cost:
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    process = psutil.Popen(
        command,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | (env or {}),
    )
    with ThreadPoolExecutor(1) as pool:
        peak = pool.submit(_peak_bytes, process)
        _, errors = process.communicate()
        seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"{errors}failed: {' '.join(command)}")
    return Cost(seconds, peak.result() / 1e6)


def unparser(*arguments: object) -> Cost:
    return python("-m", "unparser", *arguments)


def released(folder: Path, commit: str) -> Path:
    """Unpack a release from git's history, and return its folder of sources."""
    archive = folder / "released.tar"
    subprocess.run(["git", "archive", "-o", archive, commit, "src"], cwd=PROJECT, check=True)
    shutil.unpack_archive(archive, folder / "released")
    return folder / "released" / "src"


def processor() -> str:
    info = Path("/proc/cpuinfo")
    found = re.search("model name\t: (.*)", info.read_text()) if info.exists() else None
    return found[1] if found else platform.processor()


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


def report(name: str, rows: list[dict[str, str | float]]) -> None:
    """Print the rows, and save them as CSV."""
    cells = [[round(v, 3) if isinstance(v, float) else v for v in row.values()] for row in rows]
    table = [list(rows[0]), *cells]
    FIGURES.mkdir(parents=True, exist_ok=True)
    with (FIGURES / f"{name}.csv").open("w", encoding="utf-8") as stream:
        csv.writer(stream, lineterminator="\n").writerows(table)
    for first, *rest in table:
        print(f"{first:34}", *(f"{cell:>16}" for cell in rest))
    print(flush=True)


def _peak_bytes(process: psutil.Popen) -> int:
    peak = 0
    while process.returncode is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.05)
    return peak
