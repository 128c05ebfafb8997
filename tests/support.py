"""Trees, files and commands that many tests use."""

import os
import random
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from unparser import load
from unparser.cli.app import main
from unparser.runtime.pipeline import Pipeline

PROJECT = Path(__file__).parents[1]
SAMPLES = PROJECT / "examples" / "treebanks"
DATA = Path(os.environ.get("UNPARSER_DATA", "."))
needs_data = pytest.mark.skipif("UNPARSER_DATA" not in os.environ, reason="needs UNPARSER_DATA")
BOTH = ("order", "forms")
QUICK = {
    "order": {"width": 32, "layers": 1, "epochs": 6},
    "inflect": {"epochs": 4, "transducer_epochs": 2},
    "contract": {"epochs": 4},
    "detokenise": {"epochs": 4},
}


def conllu(*rows, text=None):
    """Rows are `form lemma UPOS feats head relation [misc]`, or `1-2 form [misc]`."""
    lines, number = [f"# text = {text}"] if text else [], 0
    for row in rows:
        parts = row.split(" ")
        if len(parts) <= 3:
            lines.append("\t".join([*parts[:2], *"_______", *(parts[2:] or "_")]))
        else:
            number += 1
            form, lemma, upos, feats, head, relation, *misc = parts
            columns = [str(number), form, lemma, upos, "_", feats, head, relation, "_"]
            lines.append("\t".join([*columns, *(misc or "_")]))
    return "\n".join(lines) + "\n\n"


def blocks(path):
    return [block + "\n\n" for block in Path(path).read_text("utf-8").strip("\n").split("\n\n")]


def fences(page):
    """The kind and the text of each fenced block."""
    found = re.findall(r"^ *```(.*?)\n(.*?)^ *```", page.read_text("utf-8"), re.S | re.M)
    return [(kind, dedent(text)) for kind, text in found]


def fenced(page, kind):
    return "".join(text for found, text in fences(page) if found == kind)


def table_rows(page, *header):
    """The cells of every table with this header, without their marks of code."""
    pattern = re.escape(f"| {' | '.join(header)} |") + r"\n.*\n((?:\|.*\n)+)"
    rows = "".join(re.findall(pattern, page.read_text("utf-8"))).replace("`", "").splitlines()
    assert rows, header
    return [row.strip("| ").split(" | ") for row in rows]


def word_rows(block):
    rows = (line.split("\t") for line in block.split("\n"))
    return [row for row in rows if row[0].isdigit()]


def from_rows(rows):
    return "".join("\t".join(row) + "\n" for row in rows) + "\n"


def shuffled(block, seed):
    """The same tree in other rows, with other ids and no comments."""
    rng, rows = random.Random(seed), word_rows(block)
    numbers = rng.sample(range(1, 3 * len(rows)), len(rows))
    ids = {row[0]: str(number) for row, number in zip(rows, numbers, strict=True)} | {"0": "0"}
    return from_rows([ids[r[0]], *r[1:6], ids[r[6]], *r[7:]] for r in rng.sample(rows, len(rows)))


_load = Pipeline.load
_load_once = cache(_load)


def _load_bundled_once(folder, targets, device):
    """Loading takes longer than most commands, and no test changes the package's own models."""
    load = _load_once if folder.is_relative_to(PROJECT / "src") else _load
    return load(folder, tuple(targets), device)


def run(*arguments, status=0):
    """A command in this process. Anything but a clean exit fails the test."""
    with patch.object(Pipeline, "load", _load_bundled_once):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert status is None or result.exit_code == status, result.output
    return result


def command(*arguments):
    return [sys.executable, "-m", "unparser", *map(str, arguments)]


def spawn(*arguments, **options):
    return subprocess.run(command(*arguments), capture_output=True, encoding="utf-8", **options)


def as_options(settings):
    return [f"--set={s}.{k}={v}" for s, values in settings.items() for k, v in values.items()]


@cache
def realiser(code):
    """A bundled model, opened once for all tests."""
    return load(code)
