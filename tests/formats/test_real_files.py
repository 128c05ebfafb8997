"""Files as people save them give the clean file's result, or a message with the place and cause."""

import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import DATA, SAMPLES, blocks, conllu, needs_data, run

FIRST = conllu(
    "The the DET Definite=Def|PronType=Art 2 det",
    "café café NOUN Number=Sing 3 nsubj",
    "opened open VERB Tense=Past|VerbForm=Fin 0 root SpaceAfter=No",
    ". . PUNCT _ 3 punct",
)
SECOND = conllu(
    "Dogs dog NOUN Number=Plur 2 nsubj",
    "barked bark VERB Tense=Past|VerbForm=Fin 0 root",
    "very very ADV _ 4 advmod",
    "loudly loudly ADV _ 2 advmod",
)
CLEAN = FIRST + SECOND
SAME = {
    "byte-order mark": "\ufeff" + FIRST + "\ufeff" + SECOND,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "no final newline": CLEAN.rstrip(),
    "extra blank lines": "\n" + CLEAN.replace("\n\n", "\n \t\n\n"),
    "spreadsheet tabs": CLEAN.replace("\n", "\t\t\n"),
    "padded cells": CLEAN.replace("\t", " \t "),
    "empty cells": CLEAN.replace("\t_", "\t"),
    "title": "# two trees\n\n" + CLEAN,
    "unsorted features": CLEAN.replace("Tense=Past|VerbForm=Fin", "VerbForm=Fin|Tense=Past"),
    "ROOT": CLEAN.replace("root", "ROOT"),
    "odd misc": CLEAN.replace("SpaceAfter=No", "Checked|Note=a=b|SpaceAfter=No"),
    "empty node": CLEAN.replace("4\t.", "3.1\t_\tgo\tVERB\t_\t_\t_\t_\t3:conj\t_\n4\t."),
}
FAULTS = {
    "cycle": (SECOND.replace("2\tadvmod", "3\tadvmod"), 8),
    "no root": (SECOND.replace("0\troot", "1\troot"), 6),
    "more than one root": (SECOND.replace("2\tadvmod", "0\troot"), 9),
    "out of range": (SECOND.replace("4\tadvmod", "9\tadvmod"), 8),
    "repeated": (SECOND.replace("3\tvery", "1\tvery"), 8),
    "Name=Value": (SECOND.replace("Number=Plur", "Plur"), 6),
    "not parsed": (SECOND.replace("2\tnsubj", "_\t_"), 6),
    "9 columns": (SECOND.replace("nsubj\t_", "nsubj"), 6),
    "needs tabs": (SECOND.replace("\t", " "), 6),
    "2000 characters": (SECOND.replace("very", "a" * 2001), 8),
    "1000 words": (conllu(*(f"a a X _ {head} dep" for head in range(1001))), 6),
    "not UTF-8": (SECOND.replace("very", "tr\udce8s"), 8),
}
EXPECTED = "The café opened.\nDogs barked very loudly\n"


def faulty(write, cause):
    return write((FIRST + FAULTS[cause][0]).encode("utf-8", "surrogateescape"))


@pytest.mark.parametrize("kind", SAME)
def test_harmless_differences_change_nothing(write, kind):
    path = write(SAME[kind])
    result = run("realise", path)
    assert (result.stdout, result.stderr) == (EXPECTED, "")
    scores = run("evaluate", write(EXPECTED, "output.txt"), path, "--json").stdout
    assert json.loads(scores)["exact"] == 100


