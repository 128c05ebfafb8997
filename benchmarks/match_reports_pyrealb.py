"""examples/match_reports.py in pyrealb, to compare their lengths."""

import csv
import sys

from pyrealb import CP, NO, NP, PP, VP, C, N, P, Pro, Q, S, V, loadEn

loadEn()


def report(home, away, home_goals, away_goals, day, scorers):
    when = PP(P("on"), Q(day))
    if not home_goals:
        yield S(Q(home), VP(V("host").t("f"), Q(away), when))
        return
    lead = int(home_goals) - int(away_goals)
    if lead:
        winner, loser = (home, away) if lead > 0 else (away, home)
        obl = [PP(P("by"), NP(NO(abs(lead)), N("goal"))), when] if lead > 0 else when
        verb = VP(V("beat").t("ps"), NP(Q(loser)), obl)
        yield S(NP(Q(winner)), verb).typ({"pas": lead < 0})
    else:
        yield S(CP(C("and"), Q(home), Q(away)), VP(V("draw").t("ps"), when))
    if scorers:
        names = CP(C("and"), [Q(name) for name in scorers.split(";")])
        yield S(names, VP(V("be").t("ps"), PP(P("on"), N("target"))))
    else:
        yield S(Pro("I").pe(3).n("p"), VP(V("score").t("ps"))).typ({"neg": True})


with open(sys.argv[1], encoding="utf-8-sig") as file:
    for row in csv.DictReader(file):
        print(*(sentence.realize().strip() for sentence in report(**row)))
