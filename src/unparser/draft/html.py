"""The HTML elements that a caller puts round phrases."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import takewhile
from typing import Self

from unparser.errors import InputError

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9:.-]*")
#: A browser would not show the words in these as the text that they are.
_NOT_FOR_TEXT = re.compile(
    "area|base|br|col|embed|hr|iframe|img|input|link|meta|noembed|noframes|noscript|plaintext|"
    "script|source|style|template|track|wbr|xmp"
)
_CODE = re.compile("on[a-z]+|srcdoc")
_ADDRESSES = ("action", "cite", "data", "formaction", "href", "src", "xlink:href")
_SCHEMES = ("javascript:", "vbscript:", "data:")


@dataclass(frozen=True, eq=False)
class Tag:
    """Two that are written alike are still two elements."""

    opening: str
    closing: str

    @classmethod
    def of(cls, name: str, attributes: Mapping[str, object]) -> Self:
        """An attribute that is None or False is left out, and one that is True has no value."""
        if _NOT_FOR_TEXT.fullmatch(_checked(name, "a tag").lower()):
            raise InputError(f"<{name}> cannot hold words as text")
        given = [(k, v) for k, v in attributes.items() if v is not None and v is not False]
        return cls(f"<{name}{''.join(_attribute(k, v) for k, v in given)}>", f"</{name}>")


def marked_up(pieces: Iterable[tuple[str, Sequence[Tag], str]]) -> str:
    """Each piece has its text, its tags from the outermost, and the space after it."""
    parts, gap = list[str](), ""
    opened: Sequence[Tag] = ()
    for text, tags, space in (*pieces, ("", (), "")):
        kept = len(shared(opened, tags))
        parts += [tag.closing for tag in reversed(opened[kept:])]
        parts += [escape(gap), *(tag.opening for tag in tags[kept:]), escape(text, quote=False)]
        opened, gap = tags, space
    return "".join(parts)


def shared(first: Sequence[Tag], second: Sequence[Tag]) -> list[Tag]:
    """The tags that enclose both of two words."""
    pairs = zip(first, second, strict=False)
    return [tag for tag, _ in takewhile(lambda pair: pair[0] is pair[1], pairs)]


def _attribute(keyword: str, value: object) -> str:
    """`class_` is `class`, and `data_id` is `data-id`."""
    name = _checked(keyword.removesuffix("_").replace("_", "-"), "an attribute")
    # A browser passes over spaces and control characters in a scheme.
    address = re.sub(r"[\x00-\x20]", "", str(value)).lower()
    if _CODE.fullmatch(name.lower()) or (
        name.lower() in _ADDRESSES and address.startswith(_SCHEMES)
    ):
        raise InputError(f"{name}={value!r} would be run as code, and not shown as text")
    return f" {name}" if value is True else f' {name}="{escape(str(value))}"'


def _checked(name: object, kind: str) -> str:
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise InputError(f"{name!r} is not the name of {kind}: use letters, digits and hyphens")
    return name
