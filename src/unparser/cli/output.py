"""The output formats of `realise`. Each keeps the place of a tree that was skipped."""

from collections.abc import Sequence
from typing import NamedTuple

from unparser.errors import InputError
from unparser.formats.shared_task import entry
from unparser.runtime.model import Model
from unparser.runtime.results import Sentence
from unparser.runtime.streaming import Batch, Options, realise_batch


class Rendered(NamedTuple):
    number: int
    text: str
    warnings: Sequence[str]
    error: InputError | None


def render_batch(model: Model, options: Options, style: str, batch: Batch) -> list[Rendered]:
    ranked = bool(options.nbest)
    return [
        Rendered(number, _skipped(result, style, number, ranked), (), result)
        if isinstance(result, InputError)
        else Rendered(number, _render(result, style, number, ranked), result[0].warnings, None)
        for number, result in enumerate(realise_batch(model, batch, options), batch.first)
    ]


def _render(sentences: Sequence[Sentence], style: str, number: int, ranked: bool) -> str:
    """The sentences for the tree at `number`: one, or with `ranked` an n-best list."""
    if style == "text" and not ranked:
        return f"{sentences[0]}\n"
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


def _skipped(error: InputError, style: str, number: int, ranked: bool) -> str:
    if style == "text":
        return f"{number}\t\t\n" if ranked else "\n"
    if style == "sr18":
        return entry(number, "")
    # CoNLL-U has no empty sentence.
    comments = f"# sent_id = {number}\n# skipped = line {error.line}: {error.message}\n# text = _\n"
    return comments + "1\t_\t_\tX\t_\t_\t0\troot\t_\t_\n\n"
