"""`rewrite --parser`: a line of text in, and a line out."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from typing import Any

from unparser.cli import workers
from unparser.cli.output import Rendered, json_line, progress_bar
from unparser.cli.sections import Section, sections
from unparser.draft.changes import Change
from unparser.draft.issue import Issue
from unparser.errors import InputError
from unparser.grammar.rewrite.edit import Edit
from unparser.results import CHANGED, FLAGGED, NOT_APPLICABLE, issues_as_json
from unparser.runtime.model import Model
from unparser.runtime.text import (
    Outcome,
    RewrittenText,
    edited,
    parse_texts,
    parser_for,
    sentence_as_json,
    status_of,
    variants,
)
from unparser.text.marks import NEWLINE
from unparser.text.pipelines import Pipeline

_LINE = re.compile(rf"[^\r\n]*{NEWLINE}|[^\r\n]+")


def rewrite_lines(
    model: Model,
    parser: str,
    source: str,
    edit: Edit,
    style: str,
    markup: str | None,
    counts: Counter[str],
) -> Iterator[list[Rendered]]:
    """`counts` gathers the statuses of the sentences."""
    todo, pipeline, ids = sections(source, markup), parser_for(model, parser), count(1)
    with progress_bar("lines") as progress:
        for section in todo:
            workers.collect_drafts()
            rendered = list(_rendered(model, pipeline, section, edit, style, counts, ids))
            progress.clear()
            yield rendered
            progress.update(len(_LINE.findall(section.text.raw, section.text.start)))


def _rendered(
    model: Model,
    pipeline: Pipeline,
    section: Section,
    edit: Edit,
    style: str,
    counts: Counter[str],
    ids: Iterator[int],
) -> Iterator[Rendered]:
    [outcomes] = edited(model, parse_texts(model, pipeline, [section.text]), edit)
    for number, start, end, found in _groups(section, outcomes):
        error, text, warnings = section.errors.get(number), "", list[str]()
        for group in variants(found, edit.each):
            result = RewrittenText(section.text.raw, group, start, end)
            counts.update(sentence.status for sentence in result.sentences)
            warnings += result.warnings
            if style == "conllu":
                text += _conllu(result, ids)
            elif style == "jsonl":
                records = _records(result, group, start, number, edit.each, error)
                text += "".join(map(json_line, records))
            else:
                text += _numbered(result.text, number) if edit.each else result.text
        yield Rendered(number, text, warnings, error)


def _groups(
    section: Section, outcomes: Sequence[Outcome]
) -> Iterator[tuple[int, int, int, list[Outcome]]]:
    """Each line, or the lines that a sentence joins: the number, the offsets and the outcomes."""
    text, at = section.text, 0
    start, first, found = text.start, 0, list[Outcome]()
    for number, line in enumerate(_LINE.finditer(text.raw), text.line):
        if line.start() < text.start:
            continue
        while at < len(outcomes) and outcomes[at].patch.start < line.end():
            found.append(outcomes[at])
            at += 1
        first = first or number
        if not found or found[-1].patch.end <= line.end():
            yield first, start, line.end(), found
            start, first, found = line.end(), 0, []


def _numbered(text: str, first: int) -> str:
    lines = enumerate(_LINE.findall(text), first)
    return "".join(f"{number}\t{line.rstrip(chr(13) + chr(10))}\n" for number, line in lines)


def _conllu(result: RewrittenText, ids: Iterator[int]) -> str:
    return "".join(
        s.to_conllu(
            {
                "sent_id": next(ids),
                "line": s._draft.parse.line,
                "original": s.original,
                "status": s.status,
            }
        )
        for s in result.sentences
    )


def _records(
    result: RewrittenText,
    outcomes: Sequence[Outcome],
    offset: int,
    first: int,
    whole: bool,
    error: InputError | None,
) -> Iterator[dict[str, Any]]:
    """One for each line, unless they are kept `whole`. A sentence is listed where it starts."""
    old, new = ([text] if whole else _LINE.findall(text) for text in (result.original, result.text))
    starts, new_starts = ([0, *accumulate(map(len, lines[:-1]))] for lines in (old, new))
    changes: list[list[Change]] = [[] for _ in old]
    for change in result.changes:
        for at, part in _by_line(change, starts, new_starts):
            changes[at].append(part)
    own: list[list[Outcome]] = [[] for _ in old]
    flagged = set[int]()
    for outcome in outcomes:
        top, bottom = (
            bisect_right(starts, at - offset) - 1
            for at in (outcome.patch.start, outcome.patch.end - 1)
        )
        own[top].append(outcome)
        flagged.update(range(top, bottom + 1) if outcome.sentence.status == FLAGGED else ())
    for at, (before, after) in enumerate(zip(old, new, strict=True)):
        issues = [issue for outcome in own[at] for issue in outcome.sentence.issues]
        statuses = [FLAGGED] * (at in flagged or bool(error)) + [
            CHANGED if before != after else NOT_APPLICABLE
        ]
        yield {
            "line": first + at,
            "original": before.rstrip("\r\n"),
            "result": after.rstrip("\r\n"),
            "status": status_of(statuses),
            "changes": [change._asdict() for change in changes[at]],
            **issues_as_json([Issue("refused", None, str(error))] if error else issues),
            "sentences": [sentence_as_json(outcome.sentence) for outcome in own[at]],
        }


def _by_line(
    change: Change, starts: Sequence[int], new_starts: Sequence[int]
) -> Iterator[tuple[int, Change]]:
    """A word that has moved to another line is removed from one, and added to the other."""
    old, new = (
        bisect_right(starts, change.start) - 1,
        bisect_right(new_starts, change.new_start) - 1,
    )
    change = change.shifted(-starts[old], -new_starts[new])
    if old == new:
        yield old, change
        return
    if change.previous:
        yield old, change._replace(form=None, origin=None, new_start=0, new_end=0)
    if change.form:
        yield new, change._replace(previous=None, start=0, end=0)
