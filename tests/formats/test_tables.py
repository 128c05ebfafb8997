"""A table that a user has edited is obeyed or refused, however it was saved."""

import copy
import os
import pickle
import random
import re
import shutil
import unicodedata
from contextlib import suppress

import pytest
from support import PROJECT

import unparser
from unparser import ModelError
from unparser import Phrase as P
from unparser.grammar.loading import load_table
from unparser.ordering.sides import read_sides
from unparser.orthography.alternations import Alternations
from unparser.store.catalogue import BUNDLED

SOUNDS = '[[alternations]]\nforms = { "à" = "ad" }\nupos = "ADP"\n'
ORDER = '[[before]]\nrelations = "obl"\nhaving = "à"\nhead_upos = "VERB"\n'


def test_decomposed_accents_match(write, tmp_path):
    for name, table in (("sounds.toml", SOUNDS), ("order.toml", ORDER)):
        write("\ufeff" + unicodedata.normalize("NFD", table), name)
    assert "à" in Alternations.load(tmp_path).entries
    assert read_sides(tmp_path)[0].having == {"à"}


def test_a_mistyped_tag_is_refused(write, tmp_path):
    write(SOUNDS.replace("ADP", "adp"), "sounds.toml")
    write(ORDER.replace("VERB", "V"), "order.toml")
    for read in (Alternations.load, read_sides):
        with pytest.raises(ModelError, match="toml: .* is not a UPOS"):
            read(tmp_path)


def test_a_grammar_may_have_decomposed_accents(write, tmp_path):
    folder = PROJECT / "src/unparser/models/fr"
    write(
        unicodedata.normalize("NFD", (folder / "grammar.toml").read_text("utf-8")), "grammar.toml"
    )
    assert vars(load_table(tmp_path)) == vars(load_table(folder))


@pytest.fixture
def edited(tmp_path):
    """Loads a bundled model whose table has been edited."""

    def load(name, old, new, language="en"):
        folder = tmp_path / language
        if not folder.exists():
            shutil.copytree(BUNDLED / language, folder)
        text = (folder / name).read_text("utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new, 1), "utf-8")
        return unparser.load(folder)

    return load


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("sounds.toml", 'words = "one"', 'words = "one, once"', "onsets.words: .* comma"),
        ("sounds.toml", 'sound = "vowel"', 'sound = "Vowel"', "onsets.sound: 'Vowel'"),
        ("sounds.toml", 'a = "an"', 'a = ""', "alternations.forms.a: it is empty"),
        ("order.toml", "shortest = 2", 'shortest = "two"', "before.shortest should be a number"),
        ("order.toml", '"nsubj nsubj:pass"', '"nsubj, nsubj:pass"', "before.relations: .* comma"),
        (
            "grammar.toml",
            'takes = "gerund"',
            'takes = "gerund"\nverb = ["go"]',
            "did you mean 'verbs'",
        ),
        ("grammar.toml", 'marks = "Tense=Fut"', 'marks = "Tense=Future"', "marks: .* mean 'Fut'"),
        ("grammar.toml", '"Definite=Def" =', '"Definite=def" =', "articles: .* mean 'Def'"),
        ("grammar.toml", 'agent = "by ADP case"', "", "Voice=Pass needs passive.agent"),
        ("grammar.toml", '["Act", "Pass"]', "[]", "features.Voice: it is empty"),
        ("grammar.toml", '"advice", "air"', '"advice, air"', "nouns.mass: .* comma"),
    ],
)
def test_a_slip_is_refused_on_loading(edited, name, old, new, message):
    with pytest.raises(ModelError, match=f"{name}: .*{message}"):
        edited(name, old, new)


def test_a_table_with_only_its_features_is_refused(write, tmp_path):
    text = (BUNDLED / "en/grammar.toml").read_text("utf-8")
    write(text[: text.index("[agreement]")], "grammar.toml")
    with pytest.raises(ModelError, match=r"grammar.toml: \[verbs.forms\] lacks"):
        load_table(tmp_path)


