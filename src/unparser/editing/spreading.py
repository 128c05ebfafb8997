"""Spread an edited gender or number to the words that agree with it."""

from dataclasses import replace

from unparser.editing.blanks import former_forms, is_blank
from unparser.formats.parse import BLANK, Parse, Row
from unparser.language import features
from unparser.language.agreement import AGREEING, NOUNS
from unparser.stages import Inflector


def agree(parse: Parse, inflector: Inflector) -> Parse:
    """Spread the gender and number of blank words, and blank each word that changes."""
    tree, sources = parse.tree()
    rows = [parse.rows[source] for source in sources]
    edited = [node for node, row in enumerate(rows) if is_blank(row)]
    links: dict[tuple[int, str], list[tuple[int, bool]]] = {}
    for governor, governed, name in inflector.agreement().pairs(tree):
        links.setdefault((governor, name), []).append((governed, False))
        links.setdefault((governed, name), []).append((governor, True))
    for name in AGREEING:
        given = [node for node in edited if name in features.split(rows[node].feats)]
        settled = set(given)
        for origin in sorted(given, key=lambda node: rows[node].upos not in NOUNS):
            value, frontier = features.split(rows[origin].feats)[name], [origin]
            for node in frontier:
                for other, upward in links.get((node, name), ()):
                    # A noun has values of its own, and follows only an edited modifier or verb.
                    follows = upward and rows[origin].upos not in NOUNS and name == "Number"
                    if other in settled or (rows[other].upos in NOUNS and not follows):
                        continue
                    if upward and rows[origin].upos in NOUNS:
                        continue
                    settled.add(other)
                    frontier.append(other)
                    if _must_change(rows[other], name, value, inflector):
                        feats = features.join({**features.split(rows[other].feats), name: value})
                        rows[other] = rows[other]._replace(feats=feats, form=BLANK)
    changed = {row.id: row for row in rows}
    formers = {row.id: row.form for row in parse.rows if row.form != changed[row.id].form}
    return replace(
        parse,
        rows=tuple(changed[row.id] for row in parse.rows),
        formers={**former_forms(parse), **formers},
    )


def _must_change(row: Row, name: str, value: str, inflector: Inflector) -> bool:
    if (own := features.split(row.feats).get(name)) is not None:
        return value not in own.split(",")
    # The word is not marked for this feature. Other forms of it may be.
    marked = [
        entry.form
        for entry in inflector.paradigm(row.lemma)
        if entry.upos == row.upos
        and features.split(entry.feats).get(name) == value
        and features.compatible(entry.feats, row.feats)
    ]
    return bool(marked) and row.form.lower() not in marked
