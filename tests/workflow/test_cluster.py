"""The demo on SLURM. Run it where `sbatch` works, with UNPARSER_SLURM holding any extra options."""

import os
import shlex
import subprocess
import sys

import pytest
from snake import copy_project


@pytest.mark.slow
@pytest.mark.skipif("UNPARSER_SLURM" not in os.environ, reason="set UNPARSER_SLURM to submit jobs")
def test_the_demo_gives_the_same_tables_as_a_local_run(tmp_path):
    project, tables = copy_project(tmp_path), []
    cluster = ["--profile=profiles/slurm", *shlex.split(os.environ["UNPARSER_SLURM"])]
    for name, options in (("cluster", cluster), ("local", ["--cores=2"])):
        demo = ["--configfile=examples/demo.yaml", "--config", f"results={name}"]
        command = [sys.executable, "-m", "snakemake", "tables", "report", *options, *demo]
        subprocess.run(command, cwd=project, check=True)
        tables.append({path.name: path.read_text() for path in (project / name).glob("*.csv")})
    assert "table5.csv" in tables[0] and tables[0] == tables[1]
