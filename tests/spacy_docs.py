"""Parses as spaCy gives them, made without any pipeline, and the real pipelines."""

import os
from functools import cache

import pytest

import unparser
from unparser.text.pipelines import open_pipeline

PIPELINE = os.environ.get("UNPARSER_SPACY", "")
needs_pipeline = pytest.mark.skipif(not PIPELINE, reason="needs UNPARSER_SPACY")
UPOS = {"NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "MD": "AUX", "PRP": "PRON", "DT": "DET"}
UPOS |= {"JJ": "ADJ", "RB": "ADV", "IN": "ADP", "TO": "PART", "POS": "PART", "CC": "CCONJ"}
UPOS |= {"EX": "PRON", "W": "PRON", "CD": "NUM", "_SP": "SPACE"}
load = cache(unparser.load)


def pipeline_name(language):
    variable = "UNPARSER_SPACY" + ("" if language == "en" else f"_{language.upper()}")
    return os.environ.get(variable) or pytest.skip(f"needs {variable}")


@cache
def pipeline(language):
    """The real pipeline, opened once for all the tests."""
    return open_pipeline(pipeline_name(language), language)


@cache
def vocabulary(language):
    return pytest.importorskip("spacy").blank(language).vocab


def doc(short, language="en"):
    """Each word is `form[=lemma]/tag/head/label[/features]`, with heads counted from 1. A `+`
    before a form joins it to the last, and `_` in one is a space."""
    vocab = vocabulary(language)
    from spacy.tokens import Doc

    forms, tags, heads, labels, morphs = zip(
        *([*w.split("/"), ""][:5] for w in short.split()), strict=True
    )
    pairs = [form.lstrip("+").replace("_", " ").partition("=") for form in forms]
    upos = [next((u for t, u in UPOS.items() if tag.startswith(t)), "PUNCT") for tag in tags]
    return Doc(
        vocab,
        words=[form for form, _, _ in pairs],
        spaces=[not form.startswith("+") for form in [*forms[1:], "+"]],
        lemmas=[lemma or form.lower() for form, _, lemma in pairs],
        tags=list(tags),
        pos=upos if language == "en" else list(tags),
        heads=[(int(head) or number) - 1 for number, head in enumerate(heads, 1)],
        deps=list(labels),
        morphs=list(morphs),
    )


def canned(*shorts):
    """A pipeline that knows these sentences, and hangs all other words on the first."""
    spacy = pytest.importorskip("spacy")
    known = {parsed.text: parsed for parsed in map(doc, shorts)}
    name = f"canned{abs(hash(shorts))}"

    @spacy.Language.component(name, assigns=["token.dep"])
    def parse(text):
        for token in text:
            token.head, token.dep_, token.pos_ = text[0], "dep" if token.i else "ROOT", "X"
        return known.get(text.text, text)

    pipeline = spacy.blank("en")
    pipeline.add_pipe(name)
    return pipeline
