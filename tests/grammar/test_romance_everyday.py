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


def future(verb, **parts):
    return P(verb, Tense="Fut", **parts)


def of(noun):
    return P(noun, Number="Plur", case="de")


SPANISH = {
    "Ana no come carne ni pescado.": P(
        "comer", nsubj="Ana", obj=P("carne", conj=P("pescado", cc="ni"))
    ),
    "Hay 2 taludes.": P("haber", obj=P("talud", nummod=2, Gender="Masc")),
    "Saldría si pudiera.": P("salir", Mood="Cnd", Person=1, advcl=P("poder", mark="si", Person=1)),
    "Una docena de cartas llegaron.": past(
        "llegar", nsubj=P("docena", Definite="Ind", nmod=of("carta"))
    ),
    "Hay doscientas treinta y una casas.": P(
        "haber", obj=P("casa", nummod="doscientos treinta y uno")
    ),
    "Hay treinta y un libros.": P("haber", obj=P("libro", nummod="treinta y uno")),
    "Hay un millón doscientas mil casas.": P(
        "haber", obj=P("casa", nummod="un millón doscientos mil")
    ),
    "Saldré cuando llegue Ana.": future(
        "salir", Person=1, advcl=P("llegar", mark="cuando", nsubj="Ana").pin("llegar", "Ana")
    ),
    "Saldré si llueve.": future("salir", Person=1, advcl=future("llover", mark="si")),
    "Llámame cuando llegues.": P(
        "llamar", Mood="Imp", obj="yo", advcl=P("llegar", mark="cuando", Person=2)
    ),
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
    "Ana es más alta que yo.": P("alto", Degree="Cmp", nsubj="Ana", obl=P("yo", case="que")),
    "Hablan entre sí.": P("hablar", Person=3, Number="Plur", obl=P("sí", "PRON", case="entre")),
    "Él salió después de comer.": past("salir", nsubj="él", advcl=P("comer", mark="después")),
    "La casa en que vivo": the("casa", acl_relcl=P("vivir", Person=1, obl=P("que", case="en"))),
    "Esto es importante.": P("importante", nsubj="esto"),
    "La calle está cortada.": P("cortado", nsubj=the("calle")),
    "La calle sigue cortada.": P("seguir", nsubj=the("calle"), xcomp="cortado"),
    "Ella salió sin decir nada.": past(
        "salir", nsubj="ella", advcl=P("decir", mark="sin", obj="nada")
    ),
    "Los fines de semana": the("fin de semana", Number="Plur"),
    "Las averías son mecánicas.": P("mecánico", nsubj=the("avería", Number="Plur")),
    "Ana ayudó a los heridos.": past("ayudar", nsubj="Ana", obj=the("herido", Number="Plur")),
}
FRENCH = {
    "Il a décidé de ne rien dire.": P(
        "décider", Aspect="Perf", nsubj="il", xcomp=P("dire", obj="rien")
    ),
    "Je partirais si je pouvais.": P(
        "partir", Mood="Cnd", nsubj="je", advcl=P("pouvoir", Mood="Cnd", mark="si", nsubj="je")
    ),
    "Une dizaine de livres sont arrivés.": P(
        "arriver", Aspect="Perf", nsubj=P("dizaine", Definite="Ind", nmod=of("livre"))
    ),
    "Beaucoup de lettres sont arrivées.": P(
        "arriver", Aspect="Perf", nsubj=P("beaucoup", nmod=of("lettre"))
    ),
    "La plupart des clients viennent.": P(
        "venir", nsubj=the("plupart", nmod=of("client").set(Definite="Def"))
    ),
    "Une partie du gâteau est mangée.": P(
        "manger", Voice="Pass", obj=P("partie", Definite="Ind", nmod=the("gâteau", case="de"))
    ),
    "Le colis pèse 1,5 kilo.": P("peser", nsubj=the("colis"), obj=P("kilo", nummod=1.5)),
    "Le colis pèse 2,25 kilos.": P("peser", nsubj=the("colis"), obj=P("kilo", nummod=2.25)),
    "J'ai vingt et une chambres.": P("avoir", nsubj="je", obj=P("chambre", nummod="vingt et un")),
    "Je partirai quand il arrivera.": future(
        "partir", nsubj="je", advcl=P("arriver", mark="quand", nsubj="il")
    ),
    "Je partirai s'il arrive.": future(
        "partir", nsubj="je", advcl=future("arriver", mark="si", nsubj="il")
    ),
    "Marie est plus grande que moi.": P(
        "grand", Degree="Cmp", nsubj="Marie", obl=P("je", case="que")
    ),
    "Où est la gare ?": P("où", nsubj=the("gare"), ClauseType="Int"),
    "Quelle est votre adresse ?": P("quel", nsubj=P("adresse", det="votre"), ClauseType="Int"),
    "Le livre dont je parle": the("livre", acl_relcl=P("parler", nsubj="je", obl="dont")),
    "La table sur laquelle j'écris": the(
        "table", acl_relcl=P("écrire", nsubj="je", obl=P("lequel", case="sur"))
    ),
    "Il part avant de manger.": P("partir", nsubj="il", advcl=P("manger", mark="avant")),
    "Il est important de réserver.": P("important", csubj="réserver"),
    "Je suis content que tu viennes.": P("content", nsubj="je", ccomp=P("venir", nsubj="tu")),
    "Il part sans rien dire.": P("partir", nsubj="il", advcl=P("dire", mark="sans", obj="rien")),
    "Les gens sont gentils.": P("gentil", nsubj=the("gens")),
    "Je vois une personne.": P("voir", nsubj="je", obj=P("personne", Definite="Ind")),
    "J'ai beaucoup d'amis.": P("avoir", nsubj="je", obj=P("ami", Number="Plur", det="beaucoup de")),
    "La salle de bain": the("salle de bain"),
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
    "Falta algo na caixa.": P("faltar", nsubj="algo", obl=the("caixa", case="em")),
    "Eu gosto do filme.": P("gostar", nsubj="eu", obj=the("filme")),
    "Eu tenho vinte e duas casas.": P("ter", nsubj="eu", obj=P("casa", nummod="vinte e dois")),
    "Eu sairei quando nós pudermos.": future(
        "sair", nsubj="eu", advcl=P("poder", mark="quando", nsubj="nós")
    ),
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


@pytest.mark.parametrize(
    ("language", "tree", "text"),
    [
        ("fr", P("content", nsubj="je"), "Je suis contente."),
        ("fr", P("partir", Aspect="Perf", nsubj="nous"), "Nous sommes parties."),
        ("es", P("médico", nsubj="yo"), "Yo soy médica."),
        ("es", P("cansado", Person=1, conj="contento"), "Estoy cansada y contenta."),
    ],
)
def test_gender_that_only_the_predicate_shows(language, tree, text):
    sentence = load(language)(tree, complete=True)
    assert str(load(language).rewrite(sentence.to_conllu(), Gender="Fem")) == text


def test_a_present_subjunctive_left_under_a_past_is_a_warning():
    sentence = load("es")(P("querer", Person=1, ccomp=P("venir", Person=2)), complete=True)
    assert "keeps its tense" in load("es").rewrite(sentence.to_conllu(), Tense="Imp").warnings[0]


def test_an_indicative_left_under_a_future_is_a_warning():
    tree = P("salir", Person=1, advcl=P("llover", mark="cuando"))
    sentence = load("es")(tree, complete=True)
    assert "keeps its tense" in load("es").rewrite(sentence.to_conllu(), Tense="Fut").warnings[0]


def test_a_name_whose_article_may_contract_is_a_warning():
    tree = P("habiter", nsubj="je", obl=P("Le Vigan", case="à"))
    [warning] = load("fr")(tree, complete=True).warnings
    assert "give 'Vigan' with Definite=Def" in warning


def test_a_perfect_against_its_adverb_is_a_warning():
    sentence = load("fr")(P("partir", nsubj="Marie", advmod="demain"), complete=True)
    [warning] = load("fr").rewrite(sentence.to_conllu(), Aspect="Perf").warnings
    assert "does not go with Aspect=Perf" in warning


def test_indefinite_objects_in_a_list_are_not_negated():
    fruit = P("pomme", Definite="Ind", conj=P("fruit", Definite="Ind"))
    sentence = load("fr")(P("manger", nsubj="il", obj=fruit), complete=True)
    result = load("fr").rewrite(sentence.to_conllu(), Polarity="Neg")
    assert (str(result), result.status) == ("Il mange une pomme et un fruit.", "flagged")
