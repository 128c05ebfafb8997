import json
import re
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from support import PROJECT, SAMPLES, blocks, conllu, run, spawn

import unparser
from unparser import ModelError, Phrase, UnparserError

FILE = Path(__file__).with_name("sentences.conllu")
SUBJECT = "deprel=nsubj"


def parsed(opening):
    [tree] = [block for block in blocks(FILE) if f"# text = {opening}" in block]
    return tree


def pairs(text):
    return dict(pair.split("=") for pair in text.split())


@pytest.mark.parametrize(
    ("opening", "where", "values", "text"),
    [
        ("The lake", "", "Tense=Past", "The lake froze in winter."),
        ("Her mother", "", "Tense=Pres", "Her mother buys her an umbrella."),
        ("Police", "", "ClauseType=Int", "Did police arrest the man?"),
        ("The players", "", "Polarity=Pos", "The players can find the ball."),
        (
            "The report",
            "",
            "Voice=Pass",
            "The government is criticised by the report, which came out on Monday.",
        ),
        (
            "The woman",
            "lemma=woman",
            "Number=Plur",
            "The women who live next door teach chemistry.",
        ),
        ("There is", SUBJECT, "Number=Plur", "There are problems with the engine."),
        ("These", SUBJECT, "Number=Sing", "This result doesn't support the theory."),
        ("He's", "PronType=Prs Gender=Masc", "Person=1", "I'm tired because I have lost my keys."),
        ("He's", "", "Tense=Fut", "He'll be tired because he has lost his keys."),
        ("He's", "upos=AUX", "Tense=Past", "He was tired because he had lost his keys."),
        ("The players", SUBJECT, "Number=Sing", "The player can't find the ball."),
        ("The players", "", "Tense=Past ClauseType=Int", "Couldn't the players find the ball?"),
        (
            "The coach",
            "",
            "Voice=Pass",
            "The goalkeeper, who saved three shots, was praised by the coach.",
        ),
        ("Her mother", "", "Voice=Pass", "An umbrella was bought for her by her mother."),
        ("Her mother", "", "Mood=Cnd", "Her mother would have bought her an umbrella."),
        ("The window", "", "Voice=Act", "A ball broke the window."),
        ("This jacket", "", "Tense=Fut", "This jacket will come in three colours and cost $40."),
        ("This jacket", "", "Number=Plur", "These jackets come in three colours and cost $40."),
        (
            "The striker",
            "",
            "ClauseType=Int",
            "Has the striker scored two goals and missed a penalty?",
        ),
        ("Didn't", "", "ClauseType=Dec", "You didn't see my message."),
        ("Where", "", "Aspect=Perf", "Where has your brother worked?"),
        ("The boy", SUBJECT, "Number=Plur", "The boys hurt themselves."),
        ("My brother", SUBJECT, "Number=Plur", "My brothers, doctors, live here."),
        ("She said", "deprel=ccomp", "Voice=Pass", 'She said, "The cake was eaten by the dog."'),
        ("He became", SUBJECT, "Number=Plur", "They became teachers."),
        (
            "The little",
            "",
            "Voice=Pass",
            "It was taken home by the little girl who found the kitten.",
        ),
        ("My sister", SUBJECT, "Number=Plur", "My sisters are doctors."),
        ("The company", "lemma=company", "Number=Plur", "The companies' profit is rising."),
        ("He is always", "", "Tense=Fut Polarity=Neg", "He will not always be late."),
        ("I cannot", "", "Tense=Past", "I could not find my keys."),
        ("He doesn’t", "", "Tense=Fut", "He won’t like the idea."),
        ("THE SHOP", "", "Polarity=Neg", "THE SHOP DOES NOT CLOSE AT FIVE."),
        ("Don't", "", "Polarity=Pos", "Open the door."),
        ("She drives", "lemma=big", "Degree=Sup", "She drives the biggest car carefully."),
        ("She drives", "upos=ADV", "Degree=Cmp", "She drives a big car more carefully."),
        ("She drives", "lemma=she", "Gender=Masc", "He drives a big car carefully."),
        ("There is", "lemma=engine", "Definite=Ind", "There is a problem with an engine."),
    ],
)
def test_an_edit_changes_what_it_must(english, opening, where, values, text):
    result = english.rewrite(parsed(opening), pairs(where), **pairs(values))
    assert (str(result), result.status, result.warnings) == (text, "changed", ())


