"""Every word right, or flagged."""

import json
import logging
import pickle

import pytest
from support import BOTH, PROJECT, conllu, run

import unparser
from unparser import InputError
from unparser import Phrase as P

PAST, PLURAL = "Tense=Past|VerbForm=Fin", "Number=Plur"
GUESSED = conllu("_ we PRON _ 2 nsubj", "_ glorp VERB Tense=Past 0 root")
KNOWN = conllu("_ we PRON _ 2 nsubj", "_ swim VERB Tense=Past 0 root")


@pytest.fixture(scope="module")
def released():
    return unparser.load(PROJECT / "tests/released/format-1")


def taking(thing, **parts):
    return P("take", "VERB", Tense="Past", nsubj=P("we", "PRON"), obj=thing, **parts)


def the(lemma, **parts):
    return P(lemma, "NOUN", det=P("the", "DET"), **parts)


@pytest.mark.parametrize(
    ("lemma", "upos", "feats", "form"),
    [
        ("nod", "VERB", PAST, "nodded"),
        ("override", "VERB", PAST, "overrode"),
        ("overspend", "VERB", PAST, "overspent"),
        ("mimic", "VERB", "VerbForm=Ger", "mimicking"),
        ("aircraft", "NOUN", PLURAL, "aircraft"),
        ("blue", "ADJ", "Degree=Cmp", "bluer"),
        ("beautiful", "ADJ", "Degree=Cmp", "beautiful"),
        ("will", "AUX", "Tense=Past", "will"),
        ("Kennedy", "PROPN", PLURAL, "Kennedys"),
        ("bync", "VERB", PAST, "bynced"),
        ("outswim", "VERB", PAST, "outswam"),
        ("co-write", "VERB", PAST, "co-wrote"),
        ("snowwoman", "NOUN", PLURAL, "snowwomen"),
        ("editor-at-large", "NOUN", PLURAL, "editors-at-large"),
        ("snib", "VERB", PAST, "snibbed"),
        ("glaim", "VERB", PAST, "glaimed"),
        ("spling", "VERB", PAST, "splinged"),
        ("blicket", "VERB", PAST, "blicketed"),
        ("glorpify", "VERB", PAST, "glorpified"),
        ("wuzz", "NOUN", PLURAL, "wuzzes"),
        ("DIY", "NOUN", PLURAL, "DIYs"),
        ("OS", "NOUN", PLURAL, "OSes"),
        ("PhD", "NOUN", PLURAL, "PhDs"),
        ("747", "NOUN", PLURAL, "747s"),
    ],
)
def test_known_and_unknown_words(english, lemma, upos, feats, form):
    assert english.inflect(lemma, upos, feats) == form


@pytest.mark.parametrize(
    ("tree", "text"),
    [
        (taking(the("train", amod=P("good", "ADJ"))), "We took the good train"),
        (taking(the("egg")), "We took the egg"),
        (P("leave", "VERB", nsubj=P("she", "PRON"), advmod=P("early", "ADV")), "She leaves early"),
        (P("buy", "VERB", nsubj=P("they", "PRON"), obj=the("shoe")), "They buy the shoe"),
        (P("eat", "VERB", nsubj=P("she", "PRON"), aux=P("have", "AUX")), "She has eaten"),
        (taking(P("egg", "NOUN", nummod=P("17", "NUM"))), "We took 17 eggs"),
        (taking(P("egg", "NOUN", nummod=P("one", "NUM"))), "We took one egg"),
        (taking(P("egg", "NOUN", amod=P("many", "ADJ"))), "We took many eggs"),
        (taking(P("kg", "NOUN", nummod=P("5", "NUM"))), "We took 5 kg"),
        (P("bark", "VERB", Number="Plur", nsubj=the("dog")), "The dogs bark"),
        (P("break", "VERB", nsubj=the("scissors")), "The scissors break"),
        (P("sleep", "VERB", nsubj=the("people")), "The people sleep"),
    ],
)
def test_a_feature_left_out_is_unmarked_unless_the_tree_shows_it(english, tree, text):
    assert str(english(tree)) == text


def test_than_shows_a_comparative_unless_more_does(english):
    def compared(**parts):
        other = the("cat", case=P("than", "ADP"))
        return str(english(P("quiet", "ADJ", nsubj=the("dog"), cop="be", obl=other, **parts)))

    assert compared() == "The dog is quieter than the cat"
    assert compared(advmod=P("more", "ADV")) == "The dog is more quiet than the cat"


def test_words_have_origins_and_are_still_pairs(english):
    thing = P("wug", "NOUN", Number="Plur", nmod=P("Łódź", "PROPN", case=P("from", "ADP")))
    words = english(P("smite", "VERB", Tense="Past", nsubj=P("we", "PRON"), obj=thing)).words
    assert {word.form: word.origin for word in words} == {
        "We": "treebank",
        "smote": "dictionary",
        "wugs": "guess",
        "from": "treebank",
        "Łódź": "given",
    }
    form, node = words[1]
    assert (form, node.lemma) == ("smote", "smite")
    assert pickle.loads(pickle.dumps(words[1])).origin == "dictionary"


