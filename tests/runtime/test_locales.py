"""A model's code may have a region, and the user's own words need no training."""

import json
import pickle

import pytest
from support import realiser, run

import unparser
from unparser import InputError, ModelError, Value
from unparser import Phrase as P


def say(realise, tree):
    return str(realise(tree, complete=True))


@pytest.mark.parametrize(
    ("lemma", "american", "british"),
    [
        ("travel", "traveled", "travelled"),
        ("cancel", "canceled", "cancelled"),
        ("equal", "equaled", "equalled"),
        ("dial", "dialed", "dialled"),
        ("control", "controlled", "controlled"),
        ("program", "programmed", "programmed"),
        ("call", "called", "called"),
        ("fail", "failed", "failed"),
    ],
)
def test_english_keeps_to_one_variety(lemma, american, british):
    tree = P(lemma, "VERB", Tense="Past", nsubj="we")
    found = [say(realiser(code), tree) for code in ("en", "en-US", "en-GB")]
    assert found == [f"We {form}." for form in (american, american, british)]
    assert realiser("en-GB").inflect(lemma, "VERB", "Tense=Past") == british
    assert str(realiser("en-GB")(tree)) == f"We {british}"


def dar(**parts):
    return P("dar", **{"nsubj": "ela", "iobj": "eu", "obj": P("pão")} | parts)


@pytest.mark.parametrize(
    ("tree", "brazilian", "european"),
    [
        (P("falar", Tense="Past", nsubj="nós"), "Nós falamos.", "Nós falámos."),
        (P("falar", nsubj="nós"), "Nós falamos.", "Nós falamos."),
        (P("queixar-se", Tense="Past", nsubj="nós"), "Nós nos queixamos.", "Nós queixámo-nos."),
        (dar(), "Ela me dá pão.", "Ela dá-me pão."),
        (dar(Tense="Fut"), "Ela me dará pão.", "Ela dar-me-á pão."),
        (P("fazer", Mood="Cnd", nsubj="eu", obj="ele"), "Eu o faria.", "Eu fá-lo-ia."),
        (dar(Polarity="Neg"), "Ela não me dá pão.", "Ela não me dá pão."),
        (dar(advmod="sempre"), "Ela sempre me dá pão.", "Ela sempre me dá pão."),
        (dar(nsubj="alguém"), "Alguém me dá pão.", "Alguém me dá pão."),
        (dar(nsubj="quem"), "Quem me dá pão?", "Quem me dá pão?"),
        (P("saber", nsubj="eu", ccomp=dar()), *["Eu sei que ela me dá pão."] * 2),
    ],
)
def test_portuguese_keeps_to_one_variety(tree, brazilian, european):
    found = [say(realiser(code), tree) for code in ("pt", "pt-BR", "pt-PT")]
    assert found == [brazilian, brazilian, european]


@pytest.mark.parametrize(
    ("code", "author", "tree", "tense", "text"),
    [
        ("en", "en", P("travel", nsubj="neighbours"), "Past", "Neighbours travelled."),
        ("en-GB", "en", P("travel", nsubj="neighbors"), "Past", "Neighbors traveled."),
        ("en-GB", "en", P("travel", nsubj="we"), "Past", "We travelled."),
        ("pt", "pt-PT", dar(Tense="Past"), "Pres", "Ela dá-me pão."),
        ("pt", "pt-PT", dar(Tense="Fut"), "Past", "Ela deu-me pão."),
    ],
)
def test_an_edit_follows_its_author(code, author, tree, tense, text):
    written = realiser(author)(tree, complete=True).to_conllu()
    assert str(realiser(code).rewrite(written, Tense=tense)) == text


def test_two_clitics_are_one_word_in_portugal():
    found = [say(realiser("pt-PT"), dar(obj="o", Polarity=polarity)) for polarity in ("Pos", "Neg")]
    assert found == ["Ela dá-mo.", "Ela não mo dá."]


