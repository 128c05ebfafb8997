"""Reranking and vectors, with tiny models that are built here."""

import json
import os
import shutil
from contextlib import nullcontext
from unittest.mock import Mock

import pytest
import torch
import transformers
from huggingface_hub.utils import filter_repo_objects
from simulated_gpu import simulated_gpu
from support import QUICK, SAMPLES, blocks, conllu, run
from tokenizers import ByteLevelBPETokenizer

import unparser
from unparser import Phrase, UnparserError
from unparser.formats.sentences import read_sentences
from unparser.nn import pretrained
from unparser.nn.vectors import Vectors
from unparser.runtime.language_model import LanguageModel, Span

TREES = blocks(SAMPLES / "en/test.conllu")


def ball(other="big"):
    return Phrase("ball", "NOUN", Number="Sing", amod=[Phrase(other, "ADJ"), Phrase("red", "ADJ")])


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A language model that has read only `Red big ball`."""
    folder, pieces = tmp_path_factory.mktemp("lm") / "tiny", ByteLevelBPETokenizer()
    texts = read_sentences(SAMPLES / "en/train.conllu")
    pieces.train_from_iterator(texts, 400, special_tokens=["<s>"], show_progress=False)
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, bos_token="<s>"
    )
    torch.manual_seed(0)
    sizes = {"vocab_size": 400, "n_positions": 24, "n_embd": 16, "n_layer": 1, "n_head": 2}
    model = transformers.GPT2LMHeadModel(
        transformers.GPT2Config(**sizes, bos_token_id=0, eos_token_id=0)
    )
    optimiser = torch.optim.Adam(model.parameters(), 0.03)
    tokens = torch.tensor([[0, *tokenizer("Red big ball")["input_ids"]]])
    for _ in range(60):
        optimiser.zero_grad()
        model(tokens, labels=tokens).loss.backward()
        optimiser.step()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def reranked(tiny):
    return unparser.load("en", rerank=tiny)


def test_the_language_model_chooses_but_obeys_constraints(english, reranked):
    assert (str(english(ball())), str(reranked(ball()))) == ("Big red ball", "Red big ball")
    assert str(reranked(ball().pin("big", "red"))) == "Big red ball"
    assert [str(sentence) for sentence in reranked.nbest(ball(), 2)] == [
        "Red big ball",
        "Big red ball",
    ]


def test_it_only_picks_from_the_nbest_even_beyond_its_context(english, reranked):
    long = conllu("_ list NOUN _ 0 root", *(f"_ item{n} NOUN _ 1 nmod" for n in range(30)))
    for tree, sentence in zip([*TREES, long], reranked.pipe([*TREES, long]), strict=True):
        assert str(sentence) in map(str, english.nbest(tree, 24))


def test_changes_that_were_judged_apart_are_combined(reranked):
    # Two colours have no usual order, so even the sentence with both swapped is in the running.
    pair = Phrase("see", "VERB", Tense="Past", nsubj=ball("blue"), obj=ball("blue"))
    found = {str(s): s.log_probability for s in reranked.nbest(pair, 8)}
    first, second = ("Blue red ball", "Red blue ball"), ("blue red ball", "red blue ball")
    (a, b), (c, d) = ([found[f"{x} saw {y}"] for y in second] for x in first)
    assert d - c == pytest.approx(b - a, abs=1e-3)


def test_shared_prefixes_score_as_whole_sequences_do(tiny):
    model = LanguageModel(str(tiny), "cpu")
    texts = ["the dog ran", "the dog sat down", "the cat ran", "a dog"] * 3
    spans = [Span(tokens, 1 + n % 2) for n, tokens in enumerate(model.tokenise(texts))]
    assert model._packs
    for packed, whole in zip(model.score(spans), model.score_apart(spans), strict=True):
        assert packed == pytest.approx(whole, abs=1e-3)


@pytest.mark.parametrize(("gold", "helps"), [("Red big ball", True), ("Big red ball", False)])
def test_the_tuned_weight_is_stored_and_used(tiny, write, tmp_path, gold, helps):
    adjectives = [f"{form} {form.lower()} ADJ _ 3 amod" for form in gold.split()[:2]]
    dev = write(conllu(*adjectives, "ball ball NOUN Number=Sing 0 root", text=gold), "dev.conllu")
    folder = shutil.copytree(unparser.store.folder.model_folder("en"), tmp_path / "model")
    weight = float(run("tune", dev, "-m", folder, "--rerank", tiny).stdout)
    assert json.loads((folder / "meta.json").read_text())["rerank_weights"]["tiny"] == weight
    assert (weight > 0) == helps
    assert str(unparser.load(folder, rerank=tiny)(ball())) == gold


def test_pickled_weights_are_refused(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "pickled")
    torch.save(
        transformers.AutoModel.from_pretrained(tiny).state_dict(), folder / "pytorch_model.bin"
    )
    (folder / "model.safetensors").unlink()
    with pytest.raises(UnparserError, match="needs safetensors"):
        unparser.load("en", rerank=folder)


@pytest.mark.parametrize("load", [pretrained.causal_model, pretrained.subword_embeddings])
def test_nobody_is_asked_to_convert_a_model_on_the_hub(tiny, mirror, tmp_path, monkeypatch, load):
    for name in ("config.json", "tokenizer.json"):
        mirror.files[f"/some/body/resolve/main/{name}"] = (tiny / name).read_bytes()
    mirror.files["/some/body/resolve/main/pytorch_model.bin"] = b"a pickle"
    for name, value in {
        "ENDPOINT": mirror.url,
        "HUGGINGFACE_CO_URL_TEMPLATE": mirror.url + "/{repo_id}/resolve/{revision}/{filename}",
        "HF_HUB_CACHE": str(tmp_path),
        "HF_HUB_OFFLINE": False,
        "HF_HUB_DISABLE_TELEMETRY": True,
    }.items():
        monkeypatch.setattr(f"huggingface_hub.constants.{name}", value)
    monkeypatch.setattr("transformers.modeling_utils.auto_conversion", convert := Mock())
    with pytest.raises(UnparserError, match="found no safetensors weights"):
        load("some/body")
    assert not convert.called and not any(".bin" in path for path in mirror.requests)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["file", "encoder"])
def test_vectors_cover_unseen_lemmas_and_live_in_the_model(tiny, write, tmp_path, kind):
    vectors = write("4 2\r\nthe 1 0 \r\nbe 0 1 \r\na 1 1 \r\nzebra 2 -1 \r\n", "words.vec")
    source = vectors if kind == "file" else tiny
    folder = unparser.train(
        SAMPLES / "en/dev.conllu", tmp_path / "m", vectors=source, settings=QUICK
    )
    vectors.unlink()
    assert Vectors.load(folder / "order").of(["zebra"]).any()
    assert str(unparser.load(folder)(Phrase("zebra", "NOUN", form="zebra"))) == "zebra"


def test_a_faulty_vector_file_names_its_line(write, tmp_path):
    path = write("the 1 0\nbe 0,5 1\n", "words.vec")
    result = run(
        "train", SAMPLES / "en/dev.conllu", "-o", tmp_path / "m", "--vectors", path, status=1
    )
    assert f"{path}, line 2: expected a word and then 2 numbers" in result.stderr


@pytest.mark.skipif("UNPARSER_HUB" not in os.environ, reason="set UNPARSER_HUB to download a model")
def test_distilgpt2_knows_fixed_phrases():
    realiser = unparser.load("en", rerank="distilbert/distilgpt2")
    names = [Phrase(word, "PROPN", Number="Sing") for word in ("Bay", "Tampa")]
    team = Phrase("Buccaneer", "PROPN", Number="Plur", compound=names)
    assert str(realiser(team)) == "Tampa Bay Buccaneers"


def test_a_language_model_chooses_alike_on_a_gpu(tiny):
    with simulated_gpu() as gpu:
        assert str(unparser.load("en", device="cuda", rerank=tiny)(ball())) == "Red big ball"
    assert gpu.ran["embedding"]


@pytest.mark.parametrize("weights", ["model.safetensors", "pytorch_model.bin"])
def test_fetch_checks_that_it_got_safetensors_weights(tmp_path, monkeypatch, weights):
    def download(name, local_dir, allow_patterns, ignore_patterns):
        for file in filter_repo_objects(["config.json", weights], allow_patterns=allow_patterns):
            (local_dir / file).touch()

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    refused = pytest.raises(UnparserError, match="found no safetensors weights")
    with refused if weights.endswith(".bin") else nullcontext():
        pretrained.fetch("some/model", tmp_path)
    assert (tmp_path / weights).exists() == (weights == "model.safetensors")