@pytest.mark.parametrize("cause", FAULTS)
def test_every_command_names_the_file_line_and_cause(write, tmp_path, cause):
    path, out = faulty(write, cause), tmp_path / "out"
    for arguments in (
        ("realise", path, "-o", out),
        ("scramble", path, "-o", out, "--references", tmp_path / "references"),
        ("evaluate", path, path),
    ):
        [message] = run(*arguments, status=1).stderr.splitlines()
        assert f"{path}, line {FAULTS[cause][1]}: " in message
        assert cause in message
    skipped, *_, too_few = run("train", path, "-o", out, status=1).stderr.splitlines()
    assert f"skipped {path}, line {FAULTS[cause][1]}: " in skipped and cause in skipped
    assert "at least two sentences" in too_few
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("cause", FAULTS)
def test_a_skipped_tree_keeps_its_place(write, cause):
    result = run("realise", faulty(write, cause), "--skip-invalid")
    assert result.stdout == "The café opened.\n\n"
    assert cause in result.stderr


@pytest.mark.parametrize("style", ["conllu", "sr18"])
def test_other_formats_keep_a_skipped_place_too(write, tmp_path, style):
    path, out = write(FAULTS["cycle"][0] + FIRST), tmp_path / "out"
    run("realise", path, "--skip-invalid", "--format", style, "-o", out)
    scores = run("evaluate", out, write("x\nThe café opened.\n", "wanted"), "--json").stdout
    assert json.loads(scores)["exact"] == 50


def test_plain_text_is_named_as_such(write):
    assert "plain text" in run("realise", write("Dogs bark.\n"), status=1).stderr


def test_evaluate_gives_both_lengths(write):
    message = run("evaluate", write("a\n\n# b\n", "out"), write(CLEAN), status=1).stderr
    assert "3 output sentences but 2 references" in message


def test_ten_words_with_numbers_are_still_plain_text(write):
    path = write("3 dogs ran after the other 2 cats last night.\n")
    assert json.loads(run("evaluate", path, path, "--json").stdout)["exact"] == 100


def test_only_the_text_comment_is_the_text(write):
    references = write("# sent_id = 1\n# text_en = No\n#text = Oui , oui\n\n", "references")
    assert json.loads(run("evaluate", write("oui , oui\n"), references, "--json").stdout)["exact"]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\t\n\r\0"), min_size=1, max_size=8))
def test_any_lemma_gives_one_line(tmp_path_factory, lemma):
    path = tmp_path_factory.mktemp("lemma") / "input.conllu"
    path.write_bytes((SECOND.replace("very", lemma) + FIRST).encode())
    assert run("realise", path).stdout_bytes.count(b"\n") == 2


PIECES = [
    b"\t",
    b"\n",
    b"\n\n",
    b"_",
    b"0",
    b"7",
    b"-",
    b"1-3",
    b"|",
    b"=",
    b"#",
    b" ",
    b"\xff",
    b"",
]
OPTIONS = [(), ("--keep=order", "--keep=forms", "--agree"), ("--keep=forms",), ("--nbest=2",)]


@settings(max_examples=120)
@given(st.randoms(use_true_random=False))
def test_a_mutated_file_never_gives_a_traceback(tmp_path_factory, rng):
    content = bytearray("".join(rng.sample(blocks(SAMPLES / "en/train.conllu"), 2)).encode())
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(content))
        content[start : start + rng.choice([0, 1, 1, 3, 30])] = rng.choice(PIECES)
    folder = tmp_path_factory.mktemp("mutant")
    (path := folder / "input.conllu").write_bytes(content)
    for arguments in (
        ("realise", path, "--format=conllu", "--skip-invalid", *rng.choice(OPTIONS)),
        ("scramble", path, "-o", folder / "a", "--references", folder / "b"),
        ("evaluate", path, path),
    ):
        assert run(*arguments, status=None).exit_code in (0, 1)


@needs_data
def test_the_awkward_inputs():
    clean = run("realise", DATA / "inputs/clean.conllu").stdout
    same, refused = (sorted((DATA / "inputs" / kind).iterdir()) for kind in ("same", "refuse"))
    assert same and refused
    for path in same:
        result = run("realise", path)
        assert (result.stdout, result.stderr) == (clean, ""), path
    for path in refused:
        [message] = run("realise", path, status=1).stderr.splitlines()
        assert message.startswith(f"error: {path}, line ")
