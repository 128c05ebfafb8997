"""What the package says that it needs agrees with what those libraries need, and with the jobs."""

import re
import subprocess
import tomllib
from importlib import metadata

import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import PROJECT

PACKAGE = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]


def required(*extras, python="3.11"):
    lines = [line for extra in extras for line in PACKAGE["optional-dependencies"][extra]]
    machine = {"python_version": python, "platform_system": "Linux"}
    found = {}
    for wanted in map(Requirement, PACKAGE["dependencies"] + lines):
        if wanted.name == "unparser":
            found |= required(*wanted.extras, python=python)
        elif not wanted.marker or wanted.marker.evaluate(machine):
            found[canonicalize_name(wanted.name)] = wanted
    return found


def test_only_the_extras_that_run_pytorch_install_it():
    heavy = {extra for extra in PACKAGE["optional-dependencies"] if "torch" in required(extra)}
    assert heavy == {"train", "dictionaries", "paper", "pretrained", "workflow"}


def test_make_installs_nothing_that_needs_a_recent_glibc():
    steps = subprocess.check_output(["make", "-nB", "install"], cwd=PROJECT, text=True)
    [extras] = re.findall(r"\.\[(.*)\]", steps)
    assert "ablaut" not in steps and "ablaut" not in required(*extras.split(","))


def test_the_floor_of_torch_is_one_that_transformers_takes():
    limits = required("train")["torch"].specifier
    [floor] = [limit.version for limit in limits if limit.operator == ">="]
    theirs = [r for r in map(Requirement, metadata.requires("transformers")) if r.name == "torch"]
    assert theirs and all(floor in requirement.specifier for requirement in theirs)


def test_no_nltk_is_admitted_whose_bleu_crashes_on_python_3_12():
    assert "3.8.1" not in required("train")["nltk"].specifier


def test_python_3_13_gets_opennmt_without_its_tokeniser():
    assert "opennmt-py" in required("paper", python="3.12")
    assert {"opennmt-py", "torchtext"} & set(required("paper", python="3.13")) == {"torchtext"}
    steps = subprocess.check_output(["make", "-nB", "install"], cwd=PROJECT, text=True)
    assert "--no-deps OpenNMT-py" in steps


def test_the_jobs_conda_environment_has_all_that_they_import_at_the_pinned_versions():
    environment = yaml.safe_load((PROJECT / "envs/unparser.yaml").read_text("utf-8"))
    pins = [line.partition(";")[0] for line in environment["dependencies"][-1]["pip"]]
    constraints = (PROJECT / "constraints.txt").read_text("utf-8").splitlines()
    assert set(pins) <= {line.partition(";")[0] for line in constraints}
    needed = {n for n in required("paper", "pretrained", "workflow") if "snakemake" not in n}
    names = {pin.partition("==")[0] for pin in pins}
    assert needed <= names and "ablaut" not in names
    installed = {canonicalize_name(d.name): d for d in metadata.distributions()}
    assert not {
        wanted.name
        for name in names & set(installed)
        for wanted in map(Requirement, installed[name].requires or [])
        if not wanted.marker or wanted.marker.evaluate({"python_version": "3.11", "extra": ""})
        if canonicalize_name(wanted.name) not in names and "==" not in str(wanted.specifier)
    }


def test_the_snakefile_asks_for_the_snakemake_that_the_package_does():
    [least] = re.findall(r'min_version\("(.*)"\)', (PROJECT / "Snakefile").read_text("utf-8"))
    assert f">={least}" in str(required("workflow")["snakemake"].specifier)
