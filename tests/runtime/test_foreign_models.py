"""Pretrained models and vector files that were once misread, in tiny copies."""

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers

import unparser
from unparser import InputError, UnparserError
from unparser.formats.word2vec import read_word2vec
from unparser.nn.pretrained import subword_embeddings
from unparser.runtime.language_model import LanguageModel, Span

WORDS = ["<s>", "<pad>", *"abcdefghijklmnopqr"]
SIZES = {"vocab_size": 20, "hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
SIZES |= {"intermediate_size": 16, "initializer_range": 0.5, "bos_token_id": 0, "eos_token_id": 0}
WINDOWED = {
    "Mistral": {"num_key_value_heads": 2, "sliding_window": 8},
    "Gemma3": {"num_key_value_heads": 2, "head_dim": 8, "sliding_window": 8},
    "GPTNeo": {"attention_types": [[["global", "local"], 1]], "num_layers": 2, "window_size": 8},
}


def saved(folder, kind, tokenizer=True, **settings):
    torch.manual_seed(0)
    network = getattr(transformers, kind)
    network(network.config_class(**SIZES | settings)).save_pretrained(folder)
    if tokenizer:
        pieces = Tokenizer(models.WordLevel({word: n for n, word in enumerate(WORDS)}, "<pad>"))
        pieces.pre_tokenizer = pre_tokenizers.Whitespace()
        pieces.enable_padding(pad_id=1, pad_token="<pad>")
        pieces.enable_truncation(2)
        fast = transformers.PreTrainedTokenizerFast(tokenizer_object=pieces, bos_token="<s>")
        fast.save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize(
    ("kind", "settings", "cause"),
    [
        ("BertModel", {}, "both directions"),
        ("BertForPreTraining", {}, "both directions"),
        ("BertForMaskedLM", {"initializer_range": 0.02}, "both directions"),
        ("RobertaModel", {}, "both directions"),
        ("LlamaModel", {}, "lacks weights"),
        ("BartModel", {"encoder_layers": 1, "decoder_layers": 1}, "encoder with a decoder"),
        ("GPT2LMHeadModel", {"tokenizer": False}, "tokenizer"),
        ("GPT2LMHeadModel", {"vocab_size": 10}, "tokens that its network lacks"),
    ],
)
def test_only_a_whole_causal_model_reranks(tmp_path, kind, settings, cause):
    with pytest.raises(UnparserError, match=cause):
        unparser.load("en", rerank=saved(tmp_path, kind, **settings))


@pytest.mark.parametrize("family", WINDOWED)
def test_windowed_attention_scores_as_the_network_itself_does(tmp_path, family):
    model = LanguageModel(saved(tmp_path, f"{family}ForCausalLM", **WINDOWED[family]), "cpu")
    rows = torch.randint(2, 20, (8, 30)).tolist()
    spans = [Span((0, 3, *row[:size]), 1) for row in rows for size in (2, 5, 6, 7, 30)]
    for (tokens, _), scores in zip(spans, model.score(spans), strict=True):
        logits = model.network(input_ids=torch.tensor([tokens])).logits[0].log_softmax(-1)
        wanted = [logits[place, token].item() for place, token in enumerate(tokens[1:])]
        assert scores == pytest.approx(wanted, abs=1e-3)


def test_a_lemma_has_all_its_pieces_and_no_padding(tmp_path):
    _, tokenizer = subword_embeddings(saved(tmp_path, "BertModel"))
    assert [code.ids for code in tokenizer.encode_batch(["a", "a b c"])] == [[2], [2, 3, 4]]


@pytest.mark.parametrize("first", ["the 0.5 1", "3 2"])
def test_rows_that_are_longer_than_the_first_are_refused(write, first):
    path = write(f"{first}\nbe 0 1 0.5\na 1 1 2\n", "words.vec")
    with pytest.raises(InputError, match="line 2: this row has more numbers than the 2"):
        read_word2vec(path, ())


def test_a_word_may_have_a_space(write):
    path = write("4 2\nthe 0 1\nApollo 11 1 1\n. . . 2 1\nbe 0 0\n", "words.vec")
    assert read_word2vec(path, ())[0] == ["the", "Apollo 11", ". . .", "be"]
