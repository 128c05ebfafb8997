"""`rewrite --column`: the same rows, with one column rewritten beside them."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial

from unparser.cli import workers
from unparser.cli.output import Rendered, progress_bar
from unparser.cli.pauses import with_pauses
from unparser.errors import InputError
from unparser.formats.datasets import Record, records
from unparser.formats.lines import name_of, read_whole_lines
from unparser.grammar.rewrite.edit import Edit
from unparser.results import FLAGGED
from unparser.runtime.batching import Batch, in_batches
from unparser.runtime.model import Model
from unparser.runtime.text import BATCH_CHARACTERS, Outcome, RewrittenText, edited, parse_texts
from unparser.text.markup import Text
from unparser.text.passages import require_short


def rewrite_column(
    model: Model,
    parser: str,
    source: str,
    column: str,
    edit: Edit,
    markup: str | None,
    counts: Counter[str],
    jobs: int,
) -> Generator[list[Rendered], None, None]:
    """`counts` gathers the statuses of the rows."""
    batches = in_batches(with_pauses(_records(source, column), source), _size, BATCH_CHARACTERS)
    work = partial(_work, model, parser, edit, Text("", name_of(source), markup=markup))
    with progress_bar("rows") as progress, closing(workers.as_needed(work, batches, jobs)) as done:
        for rows in done:
            counts.update(status for _, status in rows)
            progress.clear()
            yield [rendered for rendered, _ in rows]
            progress.update(len(rows))


def _records(source: str, column: str) -> Iterator[Record]:
    for record in records(read_whole_lines(source), column, name_of(source)):
        try:
            require_short(record.text, name_of(source), record.line)
        except InputError as error:
            record = record._replace(error=error)
        yield record


def _size(record: Record) -> int:
    """The other columns are held in memory too, but cost far less."""
    return len(record.raw) // 100 + 10 + (0 if record.error else len(record.text))


def _work(
    model: Model, parser: str, edit: Edit, blank: Text, batch: Batch[Record]
) -> list[tuple[Rendered, str]]:
    workers.collect_drafts()
    texts = [
        blank._replace(raw="" if row.error else row.text, line=row.line) for row in batch.items
    ]
    outcomes = edited(model, parse_texts(model, parser, texts), edit)
    return list(map(_rendered, batch.items, outcomes))


def _rendered(row: Record, outcomes: list[Outcome]) -> tuple[Rendered, str]:
    """With its status, if it is a row. A faulty one is copied, if the run goes on."""
    result = RewrittenText(row.text, outcomes)
    status = FLAGGED if row.error else result.status if row.extended else ""
    text = (
        row.extended(result.text, status)
        if row.extended
        else row.raw.encode(errors="replace").decode()
    )
    return Rendered(row.line, text, result.warnings, row.error), status
