from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from unparser.errors import UnparserError
from unparser.papers.detokenisation import MosesDetokeniser
from unparser.papers.moses import detokenise
from unparser.sentence import Sentence, Token, Word
from unparser.stages import Request, Run
from unparser.tree import ROOT, Node, Tree

QUESTION = ["l'", "ami", "?"]


def trained(language: str, **chosen: Any) -> MosesDetokeniser:
    return MosesDetokeniser.train([], [], Run(language, settings=chosen))


def spaced(detokeniser: MosesDetokeniser, forms: Sequence[str], glued: int = -1) -> Sentence:
    tree = Tree(
        tuple(Node(form, "X", "", "", "", 0 if i else ROOT) for i, form in enumerate(forms))
    )
    tokens = tuple(
        Token(form, (Word(form, i),), "" if i == glued else " ") for i, form in enumerate(forms)
    )
    [sentence] = detokeniser.detokenise([Request(tree)], [tokens])
    assert [token[:2] for token in sentence.tokens] == [token[:2] for token in tokens]
    return sentence


@pytest.mark.parametrize(
    ("forms", "language", "text"),
    [
        (["It", "'s", '"', "here", '"', "(", "now", ")", "."], "en", 'It\'s "here" (now).'),
        (QUESTION, "fr_sequoia", "l'ami ?"),
        (["&amp;", "&lt;", "a", "@-@", "b"], "en", "&amp; &lt; a @-@ b"),
        (["$", "25  785", ",", "a , b"], "en", "$25  785, a , b"),
        (["bude'", "-", "li", "."], "cs", "bude' - li."),
        ([], "en", ""),
    ],
)
def test_text(forms: list[str], language: str, text: str) -> None:
    assert detokenise(forms, language) == str(spaced(trained(language), forms)) == text


@settings(deadline=None)
@given(
    st.lists(st.text() | st.sampled_from([*QUESTION, "@-@", '"', " ", "(", "日本"]), max_size=8),
    st.sampled_from(["en", "fr", "cs", "fi"]),
)
def test_only_the_spaces_change(forms: list[str], language: str) -> None:
    sentence = spaced(trained(language), forms)
    assert {token.space_after for token in sentence.tokens} <= {"", " "}
    assert str(sentence) == detokenise(forms, language)


def test_a_glued_token_stays_glued() -> None:
    assert str(spaced(trained("en"), QUESTION, glued=0)) == "l'ami?"


@pytest.mark.parametrize(
    ("language", "chosen", "text"),
    [
        ("fr", {"rules": "en"}, "l' ami?"),
        ("es_ancora", {"substitutes": {"es": "it"}}, "l'ami?"),
        ("fr", {"substitutes": {"es": "it"}}, "l'ami ?"),
        ("es", {"rules": "fr", "substitutes": {"es": "it"}}, "l'ami ?"),
    ],
)
def test_the_chosen_rules_are_saved(
    tmp_path: Path, language: str, chosen: dict[str, Any], text: str
) -> None:
    trained(language, **chosen).save(tmp_path)
    assert str(spaced(MosesDetokeniser.load(tmp_path, "cpu"), QUESTION)) == text


def test_an_unknown_setting_is_refused() -> None:
    with pytest.raises(UnparserError, match="rules, substitutes"):
        trained("en", rule="fr")
