"""The commands that write sentences and words."""

import sys
from contextlib import closing
from functools import partial

import click

from unparser.cli import options


@click.command()
@click.argument("source", metavar="[INPUT]", default="-")
@options.model
@options.dictionary
@click.option("-o", "--output", metavar="FILE", help="[default: stdout]")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "conllu", "sr18", "jsonl"]),
    default="text",
    show_default=True,
)
@click.option(
    "--keep",
    multiple=True,
    type=click.Choice(["order", "forms"]),
    help="Keep the row order, the forms or both. A FORM of _ is always regenerated.",
)
@click.option("--agree", is_flag=True, help="Spread a regenerated word's gender and number.")
@click.option("--complete", is_flag=True, help="Add the function words that the features call for.")
@click.option(
    "--contractions",
    type=click.Choice(["always", "never"]),
    help="Whether to write didn't or did not.  [default: never with --complete, else as learned]",
)
@click.option("--attested", is_flag=True, help="Refuse a tree in which a form would be a guess.")
@click.option("--nbest", type=click.IntRange(1), metavar="K", help="Give the K best, up to 10000.")
@click.option("--rerank", metavar="MODEL", help="Let a causal language model choose the order.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes for a long input, at about 200 MB each.  [default: 2, or 1 with --rerank]",
)
@options.skip_invalid
@options.strict
@options.device
@options.trust
def realise(
    source: str,
    model: str,
    dictionary: tuple[str, ...],
    output: str | None,
    style: str,
    keep: tuple[str, ...],
    agree: bool,
    complete: bool,
    contractions: str | None,
    attested: bool,
    nbest: int | None,
    rerank: str | None,
    jobs: int | None,
    skip_invalid: bool,
    strict: bool,
    device: str,
    trust: tuple[str, ...],
) -> None:
    """Write a sentence for each tree of a CoNLL-U or SR'18/19 file, or of stdin.

    \b
    Examples:
      unparser realise trees.conllu
      unparser realise trees.conllu -m models/fr --format conllu -o out.conllu
      unparser realise edited.conllu --keep order --keep forms --agree
      unparser realise trees.conllu --nbest 5
    """
    if agree and not keep:
        raise click.UsageError("--agree spreads an edit, so add --keep order --keep forms")
    for given in (source, *dictionary):
        options.require_distinct(given, output)
    from unparser.cli import workers
    from unparser.cli.output import render_batch, write_batches
    from unparser.cli.pauses import with_pauses
    from unparser.formats.reader import scan_file
    from unparser.nn.device import usable_cores
    from unparser.runtime.driver import batches
    from unparser.runtime.model import Model
    from unparser.runtime.options import Options

    workers.collect_rarely()
    opened = Model(model, device, rerank, trust, dictionary)
    chosen = Options.of(keep, agree, strict, attested, complete, contractions, nbest=nbest or 0)
    jobs = jobs or (1 if rerank else min(2, usable_cores()))
    todo = batches(opened, with_pauses(scan_file(source), source), chosen)
    results = workers.as_needed(partial(render_batch, opened, chosen, style), todo, jobs)
    with options.writing(output) as out, closing(results):
        write_batches(results, out, style, skip_invalid)


@click.command()
@click.argument("word", metavar="[LEMMA UPOS [FEATS]]", nargs=-1)
@options.model
@options.dictionary
@options.strict
@options.trust
def inflect(
    word: tuple[str, ...],
    model: str,
    dictionary: tuple[str, ...],
    strict: bool,
    trust: tuple[str, ...],
) -> None:
    """Inflect one word, or each tab-separated LEMMA, UPOS, FEATS line of stdin.

    A form that is a guess is reported on stderr.

    \b
    Examples:
      unparser inflect mouse NOUN Number=Plur
      unparser inflect go VERB 'Tense=Past|VerbForm=Part'
      unparser inflect < words.tsv
    """
    if len(word) not in (0, 2, 3):
        raise click.UsageError("give LEMMA UPOS FEATS, with the features quoted: 'A=B|C=D'")
    from unparser.formats.words import read_words, word_parse
    from unparser.runtime.inflecting import inflect_words
    from unparser.runtime.model import Model

    words = [word_parse(*word[:3])] if word else list(read_words("-"))
    opened = Model(model, trust=trust, dictionary=dictionary)
    forms = iter(inflect_words(opened, [w for w in words if w], strict))
    sys.stdout.writelines(f"{next(forms) if parse else ''}\n" for parse in words)
