"""Files that were once misread in silence give the clean result, or say what is wrong."""

import bz2
import csv
import gzip
import io
import json
import lzma
import re
import unicodedata

import conllu as library
import pytest
from support import BOTH, conllu, run, spawn

from unparser import InputError, UnparserError
from unparser.formats.gold import example
from unparser.formats.reader import read_one
from unparser.papers.shimorina_gardent.rules import RuleContractor
from unparser.stages import Request

QUOTE = conllu(
    '" " PUNCT _ 2 punct SpaceAfter=No',
    "Who who PRON PronType=Int,Rel 0 root SpaceAfter=No",
    ", , PUNCT _ 4 punct",
    "1,000 1,000 NUM _ 2 appos SpaceAfter=No",
    '" " PUNCT _ 2 punct',
    text='"Who, 1,000"',
)
DOGS = conllu("Dogs dog NOUN Number=Plur 2 nsubj", "barked bark VERB Tense=Past 0 root")
DONT = ("do do AUX VerbForm=Fin 3 aux", "n't not PART _ 3 advmod", "go go VERB VerbForm=Inf 0 root")
KEEP = "--keep=order", "--keep=forms"


def saved(text, quoting=csv.QUOTE_MINIMAL, delimiter="\t"):
    """As a spreadsheet saves it, with ten cells in every row."""
    rows = [(line.split("\t") + [""] * 9)[:10] for line in text.split("\n")]
    csv.writer(out := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        saved(QUOTE + DOGS),
        saved(QUOTE + DOGS, csv.QUOTE_ALL),
        QUOTE.replace("\t,\t,", '\t","\t","') + DOGS,
        "ID\tFORM\tLEMMA\tUPOS\tXPOS\tFEATS\tHEAD\tDEPREL\tDEPS\tMISC\n" + QUOTE + DOGS,
    ],
    ids=["minimal", "all", "commas", "header"],
)
def test_what_a_spreadsheet_adds_is_taken_off(write, content):
    wanted = run("realise", write(QUOTE + DOGS, "clean"), "--format=conllu", *KEEP)
    result = run("realise", write(content), "--format=conllu", *KEEP)
    assert result.stdout == wanted.stdout
    assert result.stderr.count("warning") == wanted.stderr.count("warning")


