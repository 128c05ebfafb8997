"""Single words to inflect: a lemma, its UPOS and its features."""

import unicodedata
from collections.abc import Iterator

from unparser.errors import InputError
from unparser.formats.lines import Source, name_of, read_lines, require_utf8
from unparser.formats.parse import BLANK, Parse, Row
from unparser.formats.rows import parse_feats
from unparser.formats.spreadsheet import cells, require_no_error

_TITLES = ("LEMMA", "UPOS", "FEATS")


def word_parse(lemma: str, upos: str, feats: str = "", *, source: str = "", line: int = 0) -> Parse:
    """A tree of one word."""
    require_utf8(lemma + upos + feats, source, line)
    lemma, upos = unicodedata.normalize("NFC", lemma.strip()), upos.strip().upper()
    try:
        require_no_error(lemma)
        if not lemma or not upos or "=" in upos or "\n" in lemma:
            raise InputError("a word needs a lemma, then a UPOS, and then its features")
        row = Row(1, BLANK, lemma, upos, "", parse_feats(feats.strip())[0], 0, "", line=line)
    except InputError as error:
        raise InputError(error.message, source, line) from None
    return Parse((row,), source=source)


def read_words(source: Source) -> Iterator[Parse | None]:
    """One for each line, so that output lines up with input. An empty line or header is None."""
    name, header = name_of(source), list[str]()
    for number, line in enumerate(read_lines(source), 1):
        columns = cells(line)
        titles = [column.upper() for column in (columns if columns[1:] else line.split())]
        if not any(columns):
            yield None
        elif number == 1 and {"LEMMA", "UPOS"} <= set(titles):
            # A header that does not name the features says nothing of where they are.
            header = titles if "FEATS" in titles else []
            yield None
        elif header and 2 <= len(columns) <= len(header):
            named = dict(zip(header, columns, strict=False))
            yield word_parse(*(named.get(title, "") for title in _TITLES), source=name, line=number)
        elif len(columns) in (2, 3):
            yield word_parse(*columns, source=name, line=number)
        else:
            raise InputError("expected LEMMA, UPOS and FEATS, separated by tabs", name, number)
