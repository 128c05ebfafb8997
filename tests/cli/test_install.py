"""`unparser install`, with a catalogue of our own and a server on this machine."""

import os
import shutil
import signal
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest
from support import PROJECT, QUICK, SAMPLES, as_options, blocks, conllu, run

import unparser
from unparser.dictionaries.packages import PACKAGES
from unparser.formats import download
from unparser.store import catalogue
from unparser.store.folder import model_folder

TINY = as_options({stage: {**values, "epochs": 1} for stage, values in QUICK.items()})
TREES = blocks(SAMPLES / "fr/train.conllu")[:40]
HEADER = "language\tname\trepository\tcommit\tsplit\tfile\tblob_sha1\twords\tlicence"
WITH_CATALOGUE = """
import pathlib, sys
from unparser.cli.app import main
from unparser.store import catalogue
catalogue.TABLE = pathlib.Path(sys.argv.pop(1))
main()
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("UNPARSER_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def server(mirror, home, tmp_path, monkeypatch):
    """Exish has two training files and no dev file. Whyish has a dev file."""
    files = {
        ("xx", "Exish", "CC BY-NC-SA 3.0"): [("train", TREES[:15]), ("train", TREES[15:30])],
        ("yy", "Whyish", "CC BY 4.0"): [("train", TREES[:30]), ("dev", TREES[30:35])],
    }
    lines = [HEADER]
    for (code, name, licence), parts in files.items():
        for number, (split, trees) in enumerate([*parts, ("test", TREES[35:])]):
            pin = mirror.pin(code, split, "".join(trees).encode(), f"{split}-{number}.conllu")
            cells = [code, name, pin.repo, pin.commit, split, pin.file, pin.git_blob_sha1]
            lines.append("\t".join([*cells, "1234", licence]))
    (tmp_path / "catalogue.tsv").write_text("\n".join(lines))
    monkeypatch.setattr(catalogue, "TABLE", tmp_path / "catalogue.tsv")
    monkeypatch.setattr(download, "BACKOFF", 0)
    catalogue.treebanks.cache_clear()
    yield f"--server={mirror.url}"
    catalogue.treebanks.cache_clear()


def start(*arguments):
    command = [sys.executable, "-c", WITH_CATALOGUE, catalogue.TABLE, "install", *arguments]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)


def listed():
    return {line[:4].strip(): line[25:].split()[0] for line in run("install").stdout.splitlines()}


def test_the_list_tells_what_is_at_hand(home):
    shutil.copytree(PROJECT / "tests/released/format-1", home / "models/cy")
    models = listed()
    assert len(models) == 1 + 55
    assert [models[code] for code in ("en", "cy", "el")] == ["bundled", "installed", "-"]


def test_load_gives_the_command_and_downloads_nothing(server, mirror, home):
    with pytest.raises(unparser.ModelError, match="Exish.*: unparser install xx$"):
        unparser.load("xx")
    assert "unparser install xx" in run("info", "-m", "xx", status=1).stderr
    assert (mirror.requests, home.exists()) == ([], False)


def test_a_code_names_a_model_here_or_else_an_installed_or_a_bundled_one(home, tmp_path):
    assert model_folder("en") == catalogue.BUNDLED / "en"
    for code in ("en", "cy"):
        (tmp_path / code).mkdir()  # Such as a folder of treebanks.
        shutil.copytree(PROJECT / "tests/released/format-1", home / "models" / code)
        assert model_folder(code) == home / "models" / code
        shutil.copytree(home / "models" / code, tmp_path / code, dirs_exist_ok=True)
        assert model_folder(f"./{code}").resolve() == tmp_path / code
    assert model_folder("cy").resolve() == tmp_path / "cy"
    assert model_folder("en") == home / "models/en"


def test_a_bundled_folder_of_tables_is_no_model(home, tmp_path, monkeypatch):
    (tmp_path / "bundled/cy").mkdir(parents=True)
    (tmp_path / "bundled/cy/grammar.toml").touch()
    monkeypatch.setattr(catalogue, "BUNDLED", tmp_path / "bundled")
    assert listed()["cy"] == "-"
    assert "unparser install cy" in run("info", "-m", "cy", status=1).stderr


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("Whyishh", "yy (Whyish)?"), ("xx-BR", "xx (Exish)?"), ("../zz", "lists the languages")],
)
def test_an_unknown_language_gets_a_hint(server, typed, hint):
    assert hint in run("install", typed, server, status=1).stderr


def test_nothing_is_downloaded_for_a_run_that_cannot_train(server, mirror, monkeypatch):
    assert "unknown setting" in run("install", "xx", server, "--set=order.epoch=1", status=1).stderr
    assert "typo.tsv" in run("install", "xx", server, "--dictionary=typo.tsv", status=1).stderr
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "'.[train]'" in run("install", "xx", server, status=1).stderr
    assert listed()["xx"] == "-"
    assert mirror.requests == []


def test_a_dictionary_that_is_not_installed_is_left_out_and_named(server, monkeypatch):
    monkeypatch.setitem(catalogue.DICTIONARIES, "yy", ("ablaut", "pyrealb"))
    monkeypatch.setitem(PACKAGES, "pyrealb", PACKAGES["pyrealb"]._replace(languages=lambda: ["yy"]))
    monkeypatch.setitem(sys.modules, "ablaut", None)
    monkeypatch.setattr("unparser.training.system.train", train := Mock(side_effect=OSError))
    told = run("install", "yy", server, status=1).stderr
    assert "leaving out the dictionary ablaut" in told and "'.[ablaut]'" in told
    assert train.call_args.kwargs["dictionary"] == ["pyrealb"]
    assert (
        "needs the extra 'ablaut'"
        in run("install", "yy", "--dictionary=ablaut", server, status=1).stderr
    )


@pytest.mark.parametrize(("fault", "message"), [("web page", "not the pinned"), (503, "--server")])
def test_a_failed_download_installs_nothing(server, mirror, home, fault, message):
    mirror.faults += [fault] * 100
    assert message in run("install", "xx", server, status=1).stderr
    assert [path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"] == []


@pytest.mark.slow
def test_an_install_outlasts_a_bad_network_and_a_missing_dev_file(server, mirror, home, write):
    mirror.faults += [503, "cut"]
    told = run("install", "exish", server, *TINY).stderr.partition("getting")[0]
    assert all(fact in told for fact in ("1,234 words", "MB", "non-commercial", "minutes"))
    assert listed()["xx"] == "installed"
    meta = unparser.load("xx").meta
    assert (meta["language"], meta["installed"]["licence"]) == ("xx", "CC BY-NC-SA 3.0")
    assert sum(split["sentences"] for split in meta["data"].values()) == 30
    assert len(run("realise", write("".join(TREES[35:])), "-m", "xx").stdout.splitlines()) == 5

    asked = list(mirror.requests)
    assert "already installed" in run("install", "xx", server).stderr
    verbs = write("zorper\tzorpaient\tV;IND;PST;3;PL;IPFV\nzorper\tzorper\tV;NFIN\n", "verbs.tsv")
    with_verbs = "install", "xx", server, *TINY, "--dictionary", verbs
    assert "epoch 1/1" in run(*with_verbs).stderr
    feats = "Mood=Ind|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin"
    assert run("inflect", "-m", "xx", "zorper", "VERB", feats).stdout == "zorpaient\n"
    assert "already installed" in run(*with_verbs).stderr
    assert mirror.requests == asked

    # A damaged model does not count as installed, so the run goes on to its files.
    (model_folder("xx") / "inventory.json").write_text("damaged")
    mirror.files.clear()
    (home / "treebanks/xx/train-0.conllu").unlink()
    assert "404" in run(*with_verbs, status=1).stderr


@pytest.mark.slow
def test_the_score_of_chinese_names_its_tokeniser(server, mirror):
    rows = "猫 猫 NOUN _ 2 nsubj", "喜欢 喜欢 VERB _ 0 root", "睡觉 睡觉 VERB _ 2 xcomp"
    pin = mirror.pin("zh", "train", conllu(*rows, text="猫喜欢睡觉").encode() * 10)
    cells = "zh", "Chinese", pin.repo, pin.commit, "train", pin.file, pin.git_blob_sha1, "30", "CC0"
    catalogue.TABLE.write_text("\n".join([HEADER, "\t".join(cells)]))
    told = run("install", "zh", server, *TINY).stderr.splitlines()[-1]
    assert "tokeniser 'zh'" in told and "BLEU 0.00" not in told


@pytest.mark.slow
def test_a_killed_install_resumes_and_two_at_once_train_one_model(server, mirror, home):
    options = "yy", server, *TINY, "--set=order.epochs=30"
    with start(*options) as killed:
        while killed.poll() is None and not any(home.rglob("order.pt")):
            time.sleep(0.02)
        os.killpg(killed.pid, signal.SIGKILL)
    assert listed()["yy"] == "-"
    with start(*options) as first, start(*options) as second:
        told = first.communicate()[1] + second.communicate()[1]
    assert (first.returncode, second.returncode) == (0, 0), told
    for once in ("order: resuming after epoch", "waiting for another", "already installed"):
        assert told.count(once) == 1, told
    assert unparser.load("yy").meta["data"]["dev"]["sentences"] == 5
    assert (len(mirror.requests), list(home.rglob("*.pt"))) == (2, [])
