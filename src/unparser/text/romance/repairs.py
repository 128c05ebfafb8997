"""Run the repairs in turn, and name what is still in doubt."""

from collections.abc import Iterator

from unparser.formats.parse import Parse
from unparser.grammar.table import Table
from unparser.lexicon.vocabulary import Vocabulary
from unparser.text.nodes import Node, nodes_of, with_nodes
from unparser.text.romance import enclitics, nominals, persons, pronouns, verbs
from unparser.text.romance.reader import SUBJECTS, Reader, clause_of, has_verb, is_finite

_REPAIRS = (
    nominals.nouns,
    verbs.existential,
    verbs.before_enclitics,
    verbs.after_pronouns,
    pronouns.particle,
    verbs.after_subject,
    verbs.main_verb,
    verbs.after_auxiliaries,
    verbs.negations,
    pronouns.proclitics,
    pronouns.enclitics,
    pronouns.dummies,
    nominals.partitives,
    persons.settle,
    verbs.coordinated,
    nominals.agents,
    nominals.adverbs,
    nominals.participles,
)


def repaired(parse: Parse, table: Table, vocabulary: Vocabulary) -> Parse:
    parse = enclitics.split(parse, table, vocabulary)
    reader = Reader(nodes_of(parse), table, vocabulary)
    for repair in _REPAIRS:
        repair(reader)
    return with_nodes(parse, reader.nodes)


def doubts(reader: Reader, node: Node) -> Iterator[str]:
    """About one word that an edit touches."""
    if node is reader.root and not has_verb(node):
        for before, word in zip(reader.nodes, reader.nodes[1:], strict=False):
            free = before.upos not in ("DET", "ADP") and word.upos != "DET"
            if free and (is_finite(word) or reader.readings(word, "Mood=Ind|Person=3")):
                yield f"{word.text!r} may be the verb of {node.text!r}"
        first = reader.nodes[0]  # Como mucha fruta.
        opens = reader.table.verbs.drops_subject and first.upos not in ("DET", "ADP")
        if opens and reader.readings(first, "Mood=Ind") and not any(reader.finite_verbs()):
            yield f"{first.text!r} may be a verb"
    head = clause_of(node)
    needs_one = not reader.table.verbs.drops_subject and node.feats.get("Mood") != "Imp"
    subjects = head.deprel == "conj" or head.having(*SUBJECTS, "csubj", "nsubj:caus")
    if is_finite(node) and needs_one and not subjects:
        yield f"{node.text!r} has no subject"
    if is_finite(node) and node is head:
        cell = "|".join(
            f"{n}={v}" for n, v in node.feats.items() if n in ("Mood", "Number", "Person")
        )
        for entry in reader.readings(node, cell):  # Ils durent: from durer, or from devoir.
            usual = any(other.occurrences for other in reader.vocabulary.entries(entry.lemma))
            if (
                usual
                and entry.lemma != node.lemma
                and node.feats.get("Tense") == "Past"
                and "Tense=Pres" in entry.feats
            ):
                yield f"{node.text!r} may be a form of {entry.lemma!r}"
    for verb, other in (
        reader.finite_verbs() if node.deprel in SUBJECTS and not has_verb(node) else ()
    ):
        stranded = other.deprel == "conj" and other.head and not has_verb(other.head)
        loose = other.deprel in ("advcl", "parataxis") and not reader.table.verbs.drops_subject
        stranded = stranded or (loose and verb.feats.get("Mood") != "Imp")
        if stranded and not other.having(*SUBJECTS) and verb.index > node.index:
            yield f"{node.text!r} may be the subject of {verb.text!r} too"
