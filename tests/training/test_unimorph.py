"""UniMorph's tables as they are published, against small treebanks that are made here."""

import unicodedata

import pytest

from unparser.dictionaries.evidence import Treebank
from unparser.dictionaries.merging import merge
from unparser.lexicon.dictionary import Dictionary
from unparser.training.lexicon import count_lexicon

STEMS = [first + "o" + last for first in "bdfglmp" for last in ("rb", "lt", "nd", "st", "mp")]
FINITE = "Mood=Ind|Number=Sing|Person={}|Tense=Pres|VerbForm=Fin"


@pytest.fixture
def merged(write):
    def merged(rows, words):
        path = write("".join("\t".join(row) + "\n" for row in rows), "table.tsv")
        tables, [report] = merge([str(path)], "xx", Treebank(count_lexicon(words)), str.lower)
        return Dictionary(lambda: tables), report["unmapped"]

    return merged


def nouns(feats, ending):
    return [(stem, "NOUN", feats, stem + ending) for stem in STEMS[:25]]


@pytest.mark.parametrize("mark", ["\u0301", "\u0304"])
@pytest.mark.parametrize("composed", ["NFC", "NFD"])
def test_stress_and_length_are_left_out(merged, mark, composed):
    def marked(word):
        return unicodedata.normalize(composed, word.replace("o", "o" + mark))

    rows = [(marked(s) if mark == "\u0304" else s, marked(s + "ай"), "N;GEN;PL") for s in STEMS]
    dictionary, _ = merged(rows, nouns("Case=Gen|Number=Plur", "ай"))
    assert dictionary.forms("pomp", "NOUN", "Case=Gen|Number=Plur") == ["pompай"]


def test_an_acute_that_is_spelling_on_one_letter_stays_there(merged):
    rows = [
        (s, s.replace("o", "ó") + e, t) for s in STEMS for e, t in [("", "N;SG"), ("ći", "N;PL")]
    ]
    dictionary, _ = merged(rows, nouns("Number=Plur", "ći"))
    assert dictionary.forms("pomp", "NOUN", "Number=Plur") == ["pompći"]


def test_a_letter_that_a_small_treebank_happens_to_lack_stays(merged):
    rows = [
        (stem, stem + end, tags) for stem in STEMS for end, tags in [("ês", "N;PL"), ("âï", "N;DU")]
    ]
    dictionary, _ = merged(rows, nouns("Number=Plur", "ês"))
    assert dictionary.forms("pomp", "NOUN", "Number=Dual") == ["pompâï"]


def test_a_polite_form_does_not_fill_the_second_person(merged):
    rows = [("tener", "tiene", "V;IND;PRS;2;SG;FORM"), ("tener", "tienes", "V;IND;PRS;2;SG;INFM")]
    dictionary, _ = merged(rows, [("ser", "VERB", FINITE.format(3), "es")])
    assert dictionary.forms("tener", "VERB", FINITE.format(2)) == ["tienes"]
    assert dictionary.forms("tener", "VERB", FINITE.format("2|Polite=Form")) == ["tiene"]


@pytest.mark.parametrize(
    ("tags", "upos", "feats"),
    [
        ("N;INST;PL", "NOUN", "Case=Ins|Number=Plur"),
        ("N;ABL(PL;PSS(1,SG))", "NOUN", "Case=Abl|Number=Plur|Number[psor]=Sing|Person[psor]=1"),
        ("N;SG;PSS3SF", "NOUN", "Gender[psor]=Fem|Number=Sing|Number[psor]=Sing|Person[psor]=3"),
        ("N;NOM/ACC;SG;DEF", "NOUN", "Case=Acc,Nom|Definite=Def|Number=Sing"),
        ("N;NOM/ACC;SG", "NOUN", "Case=Acc|Number=Sing"),
        ("N;{GEN/DAT};SG", "NOUN", "Case=Gen|Number=Sing"),
        ("V;IND;PRS;DECL;NOM(2,SG)", "VERB", FINITE.format(2)),
        ("V;IND;PRS;INTR;2;SG", "VERB", FINITE.format(2)),
        ("V;IND;PRS;2;SG;LGSPEC3", "VERB", FINITE.format(2)),
        ("V;IND;PRS;NOM(2,SG);ACC(1)", "VERB", FINITE.format("2|Person[obj]=1")),
        ("V;INFR;PST;PERF", "VERB", "Aspect=Perf|Evident=Nfh|Tense=Past|VerbForm=Fin"),
        ("V;NEC;PRS", "VERB", "Mood=Nec|Tense=Pres|VerbForm=Fin"),
    ],
)
def test_a_tag_is_read(merged, tags, upos, feats):
    words = [(stem, upos, feats, stem + "um") for stem in STEMS[:12]]
    dictionary, unmapped = merged([(stem, stem + "um", tags) for stem in STEMS], words)
    assert feats in dictionary.tables[upos].cells and not unmapped
    assert dictionary.forms("pomp", upos, feats) == ["pompum"]


@pytest.mark.parametrize("other", ["INTR", "DECL;LGSPEC4", "DECL;DAT;PRO"])
def test_a_marked_cell_never_stands_in_for_a_plain_one(merged, other):
    rows = [("bol", "bols", "V;IND;PRS;2;SG;DECL"), ("gel", "gelsmi", f"V;IND;PRS;2;SG;{other}")]
    dictionary, _ = merged(rows, [("ser", "VERB", FINITE.format(3), "es")])
    assert dictionary.forms("bol", "VERB", FINITE.format(2)) == ["bols"]
    assert dictionary.forms("gel", "VERB", FINITE.format(2)) == []
