"""Words that a program fills in or follows, and that therefore never change."""

import re

PLACEHOLDER = re.compile(
    r"""
      \{\{\{?[^{}`\n]{0,200}\}\}\}? | \[\[[^\[\]`\n]{1,200}\]\]
    | [$#%]?\{(?!%)(?:[^{}`\n]|\{[^{}`\n]{0,100}\}){0,200}\}
    | <%[=-]?[^%`\n]{1,200}%> | (?<![\w%])%[A-Z][A-Z_\d]+%
    | (?<![\d%])%(?:\(\w+\)|\d+\$)?[-+#0]?\d*(?:\.\d+)?(?:l{0,2}[diufgxX]|[sr@])(?![a-z]{2})
    | (?<![\w%])%\d\b | (?<![\w$])\$[A-Za-z_]\w*(?![\w$]) | (?<![\w:]):[a-z_]{2,}\b(?!:)
    """,
    re.VERBOSE,
)
#: Addresses, users' handles, formulas, the names in code, and two words in one, as `s/he` is.
NAME = re.compile(
    r"""
      \b(?:[a-z]{3,8}://|www\.|mailto:)(?:[^\s<>()\[\]"`|]|\([^\s<>()]{1,80}\)){1,2000}
      (?<![*_~.,;:!?”'’»])
    | \$\$[^$`]{1,2000}\$\$ | (?<![\w$])\$(?![\s\d])[^$`\n]{1,200}(?<!\s)\$(?!\w)
    | (?<![\w.+-])[\w.+-]{0,80}@[^\W_](?:[\w.-]{0,80}[^\W_])?
    | (?<![\w/])(?:[a-z]/|\([a-z]\))[a-z]{2,3}\b
    | (?<![^\W_])[^\W_]{1,80}(?:_+[^\W_]+)+
    """,
    re.VERBOSE,
)
_AMOUNT = re.compile(r"%\S*[diuf]$|^\d|^\W*(?:n|\w*(?:count|num|number|total))\W*$", re.IGNORECASE)
_POSITIONAL = re.compile(r"%(?![(\d]+[$)]|\()[-+#0]?[\d.l]*[a-zX@]|\{(?:[:!][^{}]*)?\}")


def is_positional(literal: str) -> bool:
    """Whether a placeholder is filled by its place among the others, as `%s` and `{}` are."""
    return bool(_POSITIONAL.fullmatch(literal))


def is_amount(literal: str) -> bool:
    """Whether it stands for a number. Any other literal word is read as a name."""
    return bool(_AMOUNT.search(literal))


def placeholders(text: str) -> list[str]:
    return sorted(PLACEHOLDER.findall(text))
