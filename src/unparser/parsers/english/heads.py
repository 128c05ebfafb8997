"""In UD, content words are the heads: not prepositions, copulas or the conjunct before."""

from collections.abc import Sequence

from unparser.parsers.english.slips import SUBJECTS
from unparser.parsers.nodes import Node

NOMINALS = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "DET")
_PLACES = {"here", "there", "where", "how", "away", "back", "home", "out", "outside", "inside"}
_PLACES |= {"over", "up", "down", "in", "on", "off", "around", "everywhere", "abroad", "upstairs"}
_FIXED = {
    tuple(words.split("_"))
    for words in """according_to as_for as_of as_to as_well as_well_as because_of due_to each_other
    in_order instead_of less_than more_than of_course prior_to rather_than so_that such_as
    """.split()  # noqa: SIM905
}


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
    if word.head and word.deprel in ("prep", "agent", "dative", "pcomp"):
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
        other for other in be.having("advmod", "prt") if other.text in _PLACES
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
    texts = [node.text for node in nodes]
    for start, first in enumerate(nodes):
        size = next((n for n in (3, 2) if tuple(texts[start : start + n]) in _FIXED), 0)
        words = nodes[start : start + size]
        tops = [word for word in words if word.head not in words]
        if size and all(top.head and top.head is tops[0].head for top in tops):
            if any(c not in words and c.upos != "PUNCT" for w in words for c in w.children):
                continue
            first.hang(tops[0].head, tops[0].deprel)
            for word in words[1:]:
                word.hang(first, "fixed")


def _turn_run_on(nodes: Sequence[Node]) -> None:
    """Of clauses set side by side, spaCy takes the last for the main one, and UD the first."""
    root = next(node for node in nodes if node.head is None)
    earlier = [clause for clause in root.having("ccomp") if clause.index < root.index]
    own = root.having("dobj", "cop", "xcomp", "acomp", "auxpass", "expl", "prt")
    own += [clause for clause in root.having("ccomp") if clause.index > root.index]
    parted = any(mark.text in ";-–—" and mark.index < root.index for mark in root.having("punct"))
    if earlier and root.lemma not in ("tell", "ask") and (own or parted):
        first, *rest = earlier
        first.hang(None, "root")
        for clause in (*rest, root):
            clause.hang(first, "parataxis")
        for opening in [child for child in root.children if child.index < first.index]:
            opening.hang(first)
