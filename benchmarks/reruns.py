"""The jobs that a dry run lists after a change to one part of the code.

reruns.py ARGUMENT..., with Snakemake's arguments for a run that has finished in this checkout.
The changes are made to a copy.
"""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import PROJECT, report

STATEMENT = "\nCHANGED = True\n"
#: A file under src/unparser, and what is added to it.
CHANGES = {
    "nothing": ("evaluation/official.py", ""),
    "a metric": ("evaluation/official.py", STATEMENT),
    "a contraction rule": ("papers/shimorina_gardent/rules_data/fr.tsv", "set\taspirated\thaka\n"),
    "the search": ("ordering/search.py", STATEMENT),
    "the orderer's trainer": ("training/ordering.py", STATEMENT),
}


def dry_run(project: Path) -> Counter[str]:
    command = [sys.executable, "-m", "snakemake", "--dry-run", "--cores", "1", *sys.argv[1:]]
    environment = os.environ | {"PYTHONPATH": str(project / "src")}
    said = subprocess.check_output(command, cwd=project, env=environment, text=True)
    return Counter(re.findall(r"^(?:local)?rule (\w+):", said, re.MULTILINE))


rows = []
with TemporaryDirectory() as name:
    copy = shutil.copytree(PROJECT, Path(name, "copy"), ignore=shutil.ignore_patterns(".venv"))
    for change, (file, addition) in CHANGES.items():
        path = copy / "src/unparser" / file
        original = path.read_bytes()
        path.write_bytes(original + addition.encode())
        jobs = dry_run(copy)
        path.write_bytes(original)
        rules = ", ".join(f"{count} {rule}" for rule, count in sorted(jobs.items()))
        rows.append({"change": change, "jobs": jobs.total(), "rules": rules})
report("reruns", rows)
