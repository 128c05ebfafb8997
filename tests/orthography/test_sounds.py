"""Forms that follow the next sound, with each bundled table."""

import shutil
from pathlib import Path

import pytest
from support import BOTH, DATA, conllu, needs_data

import unparser
from unparser import ModelError
from unparser import Phrase as P
from unparser.formats.gold import written
from unparser.formats.reader import read_file
from unparser.orthography.alternations import TABLE, Alternations

MODELS = Path(unparser.__file__).parent / "models"


def with_table(folder, language, tmp_path_factory):
    copy = shutil.copytree(folder, tmp_path_factory.mktemp("sounds") / "model")
    shutil.copy(MODELS / language / TABLE, copy)
    return unparser.load(copy)


@pytest.fixture(scope="module")
def eliding(french_folder, tmp_path_factory):
    return with_table(french_folder, "fr", tmp_path_factory)


@pytest.fixture(scope="module")
def spanish(french_folder, tmp_path_factory):
    """Every form is given below, so any model will do to carry the table."""
    return with_table(french_folder, "es", tmp_path_factory)


def before(realiser, words, replacement):
    """Replace the lemma `X` in kept text. A word is `form/UPOS/head/relation[/feats]`."""
    rows = [[*word.split("/"), "_"][:5] for word in words.split()]
    tree = P.read(conllu(*(f"{f} {f.lower()} {u} {x} {h} {r}" for f, u, h, r, x in rows)))
    tree.find("x").form = replacement
    return str(realiser(tree, keep=BOTH))


@pytest.mark.parametrize(
    ("article", "words"),
    [
        ("a", "unit usable Eurozone ewer onetime oneness hotel Hungarian youth xenon Mr. McDonald"),
        ("a", "USDA UHF UPS NAFTA LIDAR FLAC HOT RED 1 10 111 1,812 181 $5 #1 .NET Łódź Škoda"),
        (
            "an",
            "uncle unindexed unironic hourlong honorific heirless Ypsilanti élan œuvre Ångström",
        ),
        ("an", "LED SQL sql HTTPS NFTs MPhil F1 x86 xAI s 88 811 11,250 1812 €18 & @ *awful*"),
    ],
)
def test_the_english_article(english, article, words):
    for word in words.split():
        tree = P("plan", "NOUN", det=P("a", "DET"), amod=P("x", "ADJ", form=word))
        assert str(english(tree.pin("a", "x", "plan"))).lower().split()[0] == article, word


@pytest.mark.parametrize(("opener", "closer"), ['""', "''", "“”", "()"])
def test_an_edit_is_heard_through_marks(english, opener, closer):
    words = (
        f"A/DET/5/det {opener}/PUNCT/3/punct x/ADJ/5/amod {closer}/PUNCT/3/punct car/NOUN/0/root"
    )
    assert before(english, words, "old").startswith("An ")
    assert before(english, words.replace("A/", "An/"), "new").startswith("A ")


def test_a_shouted_article_stays_shouted(english):
    assert before(english, "A/DET/3/det X/ADJ/3/amod CAR/NOUN/0/root", "OLD") == "AN OLD CAR"


def test_the_authors_article_stays_while_its_next_word_does(english):
    text = conllu(
        "We we PRON Case=Nom 2 nsubj",
        "need need VERB Mood=Ind|Tense=Pres|VerbForm=Fin 0 root",
        "an a DET Definite=Ind|PronType=Art 5 det",
        "historic historic ADJ Degree=Pos 5 amod",
        "win win NOUN Number=Sing 2 obj",
    )
    assert "an historic" in str(english(text, keep=["forms"]))
    tree = P.read(text)
    tree.set(Tense="Past").find("win").set(lemma="outcome")
    assert str(english(tree, keep=BOTH)) == "We needed an historic outcome"
    tree.find("historic").set(lemma="useful")
    assert str(english(tree, keep=BOTH)) == "We needed a useful outcome"


def test_a_given_article_and_the_letter_are_left_alone(english):
    assert str(english(P("egg", "NOUN", det=P("a", "DET", form="a")))).lower() == "a egg"
    assert before(english, "Plan/NOUN/3/nsubj A/NOUN/1/flat x/VERB/0/root", "is") == "Plan A is"


