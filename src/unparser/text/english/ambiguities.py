"""Where an English parse may well be wrong, although its words fit it."""

from collections.abc import Iterator

from unparser.formats.parse import Parse, Row
from unparser.text.english.lists import words
from unparser.text.nodes import Node
from unparser.text.proofreading import Proofreader


def of_clause(proofreader: Proofreader, parse: Parse, clause: Node, verb: Node) -> Iterator[str]:
    """`verb` is the finite one."""
    row = parse.rows[verb.index]
    if clause.head is None and _lacks_subject(clause, verb):
        yield f"{row.form!r} has no subject"
    subjects = clause.having("nsubj", "nsubj:pass")
    if not subjects and clause.upos == "VERB" and clause.head is None:
        known = proofreader.analyses(parse.rows[clause.index].form, "VERB")
        if not known or not clause.children or clause.lemma == "thank":
            yield f"{clause.text!r} may be a name or a formula, and no clause"
    if verb.text == "am" and any(subject.text != "i" for subject in subjects):
        yield f"{row.form!r} may be a time of day"
    if _hyphenated(parse, clause.index) and clause.upos == "VERB":
        yield f"{clause.text!r} is only part of a word"
    for subject in filter(_is_pair, clause.having("nsubj", "nsubj:pass")):
        if verb.index > subject.index and not proofreader.fits(row, {"Number": "Plur"}):
            yield f"{row.form!r} does not agree with {subject.text!r} and its conjunct"
    for noun in _bare_conjuncts(clause) if clause is verb else ():
        if may_be_verb(proofreader, parse.rows[noun.index], row) > 0.3:
            yield f"{noun.text!r} may be a verb, like {row.form!r}"


def of_her(proofreader: Proofreader, word: Node) -> Iterator[str]:
    """`her` before a noun may be an object, which other pronouns would show."""
    noun = word.head if word.text == "her" and word.deprel == "nmod:poss" else None
    verb = noun.head if noun and noun.deprel == "obj" else None
    if noun is None or verb is None or verb.index != word.index - 1:
        return
    recipients = [o for o in verb.having("obl") if any(c.text in ("to", "for") for c in o.children)]
    complete = recipients or verb.having("iobj", "xcomp", "ccomp", "compound:prt")
    bare = noun.feats.get("Number") == "Plur" or verb.lemma not in ("ask", "bring", "buy", "call")
    analyses = proofreader.analyses(noun.text, "VERB")
    shares = [proofreader.vocabulary.parts_of_speech(e.lemma).get("VERB", 0) for e in analyses]
    verbal = verb.lemma in words("watching") and max(shares, default=0) > 0.5
    if not complete and (verbal or (bare and verb.lemma in words("two_objects"))):
        yield f"'her' may be the object of {verb.text!r}, or say whose {noun.text!r} it is"


def _hyphenated(parse: Parse, at: int) -> bool:
    """spaCy parts `e-mailed` into three words, of which any may be taken for the verb."""
    rows = parse.rows
    hyphens = (n for n in (at - 1, at + 1) if 0 < n < len(rows) - 1 and rows[n].form == "-")
    return any(all("SpaceAfter=No" in row.misc for row in rows[n - 1 : n + 1]) for n in hyphens)


def _lacks_subject(clause: Node, verb: Node) -> bool:
    """English leaves a subject out only at the start of a statement."""
    if verb.feats.get("Mood") == "Imp":
        return False
    if any(child.deprel.startswith(("nsubj", "csubj", "expl")) for child in clause.children):
        return False
    before = [child for child in clause.children if child.index < verb.index]
    asks = any("?" in mark.text for mark in clause.having("punct")) or verb.lemma == "be"
    return asks or any(word.upos in ("NOUN", "PROPN", "PRON", "DET") for word in before)


def may_be_verb(proofreader: Proofreader, noun: Row, verb: Row) -> float:
    """If the noun is also a verb form like this one, how often its lemma is a verb."""
    entries = proofreader.analyses(noun.form, "VERB") if noun.form.islower() else []
    lemmas = (
        e.lemma for e in entries if proofreader.explains(noun.form, e.lemma, "VERB", verb.feats)
    )
    return max(
        (proofreader.vocabulary.parts_of_speech(x).get("VERB", 0) for x in lemmas), default=0
    )


def _bare_conjuncts(verb: Node) -> Iterator[Node]:
    """As `drinks` in `orders a pizza and drinks`, and `shudders` in `whistles, shudders`."""
    for noun in verb.having("obj"):
        if noun.index == verb.index + 2 and any(mark.text == "," for mark in noun.children):
            yield noun
    for first in (verb, *verb.having("obj", "obl")):
        if first.upos != "NOUN" or first.having("det", "nmod:poss"):
            for noun in first.having("conj"):
                alike = noun.feats.get("Number") == first.feats.get("Number")
                modified = noun.having("det", "amod", "compound", "nummod", "nmod:poss", "case")
                if noun.upos == "NOUN" and not modified and not (alike and first.upos == "NOUN"):
                    yield noun


def _is_pair(subject: Node) -> bool:
    """Two phrases, each with an article of its own, as in `the cat and the dog`."""
    others = [other for other in subject.having("conj") if other.having("det")]
    return any(cc.text == "and" for other in others for cc in other.having("cc"))
