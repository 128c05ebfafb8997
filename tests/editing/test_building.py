import copy
import pickle
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from support import word_rows

from unparser import InputError
from unparser import Phrase as P


def tags(sentence):
    return {row[2]: row[3] for row in word_rows(sentence.to_conllu())}


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (P("buy", nsubj="he", obj="what"), "buy/VERB he/PRON what/PRON"),
        (P("work", nsubj=P("plan", det="this")), "work/VERB plan/NOUN this/DET"),
        (P("work", det="the", amod="hard"), "work/NOUN hard/ADJ"),
        (P("sunny", "ADJ", nsubj="tomorrow", conj="warm"), "tomorrow/NOUN warm/ADJ"),
        (P("happy", nsubj="Ann", advmod="not"), "happy/ADJ Ann/PROPN not/PART"),
        (P("doctor", det="a", nsubj="I", cop="be"), "doctor/NOUN I/PRON be/AUX"),
        (P("blorf", Tense="Past", nsubj="Apple", obj="wug"), "blorf/VERB Apple/PROPN wug/NOUN"),
        (
            P("have", nsubj="we", obj=P("%", nummod=2.5), punct="!"),
            "have/VERB %/SYM 2.5/NUM !/PUNCT",
        ),
        (P("want", xcomp=P("go", mark="to", obl=P("Rome", case="to"))), "go/VERB Rome/PROPN"),
        (P("cat", "NOUN", conj=["fly", "Tom", "you"]), "fly/NOUN Tom/PROPN you/PRON"),
        (P("come", nsubj="we", conj=P("plan", nsubj="they")), "plan/VERB"),
    ],
)
def test_a_part_of_speech_is_inferred(english, tree, expected):
    assert dict(pair.split("/") for pair in expected.split()).items() <= tags(english(tree)).items()


def test_strings_numbers_and_lists_stand_for_words(english):
    race = P("race", Number="Plur", nummod=3, amod=["big", None], nmod=None, Degree=None)
    assert (
        str(english(P("win", Tense="Past", nsubj="she", obj=race, punct=".")))
        == "She won 3 big races."
    )
    assert P("x", nummod=Decimal("2.50")).dependents[0].lemma == "2.50"


@pytest.mark.parametrize("word", [True, float("nan"), {"a": 1}, b"dog", [["dog"]]])
def test_nothing_else_is_a_word(word):
    with pytest.raises(InputError, match="cannot be a word"):
        P("see", obj=word)


@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        ({"Tens": "Past"}, "Tense"),
        ({"TENSE": "Past"}, "Tense"),
        ({"tense": "Past"}, "Tense"),
        ({"Clausetype": "Int"}, "ClauseType"),
        ({"Tense": "past"}, "Past"),
        ({"Tense": "Future"}, "Fut"),
        ({"Number": "Plural"}, "Plur"),
        ({"Aspect": "Perfect"}, "Perf"),
        ({"nsbuj": "we"}, "nsubj"),
        ({"subject": "we"}, "nsubj"),
        ({"object": "it"}, "obj"),
        ({"nmod_pos": "my"}, "nmod_poss"),
        ({"obj": P("it", "PRONOUN")}, "PRON"),
    ],
)
def test_a_misspelt_label_is_refused_with_the_nearest(english, parts, meant):
    with pytest.raises(InputError, match=rf"(mean '|capital: ){meant}\b"):
        english(P("see", **parts))


@pytest.mark.parametrize(
    "parts", [{"Animacy": "Anim"}, {"Source": "db"}, {"Number[psor]": "Sing"}, {"Poss": "No"}]
)
def test_a_label_that_is_only_new_to_the_model_is_a_warning(english, parts):
    sentence = english(P("dog", "NOUN", Number="Plur", det_own=P("the", "DET"), **parts))
    assert str(sentence) == "The dogs"
    assert len(sentence.warnings) == 2


@pytest.mark.parametrize(
    "tree",
    [
        P("dog", "NOUN", Number="Plur", mine=P("the", "DET")),
        P("go", "VERB", Tense="Aor"),
        P("and", "CONJ"),
    ],
    ids=["relation", "value", "tag of UD v1"],
)
def test_a_word_with_its_upos_may_have_labels_of_the_users_own(english, tree):
    assert "unknown" in english(tree).warnings[0]


@pytest.mark.parametrize("parts", [{"subject": P("we", "PRON")}, {"Tense": "Future"}])
def test_a_slip_is_refused_although_the_word_has_its_upos(english, parts):
    with pytest.raises(InputError, match="did you mean"):
        english(P("see", "VERB", **parts))


def test_a_phrase_can_be_used_again_but_not_within_itself(english):
    dog = P("dog", det="the", amod=["red", "big"], Number="Sing").pin("red", "big")
    twice = P("see", Tense="Past", nsubj=dog, obj=dog)
    assert str(english(twice)) == "The red big dog saw the red big dog"
    tree = P("see", Tense="Past", nsubj=dog, obj=dog.copy().set(Number="Plur"))
    assert str(english(tree)) == "The red big dog saw the red big dogs"
    with pytest.raises(InputError, match="already in a tree"):
        dog.add(acl=twice)


def test_contradictory_pins_are_refused(english):
    ball = P("ball", amod=["big", "red", "old"]).pin("big", "red").pin("red", "old")
    with pytest.raises(InputError, match="contradict"):
        ball.pin("old", "big")
    assert str(english(ball)).lower().startswith("big red old")
    with pytest.raises(InputError, match="contradict"):
        english(P("cat", amod="big", conj="dog").pin("dog", "big").pin("big", "cat"))


def test_a_phrase_prints_as_a_tree():
    assert str(P("bark", Tense="Past", nsubj=P("dog", "NOUN", det="the"), advmod="loudly")) == (
        "bark Tense=Past\n├─ nsubj: dog NOUN\n│  └─ det: the\n└─ advmod: loudly"
    )


def test_a_drawing_keeps_text_as_text():
    picture = ElementTree.fromstring(P("<b>", Note='"&', **{"x<i>": "</svg>"})._repr_html_())
    assert {"<b>", 'Note="&', "x<i>", "</svg>"} <= set(picture.itertext())


def test_a_form_may_stand_for_its_lemma(english):
    assert str(english(P("like", Tense="Pres", nsubj="dogs", obj="me"))) == "Dogs like me"


def chain(depth):
    tree = P("dog", Definite="Def")
    for _ in range(depth - 1):
        tree = P("dog", Definite="Def", nmod=tree).pin(tree)
    return tree


def test_a_deep_phrase_survives_pickling_and_copying():
    tree = chain(900)
    for twin, leaf in (
        pickle.loads(pickle.dumps((tree, list(tree)[-1]))),
        copy.deepcopy((tree, list(tree)[-1])),
    ):
        assert str(twin) == str(tree) and list(twin)[-1] is leaf


def test_a_phrase_past_a_limit_is_refused(english):
    with pytest.raises(InputError, match="deeper than the limit of 250"):
        english(chain(990), complete=True)
    with pytest.raises(InputError, match="longer than the limit of 1000"):
        english(chain(5000))
    with pytest.raises(InputError, match="deeper than the limit of 1000"):
        list(chain(1001))[-1].add(det="a")
