"""UD's names for the relations, once the heads are UD's."""

from collections.abc import Sequence

from unparser.parsers.english.heads import NOMINALS
from unparser.parsers.nodes import Node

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
_TAKE_INDIRECT_OBJECT = {
    "tell",
    "ask",
    "advise",
    "convince",
    "inform",
    "persuade",
    "remind",
    "warn",
}


def relabel(nodes: Sequence[Node]) -> None:
    for node in nodes:
        if node.head:
            _split_small_clause(node, node.head)
    for node in nodes:
        if node.head:
            node.deprel = _relation(node, node.head)
    for node in nodes:
        if node.deprel == "nummod" and node.head and node.head.upos == "NUM":
            node.deprel = "compound"
        elif node.xpos == "$" and node.head and node.head.upos == "NUM":
            _currency(node, node.head)


def _currency(sign: Node, amount: Node) -> None:
    """In `$2 billion`, the sign is the noun."""
    parts = amount.having("compound", "nummod")
    sign.promote("nummod")
    for part in parts:
        if part is not sign:
            part.hang(amount, "compound")


def _split_small_clause(clause: Node, verb: Node) -> None:
    """In `made him laugh` and `want him to go`, UD has `him` as the first verb's object."""
    helpers = clause.having("aux", "auxpass", "cop")
    finite = any(word.xpos in ("VBD", "VBP", "VBZ", "MD") for word in (clause, *helpers))
    subjects = clause.having("nsubj", "nsubjpass")
    bare = clause.deprel == "ccomp" and not finite and not clause.having("mark")
    if bare and subjects and subjects[0].index > verb.index and not verb.having("dobj"):
        subjects[0].hang(verb, "dobj")
        clause.deprel = "xcomp"


def _relation(node: Node, head: Node) -> str:
    relation = node.deprel
    if relation == "aux" and node.xpos == "TO":
        return "mark"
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
    if relation == "dobj" and head.lemma in _TAKE_INDIRECT_OBJECT and head.having("ccomp", "xcomp"):
        return "iobj"
    if node.upos == "PUNCT" and not node.children:
        return "punct"
    if relation == "punct" and any(map(str.isalnum, node.text)):
        return "dep"
    return _RENAMED.get(relation, relation)
