"""A real pipeline's slips in Spanish, French and Portuguese are mended, refused or warned of."""

import pytest
from spacy_docs import load, pipeline

EDITS = {
    "past": {"Tense": "Past"},
    "negative": {"Polarity": "Neg"},
    "passive": {"Voice": "Pass"},
    "question": {"ClauseType": "Int"},
    "plural": {"where": {"deprel": "nsubj"}, "Number": "Plur"},
}
#: The text, and its result with no warning.
RIGHT = """
es | past | El alcalde carece de apoyo, se entera por la prensa y no tiene medios. | El alcalde careció de apoyo, se enteró por la prensa y no tuvo medios.
es | past | El pueblo (en inglés: Oak Town) es pequeño. | El pueblo (en inglés: Oak Town) fue pequeño.
es | past | El robo es grave, y el fraude lo es también. | El robo fue grave, y el fraude lo fue también.
fr | plural | Il vaut mieux réserver car ce coin est connu. | Il vaut mieux réserver car ces coins sont connus.
fr | plural | Le maire dit que tout va bien. | Les maires disent que tout va bien.
fr | plural | Il se peut que le train parte. | Il se peut que les trains partent.
fr | past | Les clubs attirent les jeunes et concurrencent les écoles. | Les clubs attirèrent les jeunes et concurrencèrent les écoles.
fr | plural | Le chien dort et l'on ferme la porte. | Les chiens dorment et l'on ferme la porte.
fr | plural | Il travaille comme avocat. | Ils travaillent comme avocats.
fr | negative | La ville a planté une trentaine d'arbres. | La ville n'a pas planté une trentaine d'arbres.
fr | negative | Le club va certainement gagner. | Le club ne va certainement pas gagner.
fr | question | Et le train part à midi. | Et est-ce que le train part à midi ?
fr | question | Jadis ils vendaient du sel. | Est-ce que jadis ils vendaient du sel ?
fr | past | Des employés étaient aussi dans la cour. | Des employés furent aussi dans la cour.
fr | question | M. Durand vend du sel. | Est-ce que M. Durand vend du sel ?
pt | negative | Ele queixa-se do frio. | Ele não se queixa do frio.
pt | negative | Na prática, privilegia-se a rapidez. | Na prática, não se privilegia a rapidez.
pt | past | A empresa deve abrir uma loja. | A empresa devia abrir uma loja.
"""  # noqa: E501
#: The text, its status, and a part of the reason.
DOUBTED = """
es | past | El roble es un árbol que crece despacio y vive siglos. | changed | 'vive' may be coordinated
es | past | La ley permite que el vecino cree una empresa. | changed | 'cree' keeps its tense
fr | passive | Moi je vois des vidéos. | flagged | 'Moi' would have to follow
fr | negative | Plus je vois ce jeu, plus je me dis que tout va bien. | flagged | against the next
es | negative | Ana ya vive en Lima. | flagged | 'ya' does not go
es | negative | "La obra no estaba terminada", le reprochó el juez. | changed | whose words
es | plural | Este vino es uno de los que gana más premios. | changed | 'uno' may be said of only one
es | plural | La ley 14 regula el ruido. | flagged | named by '14'
es | question | Llegaron a Roma: dos días después, la policía los detuvo. | changed | no part of the question
fr | past | Le maire, défait en mars, devra quitter la mairie. | changed | 'défait' may be no finite verb
fr | plural | Il devrait y avoir un train. | not applicable | no word
fr | plural | Originaire du Pérou, cette plante pousse vite. | changed | 'Originaire' stays
fr | negative | Le prix atteint même cent euros. | flagged | 'même' does not go
fr | question | Le projet coûtera cher, a souligné le ministre. | changed | no part of the question
fr | passive | Il obtient un diplôme de droit en 1992. | changed | may end before 'en'
fr | plural | Il est dommage de partir. | not applicable | no word
fr | plural | Elle est considérée comme la meilleure école. | changed | 'la' stays
fr | plural | Ainsi, il conviendra de regarder la carte. | changed | may stand for nothing
pt | plural | Ele foi um dos fundadores. | changed | only one
pt | past | A comissão reúne-se na próxima semana. | changed | the time that 'próxima' names
pt | plural | A vida de Pedro, que seria médico, encerra dois mistérios. | changed | may go with 'Pedro'
pt | past | O projeto é urgente porque o rio transborda e alaga os bairros. | changed | 'alaga' may be coordinated
"""  # noqa: E501


def cases(table):
    return [[part.strip() for part in line.split("|")] for line in table.strip().splitlines()]


def rewrite(language, edit, text):
    return load(language).rewrite(text, parser=pipeline(language), **EDITS[edit])


@pytest.mark.parametrize(("language", "edit", "text", "expected"), cases(RIGHT))
def test_a_slip_is_mended(language, edit, text, expected):
    result = rewrite(language, edit, text)
    assert (str(result), result.warnings) == (expected, ())


@pytest.mark.parametrize(("language", "edit", "text", "status", "reason"), cases(DOUBTED))
def test_a_doubt_is_reported(language, edit, text, status, reason):
    result = rewrite(language, edit, text)
    assert result.status == status
    assert any(reason in warning for warning in result.warnings)
