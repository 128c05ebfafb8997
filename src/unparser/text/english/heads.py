"""In UD, content words are the heads: not prepositions, copulas or the conjunct before."""

from collections.abc import Sequence

from unparser.text.english.lists import words
from unparser.text.english.slips import SUBJECTS
from unparser.text.nodes import Node

NOMINALS = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "DET")


def lower_function_words(nodes: Sequence[Node]) -> None:
    _flatten_coordination(nodes)
    for node in sorted(nodes, key=lambda node: -len(list(node.lineage()))):
        if node.having("pobj", "pcomp") or node.deprel in ("prep", "agent"):
            _preposition(node)
    for node in nodes:
        if node.lemma == "be" and node.deprel not in ("aux", "auxpass", "cop"):
            _copula(node)
    _fix_expressions(nodes)
    _turn_run_on(nodes)


def _flatten_coordination(nodes: Sequence[Node]) -> None:
    for node in nodes:
        conjuncts = node.head.having("conj") if node.deprel == "cc" and node.head else []
        if later := [conjunct for conjunct in conjuncts if conjunct.index > node.index]:
            node.hang(later[0])
    for node in nodes:
        while node.deprel == "conj" and node.head and node.head.deprel == "conj":
            node.hang(node.head.head)


def _preposition(word: Node) -> None:
    """The deepest come first, so the `of` in `out of town` has already given way to its noun."""
    complements = word.having("pobj") or word.having("pcomp") or word.having("obl", "nmod")
    complements = sorted(complements, key=lambda other: other.text in ("of", "to", "for"))
    if not complements and word.deprel in ("prep", "agent"):
        complements = [c for c in word.having("amod", "advmod") if c.index > word.index]
    complement = complements[0] if complements else word
    clause = complement.deprel == "pcomp" and complement.upos in ("VERB", "AUX")
    if word.head and word.deprel in ("prep", "agent", "dative", "pcomp", "prt"):
        nominal = word.head.upos in NOMINALS
        kinds = ("acl", "advcl") if clause else ("nmod", "obl")
        word.deprel = "obl:agent" if word.deprel == "agent" and not clause else kinds[not nominal]
    if complement is not word:
        complement.promote("mark" if clause else "case")
        word.upos = "SCONJ" if clause else "ADP" if word.upos == "SCONJ" else word.upos


def _copula(be: Node) -> None:
    if any(other.text == "there" for other in be.having("expl")):
        be.upos = "VERB"
        for subject in be.having("attr")[:1]:
            subject.deprel = "nsubj"
        return
    _find_inverted_subject(be)
    predicates = be.having("acomp") or be.having("attr", "oprd", "dobj")
    predicates = predicates or [
        other for other in be.having("advmod", "prt") if other.text in words("places")
    ]
    predicates = predicates or [other for other in be.having("obl") if other.index > be.index]
    be.upos = "AUX"
    if predicates:
        predicates[0].promote("cop")
    elif clauses := [c for c in be.having("xcomp", "ccomp") if c.index > be.index]:
        for subject in be.having("nsubj", "csubj"):
            subject.deprel += ":outer"
        clauses[0].promote("cop")


def _find_inverted_subject(be: Node) -> None:
    """In `Is that his coat?`, both phrases may be taken for the predicate."""
    after = [other for other in be.having("attr", "acomp") if other.index > be.index]
    if not be.having(*SUBJECTS) and len(after) > 1 and after[0].deprel == "attr":
        after[0].deprel = "nsubj"


def _fix_expressions(nodes: Sequence[Node]) -> None:
    for start, first in enumerate(nodes):
        spans = (nodes[start : start + size] for size in (3, 2))
        span = next((s for s in spans if "_".join(n.text for n in s) in words("fixed")), [])
        tops = [word for word in span if word.head not in span]
        modified = any(c not in span and c.upos != "PUNCT" for word in span for c in word.children)
        if span and not modified and all(top.head and top.head is tops[0].head for top in tops):
            first.hang(tops[0].head, tops[0].deprel)
            for word in span[1:]:
                word.hang(first, "fixed")


def _turn_run_on(nodes: Sequence[Node]) -> None:
    """Of clauses set side by side, spaCy takes the last for the main one, and UD the first."""
    root = next(node for node in nodes if node.head is None)
    earlier = [clause for clause in root.having("ccomp") if clause.index < root.index]
    if not earlier or any(node.text in ('"', "“", "”", "‘") for node in nodes[: root.index]):
        return
    completed = [c for c in root.having("ccomp", "xcomp", "cop") if c.index > root.index]
    completed += [] if root.lemma in ("tell", "ask") else root.having("dobj")
    parted = any(node.text == ";" for node in nodes[earlier[0].index : root.index])
    if root.lemma not in words("reporting") or completed or parted or root.having("neg"):
        first, *rest = earlier
        first.hang(None, "root")
        for clause in (*rest, root):
            clause.hang(first, "parataxis")
        for opening in [child for child in root.children if child.index < first.index]:
            opening.hang(first)