@pytest.mark.parametrize("word", ['"Tucho"', '""', '"a,b"', '""""', "#nature"])
def test_a_word_may_have_quote_marks_of_its_own(english, word):
    assert str(english(conllu(f"{word} {word} X _ 0 root", text=word), keep=BOTH)) == word


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (DOGS.replace("\tdog\t", "\t#NAME?\t"), 1, "#NAME? is a spreadsheet's error"),
        (DOGS.replace("Dogs", "Err:510"), 1, "Err:510 is a spreadsheet's error"),
        (DOGS.replace("1\tDogs", "#N/A\tDogs"), 1, "#N/A is a spreadsheet's error"),
        (conllu("2-Jan don't", *DONT), 1, "turns ranges into dates"),
        (saved(DOGS, delimiter=";"), 1, "separated by semicolons"),
        (saved(DOGS, delimiter=","), 1, "separated by commas"),
        (DOGS.replace("1\tDogs", "1.1\tDogs"), 1, "1.1 is an empty node"),
        (DOGS.replace("1\tDogs", "1-2\tDogs"), 1, "1-2 is a range"),
        (DOGS + "# sent_id = 2\n# text = Lost\n\n# sent_id = 3\n" + DOGS, 4, "no word lines"),
        ("# note\n" * 100_000 + DOGS, 1, "limit of 100000 lines"),
        ("# global.columns = ID FORM UPOS\n1\ta\tX\n", 1, "needs the columns"),
        ("# global.columns = ID FORM HEAD\n" + DOGS, 2, "declares ID FORM HEAD"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_would_lose_a_word_is_refused(write, content, line, cause):
    path = write(content)
    message = run("realise", path, status=1).stderr
    assert message.startswith(f"error: {path}, line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("typed", "made"), [("true", "TRUE"), ("3/4", "04-Mar"), ("9-11", "9/11/2025")]
)
def test_a_word_that_a_spreadsheet_retyped_is_flagged(english, typed, made):
    [warning] = english(conllu(f"{made} {made} X _ 0 root", text=typed)).warnings
    assert f"line 2: a spreadsheet may have made {made!r}" in warning
    assert not english(conllu(f"{made} {made} X _ 0 root", text=made)).warnings


def test_a_word_that_is_commented_out_is_reported(write):
    result = run("realise", write("#" + DOGS))
    assert result.stdout == "Barked\n"
    assert "line 1: the word on this line is in a comment" in result.stderr


@pytest.mark.parametrize("count", [9_999, 10_000, 30_000])
def test_many_comments_lose_nothing(write, count):
    assert run("realise", write("# note\n" * count + DOGS * 2)).stdout == "Dogs barked\n" * 2


def test_comments_belong_to_the_words_after_a_blank_line(english):
    assert english("# sent_id = a\n\n" + DOGS).sent_id == "a"


@pytest.mark.parametrize(
    ("ranges", "warned"),
    [(["1-2 _"], False), (["1-2 don't", "1-3 don't"], True), (["1-2 a", "1-2 b"], True)],
)
def test_a_faulty_range_is_written_from_its_words(write, ranges, warned):
    result = run("realise", write(conllu(*ranges, *DONT)), *KEEP)
    assert result.stdout.lower() in ("don't go\n", "do not go\n")
    assert ("overlaps another" in result.stderr) == warned


@pytest.mark.parametrize(
    "tree",
    [conllu("1-3 don't", *DONT), conllu("1-2 don't", *DONT).replace("\tdo\tdo", "\tdid\tdo")],
)
def test_a_range_that_hides_a_word_is_flagged(english, tree):
    [warning] = english(tree, keep=BOTH).warnings
    assert warning.startswith('<text>, line 2: "don\'t" is kept for the words d')
    assert not english(conllu("1-2 don't", *DONT), keep=BOTH).warnings


@pytest.mark.parametrize(
    "columns",
    [
        "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE",
        "ID LEMMA FORM UPOS XPOS FEATS HEAD DEPREL DEPS MISC",
        "LEMMA ID HEAD DEPREL UPOS FEATS",
    ],
)
def test_conllu_plus_is_honoured(write, columns):
    names = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split()  # noqa: SIM905
    rows = [dict(zip(names, line.split("\t"), strict=True)) for line in DOGS.split("\n")[:2]]
    tree = "".join("\t".join(row.get(n, "*") for n in columns.split()) + "\n" for row in rows)
    result = run(
        "realise", write(f"# global.columns = {columns}\n{tree}\n{tree}"), "--format=conllu"
    )
    assert result.stdout.count("# text = Dogs barked\n") == 2
    assert "global.columns" not in result.stdout


@pytest.mark.parametrize(("suffix", "library"), [("gz", gzip), ("xz", lzma), ("bz2", bz2)])
def test_compressed_files_are_read_and_written(write, tmp_path, suffix, library):
    packed, out = library.compress(DOGS.encode()), tmp_path / f"out.txt.{suffix}"
    run("realise", write(packed, f"in.conllu.{suffix}"), "-o", out)
    assert library.decompress(out.read_bytes()) == b"Dogs barked\n"
    for damaged in (packed[:-9], DOGS.encode()):
        path = write(damaged, f"damaged.{suffix}")
        assert f"{path}: this file is cut short" in run("realise", path, status=1).stderr


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_pipe_takes_an_open_file(english, write, mode):
    path = write(("\ufeff" + DOGS * 2 + "nonsense\n").replace("\n", "\r\n"))
    with open(path, mode, encoding=None if "b" in mode else "utf-8") as file:
        sentences = english.pipe(file)
        assert [str(next(sentences)) for _ in range(2)] == ["Dogs barked"] * 2
        with pytest.raises(InputError) as caught:
            next(sentences)
    assert (caught.value.source, caught.value.line) == (str(path), 7)


@pytest.mark.parametrize("ends", [True, False])
def test_pipe_takes_the_lines_of_a_file(english, ends):
    assert list(map(str, english.pipe((DOGS * 2).splitlines(ends)))) == ["Dogs barked"] * 2
    words = [conllu(f"_ {word} INTJ _ 0 root").strip() for word in ("yes", "no")]
    assert list(map(str, english.pipe(words))) == ["Yes", "No"]


def test_token_lists_from_conllu_plus(english):
    text = "# global.columns = ID LEMMA UPOS FEATS HEAD\n1\tchild\tNOUN\tNumber=Plur\t0\n\n"
    assert [str(sentence).lower() for sentence in english.pipe(library.parse(text))] == ["children"]


def test_pipe_takes_a_path(english, write):
    assert list(map(str, english.pipe(write(DOGS)))) == ["Dogs barked"]


def test_keep_may_be_a_generator(english):
    tree = conllu("barkt bark VERB Tense=Past 0 root", "dogz dog NOUN Number=Plur 1 nsubj")
    assert str(english(tree, keep=(name for name in BOTH))) == "barkt dogz"


def test_decomposed_text_is_kept_composed(english):
    tree = unicodedata.normalize("NFD", conllu("Cafés café NOUN Number=Plur 0 root", text="Cafés"))
    assert str(english(tree, keep=BOTH)) == "Cafés"


def test_the_number_of_sentences_has_a_limit(english, write):
    assert "limit of 10000" in run("realise", write(DOGS), "--nbest=1000000000", status=1).stderr
    with pytest.raises(UnparserError, match="limit of 10000"):
        english.nbest(DOGS, 10**9)
    with pytest.raises(InputError, match="limit for a tree of 100 words is 5000"):
        english.nbest(conllu(*(f"a a X _ {head} dep" for head in range(100))), 5001)


@pytest.mark.parametrize(
    ("tree", "line"),
    [
        (conllu("Mice _ NOUN Number=Plur 2 nsubj", "ate _ VERB Tense=Past 0 root"), "[12]"),
        (conllu("Dogs dog NOUN Number=Plur 2 nsubj", "went _ VERB Tense=Past 0 root"), 2),
        (conllu("Zorpen _ NOUN Number=Plur 0 root", text="Zorpen"), 2),
    ],
)
def test_forms_without_lemmas_are_flagged(english, tree, line):
    [warning] = [text for text in english(tree).warnings if "lemma in column 3" in text]
    assert re.match(f"<text>, line {line}: ", warning)
    assert not english(tree, keep=BOTH).warnings


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("_ children NOUN Number=Plur 0 root", "'children' is no lemma, but a form of 'child'"),
        ("Dogs _ NOUN Number=Plur 0 root", "lemma in column 3 is missing"),
        ("_ _ NOUN Number=Plur 0 root", "neither a form nor a lemma"),
    ],
)
def test_a_word_with_no_true_lemma_is_right_or_flagged(english, row, cause):
    sentence = english(conllu(row))
    assert str(sentence) in ("Children", "Dogs") or cause in "".join(sentence.warnings)


