"""What is written as CoNLL-U passes Universal Dependencies' own validator."""

import io
import re
import unicodedata

import pytest
from support import BOTH, DATA, SAMPLES, blocks, conllu, needs_data, run, word_rows
from udtools import Validator

from unparser import Phrase

WITH_OUT = conllu(
    "Go go VERB Mood=Imp|VerbForm=Fin 0 root",
    "with without ADP Typo=Yes 4 case",
    "out _ X _ 2 goeswith",
    "me I PRON Case=Acc|Number=Sing|Person=1|PronType=Prs 1 obl",
    text="Go with out me",
)
NEW_YORK = conllu(
    "New~York New~York PROPN Number=Sing 3 nmod:poss SpaceAfter=No",
    "'s 's PART _ 1 case",
    "cafés café NOUN Number=Plur 0 root",
).replace("~", " ")
DOGS = conllu("Dogs dog NOUN Number=Plur 2 nsubj", "barked bark VERB Tense=Past 0 root")
AWKWARD = "".join(
    [
        "# newdoc id = d\n# newpar\n# sent_id = s\n# parallel_id = pud/n1\n" + WITH_OUT,
        "# sent_id = s-2\n" + unicodedata.normalize("NFD", "# note = é\n" + NEW_YORK),
        DOGS,
        "# sent_id = 3\n" + conllu("Who who PRON PronType=Rel,Int 0 root"),
        "# sent_id = my tree\n# sent_id = again\n" + DOGS.replace("NOUN", "_"),
        "# sent_id = s\n" + DOGS,
    ]
)
OPTIONS = ["", "--nbest=3", "--keep=order", "--keep=forms", "--keep=order --keep=forms"]


def faults(text):
    """Every error up to level 2, and those of level 3 that an order or a split word can cause."""
    state = Validator(lang="en", level=3, output=None).validate_file_handle(io.StringIO(text))
    return [
        str(found)
        for found in state.error_tracker
        if found.is_error() and (found.level < 3 or re.match("goeswith|right-to", found.testid))
    ]


def written(path, options=""):
    return run("realise", path, "--format=conllu", *options.split()).stdout


def test_the_validator_can_fail():
    assert len(faults(AWKWARD)) > 5


@pytest.mark.parametrize("options", OPTIONS)
def test_realise_writes_valid_ud(write, options):
    assert not faults(
        written(write(AWKWARD + "".join(blocks(SAMPLES / "en/test.conllu"))), options)
    )


@needs_data
@pytest.mark.parametrize("options", OPTIONS)
def test_so_it_does_for_a_sample_of_ewt(write, options):
    trees = blocks(DATA / "ewt-2.16/dev.conllu")
    sample = [tree for number, tree in enumerate(trees) if "goeswith" in tree or number % 40 == 0]
    assert not faults(written(write("".join(sample)), options))


@pytest.mark.parametrize(
    "options",
    [
        "--set=Tense=Past|Polarity=Neg|ClauseType=Int",
        "--set=Voice=Pass",
        "--set=Number=Plur --where=upos=NOUN --each",
    ],
)
def test_so_does_rewrite(write, options):
    path = write(AWKWARD + "".join(blocks(SAMPLES / "en/test.conllu")))
    output = run("rewrite", path, "--format=conllu", *options.split()).stdout
    assert "# status = changed" in output
    assert not faults(output)


def test_a_word_in_parts_is_not_garbled_by_an_edit(english):
    rows = "note notebook NOUN Number=Sing|Typo=Yes 0 root", "book _ X _ 1 goeswith"
    result = english.rewrite(conllu(*rows), where={"upos": "NOUN"}, Number="Plur")
    assert str(result) == "note book"
    assert "part of a longer word" in result.warnings[0]
    assert not faults(result.to_conllu())


def test_so_does_python(english):
    assert not faults("".join(sentence.to_conllu() for sentence in english.pipe(DOGS * 2)))
    ranked = english.nbest("# newdoc\n" + DOGS, 2)
    assert [sentence.to_conllu().count("newdoc") for sentence in ranked] == [1, 0]
    assert not faults("".join(sentence.to_conllu() for sentence in ranked))
    assert not faults(english(Phrase("cafe", "NOUN", form="cafe\u0301")).to_conllu())


def test_given_ids_stay_and_the_others_give_way(write):
    output = written(write(AWKWARD), "--nbest=2")
    firsts = [re.search("sent_id = (.*)", b)[1] for b in output.split("\n\n") if "rank = 1" in b]
    assert firsts == ["s", "s-2", "3.2", "3", "my_tree", "s.2"]
    assert [output.count(name) for name in ("newdoc", "newpar", "parallel_id")] == [1, 1, 1]


@pytest.mark.parametrize("keep", [(), ("order",)])
def test_a_word_in_parts_is_made_whole_and_flagged(english, keep):
    sentence = english(WITH_OUT, keep=keep)
    assert str(sentence) == "Go without me"
    assert "line 3: 'without' is written whole" in sentence.warnings[0]
    assert "Typo" not in sentence.to_conllu()


@pytest.mark.parametrize("keep", [("forms",), BOTH])
def test_its_kept_parts_stay_together(english, keep):
    for sentence in english.nbest(WITH_OUT, 4, keep=keep):
        assert "with out" in str(sentence).lower()
        assert "\tout\t_\tX\t" in sentence.to_conllu()


def test_parts_with_lemmas_of_their_own_stay(english):
    tree = WITH_OUT.replace("without\tADP\t_\tTypo=Yes", "with\tADP\t_\t_").replace(
        "out\t_", "out\tout"
    )
    assert str(english(tree)) == "Go with out me"


def test_a_name_with_a_space_touches_its_clitic(english):
    output = english(NEW_YORK).to_conllu()
    assert "# text = New York's cafés\n" in output
    assert [(row[1], row[9]) for row in word_rows(output)[:2]] == [
        ("New York", "SpaceAfter=No"),
        ("'s", "_"),
    ]


def test_pointers_follow_their_words(english):
    tree = conllu(
        "barked bark VERB Tense=Past 0 root CxnElt=1:A.Verb,2:B.Head,9:Gone.X|start_char=0",
        "dogs dog NOUN Number=Plur 1 nsubj CxnElt=1:A.Subject|CheckAttachment=9|Entity=(e1)",
    )
    assert [(row[1], row[9]) for row in word_rows(english(tree).to_conllu())] == [
        ("Dogs", "CxnElt=2:A.Subject"),
        ("barked", "CxnElt=2:A.Verb,1:B.Head"),
    ]
    assert "Entity=(e1)" in english(tree, keep=BOTH).to_conllu()
