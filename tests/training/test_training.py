import json
import logging
import subprocess

import pytest
import torch
from support import (
    BOTH,
    PROJECT,
    QUICK,
    SAMPLES,
    as_options,
    blocks,
    command,
    conllu,
    fenced,
    from_rows,
    run,
    spawn,
    word_rows,
)

import unparser
from unparser import ModelError, Phrase, UnparserError

pytestmark = pytest.mark.slow
SMALL = SAMPLES / "en/test.conllu"
SEQ2SEQ = {"rnn_size": 32, "word_vec_size": 16, "epochs": 6, "learning_rate": 0.02}
HARD_ATTENTION = {"embedding": 16, "hidden": 32, "epochs": 2}


def weights(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.safetensors")}


def test_the_seed_decides_the_model(tmp_path):
    first, again, other = (
        weights(unparser.train(SMALL, tmp_path / "model", seed=seed, settings=QUICK))
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def killed_at(arguments, line):
    with subprocess.Popen(command(*arguments), stderr=subprocess.PIPE, text=True) as process:
        assert any(line in logged for logged in process.stderr)
        process.kill()


def test_a_killed_run_resumes_to_the_same_model(tmp_path):
    def training(name, seed=1):
        longer = [*as_options(QUICK), "--set=order.epochs=30", f"--seed={seed}"]
        return "train", SMALL, "-o", tmp_path / name, *longer

    assert spawn(*training("unbroken")).returncode == 0
    killed_at(training("broken", seed=2), "order: epoch 20/")
    killed_at(training("broken"), "order: epoch 1/")  # Another seed's checkpoint is not taken up.
    killed_at(training("broken"), "order: epoch 15/")
    assert not (tmp_path / "broken").exists()
    assert "order: resuming after epoch" in spawn(*training("broken")).stderr
    assert weights(tmp_path / "broken") == weights(tmp_path / "unbroken")
    metas = [
        json.loads((tmp_path / name / "meta.json").read_text()) for name in ("broken", "unbroken")
    ]
    assert metas[0]["dev_scores"] == metas[1]["dev_scores"]


def test_a_failed_run_leaves_the_old_model(tmp_path):
    before = weights(folder := unparser.train(SMALL, tmp_path / "model", settings=QUICK))
    with pytest.raises(UnparserError, match="unknown setting 'epocs'"):
        unparser.train(SMALL, folder, seed=2, settings=QUICK | {"detokenise": {"epocs": 1}})
    assert weights(folder) == before
    (folder / "notes.txt").write_text("mine")
    with pytest.raises(ModelError, match="notes.txt .*would be lost"):
        unparser.train(SMALL, folder)


@pytest.mark.parametrize("name", ["thesis.tex", "meta.json"])
def test_a_folder_that_is_not_a_model_is_not_replaced(write, tmp_path, name):
    path = write('{"files": []}', name)
    assert "is not a model" in run("train", SMALL, "-o", tmp_path, status=1).stderr
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_without_forms_is_refused(write, tmp_path):
    run("scramble", SMALL, "-o", tmp_path / "scrambled", "--references", tmp_path / "references")
    blank = "".join(from_rows([r[0], "_", *r[2:]] for r in word_rows(b)) for b in blocks(SMALL))
    for path in (tmp_path / "scrambled", write(blank)):
        assert "no word forms" in run("train", path, "-o", tmp_path / "m", status=1).stderr


def test_many_missing_lemmas_get_a_warning(write, tmp_path, caplog):
    rows = [
        [[*r[:2], "_" if r[3] == "NOUN" else r[2], *r[3:]] for r in word_rows(b)]
        for b in blocks(SMALL)
    ]
    with caplog.at_level(logging.WARNING):
        unparser.train(write("".join(map(from_rows, rows))), tmp_path / "m", settings=QUICK)
    assert "have a missing lemma" in caplog.text


@pytest.mark.parametrize("system", ["delex", "lexical", "unito"])
def test_each_paper_system_trains_and_loses_no_word(tmp_path, system):
    settings = {"order": {} if system == "unito" else SEQ2SEQ, "inflect": HARD_ATTENTION}
    run(
        "train",
        SAMPLES / "fr/train.conllu",
        "-o",
        tmp_path,
        "--system",
        system,
        *as_options(settings),
    )
    assert {path.suffix for path in tmp_path.rglob("*.*")} == {".json", ".safetensors"}
    realiser, trees = unparser.load(tmp_path), blocks(SAMPLES / "fr/test.conllu")
    assert realiser.meta["language"] == "fr"
    for tree, sentence in zip(trees, realiser.pipe(trees), strict=True):
        assert sorted(word.node.id for word in sentence.words) == [
            int(r[0]) for r in word_rows(tree)
        ]
    with pytest.raises(UnparserError, match="Orderer cannot give several orders"):
        realiser.nbest(trees[0], 2)


def test_an_orderer_of_ones_own_is_chosen_by_a_setting_and_obeys_pins(write, tmp_path, monkeypatch):
    write(fenced(PROJECT / "docs/architecture.md", "python"), "alphabet.py")
    monkeypatch.syspath_prepend(tmp_path)
    settings = QUICK | {"order": {"use": (name := "alphabet:Alphabetical")}}
    realiser = unparser.load(unparser.train(SMALL, tmp_path / "m", settings=settings), trust=[name])
    ball = Phrase("ball", "NOUN", amod=[Phrase("red", "ADJ"), Phrase("big", "ADJ")])
    assert [word.node.lemma for word in realiser(ball).words] == ["ball", "big", "red"]
    pinned = realiser(ball.pin("red", "big", "ball"))
    assert [word.node.lemma for word in pinned.words] == ["red", "big", "ball"]
    with pytest.raises(UnparserError, match="takes no vectors"):
        unparser.train(SMALL, tmp_path / "m", settings=settings, vectors="any")


def test_an_edited_word_is_capitalised_as_its_language_does(write, tmp_path):
    nouns = "ilaç", "inek", "insan", "ip", "iş", "isim"
    trees = [
        conllu(f"İ{noun[1:]} {noun} NOUN Number=Sing 2 nsubj", "var var ADJ _ 0 root")
        for noun in nouns
    ]
    turkish = unparser.load(
        unparser.train(write("".join(trees * 4)), tmp_path / "m", settings=QUICK)
    )
    edited = Phrase.read(trees[0])
    edited.find("ilaç").set(lemma="isim")
    assert str(turkish(edited, keep=BOTH)) == "İsim var"


def test_a_run_that_has_not_learned_fails(tmp_path):
    frozen = {"order": SEQ2SEQ | {"epochs": 1, "learning_rate": 1e-9}}
    with pytest.raises(UnparserError, match="has not learned"):
        unparser.train(SMALL, tmp_path / "m", system="delex", settings=frozen)


def test_a_seq2seq_model_stops_when_dev_no_longer_gains(tmp_path):
    settings = {"order": SEQ2SEQ | {"epochs": 200, "patience": 2}, "inflect": HARD_ATTENTION}
    folder = unparser.train(SMALL, tmp_path / "m", system="lexical", settings=settings)
    curve = json.loads((folder / "order/component.json").read_text("utf-8"))["curve"]
    losses = [epoch["dev_loss"] for epoch in curve]
    assert losses[-3] == min(losses) < min(losses[-2:])


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine with no GPU")
def test_a_missing_gpu_is_a_clear_error(tmp_path):
    assert "finds no GPU" in run("train", SMALL, "-o", tmp_path, "--device=cuda", status=1).stderr


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_a_model_trained_on_a_gpu_runs_on_both(tmp_path):
    folder = unparser.train(SMALL, tmp_path / "m", device="cuda", settings=QUICK)
    cpu, gpu = (unparser.load(folder, device=device) for device in ("cpu", "cuda"))
    assert cpu.score(blocks(SMALL)[0]) == pytest.approx(gpu.score(blocks(SMALL)[0]), abs=0.01)
