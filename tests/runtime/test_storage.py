import hashlib
import json
import shutil

import pytest
from support import PROJECT, SAMPLES, blocks, run

import unparser
from unparser import ModelError, Phrase, UnparserError
from unparser.store.folder import FORMAT


@pytest.fixture
def folder(french_folder, tmp_path):
    return shutil.copytree(french_folder, tmp_path / "moved")


def change_meta(folder, change):
    meta = json.loads((folder / "meta.json").read_text())
    change(meta)
    (folder / "meta.json").write_text(json.dumps(meta))


def test_a_model_is_relocatable_safetensors_and_json(folder, french):
    assert {path.suffix for path in folder.rglob("*.*")} == {".json", ".safetensors", ".toml"}
    trees = blocks(SAMPLES / "fr/test.conllu")
    assert list(map(str, unparser.load(folder).pipe(trees))) == list(map(str, french.pipe(trees)))


@pytest.mark.parametrize("name", ["meta.json", "order/orderer.safetensors", "inflect/lexicon.json"])
@pytest.mark.parametrize(
    ("cause", "damage"),
    [("truncated", lambda b: b[:100]), ("corrupt", lambda b: b"\0" + b[1:-1] + b"x")],
)
def test_damage_is_named(folder, name, cause, damage):
    (folder / name).write_bytes(damage((folder / name).read_bytes()))
    with pytest.raises(ModelError, match=f"{name} is .*{cause}"):
        unparser.load(folder)


def test_a_missing_file_is_named(folder):
    (folder / "inflect/lexicon.json").unlink()
    assert "lexicon.json is missing" in run("info", "-m", folder, status=1).stderr


def test_a_newer_format_is_named(folder):
    change_meta(folder, lambda meta: meta.update(unparser_format=FORMAT + 1))
    with pytest.raises(ModelError, match=f"newer format {FORMAT + 1}"):
        unparser.load(folder)


def test_a_model_cannot_choose_code_to_run(folder, tmp_path, monkeypatch):
    (tmp_path / "my_spacing.py").write_text(
        f"open({str(tmp_path / 'imported')!r}, 'w').close()\n"
        "from unparser.detokenisation.learned import LearnedDetokeniser as Mine\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    change_meta(
        folder, lambda meta: meta["components"]["detokenise"].update(name="my_spacing:Mine")
    )
    with pytest.raises(ModelError, match="--trust my_spacing:Mine"):
        unparser.load(folder)
    assert not (tmp_path / "imported").exists()
    unparser.load(folder, trust=["my_spacing:Mine"])
    assert (tmp_path / "imported").exists()


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_model_of_each_format_gives_what_it_gave_when_released(number):
    """Each release trained its tiny model on the French sample, and wrote these values."""
    released = PROJECT / "tests/released"
    realiser = unparser.load(released / f"format-{number}")
    assert realiser.meta["unparser_format"] == number
    expected = json.loads((released / f"format-{number}.json").read_text("utf-8"))
    trees = blocks(SAMPLES / "fr/train.conllu")[:10]
    for tree, (text, score) in zip(trees, expected, strict=True):
        assert str(realiser(tree, keep=["order"])) == text
        assert realiser.score(tree) == pytest.approx(score, abs=0.01)


def test_format_2_keeps_its_dictionary_and_tables():
    realiser = unparser.load(PROJECT / "tests/released/format-2")
    owls, goose = Phrase("hibou", Number="Plur", Definite="Def"), Phrase("oie", Definite="Def")
    sentence = realiser(Phrase("vaincre", Polarity="Neg", nsubj=owls, obj=goose), complete=True)
    assert str(sentence) == "Les hiboux ne vainquent pas l'oie."
    assert {word.origin for word in sentence.words} == {"dictionary"}


def test_format_1_refuses_what_needs_a_table_until_it_is_given_one(released):
    tree = blocks(SAMPLES / "fr/train.conllu")[1]
    with pytest.raises(UnparserError, match=r"needs a grammar table.* has no grammar\.toml"):
        unparser.load(released).rewrite(tree, Polarity="Neg")
    shutil.copy(PROJECT / "tests/released/format-2/grammar.toml", released)
    negated = unparser.load(released).rewrite(tree, Polarity="Neg")
    assert str(negated) == "Tous les habitants ne connaissent pas cette histoire."


def test_the_bundled_model_is_small():
    bundled = unparser.store.folder.model_folder("en")
    assert sum(path.stat().st_size for path in bundled.rglob("*") if path.is_file()) <= 5_000_000


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(PROJECT / "tests/released/format-1", tmp_path / "model")


@pytest.mark.parametrize("name", ["../outside", "order/../../outside", "{}/outside", "..\\outside"])
def test_a_model_names_no_file_outside_its_folder(released, write, tmp_path, name):
    facts = {"bytes": 0, "sha256": hashlib.sha256(write("", "outside").read_bytes()).hexdigest()}
    change_meta(released, lambda meta: meta["files"].update({name.format(tmp_path): facts}))
    with pytest.raises(ModelError, match="outside the model's folder"):
        unparser.load(released)


@pytest.mark.parametrize("name", ["", "inventory.json", "inflect/chooser.safetensors"])
def test_no_file_escapes_its_checksum(released, name):
    change_meta(released, lambda meta: meta["files"].pop(name) if name else meta["files"].clear())
    with pytest.raises(ModelError, match=f"has no checksum for {name}"):
        unparser.load(released)


def test_notes_and_tables_need_no_checksum(released):
    for name in ("README.md", "order/notes.txt", "order/._orderer.json", "sounds.toml"):
        (released / name).write_text("")
    assert unparser.load(released).meta["language"] == "fr"
