"""A multilingual surface realiser: from a Universal Dependencies tree to its sentence.

The names below are the public Python API. They load on first use, so that the command line and the
workflow's jobs import only what they run.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from unparser.errors import InputError, ModelError, UnparserError

if TYPE_CHECKING:
    from unparser.editing.phrase import Phrase
    from unparser.evaluation.metrics import evaluate
    from unparser.runtime.realiser import Realiser, load
    from unparser.runtime.results import Sentence, Token, Word
    from unparser.training.system import train

__all__ = [
    "InputError",
    "ModelError",
    "Phrase",
    "Realiser",
    "Sentence",
    "Token",
    "UnparserError",
    "Word",
    "evaluate",
    "load",
    "train",
]
_HOMES = {
    "Phrase": "editing.phrase",
    "Realiser": "runtime.realiser",
    "Sentence": "runtime.results",
    "Token": "runtime.results",
    "Word": "runtime.results",
    "evaluate": "evaluation.metrics",
    "load": "runtime.realiser",
    "train": "training.system",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'unparser' has no attribute {name!r}")
        return getattr(import_module(f"unparser.{_HOMES[name]}"), name)