@pytest.mark.parametrize(
    ("words", "word", "expected"),
    [
        ("la/DET/2/det x/NOUN/0/root", "œuvre", "l'œuvre"),
        ("Le/DET/2/det x/NOUN/0/root", "hôpital", "L'hôpital"),
        ("l'/DET/2/det x/NOUN/0/root/Gender=Masc", "hibou", "le hibou"),
        ("l’/DET/2/det x/NOUN/0/root/Gender=Fem", "haie", "la haie"),
        ("le/DET/2/det x/NOUN/0/root", "onzième", "le onzième"),
        ("le/DET/2/det x/NOUN/0/root", "yaourt", "le yaourt"),
        ("ce/DET/2/det x/NOUN/0/root", "homme", "cet homme"),
        ("cet/DET/2/det x/NOUN/0/root", "héros", "ce héros"),
        ("ma/DET/2/det x/NOUN/0/root", "héroïne", "mon héroïne"),
        ("mon/DET/2/det x/NOUN/0/root/Gender=Fem", "sœur", "ma sœur"),
        ("mon/DET/2/det x/NOUN/0/root/Gender=Masc", "frère", "mon frère"),
        ("ce/DET/3/det beau/ADJ/3/amod x/NOUN/0/root", "arbre", "ce bel arbre"),
        ("vieux/ADJ/2/amod x/NOUN/0/root", "amis", "vieux amis"),
        ("homme/NOUN/0/root beau/ADJ/1/amod x/CCONJ/1/cc", "et", "homme beau et"),
        ("à/ADP/3/case le/DET/3/det x/NOUN/0/root", "hôtel", "à l'hôtel"),
        ("à/ADP/3/case l'/DET/3/det x/NOUN/0/root", "hangar", "au hangar"),
        ("de/ADP/3/mark l'/PRON/3/obj x/VERB/0/root", "faire", "de le faire"),
        ("si/SCONJ/3/mark x/PRON/3/nsubj vient/VERB/0/root", "il", "s'il vient"),
        ("s'/SCONJ/3/mark x/PRON/3/nsubj vient/VERB/0/root", "elle", "si elle vient"),
        ("il/PRON/3/nsubj s'/PRON/3/obj x/VERB/0/root", "lave", "il se lave"),
        ("ce/PRON/2/nsubj x/AUX/0/root", "était", "c'était"),
        ("prends/VERB/0/root le/PRON/1/obj x/ADV/1/advmod", "aussi", "prends le aussi"),
    ],
)
def test_french(eliding, words, word, expected):
    assert before(eliding, words, word) == expected


def test_an_edited_article_keeps_the_authors_apostrophe(eliding):
    tree = P.read(conllu("l’ le DET Gender=Masc 2 det SpaceAfter=No", "ami ami NOUN _ 0 root"))
    tree.find("le").set(Gender="Fem", Number="Sing")
    tree.form = "amie"
    assert str(eliding(tree, keep=BOTH)).lower() == "l’amie"


@pytest.mark.parametrize(
    ("words", "word", "expected"),
    [
        ("la/DET/2/det x/NOUN/0/root", "agua", "el agua"),
        ("una/DET/2/det x/NOUN/0/root", "hacha", "un hacha"),
        ("la/DET/2/det x/NOUN/0/root", "águila", "el águila"),
        ("el/DET/2/det x/NOUN/0/root/Gender=Fem", "arena", "la arena"),
        ("el/DET/3/det x/ADJ/3/amod agua/NOUN/0/root/Gender=Fem", "alta", "la alta agua"),
        ("la/DET/2/det x/PROPN/0/root", "Ana", "la Ana"),
        ("de/ADP/3/case la/DET/3/det x/NOUN/0/root", "aula", "del aula"),
        ("y/CCONJ/2/cc x/NOUN/0/root", "hijos", "e hijos"),
        ("e/CCONJ/2/cc x/NOUN/0/root", "hielo", "y hielo"),
        ("o/CCONJ/2/cc x/NUM/0/root", "8", "u 8"),
        ("o/CCONJ/2/cc x/NOUN/0/root", "hombres", "u hombres"),
    ],
)
def test_spanish(spanish, words, word, expected):
    assert before(spanish, words, word) == expected


@pytest.mark.parametrize(
    "table",
    [
        "[[onsets]",
        "[[onsets]]\nsound = 'v'\npattern = '('",
        "[[onsets]]\nsund = 'v'",
        "[[alternations]]\nbefore = 'vowl'\nforms = { a = 'an' }",
    ],
)
def test_a_faulty_table_is_named(tmp_path, table):
    (tmp_path / TABLE).write_text(table)
    with pytest.raises(ModelError, match=TABLE):
        Alternations.load(tmp_path)


@needs_data
@pytest.mark.parametrize(
    ("language", "path"), [("en", "ewt-2.16"), ("es", "ud-2.16/es"), ("fr", "ud-2.16/fr")]
)
def test_real_writers_agree(language, path):
    table, agreed = Alternations.load(MODELS / language), []
    for parse in read_file(DATA / path / "dev.conllu"):
        tree, sources = parse.tree()
        words = written(parse, sources).words
        for position, (form, node) in enumerate(words):
            if (form := form.lower()) in table.entries:
                feats = tree.nodes[node].feats
                agreed.append(form == table.fitting(form, tree, words, position, feats.__str__))
    assert len(agreed) > 500 and sum(agreed) > 0.985 * len(agreed)
