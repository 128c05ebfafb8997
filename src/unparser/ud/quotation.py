"""Which words of a text are reported in their speaker's own words."""

import re

#: An opening mark with no closing one runs to the end, as in a speech of several paragraphs.
#: A mark after a digit stands for inches, unless it is needed to close a quotation.
_QUOTATION = re.compile(
    r"""
    (?<![\w½¼¾])"(?:[^"]|(?<=\d)"(?=[^"]*[^\s\d"(]"(?!\w)))*(?:"|$)
    | “(?:[^”]|(?<=\d)”(?=[^“”]*”))*(?:”|$) | «[^»]*(?:»|$) | „[^“”]*(?:[“”]|$)
    | (?<!\w)['‘](?=\w)(?:[^'’‘]|(?<=\w)['’](?=\w))*(?<=[.,!?…])['’]
    """,
    re.VERBOSE,
)


def quotations(text: str) -> list[range]:
    return [range(*found.span()) for found in _QUOTATION.finditer(text)]
