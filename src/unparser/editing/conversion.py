"""The rows that a `Phrase` stands for, after whatever has been done to it."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from unparser.editing import pins
from unparser.editing.phrase import Phrase
from unparser.errors import InputError
from unparser.formats.parse import BLANK, Multiword, Parse, Row
from unparser.formats.reader import parse_feats
from unparser.formats.validation import MAX_CHARACTERS, validate
from unparser.ud import features

_BREAKS = frozenset("\t\n\r")
_NEW = Row(0, BLANK, "", "", "", "", 0, "")


def to_parse(root: Phrase) -> tuple[Parse, list[Phrase]]:
    """The rows, and the phrase of each. Those of a built tree are in the sequence written."""
    phrases = list(root)
    ids, multiwords = _numbered(root, phrases)
    rows, chains = [], []
    for phrase in phrases:
        old = phrase._row or _NEW
        if phrase._source is not root._source:
            old = _lowered(old, phrase._source)
        feats = parse_feats(_text(features.join(phrase.features) or BLANK))[0]
        lemma = unicodedata.normalize("NFC", _text(phrase.lemma))
        if (lemma, feats) != (old.lemma, old.feats):
            old = old.blanked()
        head, deprel = (
            (ids[phrase.head], phrase.deprel) if phrase.head and phrase is not root else (0, "root")
        )
        upos, xpos = (tag and _text(tag) for tag in (phrase.upos, phrase.xpos))
        row = old._replace(id=ids[phrase], lemma=lemma, upos=upos.upper(), xpos=xpos, feats=feats)
        rows.append(row._replace(head=head, deprel=deprel))
        if len(pinned := list(pins.chains(phrase))) > 1:
            pins.require_consistent(pinned)
        chains += [tuple(ids[word] for word in pin) for pin in pinned]
    parse = replace(
        root._source or Parse(()),
        rows=tuple(rows),
        multiwords=tuple(multiwords),
        pins=tuple(chains),
        literals={ids[phrase]: _text(phrase.form) for phrase in phrases if phrase.form is not None},
    )
    return validate(parse), phrases


def _numbered(
    root: Phrase, phrases: Sequence[Phrase]
) -> tuple[Mapping[Phrase, int], list[Multiword]]:
    """Consecutive ids mean that two words were neighbours, so each source has a range apart."""
    ids, multiwords, offset = dict[Phrase, int](), [], 0
    for source, words in _by_source(root, phrases):
        step = 2 if root._source else 1  # Words added to a sentence were nobody's neighbours.
        ids |= {word: offset + (word.id or step * n) for n, word in enumerate(words, 1)}
        for span in source.multiwords if source else ():
            multiwords.append(span._replace(first=span.first + offset, last=span.last + offset))
        offset += 1 + (max(row.id for row in source.rows) if source else step * len(words))
    return ids, multiwords


def _by_source(
    root: Phrase, phrases: Sequence[Phrase]
) -> Iterator[tuple[Parse | None, list[Phrase]]]:
    groups: dict[int, list[Phrase]] = {id(root._source): []}
    for phrase in phrases:
        groups.setdefault(id(phrase._source), []).append(phrase)
    return ((words[0]._source, words) for words in groups.values())


def _lowered(row: Row, source: Parse | None) -> Row:
    """A word from another sentence loses the capital that it had for being first there."""
    opening = source and next((r for r in source.rows if r.upos != "PUNCT"), None)
    if row is opening and row.lemma.islower() and row.upos != "PROPN" and row.form.istitle():
        return row._replace(form=row.form.lower())
    return row


def _text(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or not _BREAKS.isdisjoint(value):
        raise InputError(f"{value!r} must be text on one line, and not empty")
    if len(value) > MAX_CHARACTERS:
        raise InputError(f"this word is longer than the limit of {MAX_CHARACTERS} characters")
    return value.strip(" ")
