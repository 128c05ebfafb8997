"""The user's own treebanks and test sets."""

import pytest
from support import DATA, SAMPLES, blocks, needs_data

from unparser import InputError
from unparser.experiment.alignment import write_aligned
from unparser.experiment.download import SPLITS
from unparser.experiment.splits import complete_splits, copy_test_set, read_split
from unparser.formats.sentences import read_sentences

TREES = blocks(SAMPLES / "en/train.conllu")[:60]
FAULTY = "1\tx\t#NAME?\tX\t_\t_\t0\troot\t_\t_\n\n"


@pytest.fixture
def wanted(tmp_path):
    return {split: tmp_path / f"new-{split}" for split in SPLITS}


def test_several_training_files_are_joined_without_their_faulty_trees(write, wanted):
    files = [write("".join([FAULTY, *TREES[:30]]), "a"), write("".join(TREES[30:]).strip(), "b")]
    complete_splits({"train": files}, wanted)
    found = [blocks(path) for path in wanted.values()]
    assert list(map(len, found)) == [48, 6, 6]
    assert sorted(tree for split in found for tree in split) == sorted(TREES)


def test_a_faulty_test_tree_stops_the_run(write, wanted):
    faulty = write("".join([FAULTY, *TREES]), "faulty")
    with pytest.raises(InputError, match="faulty, line 1: #NAME"):
        complete_splits({"train": [write("".join(TREES))], "test": [faulty]}, wanted)


def test_no_training_tree_is_set_aside_for_a_test_set_that_is_ready_made(write, wanted):
    complete_splits(
        {"train": [write("".join(TREES))], "dev": [write(TREES[0], "d")]}, wanted, False
    )
    assert blocks(wanted["train"]) == TREES


def test_test_input_needs_as_many_references(write, tmp_path):
    files = write("".join(TREES[:2])), write("One.\nTwo.\nThree.\n\n", "references")
    with pytest.raises(InputError, match="2 trees but 3 references"):
        copy_test_set(*files, tmp_path / "a", tmp_path / "b")


@needs_data
def test_the_organisers_files_align_with_their_treebank(tmp_path):
    given = DATA / "sr18/pt-ud-dev.conll", DATA / "sr18/pt-ud-dev_sentences.txt"
    trees, references, aligned = tmp_path / "trees", tmp_path / "references", tmp_path / "aligned"
    copy_test_set(*given, trees, references)
    assert read_sentences(references) == read_sentences(given[1])
    write_aligned(trees, read_split("test", [DATA / "treebanks/pt/dev.conllu"]), False, aligned)
    assert len(blocks(aligned)) == 559
