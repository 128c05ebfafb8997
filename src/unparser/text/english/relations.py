"""UD's names for the relations, once the heads are UD's."""

from collections.abc import Sequence

from unparser.text.english.heads import NOMINALS
from unparser.text.english.lists import words
from unparser.text.nodes import Node

_RENAMED = {
    "acomp": "xcomp",
    "agent": "obl:agent",
    "attr": "xcomp",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "intj": "discourse",
    "meta": "dep",
    "neg": "advmod",
    "npadvmod": "obl:unmarked",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "pcomp": "advcl",
    "pobj": "obl",
    "poss": "nmod:poss",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "prep": "obl",
    "prt": "compound:prt",
    "quantmod": "advmod",
    "relcl": "acl:relcl",
}
NOT_UD = frozenset(_RENAMED)


def relabel(nodes: Sequence[Node]) -> None:
    for node in nodes:
        if node.head:
            _split_small_clause(node, node.head)
    for node in nodes:
        if node.head:
            node.deprel = _relation(node, node.head)
    for node in nodes:
        if node.text == "it" and node.deprel.startswith("nsubj") and node.head:
            _extraposition(node, node.head)
        elif node.deprel == "nummod" and node.head and node.head.upos == "NUM":
            node.deprel = "compound"
        elif node.xpos == "$" and node.head and node.head.upos == "NUM":
            _currency(node, node.head)


def _extraposition(it: Node, predicate: Node) -> None:
    """In `It is hard to say`, the clause is the subject, and `it` holds its place."""
    clauses = [c for c in predicate.having("xcomp", "ccomp") if c.index > predicate.index]
    clauses = [c for c in clauses if c.upos == "VERB" or c.having("cop")]
    adjective = predicate.upos == "ADJ" and predicate.lemma not in words("of_things")
    noun = predicate.upos == "NOUN" and predicate.having("cop")
    costs = predicate.lemma in ("take", "cost") and predicate.having("obj")
    seems = predicate.lemma in ("seem", "appear", "turn") and predicate.having("ccomp")
    if predicate.lemma in ("seem", "look", "sound", "feel") and any(
        mark.text in ("like", "as") for c in predicate.having("advcl") for mark in c.having("mark")
    ):
        it.deprel = "expl"
    elif clauses and (seems or adjective or noun or costs):
        it.deprel, clauses[0].deprel = "expl", clauses[0].deprel if seems else "csubj"


def _currency(sign: Node, amount: Node) -> None:
    """In `$2 billion`, the sign is the noun."""
    parts = amount.having("compound", "nummod")
    sign.promote("nummod")
    for part in parts:
        if part is not sign:
            part.hang(amount, "compound")


def _split_small_clause(clause: Node, verb: Node) -> None:
    """In `made him laugh` and `want him to go`, UD has `him` as the first verb's object."""
    above = verb.head if verb.deprel == "dobj" and clause.index > verb.index else None
    if (
        above
        and above.lemma in words("leaving")
        and clause.deprel in ("acl", "amod")
        and not clause.children
    ):
        clause.hang(above, "xcomp")  # It left commuters stranded.
        return
    auxiliaries = clause.having("aux", "auxpass", "cop")
    finite = any(word.xpos in ("VBD", "VBP", "VBZ", "MD") for word in (clause, *auxiliaries))
    subjects = clause.having("nsubj", "nsubjpass")
    bare = (
        clause.deprel in ("ccomp", "oprd", "advmod", "prt")
        and not finite
        and not clause.having("mark")
    )
    if bare and subjects and subjects[0].index > verb.index and not verb.having("dobj"):
        subjects[0].hang(verb, "dobj")
        clause.deprel = "xcomp"


def _relation(node: Node, head: Node) -> str:
    relation = node.deprel
    if relation == "aux" and node.xpos == "TO":
        return "mark"
    if relation in ("dobj", "attr") and any(word.text == "there" for word in head.having("expl")):
        return "obl" if head.having("nsubj") else "nsubj"
    if relation == "conj" and head.upos == "PROPN" and any(c.text == "&" for c in node.children):
        return "flat"  # One firm, with a singular verb.
    if relation == "npadvmod" and head.upos in NOMINALS and not head.having("cop"):
        return "nmod:unmarked"
    if (
        relation == "nmod"
        and node.index < head.index
        and node.xpos != "$"
        and not node.having("case")
    ):
        return "compound"
    if relation == "relcl" and any(aux.xpos == "TO" for aux in node.having("aux", "mark")):
        return "acl"
    if relation == "dobj" and head.lemma in words("telling") and head.having("ccomp", "xcomp"):
        return "iobj"
    if (
        relation == "dobj"
        and node.lemma in words("times")
        and head.lemma not in words("using_time")
    ):
        return "obl:unmarked"
    if relation == "dobj" and head.lemma in words("intransitive"):
        return "xcomp"
    if node.upos == "PUNCT" and not node.children:
        return "punct"
    if relation == "punct" and any(map(str.isalnum, node.text)):
        return "dep"
    return _RENAMED.get(relation, relation)
