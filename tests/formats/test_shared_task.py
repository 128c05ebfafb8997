import pytest
from support import DATA, SAMPLES, conllu, needs_data, run, shuffled

from unparser import InputError
from unparser.formats.gold import align, example
from unparser.formats.reader import read_file, read_one
from unparser.formats.sentences import read_sentences
from unparser.ordering.lifting import hosts_for


def scramble(source, folder, *options):
    trees, references = folder / "trees", folder / "references"
    run("scramble", source, "-o", trees, "--references", references, *options)
    return trees, references


def test_scrambling_keeps_the_trees_and_hides_the_rest(tmp_path):
    gold = list(read_file(SAMPLES / "fr/dev.conllu"))
    trees, references = scramble(SAMPLES / "fr/dev.conllu", tmp_path)
    found = list(read_file(trees))
    assert [parse.tree()[0] for parse in found] == [parse.tree()[0] for parse in gold]
    assert read_sentences(references) == [parse.text for parse in gold]
    assert not any(p.comments or p.multiwords or any(r.misc for r in p.rows) for p in found)
    assert all(row.form == row.lemma for parse in found for row in parse.rows)
    first = trees.read_text()
    assert scramble(SAMPLES / "fr/dev.conllu", tmp_path)[0].read_text() == first
    assert scramble(SAMPLES / "fr/dev.conllu", tmp_path, "--seed=2")[0].read_text() != first


@pytest.mark.parametrize("relation", ["orphan", "reparandum", "goeswith"])
def test_the_filter(write, tmp_path, relation):
    both = conllu("a a X _ 0 root", f"b b X _ 1 {relation}") + conllu("c c X _ 0 root")
    assert read_sentences(scramble(write(both), tmp_path)[1]) == ["c"]


@pytest.mark.parametrize("seed", range(8))
def test_siblings_with_one_path_are_not_crossed(seed):
    gold = conllu(
        "big big ADJ _ 2 amod",
        "dog dog NOUN _ 3 obl",
        "see see VERB _ 0 root",
        "small small ADJ _ 5 amod",
        "dog dog NOUN _ 3 obl",
    )
    aligned = align(read_one(shuffled(gold, seed)), read_one(gold))
    nodes = aligned.tree.nodes
    assert [nodes[i].lemma for i in aligned.sentence.order] == ["big", "dog", "see", "small", "dog"]
    assert hosts_for(aligned.tree, aligned.sentence.order) == [node.head for node in nodes]


def test_another_tree_does_not_align():
    with pytest.raises(InputError, match="not the tree"):
        align(read_one(conllu("a a X _ 0 root")), read_one(conllu("b b X _ 0 root")))


def test_sr19_training_rows_give_their_sentence():
    rows = "be is AUX lin=+1|original_id=2 2 cop", "it It PRON original_id=1 0 root"
    found = example(read_one(conllu(*rows)))
    assert found.text == "It is"
    assert [(node.lemma, node.feats) for node in found.tree.nodes] == [("it", ""), ("be", "")]


@needs_data
@pytest.mark.parametrize(
    ("language", "counts"), [("en", (12375, 1978, 2061)), ("pt", (8325, 559, 476))]
)
def test_the_organisers_counts_and_trees(tmp_path, language, counts):
    for split, count in zip(("train", "dev", "test"), counts, strict=True):
        trees, references = scramble(DATA / f"treebanks/{language}/{split}.conllu", tmp_path)
        assert len(read_sentences(references)) == count
        if split == "dev":
            theirs = read_file(DATA / f"sr18/{language}-ud-dev.conll")
            assert [p.tree()[0] for p in read_file(trees)] == [p.tree()[0] for p in theirs]