def test_lemmas_in_the_second_column_are_not(english):
    rows = "people _ NOUN Number=Plur 2 nsubj", "found _ VERB Tense=Past 0 root"
    assert not english(conllu(*rows, text="People founded")).warnings


def test_train_names_the_missing_lemmas(write, tmp_path):
    path = write(conllu("Mice _ NOUN Number=Plur 2 nsubj", "ate _ VERB Tense=Past 0 root") * 3)
    assert "no lemmas" in run("train", path, "-o", tmp_path / "model", status=1).stderr


def test_inflect_follows_a_header():
    table = 'count\tFEATS\tLemma\tUPOS\n3\t"Number=Plur"\t"child"\t"NOUN"\n'
    assert spawn("inflect", input=table).stdout == "\nchildren\n"


def test_empty_lines_at_the_end_are_not_scored(write):
    files = write("a b\n\n\n\n", "output"), write("a b\nc d\n \n", "references")
    assert json.loads(run("evaluate", *files, "--json").stdout)["exact"] == 50


def test_a_rule_file_may_have_decomposed_accents(write):
    rule = unicodedata.normalize("NFD", "join\tà le\tàu\n")
    contractor = RuleContractor.from_file(write(rule, "rules.tsv"))
    gold = example(read_one(conllu("à à ADP _ 2 case", "le le DET _ 0 root")))
    [[token]] = contractor.contract([Request(gold.tree)], [gold.sentence.words])
    assert token.form == "àu"
