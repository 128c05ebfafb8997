"""Which changes to the code retrain a component of `tree`."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support import PROJECT

DIGESTS = """
import json, sys
from pathlib import Path
from unparser.store import registry
from unparser.stages import STAGES
from unparser.training.digest import code_digest
recipes = map(registry.recipe, STAGES, registry.SYSTEMS["tree"])
print(json.dumps([code_digest(Path(sys.argv[1]), recipe.training_module) for recipe in recipes]))
"""
DECODING = [
    *(f"ordering/{name}" for name in ("search", "decoding", "chart", "commas", "transformer")),
    *(f"inflection/{name}" for name in ("contextual", "selection", "guessing", "analogy")),
    *("contraction/learned", "detokenisation/learned", "nn/transduction", "runtime/pipeline"),
]


def digests(source):
    command = [sys.executable, "-c", DIGESTS, PROJECT / "workflow/scripts/train.py"]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": source}))


@pytest.fixture(scope="module")
def before():
    return digests(str(PROJECT / "src"))


@pytest.mark.parametrize(
    ("modules", "retrained"),
    [(DECODING, [False] * 4), (["ordering/network", "training/contraction"], [True, False] * 2)],
    ids=["decoding", "a network and a trainer"],
)
def test_a_change_retrains_only_what_was_trained_with_it(tmp_path, before, modules, retrained):
    source = shutil.copytree(PROJECT / "src", tmp_path / "s", ignore=lambda *_: ["models"])
    for module in modules:
        path = source / "unparser" / f"{module}.py"
        path.write_text(path.read_text("utf-8") + "\nCHANGED = True\n", "utf-8")
    assert [a != b for a, b in zip(before, digests(str(source)), strict=True)] == retrained