def test_any_region_will_do_but_not_a_slip():
    price = P(Value(1234.5, currency="CAD"))
    assert say(unparser.load("fr_ca"), price).split() == ["1", "234,50", "$"]
    with pytest.raises(ModelError, match="GX is not the code of a region"):
        unparser.load("en-GX")


OWN = """lemma\tupos\tfeats\tform
cactus\tNOUN\tNumber=Plur\tcactoid
person\tNOUN\tNumber=Plur\tpersons
travel\tVERB\tTense=Past\ttraveled
yeet\tVERB\tTense=Past\tyote
Kim\tPROPN\tGender=Fem\tKim
"""


def test_own_words_outrank_the_model_and_survive_pickling(write):
    path = write(OWN, "mine.tsv")
    mine = unparser.load("en-GB", dictionary=[path])
    path.unlink()
    kim, plants = P("Kim"), [P(noun, Number="Plur") for noun in ("cactus", "person")]
    trees = [P("yeet", Tense="Past", nsubj=kim, obj=plants)]
    trees += [P(verb, "VERB", Tense="Past", nsubj=kim) for verb in ("travel", "cancel")]
    for realise in (mine, pickle.loads(pickle.dumps(mine))):
        found = realise.paragraph(trees)
        assert str(found) == "Kim yote cactoid and persons. She traveled. She cancelled."
        assert found.issues == () and found.sentences[0].words[1].origin == "dictionary"
        assert realise.inflect("cactus", "NOUN", "Number=Plur") == "cactoid"
        assert realise.inflect("cactus", "NOUN", "Number=Sing") == "cactus"
    present = mine(P("yeet", nsubj="she"), complete=True)
    assert str(present) == "She yeets."
    assert str(mine.rewrite(present.to_conllu(), Tense="Past")) == "She yote."
    assert realiser("en").inflect("cactus", "NOUN", "Number=Plur") != "cactoid"


def test_own_words_give_a_noun_or_a_name_its_gender(write):
    words = {"wifi": "NOUN", "coche": "NOUN", "Pedro": "PROPN"}
    rows = "".join(f"{word}\t{upos}\tGender=Fem\t{word}\n" for word, upos in words.items())
    mine = unparser.load("es", dictionary=write(rows, "mine.tsv"))
    subjects = [P("wifi", Definite="Def"), P("coche", Definite="Def", Number="Plur"), "Pedro"]
    found = [say(mine, P("rápido", nsubj=subject)) for subject in subjects]
    assert found == ["La wifi es rápida.", "Las coches son rápidas.", "Pedro es rápida."]


def test_a_few_rows_with_unimorphs_tags_are_enough(write):
    mine = unparser.load("en", dictionary=write("blorf\tblorfen\tN;PL\nglim\tglam\tV;PST\n", "u"))
    assert say(mine, P("glim", Tense="Past", nsubj=P("blorf", nummod=2))) == "2 blorfen glam."
    assert say(mine, P("glim", nsubj=P("blorf", nummod=1))) == "1 blorf glims."


def test_a_faulty_dictionary_is_refused_at_once(write):
    with pytest.raises(InputError, match="mine.tsv, line 1: .*Number=Plur"):
        unparser.load("en", dictionary=write("ox\tNOUN\tNumber=Plural\toxes\n", "mine.tsv"))


def test_workers_have_the_region_and_the_dictionary(write, monkeypatch):
    monkeypatch.setattr("unparser.runtime.driver.BATCH_WORDS", 4)
    rows = (
        "1\t_\tcactus\tNOUN\t_\tNumber=Plur\t2\tnsubj\t_\t_\n"
        "2\t_\ttotal\tVERB\t_\tMood=Ind|Tense=Past|VerbForm=Fin\t0\troot\t_\t_\n\n"
    )
    options = ["-m", "en-GB", "--dictionary", write(OWN, "mine.tsv")]
    found = run("realise", write(rows * 6), *options, "--jobs", "2").stdout
    assert found.lower() == "cactoid totalled\n" * 6
    assert run("inflect", "yeet", "VERB", "Tense=Past", *options).stdout == "yote\n"
    assert json.loads(run("info", "-m", "en-GB", "--json").stdout)["language"] == "en"
