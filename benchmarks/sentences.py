"""Build and realise short sentences one at a time, with unparser or pyrealb, for `speed.py`."""

import json
import resource
import sys
import time
from itertools import cycle, islice

#: A subject, a verb, its object, an adjective for that, a place, and the sentence.
CLAUSES = [
    ("cat", "chase", "mouse", "", "", "The cat chased the mice."),
    ("teacher", "write", "letter", "long", "", "The teacher wrote the long letters."),
    ("company", "sell", "car", "", "city", "The company sold the cars in the city."),
]

if sys.argv[1] == "pyrealb":
    from pyrealb import NP, PP, VP, A, D, N, P, S, V

    def sentence(subject, verb, thing, adjective, place):
        things = NP(D("the"), A(adjective) if adjective else None, N(thing).n("p"))
        where = PP(P("in"), NP(D("the"), N(place))) if place else None
        return S(NP(D("the"), N(subject)), VP(V(verb).t("ps"), things, where)).realize().strip()
else:
    from unparser import Phrase as P
    from unparser import load

    realise = load("en")

    def noun(lemma, number="Sing", **parts):
        return P(lemma, "NOUN", Number=number, det=P("the", "DET"), **parts)

    def sentence(subject, verb, thing, adjective, place):
        amod = [P(adjective, "ADJ", Degree="Pos")] if adjective else []
        obl = [noun(place, case=P("in", "ADP"))] if place else []
        parts = {"nsubj": noun(subject), "obj": noun(thing, "Plur", amod=amod), "obl": obl}
        return str(realise(P(verb, "VERB", Tense="Past", punct=P(".", "PUNCT"), **parts)))


seconds = []
for *words, expected in islice(cycle(CLAUSES), int(sys.argv[2])):
    start = time.perf_counter()
    found = sentence(*words)
    seconds.append(time.perf_counter() - start)
    if found != expected:
        sys.exit(f"{sys.argv[1]} wrote {found!r} for {expected!r}")
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
    1 if sys.platform == "darwin" else 1024
)
print(
    json.dumps({"milliseconds": 1000 * sorted(seconds)[len(seconds) // 2], "megabytes": peak / 1e6})
)
