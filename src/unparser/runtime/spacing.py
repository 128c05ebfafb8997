"""A sentence's text as its author spaced it. The stages know no double space or tab."""

import re
from collections.abc import Mapping
from dataclasses import replace

from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Realised


def text_of(parse: Parse) -> tuple[str, dict[int, str]]:
    """The text, and any unusual runs of space in it, by the id of the word before.

    A `# text` that the words do not spell is stale, and gives way to them.
    """
    text, gaps, start = parse.text or "", {}, 0
    plain = not re.search(r"\s\s|[^\S ]", text)
    if plain and text.replace(" ", "") == "".join(row.form for row in parse.rows):
        return text, {}
    sentence = written(parse, range(len(parse.rows)))
    for token in () if plain else sentence.tokens:
        if not text.startswith(token.form, start):
            break
        rest = text[start + len(token.form) :]
        gap = rest[: len(rest) - len(rest.lstrip())]
        gaps[parse.rows[token.words[-1].node].id] = gap
        start += len(token.form) + len(gap)
    return (text, gaps) if gaps and start == len(text) else (str(sentence), {})


def respaced(sentence: Realised, draft: Draft, gaps: Mapping[int, str]) -> Realised:
    if not gaps:
        return sentence
    tokens = (
        token._replace(space_after=gap) if gap and token.space_after else token
        for token in sentence.tokens
        for gap in [gaps.get(draft.rows[token.words[-1].node].id)]
    )
    return replace(sentence, tokens=tuple(tokens))
