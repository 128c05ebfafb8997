"""Numbers, money, dates and times are written by locale, and words agree with them."""

import subprocess
import sys
from datetime import UTC, date, datetime, time
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import realiser

from unparser import InputError, Value
from unparser import Phrase as P

DAY = date(2026, 11, 3)
WORD, ORD = {"NumForm": "Word"}, {"NumType": "Ord"}


def say(code, tree, complete=True):
    sentence = realiser(code)(tree, complete=complete)
    assert sentence.warnings == ()
    return " ".join(str(sentence).split())


def the(lemma, **parts):
    return P(lemma, Definite="Def", **parts)


@pytest.mark.parametrize("complete", [True, False])
@pytest.mark.parametrize(
    ("phrase", "texts"),
    [
        (P(Value(1250000.5)), "1,250,000.5|1 250 000,5|1.250.000,5|1.250.000,5"),
        (P(Value(1250000.5, compact=True)), "1.3 million|1,3 million|1,3 millones|1,3 milhão"),
        (P(Value(2 / 3, digits=2)), "0.67|0,67|0,67|0,67"),
        (P(Value(9.5, currency="EUR")), "€9.50|9,50 €|9,50 €|€ 9,50"),
        (P(Value(0.1364, percent=True, digits=1)), "13.6%|13,6 %|13,6 %|13,6%"),
        (P(DAY), "November 3, 2026|3 novembre 2026|3 de noviembre de 2026|3 de novembro de 2026"),
        (
            P(Value(DAY, style="full")),
            "Tuesday, November 3, 2026|Mardi 3 novembre 2026|Martes, 3 de noviembre de 2026|"
            "Terça-feira, 3 de novembro de 2026",
        ),
        (P(Value(DAY, style="short")), "11/3/26|03/11/2026|3/11/26|03/11/2026"),
        (P(time(14, 30)), "2:30 PM|14:30|14:30|14:30"),
        (P(21, **WORD), "Twenty-one|Vingt et un|Veintiuno|Vinte e um"),
        (P(21, Gender="Fem", **WORD), "Twenty-one|Vingt et une|Veintiuna|Vinte e uma"),
        (P(1, **ORD), "1st|1er|1.º|1º"),
        (P(1, Gender="Fem", **ORD), "1st|1re|1.ª|1ª"),
        (P(2, **ORD, **WORD), "Second|Deuxième|Segundo|Segundo"),
        (P(2026), "2026|2026|2026|2026"),
        (P(1234.125), "1234.125|1234,125|1234,125|1234,125"),
    ],
)
def test_a_value_is_written_as_the_locale_has_it(phrase, texts, complete):
    assert [say(code, phrase, complete) for code in ("en", "fr", "es", "pt")] == texts.split("|")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Value(2.675, digits=2), "2.68"),
        (Value(2.5, digits=0), "3"),
        (Value(-0.001, digits=1), "0.0"),
        (Value(0.0001234), "0.000123"),
        (Value(1 / 3), "0.333"),
        (Value(Decimal("1.50")), "1.50"),
        (Value(10**30), f"{10**30:,}"),
        (Value(0.1364, percent=True), "14%"),
        (Value(0.004, percent=True), "0.4%"),
        (Value(-1234.5, currency="USD"), "-$1,234.50"),
        (Value(1234.5, currency="JPY"), "¥1,235"),
        (Value(9, currency="EUR", digits=0), "€9"),
        (Value(-1250000, currency="EUR", compact=True), "-€1.3 million"),
        (Value(999, compact=True), "999"),
        (Value(time(9, 5), style="full"), "9:05:00 AM"),
        (Value(time(9, 5, tzinfo=UTC), style="long"), "9:05:00 AM UTC"),
        (1e-7, "0.0000001"),
        (Decimal("9.50"), "9.50"),
        (np.float32(0.1), "0.1"),
        (np.int64(2026), "2026"),
        (Value(np.int64(2026)), "2,026"),
        (np.datetime64("2026-11-03"), "November 3, 2026"),
        (np.datetime64("2026-11-03T14:30", "ns"), "November 3, 2026 at 2:30 PM"),
        (pd.Timestamp("2026-11-03 14:30", tz="Asia/Tokyo"), "November 3, 2026 at 2:30 PM"),
    ],
)
def test_rounding_and_other_libraries_scalars(value, text):
    assert say("en", P(value)) == text