def test_entries_with_a_capital_hyphen_or_accent_are_matched(edited):
    realise = edited("sounds.toml", 'words = "one"', 'words = "one Ouija o-level œil"')
    for noun in ("Ouija", "ouija", "o-level", "œil"):
        assert str(realise(P("board", det="a", compound=P(noun, form=noun)))) == f"A {noun} board"
    realise = edited("grammar.toml", '"advice", ', '"Wi-Fi", "advice", ')
    assert (
        str(realise(P("have", nsubj="we", obj=P("Wi-Fi", "NOUN", Definite="Ind")), complete=True))
        == "We have Wi-Fi."
    )


@pytest.mark.parametrize("key", ["fish", "Fish", '"fish NOUN"'])
def test_the_forms_of_a_noun_are_not_those_of_a_verb(edited, key):
    realise = edited("grammar.toml", "[forms]", f'[forms]\n{key} = ["fishies Number=Plur", "fish"]')
    tree = P("fish", "VERB", Tense="Past", nsubj="they", obj=P("fish", nummod=2))
    assert str(realise(tree, complete=True)) == "They fished 2 fishies."


def test_a_copy_of_a_realiser_has_the_table_that_its_folder_has(edited):
    tree = P("sing", nsubj="we")
    old = edited("grammar.toml", 'Dec = "."', 'Dec = "!"')
    assert str(copy.deepcopy(old)(tree, complete=True)) == "We sing!"
    new = edited("grammar.toml", 'Dec = "!"', 'Dec = "."')
    assert str(pickle.loads(pickle.dumps(new))(tree, complete=True)) == "We sing."


def damaged(text, rng):
    """A table with a section or a line gone, or a value emptied, misspelt or of another type."""
    patterns = [r"^\[.*\]\n(?:(?!\[).*\n)*", r'^\w+ = .*["\]}]\n', r'"[^"\n]+"', r"\[[^\[\]=]*\]$"]
    kind = rng.randrange(len(patterns))
    found = rng.choice(list(re.finditer(patterns[kind], text + "\nx = []", re.M)))
    old = found[0]
    slips = [
        '""',
        old.lower(),
        old.replace(" ", ", "),
        old[:-2] + '"',
        "3",
        "[]",
        old.split()[0] + '"',
    ]
    new = "" if kind < 2 else rng.choice(slips) if kind == 2 else rng.choice(["[]", '[""]', '"x"'])
    return text[: found.start()] + new + text[found.end() :]


def probes(language):
    verb, noun, adjective, pronoun = {
        "en": ("eat", "apple", "red", "she"),
        "fr": ("manger", "orange", "beau", "elle"),
    }[language]
    clauses = [{}, {"Voice": "Pass"}, {"Polarity": "Neg", "Aspect": "Perf"}, {"ClauseType": "Int"}]
    for values in (*clauses, {"Mood": "Imp"}, {"Tense": "Fut"}):
        thing = P(noun, Definite="Ind", amod=P(adjective, Degree="Sup"), conj=P(noun, nummod=2))
        yield P(verb, nsubj=pronoun, obj=thing, iobj=pronoun, xcomp=verb, **values)
    yield P(adjective, nsubj=P(noun, Definite="Def", acl_relcl=P(verb, Reflex="Yes")))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", ["grammar.toml", "sounds.toml", "order.toml"])
def test_a_damaged_table_is_refused_or_gives_a_result_for_each_input(language, name, tmp_path):
    folder, rng = shutil.copytree(BUNDLED / language, tmp_path / "model"), random.Random(name)
    text, rounds = (folder / name).read_text("utf-8"), int(os.environ.get("UNPARSER_ROUNDS", 2))
    for _ in range(rounds * (2 if name == "grammar.toml" else 1)):
        (folder / name).write_text(damaged(text, rng), "utf-8")
        try:
            realise = unparser.load(folder)
        except ModelError as error:
            assert str(error).startswith(f"{folder / name}: ")
            continue
        for tree in probes(language):
            with suppress(unparser.InputError):
                [sentence] = realise.pipe([tree], complete=True)
                assert str(sentence) and str(realise.rewrite(sentence.to_conllu(), Tense="Past"))
