"""A word's MISC: our own notes in it, and what of the rest is still true in a new sentence."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum


class Note(StrEnum):
    """What a sentence that we write tells a later edit about a word."""

    #: The token that the author's verb or negation was part of, as `I'm` and `don't`.
    VERB, NEGATION = "ContractedVerb", "ContractedNegation"
    #: A pronoun in the author's own letter case, as `i`.
    SPELLING = "SpeltAs"
    #: The article that a negation replaced.
    ARTICLE = "Article"
    #: The author had the full stop inside the quotes that this mark follows.
    STOP_IN_QUOTES = "StopInQuotes"
    #: The word was given no UPOS, and another would have fitted as well.
    GUESSED_TAG = "UposGuessed"


_NOTES = {note.value: note for note in Note}
_SPACING = ("SpaceAfter=", "SpacesAfter=", "SpacesBefore=")
_OF_THE_FORM = ("Correct", "Translit=")
#: Places in the text, from Stanza and UDPipe.
_OF_THE_TEXT = ("start_char=", "end_char=", "TokenRange=")
#: CorefUD's brackets around runs of words, and its links between those.
_OF_THE_ORDER = ("Entity=", "Bridge=", "SplitAnte=")
#: Each value in their lists begins with the id of a word.
_POINTERS = ("CxnElt=", "CopyOf=", "CheckAttachment=")
_POINTER = re.compile(r"([0-9]{1,9})((?::.*)?)")


def notes_of(misc: str) -> dict[Note, str]:
    if not misc:
        return {}
    items = (item.partition("=") for item in misc.split("|"))
    return {_NOTES[name]: value for name, _, value in items if name in _NOTES}


def with_notes(misc: str, notes: Mapping[Note, str]) -> str:
    """The notes that it lacks go first, if MISC can hold them."""
    for note, value in notes.items():
        if note not in notes_of(misc) and set(value).isdisjoint("|=\t "):
            misc = f"{note}={value}|{misc}".rstrip("|")
    return misc


def stale(same_form: bool, same_order: bool, same_text: bool) -> tuple[str, ...]:
    """How the items that no longer hold begin."""
    return (
        _SPACING
        + _OF_THE_FORM * (not same_form)
        + _OF_THE_ORDER * (not same_order)
        + _OF_THE_TEXT * (not same_text)
    )


def carried(misc: str, dropped: tuple[str, ...], ids: Mapping[int, int]) -> Iterator[str]:
    """The other items. `ids` has the new id for each old one; a pointer to no word is left out."""
    for item in misc.split("|"):
        if item.startswith(_POINTERS):
            name, _, values = item.partition("=")
            found = filter(None, map(_POINTER.fullmatch, values.split(",")))
            if moved := [f"{ids[int(old[1])]}{old[2]}" for old in found if int(old[1]) in ids]:
                yield f"{name}={','.join(moved)}"
        elif item and not item.startswith(dropped):
            yield item


def spacing(space: str) -> Iterator[str]:
    if not space:
        yield "SpaceAfter=No"
    elif space != " ":
        yield "SpacesAfter=" + "".join("\\s" if c == " " else f"\\u{ord(c):04X}" for c in space)
