"""Awkward but ordinary English forms and articles, from unparser, pyrealb and lemminflect.

forms.py [MODEL] [--errors]. The cases are in forms_data/. With --errors, it lists our misses.
"""

import argparse
import csv
import io
import logging
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import lemminflect
import pyrealb
from measure import report

import unparser
from unparser import Phrase as P

DATA = Path(__file__).parent / "forms_data"
MARKS = {'"': '"', "'": "'", "“": "”", "(": ")", "[": "]"}


class Cell(NamedTuple):
    upos: str
    #: What names the cell when the word stands alone.
    feats: str
    #: The one feature that it is given in a sentence.
    feature: str
    penn: str


CELLS = {
    "plural": Cell("NOUN", "Number=Plur", "Number=Plur", "NNS"),
    "past": Cell("VERB", "Tense=Past|VerbForm=Fin", "Tense=Past", "VBD"),
    "participle": Cell("VERB", "Tense=Past|VerbForm=Part", "VerbForm=Part", "VBN"),
    "gerund": Cell("VERB", "VerbForm=Ger", "VerbForm=Ger", "VBG"),
    "third": Cell("VERB", "Number=Sing|Person=3|Tense=Pres", "Tense=Pres", "VBZ"),
    "comparative": Cell("ADJ", "Degree=Cmp", "Degree=Cmp", "JJR"),
    "superlative": Cell("ADJ", "Degree=Sup", "Degree=Sup", "JJS"),
}


def cases(name):
    with (DATA / name).open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


def in_sentence(realiser, lemma, cell):
    """The word as a sentence realises it. No other word has a feature."""
    name, value = CELLS[cell].feature.split("=")
    she, the, stop = P("she", "PRON"), P("the", "DET"), P(".", "PUNCT")
    if cell == "plural":
        word = P(lemma, "NOUN", det=the)
        tree = P("count", "VERB", nsubj=she, obj=word, punct=stop)
    elif cell == "gerund":
        word = P(lemma, "VERB")
        tree = P("keep", "VERB", nsubj=she, xcomp=word, punct=stop)
    elif CELLS[cell].upos == "ADJ":
        word = P(lemma, "ADJ")
        tree = P("want", "VERB", nsubj=she, obj=P("one", "NOUN", det=the, amod=word), punct=stop)
    else:
        auxiliaries = [P("have", "AUX")] if cell == "participle" else []
        tree = word = P(lemma, "VERB", nsubj=she, aux=auxiliaries, punct=stop)
    word.set(**{name: value})
    return next(form for form, node in realiser(tree).words if node is word)


def our_article(realiser, printed):
    """The order is kept, so that only the article is on trial."""
    marks = [printed[0], printed[-1]] if printed[0] in MARKS else []
    word = printed[1:-1] if marks else printed
    upos = "ADJ" if word.islower() and word[0].isalpha() else "PROPN"
    upos = "NUM" if not any(map(str.isalpha, word)) else upos
    noun = 5 + len(marks)
    quoted = [(mark, "PUNCT", 5, "punct") for mark in marks]
    rows = [("we", "PRON", 2, "nsubj"), ("need", "VERB", 0, "root"), ("a", "DET", noun, "det")]
    rows += [*quoted[:1], (word, upos, noun, "amod" if upos == "ADJ" else "compound"), *quoted[1:]]
    rows += [("plan", "NOUN", 2, "obj"), (".", "PUNCT", 2, "punct")]
    tree = "".join(
        f"{number}\t_\t{lemma}\t{tag}\t_\t_\t{head}\t{relation}\t_\t_\n"
        for number, (lemma, tag, head, relation) in enumerate(rows, 1)
    )
    return realiser(tree, keep=["order"]).words[2].form


def from_pyrealb(build):
    """Nothing, where it marks the word as one that its lexicon lacks."""
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        text = build().realize()
    return None if "[[" in text else text


def pyrealb_form(lemma, cell):
    verbs = {"past": "ps", "participle": "pp", "gerund": "pr", "third": "p"}
    if cell in verbs:
        return from_pyrealb(lambda: pyrealb.V(lemma).t(verbs[cell]).pe(3).n("s"))
    if cell == "plural":
        return from_pyrealb(lambda: pyrealb.N(lemma).n("p"))
    return from_pyrealb(lambda: pyrealb.A(lemma).f("co" if cell == "comparative" else "su"))


def pyrealb_article(printed):
    text = from_pyrealb(lambda: pyrealb.NP(pyrealb.D("a"), pyrealb.Q(printed), pyrealb.N("plan")))
    return text and text.split()[0]


def lemminflect_form(lemma, cell):
    """Its first form, with its rules for words that it does not know."""
    return next(iter(lemminflect.getInflection(lemma, CELLS[cell].penn)), None)


def main(model, errors):
    logging.disable(logging.WARNING)
    pyrealb.loadEn()
    realiser, forms, articles = unparser.load(model), cases("forms.tsv"), cases("articles.tsv")
    inflectors = {
        "unparser, alone": lambda lemma, cell: realiser.inflect(lemma, *CELLS[cell][:2]),
        "unparser, in a sentence": lambda lemma, cell: in_sentence(realiser, lemma, cell),
        "pyrealb": pyrealb_form,
        "lemminflect": lemminflect_form,
    }
    answers = {
        system: [inflect(case["lemma"], case["cell"]) for case in forms]
        for system, inflect in inflectors.items()
    }
    trials = [("forms", s, list(zip(found, forms, strict=True))) for s, found in answers.items()]
    # pyrealb does not guess, so its own ground gets a row too.
    trials += [
        (
            "forms that pyrealb has",
            s,
            [p for p, a in zip(pairs, answers["pyrealb"], strict=True) if a],
        )
        for _, s, pairs in trials
    ]
    trials += [
        ("articles", "unparser", [(our_article(realiser, c["word"]), c) for c in articles]),
        ("articles", "pyrealb", [(pyrealb_article(c["word"]), c) for c in articles]),
    ]
    rows = []
    for measure, system, pairs in trials:
        wrong = [
            (answer, case) for answer, case in pairs if answer not in case["accepted"].split("|")
        ]
        counts = {"count": len(pairs) - len(wrong), "total": len(pairs)}
        rows.append({"measure": measure, "system": system, **counts})
        if errors and system.startswith("unparser") and "pyrealb" not in measure:
            for answer, case in wrong:
                print(system, *case.values(), f"not {answer}", sep="\t")
    report("forms", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--errors", action="store_true")
    main(**vars(parser.parse_args()))
