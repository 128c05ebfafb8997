"""A table that a user has edited is obeyed or refused, however it was saved."""

import unicodedata

import pytest
from support import PROJECT

from unparser import ModelError
from unparser.grammar.loading import load_table
from unparser.ordering.sides import read_sides
from unparser.orthography.alternations import Alternations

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
        with pytest.raises(ModelError, match="toml .* is not a UPOS"):
            read(tmp_path)


def test_a_grammar_may_have_decomposed_accents(write, tmp_path):
    folder = PROJECT / "src/unparser/models/fr"
    write(
        unicodedata.normalize("NFD", (folder / "grammar.toml").read_text("utf-8")), "grammar.toml"
    )
    assert vars(load_table(tmp_path)) == vars(load_table(folder))
