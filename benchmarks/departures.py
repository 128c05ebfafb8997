"""Each of our departures from the papers against the paper's own setting, on dev.

departures.py TREEBANKS [COMPONENT ...]. `seq2seq` sets C_s2s against C_reg instead, on test too.
"""

import logging
import sys
from functools import cache
from pathlib import Path

import torch
import yaml
from measure import PROJECT, report

from unparser.evaluation.official import bleu
from unparser.experiment.analysis.inflection import accuracy
from unparser.formats.gold import example
from unparser.formats.shared_task import eligible
from unparser.formats.treebank import read_treebank
from unparser.papers.detokenisation import MosesDetokeniser
from unparser.papers.moses import detokenise
from unparser.stages import Request, Run
from unparser.store.components import component_class
from unparser.store.registry import recipe

CONFIG, PAPER = (
    yaml.safe_load((PROJECT / name).read_text("utf-8"))
    for name in ("config.yaml", "examples/paper.yaml")
)
#: So that two cores can afford the comparison.
SMALL = {"delex": {"rnn_size": 128, "word_vec_size": 64, "learning_rate": 0.005, "epochs": 10}}
#: By stage and component: the languages, and the settings that make up each departure.
DEPARTURES = {
    ("order", "listnet"): ("en es fr it", ["optimiser iterations regularisation"]),
    ("contract", "mined"): ("es fr it", ["filtered"]),
    ("inflect", "hard-attention"): ("es", ["optimiser", "examples"]),
    ("order", "delex"): ("fi", ["siblings"]),
}
#: What we tried besides, which lost.
REJECTED = {"listnet": [{"true_scores": "scaled"}]}


@cache
def examples(language, split):
    parses = read_treebank([Path(sys.argv[1], language, f"{split}.conllu")])
    xpos = language not in CONFIG["without_xpos"]
    return [example(parse, xpos) for parse in parses if eligible(parse)]


def trained(stage, name, language, settings):
    chosen = recipe(stage, name, SMALL.get(name, {}) | settings)
    data = examples(language, "train"), examples(language, "dev")
    return component_class(chosen.target).train(*data, Run(language, settings=chosen.settings))


def score(stage, component, golds):
    """Of the stage alone, on gold input: BLEU, or for inflection the accuracy."""
    requests = [Request(gold.tree) for gold in golds]
    if stage == "order":
        found = [[word.form for word in words] for words in component.raw(requests)]
        wanted = [[gold.tree.nodes[i].lemma for i in gold.sentence.order] for gold in golds]
        return bleu(*([detokenise(line, "en") for line in side] for side in (found, wanted)))
    words = [gold.sentence.words for gold in golds]
    if stage == "inflect":
        found = component.inflect(requests, [gold.sentence.order for gold in golds])
        return accuracy(*([w.form for line in side for w in line] for side in (found, words)))
    sentences = MosesDetokeniser("en").detokenise(requests, component.raw(requests, words))
    return bleu(list(map(str, sentences)), [gold.text for gold in golds])


def departures(stage, name):
    languages, groups = DEPARTURES[stage, name]
    paper = PAPER["components"][stage][name]
    changes = [{key: paper[key] for key in group.split()} for group in groups]
    for language in languages.split():
        default, *others = (
            score(stage, trained(stage, name, language, settings), examples(language, "dev"))
            for settings in ({}, *changes, *REJECTED.get(name, []))
        )
        for change, other in zip([*changes, *REJECTED.get(name, [])], others, strict=True):
            setting = "{}: {}".format(*next(iter(change.items()))).lower()
            yield {"setting": setting, "language": language, "default": default, "other": other}


def contractors():
    for language in ("fr", "it", "pt"):
        found = {name: trained("contract", name, language, {}) for name in ("rules", "seq2seq")}
        for split in ("dev", "test"):
            golds = examples(language, split)
            scores = {name: score("contract", each, golds) for name, each in found.items()}
            print(language, split, scores, file=sys.stderr, flush=True)
            yield {"language": language, "split": split, **scores}


torch.set_num_threads(1)
logging.getLogger("unparser").addHandler(logging.StreamHandler())
logging.getLogger("unparser").setLevel(logging.INFO)
asked = sys.argv[2:] or ["seq2seq", *(name for _, name in DEPARTURES)]
for stage, name in DEPARTURES:
    if name in asked:
        report(f"departures-{name}", list(departures(stage, name)))
if "seq2seq" in asked:
    report("contractors", list(contractors()))
