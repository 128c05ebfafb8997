"""Lists, names, quotes, prices and the like come out as they were typed."""

import re
from functools import cache
from pathlib import Path

import pytest

from unparser import Phrase, load
from unparser.store.catalogue import BUNDLED

#: The same tree is also that of these sentences, which are as right.
ALSO_RIGHT = {
    "It opened on March 3, 2021.": ["It opened on 3 March, 2021."],
    "Read pages 10–20.": ["Read 10–20 pages."],
    'Is it "free"?': ['"Is it free"?', '"Is it free?"'],
    "Sin embargo, la prueba falla.": ["Sin embargo, falla la prueba."],
}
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


def cases():
    for path in sorted(Path(__file__).parent.glob("typed-*.txt")):
        lines = path.read_text("utf-8").split("\n\n")[1].splitlines()
        for text, tree in zip(lines[::2], lines[1::2], strict=True):
            yield pytest.param(path.stem[-2:], text, tree, id=text)


@cache
def bundled(language):
    if not (BUNDLED / language / "meta.json").exists():
        pytest.skip(f"no model of {language} is bundled")
    return load(BUNDLED / language)


@pytest.mark.parametrize(("language", "text", "tree"), list(cases()))
def test_a_typed_sentence(language, text, tree):
    sentence = bundled(language)(phrase(iter(re.findall(r">|[^\s>]+", tree))))
    assert str(sentence) in [text, *ALSO_RIGHT.get(text, ())]
