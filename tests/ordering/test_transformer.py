"""What the tree orderer promises of any input."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, QUICK, SAMPLES, blocks, conllu, from_rows, needs_data, shuffled, word_rows

import unparser

TREES = blocks(SAMPLES / "en/train.conllu")
randoms = st.randoms(use_true_random=False)


@given(st.sampled_from(TREES), st.integers())
def test_row_order_and_ids_change_nothing(english, tree, seed):
    assert str(english(shuffled(tree, seed))) == str(english(tree))


@given(st.sampled_from(TREES), randoms)
def test_no_leak_is_read(english, tree, rng):
    rows, leaky = word_rows(tree), []
    for row, place in zip(rows, rng.sample(range(1, 99), len(rows)), strict=True):
        form, misc = rng.choice(["_", "Zzz", "an"]), rng.choice(["SpaceAfter=No", "CorrectForm=x"])
        leaky.append([row[0], form, *row[2:8], f"{place}:dep", misc])
        if rng.random() < 0.5:
            feats = f"{row[5]}|original_id={place}".removeprefix("_|")
            leaky[-1][1:6] = row[2], form, row[3], row[4], feats
    disguised = "# text = Something else.\n1-2\tdu" + "\t_" * 8 + "\n" + from_rows(leaky)
    assert str(english(disguised)) == str(english(tree))


@pytest.mark.slow
def test_a_model_without_xpos_never_reads_it(tmp_path):
    folder = unparser.train(SAMPLES / "en/dev.conllu", tmp_path / "m", xpos=False, settings=QUICK)
    realiser = unparser.load(folder)
    marked = [from_rows([*r[:4], f"@{r[0]}", *r[5:]] for r in word_rows(tree)) for tree in TREES]
    assert list(map(str, realiser.pipe(marked))) == list(map(str, realiser.pipe(TREES)))


@given(st.lists(st.sampled_from(TREES), min_size=2, max_size=12))
def test_batch_size_changes_nothing(english, trees):
    assert [str(sentence) for sentence in english.pipe(trees)] == [str(english(t)) for t in trees]


def hints_obeyed(sentence, tree):
    place = {word.node.id: position for position, word in enumerate(sentence.words)}
    groups = {}
    for row in word_rows(tree):
        for hint in (pair[4:] for pair in row[5].split("|") if pair.startswith("lin=")):
            head = int(row[6])
            groups.setdefault(head, [(0, place.get(head))]).append((int(hint), place[int(row[0])]))
    groups.pop(0, None)
    return all(
        sorted(group) == sorted(group, key=lambda pair: pair[1]) for group in groups.values()
    )


@given(st.sampled_from(TREES), randoms)
def test_any_hints_are_obeyed(english, tree, rng):
    rows, counts = word_rows(tree), {}
    for row in rng.sample(rows, len(rows) * 2 // 3):
        side = row[6], rng.choice("+-")
        counts[side] = counts.get(side, 0) + 1
        row[5] = f"{row[5]}|lin={side[1]}{counts[side]}".removeprefix("_|")
    for sentence in english.nbest(from_rows(rows), 3):
        assert hints_obeyed(sentence, from_rows(rows))


@needs_data
def test_the_organisers_hints_are_obeyed(english):
    for split in ("dev", "train"):
        trees = blocks(DATA / f"sr19/en_partut-ud-{split}.conllu")
        assert all(map(hints_obeyed, english.pipe(trees), trees))


@given(st.sampled_from([t for t in TREES if "(" not in t and '"' not in t]), randoms)
def test_brackets_come_out_paired_and_nested(english, tree, rng):
    rows, pairs = word_rows(tree), dict(rng.sample(["()", "[]", "“”", "«»", "「」"], 3))
    heads = rng.choices([row[0] for row in rows if row[3] != "PUNCT"][:2], k=3)
    for head, pair in zip(heads, pairs.items(), strict=True):
        for mark in pair:
            rows.append([str(len(rows) + 1), "_", mark, "PUNCT", "_", "_", head, "punct", "_", "_"])
    stack = []
    for word in english(from_rows(rows)).words:
        if word.form in pairs:
            stack.append(pairs[word.form])
        elif word.form in pairs.values():
            assert stack and stack.pop() == word.form
    assert not stack


@pytest.mark.slow
def test_a_non_projective_order_is_learned(write, tmp_path):
    def extraposed(noun):
        return conllu(
            f"{noun} {noun} NOUN _ 2 nsubj", "came come VERB _ 0 root", "singing sing VERB _ 1 acl"
        )

    treebank = write("".join(extraposed(f"n{number}") for number in range(200)))
    settings = QUICK | {"order": {"width": 32, "layers": 1, "epochs": 30}}
    realiser = unparser.load(unparser.train(treebank, tmp_path / "m", settings=settings))
    assert str(realiser(extraposed("someone"))).lower() == "someone came singing"


@pytest.mark.parametrize("head_of", [lambda n: n, lambda n: min(n, 1)], ids=["chain", "star"])
def test_a_thousand_words_in_any_shape(english, head_of):
    tree = conllu(*(f"_ w{n} NOUN _ {head_of(n)} nmod" for n in range(1000)))
    assert sorted(word.node.id for word in english(tree).words) == list(range(1, 1001))


@pytest.mark.parametrize("mark", [".", ",", "?"])
def test_a_comma_does_not_meet_another_stop(english, mark):
    """The comma of the clause would stand at its end, were the clause not last."""
    rows = [
        "_ I PRON Case=Nom 2 nsubj",
        "_ leave VERB Tense=Past 0 root",
        f"_ {mark} PUNCT _ 2 punct",
    ]
    rows += ["_ with ADP _ 5 case", "_ Kim PROPN _ 2 obl", "_ , PUNCT _ 5 punct"]
    tree = conllu(*rows)
    text = str(english(tree))
    assert f",{mark}" not in text.replace(" ", "") and text[0] != ","
    assert text == str(english.nbest(tree, 3)[0])