@pytest.mark.parametrize(
    ("opening", "where", "values", "status", "reason"),
    [
        ("The lake", "", "Voice=Pass", "flagged", "has no object"),
        ("The boy", "", "Voice=Pass", "flagged", "'himself' cannot be a subject"),
        ("The players", "", "Tense=Fut", "flagged", "has no form for Tense=Fut"),
        ("She never", "", "Polarity=Neg", "flagged", "negative because of 'never'"),
        ("We don't", "", "Polarity=Pos", "flagged", "'any' needs the negation"),
        ("She used", "", "Tense=Pres", "flagged", "has only its past"),
        ("Each", SUBJECT, "Number=Plur", "flagged", "'Each' does not go with Number=Plur"),
        ("The coach", "lemma=shot", "Number=Sing", "flagged", "'three' does not go"),
        ("Where", "", "ClauseType=Dec", "flagged", "'Where' makes a question"),
        ("You like", "", "ClauseType=Dec", "flagged", "question"),
        ("Nobody", "", "Voice=Pass", "flagged", "must follow the negation"),
        ("Let's", "lemma=we", "Person=3", "flagged", "cannot be taken apart"),
        ("Don't", "", "Tense=Past", "flagged", "imperative"),
        ("I cannot", "lemma=I", "Person=3", "flagged", "give its Gender too"),
        ("It isn't", SUBJECT, "Number=Plur", "not applicable", "stands for nothing"),
        ("The woman", "lemma=chemistry", "Number=Plur", "not applicable", "not to be counted"),
        ("The lake", "lemma=sea", "Number=Plur", "not applicable", "no word has lemma=sea"),
        ("The lake", "", "Tense=Pres", "not applicable", "already has Tense=Pres"),
    ],
)
def test_what_cannot_take_an_edit_stays(english, opening, where, values, status, reason):
    result = english.rewrite(parsed(opening), pairs(where), **pairs(values))
    assert (str(result), result.status, result.changes) == (result.original, status, ())
    assert result.original.startswith(opening)
    assert reason in result.warnings[0]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("Polarity", ("Neg", "Pos")),
        ("Polarity", ("Pos", "Neg")),
        ("Tense", ("Fut", "Pres")),
        ("ClauseType", ("Int", "Dec")),
    ],
)
def test_an_edit_can_be_undone(english, name, values):
    trees = [
        tree
        for tree in blocks(FILE) + blocks(SAMPLES / "en/dev.conllu")[:15]
        if english.rewrite(tree, **{name: values[1]}).status == "not applicable"
    ]
    results = [english.rewrite(tree, **{name: values[0]}) for tree in trees]
    changed = [result for result in results if result.status == "changed"]
    undone = [str(english.rewrite(r.to_conllu(), **{name: values[1]})) for r in changed]
    assert len(changed) > 5
    assert undone == [result.original for result in changed]


def test_a_clause_that_keeps_its_tense_after_if_is_a_warning(english):
    result = english.rewrite(parsed("If it"), Tense="Past")
    assert "the clause of 'rains' keeps its tense" in result.warnings[0]
    result = english.rewrite(parsed("If it"), {"VerbForm": "Fin"}, Tense="Past")
    assert (str(result), result.warnings) == ("If it rained, the match was cancelled.", ())


@pytest.mark.parametrize(
    ("where", "values"),
    [
        ("", "Tense=Past"),
        ("", "Polarity=Neg"),
        ("", "Voice=Pass"),
        (SUBJECT, "Number=Plur"),
        (SUBJECT, "Number=Sing"),
    ],
)
def test_a_parse_without_features_is_read_from_its_forms(english, where, values):
    for tree in blocks(FILE):
        bare = re.sub(r"(?m)^(\d+(?:\t[^\t]*){3})\t[^\t]*\t[^\t]*", r"\1\t_\t_", tree)
        assert "VerbForm" not in bare
        full, sparse = (english.rewrite(t, pairs(where), **pairs(values)) for t in (tree, bare))
        assert str(sparse) == str(full)


def test_each_word_without_agreement_makes_minimal_pairs(english):
    tree = parsed("The woman")
    results = english.rewrite(tree, {"upos": "VERB"}, each=True, agree=False, Number="Plur")
    assert list(map(str, results)) == [
        "The woman who live next door teaches chemistry.",
        "The woman who lives next door teach chemistry.",
    ]


def test_a_kept_word_is_not_respelt_for_its_new_neighbour(english):
    anger = Phrase("anger", Definite="Def", nmod=Phrase("people", case="of", advmod="there"))
    tree = Phrase("face", Tense="Fut", nsubj="you", advmod="also", obj=anger)
    result = english.rewrite(tree, Voice="Pass")
    assert "will also be faced by you" in str(result)


def test_odd_spacing_and_the_phrase_itself_stay(english):
    tree = Phrase.read(parsed("The lake").replace("freezes in winter.", "freezes  in\twinter."))
    result = english.rewrite(tree, Polarity="Neg")
    assert str(result) == "The lake does not freeze  in\twinter."
    assert result.words[1].node is tree.find("lake")
    assert tree.features["VerbForm"] == "Fin"


