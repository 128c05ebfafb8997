"""What the learned stages pick up from a treebank, on made-up languages."""

import random

import pytest
from support import QUICK, conllu, run

import unparser

pytestmark = pytest.mark.slow

SETTINGS = {"order": QUICK["order"], "inflect": {"transducer_epochs": 6}}


def stem(rng):
    return "".join(rng.choice("bdklmnst") + rng.choice("aeou") for _ in range(rng.randint(2, 3)))


def clitic_sentence(verb):
    rows = f"{verb}r {verb}r VERB _ 0 root", "lo lo PRON _ 1 obj", "ya ya ADV _ 1 advmod"
    return conllu(f"1-2 {verb}llo", *rows)


def trained(write, tmp_path, sentences):
    folder = unparser.train(write("".join(sentences)), tmp_path / "model", settings=SETTINGS)
    return unparser.load(folder)


def test_an_unseen_verb_joins_its_clitic(write, tmp_path):
    rng = random.Random(1)
    realiser = trained(write, tmp_path, [clitic_sentence(stem(rng)) for _ in range(200)])
    sentence = realiser(clitic_sentence("tomabe"))
    assert [token.form.lower() for token in sentence.tokens] == ["tomabello", "ya"]
    assert [word.node.lemma for word in sentence.tokens[0].words] == ["tomaber", "lo"]


def test_a_script_without_spaces(write, tmp_path):
    def sentence(noun, verb):
        rows = f"{noun} {noun} NOUN _ 3 nsubj", "が が ADP _ 1 case", f"{verb} {verb} VERB _ 0 root"
        return conllu(*(f"{row} SpaceAfter=No" for row in rows))

    sentences = [sentence(noun, verb) for noun in "犬猫鳥魚馬牛人子" for verb in "走飛泳寝来見食"]
    assert str(trained(write, tmp_path, sentences)(sentence("象", "歩"))) == "象が歩"


def test_typos_are_not_learned(write, tmp_path):
    corrected = conllu("teh the DET Typo=Yes 2 det CorrectForm=the", "dog dog NOUN _ 0 root")
    uncorrected = conllu("a a DET _ 2 det", "dgo dog NOUN Typo=Yes 0 root")
    realiser = trained(write, tmp_path, [corrected] * 20 + [uncorrected] * 40)
    assert [str(realiser(tree)).lower() for tree in (corrected, uncorrected)] == [
        "the dog",
        "a dog",
    ]


def test_capitals_follow_the_language(write, tmp_path):
    def sentence(form, lemma):
        return conllu(f"{form} {lemma} NOUN _ 2 nsubj", "var var VERB _ 0 root")

    rng = random.Random(1)
    stems = [stem(rng) for _ in range(40)]
    turkish = [sentence(big + s, small + s) for s in stems for big, small in ("İi", "Iı", "Aa")]
    realiser = trained(write, tmp_path, turkish)
    assert [str(realiser(sentence("_", lemma))) for lemma in ("imo", "ımo")] == [
        "İmo var",
        "Imo var",
    ]


@pytest.mark.parametrize(("noun", "text"), [("étoile", "L'étoile"), ("voiture", "La voiture")])
def test_french_elides_by_the_next_word(french, noun, text):
    head = unparser.Phrase(
        noun, "NOUN", Gender="Fem", Number="Sing", det=unparser.Phrase("le", "DET")
    )
    assert str(french(head)) == text


def test_check_finds_a_wrong_feature_in_the_training_file(write, tmp_path):
    rng = random.Random(1)
    stems = [stem(rng) for _ in range(12)] * 15
    sentences = [
        conllu(f"{s}{ending} {s} NOUN Number={number} 0 root")
        for s in stems
        for ending, number in (("", "Sing"), ("s", "Plur"))
    ]
    sentences[101] = "# sent_id = planted\n" + sentences[101].replace("Plur", "Sing")
    trained(write, tmp_path, sentences)
    [line] = run("check", tmp_path / "input.conllu", "-m", tmp_path / "model").stdout.splitlines()
    assert f"input.conllu:204: sentence planted: '{stems[50]}s' should be '{stems[50]}'" in line


def test_an_unseen_form_takes_its_stem_from_a_seen_one(write, tmp_path):
    """Nothing in a lemma shows whether its stem ends in -g or -ss."""

    def verb(root, extension, person):
        form = root + extension + {1: "o", 3: "an"}[person]
        return conllu("ya ya ADV _ 2 advmod", f"{form} {root}r VERB Person={person} 0 root")

    rng = random.Random(1)
    verbs = {stem(rng): rng.choice(["g", "ss"]) for _ in range(160)}
    new = list(verbs)[:10]
    data = [verb(v, verbs[v], p) for v in verbs for p in (1, 3) if p == 1 or v not in new] * 2
    realiser = trained(write, tmp_path, data)
    found = [realiser.inflect(f"{v}r", "VERB", "Person=3") for v in new]
    assert found == [f"{v}{verbs[v]}an" for v in new]


@pytest.mark.parametrize("verb", ["smell", "spell", "essay", "weed", "fend"])
def test_a_few_irregular_words_do_not_teach_the_rest(english, verb):
    assert english.inflect(verb, "VERB", "Tense=Past") == f"{verb}ed"


@pytest.mark.parametrize(("verb", "past"), [("rub", "rubbed"), ("hum", "hummed")])
def test_an_unseen_stem_doubles_its_consonant(english, verb, past):
    assert english.inflect(verb, "VERB", "Tense=Past") == past


def test_a_clitic_joins_an_unseen_word_whatever_its_apostrophe(write, tmp_path):
    def sentence(noun, clitic="'s"):
        rows = f"{noun} {noun} NOUN _ 3 nmod", f"{clitic} {clitic} PART _ 1 case"
        return conllu(f"1-2 {noun}{clitic}", *rows, "hat hat NOUN _ 0 root")

    rng = random.Random(1)
    realiser = trained(write, tmp_path, [sentence(stem(rng)) for _ in range(100)])
    for clitic in ("'s", "’s"):
        tokens = realiser(sentence("tomabe", clitic)).tokens
        assert [token.form.lower() for token in tokens] == [f"tomabe{clitic}", "hat"]


def test_a_noun_that_the_treebank_leaves_without_case_is_not_declined(write, tmp_path):
    def sentence(noun):
        return conllu("s s ADP _ 2 case", f"{noun} 0 root")

    rng = random.Random(1)
    declined = [f"{x}em {x} NOUN Case=Ins|Gender=Masc|Number=Sing" for x in map(stem, [rng] * 200)]
    foreign = [f"{x} {x} NOUN Gender=Masc" for x in map(stem, [rng] * 80)]
    realiser = trained(write, tmp_path, list(map(sentence, declined + foreign)))
    assert str(realiser(sentence("_ tomab NOUN Gender=Masc"))).lower() == "s tomab"


def test_a_compound_loses_the_mark_that_only_lemmas_have(write, tmp_path):
    def noun(lemma):
        form = lemma.replace("#", "") + "n"
        return conllu("ya ya ADV _ 2 advmod", f"{form} {lemma} NOUN Case=Gen 0 root")

    rng = random.Random(1)
    stems = [stem(rng) for _ in range(120)]
    compounds = [f"paa#{last}" for last in stems[10:]]
    realiser = trained(write, tmp_path, [noun(lemma) for lemma in (*stems, *compounds)] * 2)
    found = [realiser.inflect(f"paa#{last}", "NOUN", "Case=Gen") for last in stems[:10]]
    assert found == [f"paa{last}n" for last in stems[:10]]
