"""The bundled models: their size, scores on test, and finite verbs.

bundled.py DATA [--models FOLDER] [--only MEASURE] [--errors]. DATA has ewt-2.16/test.conllu,
ud-2.16/LANGUAGE/test.conllu, and unimorph/LANGUAGE-dev.tsv from SIGMORPHON 2018's first task.
"""

import argparse
import logging
import re
import tempfile
from collections import Counter
from pathlib import Path

from measure import report
from measure import unparser as command

import unparser
from unparser.formats.sentences import read_sentences
from unparser.inflection.alone import inflect_alone
from unparser.runtime.model import Model
from unparser.store.catalogue import BUNDLED
from unparser.tree import Node

LANGUAGES = "en", "es", "fr", "pt"
#: Stated here, and not taken from the product's own mapping. The first that fits is meant.
TENSES = {
    "IMP;NEG": "Mood=Sub|Tense=Pres",
    "IMP": "Mood=Imp",
    "COND": "Mood=Cnd",
    "SBJV;PRS": "Mood=Sub|Tense=Pres",
    "SBJV;PST": "Mood=Sub|Tense=Imp",
    "SBJV;FUT": "Mood=Sub|Tense=Fut",
    "IND;PRS": "Mood=Ind|Tense=Pres",
    "IND;FUT": "Mood=Ind|Tense=Fut",
    "IND;PST;IPFV": "Mood=Ind|Tense=Imp",
    "IND;PST;PFV": "Mood=Ind|Tense=Past",
    "IND;PST;PRF": "Mood=Ind|Tense=Pqp",
}


def finite_forms(table, language):
    """Lemma, features and right forms. Clitics and `no` are words of their own in UD."""
    for line in table.read_text("utf-8").splitlines():
        lemma, phrase, cell = line.split("\t")
        tags = set(cell.split(";"))
        tense = next((f for key, f in TENSES.items() if tags >= set(key.split(";"))), None)
        if tense and "V" in tags:
            person, number = min(tags & set("123")), "Sing" if "SG" in tags else "Plur"
            pairs = [*tense.split("|"), f"Number={number}", f"Person={person}", "VerbForm=Fin"]
            forms = {re.sub("-(toi|nous|vous)$", "", re.split("[ '’]", phrase)[-1])}
            if language == "es":
                lemma = re.sub("(?<=r)se$", "", lemma)
                if tags >= {"SBJV", "PST"}:  # UD does not tell `hablara` from `hablase`.
                    forms |= {re.sub("se(?=(|s|mos|is|n)$)", "ra", form) for form in forms}
            yield lemma, "|".join(sorted(pairs)), forms


def finite(data, models, errors):
    for language in LANGUAGES[1:]:
        inflector = Model(models / language).pipeline.inflector
        verbs = inflector.vocabulary().dictionary.tables["VERB"]
        cases = list(finite_forms(data / f"unimorph/{language}-dev.tsv", language))
        nodes = [Node(lemma, "VERB", "", feats, "root", -1) for lemma, feats, _ in cases]
        right, total = Counter(), Counter()
        for (lemma, feats, forms), found in zip(
            cases, inflect_alone(inflector, nodes), strict=True
        ):
            for lemmas in ("all", "in a dictionary" if verbs.find(lemma) else "in none"):
                right[lemmas] += found.form in forms
                total[lemmas] += 1
            if errors and found.form not in forms:
                print(language, lemma, feats, *forms, f"not {found.form} ({found.origin})")
        for lemmas in ("all", "in a dictionary", "in none"):
            counts = {"count": right[lemmas], "total": total[lemmas]}
            yield {"language": language, "lemmas": lemmas, **counts}


def scores(data, models, _):
    for language in LANGUAGES:
        treebank = data / ("ewt-2.16" if language == "en" else f"ud-2.16/{language}")
        realiser, folder = unparser.load(models / language), models / language
        with tempfile.TemporaryDirectory() as scratch:
            trees, references = Path(scratch, "trees"), Path(scratch, "references")
            command("scramble", treebank / "test.conllu", "-o", trees, "--references", references)
            sentences, expected = list(realiser.pipe(trees)), read_sentences(references)
        found = unparser.evaluate(list(map(str, sentences)), expected)
        origins = Counter(word.origin for sentence in sentences for word in sentence.words)
        tables = Model(folder).pipeline.inflector.vocabulary().dictionary.tables.values()
        yield {
            "language": language,
            "megabytes": sum(f.stat().st_size for f in folder.rglob("*") if f.is_file()) / 1e6,
            "training_words": realiser.meta["data"]["train"]["words"],
            "lemmas": len({lemma for table in tables for lemma in table.backwards}),
            "sentences": len(sentences),
            **{name: found[name] for name in ("bleu", "nist", "dist", "sacrebleu", "exact")},
            "guessed": 100 * origins["guess"] / origins.total(),
        }


MEASURES = {"scores": scores, "finite": finite}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--models", type=Path, default=BUNDLED)
    parser.add_argument("--only", choices=MEASURES)
    parser.add_argument("--errors", action="store_true")
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    for name in [given.only] if given.only else MEASURES:
        report(f"bundled-{name}", list(MEASURES[name](given.data, given.models, given.errors)))
