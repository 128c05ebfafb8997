"""From UD treebanks to the tables of Shimorina & Gardent (2019) and Basile & Mazzei (2018)."""

import shlex
import sys
from pathlib import Path

import yaml
from snakemake.utils import min_version, update_config

min_version("9.17")

# Every job imports this checkout, never an installed copy, and finds the user's own components.
PROJECT = Path(workflow.current_basedir)
IMPORTS = [str(PROJECT / "src"), str(Path.cwd())]
sys.path[:0] = IMPORTS
shell.prefix(f"set -euo pipefail; export PYTHONPATH={shlex.quote(':'.join(IMPORTS))}${{{{PYTHONPATH:+:$PYTHONPATH}}}}; ")

# Not `configfile:`, which Snakemake skips in a module that is given a config.
CHANGES, config = config, {}
for layer in (yaml.safe_load((PROJECT / "config.yaml").read_bytes()), CHANGES):
    update_config(config, layer)  # It copies, so that what YAML's aliases share can differ.


report: "workflow/report/workflow.rst"


include: "rules/common.smk"
include: "rules/sources.smk"
include: "rules/resources.smk"
include: "rules/downloads.smk"
include: "rules/data.smk"
include: "rules/training.smk"
include: "rules/decoding.smk"
include: "rules/models.smk"
include: "rules/bundled.smk"
include: "rules/scoring.smk"
include: "rules/tables.smk"
include: "rules/report.smk"


rule all:
    input:
        f"{RESULTS}/table5.csv",
        f"{RESULTS}/report.html",
