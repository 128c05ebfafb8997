"""What of a word's MISC is still true in a new sentence."""

import re
from collections.abc import Iterator, Mapping

#: The word was given no UPOS, and another would have fitted as well.
GUESSED_TAG = "UposGuessed=Yes"
_SPACING = ("SpaceAfter=", "SpacesAfter=", "SpacesBefore=")
_OF_THE_FORM = ("Correct", "Translit=")
#: Places in the text, from Stanza and UDPipe.
_OF_THE_TEXT = ("start_char=", "end_char=", "TokenRange=")
#: CorefUD's brackets around runs of words, and its links between those.
_OF_THE_ORDER = ("Entity=", "Bridge=", "SplitAnte=")
#: Each value in their lists begins with the id of a word.
_POINTERS = ("CxnElt=", "CopyOf=", "CheckAttachment=")
_POINTER = re.compile(r"([0-9]{1,9})((?::.*)?)")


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
