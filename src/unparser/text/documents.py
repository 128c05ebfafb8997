"""The sentences of a spaCy `Doc` or `Span`, or of Stanza, as UD. Neither library is imported."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from unparser.errors import InputError
from unparser.formats.parse import Parse, Row
from unparser.formats.reader import parse_feats, read_one
from unparser.formats.validation import require_length, validate
from unparser.text.conversion import ud_draft, with_ud_tokens
from unparser.text.fused import FusedWords
from unparser.text.schemes import require_ud
from unparser.text.tokens import TIGHT
from unparser.ud.casing import folded

#: A spaCy `Doc`, `Span` or `Token`, or a Stanza `Document` or `Sentence`.
Document = Any
SpacyToken = Any


class Located(NamedTuple):
    """A token of spaCy's, with the author's form and its offset. It may have been shown another."""

    token: SpacyToken
    form: str
    start: int
    #: Whether it never changes, as code and placeholders do not.
    literal: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.form)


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
    require_parse(value, ())
    words = [Located(t, " ".join(t.text.split()), t.idx) for t in value if not t.is_space]
    if len(found := list(sentences(words))) != 1:
        raise InputError(f"expected one sentence and found {len(found)}; read each of .sents")
    language = value.doc.lang_
    fused = FusedWords.of_language(language) if language != "en" else None
    return ud_draft(with_ud_tokens(spacy_parse(found[0]), language, fused), language).to_parse()


def require_parse(text: Document, known: Sequence[str]) -> None:
    """`known` are the relations of the model that is to read it."""
    if len(text) and not text.doc.has_annotation("DEP"):
        raise InputError("this spaCy Doc has no dependency parse; its pipeline needs a parser")
    require_ud({token.dep_ for token in text}, text.doc.lang_, known)


def sentences(words: Sequence[Located]) -> Iterator[Sequence[Located]]:
    """The words of each sentence. Tokens that are no words may lie between them."""
    first = 0
    for at in range(1, len(words)):
        token, before = words[at].token, words[at - 1].token
        if any(_starts(token.doc[i]) for i in range(before.i + 1, token.i + 1)):
            yield words[first:at]
            first = at
    if words:
        yield words[first:]


def _starts(token: SpacyToken) -> bool:
    """No sentence begins in the middle of `As-tu`, or where only spaCy's Spanish and French
    pipelines would start one: at a small letter after a word."""
    if not token.is_sent_start:
        return False
    before = token.nbor(-1)
    if token.doc.lang_ != "en" and before.is_alpha and token.is_lower:
        return False
    return not (token.text.startswith("-") and before.is_alpha and not before.whitespace_)


def spacy_parse(words: Sequence[Located], source: str = "", line: int = 0) -> Parse:
    """One sentence, with spaCy's own labels."""
    require_length(
        len(words), Parse((Row(1, "", "", "", "", "", 0, "", line=line),), source=source)
    )
    ids = {word.token.i: number for number, word in enumerate(words, 1)}
    heads = [next((ids[up.i] for up in w.token.ancestors if up.i in ids), 0) for w in words]
    # A span may cut across phrases, and white space may be a sentence's root.
    tops = [at for at, head in enumerate(heads) if not head]
    root = min(tops, key=lambda at: words[at].token.is_punct)
    rows, text = [], ""
    for at, word in enumerate(words):
        spaced = at + 1 == len(words) or words[at + 1].start > word.end
        head = heads[at] or (root + 1) * (at != root)
        deprel = "root" if at == root else word.token.dep_.lower().replace("root", "dep")
        misc = "" if spaced else TIGHT
        rows.append(Row(at + 1, word.form, *_labels(word), head, deprel, misc, line))
        text += word.form + " " * spaced
    literals = {number: word.form for number, word in enumerate(words, 1) if word.literal}
    return validate(Parse(tuple(rows), (), (f"# text = {text[:-1]}",), source, literals))


def _labels(word: Located) -> tuple[str, str, str, str]:
    """The lemma, UPOS, XPOS and features."""
    token, lemma = word.token, word.form
    if not word.literal and folded(word.form) == folded(token.text):
        lemma = unicodedata.normalize("NFC", " ".join(token.lemma_.split()) or lemma)
    upos, xpos = token.pos_, token.tag_
    return lemma, upos, xpos if xpos != upos else "", parse_feats(str(token.morph))[0]