def test_the_command_reports_each_sentence_and_counts(write):
    trees = write(parsed("Police") + parsed("The lake") + parsed("The window"))
    done = run("rewrite", trees, "--set", "Voice=Pass", "--format", "jsonl")
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (first["original"], first["result"]) == (
        "Police arrested the man.",
        "The man was arrested by police.",
    )
    assert [c["form"] for c in first["changes"] if not c["previous"]] == ["was", "by"]
    assert all(c["previous"].lower() == c["form"] for c in first["changes"] if c["previous"])
    assert (second["status"], third["status"]) == ("flagged", "not applicable")
    assert done.stderr.endswith("1 changed, 1 not applicable, 1 flagged\n")


def test_workers_give_what_one_process_does(write):
    trees = write(FILE.read_text("utf-8") * 5)
    edit = "rewrite", trees, "--where=upos=NOUN", "--set=Number=Plur", "--each", "--format=conllu"
    one, two = run(*edit, "--jobs=1"), spawn(*edit, "--jobs=2")
    assert (two.stdout, two.stderr) == (one.stdout, one.stderr)
    assert one.stdout.count("# status = changed") > 100


def test_a_guess_is_a_warning_or_with_attested_a_refusal(english):
    tree = parsed("The lake").replace("freez", "blorv")
    result = english.rewrite(tree, Tense="Past")
    assert (result.status, result.changes[0].origin) == ("changed", "guess")
    assert "is a guess" in result.warnings[0]
    assert english.rewrite(tree, Tense="Past", attested=True).status == "flagged"


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--set", "Tense"], 2, "a name and a value"),
        (["--set", "Tense=Past", "--set", "Tense=Fut"], 2, "two values"),
        (["--set", "Tense=Pst"], 1, "did you mean 'Past'"),
        (["--set", "tense=Past"], 1, "has a capital"),
        (["--set", "Mood=Sub"], 1, "choose from: Ind, Cnd, Imp"),
        (["--set", "Number=Plur", "--where", "deprel=nsbj"], 1, "did you mean 'nsubj'"),
    ],
)
def test_a_faulty_edit_is_refused(options, status, message):
    assert message in run("rewrite", FILE, *options, status=status).stderr


def test_a_tree_without_forms_is_refused(write):
    tree = write(conllu("_ go VERB _ 0 root"))
    assert (
        "line 1: this word has no form" in run("rewrite", tree, "--set=Tense=Past", status=1).stderr
    )


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(PROJECT / "src/unparser/models/en", tmp_path / "model")


def test_without_a_table_only_word_features_are_rewritten(folder):
    (folder / "grammar.toml").unlink()
    realise = unparser.load(folder)
    result = realise.rewrite(parsed("The woman"), {"lemma": "woman"}, Number="Plur")
    assert str(result) == "The women who live next door teach chemistry."
    assert str(realise.rewrite(parsed("My sister"), Tense="Past")) == "My sister was a doctor."
    assert realise.rewrite(parsed("The company"), Tense="Past").status == "flagged"
    result = realise.rewrite(parsed("My sister"), {"lemma": "doctor"}, Number="Plur")
    assert result.status == "flagged" and "'a' does not go with" in result.warnings[0]
    with pytest.raises(UnparserError, match="an edit of Polarity needs a grammar table"):
        realise.rewrite(parsed("The woman"), Polarity="Neg")
    with pytest.raises(UnparserError, match="complete needs a grammar table"):
        realise(Phrase("go", nsubj="he"), complete=True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("copula =", "copla =", r"unknown key 'copla' in \[verbs\]"),
        ('"be AUX cop"', '"be"', "verbs.copula has 'be', which should give: lemma, upos, deprel"),
        ('operators = ["be"]', 'operators = "be"', "verbs.operators should be a list"),
        ('takes = "gerund"', 'takes = "ing"', "the form 'ing'"),
        ("[verbs]", "[verbs", "line"),
        ("'clever|", "'(clever|", "is not a regular expression"),
    ],
)
def test_a_fault_in_a_table_is_named(folder, old, new, message):
    table = folder / "grammar.toml"
    table.write_text(table.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ModelError, match=f"grammar.toml: .*{message}"):
        unparser.load(folder)(Phrase("go", nsubj="he"), complete=True)


def test_the_example_says_what_pyrealb_does_and_is_no_longer(capsys, monkeypatch):
    ours = PROJECT / "examples/match_reports.py"
    theirs = PROJECT / "benchmarks/match_reports_pyrealb.py"
    monkeypatch.setattr(sys, "argv", ["", str(PROJECT / "examples/matches.csv")])
    runpy.run_path(str(ours))
    reports = capsys.readouterr().out
    assert reports.splitlines()[:2] == [
        "Ashby beat Brill by 2 goals on Saturday. Ito, Okafor and Silva were on target.",
        "Corfe was beaten by Dunster on Saturday. Novak was on target.",
    ]
    ours_code, their_code = (path.read_text("utf-8").partition("\n")[2] for path in (ours, theirs))
    assert len(ours_code) <= len(their_code)
    assert ours_code.count("\n") <= their_code.count("\n")
    pytest.importorskip("pyrealb")
    runpy.run_path(str(theirs))
    assert capsys.readouterr().out == reports
