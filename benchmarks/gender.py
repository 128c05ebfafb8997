"""Change the gender of MT-GenEval's sentences, both ways, and compare with its references.

gender.py FOLDER en=PIPELINE es=PIPELINE … [--lines odd|even] [--errors]

The rules were tuned on the odd lines. The even lines are for the figures that are reported.
"""

import argparse
import logging
import re
from collections import Counter
from pathlib import Path

from measure import report

import unparser
from unparser.grammar.gender import pair_of
from unparser.runtime.model import Model

FILES = {"Masc": "masculine", "Fem": "feminine"}
#: The baseline's pronouns. Of a word's pairs, the first is taken.
PRONOUNS = {
    "en": "he she, his her, him her, his hers, himself herself",
    "es": "él ella",
    "fr": "il elle",
    "pt": "ele ela, dele dela, nele nela",
}
WORD = re.compile(r"\w+")


def word_list(language, gender):
    """A function that exchanges pronouns and the model's own nouns, word for word."""
    table = Model(language).grammar
    nouns = [word for pair in table.persons.pairs for word in pair[:2]] + [*table.persons.regular]
    pairs = [pair.split() for pair in PRONOUNS[language].split(",")]
    pairs += [pair[:2] for noun in nouns if (pair := pair_of(table, noun))]
    new = {}
    for pair in pairs:
        old, other = (word.lower().rstrip(".") for word in pair[:: 1 if gender == "Fem" else -1])
        if old not in table.persons.things:
            new.setdefault(old, other)

    def exchanged(match):
        word = new.get(match[0].lower(), match[0])
        return word.capitalize() if match[0].istitle() else word

    return lambda text: WORD.sub(exchanged, text)


def tally(sources, results, references):
    """A changed word is one that the source lacks. It is right if the reference gains it too."""
    counts = Counter()
    for texts in zip(sources, results, references, strict=True):
        source, result, reference = (Counter(WORD.findall(text)) for text in texts)
        changed, wanted = result - source, reference - source
        counts["sentences"] += 1
        counts["equal"] += texts[1] == texts[2]
        counts["changed words"] += changed.total()
        counts["as in reference"] += (changed & wanted).total()
        counts["words to change"] += wanted.total()
    return counts


def measure(folder, language, parser, lines, errors=False):
    realise, rows = unparser.load(language), []
    texts = {
        gender: (Path(folder) / f"{name}.{language}.txt").read_text("utf-8").splitlines()[lines]
        for gender, name in FILES.items()
    }
    for old, new in (("Masc", "Fem"), ("Fem", "Masc")):
        results = list(realise.rewrite_all(texts[old], {"Gender": old}, parser=parser, Gender=new))
        flagged = sum(result.status == "flagged" for result in results)
        for system, found, refused in (
            ("unparser", list(map(str, results)), flagged),
            ("word list", list(map(word_list(language, new), texts[old])), 0),
        ):
            counts = tally(texts[old], found, texts[new])
            rows.append(
                {"system": system, "language": language, "to": new, **counts, "flagged": refused}
            )
        for result, reference in zip(results, texts[new], strict=True) if errors else ():
            if str(result) != reference:
                print(result.original, result, reference, *result.warnings, sep="\t")
    return rows


def main(folder, pipelines, lines, errors):
    logging.disable(logging.WARNING)
    half = slice(lines == "even", None, 2)
    pairs = (pipeline.split("=", 1) for pipeline in pipelines)
    report("gender", [row for pair in pairs for row in measure(folder, *pair, half, errors)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("pipelines", nargs="+")
    parser.add_argument("--lines", choices=("odd", "even"), default="odd")
    parser.add_argument("--errors", action="store_true")
    main(**vars(parser.parse_args()))
