"""Options and file handling that several commands share."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import click

from unparser.formats.files import replacing
from unparser.formats.lines import opener
from unparser.nn.device import DEVICES

model = click.option(
    "-m",
    "--model",
    default="en",
    show_default=True,
    metavar="LANGUAGE|MODEL_DIR",
    help="A code that unparser install lists, with any region (en-GB), or a model folder.",
)
device = click.option("--device", type=click.Choice(DEVICES), default="auto", show_default=True)
seed = click.option("--seed", type=int, default=1, show_default=True)
strict = click.option("--strict", is_flag=True, help="Refuse labels that the model has not seen.")
skip_invalid = click.option(
    "--skip-invalid", is_flag=True, help="Report each faulty tree on stderr, and go on."
)
dictionary = click.option(
    "--dictionary",
    multiple=True,
    metavar="SOURCE",
    help="A table of forms, or one of the packages pyrealb, lemminflect, ablaut and simplemma. "
    "Repeat it for several.",
)
trust = click.option(
    "--trust",
    multiple=True,
    metavar="MODULE:CLASS",
    help="Let the model run this component of yours.",
)


def _settings(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    settings: dict[str, dict[str, Any]] = {}
    for item in given:
        key, equals, text = item.partition("=")
        stage, dot, name = key.partition(".")
        if not (equals and dot):
            raise click.BadParameter(f"{item!r} should look like order.epochs=5")
        try:
            value = json.loads(text)
        except ValueError:
            value = text
        settings.setdefault(stage, {})[name] = value
    return settings


settings = click.option(
    "--set",
    "settings",
    multiple=True,
    callback=_settings,
    metavar="STAGE.NAME=VALUE",
    help="Change a setting, as in order.epochs=5.",
)


@contextmanager
def writing(name: str | None) -> Iterator[TextIO]:
    """Standard output, or a file that appears only once it is complete, compressed as named."""
    if name in (None, "-"):
        yield sys.stdout
    elif (path := Path(name)).exists() and not path.is_file():  # A device or a pipe.
        with path.open("w", encoding="utf-8", newline="\n") as stream:
            yield stream
    else:
        with (
            replacing(path) as draft,
            opener(path)(draft, "wt", encoding="utf-8", newline="\n") as stream,
        ):
            yield stream


def require_distinct(*names: str | None) -> None:
    """An output must not take the place of an input, or of another output."""
    paths = [Path(name).resolve() for name in names if name and not name.startswith(("-", "/dev/"))]
    for path in paths:
        if paths.count(path) > 1:
            raise click.UsageError(f"{path} would be overwritten; give each file its own name")
