"""How well edits and `check` work on real treebanks.

rewriting.py RESULTS TREEBANKS EWT, after the workflow has trained tree on es and fr.
"""

import logging
import random
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import conllu
from measure import report

import unparser
from unparser.formats.reader import read_file
from unparser.language import features
from unparser.runtime.checking import suspects

BOTH = ("order", "forms")
OTHER = {"Sing": "Plur", "Plur": "Sing", "Past": "Pres", "Pres": "Past"}


def sentences(path):
    return [
        block + "\n\n" for block in Path(path).read_text("utf-8").split("\n\n") if block.strip()
    ]


def attested(*paths):
    forms = defaultdict(set)
    for row in (row for path in paths for parse in read_file(path) for row in parse.rows):
        if "Typo=Yes" not in row.feats:
            forms[row.lemma, row.upos, row.feats].add(row.form.lower())
    return forms


def flipped(text, word_id, name):
    """The file that a user would write: one feature changed, FORM blank, all else left."""
    lines = [line.split("\t") for line in text.split("\n")]
    [row] = [line for line in lines if line[0] == str(word_id)]
    feats = dict(features.split(row[5]))
    row[1], row[5] = "_", features.join(feats | {name: OTHER[feats[name]]})
    return "\n".join(map("\t".join, lines)), (row[2], row[3], row[5])


def flippable(text, verbs):
    for token in conllu.parse(text)[0]:
        feats = token["feats"] or {}
        if isinstance(token["id"], int) and "Typo" not in feats and token["lemma"] != "_":
            if token["upos"] == "NOUN" and feats.get("Number") in OTHER:
                yield token["id"], "Number"
            elif verbs and feats.get("VerbForm") == "Fin" and feats.get("Tense") in OTHER:
                yield token["id"], "Tense"


def forms_of(sentence):
    return {word.node.id: word.form for word in sentence.words}


def flip(model, train, dev):
    """Flip Number or Tense, and look the form up in the treebank."""
    realiser, known = unparser.load(model), attested(train, dev)
    edits = [(t, i, *flipped(t, i, name)) for t in sentences(dev) for i, name in flippable(t, True)]
    edits = [edit for edit in edits if known.get(edit[3])]
    right = spread = 0
    results = realiser.pipe((edit[2] for edit in edits), keep=BOTH)
    for (text, word_id, _, key), sentence in zip(edits, results, strict=True):
        old = {token["id"]: token["form"] for token in conllu.parse(text)[0]}
        new = forms_of(sentence)
        right += new.pop(word_id).lower() in known[key]
        spread += any(form != old[i] for i, form in new.items())
    return {"attested": (right, len(edits)), "neighbour changed": (spread, len(edits))}


def agree(model, dev):
    """Flip a noun's number with --agree, and flip it back."""
    realiser = unparser.load(model)
    edits = [(text, word_id) for text in sentences(dev) for word_id, _ in flippable(text, False)]
    before = list(realiser.pipe((text for text, _ in edits), keep=BOTH))
    rounds = [before]
    for _ in range(2):
        texts = (
            flipped(s.to_conllu(), i, "Number")[0]
            for s, (_, i) in zip(rounds[-1], edits, strict=True)
        )
        rounds.append(list(realiser.pipe(texts, keep=BOTH, agree=True)))
    restored = sum(str(a) == str(b) for a, b in zip(before, rounds[2], strict=True))
    changed = [
        word.form != forms_of(between)[word.node.id]
        for (_, word_id), first, between in zip(edits, before, rounds[1], strict=True)
        for word in first.words
        if word.node.head and word.node.head.id == word_id and word.node.deprel in ("det", "amod")
    ]
    return {"restored": (restored, len(edits)), "modifiers changed": (sum(changed), len(changed))}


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


def main(results, treebanks, ewt):
    logging.disable(logging.WARNING)
    counts = [("en", flip("en", ewt / "train.conllu", ewt / "dev.conllu"))]
    for language in ("es", "fr"):
        model = results / "models/tree" / language / "1"
        counts.append((language, agree(model, treebanks / language / "dev.conllu")))
    with TemporaryDirectory() as folder:
        counts.append(("es", check(treebanks / "es/train.conllu", folder)))
    rows = [
        {"measure": measure, "language": language, "count": count, "total": total}
        for language, measures in counts
        for measure, (count, total) in measures.items()
    ]
    report("rewriting", rows)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