CASES = {
    "en": [
        (P("open", "VERB", Tense="Past", nsubj="it", obl=DAY), "It opened on November 3, 2026."),
        (P("pay", Mood="Imp", obl=P(DAY, case="by")), "Pay by November 3, 2026."),
        (P("leave", nsubj="we", obl=[DAY, time(9)]), "We leave on November 3, 2026 at 9:00 AM."),
        (P(DAY, nsubj=the("deadline")), "The deadline is November 3, 2026."),
        (the("meeting", nmod=DAY), "The meeting on November 3, 2026"),
        (P("point", nummod=Value(1.0)), "1 point"),
        (P("point", nummod=Value(1.04, digits=1)), "1.0 points"),
        (P("point", nummod=Value(1.04, digits=0)), "1 point"),
        (P("point", nummod=1.0), "1.0 points"),
        (P("remain", nsubj=Value(1200)), "1,200 remain."),
        (P("cheap", Degree="Cmp", nsubj="it", obl=Value(0.18, percent=True)), "It is 18% cheaper."),
        (the("floor", nummod=P("two", **ORD)), "The second floor"),
        (P("degree", nummod=P(-1.5, **WORD)), "Minus one point five degrees"),
        (the("floor", amod=P(111, **ORD)), "The 111th floor"),
        (P("user", nummod=Value(10**6, compact=True)), "1 million users"),
        (P("come", nsubj=P("guest", nummod=P(21, **WORD))), "Twenty-one guests come."),
        (P("come", nsubj=P("guest", nummod=P(1, **WORD))), "One guest comes."),
        (P("remain", nsubj=Value(9.5, currency="EUR")), "€9.50 remains."),
        (
            P("agree", nsubj=P(Value(0.8, percent=True), nmod=P("user", Number="Plur", case="of"))),
            "80% of users agree.",
        ),
        (P("rise", "NOUN", Definite="Ind", nummod=Value(0.08, percent=True)), "An 8% rise"),
        (the("floor", nummod=P(22, **ORD)), "The 22nd floor"),
        (the("day", nummod=2, amod=P(1, **ORD, **WORD)), "The first 2 days"),
        (
            P("start", nsubj=P("lesson", nmod_poss="your", amod=P("3", **ORD, **WORD))),
            "Your third lesson starts.",
        ),
        (
            P(
                "cloudy",
                Tense="Fut",
                advmod="mostly",
                nsubj="Monday",
                obl=P(
                    "chance",
                    Definite="Ind",
                    case="with",
                    compound=P("%", nummod=80),
                    nmod=P("rain", case="of"),
                ),
            ),
            "Monday will be mostly cloudy with an 80% chance of rain.",
        ),
        (P("buy", nsubj="we", obj=["tea", "milk"]), "We buy tea and milk."),
        (P("win", nsubj=["Ann", "Bob"]), "Ann and Bob win."),
        (P("score", nsubj="we", obj=[1.5, Value(2000), 3]), "We score 1.5, 2,000 and 3."),
    ],
    "en-GB": [
        (
            P("leave", nsubj="we", obl=datetime(2026, 11, 3, 14, 30)),
            "We leave on 3 November 2026 at 14:30.",
        ),
        (P(100101, **WORD), "One hundred thousand one hundred and one"),
        (P(1001, **WORD), "One thousand and one"),
    ],
    "fr": [
        (P("partir", nsubj="elle", obl=DAY), "Elle part le 3 novembre 2026."),
        (P("partir", nsubj="elle", obl=date(2026, 8, 11)), "Elle part le 11 août 2026."),
        (
            P("partir", nsubj="elle", obl=datetime(2026, 3, 1, 9, 5)),
            "Elle part le 1er mars 2026 à 09:05.",
        ),
        (P("partir", nsubj="elle", obl=time(14, 30)), "Elle part à 14:30."),
        (
            P("partir", nsubj="elle", obl=P(DAY, case="avant")),
            "Elle part avant le 3 novembre 2026.",
        ),
        (the("réunion", nmod=DAY), "La réunion du 3 novembre 2026"),
        (P("point", nummod=1.5), "1,5 point"),
        (P("point", nummod=1.125), "1,125 point"),
        (P("point", nummod=Value(1.96, digits=1)), "2,0 points"),
        (P("point", nummod=Value(1125)), "1 125 points"),
        (P("habitant", nummod=Value(1250000.5, compact=True)), "1,3 million d'habitants"),
        (
            P("arriver", Aspect="Perf", nsubj=P("personne", nummod=P(2_000_000, **WORD))),
            "Deux millions de personnes sont arrivées.",
        ),
        (the("personne", nummod=Value(10**6, compact=True)), "Le 1 million de personnes"),
        (P("page", nummod=P(21, **WORD)), "Vingt et une pages"),
        (the("page", amod=P(1, **ORD)), "La 1re page"),
        (the("page", Number="Plur", amod=P(1, **ORD, **WORD)), "Les premières pages"),
        (the("étage", amod=P(11, **ORD, **WORD)), "Le onzième étage"),
        (P(1, nsubj="elle", **ORD, **WORD), "Elle est première."),
        (P("hausse", Definite="Ind", nummod=Value(0.05, percent=True)), "Une hausse de 5 %"),
        (P("gagner", nsubj="il", obj=P("%", nummod=2.5)), "Il gagne 2,5 %."),
        (
            P("fermer", Tense="Fut", nsubj=the("musée"), obl=the("octobre", nummod=11)),
            "Le musée fermera le 11 octobre.",
        ),
        (
            P("partir", Tense="Fut", nsubj="nous", obl=the("mars", amod="1er")),
            "Nous partirons le 1er mars.",
        ),
        (the("jour", amod=P(91, **ORD, **WORD)), "Le quatre-vingt-onzième jour"),
        (P("partir", nsubj="elle", obl=P(DAY, case="le")), "Elle part le 3 novembre 2026."),
        (P("euro", nummod=P("million", nummod=3)), "3 millions d'euros"),
        (the("mars", nummod=1), "Le 1er mars"),
        (P("venir", nsubj=["Marie", "Paul"]), "Marie et Paul viennent."),
    ],
    "es": [
        (P("salir", nsubj="ella", obl=DAY), "Ella sale el 3 de noviembre de 2026."),
        (
            P("salir", nsubj="ella", obl=P(DAY, case="antes de")),
            "Ella sale antes del 3 de noviembre de 2026.",
        ),
        (P("salir", nsubj="ella", obl=time(14, 30)), "Ella sale a las 14:30."),
        (P("salir", nsubj="ella", obl=time(1, 30)), "Ella sale a la 1:30."),
        (P(datetime(2026, 11, 3, 1, 30)), "3 de noviembre de 2026 a la 1:30"),
        (the("octubre", nummod=11), "El 11 de octubre"),
        (P("libro", nummod=P(21, **WORD)), "Veintiún libros"),
        (P("casa", nummod=P(21, **WORD)), "Veintiuna casas"),
        (P("euro", nummod=P(100, **WORD)), "Cien euros"),
        (P("casa", nummod=P(200_200_000, **WORD)), "Doscientos millones doscientas mil casas"),
        (the("piso", amod=P(3, **ORD, **WORD)), "El tercer piso"),
        (the("piso", amod=P(3, **ORD)), "El 3.er piso"),
        (the("casa", Number="Plur", amod=P(21, **ORD, **WORD)), "Las vigésimas primeras casas"),
        (
            P("ganar", Tense="Past", nsubj="ella", obj=the("carrera", amod="2.º")),
            "Ella ganó la 2.ª carrera.",
        ),
        (
            P("tener", nsubj=the("ciudad"), obj=P("habitante", nummod="tres millones")),
            "La ciudad tiene tres millones de habitantes.",
        ),
        (the("casa", nummod=Value(3e6, compact=True)), "Los 3 millones de casas"),
        (
            P(
                "subir",
                Tense="Past",
                nsubj=the("venta", Number="Plur"),
                obj=P("%", Definite="Ind", nummod=2.5),
            ),
            "Las ventas subieron un 2,5 %.",
        ),
        (
            P("subir", nsubj="ella", obj=P(Value(0.05, percent=True), Definite="Ind")),
            "Ella sube un 5 %.",
        ),
        (
            P("ganar", Tense="Past", nsubj=the("empresa"), obj=P("cliente", nummod=200)),
            "La empresa ganó 200 clientes.",
        ),
        (P("comprar", nsubj="ella", obj=P("agua", nummod=2)), "Ella compra 2 aguas."),
        (P("comprar", nsubj="ella", obj=["pan", "leche"]), "Ella compra pan y leche."),
    ],
    "es-MX": [
        (P("litro", nummod=2.5), "2.5 litros"),
        (P("salir", nsubj="ella", obl=time(13, 30)), "Ella sale a la 1:30 p.m."),
    ],
    "pt": [
        (P("sair", nsubj="ela", obl=DAY), "Ela sai em 3 de novembro de 2026."),
        (
            P("sair", nsubj="ela", obl=Value(DAY, style="full")),
            "Ela sai na terça-feira, 3 de novembro de 2026.",
        ),
        (P("sair", nsubj="ela", obl=time(14, 30)), "Ela sai às 14:30."),
        (P("sair", nsubj="ela", obl=time(1, 30)), "Ela sai à 01:30."),
        (P(datetime(2026, 11, 3, 14, 30)), "3 de novembro de 2026 às 14:30"),
        (P("pagar", nsubj="ela", obj=Value(9.5, currency="BRL")), "Ela paga R$ 9,50."),
        (P("comprar", nsubj="ela", obj=P("litro", nummod=2.125)), "Ela compra 2,125 litros."),
        (P("ter", nsubj="você", obj=P("mensagem", nummod=1)), "Você tem 1 mensagem."),
        (P("ponto", nummod=1.5), "1,5 ponto"),
        (P("ponto", nummod=Value(0)), "0 pontos"),
        (P("pessoa", nummod=Value(1.3e6, compact=True)), "1,3 milhão de pessoas"),
        (P("casa", nummod=P(202, **WORD)), "Duzentas e duas casas"),
        (the("casa", Number="Plur", amod=P(21, **ORD, **WORD)), "As vigésimas primeiras casas"),
    ],
    "pt-PT": [
        (P("ponto", nummod=1.5), "1,5 pontos"),
        (P("casa", nummod=P(10**9, **WORD)), "Mil milhões de casas"),
        (P("casa", nummod=P(16, **WORD)), "Dezasseis casas"),
        (the("casa", amod=P(2, **ORD)), "A 2.ª casa"),
    ],
}


