"""Options and file handling that several commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import click

from unparser.formats.files import replacing
from unparser.nn.device import DEVICES

model = click.option(
    "-m", "--model", default="en", metavar="MODEL_DIR|en", help="[default: the bundled English]"
)
device = click.option("--device", type=click.Choice(DEVICES), default="auto", show_default=True)
seed = click.option("--seed", type=int, default=1, show_default=True)
strict = click.option("--strict", is_flag=True, help="Refuse labels that the model has not seen.")
skip_invalid = click.option(
    "--skip-invalid", is_flag=True, help="Report each faulty tree on stderr, and go on."
)
trust = click.option(
    "--trust",
    multiple=True,
    metavar="MODULE:CLASS",
    help="Let the model run this component of yours.",
)


@contextmanager
def writing(name: str | None) -> Iterator[TextIO]:
    """Standard output, or a file that appears only once it is complete."""
    if name in (None, "-"):
        yield sys.stdout
    elif (path := Path(name)).exists() and not path.is_file():  # A device or a pipe.
        with path.open("w", encoding="utf-8") as stream:
            yield stream
    else:
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as stream:
            yield stream


def require_distinct(*names: str | None) -> None:
    """An output must not take the place of an input, or of another output."""
    paths = [Path(name).resolve() for name in names if name and not name.startswith(("-", "/dev/"))]
    for path in paths:
        if paths.count(path) > 1:
            raise click.UsageError(f"{path} would be overwritten; give each file its own name")
