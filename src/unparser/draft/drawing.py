"""A phrase for people to look at: an outline in a terminal, and arcs in a notebook."""

from collections.abc import Sequence
from html import escape
from itertools import accumulate

from unparser.draft.word import DraftWord
from unparser.ud import features

#: In pixels: a character's width, a line's height, and the rise from one arc to the next.
_CHARACTER, _LINE, _RISE = 8, 15, 22


def outline(top: DraftWord, words: Sequence[DraftWord]) -> str:
    place = {word: index for index, word in enumerate(words)}
    lines, stack = [], [(top, "", "")]
    while stack:
        word, branch, indent = stack.pop()
        relation = f"{word.deprel}:" if word is not top else ""
        form = f'"{_form(word)}"' if _form(word) != word.lemma else ""
        labels = relation, word.lemma, form, word.upos, features.join(word.feats)
        lines.append(branch + " ".join(filter(None, labels)))
        for rank, below in enumerate(sorted(word.dependents, key=place.__getitem__, reverse=True)):
            fork, stem = ("├─ ", "│  ") if rank else ("└─ ", "   ")
            stack.append((below, indent + fork, indent + stem))
    return "\n".join(lines)


def arcs(words: Sequence[DraftWord]) -> str:
    """An SVG picture, in the colour of the text around it."""
    place = {word: index for index, word in enumerate(words)}
    columns = [[_form(w), w.upos, *features.pairs(features.join(w.feats))] for w in words]
    widths = [
        _CHARACTER * (max(map(len, [*column, word.deprel])) + 2)
        for word, column in zip(words, columns, strict=True)
    ]
    middles = [end - width // 2 for end, width in zip(accumulate(widths), widths, strict=True)]
    links = [(place[w.head], place[w]) for w in words if w.head in place]
    skyline, levels = [0] * len(words), {}
    for link in sorted(links, key=lambda link: abs(link[0] - link[1])):
        left, right = sorted(link)
        levels[link] = max(skyline[left:right]) + 1
        skyline[left:right] = [levels[link]] * (right - left)
    floor, shapes = _RISE * max(skyline) + _LINE, []
    for (head, dependent), level in levels.items():
        end, height = middles[dependent], floor - _RISE * level
        start = middles[head] + (6 if dependent > head else -6)
        shapes.append(
            f'<path d="M{start} {floor}V{height}H{end}V{floor}m-3 -6l3 6l3 -6" '
            'fill="none" stroke="currentColor" opacity=".6"/>'
        )
        shapes.append(_text(words[dependent].deprel, (start + end) // 2, height - 3, 11))
    for middle, column in zip(middles, columns, strict=True):
        for row, label in enumerate(column, 1):
            shapes.append(_text(label, middle, floor + _LINE * row, 13 if row == 1 else 10))
    size = f'width="{sum(widths)}" height="{floor + _LINE * max(map(len, columns)) + 6}"'
    return (
        f'<div style="overflow-x:auto"><svg xmlns="http://www.w3.org/2000/svg" {size} '
        'style="max-width:none" font-family="monospace" text-anchor="middle" fill="currentColor">'
        f"{''.join(shapes)}</svg></div>"
    )


def _text(label: str, x: int, y: int, size: int) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}">{escape(label)}</text>'


def _form(word: DraftWord) -> str:
    """The form that was given or read, while it still holds."""
    unedited = (word.given.lemma, word.given.feats) == (word.lemma, features.join(word.feats))
    return word.form or (unedited and word.written) or word.lemma
