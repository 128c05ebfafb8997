"""What a dictionary adds to an inflector, on a treebank's test words in their gold order.

dictionaries.py TRAIN DEV TEST SOURCE... [--language CODE]. It trains the inflector twice.
"""

import argparse
from collections import Counter

from measure import report

from unparser.formats.gold import example
from unparser.formats.treebank import read_treebank
from unparser.inflection.contextual import ContextualInflector
from unparser.stages import GUESS, Request, Run
from unparser.training.inflection import fit_inflector


def outcomes(inflector, test):
    """Each word's node, whether its form is right, and whether it was guessed."""
    found = inflector.explain([Request(e.tree) for e in test], [e.sentence.order for e in test])
    for gold, (words, origins, _) in zip(test, found, strict=True):
        for (form, node), expected in zip(words, gold.sentence.words, strict=True):
            right = form.lower() == expected.form.lower()
            yield gold.tree.nodes[node], right, origins[node] == GUESS


def main(splits, sources, language):
    train, dev, test = ([example(parse) for parse in read_treebank([split])] for split in splits)
    seen = {(n.lemma.lower(), n.upos, n.feats) for gold in train for n in gold.tree.nodes}
    rows = []
    for name, dictionaries in (("treebank", []), ("dictionary", sources)):
        model = fit_inflector(train, dev, Run(language, settings={"dictionaries": dictionaries}))
        counts = {words: Counter() for words in ("all", "verbs", "unseen verbs")}
        for node, right, guessed in outcomes(ContextualInflector(model), test):
            verb, new = node.upos == "VERB", (node.lemma.lower(), node.upos, node.feats) not in seen
            for tally, belongs in zip(counts.values(), (True, verb, verb and new), strict=True):
                tally.update(count=belongs * right, total=int(belongs), guessed=belongs * guessed)
        rows += [{"model": name, "words": words, **tally} for words, tally in counts.items()]
    report("dictionaries", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("splits", nargs=3)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--language", default="")
    main(**vars(parser.parse_args()))
