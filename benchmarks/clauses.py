"""Build the clauses of the MRL 2022 shared task on clause-level inflection from their features.

Each line of FOLDER/LANGUAGE.tsv has a verb, features and the clause. The comparison ignores letter
case, the space before a final mark, English contractions, and the `que` that opens a wish.
"""

import argparse
import csv
import logging
import re
import sys
from collections import Counter
from pathlib import Path

import unparser
from unparser import Phrase as P

FEATURES = {
    "PRS": {"Tense": "Pres"},
    "PST": {"Tense": "Past"},
    "FUT": {"Tense": "Fut"},
    "IPFV": {"Tense": "Imp"},
    "COND": {"Mood": "Cnd"},
    "SBJV": {"Mood": "Sub"},
    "IMP": {"Mood": "Imp", "ClauseType": "Exc"},
    "NEG": {"Polarity": "Neg"},
    "Q": {"ClauseType": "Int"},
}
OF_PRONOUNS = {
    **{person: {"Person": person} for person in "123"},
    "SG": {"Number": "Sing"},
    "PL": {"Number": "Plur"},
    "MASC": {"Gender": "Masc"},
    "FEM": {"Gender": "Fem"},
    "NEUT": {"Gender": "Neut"},
    "RFLX": {"Reflex": "Yes"},
    "FORM": {"Polite": "Form"},
}
PREPOSITIONS = {
    "en": {"DAT": "to", "ABL": "from", "BEN": "for", "COM": "with"},
    "es": {"ALL": "a", "BEN": "para", "COM": "con", "CONTR": "contra", "GEN": "de", "LOC": "en"}
    | {"INTER": "entre", "ON": "sobre", "PER": "por", "TERM": "hasta", "VERS": "hacia"},
    "fr": {"BEN": "pour", "COM": "avec", "CONTR": "contre", "ON": "sur", "PROL": "par"}
    | {"VERS": "vers"},
}
RELATIONS = {"NOM": "nsubj", "ACC": "obj", "DAT": "iobj"}
FRENCH_CLITICS = {"LOC": "y", "GEN": "en"}
#: The tenses that we do not claim, by the features that name them.
LEFT_OUT = {
    "en": {},
    "es": {
        "future subjunctive": {"SBJV", "FUT"},
        "subjunctive in -se": {"SBJV", "LGSPEC2"},
        "pretérito anterior": {"IMMED"},
    },
    "fr": {"passé antérieur": {"PST", "PFV", "LGSPEC1"}},
}
CONTRACTED = {"won't": "will not", "n't": " not", "'ll": " will", "'ve": " have", "'re": " are"}


def pronoun(language, labels, **parts):
    values = {n: v for label in labels for n, v in OF_PRONOUNS.get(label, {}).items()}
    if "LGSPEC3" in labels:
        return P("vos", "PRON", **parts)
    if language == "fr" and "NEUT" in labels:
        return P("cela", "PRON", **parts)
    return P("_", "PRON", **values, **parts)


def clause_features(language, labels):
    values = {n: v for label in labels for n, v in FEATURES.get(label, {}).items()}
    perfect = bool({"PERF", "PRF"} & {*labels}) or (language == "fr" and "PFV" in labels)
    if language == "fr" and "PST" in labels and not {"PFV", "IPFV", "LGSPEC1"} & {*labels}:
        perfect, values["Tense"] = True, "Pres"  # The passé composé.
    if aspect := "Perf" * perfect + "Prog" * ("PROG" in labels):
        values["Aspect"] = aspect
    return values | ({"Inversion": "Yes"} if language == "fr" and "Q" in labels else {})


def tree(language, verb, labels):
    root = P(verb, "VERB", **clause_features(language, labels))
    for role, inner in (label.rstrip(")").split("(") for label in labels if "(" in label):
        if language == "fr" and role in FRENCH_CLITICS:
            root.add(obl=P(FRENCH_CLITICS[role], "PRON"))
        elif case := PREPOSITIONS[language].get(role):
            root.add(obl=pronoun(language, inner.split(","), case=P(case, "ADP")))
        else:
            root.add(**{RELATIONS[role]: pronoun(language, inner.split(","))})
    return root


def plain(text, labels):
    text = re.sub(r"\s(?=[?!])|^(¿?)que ", r"\1", text.lower())
    if "SBJV" not in labels and "'" in text and text.isascii():
        verbs = {"'s ": " has " if "PERF" in labels else " is ", "'m ": " am "}
        verbs["'d "] = " would " if "COND" in labels else " had "
        for short, full in (CONTRACTED | verbs).items():
            text = text.replace(short, full)
    return text


def score(language, path, errors):
    realise, counts = unparser.load(language), Counter()
    for line in path.read_text("utf-8").splitlines():
        verb, features, expected = line.split("\t")
        labels = features.split(";")
        try:
            built = realise(tree(language, verb, labels), complete=True, contractions="always")
            text, flagged = str(built), bool(built.issues)
        except unparser.InputError as error:
            text, flagged = str(error), True
        right = plain(text, labels) == plain(expected, labels)
        cell = next((name for name, signs in LEFT_OUT[language].items() if signs <= {*labels}), "")
        counts.update([(cell, "clauses"), *[(cell, "right")] * right])
        counts[cell, "flagged"] += flagged and not right
        if errors and not (right or cell):
            print(verb, features, expected, text, sep="\t", file=sys.stderr)
    for cell in ("", *LEFT_OUT[language]):
        found = {name: counts[cell, name] for name in ("clauses", "right", "flagged")}
        yield {"language": language, "cells": cell or "claimed", **found}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", choices=LEFT_OUT, default=list(LEFT_OUT))
    parser.add_argument("--errors", action="store_true", help="list the failures on stderr")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    rows = [
        row
        for language in arguments.languages
        for row in score(language, arguments.folder / f"{language}.tsv", arguments.errors)
    ]
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    main()
