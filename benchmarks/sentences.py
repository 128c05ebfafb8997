"""Build and realise short sentences one at a time, with unparser or pyrealb, for `speed.py`."""

import json
import resource
import sys
import time
from itertools import cycle, islice

CLAUSES = [
    ("cat", "chase", "mouse", "The cat chased the mice."),
    ("teacher", "write", "letter", "The teacher wrote the letters."),
    ("company", "sell", "car", "The company sold the cars."),
]

if sys.argv[1] == "pyrealb":
    from pyrealb import NP, VP, D, N, S, V

    def sentence(subject, verb, thing):
        things = NP(D("the"), N(thing).n("p"))
        return S(NP(D("the"), N(subject)), VP(V(verb).t("ps"), things)).realize().strip()
else:
    from unparser import Phrase as P
    from unparser import load

    realise = load("en")

    def sentence(subject, verb, thing):
        one = P(subject, "NOUN", Number="Sing", det=P("the", "DET"))
        things = P(thing, "NOUN", Number="Plur", det=P("the", "DET"))
        clause = P(verb, "VERB", Tense="Past", nsubj=one, obj=things, punct=P(".", "PUNCT"))
        return str(realise(clause))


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
