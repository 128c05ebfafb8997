"""What holds for a built sentence whatever fills it."""

import random
import re
from functools import cache
from typing import NamedTuple

import pytest

import unparser
from unparser import Phrase as P

load = cache(unparser.load)
COUNTS = [0, 1, 1, 1, 2, 3, 11, 21, 100, 101, 2026, 1000001, 2500000]
#: Each is spelt as some language's function word, or could be taken for part of its neighbour.
NAMES = """WHO|Never|No|Nobody|Will|May|It|A|I|The|Who|What|Rain|People|Most|Nadie|Qué|Nunca|Se|Lo
|Al|Personne|Rien|Qui|On|En|Y|Ne|Pas|Quem|Não|Do|Li He|npm|bell hooks|iPhone|eBay|'t Hooft|.NET|C++
|n't|O'Neil|Yahoo!|AC/DC|3M|李""".replace("\n", "").split("|")
CODES = [
    "https://a.org/b?c=1",
    "ann@example.org",
    "@ann",
    "#42",
    "user_7",
    "a.txt",
    "😀",
    "👍🏽",
]


class Language(NamedTuple):
    have: str
    arrive: str
    #: The past, with a singular and a plural subject.
    arrived: tuple[str, str]
    #: A verb whose object has no preposition, and the sentence "X does not … Y".
    denial: str
    adjective: str
    adverb: str
    singular_counts: tuple[int, ...] = (1,)


LANGUAGES = {
    "en": Language("have", "arrive", ("arrives", "arrive"), "{} does not have {}.", "red", "today"),
    "es": Language("tener", "llegar", ("llega", "llegan"), "{} no tiene {}.", "verde", "hoy"),
    "fr": Language(
        "avoir", "arriver", ("arrive", "arrivent"), "{} n'a pas {}.", "rouge", "demain", (0, 1)
    ),
    "pt": Language("ter", "chegar", ("chega", "chegam"), "{} não tem {}.", "verde", "hoje"),
}


@cache
def nouns(language):
    """Those of the dictionary that have one singular and another plural."""
    vocabulary = load(language)._model.pipeline.inflector.vocabulary()
    lemmas = [word[::-1] for word in vocabulary.dictionary.tables["NOUN"].backwards]
    found = {}
    for lemma in random.Random(language).sample(lemmas, 150):
        plurals = {entry.form for entry in vocabulary.forms(lemma, "NOUN", "Number=Plur")}
        lemmas_of_form = {entry.lemma for entry in vocabulary.analyses(lemma, "NOUN")}
        if lemma.isalpha() and len(plurals - {lemma}) == len(plurals) == len(lemmas_of_form) == 1:
            found[lemma] = plurals.pop()
    return found


