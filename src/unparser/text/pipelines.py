"""Open a spaCy pipeline by name or folder, or say how to get it."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from os import PathLike, fspath
from pathlib import Path
from threading import RLock
from typing import Any
from weakref import WeakSet

from unparser.errors import UnparserError, require_extra
from unparser.formats.lines import Source
from unparser.text.schemes import require_ud

#: A `spacy.Language`.
Pipeline = Any
#: These take a third of the time, and nothing that they find is read.
_UNUSED = ["ner", "entity_ruler", "entity_linker", "textcat", "textcat_multilabel", "spancat"]
#: These split or join tokens, whose offsets are taken before the pipeline runs.
_UNUSED += ["merge_entities", "merge_noun_chunks", "merge_subtokens", "token_splitter"]
#: The pipelines that were opened here, by name.
_OURS: WeakSet[Pipeline] = WeakSet()
_LOCK = RLock()


def open_pipeline(
    parser: Source | Pipeline, language: str, known: Collection[str] = ()
) -> Pipeline:
    """`language` is the model's, and `known` are its relations."""
    with _LOCK:
        pipeline = _load(fspath(parser)) if isinstance(parser, str | PathLike) else parser
    require_language(pipeline.lang, language)
    parsers = [p for n, p in pipeline.pipeline if "token.dep" in pipeline.get_pipe_meta(n).assigns]
    if not parsers:
        raise UnparserError("this spaCy pipeline has no dependency parser")
    require_ud(getattr(parsers[-1], "labels", ()), pipeline.lang, known)
    return pipeline


@contextmanager
def borrowed(pipeline: Pipeline) -> Iterator[None]:
    """Have a pipeline to this thread alone. No token is to be read afterwards.

    Outside a memory zone, spaCy keeps every word that it has read. The end of a zone spoils each
    `Doc` made meanwhile, by any thread, so a pipeline that the caller holds is never put in one.
    """
    with _LOCK, pipeline.memory_zone() if pipeline in _OURS else nullcontext():
        yield


def run_over(pipeline: Pipeline, texts: Iterable[Any]) -> Iterable[Any]:
    """A parsed `Doc` for each string or `Doc`."""
    return pipeline.pipe(texts, disable=_UNUSED)  # type: ignore[no-any-return]


def require_language(parsed: str, language: str) -> None:
    if parsed and language and parsed not in ("xx", re.split("[-_]", language)[0]):
        raise UnparserError(
            f"the parser is for the language {parsed!r} and the model for {language!r}; "
            f"choose a pipeline for {language!r}, or a model with -m {parsed}"
        )


@lru_cache(maxsize=2)
def _load(name: str) -> Pipeline:
    require_extra("spacy", "text", "parsing text")
    import spacy

    if not spacy.util.is_package(name) and not (Path(name) / "config.cfg").is_file():
        # A downloaded package keeps its pipeline one folder down.
        if inner := sorted(Path(name).glob("*/config.cfg")):
            name = str(inner[-1].parent)
        elif re.fullmatch(r"[a-z]{2,3}(_[a-z]+){2,}", name):
            raise UnparserError(
                f"the spaCy pipeline {name} is not installed; run python -m spacy download {name}"
            )
        else:
            raise UnparserError(
                f"{name} is neither an installed spaCy pipeline nor a folder that holds one; "
                "for English, run python -m spacy download en_core_web_sm"
            )
    try:
        pipeline = spacy.load(name, exclude=_UNUSED)
    except (OSError, ValueError) as error:
        raise UnparserError(f"spaCy cannot open {name}: {error}") from error
    _OURS.add(pipeline)
    return pipeline
