"""The settings that undo our departures from the papers, and `examples/paper.yaml`."""

from collections import Counter

import pytest
import torch
import yaml
from support import PROJECT, SAMPLES, blocks, conllu, shuffled

import unparser
from unparser import UnparserError
from unparser.experiment.alignment import read_examples
from unparser.papers import hard_attention
from unparser.papers.basile_mazzei.listnet import ListNetOrderer
from unparser.papers.shimorina_gardent.ordering import DelexicalisedOrderer, LexicalOrderer
from unparser.stages import Request, Run
from unparser.store.registry import recipe
from unparser.training.checkpoint import Epochs
from unparser.training.settings import check

PAPER = yaml.safe_load((PROJECT / "examples/paper.yaml").read_text("utf-8"))["components"]
SHUFFLED = Run(settings={"siblings": "shuffled"})


@pytest.fixture(scope="module")
def examples():
    return read_examples(SAMPLES / "fr/train.conllu")


def test_every_setting_of_the_papers_is_accepted():
    for stage, components in PAPER.items():
        for name, settings in components.items():
            check(recipe(stage, name, settings))


@pytest.mark.parametrize(
    ("stage", "name", "setting"),
    [
        ("order", "delex", "siblings"),
        ("order", "listnet", "optimiser"),
        ("order", "listnet", "true_scores"),
        ("inflect", "hard-attention", "optimiser"),
        ("inflect", "hard-attention", "examples"),
    ],
)
def test_a_wrong_choice_is_refused_with_the_right_ones(stage, name, setting):
    with pytest.raises(UnparserError, match=f"unknown {setting} 'x'; choose from: \\w+, "):
        check(recipe(stage, name, {setting: "x"}))


def test_shuffled_siblings_are_still_a_depth_first_walk_of_the_same_tree(examples):
    pairs = DelexicalisedOrderer.pairs(examples, SHUFFLED)
    for example, pair in zip(examples, pairs, strict=True):
        tokens = {t.split("￨")[0]: t.split("￨")[1:] for t in pair.source.split()}
        assert list(tokens) == [str(number + 1) for number in range(len(example.tree))]
        ids = dict(zip(example.sentence.order, pair.target.split(), strict=True)) | {-1: "0"}
        for index, node in enumerate(example.tree.nodes):
            assert tokens[ids[index]] == [node.upos, node.deprel, ids[node.head]]
            assert not example.tree.children[index] or int(ids[index]) + 1 == min(
                int(ids[child]) for child in example.tree.children[index]
            )
    usual = DelexicalisedOrderer.pairs(examples, Run())
    assert sum(a != b for a, b in zip(pairs, usual, strict=True)) > 0.8 * len(examples)


@pytest.mark.parametrize("kind", [DelexicalisedOrderer, LexicalOrderer])
def test_a_shuffled_target_is_decoded_to_the_gold_lemmas(examples, kind):
    class Perfect:
        settings = SHUFFLED.configure(kind.defaults)

        def translate(self, sources):
            pairs = kind.pairs(examples, SHUFFLED)
            assert sources == [pair.source for pair in pairs]
            return [pair.target.split() for pair in pairs]

    found = kind(Perfect()).raw([Request(example.tree) for example in examples])
    for example, words in zip(examples, found, strict=True):
        lemmas = [example.tree.nodes[node].lemma for node in example.sentence.order]
        assert [word.form for word in words] == lemmas


@pytest.mark.parametrize(("keep", "kept"), [(0, 2), (4, 4), (9, 6)])
def test_the_epoch_that_is_kept(keep, kept):
    network, run = torch.nn.Linear(1, 1), Run()
    epochs = Epochs("x", run, 6, network, keep=keep)
    for epoch in epochs:
        network.bias.data.fill_(epoch + 1)
        epochs.finish(1.0, abs(epoch - 1))
    assert (network.bias.item(), len(run.curve)) == (kept, 6)


def test_the_inflector_can_be_taught_every_token_with_plain_adam(examples, monkeypatch):
    taught = {}
    monkeypatch.setattr(
        hard_attention,
        "fit_transducer",
        lambda pairs, *_, plain_adam: taught.update({plain_adam: Counter(f for _, f in pairs)}),
    )
    for settings in ({}, PAPER["inflect"]["hard-attention"]):
        hard_attention.HardAttentionInflector.train(examples, [], Run(settings=settings))
    tokens = Counter(word.form.lower() for example in examples for word in example.sentence.words)
    assert taught[True] == tokens
    assert taught[False]["de"] < tokens["de"] / 10


@pytest.mark.parametrize("true_scores", ["positions", "scaled"])
@pytest.mark.parametrize("optimiser", ["lbfgs", "descent"])
def test_listnet_learns_an_order_whatever_the_seed(tmp_path, optimiser, true_scores):
    rows = "the the DET _ 3 det", "old old ADJ _ 3 amod", "dog dog NOUN _ 0 root"
    (path := tmp_path / "one.conllu").write_text(conllu(*rows), "utf-8")
    data, settings = read_examples(path), {"optimiser": optimiser, "true_scores": true_scores}
    first, second = (
        ListNetOrderer.train(data, data, Run(seed=n, settings=settings)) for n in (1, 2)
    )
    assert first.order([Request(data[0].tree)]) == [data[0].sentence.order]
    assert torch.equal(first.scorer.symbols, second.scorer.symbols)


def test_a_step_of_descent_is_the_summed_gradient_of_each_member(tmp_path):
    rows = "the the DET _ 2 det", "dog dog NOUN _ 0 root"
    (path := tmp_path / "two.conllu").write_text(conllu(*rows) * 3, "utf-8")
    data = read_examples(path)
    settings = PAPER["order"]["listnet"] | {"iterations": 1}
    scorer = ListNetOrderer.train(data, data, Run(settings=settings)).scorer
    wanted = torch.tensor([1.0, 2.0]).softmax(0)[1].item()
    assert scorer.head.item() == pytest.approx(-1e-5 * 6 * (wanted - 0.5), rel=1e-4)


@pytest.mark.slow
def test_a_model_with_the_papers_settings_is_saved_and_ignores_the_order_of_rows(tmp_path):
    small = {"rnn_size": 32, "word_vec_size": 16, "epochs": 4, "optim": "adam"}
    settings = {
        "order": PAPER["order"]["delex"] | small | {"learning_rate": 0.02},
        "inflect": PAPER["inflect"]["hard-attention"] | {"embedding": 8, "hidden": 16, "epochs": 1},
    }
    treebank = SAMPLES / "en/test.conllu"
    realise = unparser.load(unparser.train(treebank, tmp_path, system="delex", settings=settings))
    tree = blocks(treebank)[0]
    assert len({str(realise(shuffled(tree, seed))) for seed in range(3)}) == 1