def test_a_model_of_format_1_has_origins_too(released):
    words = released(conllu("_ zorg NOUN Gender=Masc|Number=Plur 0 root")).words
    assert [word.origin for word in words] == ["guess"]


def test_attested_refuses_only_the_tree_that_needs_a_guess(english, write):
    assert str(english(KNOWN, attested=True)) == "We swam"
    with pytest.raises(InputError, match="line 2: 'glorped' is a guess"):
        english(GUESSED, attested=True)
    path = write(GUESSED + KNOWN)
    assert "'glorped' is a guess" in run("realise", path, "--attested", status=1).stderr
    assert run("realise", path, "--attested", "--skip-invalid").stdout == "\nWe swam\n"


def test_jsonl(write):
    odd = conllu("_ a\u2028b PROPN _ 0 root")
    path = write(GUESSED + "1\tbroken\n\n" + odd)
    lines = run("realise", path, "--format", "jsonl", "--skip-invalid").stdout.splitlines()
    first, skipped, last = map(json.loads, lines)
    assert first["text"] == "We glorped" and first["warnings"] == []
    assert first["words"][1] == {
        "form": "glorped", "lemma": "glorp", "upos": "VERB", "id": 2, "origin": "guess"
    }  # fmt: skip
    assert skipped["text"] == "" and "line 4" in skipped["skipped"]
    assert last["sent_id"] == "3" and "\u2028" in last["text"]


def test_inflect_says_when_it_guesses():
    guessed, known = (run("inflect", lemma, "NOUN", PLURAL) for lemma in ("wug", "quiz"))
    assert (guessed.stdout, known.stdout) == ("wugs\n", "quizzes\n")
    assert "'wugs' is a guess" in guessed.stderr and not known.stderr


@pytest.mark.parametrize(
    ("word", "pair"),
    [
        (P("he", "PRON", Poss="Yes"), "Poss=Yes"),
        (P("he", "PRON", Number="Plur"), "Number=Plur"),
        (P("beautiful", "ADJ", Degree="Cmp"), "Degree=Cmp"),
    ],
)
def test_a_feature_that_is_not_met_is_a_warning(english, word, pair, caplog):
    [warning] = english(P("seem", "VERB", xcomp=word)).warnings
    assert f"{pair} is not met" in warning
    with caplog.at_level(logging.WARNING, "unparser"):
        english.inflect(word.lemma, word.upos, pair)
    assert f"{pair} is not met" in caplog.records[-1].message


def test_one_form_for_two_values_is_no_warning(english):
    sentence = english(P("hit", "VERB", Tense="Past", nsubj=the("sheep", Number="Plur")))
    assert str(sentence) == "The sheep hit" and not sentence.warnings


@pytest.mark.parametrize("keep", [BOTH, ("forms",)])
@pytest.mark.parametrize("mark", [".", "…", "!!", "..."])
def test_a_kept_form_is_never_changed(english, keep, mark):
    rows = "Well well INTJ _ 3 discourse", "u you PRON _ 3 nsubj", "_ wait VERB Tense=Past 0 root"
    words = english(conllu(*rows, f"{mark} . PUNCT _ 3 punct"), keep=keep).words
    assert sorted(word.form.lower() for word in words) == sorted(["well", "u", "waited", mark])
    assert {word.origin for word in words if word.form != "waited"} == {"given"}


@pytest.mark.parametrize(
    ("pronoun", "possessive", "reflexive"),
    [("I", "my", "myself"), ("she", "her", "herself"), ("they", "their", "themselves")],
)
def test_a_pronoun_finds_the_words_that_have_lemmas_of_their_own(
    english, pronoun, possessive, reflexive
):
    owned = P("train", "NOUN", **{"nmod:poss": P(pronoun, "PRON", Poss="Yes")})
    found = english(taking(owned)), english(taking(P(pronoun, "PRON", Reflex="Yes")))
    assert list(map(str, found)) == [f"We took {possessive} train", f"We took {reflexive}"]
    assert not any(sentence.warnings for sentence in found)


@pytest.mark.parametrize(
    ("form", "upos", "feats"),
    [("mice", "NOUN", PLURAL), ("older", "ADJ", "Degree=Cmp"), ("swam", "VERB", PAST)],
)
def test_a_form_given_as_a_lemma_is_not_inflected_twice(english, form, upos, feats):
    sentence = english(conllu(f"_ {form} {upos} {feats} 0 root"))
    [warning] = sentence.warnings
    assert str(sentence).lower() == form and "is no lemma" in warning


@pytest.mark.parametrize("address", ["https://example.org/a-b", "ann@example.org"])
def test_an_address_takes_no_ending(english, address):
    assert english.inflect(address, "NOUN", PLURAL) == address


def test_an_adjective_takes_no_gender_that_its_like_lack():
    """The treebank gives `-al` no gender, and the noun's must not make one up."""
    spanish = unparser.load("es")
    for adjective, form in [("zorbal", "zorbales"), ("zorboso", "zorbosas")]:
        described = P("casa", "NOUN", Number="Plur", amod=P(adjective, "ADJ", Number="Plur"))
        assert form in str(spanish(described)).lower().split()
