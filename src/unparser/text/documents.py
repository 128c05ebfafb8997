"""The sentences of a spaCy `Doc` or `Span`, or of Stanza, as UD. Neither library is imported."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from unparser.errors import InputError
from unparser.formats.parse import Parse, Row
from unparser.formats.reader import parse_feats, read_one
from unparser.formats.validation import validate
from unparser.text.english.conversion import has_spacy_labels, to_ud
from unparser.text.fused import unfused

#: A spaCy `Doc`, `Span` or `Token`, or a Stanza `Document` or `Sentence`.
Document = Any
SpacyToken = Any
#: spaCy's English pipelines have none of these, and a UD parse nearly always has one.
_ONLY_UD = {"obj", "obl", "cop", "nsubj:pass", "nmod:poss", "acl:relcl", "discourse", "flat"}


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
    return spacy_parse(sentences[0])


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
    """`forms` are the author's, where the parser was shown others."""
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
        feats, misc = parse_feats(str(token.morph))[0], "" if spaced else "SpaceAfter=No"
        rows.append(Row(at + 1, form, lemma, token.pos_, xpos, feats, head, deprel, misc, line))
        text += form + " " * (spaced and not last)
    parse = validate(Parse(tuple(rows), comments=(f"# text = {text}",), source=source))
    language = tokens[0].doc.lang_
    if language in ("en", "") and not any(row.deprel in _ONLY_UD for row in rows):
        return to_ud(parse)
    return unfused(parse, language)


def from_spacy_conll(parse: Parse, language: str) -> Parse:
    """spacy-conll writes spaCy's labels as they are, and a row for each run of white space."""
    rows = {row.id: row for row in parse.rows}
    if spaces := {row.id for row in parse.rows if row.upos == "SPACE" and row.head}:
        ids = {word: n for n, word in enumerate((0, *(i for i in rows if i not in spaces)))}
        kept = []
        for row in (row for row in parse.rows if row.id not in spaces):
            head = row.head
            while head in spaces:
                head = rows[head].head
            misc = "" if row.id + 1 in spaces else row.misc
            kept.append(row._replace(id=ids[row.id], head=ids[head], misc=misc))
        parse = replace(parse, rows=tuple(kept))
    if parse.multiwords:
        return parse
    if language == "en":
        ud = any(row.deprel in _ONLY_UD for row in parse.rows)
        return to_ud(parse) if has_spacy_labels(parse) and not ud else parse
    fused = any(row.upos == "ADP" and "PronType=Art" in row.feats for row in parse.rows)
    return unfused(parse, language) if fused else parse
