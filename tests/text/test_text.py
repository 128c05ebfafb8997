"""Plain text through `rewrite`, with parses that are built here."""

import io
import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from spacy_docs import canned, doc
from support import conllu, run

from unparser import UnparserError
from unparser.cli.app import main

FREEZES = "The/DT/2/det lake/NN/3/nsubj freezes=freeze/VBZ/0/ROOT +././3/punct"
SWIM = "We/PRP/4/nsubj do/VBP/4/aux +n't=not/RB/4/neg swim/VB/0/ROOT +!/./4/punct"
SEES = "Dogs=dog/NNS/2/nsubj chase/VBP/0/ROOT cats=cat/NNS/2/dobj +././2/punct"
BOTH = FREEZES + " We/PRP/6/nsubj skate/VBP/0/ROOT"


@pytest.fixture(scope="module")
def parser():
    return canned(FREEZES, SWIM, SEES, BOTH)


@pytest.fixture
def rewrite(parser, write, monkeypatch):
    monkeypatch.setattr("unparser.text.pipelines._load", lambda name: parser)
    return lambda text, *more, **status: run("rewrite", write(text), "--parser=x", *more, **status)


def test_windows_adds_nothing_to_a_line_end(parser, write, monkeypatch):
    monkeypatch.setattr("unparser.text.pipelines._load", lambda name: parser)
    monkeypatch.setattr("sys.stdout", out := io.TextIOWrapper(io.BytesIO(), newline="\r\n"))
    text = write("The lake freezes.\r\nThe lake freezes.\n")
    main(["rewrite", str(text), "--parser=x", "--set=Tense=Past"], standalone_mode=False)
    assert out.buffer.getvalue() == b"The lake froze.\r\nThe lake froze.\n"


def test_a_doc_or_a_span_is_rewritten(english):
    text = doc(BOTH)
    assert str(english.rewrite(text, Tense="Past")) == "The lake froze. We skated"
    assert str(english.rewrite(text[4:], Polarity="Neg")) == "We do not skate"


@pytest.mark.parametrize(
    "frame",
    [
        "  The\u00a0lake  {}.  ",
        "<p>The <b>lake</b> {}.</p>",
        "- The lake **{}**. 🥶 #ice",
        "\ufeffThe&nbsp;[lake](http://a.b/c) {}. :)",
    ],
)
def test_bytes_outside_the_edit_survive(english, parser, frame):
    result = english.rewrite(frame.format("freezes"), parser=parser, Tense="Past")
    assert (str(result), result.status) == (frame.format("froze"), "changed")


def test_an_added_word_stays_outside_markup(english, parser):
    result = english.rewrite("<p><b>The lake</b> freezes.</p>", parser=parser, ClauseType="Int")
    assert str(result) == "<p>Does <b>the lake</b> freeze?</p>"


def test_words_move_with_their_markup(english, parser):
    result = english.rewrite("**Dogs** chase [cats](c).", parser=parser, Voice="Pass")
    assert str(result) == "[Cats](c) are chased by **dogs**."


def test_words_do_not_move_out_of_their_markup(english, parser):
    result = english.rewrite("We <b>don't swim</b>!", parser=parser, ClauseType="Int")
    assert (str(result), result.status) == ("We <b>don't swim</b>!", "flagged")


def test_markup_inside_a_word_is_not_lost_with_it(english, parser):
    result = english.rewrite("We don<wbr>'t swim!", parser=parser, Polarity="Pos")
    assert (str(result), result.status) == ("We don<wbr>'t swim!", "flagged")


PIECES = st.sampled_from(
    ["The lake freezes.", " ", "\n", "<b>", "**", "&amp;", "e\u0301", "`", '"']
)


@settings(max_examples=150)
@given(st.lists(PIECES | st.text(max_size=8), max_size=8).map("".join))
@example("a " * 1100 + "\ud800" + "!" * 3000)
def test_an_edit_that_selects_nothing_returns_any_text(english, parser, text):
    assert str(english.rewrite(text, {"lemma": "zzz"}, parser=parser, Number="Plur")) == text


def test_a_line_gives_a_line_with_its_own_end(rewrite):
    text = "\ufeffThe lake freezes. We skate\r\n\r\n  \n👍\nWe don’t swim!"
    result = rewrite(text, "--set=Tense=Past")
    expected = "\ufeffThe lake froze. We skated\r\n\r\n  \n👍\nWe didn’t swim!"
    assert result.stdout_bytes.decode() == expected
    assert "3 changed" in result.stderr


def test_each_result_says_its_line(rewrite):
    edit = "\nDogs chase cats.\n", "--where=upos=NOUN", "--set=Number=Sing", "--each", "--no-agree"
    first, *others = map(json.loads, rewrite(*edit, "--format=jsonl").stdout.splitlines())
    assert (first["line"], first["status"]) == (1, "not applicable")
    assert [(r["line"], r["changes"][-1]["form"]) for r in others] == [(2, "dog"), (2, "cat")]
    assert [line[:2] for line in rewrite(*edit).stdout.splitlines()] == ["1\t", "2\t", "2\t"]
    assert rewrite(*edit, "--format=conllu").stdout.count("# line = 2\n") == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"ok\ncaf\xe9\n", "line 2: this is not UTF-8"),
        ("a " * 60_000, "line 1: this text is longer than the limit"),
        (conllu("Go go VERB _ 0 root"), "leave out --parser"),
    ],
    ids=["latin-1", "long", "conllu"],
)
def test_bad_text_is_refused(rewrite, content, message):
    assert message in rewrite(content, "--set=Tense=Past", status=1).stderr


