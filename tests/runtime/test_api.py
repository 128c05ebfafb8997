import itertools
import math

import conllu as library
import pytest
from support import DATA, SAMPLES, blocks, conllu, needs_data

from unparser import InputError, Phrase

TREES = blocks(SAMPLES / "en/test.conllu")
DOGS = conllu(
    "_ bark VERB Tense=Past 0 root", "_ dog NOUN Number=Plur 1 nsubj", "_ the DET _ 2 det"
)


def test_text_token_lists_and_phrases_are_the_same_tree(english):
    [tokens] = library.parse(DOGS)
    built = Phrase(
        "bark",
        "VERB",
        Tense="Past",
        nsubj=Phrase("dog", "NOUN", Number="Plur", det=Phrase("the", "DET")),
    )
    trees = DOGS, tokens, Phrase.read(DOGS), built
    assert {str(english(tree)) for tree in trees} == {"The dogs barked"}
    assert [word.node for word in english(built).words] == list(built)[::-1]
    assert [word.node.id for word in english(DOGS).words] == [3, 2, 1]


def test_pipe_streams(english):
    endless = english.pipe(itertools.cycle([DOGS]))
    assert [str(next(endless)) for _ in range(2)] == ["The dogs barked"] * 2


def test_one_call_takes_one_tree(english):
    with pytest.raises(InputError, match="found 2"):
        english(DOGS * 2)


@pytest.mark.parametrize("metals", list(itertools.permutations(["gold", "silver", "bronze"])))
def test_conjuncts_keep_the_order_written(english, metals):
    first, second, third = metals
    rest = [
        Phrase(second, "NOUN", punct=Phrase(",", "PUNCT")),
        Phrase(third, "NOUN", cc=Phrase("and", "CCONJ")),
    ]
    assert (
        str(english(Phrase(first, "NOUN", conj=rest))).lower() == f"{first}, {second} and {third}"
    )


@pytest.mark.parametrize(
    "pinned", [("big", "red", "ball"), ("red", "big", "ball"), ("ball", "red", "big")]
)
def test_siblings_can_be_pinned(english, pinned):
    ball = Phrase("ball", "NOUN", Number="Sing", amod=[Phrase("red", "ADJ"), Phrase("big", "ADJ")])
    assert str(english(ball.pin(*pinned))).lower() == " ".join(pinned)


def test_a_literal_form_is_never_recased(english):
    tree = Phrase("grow", "VERB", Tense="Past", nsubj=Phrase("ebay", "PROPN", form="eBay"))
    assert str(english(tree)) == "eBay grew"


@pytest.mark.parametrize(
    "parts", [{"number": "Plur"}, {"Det": Phrase("a", "DET")}, {"Number": "a\tb"}]
)
def test_a_badly_built_tree_is_refused(english, parts):
    with pytest.raises(InputError):
        english(Phrase("dog", "NOUN", **parts))


def test_nbest_is_distinct_sorted_and_led_by_the_ordinary_output(english):
    for tree in TREES:
        found = english.nbest(tree, 10)
        scores = [sentence.log_probability for sentence in found]
        assert len(set(map(str, found))) == len(found) > 1
        assert str(found[0]) == str(english(tree))
        assert scores == sorted(scores, reverse=True)
        assert sum(map(math.exp, scores)) <= 1.001
        order = [word.node.id for word in found[0].words]
        assert english.score(tree, order) == pytest.approx(scores[0], abs=1e-3)


def test_scoring_an_order(english):
    assert english.score(DOGS, [3, 2, 1]) > english.score(DOGS) == english.score(DOGS, [1, 2, 3])
    with pytest.raises(InputError, match="exactly once"):
        english.score(DOGS, [1, 1, 2])


def test_unknown_labels_are_reported_once_or_refused(english):
    tree = DOGS.replace("Plur", "Plural").replace("nsubj", "subj")
    first, second = english.pipe([tree, tree])
    assert [w.split(": ", 1)[1].split(", ")[0] for w in first.warnings] == [
        "unknown relation 'subj'; the nearest known: nsubj",
        "unknown Number value 'Plural'; the nearest known: Plur",
    ]
    assert second.warnings == ()
    with pytest.raises(InputError, match="line 2: unknown relation"):
        english(tree, strict=True)


def test_the_wrong_language_gets_one_warning(english):
    def warnings(language):
        sentences = english.pipe(blocks(SAMPLES / language / "test.conllu"))
        return [w for sentence in sentences for w in sentence.warnings if "language" in w]

    assert (len(warnings("fr")), len(warnings("en"))) == (1, 0)


@needs_data
def test_trees_as_users_type_them(english):
    texts = [path.read_text("utf-8") for path in sorted((DATA / "inputs/realise").iterdir())]
    expected = [text.partition("\n")[0].removeprefix("# expect = ") for text in texts]
    assert [str(english(text)) for text in texts] == expected != []


@pytest.mark.parametrize(
    ("verb", "past"), [("drive", "drove"), ("steal", "stole"), ("swim", "swam"), ("grow", "grew")]
)
def test_a_past_tense_alone_is_finite(english, verb, past):
    assert (
        str(english(Phrase(verb, "VERB", Tense="Past", nsubj=Phrase("we", "PRON")))) == f"We {past}"
    )


def test_missing_features_agree(english):
    couple = Phrase("John", "PROPN", conj=Phrase("Mary", "PROPN", cc=Phrase("and", "CCONJ")))
    books = Phrase("book", "NOUN", Number="Plur", det=Phrase("this", "DET"))
    assert (
        str(english(Phrase("like", "VERB", Tense="Pres", nsubj=couple, obj=books)))
        == "John and Mary like these books"
    )


def test_digits_are_left_alone_and_articles_meet_literal_forms(english):
    assert english.inflect("77002", "NUM", "NumForm=Digit|NumType=Card") == "77002"
    assert str(english(Phrase("apple", "NOUN", form="Mac", det=Phrase("a", "DET")))) == "A Mac"


def test_a_built_tree_has_no_order_to_keep(english):
    with pytest.raises(InputError, match="no order to keep"):
        english(Phrase("dog", "NOUN"), keep=["order"])
