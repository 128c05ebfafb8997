"""A model applies a rule of order or spacing only if its treebank keeps it."""

import shutil

import pytest
from support import PROJECT, QUICK, conllu, from_rows, word_rows

import unparser
from unparser.formats.gold import example
from unparser.formats.treebank import read_treebank
from unparser.inflection.unmarked import Unmarked
from unparser.ordering.conventions import Rule
from unparser.ordering.model import OrderModel
from unparser.ordering.sides import read_sides
from unparser.stages import Run
from unparser.store.catalogue import BUNDLED
from unparser.training.inflection import fit_inflector
from unparser.training.ordering import kept_rules
from unparser.training.tables import add_tables

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def english(first, second, third):
    """It has a case for most of the rules, the English table's included."""
    return conllu(
        "- - PUNCT _ 8 punct",
        f"{first} {first} PROPN _ 8 nsubj",
        "Lee Lee PROPN _ 2 flat",
        "( ( PUNCT _ 5 punct",
        "boss boss NOUN _ 2 appos",
        ") ) PUNCT _ 5 punct",
        "often often ADV _ 8 advmod",
        "calls call VERB _ 0 root",
        f"{second} {second} PROPN _ 8 obj",
        ", , PUNCT _ 11 punct",
        "me I PRON _ 9 conj",
        "and and CCONJ _ 13 cc",
        f"{third} {third} PROPN _ 9 conj",
        "because because ADP _ 16 case",
        "of of ADP _ 14 fixed",
        "work work NOUN _ 8 obl",
        ". . PUNCT _ 8 punct",
    )


def backwards(block):
    """With a space after every word."""
    rows = word_rows(block)
    ids = {"0": "0"} | {row[0]: str(number) for number, row in enumerate(reversed(rows), 1)}
    return from_rows([ids[r[0]], *r[1:6], ids[r[6]], r[7], "_", "_"] for r in reversed(rows))


def examples(write, trees):
    return [example(parse) for parse in read_treebank([write("".join(trees))])]


@pytest.mark.slow
def test_a_reversed_treebank_gives_the_reversed_order_back(write, tmp_path):
    trees = [backwards(english(a, b, "Gus")) for a in NAMES for b in NAMES]
    settings = QUICK | {"order": {"width": 32, "layers": 1, "epochs": 20}}
    folder = unparser.train(write("".join(trees)), tmp_path / "m", language="en", settings=settings)
    sentence = unparser.load(folder)(backwards(english("Gus", "Ann", "Bo")))
    wanted = ". work of because Bo and I , Ann call often ) boss ( Lee Gus -"
    assert [word.node.lemma for word in sentence.words] == wanted.split()
    assert " , " in str(sentence)


def test_a_treebank_loses_only_the_rules_that_it_breaks(write):
    usual, last = english(*NAMES[:3]), conllu("Lee Lee PROPN _ 2 flat", "Ann Ann PROPN _ 0 root")
    assert kept_rules(examples(write, [usual] * 40 + [last] * 3), {}) == set(Rule)
    assert kept_rules(examples(write, [usual] * 9 + [last] * 3), {}) == set(Rule) - {Rule.FLAT}
    empty = conllu("Ann Ann PROPN _ 0 root", "( ( PUNCT _ 1 punct", ") ) PUNCT _ 1 punct")
    lost = set(Rule) - kept_rules(examples(write, [usual] * 40 + [empty] * 3), {})
    assert lost == {Rule.NO_EMPTY_PAIR, Rule.ENCLOSURE}


@pytest.mark.parametrize("table", sorted(BUNDLED.glob("*/order.toml")), ids=lambda t: t.parent.name)
def test_a_table_of_order_loses_only_what_the_treebank_contradicts(table, write, tmp_path):
    language, whole = table.parent.name, read_sides(table.parent)
    add_tables(tmp_path, language)
    assert (tmp_path / table.name).read_bytes() == table.read_bytes()
    (tmp_path / table.name).unlink()
    inverted = conllu("fell fall VERB _ 0 root", "the the DET _ 3 det", "box box NOUN _ 1 nsubj")
    add_tables(tmp_path, language, examples(write, [inverted]))
    assert set(read_sides(tmp_path)) == {side for side in whole if "nsubj" not in side.relations}


def test_a_model_with_no_record_has_the_rules_of_its_release(tmp_path):
    first, second = (PROJECT / f"tests/released/format-{number}" for number in (1, 2))
    assert OrderModel.load(first / "order", "cpu").rules == {Rule.BRACKETS, Rule.NO_EMPTY_PAIR}
    # The second release's English had the first one's orderer, and its own rules.
    shutil.copytree(first / "order", tmp_path / "order")
    shutil.copy(second / "meta.json", tmp_path)
    assert {Rule.CONJ, Rule.FINAL_STOP} < OrderModel.load(tmp_path / "order", "cpu").rules
    # The first release left every space to its network, which has never seen a bracket.
    rows = (
        "Ann Ann PROPN _ 0 root",
        "( ( PUNCT _ 3 punct",
        "Bo Bo PROPN _ 1 appos",
        ") ) PUNCT _ 3 punct",
    )
    spaced = [str(unparser.load(model)(conllu(*rows), keep=["order"])) for model in (first, second)]
    assert "( " in spaced[0] and "(Bo)" in spaced[1]


@pytest.mark.slow
def test_an_xpos_that_all_adverbs_share_makes_none_a_comparative(write):
    """Greek marks the comparative alone, and gives it no XPOS of its own."""

    def tree(form, lemma, feats="_"):
        rows = f"{form} {lemma} ADV {feats} 2 advmod", "go go VERB _ 0 root"
        return conllu(*rows).replace("ADV\t_", "ADV\tAd")

    plain = [tree(lemma, lemma) for lemma in ("soon", "fast", "hard", "near")]
    train = examples(write, plain * 10 + [tree("sooner", "soon", "Degree=Cmp")] * 4)
    model = fit_inflector(train, train, Run(settings={"epochs": 1, "transducer_epochs": 1}))
    [_, adverb] = train[0].tree.nodes
    assert Unmarked(model).fill(train[0].tree, 1, adverb)[0].feats == ""
