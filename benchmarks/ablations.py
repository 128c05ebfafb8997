"""The tree orderer with one choice undone at a time, trained briefly and scored on dev."""

import argparse
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

from measure import report

from unparser.evaluation.official import bleu
from unparser.formats.gold import example
from unparser.formats.treebank import read_treebank
from unparser.ordering import transformer
from unparser.stages import Request, Run
from unparser.training import ordering

SENTENCES, HELD_OUT, EPOCHS = 2000, 1500, 12
#: Each change, with its settings and whatever it patches.
CHANGES = {
    "none": ({}, nullcontext()),
    "projective orders only": ({"lifts": False}, nullcontext()),
    "a phrase ignores its side of the head": ({"sides": False}, nullcontext()),
    "spelling and tags never hidden": (
        {},
        patch.multiple(ordering, _HIDDEN_SPELLING=0, _HIDDEN_TAGS=0),
    ),
    "AdamW in place of Muon": ({"matrix_rate": 0}, nullcontext()),
    "greedy search": ({"beam": 1}, nullcontext()),
    "clashing commas allowed": ({}, patch.object(transformer, "clashes", lambda *_: 0)),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("treebank", type=Path, help="a folder with train.conllu and dev.conllu")
folder = parser.parse_args().treebank
train, dev = (
    [example(parse, xpos=False) for parse in read_treebank([folder / f"{split}.conllu"])]
    for split in ("train", "dev")
)
# Dev alone is too small to tell tenths apart.
scored = dev + train[SENTENCES:][-HELD_OUT:]


def lemmas(tree, order):
    return " ".join(tree.nodes[node].lemma for node in order)


def score(settings, seed):
    run = Run(seed=seed, settings={"epochs": EPOCHS, **settings})
    orderer = transformer.TreeOrderer(ordering.fit_orderer(train[:SENTENCES], dev, run))
    orders = orderer.order([Request(gold.tree) for gold in scored])
    return bleu(
        [lemmas(gold.tree, order) for gold, order in zip(scored, orders, strict=True)],
        [lemmas(gold.tree, gold.sentence.order) for gold in scored],
    )


rows = []
for change, (settings, patched) in CHANGES.items():
    with patched:
        rows.append({"change": change, "bleu": score(settings, seed=1)})
rows.insert(1, {"change": "another seed", "bleu": score({}, seed=2)})
report("ablations", rows)
