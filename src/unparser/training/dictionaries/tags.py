"""The UD features that UniMorph's tags may stand for (Sylak-Glassman 2016).

Treebanks differ: an imperfect is `Tense=Imp` in French, and `Aspect=Imp|Tense=Past` in Greek.
"""

import re
from collections.abc import Iterator
from itertools import product

from unparser.ud import features


def _named(name: str, values: str) -> dict[str, str]:
    """`SG:Sing DU:Dual`; a tag such as `ACC` needs no value, and `ESS:Loc,Ess` has two readings."""
    parts = (item.partition(":") for item in values.split())
    return {
        tag: " ".join(f"{name}={value}" for value in (given or tag.title()).split(","))
        for tag, _, given in parts
    }


#: Tags, and their readings with spaces between, likeliest first. A later entry overrides an
#: earlier one, an empty value removes a feature, and `_` is a reading with none.
_KINDS = {
    **_named("UPOS", "N:NOUN PROPN:PROPN ADJ:ADJ ADV:ADV V:VERB AUX:AUX NUM:NUM PRO:PRON"),
    **_named("UPOS", "DET:DET ART:DET ADP:ADP"),
    **_named("Mood", "IND COND:Cnd SBJV:Sub IMP POT OPT QUOT:Qot JUS"),
    "SBJV;PST;IPFV": "Mood=Sub|Tense=Imp Mood=Sub|Tense=Past",
    "SBJV;PST": "Mood=Sub|Tense=Imp Mood=Sub|Tense=Past",
    "PST;IPFV": "Tense=Imp Aspect=Imp|Tense=Past",
    "PST;PFV": "Aspect=Perf|Tense=Past Tense=Pqp",
    "PST;PRF": "Tense=Pqp Aspect=Perf|Tense=Past",
    "IPFV": "Aspect=Imp Tense=Imp",
    **_named("Tense", "PRS:Pres,Fut PST:Past FUT"),
    **_named("Aspect", "PFV:Perf PRF:Perf PROG HAB PROSP"),
    **_named("Voice", "ACT PASS MID CAUS:Cau"),
    **_named("Polarity", "POS NEG"),
    **_named("Degree", "CMPR:Cmp SPRL:Sup"),
    "NFIN": "VerbForm=Inf",
    "V.PTCP": "UPOS=VERB|VerbForm=Part UPOS=VERB|VerbForm=Part|Tense= "
    "UPOS=VERB|VerbForm=Ger|Tense=",
    "V.CVB": "UPOS=VERB|VerbForm=Conv UPOS=VERB|VerbForm=Ger|Tense=",
    "V.MSDR": "UPOS=VERB|VerbForm=Vnoun UPOS=NOUN|VerbForm=Vnoun UPOS=VERB|VerbForm=Ger",
    **_named("Case", "NOM ACC GEN DAT INS VOC LOC ABL ERG ABS COM ESS:Loc,Ess PRT:Par FRML:Ess"),
    **_named("Case", "IN+ESS:Ine IN+ABL:Ela IN+ALL:Ill AT+ESS:Ade AT+ABL:Abl AT+ALL:All"),
    **_named("Case", "ON+ESS:Sup ON+ABL:Del ON+ALL:Sub TRANS:Tra PRIV:Abe TERM:Ter"),
    **_named("Definite", "DEF INDF:Ind NDEF:Ind"),
    # Register, and variants that only a language's own tables tell apart.
    **dict.fromkeys(["LIT", "COL", "FORM", "INFM", "RL", "FIN", "LGSPEC1", "LGSPEC2"], "_"),
}
#: Tags with one reading, whose cells therefore pool their evidence.
AGREEMENT = {
    **_named("Person", "0 1 2 3 4:0"),
    **_named("Number", "SG:Sing PL:Plur DU:Dual"),
    **_named("Gender", "MASC FEM NEUT MASC+FEM:Com"),
    **_named("Animacy", "ANIM INAN HUM"),
    **{
        f"PSS{person}{letter}": f"Number[psor]={number}|Person[psor]={person}"
        for person in "123"
        for letter, number in (("S", "Sing"), ("P", "Plur"))
    },
}


def split(tags: str) -> frozenset[str]:
    """Later tables nest their tags, as in `N;NOM(PL)`."""
    return frozenset(re.findall(r"[^;(),\s]+", tags.upper()))


def unknown(tags: frozenset[str]) -> list[str]:
    return sorted(tags - _KINDS.keys() - AGREEMENT.keys())


def readings(tags: frozenset[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each UPOS and features that tags may mean, leaving aside those of agreement."""
    rest, choices = set(tags), []
    for key in sorted(_KINDS, key=lambda key: -key.count(";")):
        if rest.issuperset(parts := key.split(";")):
            rest.difference_update(parts)
            choices.append(_KINDS[key].replace("_", "").split(" "))
    for reading in product(*choices):
        found = {name: value for part in reading for name, value in features.split(part).items()}
        if upos := found.pop("UPOS", ""):
            if upos in ("VERB", "AUX"):
                found.setdefault("VerbForm", "Fin")
            yield upos, {name: value for name, value in found.items() if value}
