"""What `pip install .` gives: the whole package, and no need of PyTorch."""

import re
import subprocess
import sys
import zipfile

import pytest
from packaging.requirements import Requirement
from support import PROJECT, SAMPLES, run

HEAVY = ["torch", "nltk", "sacrebleu", "requests", "filelock", "transformers"]
WITHOUT = f"import sys; sys.modules.update(dict.fromkeys({HEAVY}))"
USE = f"""
import sys, unparser
tree = open(sys.argv[1], encoding="utf-8").read().split("\\n\\n")[0] + "\\n\\n"
for model in ("en", sys.argv[2]):
    realise, edited = unparser.load(model), unparser.Phrase.read(tree)
    edited.set(Tense="Past")
    realise(tree), realise.nbest(tree, 3), realise.score(tree), realise.inflect("zorp", "VERB")
    realise(edited, keep=["order", "forms"], agree=True)
print(*sorted(set({HEAVY}) & set(sys.modules)))
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8")


def test_using_a_model_of_any_format_imports_nothing_heavy():
    done = python("-c", USE, SAMPLES / "en/test.conllu", PROJECT / "tests/released/format-1")
    assert (done.returncode, done.stdout) == (0, "\n"), done.stderr


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        ("train {tree} -o {folder}", "train"),
        ("evaluate {tree} {tree}", "train"),
        ("install cy --server file://{folder}", "train"),
        ("realise {tree} --device cuda", "train"),
        ("realise {tree} --rerank {folder}", "pretrained"),
        ("tune {tree} -m {old} --rerank {folder}", "pretrained"),
    ],
)
def test_a_command_that_needs_more_names_the_extra(arguments, extra, tmp_path):
    tree, old = SAMPLES / "en/test.conllu", PROJECT / "tests/released/format-1"
    arguments = [part.format(tree=tree, folder=tmp_path, old=old) for part in arguments.split()]
    done = python("-c", f"{WITHOUT}; from unparser.cli.app import main; main()", *arguments)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert f"pip install '.[{extra}]'" in done.stderr


def test_having_pytorch_is_not_enough_to_start_training(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sacrebleu", None)
    refusal = run("train", SAMPLES / "en/dev.conllu", "-o", tmp_path / "model", status=1).stderr
    assert "'.[train]'" in refusal and "epoch" not in refusal


def test_the_wheel_has_every_file_of_the_package_and_needs_nothing_heavy(tmp_path):
    done = python("-m", "build", "--no-isolation", "--wheel", "--outdir", tmp_path, PROJECT)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        packed = {name for name in wheel.namelist() if name.startswith("unparser/")}
        [described] = [name for name in wheel.namelist() if name.endswith("/METADATA")]
        needs = re.findall("^Requires-Dist: (.*)", wheel.read(described).decode(), re.M)
    source = PROJECT / "src"
    files = (path for path in source.rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert packed == {path.relative_to(source).as_posix() for path in files}
    always = {Requirement(need).name for need in needs if "extra ==" not in need}
    assert "numpy" in always and always.isdisjoint(HEAVY)
    # An extra that includes another must not send pip to look for our name elsewhere.
    assert "unparser" not in {Requirement(need).name for need in needs}
