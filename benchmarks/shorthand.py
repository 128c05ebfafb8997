"""Short names for the phrases that the trees in `reports_data` are made of."""

from unparser import Phrase as P
from unparser import Value


def D(w, **k):
    return P(w, Definite="Def", **k)


def Ds(w, **k):
    return P(w, Definite="Def", Number="Plur", **k)


def Ind(w, **k):
    return P(w, Definite="Ind", **k)


def Inds(w, **k):
    return P(w, Definite="Ind", Number="Plur", **k)


def S(w, **k):
    return P(w, Number="Plur", **k)


def N(n, w, **k):
    return P(w, nummod=n, **k)


def V(w, **k):
    return P(w, "VERB", **k)


def A(w, **k):
    return P(w, "ADJ", **k)


def Past(w, **k):
    return V(w, Tense="Past", **k)


def Fut(w, **k):
    return V(w, Tense="Fut", **k)


def Perf(w, **k):
    return V(w, Aspect="Perf", **k)


def Cmd(w, **k):
    return V(w, Mood="Imp", **k)


def pct(x, **k):
    return Value(x, percent=True, **k)
