"""Rewrite a file of CoNLL-U, in several processes if it is long, and render the results."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial

from unparser.cli import workers
from unparser.cli.output import Rendered, json_line, skipped
from unparser.cli.pauses import with_pauses
from unparser.errors import InputError
from unparser.formats.reader import scan_file
from unparser.grammar.rewrite.edit import Edit
from unparser.results import Rewritten
from unparser.runtime.batching import Batch
from unparser.runtime.driver import Item, batches, run
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.runtime.rewriting import Reader, checked


def rewrite_trees(
    model: Model, source: str, edit: Edit, style: str, counts: Counter[str], jobs: int
) -> Generator[list[Rendered], None, None]:
    """`counts` gains the status of each result."""
    options = checked(model, edit)
    trees = with_pauses(scan_file(source), source)
    todo = _in_paragraphs(batches(model, trees, options), Reader(model, edit))
    with closing(workers.as_needed(partial(_work, model, options, style), todo, jobs)) as done:
        for rendered, statuses in done:
            counts.update(statuses)
            yield rendered


def _in_paragraphs(todo: Iterator[Batch[Item]], reader: Reader) -> Iterator[Batch[Item]]:
    for batch in todo:
        for item in batch.items:
            if not isinstance(item, InputError):
                reader.read(item)
        yield batch


def _work(
    model: Model, options: Options, style: str, batch: Batch[Item]
) -> tuple[list[Rendered], list[str]]:
    rendered, statuses = [], []
    for number, found in enumerate(run(model, batch, options), batch.first):
        if isinstance(found, InputError):
            rendered.append(Rendered(number, skipped(found, style, number), (), found))
            continue
        results = [result for result in found if isinstance(result, Rewritten)]
        statuses += [result.status for result in results]
        text = "".join(_render(result, style) for result in results)
        warnings = [warning for result in results for warning in result.warnings]
        rendered.append(Rendered(number, text, warnings, None, results[0].sent_id))
    return rendered, statuses


def _render(result: Rewritten, style: str) -> str:
    if style == "conllu":
        return result.to_conllu({"original": result.original, "status": result.status})
    return json_line(result.to_json()) if style == "jsonl" else f"{result}\n"
