"""A realiser inside another program: in its processes and threads."""

import multiprocessing
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import PROJECT, SAMPLES, blocks

import unparser
from unparser import ModelError

TREES = blocks(SAMPLES / "en/test.conllu")


def test_a_realiser_and_its_sentences_pass_between_processes(english):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        sentences = pool.map(english, TREES)
    assert [s.to_conllu() for s in sentences] == [english(tree).to_conllu() for tree in TREES]


def test_a_pickle_is_small_and_does_not_depend_on_the_working_folder(monkeypatch):
    monkeypatch.chdir(PROJECT / "tests")
    realiser = unparser.load("released/format-1")
    monkeypatch.chdir(PROJECT)
    assert len(pickled := pickle.dumps(realiser)) < 10_000
    assert pickle.loads(pickled).meta == realiser.meta


def test_a_pickle_does_not_open_another_model_in_its_place(tmp_path):
    folder = shutil.copytree(PROJECT / "tests/released/format-1", tmp_path / "model")
    pickled = pickle.dumps(unparser.load(folder))
    shutil.rmtree(folder)
    shutil.copytree(PROJECT / "src/unparser/models/en", folder)
    with pytest.raises(ModelError, match="has changed since"):
        pickle.loads(pickled)


def test_threads_that_share_a_new_realiser_get_what_one_would(english):
    shared, trees = unparser.load("en"), TREES * 3
    with ThreadPoolExecutor(8) as pool:
        assert list(map(str, pool.map(shared, trees))) == [str(english(tree)) for tree in trees]
