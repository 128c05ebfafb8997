"""Open a spaCy pipeline by name or folder, or say how to get it."""

import re
from functools import lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from unparser.errors import UnparserError, require_extra
from unparser.formats.lines import Source

#: A `spacy.Language`.
Pipeline = Any
#: These take a third of the time, and nothing that they find is read.
_UNUSED = ["ner", "entity_ruler", "entity_linker", "textcat", "textcat_multilabel", "spancat"]


def open_pipeline(parser: Source | Pipeline, language: str) -> Pipeline:
    """`language` is the model's."""
    pipeline = _load(fspath(parser)) if isinstance(parser, str | PathLike) else parser
    require_language(pipeline.lang, language)
    if not any("token.dep" in pipeline.get_pipe_meta(name).assigns for name in pipeline.pipe_names):
        raise UnparserError("this spaCy pipeline has no dependency parser")
    return pipeline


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
        return spacy.load(name, exclude=_UNUSED)
    except (OSError, ValueError) as error:
        raise UnparserError(f"spaCy cannot open {name}: {error}") from error