@pytest.mark.parametrize(
    ("code", "tree", "text"), [(code, *case) for code, cases in CASES.items() for case in cases]
)
def test_values_in_sentences(code, tree, text):
    assert say(code, tree) == text


@given(st.decimals(0, 3, places=3), st.integers(0, 2))
def test_number_follows_the_count_as_printed(count, digits):
    value = Value(count, digits=digits)
    shown, noun = say("en", P("point", nummod=value)).split()
    assert (noun == "point") == (shown == "1")
    shown, noun = say("fr", P("point", nummod=value)).split()
    assert (noun == "point") == (shown[0] in "01")


def test_a_list_is_a_coordination_in_any_tree(english):
    tree = P("buy", nsubj=["Ann", "Bob"], obj=["tea", "milk", "rice"])
    assert say("en", tree, complete=False) == "Ann and Bob buy tea, milk and rice"
    tree = P.read(english(P("eat", nsubj="we"), complete=True).to_conllu()).add(
        obj=["fish", "rice"]
    )
    assert str(english(tree, keep=["order", "forms"])) == "We eat fish and rice."


def test_a_value_can_enter_a_sentence_that_was_read_and_outlast_an_edit(english):
    built = P("pay", nsubj="we", obj=Value(9.5, currency="EUR"), obl=DAY)
    assert str(english.rewrite(built, Tense="Past")) == "We paid €9.50 on November 3, 2026."
    tree = P.read(english(P("pay", nsubj="we", obj="it"), complete=True).to_conllu())
    tree.find("it").replace(Value(1200, currency="USD"))
    assert str(english(tree, keep=["order", "forms"])) == "We pay $1,200.00."


