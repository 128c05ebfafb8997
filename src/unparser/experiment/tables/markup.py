"""A table as Markdown and as LaTeX."""

import re

from unparser.experiment.tables.grid import Grid, Line

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#!]")
_LATEX = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},  # These would be options of `\\`.
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\textasciigrave{}",
    "−": "$-$",
    "±": r"$\pm$",
    "Δ": r"$\Delta$",
    "†": r"$^\dagger$",
    "⁻ᶜ": "$^{-c}$",
    "⁺ᶜ": "$^{+c}$",
}
_SPECIAL = re.compile("|".join(map(re.escape, _LATEX)))
#: Between these characters, which TeX would join into a dash or a quotation mark.
_LIGATURE = re.compile(r"(?<=([-',]))(?=\1)")


def markdown(grid: Grid) -> str:
    def row(line: Line) -> str:
        return "| " + " | ".join(map(_markdown, line)) + " |"

    rule = "|---|---|" + "--:|" * (len(grid.header) - 2)
    body = [row(line) for block in grid.blocks for line in block]
    title, notes = _markdown(grid.title), _markdown(" ".join(grid.notes))
    terms = [f"- {_markdown(term)}: {_markdown(meaning)}" for term, meaning in grid.terms.items()]
    table = "\n".join([row(grid.header), rule, *body])
    return "\n\n".join(filter(None, [f"**{title}**", table, notes, "\n".join(terms)])) + "\n"


def latex(grid: Grid) -> str:
    def rows(lines: list[Line]) -> list[str]:
        return [" & ".join(map(_latex, line)) + r" \\" for line in lines]

    body = [line for block in grid.blocks for line in (r"\midrule", *rows(block))]
    lines = [
        r"% Needs \usepackage{booktabs,adjustbox}.",
        *(f"% {term}: {meaning}" for term, meaning in grid.terms.items()),
        r"\begin{table*}",
        r"\centering",
        r"\begin{adjustbox}{max width=\textwidth, max totalheight=0.85\textheight}",
        r"\begin{tabular}{ll" + "r" * (len(grid.header) - 2) + "}",
        r"\toprule",
        *rows([grid.header]),
        *body,
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{adjustbox}",
        r"\caption{" + _latex(" ".join([f"{grid.title}.", *grid.notes])) + "}",
        r"\end{table*}",
    ]
    return "\n".join([*lines, ""])


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def _latex(text: str) -> str:
    escaped = _SPECIAL.sub(lambda found: _LATEX[found[0]], " ".join(text.split()))
    return _LIGATURE.sub("{}", escaped)
