"""A parsed sentence beside what the table and the dictionary say of its words."""

from collections.abc import Iterator
from dataclasses import dataclass

from unparser.grammar.table import Table
from unparser.lexicon.vocabulary import Entry, Vocabulary
from unparser.text.nodes import Node
from unparser.ud import features

VERBS = ("VERB", "AUX")
AUXILIARIES = ("aux", "aux:pass", "aux:tense", "cop")
SUBJECTS = ("nsubj", "nsubj:pass", "expl:subj")


@dataclass
class Reader:
    nodes: list[Node]
    table: Table
    vocabulary: Vocabulary

    @property
    def root(self) -> Node:
        return next(node for node in self.nodes if node.head is None)

    def beside(self, node: Node, step: int) -> Node | None:
        index = node.index + step
        return self.nodes[index] if 0 <= index < len(self.nodes) else None

    def plain(self, node: Node) -> str:
        return self.table.spellings.get(node.text) or node.text.lstrip("-")

    def is_clitic(self, node: Node) -> bool:
        return self.plain(node) in " ".join(self.table.clitics.order).split()

    def pronouns(self, node: Node) -> list[dict[str, str]]:
        """The features of each personal pronoun that is written so."""
        entries = self.table.pronouns.personal
        return [dict(features.split(e.feats)) for e in entries if e.form == self.plain(node)]

    def readings(self, node: Node, feats: str = "VerbForm=Fin") -> list[Entry]:
        """As a verb. The dictionary's come first, and among them those of the parser's lemma."""
        wanted = set(features.pairs(feats))
        found = [e for e in self.vocabulary.analyses(node.text) if e.upos in VERBS]
        listed = {e.lemma for e in found if not e.occurrences}
        found = [
            e for e in found if not e.occurrences or (e.lemma not in listed and e.occurrences > 2)
        ] or found
        found = [e for e in found if wanted.issubset(features.pairs(e.feats))]
        counts = {
            e.lemma: sum(o.occurrences for o in self.vocabulary.entries(e.lemma)) for e in found
        }
        return sorted(
            found, key=lambda e: (e.lemma != node.lemma or not counts[e.lemma], -counts[e.lemma])
        )

    def retag(self, node: Node, entry: Entry) -> None:
        node.upos = node.upos if node.upos in VERBS else "VERB"
        node.lemma, node.feats = entry.lemma, dict(features.split(entry.feats))

    def finite_verbs(self) -> Iterator[tuple[Node, Node]]:
        """Each with the head of its clause."""
        for node in self.nodes:
            if is_finite(node):
                yield node, clause_of(node)


def is_finite(node: Node) -> bool:
    return node.upos in VERBS and node.feats.get("VerbForm") == "Fin"


def is_relative(node: Node) -> bool:
    return "Rel" in node.feats.get("PronType", "")


def clause_of(verb: Node) -> Node:
    return verb.head if verb.head and verb.deprel in AUXILIARIES else verb


def has_verb(head: Node) -> bool:
    return any(map(is_finite, (head, *head.having(*AUXILIARIES))))


def adopt(head: Node, node: Node, deprel: str) -> None:
    """Hang a word on another, even if that is now below it."""
    if node in head.lineage():
        head.hang(node.head, node.deprel)
    node.hang(head, deprel)
