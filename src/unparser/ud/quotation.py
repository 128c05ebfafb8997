"""Which words of a text are reported in their speaker's own words."""

import re

#: An opening mark with no closing one runs to the end, as in a speech of several paragraphs.
_QUOTATION = re.compile(
    r"""
    "[^"]*(?:"|$) | “[^”]*(?:”|$) | «[^»]*(?:»|$) | „[^“”]*(?:[“”]|$)
    | (?<!\w)['‘](?=\w)(?:[^'’‘]|(?<=\w)['’](?=\w))*(?<=[.,!?…])['’]
    """,
    re.VERBOSE,
)


def quotations(text: str) -> list[range]:
    return [range(*found.span()) for found in _QUOTATION.finditer(text)]
