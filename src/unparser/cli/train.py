"""The commands that make or change a model."""

import logging
from collections.abc import Mapping
from typing import Any

import click

from unparser.cli import options
from unparser.store.registry import SYSTEMS

logger = logging.getLogger(__name__)


def dev_bleu(meta: Mapping[str, Any]) -> str:
    how = f", by sacreBLEU's tokeniser {meta['dev_tokeniser']!r}" if "dev_tokeniser" in meta else ""
    return f"BLEU {meta['dev_scores']['bleu']:.2f} on dev{how}"


@click.command()
@click.argument("treebanks", metavar="TREEBANK...", nargs=-1, required=True)
@click.option("-o", "--output", metavar="MODEL_DIR", required=True)
@click.option("--dev", metavar="FILE", help="[default: part of the training data is held out]")
@click.option(
    "--system",
    type=click.Choice(list(SYSTEMS)),
    default="tree",
    show_default=True,
)
@click.option("--language", default="", metavar="CODE", help="[default: from the file's name]")
@options.seed
@click.option("--no-xpos", is_flag=True, help="Ignore XPOS, in training and ever after.")
@click.option("--vectors", metavar="SOURCE", help="A word2vec text file or a pretrained encoder.")
@options.dictionary
@options.settings
@click.option("--skip-invalid", is_flag=True, help="Skip faulty trees even when they are many.")
@options.device
def train(treebanks: tuple[str, ...], output: str, no_xpos: bool, **choices: Any) -> None:
    """Train a model on UD treebanks. Repeat the command to resume a run that was stopped.

    \b
    Examples:
      unparser train fr_gsd-ud-train.conllu --dev fr_gsd-ud-dev.conllu -o models/fr
      unparser train cy_ccg-ud-train.conllu -o models/cy --dictionary unimorph/cym
      unparser train train.conllu -o models/pt --system delex --language pt --no-xpos
    """
    from unparser.cli.workers import collect_rarely
    from unparser.store.folder import read_meta
    from unparser.training.system import train as train_system

    collect_rarely()
    folder = train_system(treebanks, output, xpos=not no_xpos, **choices)
    logger.info("wrote %s: %s", folder, dev_bleu(read_meta(folder)))


@click.command()
@click.argument("dev", metavar="TREEBANK")
@click.option("-m", "--model", metavar="MODEL_DIR", required=True)
@click.option("--rerank", metavar="MODEL", required=True, help="A causal language model.")
@options.device
@options.trust
def tune(dev: str, model: str, rerank: str, device: str, trust: tuple[str, ...]) -> None:
    """Tune a language model's weight on a dev treebank, and store it in the model.

    \b
    Example:
      unparser tune dev.conllu -m models/en --rerank distilbert/distilgpt2
    """
    from unparser.formats.treebank import read_training
    from unparser.runtime.model import Model
    from unparser.store.catalogue import BUNDLED
    from unparser.store.folder import model_folder
    from unparser.training import tuning

    if model_folder(model).parent == BUNDLED:
        raise click.UsageError("tune writes to the model; copy the folder that unparser info shows")
    parses = read_training([dev])
    opened = Model(model, device, rerank, trust)
    if reranker := opened.reranker:
        tuning.tune(opened.folder, opened.pipeline, reranker, rerank, parses)
        click.echo(reranker.weight)
