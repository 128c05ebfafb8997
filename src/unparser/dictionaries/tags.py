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
    **_named("Mood", "OBLIG:Nec DEB:Nec ADM IRR REAL:Ind"),
    "SBJV;PST;IPFV": "Mood=Sub|Tense=Imp Mood=Sub|Tense=Past",
    "SBJV;PST": "Mood=Sub|Tense=Imp Mood=Sub|Tense=Past",
    "PST;IPFV": "Tense=Imp Aspect=Imp|Tense=Past",
    "PST;PFV": "Aspect=Perf|Tense=Past Tense=Pqp",
    "PST;PRF": "Tense=Pqp Aspect=Perf|Tense=Past",
    "IPFV": "Aspect=Imp Tense=Imp",
    **_named("Tense", "PRS:Pres,Fut PST:Past FUT"),
    **_named("Aspect", "PFV:Perf PRF:Perf PROG HAB PROSP ITER RES"),
    **_named("Voice", "ACT PASS MID CAUS:Cau ANTIP RECP:Rcp"),
    **_named("Evident", "FH DRCT:Fh NFH INFER:Nfh HRSY:Nfh"),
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
    **_named("Case", "ALL BEN EQTV:Equ COMPV:Cmp PRP:Cau PROL:Per"),
    **_named("Definite", "DEF INDF:Ind NDEF:Ind"),
    **_named("Polite", "FORM POL:Form ELEV HUMB"),
    "INT": "ClauseType=Int",
    "IMPRS": "Person=0",
    "REFL": "Reflex=Yes",
    # Register and valency, and what a form is unless it is marked otherwise.
    **dict.fromkeys(["LIT", "COL", "RL", "FIN", "INFM", "DECL", "TR", "INTR", "DITR"], "_"),
}
_OF_A_PERSON = {
    **_named("Person", "0 1 2 3 4:0"),
    **_named("Number", "SG:Sing PL:Plur DU:Dual PAUC TRI"),
    **_named("Gender", "MASC FEM NEUT MASC+FEM:Com"),
    **_named("Animacy", "ANIM INAN HUM NHUM"),
    **_named("Clusivity", "INCL:In EXCL:Ex"),
}
#: UD's layers, for a possessor and for a verb's arguments other than its subject.
_LAYERS = {"PSS": "psor", "ACC": "obj", "ERG": "erg", "ABS": "abs", "DAT": "dat"}
#: Tags with one reading, whose cells therefore pool their evidence.
AGREEMENT = _OF_A_PERSON | {
    f"{role}:{tag}": pair.replace("=", f"[{layer}]=")
    for role, layer in _LAYERS.items()
    for tag, pair in _OF_A_PERSON.items()
}
#: How some tables spell a tag.
_SPELLINGS = {
    "INST": "INS", "PERF": "PRF", "PRSP": "PROSP", "V.CONV": "V.CVB", "NEC": "OBLIG",
    "INFR": "INFER",
}  # fmt: skip
#: The earlier tables write `PSS(3,SG,FEM)` as `PSS3SF`, and `ACC(1,PL)` as `ARGAC1P`.
_PACKED = re.compile(r"(PSS|ARGNO|ARGAC|ARGER|ARGAB|ARGDA)([0-4])([SDP]?)([MFIE]?)")
_ROLES = {"ARGNO": "NOM", "ARGAC": "ACC", "ARGER": "ERG", "ARGAB": "ABS", "ARGDA": "DAT"}
_LETTERS = {"S": "SG", "D": "DU", "P": "PL", "M": "MASC", "F": "FEM", "I": "INCL", "E": "EXCL"}
_INNERMOST = re.compile(r"([^;,()]*)\(([^()]*)\)")


def split(cell: str, has_declaratives: bool = False) -> list[frozenset[str]]:
    """The tags of a cell. One such as `N;NOM/ACC` is several, and has a set for each.

    `INTR` is intransitive, but for a table that `has_declaratives`, where it is interrogative.
    """
    tags = [_SPELLINGS.get(tag, tag) for tag in _flattened(cell.upper().replace(" ", ""))]
    if has_declaratives:
        tags = ["INT" if tag == "INTR" else tag for tag in tags]
    return list(map(frozenset, product(*map(_alternatives, tags))))


def is_private(tag: str) -> bool:
    """Whether only the language's own table knows what this tag means."""
    return tag.startswith("LGSPEC")


def unknown(tags: frozenset[str]) -> list[str]:
    return sorted(tag for tag in tags if not (is_private(tag) or _meaning(tag)))


def agreement(tags: frozenset[str]) -> str:
    return "|".join(AGREEMENT[tag] for tag in sorted(tags & AGREEMENT.keys()))


def readings(tags: frozenset[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each UPOS and features that tags may mean, leaving aside those of agreement."""
    rest, choices = set(tags), []
    for key in sorted(_KINDS, key=lambda key: -key.count(";")):
        if rest.issuperset(parts := key.split(";")):
            rest.difference_update(parts)
            choices.append(_KINDS[key].replace("_", "").split(" "))
    choices += [[_meaning(tag)] for tag in sorted(rest) if "/" in tag]
    for reading in product(*choices):
        found = {name: value for part in reading for name, value in features.split(part).items()}
        if upos := found.pop("UPOS", ""):
            if upos in ("VERB", "AUX"):
                found.setdefault("VerbForm", "Fin")
            yield upos, {name: value for name, value in found.items() if value}


def _flattened(cell: str) -> list[str]:
    """Later tables nest their tags: `N;ACC(PL;PSS(1,SG))`, or `V;PST;NOM(3,SG)` for a subject."""
    is_finite = not {"V.PTCP", "V.MSDR"} & (top := set(re.split("[;(]", cell))) and "V" in top

    def unnested(group: re.Match[str]) -> str:
        role, inner = group[1], re.split("[;,]", group[2])
        if role == "NOM" and is_finite:
            return ";".join(inner)
        if role == "PSS" or (role in _LAYERS and is_finite):
            return ";".join(f"{role}:{tag}" for tag in inner)
        return ";".join([role, *inner])

    def unpacked(tag: re.Match[str]) -> str:
        parts = [tag[2], *(_LETTERS[letter] for letter in tag[3] + tag[4])]
        return f"{_ROLES.get(tag[1], tag[1])}({','.join(parts)})"

    cell, count = _PACKED.sub(unpacked, cell), 1
    while count:
        cell, count = _INNERMOST.subn(unnested, cell)
    tags = re.findall("[^;,()]+", cell)
    return [tag for tag in tags if tag != "PSSD" or "PSS:" not in cell]


def _alternatives(tag: str) -> list[str]:
    """`NOM/ACC`, `{NOM/ACC}` and `NOM+ACC` are either case, or a treebank's `Case=Acc,Nom`."""
    parts = [_SPELLINGS.get(part, part) for part in re.split("[/+]", tag.strip("{}"))]
    if tag in _KINDS or tag in AGREEMENT or len(parts) == 1 or not _meaning("/".join(parts)):
        return [tag]
    return [*parts, "/".join(parts)]


def _meaning(tag: str) -> str:
    """Nothing, if the tag is unknown or joins the values of different features."""
    meanings = [_KINDS.get(part) or AGREEMENT.get(part, "") for part in tag.split("/")]
    if len(meanings) == 1 or not all(meanings):
        return meanings[0] if all(meanings) else ""
    pairs = [re.split("[ |]", meaning)[0].partition("=") for meaning in meanings]
    if len(names := {name for name, _, _ in pairs}) > 1 or names & {"UPOS", "_"}:
        return ""
    return f"{names.pop()}={','.join(sorted({value for *_, value in pairs}))}"
