"""The sentences of a spaCy `Doc` or `Span`, or of Stanza, as UD. Neither library is imported."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from unparser.errors import InputError
from unparser.formats.parse import Parse, Row
from unparser.formats.reader import parse_feats, read_one
from unparser.formats.validation import validate
from unparser.text.conversion import is_from_spacy, ud_draft, with_ud_tokens
from unparser.text.tokens import TIGHT, without_spaces

#: A spaCy `Doc`, `Span` or `Token`, or a Stanza `Document` or `Sentence`.
Document = Any
SpacyToken = Any


def is_spacy(value: object) -> bool:
    return hasattr(value, "vocab") and hasattr(value, "to_array")


def is_stanza(value: object) -> bool:
    return hasattr(value, "to_dict") and any(
        hasattr(value, name) for name in ("words", "sentences")
    )


def stanza_conllu(value: Document) -> str:
    """Stanza formats itself as CoNLL-U, with its comments and each token's place in the text."""
    return f"{value:C}\n\n"


def one_parse(value: Document) -> Parse:
    if not is_spacy(value):
        return read_one(stanza_conllu(value) if is_stanza(value) else value)
    if len(sentences := list(spacy_sentences(value))) != 1:
        raise InputError(f"expected one sentence and found {len(sentences)}; read each of .sents")
    return _as_ud(spacy_parse(sentences[0]), value.doc.lang_)


def spacy_sentences(text: Document) -> Iterator[list[SpacyToken]]:
    """The tokens of each sentence, without those that are only white space."""
    if len(text) and not text.doc.has_annotation("DEP"):
        raise InputError("this spaCy Doc has no dependency parse; its pipeline needs a parser")
    starts = [token.i for token in text if token.is_sent_start and not _continues(token)]
    words = [token for token in text if not token.is_space]
    for _, tokens in groupby(words, key=lambda token: bisect(starts, token.i)):
        yield list(tokens)


def _continues(token: SpacyToken) -> bool:
    """No sentence begins in the middle of `As-tu`, or where only spaCy's Spanish and French
    pipelines would start one: at a small letter after a word."""
    before = token.doc[max(token.i - 1, 0)]
    if token.i and token.doc.lang_ != "en" and before.is_alpha and token.is_lower:
        return True
    return bool(token.text.startswith("-") and before.is_alpha and not before.whitespace_)


def spacy_parse(
    tokens: Sequence[SpacyToken], forms: Sequence[str] = (), source: str = "", line: int = 0
) -> Parse:
    """The tokens with spaCy's own labels. `forms` are the author's, if it was shown others."""
    ids = {token.i: number for number, token in enumerate(tokens, 1)}
    heads = [next((ids[up.i] for up in t.ancestors if up.i in ids), 0) for t in tokens]
    # A span may cut across phrases, and white space may be a sentence's root.
    tops = [at for at, head in enumerate(heads) if not head]
    root = min(tops, key=lambda at: tokens[at].is_punct)
    rows, text = [], ""
    for at, token in enumerate(tokens):
        form = forms[at] if forms else " ".join(token.text.split())
        last = at + 1 == len(tokens)
        spaced = last or tokens[at + 1].idx > token.idx + len(token)
        head = heads[at] or (root + 1) * (at != root)
        deprel = "root" if at == root else token.dep_.lower().replace("root", "dep")
        lemma = unicodedata.normalize("NFC", " ".join(token.lemma_.split()) or form)
        if forms and form.lower().replace("’", "'") != token.lower_:
            lemma = form
        xpos = token.tag_ if token.tag_ != token.pos_ else ""
        feats, misc = parse_feats(str(token.morph))[0], "" if spaced else TIGHT
        rows.append(Row(at + 1, form, lemma, token.pos_, xpos, feats, head, deprel, misc, line))
        text += form + " " * (spaced and not last)
    return validate(Parse(tuple(rows), comments=(f"# text = {text}",), source=source))


def from_spacy_conll(parse: Parse, language: str) -> Parse:
    """spacy-conll writes spaCy's labels as they are, and a row for each run of white space."""
    parse = without_spaces(parse)
    return _as_ud(parse, language) if is_from_spacy(parse, language) else parse


def _as_ud(parse: Parse, language: str) -> Parse:
    return ud_draft(with_ud_tokens(parse, language), language).to_parse()
