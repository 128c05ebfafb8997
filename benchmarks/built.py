"""Time a built sentence beside pyrealb, with different words each time.

Each library gets the same lemmas, without tags for unparser, and the two take turns. The words
are drawn without replacement from those that both have, so no cache has seen a noun before.
"""

import argparse
import contextlib
import csv
import io
import logging
import random
import sys
import time
from statistics import median

import pyrealb
from pyrealb import NP, PP, VP, A, D, N, S, V

import unparser
from unparser import Phrase as P

#: The article, a preposition, our features for the usual past, and pyrealb's.
LANGUAGES = {
    "en": ("the", "in", {"Tense": "Past"}, "ps"),
    "fr": ("le", "dans", {"Aspect": "Perf"}, "pc"),
}
TAGS = {"N": "NOUN", "V": "VERB", "A": "ADJ"}


def words(realise, count):
    """For each sentence: a subject, a verb, its object, an adjective for that, and a place."""
    vocabulary, lexicon = realise._model.pipeline.inflector.vocabulary(), pyrealb.getLexicon()
    rng, pools = random.Random(1), {}
    for tag, upos in TAGS.items():
        listed = {lemma[::-1] for lemma in vocabulary.dictionary.tables[upos].backwards}
        lemmas = sorted(w for w, entry in lexicon.items() if tag in entry and w in listed)
        pools[tag] = iter(rng.sample(lemmas, len(lemmas)))
    return [[next(pools[tag]) for tag in "NVNAN"] for _ in range(count)]


def measure(language, count):
    article, preposition, past, tense = LANGUAGES[language]
    realise = unparser.load(language)
    pyrealb.load(language)

    def ours(subject, verb, thing, adjective, place):
        things = P(thing, Definite="Def", Number="Plur", amod=adjective)
        where = P(place, Definite="Def", case=preposition)
        tree = P(verb, nsubj=P(subject, Definite="Def"), obj=things, obl=where, **past)
        return str(realise(tree, complete=True))

    def theirs(subject, verb, thing, adjective, place):
        things = NP(D(article), A(adjective), N(thing).n("p"))
        where = PP(pyrealb.P(preposition), NP(D(article), N(place)))
        return S(NP(D(article), N(subject)), VP(V(verb).t(tense), things, where)).realize()

    seconds = {ours: [], theirs: []}
    for lemmas in words(realise, count):
        for build, times in seconds.items():
            start = time.process_time()
            build(*lemmas)
            times.append(time.process_time() - start)
    own, other = (1000 * median(times) for times in seconds.values())
    figures = {"unparser_ms": own, "pyrealb_ms": other, "ratio": own / other}
    return {"language": language, "sentences": count} | {k: round(v, 2) for k, v in figures.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=1000)
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    with contextlib.redirect_stderr(io.StringIO()):  # pyrealb's warnings.
        rows = [measure(language, arguments.sentences) for language in arguments.languages]
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    main()
