"""The errors that a user can cause and mend. Anything else is a bug."""

from collections.abc import Iterable
from importlib.util import find_spec


class UnparserError(Exception):
    """A problem whose message gives the cause and, where there is one, the remedy."""


class InputError(UnparserError):
    """A fault in a tree or a file, with the place where it was found."""

    def __init__(self, message: str, source: str = "", line: int = 0) -> None:
        super().__init__(message, source, line)
        self.message, self.source, self.line = message, source, line

    def __str__(self) -> str:
        return located(self.message, self.source, self.line)


class ModelError(UnparserError):
    """A model folder that cannot be read or written."""


def located(message: str, source: str, line: int) -> str:
    place = f"{source}, line {line}" if line else source
    return f"{place}: {message}" if place else message


def unknown(kind: str, name: object, choices: Iterable[str]) -> UnparserError:
    return UnparserError(f"unknown {kind} {name!r}; choose from: {', '.join(choices) or 'none'}")


def require_extra(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise UnparserError(
            f"{purpose} needs the extra '{extra}': in a clone of unparser, "
            f"run pip install '.[{extra}]'"
        )


def check_choices(settings: object, **choices: tuple[str, ...]) -> None:
    """Refuse a setting that is none of its choices."""
    for name, valid in choices.items():
        if (value := getattr(settings, name)) not in valid:
            raise unknown(name, value, valid)
