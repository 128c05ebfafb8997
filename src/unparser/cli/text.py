"""`rewrite --parser`: a line of text in, and a line out."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from tqdm import tqdm

from unparser.cli.output import Rendered, json_line
from unparser.cli.pauses import with_pauses
from unparser.draft.issue import Issue
from unparser.errors import InputError
from unparser.formats.lines import name_of, read_whole_lines, require_utf8
from unparser.grammar.rewrite.edit import Edit
from unparser.results import issues_as_json
from unparser.runtime.batching import in_batches
from unparser.runtime.model import Model
from unparser.runtime.rewriting import require_valid
from unparser.runtime.text import RewrittenText, rewrite_passages
from unparser.text.parsing import parsed
from unparser.text.passages import require_short
from unparser.text.pipelines import open_pipeline

_BATCH_CHARACTERS = 20_000


class Line(NamedTuple):
    number: int
    text: str
    end: str
    error: InputError | None


def rewrite_lines(
    model: Model, parser: str, source: str, edit: Edit, style: str, counts: Counter[str]
) -> Iterator[list[Rendered]]:
    """`counts` gathers the statuses."""
    require_valid(model, edit)
    lines = with_pauses(_lines(source), source)
    pipeline, ids = open_pipeline(parser, model.meta["language"]), count(1)
    with tqdm(
        unit=" lines", leave=False, delay=1, miniters=1, mininterval=0, disable=None
    ) as progress:
        for first, batch, _ in in_batches(lines, _size, _BATCH_CHARACTERS):
            texts = ["" if line.error else line.text for line in batch]
            passages = parsed(pipeline, model.proofreader, texts, name_of(source), first)
            rendered = []
            for line, results in zip(batch, rewrite_passages(model, passages, edit), strict=True):
                counts.update(s.status for result in results for s in result.sentences)
                text = "".join(_render(r, line, style, edit.each, ids) for r in results)
                warnings = [warning for result in results for warning in result.warnings]
                rendered.append(Rendered(line.number, text, warnings, line.error))
            progress.clear()
            yield rendered
            progress.update(len(batch))


def _lines(source: str) -> Iterator[Line]:
    for number, line in enumerate(read_whole_lines(source), 1):
        text, error = line.rstrip("\r\n"), None
        try:
            require_utf8(text, name_of(source), number)
            require_short(text, name_of(source), number)
            if number < 50 and text.count("\t") == 9 and text.startswith("1\t"):
                raise InputError(
                    "this is CoNLL-U already; leave out --parser", name_of(source), number
                )
        except InputError as fault:
            error = fault
        yield Line(number, text, line[len(text) :], error)


def _size(line: Line) -> int:
    return len(line.text) + 10


def _render(result: RewrittenText, line: Line, style: str, each: bool, ids: Iterator[int]) -> str:
    if style == "jsonl":
        failed = (
            {"status": "flagged", **issues_as_json([Issue("refused", None, str(line.error))])}
            if line.error
            else {}
        )
        return json_line({"line": line.number, **result.to_json(), **failed})
    if style == "conllu":
        return "".join(
            s.to_conllu(
                {
                    "sent_id": next(ids),
                    "line": line.number,
                    "original": s.original,
                    "status": s.status,
                }
            )
            for s in result.sentences
        )
    return f"{line.number}\t{result}\n" if each else f"{result}{line.end}"
