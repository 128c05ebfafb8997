"""With spaCy's own English pipeline, whose name or folder is in UNPARSER_SPACY."""

import doctest
import shlex

import pytest
from spacy_docs import PIPELINE, needs_pipeline, pipeline_name
from support import PROJECT, fenced, run, table_rows

pytestmark = needs_pipeline
PAGE = PROJECT / "docs/rewrite.md"
CASES = """
The lake freezes in winter. | Tense=Past
The lake froze in winter.

Her mother bought her an umbrella. | Tense=Pres
Her mother buys her an umbrella.

A lot of people liked it. | Tense=Pres
A lot of people like it.

One of them failed. | Tense=Pres
One of them fails.

Tom or Ann had the key. | Tense=Pres
Tom or Ann has the key.

Running the tests took an hour. | Tense=Pres
Running the tests takes an hour.

The police arrived. | Tense=Pres
The police arrive.

Who called? | Tense=Pres
Who calls?

Most agreed. | Tense=Pres
Most agree.

Most of the money went to charity. | Tense=Pres
Most of the money goes to charity.

These fish swam. | Tense=Pres
These fish swim.

Few cared. | Tense=Pres
Few care.

The boy called the police. | Voice=Pass
The police were called by the boy.

Much remained. | Tense=Pres
Much remains.

Police arrested the man. | ClauseType=Int
Did police arrest the man?

The players can't find the ball. | Polarity=Pos
The players can find the ball.

The report, which came out on Monday, criticises the government. | Voice=Pass
The government is criticised by the report, which came out on Monday.

The woman who lives next door teaches chemistry. | Number=Plur lemma=woman
The women who live next door teach chemistry.

There is a problem with the engine. | Number=Plur deprel=nsubj
There are problems with the engine.

These results don't support the theory. | Number=Sing deprel=nsubj
This result doesn't support the theory.

He's tired because he has lost his keys. | Person=1 PronType=Prs Gender=Masc
I'm tired because I have lost my keys.

She opens the door and steps into the hall. | Tense=Past
She opened the door and stepped into the hall.

The kettle whistles and the cat jumps off the chair. | Tense=Past
The kettle whistled and the cat jumped off the chair.

The book I want costs $30. | Polarity=Neg
The book I want does not cost $30.

I'm gonna call you later | Tense=Past
I was gonna call you later

French farmers are angry. | ClauseType=Int
Are French farmers angry?

i agree | Polarity=Neg
i do not agree

He knows that she would come. | Tense=Past VerbForm=Fin
He knew that she would come.

Wildfires forced thousands to flee. | Tense=Pres
Wildfires force thousands to flee.

"Run!" shouted the captain. | Tense=Pres
"Run!" shouts the captain.

Jake fixed the printer. | Tense=Pres
Jake fixes the printer.

The train's late. | Tense=Past
The train was late.

I gave her flowers. | Gender=Masc Gender=Fem
I gave him flowers.

They made her cry. | Gender=Masc Gender=Fem
They made her cry.
"""


@pytest.fixture
def in_a_clone(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(PROJECT / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("case", CASES.strip().split("\n\n"))
def test_edits_of_plain_sentences(write, case):
    text, edit, expected = case.replace(" | ", "\n").split("\n")
    value, *conditions = edit.split()
    options = ["--set", value, *(f"--where={condition}" for condition in conditions)]
    result = run("rewrite", write(text), "--parser", PIPELINE, *options)
    assert result.stdout == expected
    assert ("warning" in result.stderr) == (expected == text)


@pytest.mark.parametrize("recipe", fenced(PAGE, "shell-session").split("$ unparser ")[1:])
def test_the_shell_recipes(in_a_clone, recipe):
    line, _, expected = recipe.partition("\n")
    found = run(*(PIPELINE if a == "en_core_web_sm" else a for a in shlex.split(line))).stdout
    assert doctest.OutputChecker().check_output(expected, found, doctest.ELLIPSIS), found


@pytest.mark.parametrize(
    ("code", "text", "options", "expected"),
    table_rows(PAGE, "Language", "Text", "Options", "Result"),
)
def test_the_table_of_people(write, code, text, options, expected):
    parser = "-m", code, "--parser", pipeline_name(code)
    assert run("rewrite", write(text), *parser, *options.split()).stdout == expected
