"""A dictionary file's columns are read as its header names them, or else the file is refused."""

import pytest

from unparser import InputError
from unparser.dictionaries.files import read_file

TABLES = [
    {"lemma": "œil", "form": "yeux", "tags": "N;PL"},
    {"lemma": "œil", "upos": "NOUN", "feats": "Number=Plur", "form": "yeux"},
    {"form": "yeux", "lemma": "œil"},
]


@pytest.mark.parametrize("table", TABLES)
def test_a_header_may_have_its_columns_in_any_sequence_and_more(write, table):
    wanted = read_file(write("\t".join(table.values()) + "\n", "plain.tsv"))
    moved = {"Note": "rare"} | {title.title(): table[title] for title in reversed(table)}
    rows = ("\t".join(f'"{cell}"' for cell in row) for row in (moved, moved.values()))
    assert read_file(write("\r\n".join(rows), "saved.tsv")) == wanted
    assert [(row.lemma, row.form) for row in wanted] == [("œil", "yeux")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("yeux\tœil\t12\n", "line 1: '12' is not a list of tags"),
        ("œil\tN;PL\tyeux\n", "line 1: 'yeux' is not a list of tags"),
        ("œil\tyeux\tNumber=Plur\n", "line 1: 'Number=Plur' is not a list of tags"),
        ("yeux\tN;PL\n", "line 1: expected, with tabs between, UniMorph's"),
        ("form\ttags\nyeux\tN;PL\n", "line 1: expected"),
        ("œil\tyeux\tN;PL\n#NAME?\tsuis\tV;1;SG\n", "line 2: #NAME. is a spreadsheet's error"),
        ("\tyeux\tN;PL\n", "no entries"),
    ],
)
def test_columns_that_fit_no_layout_are_refused(write, content, cause):
    with pytest.raises(InputError, match=cause):
        read_file(write(content, "words.tsv"))
