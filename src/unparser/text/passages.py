"""Plain text as parsed sentences, each with its place in the author's bytes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from unparser.errors import InputError
from unparser.formats.parse import Parse
from unparser.orthography.quotation import quotations
from unparser.text.documents import Document, SpacyToken, spacy_parse, spacy_sentences
from unparser.text.proofreading import Proofreader
from unparser.text.veil import Veil

MAX_CHARACTERS = 100_000


class Placed(NamedTuple):
    """A sentence, or why it has no tree, and where it stands in its veil's text."""

    parse: Parse | InputError
    start: int
    end: int


class Passage(NamedTuple):
    veil: Veil
    sentences: list[Placed]
    source: str = ""
    line: int = 0


def require_short(text: str, source: str = "", line: int = 0) -> None:
    if len(text) > MAX_CHARACTERS:
        message = f"this text is longer than the limit of {MAX_CHARACTERS} characters; split it"
        raise InputError(message, source, line)


def passage_of(document: Document, proofreader: Proofreader) -> Passage:
    """Text that the user has parsed."""
    veil, sentences, end = Veil.over(document.text, markup=False), [], 0
    for tokens in spacy_sentences(document):
        text = " ".join(tokens[0].doc[tokens[0].i : tokens[-1].i + 1].text.split())
        start = veil.text.index(text, end)
        sentences.append(
            Placed(proofread(tokens, (), proofreader), start, end := start + len(text))
        )
    return with_quotations(Passage(veil, sentences))


def narration(passage: Passage) -> Passage:
    """Without the sentences that it quotes, unless it is all quotation."""
    outside = [
        placed
        for placed in passage.sentences
        if isinstance(placed.parse, InputError)
        or not any("Quoted=Yes" in row.misc for row in placed.parse.rows if not row.head)
    ]
    return passage._replace(sentences=outside or passage.sentences)


def with_quotations(passage: Passage) -> Passage:
    """Say of each word whether it is quoted, where its own sentence may not show that."""
    text, sentences = passage.veil.text, []
    if len(passage.sentences) < 2 or not (spans := quotations(text)):
        return passage
    for placed in passage.sentences:
        if isinstance(parse := placed.parse, Parse):
            rows, start = [], placed.start
            for row in parse.rows:
                start = max(start, text.find(row.form, start, placed.end))
                note = "Quoted=Yes" if any(start in span for span in spans) else "Quoted=No"
                rows.append(row._replace(misc="|".join(filter(None, (note, row.misc)))))
                start += len(row.form) * text.startswith(row.form, start)
            placed = placed._replace(parse=replace(parse, rows=tuple(rows)))
        sentences.append(placed)
    return passage._replace(sentences=sentences)


def proofread(
    tokens: Sequence[SpacyToken],
    forms: Sequence[str],
    proofreader: Proofreader,
    source: str = "",
    line: int = 0,
) -> Parse | InputError:
    try:
        return proofreader.mended(spacy_parse(tokens, forms, source, line))
    except InputError as error:
        return error
