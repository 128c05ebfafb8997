"""`rewrite --column`: the same rows, with one column rewritten beside them."""

from collections import Counter
from collections.abc import Iterator

from unparser.cli.output import Rendered, progress_bar
from unparser.cli.pauses import with_pauses
from unparser.errors import InputError
from unparser.formats.datasets import Record, records
from unparser.formats.lines import name_of, read_whole_lines
from unparser.grammar.rewrite.edit import Edit
from unparser.results import FLAGGED
from unparser.runtime.batching import in_batches
from unparser.runtime.model import Model
from unparser.runtime.text import BATCH_CHARACTERS, assembled, edited, parse_texts, parser_for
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
) -> Iterator[list[Rendered]]:
    """`counts` gathers the statuses of the rows."""
    name = name_of(source)
    rows = with_pauses(_records(source, column), source)
    pipeline = parser_for(model, parser)
    with progress_bar("rows") as progress:
        for _, batch, _ in in_batches(rows, _size, BATCH_CHARACTERS):
            texts = [
                Text("" if row.error else row.text or "", name, row.line, markup) for row in batch
            ]
            rendered = []
            for row, outcomes in zip(
                batch, edited(model, parse_texts(model, pipeline, texts), edit), strict=True
            ):
                if row.error:
                    counts[FLAGGED] += 1
                    kept = row.raw.encode(errors="replace").decode()
                    written = row.extended(row.text or "", FLAGGED) if row.extended else kept
                    rendered.append(Rendered(row.line, written, (), row.error))
                elif row.text is None or not row.extended:
                    rendered.append(Rendered(row.line, row.raw, (), None))
                else:
                    result = assembled(row.text, outcomes, 0, len(row.text))
                    counts[result.status] += 1
                    rendered.append(
                        Rendered(
                            row.line,
                            row.extended(result.text, result.status),
                            result.warnings,
                            None,
                        )
                    )
            progress.clear()
            yield rendered
            progress.update(len(batch))


def _records(source: str, column: str) -> Iterator[Record]:
    for record in records(read_whole_lines(source), column, name_of(source)):
        try:
            require_short(record.text or "", name_of(source), record.line)
        except InputError as error:
            record = record._replace(error=error)
        yield record


def _size(record: Record) -> int:
    """The other columns are held in memory too, but cost far less."""
    return len(record.text or "") + len(record.raw) // 100 + 10
