"""Rewrite a file of CoNLL-U, in several processes if it is long, and render the results."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from functools import partial

from unparser.cli import workers
from unparser.cli.output import Rendered, json_line, skipped
from unparser.cli.pauses import with_pauses
from unparser.errors import InputError
from unparser.formats.reader import scan_file
from unparser.grammar.edit import Edit
from unparser.runtime.batching import Batch
from unparser.runtime.edits import require_valid
from unparser.runtime.model import Model
from unparser.runtime.parsed import prepared
from unparser.runtime.rewriting import Item, batches, rewrite_batch
from unparser.runtime.rewritten import Rewritten


def rewrite_trees(
    model: Model, source: str, edit: Edit, style: str, counts: Counter[str], jobs: int
) -> Generator[list[Rendered], None, None]:
    """`counts` gains the status of each result."""
    require_valid(model, edit)
    todo = batches(with_pauses(scan_file(source), source), edit)
    with closing(workers.as_needed(partial(_work, model, edit, style), todo, jobs)) as done:
        for rendered, statuses in done:
            counts.update(statuses)
            yield rendered


def _work(
    model: Model, edit: Edit, style: str, batch: Batch[Item]
) -> tuple[list[Rendered], list[str]]:
    items = [i if isinstance(i, InputError) else prepared(model, i) for i in batch.items]
    rendered, statuses = [], []
    for number, results in enumerate(
        rewrite_batch(model, items, edit, None, batch.first), batch.first
    ):
        if isinstance(results, InputError):
            rendered.append(Rendered(number, skipped(results, style, number), (), results))
            continue
        statuses += [result.status for result in results]
        text = "".join(_render(result, style) for result in results)
        warnings = [warning for result in results for warning in result.warnings]
        rendered.append(Rendered(number, text, warnings, None, results[0].sent_id))
    return rendered, statuses


def _render(result: Rewritten, style: str) -> str:
    if style == "conllu":
        return result.to_conllu({"original": result.original, "status": result.status})
    return json_line(result.to_json()) if style == "jsonl" else f"{result}\n"
