"""Portuguese tokens that are two words, in parses as spaCy's pipeline gives them."""

import pytest
from spacy_docs import doc

import unparser

ELA = "Ela/PRON/2/nsubj/Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs"
FINITE = "VERB/0/ROOT/Mood=Ind|Number=Sing|Person=3|VerbForm=Fin|Tense="
GOSTA, IMPERFECT, NEGATIVE = f"gosta=gostar/{FINITE}Pres", {"Tense": "Imp"}, {"Polarity": "Neg"}


@pytest.fixture(scope="module")
def portuguese():
    return unparser.load("pt")


@pytest.mark.parametrize(
    ("rest", "edit", "expected"),
    [
        (f"{GOSTA} dele=de_ele/PRON/2/obj", IMPERFECT, "Ela gostava dele"),
        (f"{GOSTA} disso=de_isso/PRON/2/obj", NEGATIVE, "Ela não gosta disso"),
        (f"{GOSTA} daqui=de_aqui/ADV/2/advmod", IMPERFECT, "Ela gostava daqui"),
        (f"{GOSTA} dum=de_um/ADP/4/case gato/NOUN/2/obl", IMPERFECT, "Ela gostava dum gato"),
        (f"deu-lhe=dar_ele/{FINITE}Past", NEGATIVE, "Ela não lhe deu"),
        (f"realizar-se-á=realizar_se/{FINITE}Fut", NEGATIVE, "Ela não se realizará"),
        (f"fá-lo-á/{FINITE}Fut", NEGATIVE, "Ela não o fará"),
        (f"deu-lho/{FINITE}Past", NEGATIVE, "Ela deu-lho"),
    ],
)
def test_the_treebanks_tokens_are_split(portuguese, rest, edit, expected):
    text = doc(f"{ELA} {rest}", "pt")
    result = portuguese.rewrite(text, **edit)
    assert (str(result), result.status) == (
        expected,
        "flagged" if expected == text.text else "changed",
    )
