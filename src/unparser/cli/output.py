"""The output formats of `realise`. Each keeps the place of a tree that was skipped."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TextIO

from unparser.errors import InputError
from unparser.formats.comments import UniqueIds
from unparser.formats.shared_task import entry
from unparser.results import Sentence
from unparser.runtime.batching import Batch
from unparser.runtime.driver import Item, run
from unparser.runtime.model import Model
from unparser.runtime.options import Options

logger = logging.getLogger(__name__)
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class Rendered(NamedTuple):
    number: int
    text: str
    warnings: Sequence[str]
    error: InputError | None
    #: The tree's own.
    sent_id: str | None = None


def render_batch(model: Model, options: Options, style: str, batch: Batch[Item]) -> list[Rendered]:
    ranked = bool(options.nbest)
    return [
        Rendered(number, skipped(result, style, number, ranked), (), result)
        if isinstance(result, InputError)
        else Rendered(
            number,
            _render(result, style, number, ranked),
            result[0].warnings,
            None,
            result[0].sent_id,
        )
        for number, result in enumerate(run(model, batch, options), batch.first)
    ]


def write_batches(
    batches: Iterable[Sequence[Rendered]],
    out: TextIO,
    style: str,
    skip_invalid: bool,
    unit: str = "tree",
) -> None:
    """Each is flushed, since another program may be waiting for it."""
    ids = UniqueIds()
    for batch in batches:
        if style == "conllu":
            ids.reserve(item.sent_id for item in batch)
        for number, text, warnings, error, sent_id in batch:
            if error and not skip_invalid:
                raise error
            for message in [f"skipped {unit} {number}: {error}"] if error else warnings:
                logger.warning(message)
            out.write(ids.apply(text, sent_id) if style == "conllu" else text)
        out.flush()


def progress_bar(unit: str) -> Any:
    """A count on stderr, if that is a terminal and the run takes over a second."""
    from tqdm import tqdm

    return tqdm(unit=f" {unit}", leave=False, delay=1, miniters=1, mininterval=0, disable=None)


def json_line(record: Mapping[str, object]) -> str:
    """Some readers also end a line at U+2028 or U+0085, so those are escaped."""
    return json.dumps(record, ensure_ascii=False).translate(_LINE_BREAKS) + "\n"


def _render(sentences: Sequence[Sentence], style: str, number: int, ranked: bool) -> str:
    """The sentences for the tree at `number`: one, or with `ranked` an n-best list."""
    if style == "text" and not ranked:
        return f"{sentences[0]}\n"
    if style == "jsonl":
        return "".join(json_line(sentence.to_json()) for sentence in sentences)
    parts = []
    for rank, sentence in enumerate(sentences, 1):
        name = f"{sentence.sent_id or number}" + (f"-{rank}" if rank > 1 else "")
        score = f"{sentence.log_probability:.4f}" if ranked else ""
        notes = {"rank": rank, "log_probability": score} if ranked else {}
        if style == "text":
            parts.append(f"{number}\t{score}\t{sentence}\n")
        elif style == "conllu":
            parts.append(sentence.to_conllu({"sent_id": name, **notes}))
        else:
            parts += [f"# {key} = {value}\n" for key, value in notes.items()]
            parts.append(entry(name, str(sentence)))
    return "".join(parts)


def skipped(error: InputError, style: str, number: int, ranked: bool = False) -> str:
    if style == "text":
        return f"{number}\t\t\n" if ranked else "\n"
    if style == "jsonl":
        nothing = {"text": "", "words": [], "warnings": [], "issues": [], "skipped": str(error)}
        return json_line({"sent_id": str(number), **nothing})
    if style == "sr18":
        return entry(number, "")
    # CoNLL-U has no empty sentence.
    comments = f"# sent_id = {number}\n# skipped = line {error.line}: {error.message}\n# text = _\n"
    return comments + "1\t_\t_\tX\t_\t_\t0\troot\t_\t_\n\n"
