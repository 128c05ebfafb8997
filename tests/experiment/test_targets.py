"""What each target asks the workflow for. These are dry runs."""

import re

import pytest
from snake import snakemake
from support import SAMPLES

pytestmark = pytest.mark.slow


@pytest.fixture
def planned(tmp_path):
    def plan(target, **config):
        config |= {"treebanks": str(SAMPLES), "languages": ["en", "fr"], "seeds": [1]}
        output = snakemake(tmp_path, target, "-n", **config)
        scored = set(re.findall(r"results/scores/([^/]+/\w+)/1/scores.json", output))
        return scored, set(re.findall(r"results/(\w+)\.csv", output))

    return plan


def test_the_report_pulls_in_no_unlisted_system(planned):
    scored, tables = planned("report", systems=["tree"])
    assert scored == {"tree/en", "tree/fr"}
    assert tables == {"table3", "table4", "table5", "digests"}


def test_table5_brings_the_increments_with_c_s2s_where_the_paper_has_it(planned):
    scored, tables = planned("results/table5.csv", systems=["delex"])
    assert scored == {"delex/en", "delex/fr", "delex+s2s/fr"}
    assert tables == {"table3", "table4", "table5", "digests"}


@pytest.mark.parametrize(
    ("target", "wanted"),
    [
        ("table1", {"lexical/en", "lexical/fr", "delex/en", "delex/fr"}),
        ("unito", {"unito/en", "unito/fr"}),
        ("results/pretrained.csv", {"tree/en", "tree+lm/en"}),
        ("comparisons", {"unito/en", "tree+lm/en"}),
    ],
)
def test_a_comparison_brings_its_own_systems(planned, target, wanted):
    assert planned(target, systems=["tree"], compare=[["unito", "tree+lm"]])[0] == wanted
