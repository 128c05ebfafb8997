"""The labels that Universal Dependencies defines for all languages, and slips in typing them."""

from collections.abc import Collection
from difflib import SequenceMatcher, get_close_matches

from rapidfuzz.distance import OSA

TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()  # noqa: SIM905
_RELATIONS = """
    acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
    dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis
    punct reparandum root vocative xcomp
    acl:relcl advcl:relcl advmod:emph advmod:lmod aux:pass aux:tense cc:preconj compound:lvc
    compound:prt compound:svc csubj:outer csubj:pass det:poss det:predet expl:impers expl:pass
    expl:pv flat:foreign flat:name nmod:npmod nmod:poss nmod:tmod nmod:unmarked nsubj:outer
    nsubj:pass nummod:gov obl:agent obl:arg obl:lmod obl:mod obl:npmod obl:tmod obl:unmarked
"""
RELATIONS = _RELATIONS.split()
#: What UD v1 had besides.
V1_TAGS = {"CONJ"}
V1_RELATIONS = {"auxpass", "csubjpass", "dobj", "mwe", "name", "neg", "nsubjpass", "remnant"}
#: `ClauseType` and `Aspect=PerfProg` are from SR'19's deep track. `Tag` and `Inversion` are ours.
_VALUES = {
    "Abbr": "Yes",
    "Animacy": "Anim Hum Inan Nhum",
    "Aspect": "Hab Imp Iter Perf PerfProg Prog Prosp",
    "Case": "Abe Abl Abs Acc Add Ade All Ben Cau Cmp Cns Com Dat Del Dis Ela Equ Erg Ess Gen Ill "
    "Ine Ins Lat Loc Nom Par Per Sbe Sbl Spl Sub Sup Tem Ter Tra Voc",
    "ClauseType": "Dec Exc Int Tag",
    "Clusivity": "Ex In",
    "Definite": "Com Cons Def Ind Spec",
    "Degree": "Abs Aug Cmp Dim Equ Pos Sup",
    "Evident": "Fh Nfh",
    "Foreign": "Yes",
    "Gender": "Com Fem Masc Neut",
    "Inversion": "No Yes",
    "Mood": "Adm Cnd Des Imp Ind Int Irr Jus Nec Opt Pot Prp Qot Sub",
    "NumType": "Card Dist Frac Mult Ord Range Sets",
    "Number": "Coll Count Dual Grpa Grpl Inv Pauc Plur Ptan Sing Tri",
    "Person": "0 1 2 3 4",
    "Polarity": "Neg Pos",
    "Polite": "Elev Form Humb Infm",
    "Poss": "Yes",
    "PronType": "Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot",
    "Reflex": "Yes",
    "Tense": "Fut Imp Past Pqp Pres",
    "Typo": "Yes",
    "VerbForm": "Conv Fin Gdv Ger Inf Part Sup Vnoun",
    "Voice": "Act Antip Bfoc Cau Dir Inv Lfoc Mid Pass Rcp",
}
FEATURES = {name: values.split() for name, values in _VALUES.items()}


def nearest(label: str, valid: Collection[str]) -> str:
    """Most of UD's labels are the start of a word, so `Plural` is nearest to `Plur`."""
    lowered, typed = {choice.lower(): choice for choice in valid}, label.lower()
    slips = [choice for choice in lowered if OSA.distance(typed, choice) <= 1]
    starts = [choice for choice in lowered if typed.startswith(choice) or choice.startswith(typed)]
    # `subject` and `adjective` are longer than any label, and their ends say nothing.
    stem = typed if slips or ":" in typed else typed[:6]
    return lowered[get_close_matches(stem, slips or starts or lowered, 1, 0.0)[0]]


def is_slip(label: str, meant: str) -> bool:
    """Whether this is a label mistyped, as opposed to a label of the user's own."""
    label, meant = label.lower(), meant.lower()
    cut_short = len(label) > 2 and meant.startswith(label)
    return cut_short or OSA.distance(label, meant) <= 1 + (len(meant) > 5)


def resembles(label: str, meant: str) -> bool:
    """Whether this is a label mistyped or written out, as `subject` is for `nsubj`."""
    label, meant = label.lower(), meant.lower()
    alike = SequenceMatcher(None, label[:6], meant).ratio() >= 0.6
    return alike or label.startswith(meant) or is_slip(label, meant)
