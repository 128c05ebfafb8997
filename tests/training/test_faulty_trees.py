"""A few faulty training trees are skipped and named. Many stop the run."""

import pytest
from support import SAMPLES, as_options, blocks, run

from unparser import InputError
from unparser.formats.treebank import read_training, read_treebank

TREES = blocks(SAMPLES / "en/train.conllu")[:60]
FAULTY = "1\tx\t#NAME?\tX\t_\t_\t0\troot\t_\t_\n\n"


@pytest.mark.slow
def test_train_skips_counts_and_names_a_faulty_tree(write, tmp_path):
    train, dev = write("".join([FAULTY, *TREES])), write(TREES[0] + FAULTY, "dev.conllu")
    quick = {stage: {"epochs": 1} for stage in ("order", "inflect", "contract", "detokenise")}
    quick["order"] |= {"width": 32, "layers": 1}
    quick["inflect"] |= {"transducer_epochs": 1}
    said = run("train", train, "--dev", dev, "-o", tmp_path / "m", *as_options(quick)).stderr
    assert "input.conllu, line 1: #NAME?" in said and "on 60 sentences" in said
    assert "skipped 1 of 61 trees" in said and "skipped 1 of 2 trees" in said


def test_many_faulty_trees_stop_training_unless_it_is_told_to_skip_them(write, tmp_path):
    assert len(read_training([write("".join([*TREES, FAULTY * 3]))])) == 60
    path = write("".join([FAULTY * 4, *TREES]))
    said = run("train", path, "-o", tmp_path / "m", status=1).stderr
    assert "line 1: #NAME?" in said and "4 of this file's 64 trees are faulty" in said
    assert len(read_training([path], skip_invalid=True)) == 60


def test_a_file_with_no_sound_tree_is_refused_for_its_own_fault(write):
    with pytest.raises(InputError, match="plain text"):
        read_training([write("One sentence.\nAnd another.\n")])


def test_a_treebank_to_score_on_may_have_no_faulty_tree(write):
    with pytest.raises(InputError, match="line 1: #NAME"):
        read_treebank([write("".join([FAULTY, *TREES]))])
