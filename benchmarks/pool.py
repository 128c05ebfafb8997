"""Pool a finished run of the workflow into the figures of docs/results/.

pool.py RESULTS [--into FOLDER], on the machine that ran it and before its checkout changes. A
system's rows for a language replace those that are there, so the experiment can be run a part at
a time. A run of examples/paper.yaml goes into docs/results/paper.
"""

import argparse
import subprocess
from functools import cache
from pathlib import Path

import pandas as pd
from measure import PROJECT, processor

from unparser.formats.reader import read_file

POOLED = PROJECT / "docs/results"
TABLES = "table1", "table2", "directions", "table3", "table4", "table5", "unito"


def pool(path: Path, rows: pd.DataFrame) -> None:
    keys = list(rows.columns[:2])
    if path.exists():
        earlier = pd.read_csv(path)
        replaced = earlier.set_index(keys).index.isin(rows.set_index(keys).index)
        rows = pd.concat([earlier[~replaced], rows])
    rows.sort_values(keys, kind="stable").round(4).to_csv(path, index=False, lineterminator="\n")


def measured(table: Path) -> pd.DataFrame:
    """Without the lines that only quote other systems."""
    rows = pd.read_csv(table)
    return rows[rows.seeds.notna()].astype({"seeds": int})


def megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.iterdir()) / 1e6


@cache
def size(data: Path) -> dict[str, float]:
    lengths = [len(parse.rows) for parse in read_file(data / "train.aligned.conllu")]
    return {"sentences": len(lengths), "words": sum(lengths)}


def cost(results: Path, benchmark: Path) -> dict[str, str | float]:
    """CPU time, which does not depend on what else the machine was doing."""
    stage, name, language = benchmark.parts[-4:-1]
    job = pd.read_csv(benchmark, sep="\t").iloc[0]
    return {
        "component": f"{stage}/{name}",
        "language": language,
        **size(results / "data" / language),
        "seconds": job.cpu_time,
        "megabytes": job.max_rss * 2**20 / 1e6,
        "disk_megabytes": megabytes(results / "components" / stage / name / language / "1"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a results folder in the checkout that made it")
    parser.add_argument("--into", type=Path, default=POOLED)
    options = parser.parse_args()
    results, folder = options.results, options.into
    folder.mkdir(exist_ok=True)
    runs = measured(results / "table5.csv")[["system", "language"]].drop_duplicates()
    for table in TABLES:
        if (results / f"{table}.csv").exists():
            pool(folder / f"{table}.csv", measured(results / f"{table}.csv"))
    pool(folder / "digests.csv", pd.read_csv(results / "digests.csv", dtype=str))
    jobs = sorted(results.glob("benchmarks/*/*/*/1.tsv"))
    finished = [job for job in jobs if job.parent.name in set(runs.language)]
    pool(folder / "training.csv", pd.DataFrame([cost(results, job) for job in finished]))
    describe = "git", "describe", "--always", "--dirty", "--exclude=*"
    commit = subprocess.check_output(describe, cwd=results, text=True).strip()
    pool(folder / "runs.csv", runs.assign(commit=commit, processor=processor()))


if __name__ == "__main__":
    main()
