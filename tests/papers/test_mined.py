from pathlib import Path

import pytest

from unparser.contraction.none import NoContractor
from unparser.papers.basile_mazzei.mined import MinedContractor
from unparser.sentence import Example, Sentence, Token, Word, words_of
from unparser.stages import Contractor, Request, Run
from unparser.tree import ROOT, Node, Tree
from unparser.ud.casing import PLAIN


def example(text: str) -> Example:
    """A multiword token is written `du=de+le`."""
    tokens, count = [], 0
    for item in text.split():
        form, _, parts = item.partition("=")
        forms = (parts or form).split("+")
        tokens.append(Token(form, tuple(Word(part, i) for i, part in enumerate(forms, count))))
        count += len(forms)
    tree = Tree(tuple(Node("x", "X", "", "", "dep", i - 1 if i else ROOT) for i in range(count)))
    return Example(tree, Sentence(tuple(tokens)), text)


def mined(*texts: str, **settings: bool) -> MinedContractor:
    return MinedContractor.train([example(text) for text in texts], [], Run(settings=settings))


def written(contractor: Contractor, text: str) -> str:
    given = example(text)
    [tokens] = contractor.contract([Request(given.tree)], [given.sentence.words])
    assert words_of(tokens) == given.sentence.words
    return str(Sentence(tokens))


def test_matching_ignores_case_and_the_result_keeps_it() -> None:
    assert written(mined("Du=De+le"), "de le , De le , DE LE , de") == "du , Du , DU , de"


def test_a_sequence_must_be_contracted_more_often_than_not() -> None:
    assert written(mined("col=con+il", "con il"), "con il") == "con il"
    assert written(mined("col=con+il", "col=con+il", "con il"), "con il") == "col"


def test_unfiltered_as_in_the_paper_every_multiword_token_counts() -> None:
    assert written(mined("col=con+il", "con il", "con il", filtered=False), "con il") == "col"


def test_the_commonest_spelling_wins() -> None:
    assert written(mined("de'=di+i", "dei=di+i", "dei=di+i"), "di i") == "dei"


def test_the_longest_match_wins_and_does_not_count_against_a_shorter_one() -> None:
    contractor = mined("dame=da+me", "dámelo=da+me+lo", "dámelo=da+me+lo")
    assert written(contractor, "da me lo da me") == "dámelo dame"


def test_save_and_load(tmp_path: Path) -> None:
    mined("à=a+a").save(tmp_path)
    assert written(MinedContractor.load(tmp_path, "cpu"), "a a noite") == "à noite"


@pytest.mark.parametrize("contractor", [mined("de le"), NoContractor()])
def test_without_contractions_each_word_is_a_token(contractor: Contractor) -> None:
    assert written(contractor, "de le chat") == "de le chat"


@pytest.mark.parametrize(
    ("forms", "token"),
    [
        ("De le", "Du"),
        ("DE LE", "DU"),
        ("Em o", "No"),
        ("de O", "do"),
        ("iPod 's", "iPod's"),
        ("AT&T 's", "AT&T's"),
        ("I 'm", "I'm"),
        ("1990 's", "1990's"),
    ],
)
def test_case_is_restored(forms: str, token: str) -> None:
    assert PLAIN.as_contraction(token.lower(), forms.split()) == token
