"""What `pip install ./lite` gives: the whole package, and no need of PyTorch."""

import subprocess
import sys
import tomllib
import zipfile

import pytest
from support import PROJECT, SAMPLES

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
    "arguments",
    [
        "train {tree} -o {folder}",
        "evaluate {tree} {tree}",
        "install cy --server http://127.0.0.1:1",
        "realise {tree} --device cuda",
        "realise {tree} --rerank {folder}",
        "tune {tree} -m {old} --rerank {folder}",
    ],
)
def test_a_command_that_needs_more_names_the_install(arguments, tmp_path):
    tree, old = SAMPLES / "en/test.conllu", PROJECT / "tests/released/format-1"
    arguments = [part.format(tree=tree, folder=tmp_path, old=old) for part in arguments.split()]
    done = python("-c", f"{WITHOUT}; from unparser.cli.app import main; main()", *arguments)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert "pip install " in done.stderr


def test_it_is_the_same_package_with_fewer_dependencies():
    full, light = (
        tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        for folder in (PROJECT, PROJECT / "lite")
    )
    assert set(light.pop("dependencies")) < set(full["dependencies"])
    extras = light.pop("optional-dependencies")
    assert extras == {name: full["optional-dependencies"][name] for name in extras}
    assert light == {key: full[key] for key in light}


def test_its_wheel_has_every_file_of_the_package(tmp_path):
    done = python("-m", "build", "--no-isolation", "--outdir", tmp_path, PROJECT / "lite")
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        packed = {name for name in wheel.namelist() if name.startswith("unparser/")}
    source = PROJECT / "src"
    files = (path for path in source.rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert packed == {"unparser/LICENSE", *(path.relative_to(source).as_posix() for path in files)}
