import conllu as library
import pytest
from support import BOTH, DATA, SAMPLES, conllu, needs_data, run

from unparser.formats.reader import read_file, read_text


def test_output_is_valid_and_reads_back_to_the_same_trees(french_folder):
    source = SAMPLES / "fr/test.conllu"
    output = run("realise", source, "-m", french_folder, "--format=conllu").stdout
    gold = list(read_file(source))
    assert [parse.tree()[0] for parse in read_text(output)] == [parse.tree()[0] for parse in gold]
    sentences = library.parse(output)
    assert [s.metadata["sent_id"] for s in sentences] == [parse.sent_id for parse in gold]
    assert any(isinstance(token["id"], tuple) for sentence in sentences for token in sentence)
    for sentence in sentences:
        ids = [token["id"] for token in sentence if isinstance(token["id"], int)]
        assert ids == list(range(1, len(ids) + 1))
        text, covered = "", 0
        for token in sentence:
            if isinstance(token["id"], tuple) or token["id"] > covered:
                text += token["form"] + ("" if (token["misc"] or {}).get("SpaceAfter") else " ")
                covered = token["id"][2] if isinstance(token["id"], tuple) else covered
        assert text.strip() == sentence.metadata["text"]


def test_comments_misc_and_no_break_spaces_are_carried_over(english):
    rows = "5 5 NUM _ 2 nummod Gloss=five", "km km NOUN _ 0 root", "away away ADV _ 2 advmod"
    tree = "# newpar\n# text_fr = loin\n" + conllu(*rows, text="5\u00a0km   away")
    output = english(tree, keep=BOTH).to_conllu()
    assert output.startswith("# newpar\n# text_fr = loin\n# text = 5\u00a0km away\n")
    assert "\tGloss=five|SpacesAfter=\\u00A0\n" in output


@needs_data
@pytest.mark.parametrize("language", ["ar", "en", "fr", "pt"])
def test_keeping_everything_gives_the_text(language):
    source = DATA / f"treebanks/{language}/dev.conllu"
    lines = run("realise", source, "--keep=order", "--keep=forms").stdout.split("\n")[:-1]
    assert lines == [" ".join(filter(None, parse.text.split(" "))) for parse in read_file(source)]
