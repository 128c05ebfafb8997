"""Split what spaCy keeps as one token and UD does not, as `del`, `au` and `deu-lhe`."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from unparser.formats.parse import Multiword, Parse, Row
from unparser.ud import features

_NOT_UD = ("PunctSide", "PunctType", "AdvType")


@cache
def _tables() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def unfused(parse: Parse, language: str) -> Parse:
    table = _tables().get(language, {})
    rows = [row._replace(feats=features.without(row.feats, *_NOT_UD)) for row in parse.rows]
    pieces = [list(_pieces(_personal(row, rows, table), table)) for row in rows]
    ids, count = {0: 0}, 0
    for row, parts in zip(rows, pieces, strict=True):
        ids[row.id], count = count + 1, count + len(parts)
    words, spans = list[Row](), []
    for row, parts in zip(rows, pieces, strict=True):
        if len(parts) > 1:
            spans.append(Multiword(len(words) + 1, len(words) + len(parts), row.form, row.misc))
        for part in parts:
            misc = row.misc if len(parts) == 1 else ""
            words.append(part._replace(id=len(words) + 1, head=ids[part.head], misc=misc))
    return replace(parse, rows=tuple(words), multiwords=tuple(spans))


def _pieces(row: Row, table: Mapping[str, Any]) -> Iterator[Row]:
    form = row.form.lower()
    host, _, clitic = row.form.rpartition("-")
    if (
        form in table.get("prepositions", ())
        and row.deprel in ("case", "mark", "fixed")
        and row.head
    ):
        preposition, article = table["prepositions"][form].split()
        lemma, feats = table["articles"][article].split()
        yield row._replace(form=preposition, lemma=preposition, upos="ADP", xpos="", feats="")
        deprel = "det" if row.deprel == "case" else row.deprel
        yield row._replace(
            form=article, lemma=lemma, upos="DET", xpos="", feats=feats, deprel=deprel
        )
    elif form in table.get("determiners", ()) and row.deprel == "det":
        lemma, feats = table["determiners"][form].split()
        yield row._replace(lemma=lemma, upos="DET", feats=feats)
    elif host and row.upos in ("VERB", "AUX") and clitic.lower() in table.get("enclitics", ()):
        lemma, deprel, feats = table["enclitics"][clitic.lower()].split()
        own = features.without(
            row.feats, "Case", "PronType", *("Gender",) * ("Part" not in row.feats)
        )
        yield row._replace(
            form=host,
            lemma=row.lemma.split()[0].rpartition("-")[0] or row.lemma.split()[0],
            feats=own,
        )
        head = row.head if row.upos == "AUX" and row.head else row.id
        yield Row(0, clitic, lemma, "PRON", "", feats, head, deprel, line=row.line)
    else:
        yield row


def _personal(row: Row, rows: list[Row], table: Mapping[str, Any]) -> Row:
    """French `il` is often taken for a dummy subject. It is one only beside certain words."""
    if row.deprel != "expl:subj" or "impersonal" not in table:
        return row
    clause = [other for other in rows if row.head in (other.id, other.head)]
    heavy = any(other.deprel in ("csubj", "nsubj") and other.head == row.head for other in clause)
    adjective = any(other.id == row.head and other.upos == "ADJ" for other in clause)
    completed = any(
        other.deprel in ("ccomp", "xcomp") and other.head == row.head for other in clause
    )
    if (
        heavy
        or (adjective and completed)
        or any(other.lemma in table["impersonal"] for other in clause)
    ):
        return row
    return row._replace(deprel="nsubj")
