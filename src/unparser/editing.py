"""What an edit does to the rest of its tree: agreement, and the edits that cannot be met."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from unparser import features
from unparser.agreement import AGREEING
from unparser.formats.gold import written
from unparser.formats.parse import BLANK, Parse, Row
from unparser.sentence import Words
from unparser.stages import Attested, Inflector
from unparser.tree import Tree

_NOUNS = ("NOUN", "PROPN")
_MOST_BLANKS_RECOVERED = 4


def is_blank(row: Row) -> bool:
    return row.form == BLANK != row.lemma


def former_forms(parse: Parse) -> Mapping[int, str]:
    """What the blank words used to be, by id. In a file, the old `# text` still shows it."""
    blanks = [row for row in parse.rows if is_blank(row)]
    if parse.formers or not parse.text or not 0 < len(blanks) <= _MOST_BLANKS_RECOVERED:
        return parse.formers
    pattern, ids = "", []
    for form, words, space in written(parse, range(len(parse.rows))).tokens:
        row = parse.rows[words[0].node]
        if len(words) == 1 and is_blank(row):
            ids.append(row.id)
        pattern += r"(\S{1,40})" if ids[-1:] == [row.id] else re.escape(form)
        pattern += r"(?:\s+|$)" if space else r"\s*"
    found = re.fullmatch(pattern, parse.text)
    return dict(zip(ids, found.groups(), strict=True)) if found else {}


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
        for origin in sorted(given, key=lambda node: rows[node].upos not in _NOUNS):
            value, frontier = features.split(rows[origin].feats)[name], [origin]
            for node in frontier:
                for other, upward in links.get((node, name), ()):
                    # A noun has values of its own, and follows only an edited modifier or verb.
                    follows = upward and rows[origin].upos not in _NOUNS and name == "Number"
                    if other in settled or (rows[other].upos in _NOUNS and not follows):
                        continue
                    if upward and rows[origin].upos in _NOUNS:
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


def unmet(
    tree: Tree, words: Words, edits: Mapping[int, str | None], inflector: Inflector
) -> Iterator[tuple[int, str]]:
    """`edits` has the former form, if it is known, of each node that the user edited."""
    forms = {node: form for form, node in words}
    for index, former in edits.items():
        node, form = tree.nodes[index], forms[index]
        paradigm = [entry for entry in inflector.paradigm(node.lemma) if entry.upos == node.upos]
        if former is not None and former.lower() == form.lower():
            yield index, f"the edit had no effect: {node.lemma!r} is still {form!r}"
        elif pair := _never_seen(node.upos, node.feats, form.lower(), paradigm):
            yield index, f"the edit may not be met: the treebank never has {form!r} with {pair}"
        for child in tree.children[index]:
            if pair := inflector.agreement().clash(forms[child], tree.nodes[child], node):
                yield child, f"the edit cannot be met: {forms[child]!r} does not go with {pair}"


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


def _never_seen(upos: str, feats: str, form: str, paradigm: Sequence[Attested]) -> str | None:
    """A noun's gender that its lemma never has, or a value that leaves it in another's form."""
    if upos not in (*_NOUNS, "PRON"):
        return None
    for name, value in features.split(feats).items():
        entries = [e for e in paradigm if e.form == form or (name == "Gender" and upos in _NOUNS)]
        seen = {features.split(entry.feats).get(name) for entry in entries} - {None}
        if name in AGREEING and seen and value not in seen:
            return f"{name}={value}"
    return None