@pytest.mark.parametrize(
    "missing",
    [float("nan"), np.float32("nan"), Decimal("sNaN"), pd.NA, pd.NaT, np.datetime64("NaT")],
)
@pytest.mark.parametrize("use", [Value, P, lambda value: P("cost", obj=value)])
def test_a_missing_value_is_refused(missing, use):
    with pytest.raises(InputError, match="missing"):
        use(missing)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Value(None), "missing"),
        (lambda: Value("9.5"), "a value is a number"),
        (lambda: Value(True), "a value is a number"),
        (lambda: np.timedelta64(3, "D"), "a value is a number"),
        (lambda: Value(Decimal("1e999999")), "at most 100 digits"),
        (lambda: Value(1, digits=-1), "digits"),
        (lambda: Value(1, currency="€"), "ISO 4217"),
        (lambda: Value(1, currency="EUX"), "ISO 4217"),
        (lambda: Value(1, currency="EUR", percent=True), "percentage"),
        (lambda: Value(1, style="full"), "only dates"),
        (lambda: Value(DAY, digits=2), "only a style"),
        (lambda: Value(DAY, style="ful"), "choose from"),
        (lambda: P(1.5, **ORD), "no ordinal"),
        (lambda: P(DAY, **WORD), "no plain number"),
        (lambda: P(10**20, **WORD), "too large"),
    ],
)
def test_what_cannot_be_written_is_refused(english, make, message):
    with pytest.raises(InputError, match=message):
        english(P("cost", nsubj="it", obj=make()), complete=True)


def test_the_libraries_load_only_when_a_value_needs_them():
    program = """
import sys, unparser
from unparser import Phrase as P
for count in (3, unparser.Value(3), P(3, NumForm="Word")):
    unparser.load("en-GB")(P("dog", nummod=count), complete=True)
    print(*(name in sys.modules for name in ("babel", "unicode_rbnf")))
"""
    found = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert found.splitlines() == ["False False", "True False", "True True"]


@pytest.mark.parametrize(
    ("code", "noun"), [("es", "pasajero"), ("fr", "passager"), ("pt", "passageiro")]
)
def test_a_count_of_one_after_a_determiner_is_flagged(code, noun):
    [warning] = realiser(code)(P(noun, Definite="Def", nummod=1), complete=True).warnings
    assert "leave out its 1" in warning
    assert say(code, P(noun, nummod=1)) == f"1 {noun}"
    assert say(code, P(noun, Definite="Def", flat=1)).endswith(f"{noun} 1")
