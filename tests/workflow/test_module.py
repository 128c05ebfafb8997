"""The workflow as a module of someone else's, as the docs show it."""

import shutil

import pandas
import pytest
from snake import snakemake
from support import PROJECT, SAMPLES, fenced

from unparser.formats.sentences import read_sentences


@pytest.mark.slow
def test_a_partial_config_goes_over_the_defaults(tmp_path, write):
    (tmp_path / "unparser").symlink_to(PROJECT)
    shutil.copytree(SAMPLES, tmp_path / "treebanks")
    write("".join(f"{s}\n" for s in read_sentences(SAMPLES / "en/test.conllu")), "adapt.txt")
    write(fenced(PROJECT / "docs/reproduce.md", "snakemake"), "Snakefile")
    output = snakemake(tmp_path, seeds="the parent's own key")
    assert "rule unparser_score_text" in output
    table = pandas.read_csv(tmp_path / "evaluation/table5.csv").set_index(["system", "metric"])
    assert list(table.loc[("adapt", "exact"), ["language", "mean", "seeds"]]) == ["en", 100, 1]
    assert (tmp_path / "scores.md").read_text() == (tmp_path / "evaluation/table5.md").read_text()
