"""Edits of who is spoken of, on plain text as the real pipelines parse it."""

from pathlib import Path

import pytest
from spacy_docs import load, pipeline
from support import run

import unparser

_, *BLOCKS = Path(__file__).with_name("people.txt").read_text("utf-8").strip().split("\n\n")
CASES = [
    (*heading.split(" | "), case)
    for heading, *cases in map(str.splitlines, BLOCKS)
    for case in cases
]


def rewrite(language, edit, text):
    where, values, replace = (
        dict(pair.split("=") for pair in part.split()) for part in f"{edit} > ".split(">")[:3]
    )
    return load(language).rewrite(text, where, parser=pipeline(language), replace=replace, **values)


@pytest.mark.parametrize(("language", "edit", "case"), CASES)
def test_only_the_words_for_people_change(language, edit, case):
    text, expected = case.split(" | ")
    result = rewrite(language, edit, text)
    status = {"=": "not applicable", "!": "flagged"}.get(expected, "changed")
    assert (str(result), result.status) == (expected if status == "changed" else text, status)


def test_a_pronoun_that_could_be_anothers_says_whose():
    [warning] = rewrite(
        "en", "entity=Anna > Person=1", "Anna told Mary that she was late."
    ).warnings
    assert "'she' may stand for 'Anna' or for 'Mary'" in warning


def test_a_pronoun_that_may_be_the_entity_of_the_sentence_before_is_flagged():
    result = rewrite("en", "entity=Anna > Person=1", "Anna sings. Mary says that she dances.")
    assert [sentence.status for sentence in result.sentences] == ["changed", "flagged"]


def test_a_pronoun_that_is_left_to_a_thing_is_reported():
    result = rewrite("es", "Gender=Masc > Gender=Fem", "Él lo compró ayer.")
    assert [(issue.kind, issue.word.form) for issue in result.issues] == [("doubt", "lo")]


def test_an_entity_is_not_followed_past_its_paragraph():
    result = rewrite("en", "entity=Anna > Person=1", "Anna sings.\n\nShe dances.")
    assert str(result) == "I sing.\n\nShe dances."


def conllu(english, *subjects):
    trees = (unparser.Phrase("sing", nsubj=subject) for subject in subjects)
    return [english(tree, complete=True).to_conllu() for tree in trees]


def test_the_command_follows_an_entity_through_a_paragraph_of_trees(english, write):
    first, second = conllu(english, "Anna", "she")
    path = write(f"{first}{second}# newpar\n{second}")
    options = ["--where", "entity=Anna", "--set", "Gender=Masc", "--replace", "Anna=Tom"]
    result = run("rewrite", path, *options)
    assert result.stdout == "Tom sings.\nHe sings.\nShe sings.\n"


@pytest.mark.parametrize(
    ("language", "edit", "message"),
    [
        ("en", {"replace": {"John": " "}}, "needs two words"),
        ("en", {"replace": ["John"]}, "are dicts"),
        ("en", {"Polite": "Form"}, "no Polite=Form"),
        ("es", {"Gender": "Com"}, "choose from: Masc, Fem, Swap"),
    ],
)
def test_an_edit_that_cannot_be_meant_is_refused(english, language, edit, message):
    with pytest.raises(unparser.UnparserError, match=message):
        load(language).rewrite(conllu(english, "he")[0], **edit)
