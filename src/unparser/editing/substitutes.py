"""What follows when one word takes another's place: its own gender and person, and no marker."""

from collections.abc import Sequence
from dataclasses import replace

from unparser.editing.phrase import Phrase
from unparser.formats.parse import Parse, Row
from unparser.lexicon.vocabulary import Vocabulary
from unparser.ud import features

_OF_A_PRONOUN = ("Gender", "Number", "Person")


def fitted(
    parse: Parse, phrases: Sequence[Phrase], vocabulary: Vocabulary, possessive: str
) -> tuple[Parse, list[Phrase]]:
    """`possessive` is the lemma that marks a noun as an owner, and that no pronoun takes."""
    rows = {
        phrase: _own(row, phrase._row, vocabulary)
        for row, phrase in zip(parse.rows, phrases, strict=True)
    }
    for phrase in phrases:
        owner = phrase.head
        marks = phrase.lemma == possessive and phrase._row
        if marks and owner and owner in rows and not owner._row:
            entries = vocabulary.forms(rows[owner].lemma, "PRON", "PronType=Prs")
            if entries and rows[owner].upos == "PRON":
                del rows[phrase]
    return replace(parse, rows=tuple(rows.values())), list(rows)


def _own(row: Row, read: Row | None, vocabulary: Vocabulary) -> Row:
    """A new lemma does not inherit what belonged to the old one."""
    if read is None or read.lemma == row.lemma:
        return row
    feats, old = dict(features.split(row.feats)), features.split(read.feats)
    inherited = [name for name in _OF_A_PRONOUN if name in old and feats.get(name) == old[name]]
    if row.upos == "PRON":
        entries = vocabulary.forms(row.lemma, "PRON")
        usual = features.split(entries[0].feats) if entries else feats
        feats = {name: value for name, value in feats.items() if name not in inherited}
        feats = {name: usual[name] for name in _OF_A_PRONOUN if name in usual} | feats
    elif row.upos == "NOUN" and "Gender" in inherited:
        has_it = vocabulary.forms(row.lemma, "NOUN", f"Gender={old['Gender']}")
        feats["Gender"] = (None if has_it else vocabulary.gender(row.lemma)) or old["Gender"]
    return row._replace(feats=features.join(feats))
