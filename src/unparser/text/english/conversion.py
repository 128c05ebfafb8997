"""The steps from spaCy's English labels, which are ClearNLP's, to those of UD."""

from dataclasses import replace
from itertools import pairwise

from unparser.formats.parse import Multiword, Parse, misc_value
from unparser.text.english import heads, morphology, relations, slips
from unparser.text.english.lists import words
from unparser.text.nodes import nodes_of, with_nodes
from unparser.text.punctuation import reattach


def has_spacy_labels(parse: Parse) -> bool:
    return any(row.deprel in relations.NOT_UD or "PunctType" in row.feats for row in parse.rows)


def to_ud(parse: Parse) -> Parse:
    nodes = nodes_of(parse)
    slips.mend(nodes)
    heads.lower_function_words(nodes)
    relations.relabel(nodes)
    morphology.annotate(nodes)
    reattach(nodes)
    return _with_contractions(with_nodes(parse, nodes))


def _with_contractions(parse: Parse) -> Parse:
    """`didn't` and `John's` are multiword tokens."""
    rows, spans = list(parse.rows), list[Multiword]()
    for at, (host, row) in enumerate(pairwise(parse.rows)):
        clitic = row.form.lower().replace("’", "'") in words("clitics") and row.upos in (
            "AUX",
            "PART",
            "PRON",
            "VERB",
        )
        if clitic and misc_value(host.misc, "SpaceAfter") == "No" and host.upos != "PUNCT":
            joined = bool(spans) and spans[-1].last == host.id
            start = spans.pop() if joined else Multiword(host.id, host.id, host.form)
            spans.append(Multiword(start.first, row.id, start.form + row.form, row.misc))
            rows[at : at + 2] = host._replace(misc=""), row._replace(misc="")
    # The two parts of `gonna` are no words apart, so neither is ever written again.
    slurred = [s for s in spans if s.form.lower().endswith(("na", "ta"))]
    literals = {r.id: r.form for r in rows if any(s.first <= r.id <= s.last for s in slurred)}
    return replace(parse, rows=tuple(rows), multiwords=tuple(spans), literals=literals)
