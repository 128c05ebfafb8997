"""The commands that show what a model knows."""

import json
import textwrap
import unicodedata

import click

from unparser.cli import options


@click.command()
@click.argument("treebank")
@options.model
@click.option("--top", type=click.IntRange(1), metavar="N", help="List only the N surest.")
@options.skip_invalid
@options.trust
def check(
    treebank: str, model: str, top: int | None, skip_invalid: bool, trust: tuple[str, ...]
) -> None:
    """List the words whose form the model confidently contradicts, surest first.

    Such a word often has a wrong feature or lemma. Its own occurrence is never evidence for it, so
    the treebank may be the one that the model was trained on.

    \b
    Example:
      unparser check es_ancora-ud-train.conllu -m models/es --top 50
    """
    from unparser.formats.treebank import read_treebank
    from unparser.runtime.checking import suspects
    from unparser.runtime.model import Model

    parses, opened = read_treebank([treebank], skip_invalid), Model(model, trust=trust)
    found = suspects(parses, opened.pipeline.inflector, opened.meta["xpos"])
    for log_odds, parse, row, expected in found[:top]:
        click.echo(
            f"{parse.source}:{row.line}: sentence {parse.sent_id or '?'}: {row.form!r} should be "
            f"{expected!r} for {row.lemma} {row.upos} {row.feats or '_'} (log-odds {log_odds:.1f})"
        )


@click.command()
@click.argument("lemma", required=False)
@options.model
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@options.trust
def info(lemma: str | None, model: str, as_json: bool, trust: tuple[str, ...]) -> None:
    """Describe a model, or list the features and forms that it has for a lemma.

    Each form has its count in the treebank. One with a count of 0 is from the dictionary.

    \b
    Examples:
      unparser info -m models/fr
      unparser info be
    """
    if lemma is None:
        _describe(model, as_json)
        return
    from unparser.lexicon.vocabulary import vocabulary_of
    from unparser.runtime.model import Model
    from unparser.stages import Attested

    inflector = Model(model, trust=trust).pipeline.inflector
    lemma = unicodedata.normalize("NFC", lemma)
    paradigm = sorted(inflector.paradigm(lemma))
    if vocabulary := vocabulary_of(inflector):
        entries = vocabulary.entries(lemma)
        paradigm += [Attested(*entry[1:]) for entry in entries if entry.listed]
    if as_json:
        click.echo(json.dumps([entry._asdict() for entry in paradigm], ensure_ascii=False))
    elif not paradigm:
        click.echo(f"{lemma!r} is not in the training data; it is inflected by its spelling")
    else:
        width = max(len(entry.form) for entry in paradigm)
        for upos, feats, form, count in paradigm:
            click.echo(f"{count:>6}  {form:<{width}}  {upos:<5}  {feats or '_'}")


def _describe(model: str, as_json: bool) -> None:
    from unparser.formats.files import read_json
    from unparser.store.folder import INVENTORY, model_folder, read_meta

    folder = model_folder(model)
    meta = read_meta(folder, ("system", "language", "xpos", "components", "data", "dev_scores"))
    known = read_json(folder / INVENTORY)
    if as_json:
        labels = {name: known[name] for name in ("upos", "relations", "features")}
        click.echo(json.dumps(meta | labels, ensure_ascii=False))
        return
    train = meta["data"]["train"]
    facts = {
        "folder": str(folder),
        "language": meta["language"] or "not recorded",
        "system": f"{meta['system']} ({', '.join(c['name'] for c in meta['components'].values())})",
        "trained on": f"{', '.join(file['name'] for file in train['files'])}: "
        f"{train['sentences']} sentences, {train['words']} words",
        "dictionary": ", ".join(source["name"] for source in meta.get("dictionaries", ()))
        or "none",
        "XPOS": "used when given" if meta["xpos"] else "ignored",
        "dev scores": ", ".join(f"{name} {score:.2f}" for name, score in meta["dev_scores"].items())
        + (f" (tokeniser {meta['dev_tokeniser']})" if "dev_tokeniser" in meta else ""),
        "UPOS": " ".join(known["upos"]),
        "relations": " ".join(known["relations"]),
        "features": " ".join(f"{n}={','.join(values)}" for n, values in known["features"].items()),
    }
    for name, text in facts.items():
        lines = textwrap.wrap(text, 86, break_long_words=False, break_on_hyphens=False)
        click.echo(f"{name:<12}" + f"\n{'':12}".join(lines))
