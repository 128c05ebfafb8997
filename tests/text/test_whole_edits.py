"""An edit is whole, or it is not made. spaCy's own pipelines parse the text, slips included."""

import os
from functools import cache
from pathlib import Path

import pytest

import unparser

CASES = Path(__file__).with_name("whole_edits.txt").read_text("utf-8").splitlines()[1:]
load = cache(unparser.load)


def rewrite(language, text, edit):
    variable = "UNPARSER_SPACY" + ("" if language == "en" else f"_{language.upper()}")
    if variable not in os.environ:
        pytest.skip(f"needs {variable}")
    value, *conditions = (pair.split("=") for pair in edit.split())
    parser = os.environ[variable]
    return load(language).rewrite(text, dict(conditions), parser=parser, **dict([value]))


@pytest.mark.parametrize("case", CASES)
def test_an_edit_is_whole_or_is_not_made(case):
    language, text, edit, expected = (part.strip() for part in case.split("|"))
    result = rewrite(language, text, edit)
    assert str(result) == (expected or text)
    assert expected or result.warnings


@pytest.mark.parametrize(
    ("language", "text", "left"),
    [
        ("fr", "Elle écrit pour son blog.", "son"),
        ("pt", "Ele afirmou que pretende reforçar a equipe.", "pretende"),
    ],
)
def test_a_word_that_may_go_with_the_old_subject_is_flagged(language, text, left):
    result = rewrite(language, text, "Number=Plur deprel=nsubj")
    assert result.status == "changed"
    assert any(f"{left!r} stays" in warning for warning in result.warnings)


def test_a_parse_that_may_be_wrong_gives_a_warning_with_the_edit():
    result = rewrite("en", "Hope all is well with you", "Tense=Past")
    assert result.status == "changed"
    assert "the parse may be wrong" in result.warnings[0]


@pytest.mark.parametrize(
    ("text", "edit", "reason"),
    [
        ("He came the day I called and fixed the tap.", "ClauseType=Int", "'fixed' stays"),
        ("A raid would end the truce, and could bring war.", "Tense=Past", "'could' stays"),
        ("We took a stray puppy to this clinic.", "Voice=Pass", "'to' moves"),
        ("%s invites %s.", "Voice=Pass", "changed places"),
        ("The attention was welcome.", "Number=Plur deprel=nsubj", "never in the plural"),
        ("He is tired, but he must go.", "Tense=Past VerbForm=Fin", "'must' stays"),
        ("Fresh food served without fuss.", "Polarity=Neg", "may be a participle"),
        ("I have come here since I was a girl and love the food.", "Tense=Past", "'love' stays"),
        ("Excellent service and quality work.", "Tense=Past", "may be a noun"),
        ("He is seen as one of the best.", "Number=Plur deprel=nsubj", "'one' stays"),
        ("A girl raises her arm.", "Voice=Pass", "'her' may no longer"),
        ("I asked her if she had a pen.", "Number=Plur lemma=she deprel=nsubj", "'her' stays"),
        ("Anna left after she was paid.", "Number=Plur deprel=nsubj", "may stand for 'Anna'"),
        ("We saw videos, but it did not help.", "Number=Plur deprel=nsubj", "for a clause"),
    ],
)
def test_an_edit_that_may_reach_too_far_or_not_far_enough_warns(text, edit, reason):
    result = rewrite("en", text, edit)
    assert result.status == "changed"
    assert any(reason in warning for warning in result.warnings)


@pytest.mark.parametrize(
    ("edit", "label", "expected"),
    [
        ("Voice=Pass", "young engineer", "young engineer"),
        ("Voice=Pass", "Acme Corp", "Acme Corp"),
        ("Voice=Pass", "was late", "was late"),
        ("Polarity=Neg", "hired the young", "hire the young"),
        ("Number=Plur lemma=engineer", "young engineer", "young engineers"),
    ],
)
def test_a_label_is_carried_over_an_edit(edit, label, expected):
    text = "Acme Corp hired the *young* one. Acme Corp hired the young engineer. It was late."
    result = rewrite("en", text, edit)
    start, end = result.span(text.rindex(label), text.rindex(label) + len(label))
    assert (str(result)[start:end], start) == (expected, str(result).rindex(expected))


def test_each_refuses_more_output_than_its_limit(english):
    rows = [f"{n}\tcat\tcat\tNOUN\t_\tNumber=Sing\t1\tconj\t_\t_\n" for n in range(2, 801)]
    tree = "".join(["1\tcat\tcat\tNOUN\t_\tNumber=Sing\t0\troot\t_\t_\n", *rows])
    [result] = english.rewrite(tree, {"upos": "NOUN"}, each=True, Number="Plur")
    assert result.status == "flagged"
    assert "limit" in result.warnings[0]
