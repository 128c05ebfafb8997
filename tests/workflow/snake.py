"""Run Snakemake in a folder of the test's own."""

import atexit
import compileall
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from support import PROJECT

PARTS = ("Snakefile", "config.yaml", "rules", "workflow", "envs", "profiles", "src", "examples")


def copy_project(folder):
    """For a test that edits the project. Any other folder is run with the project itself."""
    unused = shutil.ignore_patterns("__pycache__", "*.safetensors")
    for part in PARTS:
        if (PROJECT / part).is_dir():
            shutil.copytree(PROJECT / part, folder / part, ignore=unused)
        else:
            shutil.copy(PROJECT / part, folder)
    compileall.compile_dir(folder / "src", quiet=1)  # Jobs may be forbidden to write bytecode.
    return folder


def arguments(folder, targets, config):
    (folder / "test.json").write_text(json.dumps(config))
    if not (folder / ".snakemake").exists():  # So that the same settings are checked only once.
        (folder / ".snakemake").mkdir()
        (folder / ".snakemake/unparser").symlink_to(_notes().name)
    snakefile = (folder if (folder / "Snakefile").exists() else PROJECT) / "Snakefile"
    return [*targets, f"--snakefile={snakefile}", "--cores=2", "--configfile=test.json"]


@cache
def _notes():
    return tempfile.TemporaryDirectory()


@cache
def _server():
    command = [sys.executable, Path(__file__).with_name("warm.py")]
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(server.communicate)
    return server


def snakemake(folder, *targets, succeeds=True, **config):
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as file:
        request = str(folder), arguments(folder, targets, config), dict(os.environ), file.name
        print(json.dumps(request), file=_server().stdin, flush=True)
        status, output = int(_server().stdout.readline()), file.read()
    assert (status == 0) == succeeds, output[-4000:]
    return output


def jobs(output):
    """Each job in Snakemake's output, named by its log."""
    return set(resources(output))


def resources(output):
    """What each job asks for, of those resources that are whole numbers."""
    found = re.findall(r"^ +log: \S*?logs/(\S+)\.log$.*?^ +resources: (.*?)$", output, re.M | re.S)
    return {job: {k: int(v) for k, v in re.findall(r"(\w+)=(\d+)", asked)} for job, asked in found}
