"""Plain text as parsed sentences, each with its place in the author's bytes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.errors import InputError
from unparser.formats.parse import Parse
from unparser.text.documents import Document, SpacyToken, spacy_parse, spacy_sentences
from unparser.text.markup import Prose
from unparser.text.proofreading import Proofreader
from unparser.ud.quotation import quotations

MAX_CHARACTERS = 100_000


class Placed(NamedTuple):
    """A sentence, or why it has no tree, and where it stands in its passage's prose."""

    draft: Draft | InputError
    start: int
    end: int


class Passage(NamedTuple):
    prose: Prose
    sentences: list[Placed]
    source: str = ""
    line: int = 0

    def parses(self) -> list[Parse | InputError]:
        """Its trees. Each word says whether it is quoted, where its sentence may not show that."""
        spans = quotations(self.prose.text) if len(self.sentences) > 1 else []
        parses: list[Parse | InputError] = []
        for draft, start, end in self.sentences:
            parse = draft.to_parse() if isinstance(draft, Draft) else draft
            if spans and isinstance(parse, Parse):
                rows, text = [], self.prose.text
                for row in parse.rows:
                    start = max(start, text.find(row.form, start, end))
                    rows.append(row._replace(quoted=any(start in span for span in spans)))
                    start += len(row.form) * text.startswith(row.form, start)
                parse = replace(parse, rows=tuple(rows))
            parses.append(parse)
        return parses


def require_short(text: str, source: str = "", line: int = 0) -> None:
    if len(text) > MAX_CHARACTERS:
        message = f"this text is longer than the limit of {MAX_CHARACTERS} characters; split it"
        raise InputError(message, source, line)


def passage_of(document: Document, proofreader: Proofreader) -> Passage:
    """Text that the user has parsed."""
    prose, sentences, end = Prose.of(document.text, markup=False), [], 0
    for tokens in spacy_sentences(document):
        text = " ".join(tokens[0].doc[tokens[0].i : tokens[-1].i + 1].text.split())
        start = prose.text.index(text, end)
        end = start + len(text)
        sentences.append(Placed(proofread(tokens, (), proofreader), start, end))
    return Passage(prose, sentences)


def is_quoted(parse: Parse | InputError) -> bool:
    """Whether its passage quotes the whole sentence."""
    rows = parse.rows if isinstance(parse, Parse) else ()
    return any(row.quoted for row in rows if not row.head)


def proofread(
    tokens: Sequence[SpacyToken],
    forms: Sequence[str],
    proofreader: Proofreader,
    source: str = "",
    line: int = 0,
) -> Draft | InputError:
    try:
        return proofreader.read(spacy_parse(tokens, forms, source, line), tokens[0].doc.lang_)
    except InputError as error:
        return error
