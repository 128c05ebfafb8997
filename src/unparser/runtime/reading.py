"""Find the trees in whatever a caller gives, and make a draft of each."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from os import PathLike
from typing import Any

from conllu import TokenList

from unparser.draft.draft import Draft, Keep
from unparser.errors import InputError
from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.formats.reader import scan_file, scan_stream, scan_text
from unparser.phrase import Phrase
from unparser.runtime.model import Model
from unparser.runtime.phrases import draft_of

_MOST_BLANKS_RECOVERED = 4


def read(model: Model, tree: Parse | Phrase, keep: Keep) -> Draft:
    if isinstance(tree, Phrase):
        return draft_of(model, tree, keep)
    parse = _with_previous_forms(tree) if any(keep) else tree
    return Draft(parse, keep=keep, xpos=model.meta["xpos"])


def each_tree(given: Iterable[Any] | PathLike[str]) -> Iterator[Parse | Phrase | InputError]:
    if isinstance(given, PathLike):
        yield from scan_file(given)
    elif hasattr(given, "readline"):
        yield from scan_stream(given)
    elif isinstance(given, str):
        yield from scan_text(given)
    else:
        rest = iter([given] if isinstance(given, bytes | TokenList | Phrase) else given)
        first = list(islice(rest, 2))
        if _are_lines(first):
            yield from scan_stream(chain(first, rest))
            return
        for number, tree in enumerate(chain(first, rest), 1):
            yield tree if isinstance(tree, Phrase) else _only_tree(tree, number)


def _only_tree(text: str | TokenList, number: int) -> Parse | InputError:
    """With none or several, the results would be out of step with the caller's items."""
    found = list(scan_text(text))
    if len(found) == 1:
        return found[0]
    faults = (item for item in found if isinstance(item, InputError))
    return next(faults, InputError(f"item {number} should be one tree, but has {len(found)}"))


def _are_lines(items: list[Any]) -> bool:
    """Whether a file's lines begin so. A line that is a whole tree may be meant as one."""
    return (
        len(items) > 1
        and all(isinstance(item, str) and "\n" not in item.rstrip("\r\n") for item in items)
        and not all(any(isinstance(found, Parse) for found in scan_text(i)) for i in items)
    )


def _with_previous_forms(parse: Parse) -> Parse:
    """Recover the forms that were blanked in a file, which its old `# text` still shows."""
    blanks = [row for row in parse.rows if row.is_blank]
    known = any(row.previous for row in blanks) or len(blanks) == len(parse.rows) > 1
    if known or not parse.text or not 0 < len(blanks) <= _MOST_BLANKS_RECOVERED:
        return parse
    pattern, ids = "", []
    for form, words, space in written(parse, range(len(parse.rows))).tokens:
        row = parse.rows[words[0].node]
        if len(words) == 1 and row.is_blank:
            ids.append(row.id)
        pattern += r"(\S{1,40})" if ids[-1:] == [row.id] else re.escape(form)
        pattern += r"(?:\s+|$)" if space else r"\s*"
    if not (found := re.fullmatch(pattern, parse.text)):
        return parse
    forms = dict(zip(ids, found.groups(), strict=True))
    return replace(parse, rows=tuple(r._replace(previous=forms.get(r.id, "")) for r in parse.rows))
