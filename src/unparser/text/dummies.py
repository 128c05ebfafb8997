"""French `il` is often taken for a dummy subject. It is one only beside certain words."""

import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path

from unparser.formats.parse import Parse, Row


def with_real_subjects(parse: Parse, language: str) -> Parse:
    if not (lemmas := _impersonal().get(language)):
        return parse
    rows = (
        row._replace(deprel="nsubj") if _is_personal(row, parse, lemmas) else row
        for row in parse.rows
    )
    return replace(parse, rows=tuple(rows))


@cache
def _impersonal() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def _is_personal(row: Row, parse: Parse, impersonal: list[str]) -> bool:
    if row.deprel != "expl:subj":
        return False
    clause = [other for other in parse.rows if row.head in (other.id, other.head)]
    relations = {other.deprel for other in clause if other.head == row.head}
    adjective = any(other.id == row.head and other.upos == "ADJ" for other in clause)
    extraposed = relations & {"csubj", "nsubj"} or (adjective and relations & {"ccomp", "xcomp"})
    return not extraposed and not any(other.lemma in impersonal for other in clause)
