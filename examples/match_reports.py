"""Report each football match of a CSV file: python match_reports.py matches.csv"""

import csv
import sys

from unparser import Phrase as P
from unparser import load

realise = load("en")


def report(home, away, home_goals, away_goals, day, scorers):
    when = P(day, case="on")
    if not home_goals:
        yield P("host", Tense="Fut", nsubj=home, obj=away, obl=when)
        return
    lead = int(home_goals) - int(away_goals)
    if lead:
        winner, loser, voice = (home, away, "Act") if lead > 0 else (away, home, "Pass")
        obl = [P("goal", nummod=abs(lead), case="by"), when] if lead > 0 else when
        yield P("beat", Tense="Past", Voice=voice, nsubj=winner, obj=loser, obl=obl)
    else:
        yield P("draw", Tense="Past", nsubj=P(home, conj=away), obl=when)
    if scorers:
        first, *rest = scorers.split(";")
        yield P("target", Tense="Past", case="on", nsubj=P(first, conj=rest))
    else:
        yield P("score", Tense="Past", Polarity="Neg", nsubj="they")


with open(sys.argv[1], encoding="utf-8-sig") as file:
    for row in csv.DictReader(file):
        print(*realise.pipe(report(**row), complete=True))
