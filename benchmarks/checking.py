"""How well `check` finds wrong features that were planted in a treebank.

checking.py TRAIN. It trains one small model.
"""

import logging
import random
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import report

import unparser
from unparser.formats.reader import read_file
from unparser.runtime.checking import suspects
from unparser.ud import features


def attested(*paths):
    forms = defaultdict(set)
    for row in (row for path in paths for parse in read_file(path) for row in parse.rows):
        if "Typo=Yes" not in row.feats:
            forms[row.lemma, row.upos, row.feats].add(row.form.lower())
    return forms


def check(train, folder):
    """Plant wrong features, train, and look for them."""
    rng, known, paradigms = random.Random(1), attested(train), defaultdict(list)
    for key in known:
        paradigms[key[:2]].append(key[2])
    lines = [line.split("\t") for line in Path(train).read_text("utf-8").split("\n")]
    words = [number for number, line in enumerate(lines, 1) if line[0].isdigit()]
    planted = set()
    for number in rng.sample(words, len(words)):
        _, form, lemma, upos, _, feats, *_ = lines[number - 1]
        wrong = [
            other
            for other in paradigms[lemma, upos]
            if len(set(features.pairs(other)) ^ set(features.pairs(feats))) == 2
            and not features.compatible(other, feats)
            and form.lower() not in known[lemma, upos, other]
        ]
        if wrong and len(planted) < len(words) // 100:
            lines[number - 1][5] = rng.choice(wrong)
            planted.add(number)
    (damaged := Path(folder, "train.conllu")).write_text("\n".join(map("\t".join, lines)), "utf-8")
    model = unparser.train(damaged, Path(folder, "model"), settings={"order": {"epochs": 1}})
    inflector = unparser.load(model)._model.pipeline.inflector
    found, clean = (
        [s.row.line for s in suspects(list(read_file(p)), inflector, True)]
        for p in (damaged, train)
    )
    top = [line for line in found if line not in clean][:50]
    return {
        "top planted": (len(planted & set(top)), len(top)),
        "listed planted": (len(planted & set(found)), len(found)),
        "planted listed": (len(planted & set(found)), len(planted)),
    }


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with TemporaryDirectory() as scratch:
        counts = check(Path(sys.argv[1]), scratch)
    report("checking", [{"measure": m, "count": n, "total": of} for m, (n, of) in counts.items()])
