"""The bundled models open by their codes, and know more than their treebanks."""

from functools import cache

import pytest

import unparser
from unparser import Phrase as P
from unparser.store.catalogue import BUNDLED, DICTIONARIES

load = cache(unparser.load)


@pytest.mark.parametrize("language", DICTIONARIES)
def test_a_model_is_small_and_names_its_dictionaries(language):
    meta = load(language).meta
    assert meta["language"] == language
    assert {source["name"] for source in meta["dictionaries"]} >= set(DICTIONARIES[language])
    size = sum(file.stat().st_size for file in (BUNDLED / language).rglob("*"))
    assert size < 8_000_000


@pytest.mark.parametrize(
    ("language", "lemma", "upos", "feats", "form"),
    [
        ("es", "tener", "VERB", "Number=Plur|Person=2|Tense=Past", "tuvisteis"),
        ("es", "ser", "AUX", "Number=Plur|Person=2|Tense=Pres", "sois"),
        ("es", "googlear", "VERB", "Number=Sing|Person=1|Tense=Past", "googleé"),
        ("es", "codorniz", "NOUN", "Number=Plur", "codornices"),
        ("es", "madrugador", "ADJ", "Gender=Fem|Number=Plur", "madrugadoras"),
        ("fr", "savoir", "VERB", "Mood=Sub|Number=Plur|Person=1", "sachions"),
        ("fr", "pouvoir", "AUX", "Mood=Cnd|Number=Plur|Person=3", "pourraient"),
        ("es", "ver", "VERB", "Number=Sing|Person=3|Tense=Past", "vio"),
        # The treebanks have other tenses' forms with these features, many times.
        ("es", "haber", "AUX", "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin", "hubo"),
        ("pt", "saber", "VERB", "Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin", "soube"),
        ("fr", "sentir", "VERB", "Gender=Masc|Number=Plur|Tense=Past|VerbForm=Part", "sentis"),
        ("fr", "arc-en-ciel", "NOUN", "Number=Plur", "arcs-en-ciel"),
        ("fr", "liker", "VERB", "Number=Plur|Person=1|Tense=Fut", "likerons"),
        ("fr", "œil", "NOUN", "Number=Plur", "yeux"),
        ("fr", "PME", "NOUN", "Number=Plur", "PME"),
        ("fr", "beau", "ADJ", "Number=Plur", "beaux"),
        ("pt", "pôr", "VERB", "Number=Plur|Person=1|Tense=Past", "pusemos"),
        ("pt", "rouxinol", "NOUN", "Number=Plur", "rouxinóis"),
        ("pt", "bom", "ADJ", "Gender=Fem|Number=Plur", "boas"),
    ],
)
def test_forms(language, lemma, upos, feats, form):
    assert load(language).inflect(lemma, upos, feats) == form


@pytest.mark.parametrize(
    ("language", "tree", "text"),
    [
        ("es", P("dormir", "VERB", nsubj=P("gato", "NOUN", det="el")), "El gato duerme"),
        ("es", P("arena", "NOUN", det="el", amod=P("frío", "ADJ")), "La arena fría"),
        ("es", P("libro", "NOUN", det="uno", amod=P("bueno", "ADJ")), "Un buen libro"),
        ("fr", P("école", "NOUN", det="un", amod=P("nouveau", "ADJ")), "Une nouvelle école"),
        ("fr", P("cheval", "NOUN", nummod="trois", amod=P("noir", "ADJ")), "Trois chevaux noirs"),
        ("pt", P("falar", "VERB", Tense="Past", nsubj=P("eu", "PRON")), "Eu falei"),
        ("pt", P("dormir", "VERB", nsubj=P("gato", "NOUN", det="o")), "O gato dorme"),
    ],
)
def test_features_left_out(language, tree, text):
    sentence = load(language)(tree)
    assert str(sentence) == text and not sentence.warnings


def test_agreement_with_a_guessed_gender_is_a_guess():
    def origins(**features):
        noun = P("zorglette", "NOUN", det="le", amod=P("vert", "ADJ"), **features)
        return {word.form: word.origin for word in load("fr")(noun).words}

    assert origins() == {"La": "guess", "zorglette": "given", "verte": "guess"}
    assert "guess" not in origins(Gender="Fem").values()


def test_a_gender_that_a_noun_does_not_have_is_a_warning():
    [warning] = load("fr")(P("table", "NOUN", Gender="Masc", det="le")).warnings
    assert "Gender=Masc is not met" in warning
