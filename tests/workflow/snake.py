"""Run Snakemake on a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys

from support import PROJECT

PARTS = ("Snakefile", "config.yaml", "rules", "workflow", "envs", "profiles", "src", "examples")


def copy_project(folder):
    for part in PARTS:
        if (PROJECT / part).is_dir():
            shutil.copytree(
                PROJECT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(PROJECT / part, folder)
    return folder


def arguments(folder, targets, config):
    (folder / "test.json").write_text(json.dumps(config))
    return [sys.executable, "-m", "snakemake", *targets, "--cores=2", "--configfile=test.json"]


def snakemake(folder, *targets, succeeds=True, **config):
    # A proxy must not stand between the workflow and a server on this machine.
    env = os.environ | {"no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    result = subprocess.run(arguments(folder, targets, config), cwd=folder, env=env, **pipes)
    assert (result.returncode == 0) == succeeds, result.stdout[-4000:]
    return result.stdout


def jobs(output):
    """Each job in Snakemake's output, named by its log."""
    return set(re.findall(r"^    log: \S*?logs/(\S+)\.log$", output, re.MULTILINE))
