"""Every tense, aspect, polarity and voice, against the rule as a school grammar states it."""

from itertools import pairwise, product

import pytest

import unparser
from unparser import Phrase as P

#: The features of each simple tense, in the sequence of the conjugations below.
TENSES = [
    {"Tense": "Pres"},
    {"Tense": "Past"},
    {"Tense": "Imp"},
    {"Tense": "Fut"},
    {"Mood": "Cnd"},
]
PAST, IMPERFECT = 1, 2
#: The third person singular of each tense, and then the plural.
CONJUGATIONS = {
    "haber": "ha hubo había habrá habría han hubieron habían habrán habrían",
    "estar": "está estuvo estaba estará estaría están estuvieron estaban estarán estarían",
    "ser": "es fue era será sería son fueron eran serán serían",
    "escribir": "escribe escribió escribía escribirá escribiría",
    "pt ter": "tem teve tinha terá teria têm tiveram tinham terão teriam",
    "pt estar": "está esteve estava estará estaria estão estiveram estavam estarão estariam",
    "pt ser": "é foi era será seria são foram eram serão seriam",
    "pt entregar": "entrega entregou entregava entregará entregaria",
    "avoir": "a eut avait aura aurait ont eurent avaient auront auraient",
    "être": "est fut était sera serait sont furent étaient seront seraient",
    "écrire": "écrit écrivit écrivait écrira écrirait",
    "partir": "part partit partait partira partirait",
    "lever": "lève leva levait lèvera lèverait",
}
POLARITIES, VOICES = ("Pos", "Neg"), ("Act", "Pass")


def finite(verb, tense, aspect, plural=False):
    """The past anterior is obsolete, so the past of a perfect is the pluperfect."""
    tense = IMPERFECT if tense == PAST and "Perf" in aspect else tense
    return CONJUGATIONS[verb].split()[tense + len(TENSES) * plural]


def spanish(tense, aspect, polarity, voice):
    """Haber takes a participle, estar a gerund, and ser a participle that agrees."""
    passive = voice == "Pass"
    verbs = ["haber"] * ("Perf" in aspect) + ["estar"] * ("Prog" in aspect) + ["ser"] * passive
    verbs.append("escribir")
    after = {
        "haber": {"estar": "estado", "ser": "sido", "escribir": "escrito"},
        "estar": {"ser": "siendo", "escribir": "escribiendo"},
        "ser": {"escribir": "escritas"},
    }
    group = ["no"] * (polarity == "Neg") + [finite(verbs[0], tense, aspect, passive)]
    group += [after[auxiliary][verb] for auxiliary, verb in pairwise(verbs)]
    frame = "Las cartas {} por la alumna." if passive else "La alumna {} las cartas."
    return frame.format(" ".join(group))


def portuguese(tense, aspect, polarity, voice):
    """As Spanish, but the participle of a passive is the short one."""
    passive = voice == "Pass"
    verbs = ["ter"] * ("Perf" in aspect) + ["estar"] * ("Prog" in aspect) + ["ser"] * passive
    verbs.append("entregar")
    after = {
        "ter": {"estar": "estado", "ser": "sido", "entregar": "entregado"},
        "estar": {"ser": "sendo", "entregar": "entregando"},
        "ser": {"entregar": "entregues"},
    }
    group = ["não"] * (polarity == "Neg") + [finite(f"pt {verbs[0]}", tense, aspect, passive)]
    group += [after[auxiliary][verb] for auxiliary, verb in pairwise(verbs)]
    frame = "As cartas {} pela aluna." if passive else "A aluna {} as cartas."
    return frame.format(" ".join(group))


def negated(verb, polarity, pronoun=""):
    """Ne and pas enclose the finite verb with its pronoun. Ne and se are elided."""
    if pronoun:
        verb = f"s'{verb}" if verb[0] in "aeé" else f"se {verb}"
    if polarity == "Pos":
        return verb
    return f"n'{verb} pas" if verb[0] in "aeéo" else f"ne {verb} pas"


def french(tense, aspect, polarity, voice):
    passive, perfect = voice == "Pass", aspect == "Perf"
    first = "avoir" if perfect else "être" if passive else "écrire"
    rest = ["été"] * perfect + ["écrites"] if passive else ["écrit"] * perfect
    group = " ".join([negated(finite(first, tense, aspect, passive), polarity), *rest])
    return f"Les lettres {group} par la fille." if passive else f"La fille {group} les lettres."


def french_with_etre(verb, tense, aspect, polarity):
    """Verbs of motion and reflexive verbs take être, and their participle agrees."""
    first = finite("être" if aspect == "Perf" else verb, tense, aspect)
    participle = {"partir": " partie", "lever": " levée"}[verb] * (aspect == "Perf")
    return f"Elle {negated(first, polarity, 'se' * (verb == 'lever'))}{participle}."


def cells(*aspects):
    return list(product(range(len(TENSES)), aspects, POLARITIES, VOICES))


def asked(tense, aspect, polarity, voice):
    return {**TENSES[tense], "Aspect": aspect, "Polarity": polarity, "Voice": voice}


GRIDS = {
    "es": (spanish, "escribir alumna carta", cells("None", "Perf", "Prog", "PerfProg")),
    "pt": (portuguese, "entregar aluna carta", cells("None", "Perf", "Prog", "PerfProg")),
    "fr": (french, "écrire fille lettre", cells("None", "Perf")),
}


@pytest.fixture(scope="module", params=GRIDS)
def grid(request):
    rule, words, cases = GRIDS[request.param]
    verb, subject, thing = words.split()

    def tree(**features):
        things = P(thing, Number="Plur", Definite="Def")
        return P(verb, nsubj=P(subject, Definite="Def"), obj=things, **features)

    return unparser.load(request.param), tree, rule, cases


def test_each_cell_is_built(grid):
    realise, tree, rule, cases = grid
    built = [realise(tree(**asked(*cell)), complete=True) for cell in cases]
    assert list(map(str, built)) == [rule(*cell) for cell in cases]
    assert not any(sentence.warnings for sentence in built)


def test_each_cell_is_reached_by_an_edit_and_left_again(grid):
    realise, tree, rule, (plain, *cases) = grid
    start = realise(tree(), complete=True).to_conllu()
    edited = [realise.rewrite(start, **asked(*cell)) for cell in cases]
    assert list(map(str, edited)) == [rule(*cell) for cell in cases]
    back = {str(realise.rewrite(s.to_conllu(), Mood="Ind", **asked(*plain))) for s in edited}
    assert back == {rule(*plain)}


@pytest.mark.parametrize("verb", ["partir", "lever"])
def test_french_verbs_that_take_etre(verb):
    realise = unparser.load("fr")
    for tense, aspect, polarity in product(range(len(TENSES)), ("None", "Perf"), POLARITIES):
        pronoun = {"expl": "se"} if verb == "lever" else {}
        tree = P(verb, nsubj="elle", **pronoun, **asked(tense, aspect, polarity, "Act"))
        assert str(realise(tree, complete=True)) == french_with_etre(verb, tense, aspect, polarity)
