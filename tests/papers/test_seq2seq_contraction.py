"""C_s2s: what it is taught, and what is made of its output."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import DATA, SAMPLES, conllu, needs_data

from unparser.evaluation.official import bleu
from unparser.experiment.alignment import linked_rows, read_examples
from unparser.experiment.decoding import continue_file, write_sentences
from unparser.formats.reader import read_file
from unparser.formats.sentences import read_sentences
from unparser.formats.shared_task import eligible
from unparser.papers.detokenisation import MosesDetokeniser
from unparser.papers.shimorina_gardent.contraction import Seq2SeqContractor
from unparser.papers.shimorina_gardent.opennmt import Seq2Seq
from unparser.sentence import Sentence, Word, words_of
from unparser.stages import Run


class Writes:
    """Stands in for a network that has learned these outputs, or a rule for them."""

    vocabularies = [], [], [], []

    def __init__(self, *outputs, window=0, rule=None):
        self.outputs, self.rule = iter(outputs), rule
        self.settings = Seq2SeqContractor.defaults(window=window)

    def translate(self, sources, growth):
        lines = [re.sub(r"￨\S*", "", source) for source in sources]
        outputs = [(self.rule(line) if self.rule else next(self.outputs)).split() for line in lines]
        for line, output in zip(lines, outputs, strict=True):
            assert len(output) <= growth * len(line.split()) + 5
        return outputs


def contracted(words, output, how="raw"):
    given = tuple(Word(form, node) for node, form in enumerate(words.split()))
    [tokens] = getattr(Seq2SeqContractor(Writes(output)), how)([None], [given])
    assert [word.node for word in words_of(tokens)] == list(range(len(given)))
    return tokens


def through_the_workflow(treebank, folder):
    """The text that a perfect model would get from gold words, and the references."""
    gold, joined, final = (folder / f"{name}.conllu" for name in ("gold", "joined", "final"))
    parses = list(read_file(treebank))
    kept = [(p, e) for p, e in zip(parses, read_examples(treebank), strict=True) if eligible(p)]
    examples = [example for _, example in kept]
    write_sentences([linked_rows(p) for p, _ in kept], [e.sentence for e in examples], gold)
    taught = (Seq2SeqContractor.pairs([example], Run()) for example in examples)
    targets = [" ".join(pair.target for pair in pairs) for pairs in taught]
    continue_file(Seq2SeqContractor(Writes(*targets)), gold, True, joined)
    continue_file(MosesDetokeniser("en"), joined, False, final)
    return read_sentences(final), [example.text for example in examples]


@needs_data
@pytest.mark.parametrize("language", ["fr", "it", "pt"])
def test_its_targets_score_97_against_the_references(language, tmp_path):
    treebank = DATA / "treebanks" / language / "test.conllu"
    assert bleu(*through_the_workflow(treebank, tmp_path)) >= 97


def test_its_targets_spell_the_sample_apart_from_the_spaces_that_moses_takes(tmp_path):
    outputs, references = through_the_workflow(SAMPLES / "fr/test.conllu", tmp_path)
    for output, reference in zip(outputs, references, strict=True):
        assert "".join(output.lower().split()) == "".join(reference.lower().split())
        assert len(output.split()) <= len(reference.split())


def test_a_target_has_only_words_to_copy_contractions_and_marks(tmp_path):
    rows = ["C' ce PRON _ 0 root SpaceAfter=No", "est être AUX _ 1 cop", "3-4 du"]
    rows += ["de de ADP _ 1 case", "le le DET _ 1 det", "5-6 disse-se"]
    rows += ["disse dizer VERB _ 1 dep", "se se PRON _ 1 dep", "7-8 farlo SpaceAfter=No"]
    rows += ["far fare VERB _ 1 dep", "lo lo PRON _ 1 dep", "<glue> x X _ 1 dep"]
    (path := tmp_path / "one.conllu").write_text(conllu(*rows), "utf-8")
    [pair] = Seq2SeqContractor.pairs(read_examples(path), Run(settings={"window": 0}))
    assert pair.target == "c' <glue> est du disse <hyphen> se far <join> lo <glue> %3Cglue>"
    for how in ("raw", "contract"):
        tokens = contracted("C' est de le disse se far lo <glue>", pair.target, how)
        assert str(Sentence(tokens)) == "C'est du disse-se farlo<glue>"
        assert [len(token.words) for token in tokens] == [1, 1, 2, 2, 2, 1]


WORDS = st.lists(st.sampled_from(["de", "le", "chat", ","]), min_size=1, max_size=5)
SYMBOLS = st.lists(st.sampled_from(["de", "du", "chat", "x", "<glue>", "<join>"]), max_size=7)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(WORDS, SYMBOLS)
def test_raw_output_is_the_models_text_and_no_word_is_lost(words, symbols):
    tokens = contracted(" ".join(words), " ".join(symbols))
    contracted(" ".join(words), " ".join(symbols), "contract")
    if pieces := [symbol for symbol in symbols if "<" not in symbol]:
        assert str(Sentence(tokens)).replace(" ", "") == "".join(pieces)


@pytest.mark.parametrize("window", [4, 5, 10])
@pytest.mark.parametrize("how", ["raw", "contract"])
def test_a_window_cuts_no_contraction_in_two(window, how):
    def rule(line):
        return line.replace("de le", "du").replace("l' ", "l' <glue> ").replace(" ,", " <glue> ,")

    texts = [f"{'x ' * start}l' eau de le puits , de le lac" for start in range(12)]
    words = [tuple(Word(form, node) for node, form in enumerate(t.split())) for t in texts]
    found = getattr(Seq2SeqContractor(Writes(window=window, rule=rule)), how)([None] * 12, words)
    wanted = [f"{'x ' * start}l'eau du puits, du lac" for start in range(12)]
    assert [str(Sentence(tokens)) for tokens in found] == wanted


def test_repair_keeps_a_word_that_the_model_dropped():
    tokens = contracted("l' enfant dort .", "l' <glue> enfant <glue> .", "contract")
    assert str(Sentence(tokens)) == "l'enfant dort ."


def test_a_model_of_format_2_whose_words_have_no_positions_still_runs(tmp_path):
    Seq2Seq(Seq2SeqContractor.defaults(rnn_size=8), [["de", "le"]], "cpu").save(tmp_path)
    words = Word("de", 0), Word("le", 1)
    [tokens] = Seq2SeqContractor.load(tmp_path, "cpu").contract([None], [words])
    assert [word.node for word in words_of(tokens)] == [0, 1]
