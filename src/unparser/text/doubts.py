"""Signs that a parse does not explain the words that an edit is about to touch."""

from collections.abc import Collection, Iterator

from unparser.formats.parse import Parse
from unparser.text.english import ambiguities
from unparser.text.nodes import Node, nodes_of
from unparser.text.proofreading import VERBS, Proofreader
from unparser.text.romance import repairs
from unparser.text.romance.reader import Reader

_AUXILIARIES = ("aux", "aux:pass", "aux:tense", "cop")
_SUBJECTS = ("nsubj", "nsubj:pass")


def doubt(proofreader: Proofreader, parse: Parse, ids: Collection[int]) -> str | None:
    """The first reason not to trust the parse of these words."""
    nodes = nodes_of(parse)
    touched = [node for node in nodes if parse.rows[node.index].id in ids]
    for node in touched:
        clause = node.head if node.deprel in _AUXILIARIES and node.head else node
        reasons = [*_of_word(proofreader, parse, node)]
        if node.upos in VERBS:
            reasons += _of_clause(proofreader, parse, clause)
        else:
            reasons += [*_of_noun(node), *ambiguities.of_her(proofreader, node)]
        if proofreader.table:
            reasons += repairs.doubts(
                Reader(nodes, proofreader.table, proofreader.vocabulary), node
            )
        if reasons:
            return f"the parse is in doubt: {reasons[0]}"
    return None


def is_finite(node: Node) -> bool:
    return node.feats.get("VerbForm") == "Fin"


def _of_word(proofreader: Proofreader, parse: Parse, node: Node) -> Iterator[str]:
    row = parse.rows[node.index]
    if node.upos not in VERBS or row.id in parse.literals:
        return
    if proofreader.explains(row.form, row.lemma, row.upos, row.feats):
        return
    listed = [e.upos for e in proofreader.vocabulary.analyses(row.form) if not e.occurrences]
    if not proofreader.fits(row, {}) or any(upos in VERBS for upos in listed):
        yield f"{row.form!r} is not the form of {row.lemma!r} with {row.feats or 'no features'}"
    elif "ADJ" in listed and not is_finite(node):
        return  # As `outdated`, which is never written again.
    elif listed or not row.form.replace("-", "").isalpha():
        yield f"{row.form!r} is not known as a verb"


def _of_noun(noun: Node) -> Iterator[str]:
    head = noun.head
    if (
        head
        and noun.deprel in _SUBJECTS
        and head.upos not in VERBS
        and not head.having(*_AUXILIARIES)
    ):
        yield f"the subject {noun.text!r} has no verb"
    for mark in noun.having("case"):
        owned = head and noun.deprel == "nmod:poss" and head.upos in ("NOUN", "PROPN")
        if mark.xpos == "POS" and not owned:
            yield f"{noun.text + mark.text!r} may hold a verb"


def _of_clause(proofreader: Proofreader, parse: Parse, clause: Node) -> Iterator[str]:
    def shown(node: Node) -> str:
        return repr(parse.rows[node.index].form)

    if clause.having("nsubj:outer", "csubj:outer"):
        return
    verbs = [*clause.having(*_AUXILIARIES), *[clause] * (clause.upos in VERBS)]
    finite, subjects = list(filter(is_finite, verbs)), clause.having(*_SUBJECTS)
    if len(finite) > 1:
        yield f"{shown(finite[0])} and {shown(finite[1])} are both finite, in one clause"
    if finite and finite[0].xpos.startswith(("VB", "MD")):  # Penn tags, and so English.
        yield from ambiguities.of_clause(proofreader, parse, clause, finite[0])
    if len(subjects) > 1 and all(subject.upos != "PRON" for subject in subjects[1:]):
        yield f"{shown(subjects[0])} and {shown(subjects[1])} are both the subject"
    neutral = proofreader.table.pronouns.neutral if proofreader.table else ()  # Ce sont.
    if (
        finite
        and len(subjects) == 1
        and _is_plain(subject := subjects[0])
        and subject.lemma not in neutral
    ):
        values = {"Person": subject.feats.get("Person", "3"), "Number": subject.feats["Number"]}
        row, noun = parse.rows[finite[0].index], parse.rows[subject.index]
        own = finite[0].feats.get("Number", "")
        either = proofreader.explains(noun.form, noun.lemma, "NOUN", f"Number={own}")
        if proofreader.fits(row, {}) and not proofreader.fits(row, values) and not either:
            yield f"{shown(finite[0])} does not agree with {shown(subject)}"


def _is_plain(subject: Node) -> bool:
    """Whether a subject's own number is all that its verb can agree with."""
    own = subject.feats.get("Number") in ("Sing", "Plur") and subject.feats.get("PronType") != "Rel"
    own &= "Polite" not in subject.feats  # Usted es.
    return own and subject.upos in ("NOUN", "PRON") and not subject.having("conj", "nmod", "nummod")
