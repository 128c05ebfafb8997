"""What each target asks the workflow for. These are dry runs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture
def planned(tmp_path):
    def plan(target, *config):
        command = [sys.executable, "-m", "snakemake", "-n", "-s", ROOT / "Snakefile", target]
        settings = [f"treebanks={ROOT / 'examples/treebanks'}", "languages=[en,fr]", "seeds=[1]"]
        done = subprocess.run(
            [*command, "--config", *settings, *config], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        scored = set(re.findall(r"results/scores/([^/]+/\w+)/1/scores.json", done.stdout))
        return scored, set(re.findall(r"results/(\w+)\.csv", done.stdout))

    return plan


def test_the_report_pulls_in_no_unlisted_system(planned):
    scored, tables = planned("report", "systems=[tree]")
    assert scored == {"tree/en", "tree/fr"}
    assert tables == {"table3", "table4", "table5"}


def test_table5_brings_the_increments_with_c_s2s_where_the_paper_has_it(planned):
    scored, tables = planned("results/table5.csv", "systems=[delex]")
    assert scored == {"delex/en", "delex/fr", "delex+s2s/fr"}
    assert tables == {"table3", "table4", "table5"}


@pytest.mark.parametrize(
    ("target", "wanted"),
    [
        ("table1", {"lexical/en", "lexical/fr", "delex/en", "delex/fr"}),
        ("unito", {"unito/en", "unito/fr"}),
        ("results/pretrained.csv", {"tree/en", "tree+lm/en"}),
    ],
)
def test_a_comparison_brings_its_own_systems(planned, target, wanted):
    assert planned(target, "systems=[tree]")[0] == wanted
