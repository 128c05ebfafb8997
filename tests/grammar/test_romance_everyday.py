"""What the Spanish, French and Portuguese tables must know for everyday sentences."""

from functools import cache

import pytest
from support import conllu

import unparser
from unparser import Phrase as P

load = cache(unparser.load)


def the(noun, **parts):
    return P(noun, Definite="Def", **parts)


def past(verb, **parts):
    return P(verb, Tense="Past", **parts)


SPANISH = {
    "Su pedido está listo.": P("listo", nsubj=P("pedido", det="su")),
    "El cielo está nublado.": P("nublado", nsubj=the("cielo")),
    "Marta está casada.": P("casado", nsubj="Marta"),
    "¿Dónde está el baño?": P("dónde", nsubj=the("baño"), ClauseType="Int"),
    "¿Por qué lloró Ana?": past("llorar", nsubj="Ana", advmod="por qué"),
    "Hay doscientas personas.": P("haber", obj=P("persona", nummod="doscientos")),
    "Hay veintiún pisos.": P("haber", obj=P("piso", nummod="veintiuno")),
    "Hay veintiuna casas.": P("haber", obj=P("casa", nummod="veintiuno")),
    "Pedro ayudó a su familia.": past("ayudar", nsubj="Pedro", obj=P("familia", det="su")),
    "Pedro vio al conserje.": past("ver", nsubj="Pedro", obj=the("conserje")),
    "Pedro vio al acusado.": past("ver", nsubj="Pedro", obj=the("acusado")),
    "Ella sueña con viajar.": P("soñar", nsubj="ella", xcomp="viajar"),
    "Ella se dedica a pintar.": P("dedicarse", nsubj="ella", xcomp="pintar"),
    "Es mejor que vengas.": P("mejor", csubj=P("venir", Person=2)),
    "La tarjeta de crédito nueva": the("tarjeta de crédito", amod="nuevo"),
    "Una camisa azul marino": P("camisa", Definite="Ind", amod="azul marino"),
}
FRENCH = {
    "J'aimerais que tu viennes.": P("aimer", Mood="Cnd", nsubj="je", ccomp=P("venir", nsubj="tu")),
    "Il reste jusqu'à ce que tu viennes.": P(
        "rester", nsubj="il", advcl=P("venir", nsubj="tu", mark="jusqu'à ce que")
    ),
    "Il reste à moins que tu viennes.": P(
        "rester", nsubj="il", advcl=P("venir", nsubj="tu", mark="à moins que")
    ),
    "Il reste jusqu'au soir.": P("rester", nsubj="il", obl=the("soir", case="jusqu'à")),
    "Il reste jusqu'à la nuit.": P("rester", nsubj="il", obl=the("nuit", case="jusqu'à")),
    "Je suis content de vous voir.": P("content", nsubj="je", xcomp=P("voir", obj="vous")),
    "Elle est prête à partir.": P("prêt", nsubj="elle", xcomp="partir"),
    "C'est important.": P("important", nsubj="ça"),
    "Ça sera important.": P("important", nsubj="ça", Tense="Fut"),
    "Ce n'est pas un problème.": P(
        "être", nsubj="ce", obj=P("problème", Definite="Ind"), Polarity="Neg"
    ),
    "J'habite aux États-Unis.": P("habiter", nsubj="je", obl=the("États-Unis", case="à")),
    "Elle est toute petite.": P("petit", nsubj="elle", advmod="tout"),
    "Elles sont toutes petites.": P("petit", nsubj="elles", advmod="tout"),
    "Elle est tout heureuse.": P("heureux", nsubj="elle", advmod="tout"),
    "Ils sont tout petits.": P("petit", nsubj="ils", advmod="tout"),
}
PORTUGUESE = {
    "Ela fala comigo.": P("falar", nsubj="ela", obl=P("eu", case="com")),
    "Há duzentas pessoas.": P("haver", obj=P("pessoa", nummod="duzentos")),
}
CASES = [
    pytest.param(language, tree, text, id=text)
    for language, cases in (("es", SPANISH), ("fr", FRENCH), ("pt", PORTUGUESE))
    for text, tree in cases.items()
]


@pytest.mark.parametrize(("language", "tree", "text"), CASES)
def test_built(language, tree, text):
    assert str(load(language)(tree, complete=True)) == text


@pytest.mark.parametrize(
    ("language", "noun", "plural"),
    [
        ("fr", "grand-père", "grands-pères"),
        ("fr", "grand-mère", "grands-mères"),
        ("fr", "belle-sœur", "belles-sœurs"),
        ("fr", "coffre-fort", "coffres-forts"),
        ("fr", "carte bancaire", "cartes bancaires"),
        ("fr", "demi-finale", "demi-finales"),
        ("fr", "haut-parleur", "haut-parleurs"),
        ("fr", "porte-avion", "porte-avions"),
        ("pt", "primeiro-ministro", "primeiros-ministros"),
        ("en", "high school", "high schools"),
    ],
)
def test_an_adjective_in_a_compound_takes_the_plural(language, noun, plural):
    assert load(language).inflect(noun, "NOUN", "Number=Plur") == plural
    assert load(language).inflect(noun, "NOUN", "Number=Sing") == noun


def test_tout_follows_an_edit_of_its_adjective():
    sentence = load("fr")(P("petit", nsubj="elle", advmod="tout"), complete=True)
    assert str(load("fr").rewrite(sentence.to_conllu(), Gender="Masc")) == "Il est tout petit."


def test_a_kept_tout_does_not_agree_with_a_new_neighbour():
    tree = conllu(
        "tout tout ADV _ 4 advmod",
        "comme comme ADP _ 4 case",
        "la le DET Definite=Def|Gender=Fem|Number=Sing|PronType=Art 4 det",
        "giberne giberne NOUN Gender=Fem|Number=Sing 0 root",
    )
    assert "tout" in str(load("fr")(tree, keep=["forms"])).lower().split()


@pytest.mark.parametrize(
    ("language", "tree", "tense"),
    [
        ("es", past("llegar", nsubj="Ana", advmod="ayer"), "Fut"),
        ("fr", P("partir", Tense="Fut", nsubj="Marie", advmod="demain"), "Imp"),
    ],
)
def test_a_tense_against_its_adverb_is_a_warning(language, tree, tense):
    sentence = load(language)(tree, complete=True)
    [warning] = load(language).rewrite(sentence.to_conllu(), Tense=tense).warnings
    assert f"does not go with Tense={tense}" in warning
