"""Split what spaCy keeps as one token and UD does not, as `del`, `au` and `deu-lhe`."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from unparser.formats.parse import Parse, Row
from unparser.text.tokens import Cut, retokenised
from unparser.ud import features
from unparser.ud.relations import VERBS

_NOT_UD = ("PunctSide", "PunctType", "AdvType")


@cache
def _tables() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def unfused(parse: Parse, language: str) -> Parse:
    table = _tables().get(language, {})
    rows = [row._replace(feats=features.without(row.feats, *_NOT_UD)) for row in parse.rows]
    rows = [_personal(row, rows, table) for row in rows]
    cuts = [Cut([row], words) for row in rows if (words := _words(row, table))]
    return retokenised(replace(parse, rows=tuple(rows)), cuts)


def _words(row: Row, table: Mapping[str, Any]) -> list[Row]:
    form = row.form.lower()
    host, _, clitic = row.form.rpartition("-")
    if form in table.get("prepositions", ()) and row.deprel in ("case", "mark", "fixed"):
        preposition, article = table["prepositions"][form].split()
        lemma, feats = table["articles"][article].split()
        first = row._replace(form=preposition, lemma=preposition, upos="ADP", xpos="", feats="")
        deprel = "det" if row.deprel == "case" else row.deprel
        return [first, Row(0, article, lemma, "DET", "", feats, row.head, deprel, line=row.line)]
    if form in table.get("determiners", ()) and row.deprel == "det":
        lemma, feats = table["determiners"][form].split()
        return [row._replace(lemma=lemma, upos="DET", feats=feats)]
    if host and row.upos in VERBS and clitic.lower() in table.get("enclitics", ()):
        return _with_enclitic(row, *table["enclitics"][clitic.lower()].split())
    return []


def _with_enclitic(row: Row, lemma: str, deprel: str, feats: str) -> list[Row]:
    host, _, clitic = row.form.rpartition("-")
    own = features.without(row.feats, "Case", "PronType", *("Gender",) * ("Part" not in row.feats))
    stem = row.lemma.split()[0]
    verb = row._replace(form=host, lemma=stem.rpartition("-")[0] or stem, feats=own)
    head = row.head if row.upos == "AUX" and row.head else row.id
    return [verb, Row(0, clitic, lemma, "PRON", "", feats, head, deprel, line=row.line)]


def _personal(row: Row, rows: list[Row], table: Mapping[str, Any]) -> Row:
    """French `il` is often taken for a dummy subject. It is one only beside certain words."""
    if row.deprel != "expl:subj" or "impersonal" not in table:
        return row
    clause = [other for other in rows if row.head in (other.id, other.head)]
    relations = {other.deprel for other in clause if other.head == row.head}
    adjective = any(other.id == row.head and other.upos == "ADJ" for other in clause)
    extraposed = relations & {"csubj", "nsubj"} or (adjective and relations & {"ccomp", "xcomp"})
    impersonal = any(other.lemma in table["impersonal"] for other in clause)
    return row if extraposed or impersonal else row._replace(deprel="nsubj")
