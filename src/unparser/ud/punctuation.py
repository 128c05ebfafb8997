"""Paired punctuation, known from Unicode and not from any one language."""

import unicodedata
from functools import lru_cache

_OPPOSITES = (("LEFT", "RIGHT"), ("OPENING", "CLOSING"))
#: Quotes made of characters that Unicode gives no direction.
_ASCII_PAIRS = {"``": "''"}


@lru_cache(maxsize=1 << 12)
def closer_of(mark: str) -> str:
    """The mark that closes this one, or nothing. A straight quote closes itself."""
    if len(mark) != 1:
        return _ASCII_PAIRS.get(mark, "")
    name, category = unicodedata.name(mark, ""), unicodedata.category(mark)
    if category == "Po" and "QUOTATION MARK" in name:
        return mark
    for left, right in _OPPOSITES:
        if category in ("Ps", "Pi") and left in name:
            try:
                return unicodedata.lookup(name.replace(left, right))
            except KeyError:
                return ""
    return ""


def is_enclosing(mark: str) -> bool:
    """Whether this is a bracket or a quote of any direction."""
    if len(mark) == 1 and unicodedata.category(mark) in ("Ps", "Pe", "Pi", "Pf"):
        return True
    return bool(closer_of(mark)) or mark in _ASCII_PAIRS.values()
