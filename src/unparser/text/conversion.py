"""From the tokens and labels that spaCy's pipelines give, to those of UD."""

from dataclasses import replace

from unparser.draft.draft import Draft
from unparser.formats.parse import Parse
from unparser.text.dummies import with_real_subjects
from unparser.text.english import conversion as english
from unparser.text.fused import FusedWords
from unparser.ud import features

#: spaCy's English pipelines have none of these, and a UD parse nearly always has one.
_ONLY_UD = {"obj", "obl", "cop", "nsubj:pass", "nmod:poss", "acl:relcl", "discourse", "flat"}
_NOT_UD = ("PunctSide", "PunctType", "AdvType")


def with_ud_tokens(parse: Parse, language: str, fused: FusedWords | None) -> Parse:
    if _has_clearnlp_labels(parse, language):
        return english.with_contractions(parse)
    rows = tuple(row._replace(feats=features.without(row.feats, *_NOT_UD)) for row in parse.rows)
    parse = with_real_subjects(replace(parse, rows=rows), language)
    return fused.split(parse) if fused and language != "en" else parse


def ud_draft(parse: Parse, language: str) -> Draft:
    """The words of a parse that has UD's tokens, with UD's labels."""
    draft = Draft(parse, ordered=True)
    if _has_clearnlp_labels(parse, language):
        english.relabel(draft)
    return draft


def is_from_spacy(parse: Parse, language: str) -> bool:
    """Whether a sentence of CoNLL-U has spaCy's labels or tokens, as spacy-conll leaves them."""
    if parse.multiwords:
        return False
    if language == "en":
        return english.has_spacy_labels(parse) and _has_clearnlp_labels(parse, language)
    return any(
        (row.upos == "ADP" and "PronType=Art" in row.feats)
        or (" " in row.lemma and row.form.isalpha())
        for row in parse.rows
    )


def _has_clearnlp_labels(parse: Parse, language: str) -> bool:
    return language in ("en", "") and not any(row.deprel in _ONLY_UD for row in parse.rows)