def slots(sentence, phrases):
    """The forms of some phrases, in the sentence's order."""
    return [
        (phrases.index(word.node), word.form) for word in sentence.words if word.node in phrases
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_order_of_slots_never_changes_and_number_agrees(language):
    words, rng = LANGUAGES[language], random.Random(language)
    assert len(nouns(language)) > 50
    for lemma, plural in nouns(language).items():
        count, adjective, adverb = P(rng.choice(COUNTS)), P(words.adjective), P(words.adverb)
        several = int(count.lemma) not in words.singular_counts
        noun, name = P(lemma, "NOUN", nummod=count, amod=adjective), P(rng.choice(NAMES), "PROPN")
        if is_subject := rng.random() < 0.5:
            verb = P(words.arrive, "VERB", nsubj=noun, advmod=adverb)
        else:
            verb = P(words.have, "VERB", nsubj=name, obj=noun, advmod=adverb)
        phrase = [count, adjective, noun] if language == "en" else [count, noun, adjective]
        line = [*phrase, verb, adverb] if is_subject else [name, verb, *phrase, adverb]
        sentence = load(language)(verb, complete=True)
        found = dict(slots(sentence, line))
        assert list(found) == list(range(len(line))), str(sentence)
        assert found[line.index(noun)] == (plural if several else lemma), str(sentence)
        if is_subject:
            assert found[line.index(verb)] == words.arrived[several], str(sentence)
        if language != "en":
            assert found[line.index(adjective)] == words.adjective + "s" * several, str(sentence)


@pytest.mark.parametrize("language", LANGUAGES)
def test_data_stays_data(language):
    words, rng = LANGUAGES[language], random.Random(language)
    data = [*((name, "PROPN") for name in NAMES), *((code, "") for code in CODES)]
    for first, second in zip(data, rng.sample(data, len(data)), strict=True):
        tree = P(words.have, "VERB", Polarity="Neg", nsubj=P(*first), obj=P(*second))
        expected = words.denial.format(first[0], second[0])
        assert str(load(language)(tree, complete=True)) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_network_orders_or_inflects_a_plain_built_sentence(language, monkeypatch):
    words, pipeline = LANGUAGES[language], load(language)._model.pipeline
    monkeypatch.setattr(pipeline.orderer, "order", None)
    monkeypatch.setattr(pipeline.inflector, "explain", None)
    tree = P(words.have, "VERB", Polarity="Neg", nsubj="Ann", obj="Bob")
    assert str(load(language)(tree, complete=True)) == words.denial.format("Ann", "Bob")


#: A clause, with a word for each place that a feature may be put in.
FRAMES = {
    "en": ("want", "you", "find", "house", "big"),
    "es": ("querer", "tú", "encontrar", "casa", "moderno"),
    "fr": ("vouloir", "tu", "trouver", "maison", "moderne"),
    "pt": ("querer", "tu", "encontrar", "casa", "moderno"),
}
TAGS = ("VERB", "PRON", "VERB", "NOUN", "ADJ")
OTHER_FEATURES = [("Polite", "Form"), ("PronType", "Prs"), ("Inversion", "Yes"), ("NumType", "Ord")]


def outcome(language, place=0, **given):
    """The text and issues of the frame with more on one word. A refusal counts as an issue."""
    main, subject, verb, noun, adjective = words = list(map(P, FRAMES[language], TAGS))
    main.add(nsubj=subject, xcomp=verb.add(obj=noun.add(amod=adjective)))
    words[place].add(**given)
    try:
        sentence = load(language)(main, complete=True)
    except unparser.InputError as error:
        return "", [str(error)]
    return str(sentence), sentence.warnings


@pytest.mark.parametrize("language", FRAMES)
def test_a_feature_is_realised_or_reported(language):
    table, (plain, issues) = load(language)._model.grammar, outcome(language)
    pairs = [(name, value) for name, values in table.features.items() for value in values[1:]]
    assert len(pairs) > 12 and not issues
    lost = [
        (FRAMES[language][place], name, value)
        for name, value in (*pairs, *OTHER_FEATURES)
        for place in range(len(TAGS))
        if outcome(language, place, **{name: value}) == (plain, ())
        # A pronoun is personal already, and an adjective may be an ordinal as it stands.
        if (TAGS[place], name) not in (("PRON", "PronType"), ("ADJ", "NumType"))
    ]
    assert not lost


@pytest.mark.parametrize("language", FRAMES)
def test_each_person_of_an_imperative_has_its_own_sentence_or_is_reported(language):
    persons = [{"Person": p, "Number": n} for p in (1, 2, 3) for n in ("Sing", "Plur")]
    texts = []
    for person in persons:
        try:
            texts.append(
                str(load(language)(P(FRAMES[language][2], Mood="Imp", **person), complete=True))
            )
        except unparser.InputError:
            continue
    assert len(set(texts)) == len(texts) - (language == "en") >= 3  # `you` has no plural.


@pytest.mark.parametrize("aux", ["will", "would", "can", "must", "have", "be", "do"])
def test_a_given_auxiliary_is_written_or_reported(english, aux):
    values = [("Tense", "Past"), ("Tense", "Fut"), ("Aspect", "None"), ("Mood", "Cnd")]
    for name, value in (*values, ("Polarity", "Neg"), ("Aspect", "Perf")):
        tree = P("win", "VERB", nsubj="she", aux=aux, **{name: value})
        sentence = english(tree, complete=True)
        written = any(word.node is tree.find(deprel="aux") for word in sentence.words)
        assert written or re.search("is left out", str(sentence.warnings)), (name, str(sentence))
