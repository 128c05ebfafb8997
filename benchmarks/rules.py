"""Dev BLEU of small orderers with and without the rules of order, on the same weights."""

import argparse
import random
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from measure import report

from unparser.evaluation.official import bleu
from unparser.formats.gold import example
from unparser.formats.treebank import read_treebank
from unparser.ordering.conventions import Rule
from unparser.ordering.model import OrderModel
from unparser.ordering.sides import read_sides
from unparser.ordering.transformer import TreeOrderer
from unparser.stages import Request, Run
from unparser.store.catalogue import BUNDLED
from unparser.training.ordering import fit_orderer
from unparser.training.tables import add_tables

LANGUAGES = ("ar", "cs", "en", "es", "fi", "fr", "it", "nl", "pt", "ru")
WITH_XPOS = ("ar", "en", "es", "nl")
WORDS, EPOCHS = 80_000, 8


def read(pack, language):
    """A seeded sample of the training file, and the dev file."""
    train, dev = (
        [example(p, language in WITH_XPOS) for p in read_treebank([pack / language / name])]
        for name in ("train.conllu", "dev.conllu")
    )
    random.Random(1).shuffle(train)
    lengths = accumulate(len(gold.tree) for gold in train)
    return train[: sum(length <= WORDS for length in lengths)], dev


def lemma_bleu(model, rules, sides, dev):
    def lemmas(gold, order):
        return " ".join(gold.tree.nodes[node].lemma for node in order)

    orderer = TreeOrderer(replace(model, rules=frozenset(rules)), sides)
    orders = orderer.order([Request(gold.tree) for gold in dev])
    return bleu(list(map(lemmas, dev, orders)), [lemmas(g, g.sentence.order) for g in dev])


def measured(pack, language, folder):
    train, dev = read(pack, language)
    if not (folder / "order/orderer.safetensors").is_file():
        (folder / "order").mkdir(parents=True, exist_ok=True)
        fit_orderer(train, dev, Run(seed=1, settings={"epochs": EPOCHS})).save(folder / "order")
    add_tables(folder, language, train)
    model = OrderModel.load(folder / "order", "cpu")
    return {
        "language": language,
        "words": sum(len(gold.tree) for gold in train),
        "dev_sentences": len(dev),
        "none": lemma_bleu(model, (), (), dev),
        "kept": lemma_bleu(model, model.rules, read_sides(folder), dev),
        "all": lemma_bleu(model, Rule, read_sides(BUNDLED / language), dev),
        "left_out": " ".join(rule for rule in Rule if rule not in model.rules),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path, help="a folder of <language>/{train,dev}.conllu")
    parser.add_argument("folder", type=Path, help="for the orderers; none is trained twice")
    arguments = parser.parse_args()
    rows = [measured(arguments.pack, code, arguments.folder / code) for code in LANGUAGES]
    report("rules", rows)
    if worse := [row["language"] for row in rows if row["kept"] < row["none"] - 0.1]:
        raise SystemExit(f"the rules cost more than 0.1 BLEU in: {' '.join(worse)}")


if __name__ == "__main__":
    main()
