"""Say which figures today's code would rebuild, and which of their jobs have changed.

stale.py [DIGESTS [--configfile FILE...]]. With no arguments, it checks the committed figures. For
the digests.csv of a results folder, give the configs that made it. It exits with 1 if any is stale.
"""

import argparse
import csv
import sys
from pathlib import Path
from typing import Any

import yaml
from snakemake.utils import update_config

PROJECT = Path(__file__).parents[1]
sys.path[:0] = [str(PROJECT / "src"), str(Path.cwd())]  # As for the workflow's jobs.

from unparser.errors import UnparserError  # noqa: E402
from unparser.experiment.digests import Digest, digests  # noqa: E402
from unparser.experiment.plan import Plan  # noqa: E402

#: Each committed file of digests, and the configs of its run.
COMMITTED = {
    PROJECT / "docs/results/digests.csv": [],
    PROJECT / "docs/results/paper/digests.csv": [PROJECT / "examples/paper.yaml"],
}


def check(path: Path, configfiles: list[Path]) -> bool:
    """Print the systems and languages that are stale, and say whether there are none."""
    with path.open(encoding="utf-8", newline="") as stream:
        then = {Digest(**row) for row in csv.DictReader(stream)}
    runs = {row[:2] for row in then}
    config: dict[str, Any] = {}
    for file in (PROJECT / "config.yaml", *configfiles):
        update_config(config, yaml.safe_load(file.read_bytes()))
    config["systems"] = sorted({system for system, _ in runs})
    config["languages"] = sorted({language for _, language in runs})
    try:
        plan = Plan(config)
    except UnparserError as error:
        sys.exit(f"{error}\nGive the --configfile that the figures were made with.")
    now = {row for row in digests(plan, PROJECT / "workflow/scripts") if row[:2] in runs}
    stale = sorted({row[:2] for row in then ^ now})
    for run in stale:
        print(*run, ", ".join(sorted({row.job for row in then ^ now if row[:2] == run})), sep="\t")
    print(f"{path}: {len(stale)} of {len(runs)} would be rebuilt", file=sys.stderr)
    if len(stale) == len(runs):
        print("If the code has not changed, give each --configfile of the run.", file=sys.stderr)
    return not stale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("digests", nargs="?", type=Path)
    parser.add_argument("--configfile", type=Path, nargs="+", action="extend", default=[])
    options = parser.parse_args()
    wanted = {options.digests: options.configfile} if options.digests else COMMITTED
    if not (found := {path: files for path, files in wanted.items() if path.is_file()}):
        sys.exit(f"{next(iter(wanted))} does not exist, so nothing says what made the figures")
    fresh = [check(path, files) for path, files in found.items()]
    sys.exit(not all(fresh))


if __name__ == "__main__":
    main()
