"""Moses's rules for the spaces between tokens. The tokens themselves never change."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from unparser.ud.codes import primary_subtag

# An ordinary word to Moses. It stands in for a blank form, for `@-@`, which Moses would rewrite,
# and for dashes, on which sacremoses's rule for Czech `-li` raises a TypeError.
_PLAIN = "_"
_HIDDEN = {"@-@", "-", "\u2013"}


def detokenise(forms: Sequence[str], language: str) -> str:
    """The forms as running text, spaced by the rules of `language`."""
    pairs = zip(forms[:-1], spaces(forms, language), strict=True)
    return "".join(form + space for form, space in pairs) + (forms[-1] if forms else "")


def spaces(forms: Sequence[str], language: str) -> list[str]:
    """What Moses puts between each form and the next: one space or nothing."""
    pieces = [
        [_PLAIN if piece in _HIDDEN else piece for piece in form.split()] or [_PLAIN]
        for form in forms
    ]
    text = _detokeniser(primary_subtag(language)).detokenize(
        [piece for form in pieces for piece in form], unescape=False
    )
    found, end = [], 0
    for form in pieces[:-1]:
        for piece in form:
            end = text.index(piece, end) + len(piece)
        found.append(" " if text[end] == " " else "")
    return found


@cache
def _detokeniser(language: str) -> Any:
    # Imported late: it compiles large character classes, which would slow every command's start.
    from sacremoses import MosesDetokenizer  # type: ignore[import-untyped, unused-ignore]

    return MosesDetokenizer(language)
