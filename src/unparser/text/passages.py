"""Plain text as parsed sentences, each with its place in the author's bytes."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from unparser.draft.draft import Draft
from unparser.draft.offsets import written_extents
from unparser.errors import InputError
from unparser.text.documents import Document, SpacyToken, spacy_parse, spacy_sentences
from unparser.text.markup import SPACES, prose_of
from unparser.text.proofreading import Proofreader
from unparser.text.prose import Prose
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

    def settled(self) -> Self:
        """Make each repaired tree its draft's parse, in which a word says if it is quoted."""
        spans = quotations(self.prose.text) if len(self.sentences) > 1 else []
        for draft, start, _ in self.sentences:
            if isinstance(draft, Draft):
                parse = draft.to_parse()
                if spans:
                    found = written_extents(parse, start)
                    quoted = {
                        i: any(e.start in span for span in spans) for e in found for i in e.ids
                    }
                    rows = tuple(row._replace(quoted=quoted[row.id]) for row in parse.rows)
                    parse = replace(parse, rows=rows)
                draft.parse = parse
        return self


def require_short(text: str, source: str = "", line: int = 0) -> None:
    if len(text) > MAX_CHARACTERS:
        message = f"this text is longer than the limit of {MAX_CHARACTERS} characters; split it"
        raise InputError(message, source, line)


def passage_of(document: Document, proofreader: Proofreader) -> Passage:
    """Text that the user has parsed."""
    prose, sentences, offset = (
        prose_of(document.text, SPACES),
        [],
        document[0].idx if len(document) else 0,
    )
    for tokens in spacy_sentences(document):
        start = bisect_left(prose.starts, tokens[0].idx - offset)
        end = bisect_left(prose.starts, tokens[-1].idx + len(tokens[-1]) - offset)
        sentences.append(Placed(proofread(tokens, (), proofreader), start, end))
    return Passage(prose, sentences).settled()


def is_quoted(placed: Placed) -> bool:
    """Whether its passage quotes the whole sentence."""
    rows = placed.draft.parse.rows if isinstance(placed.draft, Draft) else ()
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
