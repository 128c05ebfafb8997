"""What UD and punctuation fix holds of every order, however little the network knows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import BOTH, conllu, from_rows, word_rows

from unparser import ModelError
from unparser import Phrase as P
from unparser.ordering.sides import TABLE, read_sides

RIGHTWARD = ["conj", "flat", "flat:name", "fixed", "appos"]
TAGS = ["NOUN", "VERB", "ADP", "X"]


@st.composite
def trees(draw):
    """Nonsense, so that no order comes right by luck. The last word is a stop."""
    rows, heads = ["_ w0 VERB _ 0 root"], [1]
    for number in range(2, draw(st.integers(2, 10)) + 1):
        relation = draw(st.sampled_from([*RIGHTWARD, "det", "obj", "nsubj", "case"]))
        rows.append(
            f"_ w{number} {draw(st.sampled_from(TAGS))} _ {draw(st.sampled_from(heads))} {relation}"
        )
        heads += [] if relation == "fixed" else [number]
    return conllu(*rows, f"_ {draw(st.sampled_from('.?!。'))} PUNCT _ 1 punct")


@given(trees())
def test_every_order_is_one_that_ud_allows(english, tree):
    for sentence in english.nbest(tree, 5):
        line = [word.node for word in sentence.words]
        assert line[-1].upos == "PUNCT"
        for at, word in enumerate(line):
            if word.deprel in RIGHTWARD:
                assert word.head in line[:at]
            if word.deprel == "fixed":
                assert all(w.deprel == "fixed" for w in line[line.index(word.head) + 1 : at])


@given(st.sampled_from(["()", "[]", "“”", '""', "''"]), st.sampled_from(TAGS), st.integers(1, 3))
def test_paired_marks_hug_their_phrase(english, pair, upos, length):
    flat, marks = [P(f"n{n}", "X") for n in range(length)], [P(mark, "PUNCT") for mark in pair]
    tree = P("see", "VERB", obj=P("zork", upos, form="zork", flat=flat, punct=marks))
    name = " ".join(["zork", *(word.lemma for word in flat)])
    for sentence in english.nbest(tree, 4):
        assert pair[0] + name + pair[1] in str(sentence).lower()


def test_a_list_ends_with_its_conjunction(english):
    rows = ["_ zig X _ 0 root", "_ zag X _ 1 conj", "_ or CCONJ _ 2 cc"]
    tree = conllu(*rows, "_ zog X _ 1 conj", "_ , PUNCT _ 4 punct")
    for sentence in english.nbest(tree, 3):
        assert [word.node.lemma for word in sentence.words][:3] == ["zig", ",", "zog"]


def test_a_pin_outranks_every_convention(english):
    of, stop = P("of", "ADP"), P(".", "PUNCT")
    tree = P("because", "ADP", fixed=of, punct=stop, obj=P("rain", "NOUN"))
    sentence = english(tree.pin(".", "of", "rain", "because"))
    assert [word.node.lemma for word in sentence.words] == [".", "of", "rain", "because"]


COMMAS = conllu(
    "Today today NOUN _ 7 obl SpaceAfter=No",
    ", , PUNCT _ 1 punct",
    "Ann Ann PROPN _ 7 nsubj SpaceAfter=No",
    ", , PUNCT _ 5 punct",
    "Jr. Jr. PROPN _ 3 appos SpaceAfter=No",
    ", , PUNCT _ 5 punct",
    "left leave VERB _ 0 root SpaceAfter=No",
    ". . PUNCT _ 7 punct",
)


@pytest.mark.parametrize(
    ("ids", "expected"),
    [
        ("3 4 5 6 7 1 2 8", "Ann, Jr., left today."),
        ("3 4 5 6 2 1 7 8", "Ann, Jr., today left."),
        ("2 3 4 5 6 7 1 8", "Ann, Jr., left today."),
        ("1 2 7 3 4 5 6 8", "Today, left Ann, Jr."),
    ],
)
def test_marks_that_meet_after_a_move_are_written_once(english, ids, expected):
    rows = {row[0]: row for row in word_rows(COMMAS)}
    sentence = english(from_rows(rows[number] for number in ids.split()), keep=BOTH)
    assert str(sentence) == expected and len(sentence.words) == len(rows)
    assert str(english(sentence.to_conllu(), keep=BOTH)) == expected


def test_the_authors_own_doubled_marks_stay(english):
    rows = ["Acme Acme PROPN _ 0 root", "Inc. Inc. PROPN _ 1 flat SpaceAfter=No"]
    assert str(english(conllu(*rows, ". . PUNCT _ 1 punct"), keep=BOTH)) == "Acme Inc.."


@pytest.mark.parametrize("table", ["[[before]", "[[befor]]\nrelations = 'det'", "[[after]]\nx = 1"])
def test_a_faulty_table_is_named(tmp_path, table):
    (tmp_path / TABLE).write_text(table)
    with pytest.raises(ModelError, match=TABLE):
        read_sides(tmp_path)


def test_a_comma_hugs_a_closing_dash(english):
    rows = ["Ann Ann PROPN _ 0 root", "— — PUNCT _ 3 punct", "Bo Bo PROPN _ 1 appos"]
    rows += ["— — PUNCT _ 3 punct", ", , PUNCT _ 6 punct", "Cy Cy PROPN _ 1 conj"]
    assert str(english(conllu(*rows), keep=["order"])).endswith("—, Cy")
