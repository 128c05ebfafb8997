"""A multilingual surface realiser: from a Universal Dependencies tree to its sentence.

The names below are the public Python API. They load on first use, so that the command line and the
workflow's jobs import only what they run.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from unparser.errors import InputError, ModelError, UnparserError

if TYPE_CHECKING:
    from unparser.draft.issue import Issue
    from unparser.draft.value import Value
    from unparser.evaluation.metrics import evaluate
    from unparser.phrase import Phrase
    from unparser.realiser import Realiser, load
    from unparser.results import Paragraph, Sentence, Token, Word
    from unparser.training.system import train

__all__ = [
    "InputError",
    "Issue",
    "ModelError",
    "Paragraph",
    "Phrase",
    "Realiser",
    "Sentence",
    "Token",
    "UnparserError",
    "Value",
    "Word",
    "evaluate",
    "load",
    "train",
]
_HOMES = {
    "Issue": "draft.issue",
    "Paragraph": "results",
    "Phrase": "phrase",
    "Realiser": "realiser",
    "Sentence": "results",
    "Token": "results",
    "Value": "draft.value",
    "Word": "results",
    "evaluate": "evaluation.metrics",
    "load": "realiser",
    "train": "training.system",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'unparser' has no attribute {name!r}")
        return getattr(import_module(f"unparser.{_HOMES[name]}"), name)