def test_a_missing_parser_is_named(write):
    pytest.importorskip("spacy")
    command = "rewrite", write("Dogs bark.\n"), "--set=Tense=Past"
    assert "--parser" in run(*command, status=1).stderr
    error = run(*command, "--parser=en_core_none_sm", status=1).stderr
    assert "python -m spacy download en_core_none_sm" in error


def test_another_language_is_refused(english):
    with pytest.raises(UnparserError, match="'fr' and the model for 'en'"):
        english.rewrite(doc("Va/VERB/0/ROOT", "fr"), Tense="Past")


def test_a_wrong_lemma_is_mended(english):
    text = doc("She/PRP/2/nsubj saw=saw/VBD/0/ROOT it/PRP/2/dobj")
    assert str(english.rewrite(text, Tense="Pres")) == "She sees it"


@pytest.mark.parametrize(
    ("short", "reason"),
    [
        ("Dogs=dog/NNS/2/nsubj goes=go/VBZ/0/ROOT", "does not agree"),
        ("We/PRP/2/nsubj going=go/VBP/0/ROOT", "is not the form of"),
        ("Dogs=dog/NNS/3/nsubj cats=cat/NNS/3/nsubj go/VBP/0/ROOT", "both the subject"),
        ("Today/NN/2/npadvmod rain/NN/3/dep goes=go/VBZ/0/ROOT", "has no subject"),
    ],
)
def test_a_doubtful_parse_is_flagged(english, short, reason):
    result = english.rewrite(text := doc(short), Tense="Past")
    assert (str(result), result.status) == (text.text, "flagged")
    assert reason in result.warnings[0]


def test_trankit_has_no_spacing(write):
    tree = conllu(
        "Dogs dog NOUN Number=Plur 2 nsubj",
        "bark bark VERB Mood=Ind|Tense=Pres|VerbForm=Fin 0 root",
        ". . PUNCT _ 2 punct",
    )
    assert run("rewrite", write(tree), "--set=Tense=Past").stdout == "Dogs barked.\n"
    assert run("rewrite", write(tree), "--set=Tense=Pres").stdout == "Dogs bark.\n"


def test_udpipe_and_stanza_keep_a_run_of_spaces_in_misc(write):
    tree = conllu(
        r"Dogs dog NOUN Number=Plur 2 nsubj SpacesAfter=\s\s",
        r"bark bark VERB Mood=Ind|Tense=Pres|VerbForm=Fin 0 root SpacesAfter=\n",
        text="Dogs bark",
    )
    assert run("rewrite", write(tree), "--set=Tense=Past").stdout == "Dogs  barked\n"


def test_spacy_conll_has_spacys_labels_and_rows_of_space(write):
    rows = [
        "1|She|she|PRON|PRP|Case=Nom|3|nsubj|_|_",
        "2| | |SPACE|_SP|_|1|dep|_|SpaceAfter=No",
        "3|is|be|AUX|VBZ|Tense=Pres|0|ROOT|_|_",
        "4|here|here|ADV|RB|_|3|advmod|_|SpaceAfter=No",
        "5|.|.|PUNCT|.|PunctType=Peri|3|punct|_|SpaceAfter=No",
    ]
    path = write("\n".join(rows).replace("|", "\t"))
    assert run("rewrite", path, "--set=ClauseType=Int").stdout == "Is she here?\n"


def test_conllu_gets_the_checks_of_a_string(english):
    rows = (
        "Dogs dog NOUN Number=Plur 2 nsubj",
        "goes go VERB Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root",
    )
    result = english.rewrite(conllu(*rows), Tense="Past")
    assert (result.status, "does not agree" in result.warnings[0]) == ("flagged", True)


def test_a_placeholder_in_conllu_never_changes(english):
    rows = "the the DET Definite=Def|PronType=Art 3 det", "{{ { PUNCT _ 3 punct"
    rows += "item item NOUN Number=Sing 0 root", "}} } PUNCT _ 3 punct"
    result = english.rewrite(conllu(*rows, text="the {{ item }}"), {"upos": "NOUN"}, Number="Plur")
    assert (str(result), result.status) == ("the {{ item }}", "flagged")


def test_labels_that_are_not_ud_are_refused_by_name(english):
    short = "Der/DT/2/nk Hund/NN/3/sb schläft/VBZ/0/ROOT"
    pipeline = pytest.importorskip("spacy").blank("en")
    pipeline.add_pipe("parser").add_label("sb")
    tree = conllu("Hund Hund NOUN _ 2 sb", "schläft schlafen VERB _ 0 root")
    for source, parser in [(doc(short), None), ("Der Hund schläft", pipeline), (tree, None)]:
        with pytest.raises(UnparserError, match="TIGER"):
            english.rewrite(source, parser=parser, Number="Plur")
    with pytest.raises(UnparserError, match="an unknown scheme"):
        english.rewrite(doc("a/DT/2/xa b/NN/3/xb c/VBZ/0/ROOT"), Number="Plur")
