"""`--column` and `rewrite_all`, with parses that are built here."""

import gzip
import itertools
import json
import re

import pytest
from spacy_docs import canned, doc
from support import conllu, run

from unparser import InputError, UnparserError

FREEZES = "The/DT/2/det lake/NN/3/nsubj freezes=freeze/VBZ/0/ROOT +././3/punct"
SAYS = "Yes/UH/4/intj +,/,/4/punct it/PRP/4/nsubj works=work/VBZ/0/ROOT"
SEES = "Dogs=dog/NNS/2/nsubj see/VBP/0/ROOT Alex=Alex/NNP/2/dobj"
OLD, NEW = "The lake freezes.", "The lake froze."


@pytest.fixture(scope="module")
def parser():
    return canned(FREEZES, SAYS, SEES)


@pytest.fixture
def rewrite(parser, write, monkeypatch):
    monkeypatch.setattr("unparser.text.pipelines._load", lambda name: parser)

    def rewrite(content, name, *more, edit="Tense=Past", status=0):
        command = "rewrite", write(content, name), "--parser=x", "--column=text", f"--set={edit}"
        return run(*command, *more, status=status)

    return rewrite


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("a.csv", "id,text,n⟨,NAMES⟩\n007,OLD,1.50⟨,NEW,changed⟩\n"),
        ("a.csv", "\ufefftext;n⟨;NAMES⟩\r\nOLD;1,5⟨;NEW;changed⟩"),
        ("a.csv", 'text⟨,NAMES⟩\n"Yes, it works"⟨,"Yes, it worked",changed⟩\n'),
        ("a.csv", 'a,text⟨,NAMES⟩\n"x""\ny","OLD\n\nOLD"⟨,"NEW\n\nNEW",changed⟩\n'),
        ("a.csv", "Title, 2026\n\nid, Text⟨,NAMES⟩\n\n1, OLD⟨, NEW,changed⟩\n"),
        ("a.csv", "a,text,b⟨,NAMES⟩\n1,,⟨,,not applicable⟩\n2,OLD⟨,,NEW,changed⟩\n"),
        ("a.tsv", 'a\ttext⟨\tNAMES⟩\n"1\tOLD⟨\tNEW\tchanged⟩\n2"\t"⟨\t"\tnot applicable⟩\n'),
        (
            "a.tsv",
            'a\ttext⟨\tNAMES⟩\n1\t"OLD\nOLD"⟨\t"NEW\nNEW"\tchanged⟩\n2\tOLD⟨\tNEW\tchanged⟩\n',
        ),
        (
            "a.jsonl",
            '{"n":1.50,"text":"OLD"⟨, "text_rewritten": "NEW", "text_status": "changed"⟩}\r\n\n',
        ),
        ("a", '{"text": null⟨, "text_rewritten": null, "text_status": "not applicable"⟩}'),
    ],
)
def test_rows_come_back_as_they_were_with_two_more_columns(rewrite, name, frame):
    frame = re.sub("(.)NAMES", r"\1text_rewritten\1text_status", frame)
    frame = frame.replace("OLD", OLD).replace("NEW", NEW)
    text = "".join(part.rpartition("⟩")[2] for part in frame.split("⟨"))
    assert rewrite(text, name).stdout_bytes.decode() == frame.replace("⟨", "").replace("⟩", "")


def test_a_compressed_file_is_read_and_its_rows_are_counted(rewrite):
    result = rewrite(gzip.compress(f"text\nHm\n{OLD}\n?\n".encode()), "a.tsv.gz")
    assert result.stdout.splitlines()[2] == f"{OLD}\t{NEW}\tchanged"
    assert len(result.stdout.splitlines()) == 4
    assert result.stderr.endswith("1 changed, 2 not applicable, 0 flagged\n")


def test_an_edit_makes_no_formula(rewrite):
    result = rewrite("text\nDogs see @ann\n", "a.csv", edit="Voice=Pass")
    assert result.stdout.splitlines()[1] == "Dogs see @ann,'@ann is seen by dogs,changed"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.csv",
            "id,review\n1,a\n",
            "line 1: there is no column 'text'; the header has: id, review",
        ),
        ("a.csv", "", "the file is empty"),
        ("a.csv", "text,text\n", "two columns are named 'text'"),
        ("a.csv", "text,text_status\n", "a column 'text_status' already"),
        ("a.csv", "id,text\n1,a\n2,b, c\n", "line 3: this row has 3 cells and the header 2"),
        ("a.csv", 'id,text\n1,"a\n2,b\n', "line 2: a quoted cell is not closed"),
        ("a.csv", b"id,text\n1,caf\xe9\n", "line 2: this is not UTF-8"),
        ("a.csv", "text\n" + "a " * 70_000, "line 2: this text is longer than the limit"),
        ("a.jsonl", '{"text": "a"}\n{"txt": "a"}\n', "line 2: there is no key 'text'"),
        ("a.jsonl", '{"text": ["a"]}\n', "line 1: 'text' should be a string"),
        ("a.jsonl", '{"text": "a"\n', "line 1: this line is not one JSON object"),
        ("a.json", '[{"text": "a"}]', "give JSONL"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_dataset_is_refused_and_nothing_is_written(
    rewrite, tmp_path, name, content, message
):
    assert message in rewrite(content, name, "-o", tmp_path / "out", status=1).stderr
    assert not (tmp_path / "out").exists()


def test_a_table_is_not_edited_as_prose_by_mistake(write):
    path = write("id,text\n1,She left.\n", "a.csv")
    assert "--column" in run("rewrite", path, "--parser=x", "--set=Gender=Swap", status=2).stderr


def test_a_skipped_row_keeps_its_place(rewrite):
    result = rewrite(f'{{"txt": 1}}\n{{"text": "{OLD}"}}\n', "a.jsonl", "--skip-invalid")
    first, second = map(json.loads, result.stdout.splitlines())
    assert (first, second["text_rewritten"]) == ({"txt": 1}, NEW)


def test_rewrite_all_is_lazy_and_gives_one_result_for_each_item(english, parser):
    tree = conllu(
        "Dogs dog NOUN Number=Plur 2 nsubj", "bark bark VERB Tense=Pres|VerbForm=Fin 0 root"
    )
    texts = itertools.chain(
        [OLD, None, float("nan"), doc(SAYS)], itertools.repeat(OLD + " " * 5000)
    )
    results = itertools.islice(english.rewrite_all(texts, parser=parser, Tense="Past"), 4)
    assert list(map(str, results)) == [NEW, "", "", "Yes, it worked"]
    assert list(map(str, english.rewrite_all([tree, tree], Tense="Past"))) == ["Dogs barked"] * 2


def test_rewrite_all_refuses_what_is_no_column_of_texts(english, parser):
    with pytest.raises(UnparserError, match="an iterable of texts"):
        english.rewrite_all(OLD, parser=parser, Tense="Past")
    with pytest.raises(UnparserError, match="Tense"):
        english.rewrite_all([], parser=parser, Tense="Soon")
    with pytest.raises(InputError, match="not the int 7"):
        list(english.rewrite_all([7], parser=parser, Tense="Past"))
