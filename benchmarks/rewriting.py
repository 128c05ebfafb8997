"""How well edits work on real sentences, judged by sources that no model has seen.

rewriting.py LANGUAGE=TREEBANK... [--errors], where each folder has train, dev and test.conllu, and
the language's bundled model was trained on that train. With --errors, it lists the misses.
"""

import argparse
import logging
from collections import Counter, defaultdict
from pathlib import Path

import conllu
from measure import report
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

import unparser
from unparser.formats.reader import read_file
from unparser.store.catalogue import BUNDLED
from unparser.ud import features

BOTH = ("order", "forms")
OTHER = {"Sing": "Plur", "Plur": "Sing", "Past": "Pres", "Pres": "Past"}
#: The features that pick a form.
CELL = ("Gender", "Mood", "Number", "Person", "Tense", "VerbForm")


def sentences(path):
    return [
        block + "\n\n" for block in Path(path).read_text("utf-8").split("\n\n") if block.strip()
    ]


def cell(lemma, upos, feats):
    return lemma.lower(), upos, *map(features.split(feats).get, CELL)


def attested(path):
    forms = defaultdict(set)
    for row in (row for parse in read_file(path) for row in parse.rows):
        if "Typo=Yes" not in row.feats and "Abbr=Yes" not in row.feats:
            forms[cell(row.lemma, row.upos, row.feats)].add(row.form.lower())
    return forms


def flipped(text, word_id, name):
    """The file that a user would write: one feature changed, FORM blank, all else left."""
    lines = [line.split("\t") for line in text.split("\n")]
    [row] = [line for line in lines if line[0] == str(word_id)]
    feats = dict(features.split(row[5]))
    row[1], row[5] = "_", features.join(feats | {name: OTHER[feats[name]]})
    return "\n".join(map("\t".join, lines)), cell(row[2], row[3], row[5])


def flippable(text):
    for token in conllu.parse(text)[0]:
        feats = token["feats"] or {}
        if isinstance(token["id"], int) and "Typo" not in feats and token["lemma"] != "_":
            if token["upos"] == "NOUN" and feats.get("Number") in OTHER:
                yield token["id"], "Number"
            elif feats.get("Mood") == "Ind" and feats.get("Tense") in OTHER:
                yield token["id"], "Tense"


def forms_of(sentence):
    return {word.node.id: word.form for word in sentence.words}


def flip(model, language, treebank, errors):
    """Flip Number or Tense on every word of dev that has one, once for each lemma and cell.

    The test split knows the form of some cells. simplemma lists the forms of most lemmas, but not
    their features, so there a form must also have changed.
    """
    edits = {}
    for text in sentences(treebank / "dev.conllu"):
        for word_id, name in flippable(text):
            edited, key = flipped(text, word_id, name)
            edits.setdefault(key, (text, word_id, edited))
    trained, held_out = (attested(treebank / f"{split}.conllu") for split in ("train", "test"))
    lemmas = DefaultDictionaryFactory().get_dictionary(language)
    results = unparser.load(model).pipe((edited for *_, edited in edits.values()), keep=BOTH)
    right, asked = Counter(), Counter()
    for (key, (text, word_id, _)), sentence in zip(edits.items(), results, strict=True):
        old = {token["id"]: token["form"].lower() for token in conllu.parse(text)[0]}
        form, verdicts = forms_of(sentence)[word_id].lower(), {}
        if key in held_out:
            verdicts["as in test"] = form in held_out[key]
        if lemma := lemmas.get(key[0]):
            verdicts["unchanged"] = form == old[word_id]
            listed = lemmas.get(form) in (lemma, key[0], lemmas.get(old[word_id], lemma))
            verdicts["listed"] = listed and not verdicts["unchanged"]
        for measure, verdict in verdicts.items():
            for name in (measure, *([] if key in trained else [f"{measure}, new"])):
                asked[name] += 1
                right[name] += verdict
            if errors and not verdict and measure != "unchanged":
                print(language, f"not {measure}", old[word_id], form, sep="\t")
    return {measure: (right[measure], asked[measure]) for measure in sorted(asked)}


def main(treebanks, errors):
    logging.disable(logging.WARNING)
    rows = []
    for language, _, folder in (pair.partition("=") for pair in treebanks):
        counts = flip(BUNDLED / language, language, Path(folder), errors)
        rows += [
            {"measure": measure, "language": language, "count": count, "total": total}
            for measure, (count, total) in counts.items()
        ]
    report("rewriting", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", nargs="+")
    parser.add_argument("--errors", action="store_true")
    main(**vars(parser.parse_args()))
