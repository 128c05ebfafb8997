"""The `unparser` command, and how it ends when something goes wrong."""

import logging
import os
import sys

import click

from unparser.cli import data, inspect, install, realise, rewrite, train
from unparser.errors import UnparserError

_INTERRUPTED, _BROKEN_PIPE = 130, 141


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except UnparserError as error:
            message, status = str(error), 1
        except KeyboardInterrupt:
            message, status = "interrupted", _INTERRUPTED
        except BrokenPipeError:
            message, status = "", _BROKEN_PIPE
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            message, status = f"{place}{error.strerror or error}", 1
        try:
            sys.stdout.flush()
        except OSError:  # Python would try again on its way out, and print that failure too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if message:
            click.echo(f"error: {message}", err=True)
        raise SystemExit(status)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return super().get_command(ctx, "realise" if cmd_name == "realize" else cmd_name)


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return ("warning: " if record.levelno >= logging.WARNING else "") + record.getMessage()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="unparser")
def main() -> None:
    """Write the sentence for an unordered, lemmatised Universal Dependencies tree.

    \b
    Examples:
      unparser realise trees.conllu
      unparser install it
      unparser rewrite text.conllu --set Tense=Past
      unparser train fr_gsd-ud-train.conllu -o models/fr
      unparser inflect go VERB Tense=Past
    """
    # Windows would add a carriage return to line ends that we hand back as they came.
    sys.stdout.reconfigure(encoding="utf-8", newline="\n")  # type: ignore[union-attr]
    if "OMP_NUM_THREADS" not in os.environ:  # On our small matrices NumPy's threads only spin.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    logger = logging.getLogger("unparser")
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(logging.INFO)


for _command in (
    realise.realise,
    rewrite.rewrite,
    realise.inflect,
    install.install,
    train.train,
    train.tune,
    data.scramble,
    data.evaluate,
    inspect.check,
    inspect.info,
):
    main.add_command(_command)
