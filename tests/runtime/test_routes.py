"""Every route gives the same account of a sentence: built, read, edited by hand or rewritten."""

import json

import pytest
from support import BOTH, conllu, run

import unparser
from unparser import InputError
from unparser import Phrase as P

LEAVE = conllu(
    "We we PRON Case=Nom|Number=Plur|Person=1|PronType=Prs 2 nsubj",
    "leave leave VERB Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin 0 root SpaceAfter=No",
    ". . PUNCT _ 2 punct",
    text="We leave.",
)


def test_a_rewritten_phrase_keeps_its_forms_and_its_phrases(english):
    tool = P("npm", "PROPN", form="npm")
    tree = P("read", nsubj=tool, obj=P("file", Definite="Def"))
    result = english.rewrite(tree, Tense="Fut")
    assert (result.original, str(result)) == ("npm reads the file.", "npm will read the file.")
    nodes = {word.form: word.node for word in result.words}
    assert (nodes["npm"], nodes["read"]) == (tool, tree)


def test_an_edit_does_not_replace_a_form_that_was_given(english):
    tree = P("work", nsubj=P("configuration", form="config", Definite="Def"))
    result = english.rewrite(tree, {"deprel": "nsubj"}, Number="Plur")
    assert (str(result), result.status) == ("The config works.", "flagged")
    [issue] = result.issues
    assert (issue.kind, issue.word.node) == ("refused", tree.dependents[0])


@pytest.mark.parametrize(
    ("conditions", "found"),
    [
        ({"lemma": "WE"}, True),
        ({"form": "we"}, True),
        ({"upos": "pron"}, True),
        ({"xpos": "prp"}, True),
        ({"deprel": "nsubj"}, True),
        ({"deprel": "nsubj_pass"}, False),
        ({"Person": 1, "Tense": "None"}, True),
    ],
)
def test_find_and_where_pick_the_same_words(english, conditions, found):
    tree = LEAVE.replace("PRON\t_", "PRON\tPRP")
    assert [word.lemma for word in P.read(tree).find_all(**conditions)] == ["we"] * found
    assert str(english.rewrite(tree, conditions, Number="Sing")) == (
        "I leave." if found else "We leave."
    )


@pytest.mark.parametrize(
    ("conditions", "meant"),
    [
        ({"deprel": "nsubject"}, "nsubj"),
        ({"upos": "PRONOUN"}, "PRON"),
        ({"Number": "Plural"}, "Plur"),
        ({"Numbr": "Plur"}, "Number"),
        ({"lema": "we"}, "lemma"),
    ],
)
def test_find_and_where_refuse_the_same_slips(english, conditions, meant):
    with pytest.raises(InputError, match=f"did you mean '{meant}'"):
        P.read(LEAVE).find_all(**conditions)
    with pytest.raises(InputError, match=f"did you mean '{meant}'"):
        english.rewrite(LEAVE, conditions, Number="Sing")


def test_an_issue_has_a_kind_a_word_and_its_warning(english):
    result = english.rewrite(LEAVE.replace("leave", "glorp"), Tense="Past")
    doubt, issue = result.issues  # No dictionary has the verb, nor so its past.
    assert isinstance(issue, unparser.Issue)
    assert (doubt.kind, issue.kind, issue.word) == ("doubt", "guess", result.words[1])
    assert (doubt.message, issue.message) == result.warnings
    [nothing] = english.rewrite(LEAVE, {"upos": "ADJ"}, Degree="Cmp").issues
    assert (nothing.kind, nothing.word) == ("inapplicable", None)


def test_jsonl_has_issues_beside_warnings(write):
    record = json.loads(run("rewrite", write(LEAVE), "--set=Voice=Pass", "--format=jsonl").stdout)
    [message] = record["warnings"]
    assert record["issues"] == [{"kind": "refused", "word": "leave", "message": message}]


@pytest.mark.parametrize("odd", ["", "# only a comment\n", LEAVE * 2])
def test_each_item_of_a_list_gives_one_result_or_an_error(english, odd):
    sentences = english.pipe([LEAVE, odd, LEAVE])
    assert str(next(sentences)) == "We leave."
    with pytest.raises(InputError, match="item 2 .* one tree"):
        next(sentences)


def test_realise_and_rewrite_warn_of_the_same_labels(english):
    tree = LEAVE.replace("punct", "punct:final")
    [warning] = english(tree).warnings
    assert "unknown relation 'punct:final'" in warning
    assert english.rewrite(tree, Tense="Past").warnings == (warning,)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"advmod": "however"}, "However, we leave."),
        ({"discourse": P("yes", "INTJ")}, "Yes, we leave."),
        ({"obj": P("tea", conj=["milk", "rice"])}, "We leave tea, milk and rice."),
        ({"obj": P("Ann", appos=P("aunt", nmod_poss="my"))}, "We leave Ann, my aunt."),
        ({"obj": P("aunt", nmod_poss="my", appos="Ann")}, "We leave my aunt Ann."),
    ],
)
def test_a_phrase_has_the_same_commas_built_or_added(english, parts, expected):
    def copies():
        return {name: p.copy() if isinstance(p, P) else p for name, p in parts.items()}

    assert str(english(P("leave", nsubj="we", **copies()), complete=True)) == expected
    assert str(english(P.read(LEAVE).add(**copies()), keep=BOTH)) == expected


@pytest.mark.parametrize("last", ["rice", P("rice", cc="and")])
def test_conjuncts_added_to_one_word_make_a_list(english, last):
    tree = P.read(english(P("leave", nsubj="we", obj="tea"), complete=True).to_conllu())
    tree.find("tea").add(conj=["milk", last])
    assert str(english(tree, keep=BOTH)) == "We leave tea, milk and rice."
