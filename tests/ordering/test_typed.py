"""Lists, names, quotes, prices and the like come out as they were typed."""

import re
from pathlib import Path

import pytest

from unparser import Phrase

LINES = (Path(__file__).parent / "typed.txt").read_text("utf-8").split("\n\n")[1].splitlines()
AMBIGUOUS = ("It opened on March 3, 2021.", "Read pages 10–20.", 'Is it "free"?')
USUAL_TAGS = {
    "VERB": "root advcl ccomp parataxis",
    "ADJ": "amod",
    "ADP": "case fixed",
    "ADV": "advmod",
    "AUX": "aux cop",
    "CCONJ": "cc cc:preconj",
    "DET": "det",
    "INTJ": "discourse",
    "NUM": "nummod",
    "PROPN": "flat",
    "PUNCT": "punct",
    "SCONJ": "mark",
}
TAGS = {relation: tag for tag, relations in USUAL_TAGS.items() for relation in relations.split()}


def word(text, relation, parts):
    form, lemma, upos = re.fullmatch(r"(.+?)(?:~(.+?))?(?:/([A-Z]+))?", text).groups()
    return Phrase(lemma or form, upos or TAGS.get(relation, "NOUN"), form=form, **parts)


def phrase(items, relation="root"):
    head, parts = None, {}
    while (item := next(items, ">")) != ">":
        name, _, text = item.partition("=")
        if item[0] == "<":
            name, part = item[1:], phrase(items, item[1:])
        elif text or not re.search(r"[\w/]", item):
            name, part = (
                (name, word(text, name, {})) if text else ("punct", word(item, "punct", {}))
            )
        else:
            head = item
            continue
        parts.setdefault(name.replace(":", "_"), []).append(part)
    return word(head, relation, parts)


@pytest.mark.parametrize(
    ("text", "tree"), list(zip(LINES[::2], LINES[1::2], strict=True)), ids=LINES[::2]
)
def test_a_typed_sentence(english, text, tree, request):
    if text in AMBIGUOUS:
        request.applymarker(pytest.mark.xfail(reason="the tree allows another sentence"))
    assert str(english(phrase(iter(re.findall(r">|[^\s>]+", tree))))) == text
