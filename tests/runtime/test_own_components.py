"""Components that know only the interface of the first release."""

import pytest
from support import BOTH, SAMPLES, blocks, run

import unparser
from unparser import Phrase

MODULE = """
import json

from unparser.sentence import Sentence, Token, Word
from unparser.stages import Contractor, Detokeniser, Inflector, Orderer


class Order(Orderer):
    def order(self, requests):
        trees = [request.tree for request in requests]
        return [tuple(sorted(range(len(t)), key=lambda i: t.nodes[i].lemma)) for t in trees]


class Inflect(Inflector):
    rewrites = True

    def __init__(self, forms):
        self.forms = forms

    @classmethod
    def train(cls, train, dev, run):
        words = ((e.tree.nodes[n], form) for e in train for form, n in e.sentence.words)
        return cls({node.lemma + node.feats: form.lower() for node, form in words})

    def save(self, folder):
        (folder / "forms.json").write_text(json.dumps(self.forms))

    @classmethod
    def load(cls, folder, device):
        return cls(json.loads((folder / "forms.json").read_text()))

    def inflect(self, requests, orders):
        def form(request, n):
            node, fixed = request.tree.nodes[n], request.constraints
            usual = self.forms.get(node.lemma + node.feats, node.lemma)
            return fixed.forms.get(n) or fixed.revisable.get(n) or usual

        return [tuple(Word(form(r, n), n) for n in order) for r, order in zip(requests, orders)]

    def paradigm(self, lemma):
        return []


class Contract(Contractor):
    rewrites = True

    def contract(self, requests, words):
        return [tuple(Token(word.form, (word,)) for word in line) for line in words]


class Detokenise(Detokeniser):
    rewrites = True

    def detokenise(self, requests, tokens):
        return [Sentence(line) for line in tokens]
"""
USE = {s: f"first_release:{s.title()}" for s in ("order", "inflect", "contract", "detokenise")}
TREE = blocks(SAMPLES / "fr/train.conllu")[0]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("own")
    (home / "first_release.py").write_text(MODULE)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(home)
        settings = {stage: {"use": name} for stage, name in USE.items()}
        yield unparser.train(SAMPLES / "fr/train.conllu", home / "model", settings=settings)


@pytest.mark.slow
def test_they_train_load_and_realise(folder):
    realiser = unparser.load(folder, trust=USE.values())
    words = realiser(TREE).words
    lemmas = [node.lemma for _, node in words]
    assert lemmas == sorted(word.lemma for word in Phrase.read(TREE))
    assert (words[-1].form, words[-1].origin) == ("veux", "guess")
    trust = [f"--trust={name}" for name in USE.values()]
    assert "not in the training data" in run("info", "chat", "-m", folder, *trust).stdout


@pytest.mark.slow
def test_an_edit_needs_no_vocabulary(folder):
    tree = Phrase.read(TREE)
    tree.find("avec").set("sans")
    sentence = unparser.load(folder, trust=USE.values())(tree, keep=BOTH)
    assert str(sentence) == "Je veux qu' elle vienne sans nous ."
