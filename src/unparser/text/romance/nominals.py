"""Nouns, their articles and their relations."""

from unparser.text.nodes import Node
from unparser.text.romance.reader import AUXILIARIES, SUBJECTS, VERBS, Reader, is_finite


def nouns(reader: Reader) -> None:
    for node in reader.nodes:
        above = node.head if node.deprel in ("det", "nummod") else None
        if above and above.deprel == "det" and above.head:
            node.hang(above.head)  # Todos los alumnos, los dos hermanos.
        if node.deprel == "obl" and node.upos == "NOUN" and _is_topic(node):
            node.deprel = "nsubj"  # El lunes es festivo.
        if node.upos == "PROPN" and node.deprel in SUBJECTS and (kinds := reader.pronouns(node)):
            node.upos, node.lemma, node.feats = "PRON", node.text, kinds[0]
        small = node.lemma.islower() and node.lemma == node.text
        if node.upos == "PROPN" and node.having("det", "cop") and small:
            node.upos = "NOUN"
        elif node.upos == "ADJ" and node.having("cop") and not node.having("advmod"):
            known = reader.vocabulary.parts_of_speech(node.lemma)
            node.upos = (
                "NOUN" if "NOUN" in known and "ADJ" not in known else "ADJ"
            )  # Il est médecin.
        elif node.upos == "ADJ" and node.deprel == "obj" and not node.having("det", "case"):
            linking = node.head is not None and node.head.lemma in reader.table.verbs.linking
            node.deprel = "xcomp" if linking else "obj"  # Se quedó dormido.


def partitives(reader: Reader) -> None:
    """Parsers take the article of `acheter du pain` for a preposition, and the reverse."""
    table = reader.table
    for preposition, article, *_ in table.compound_articles.values():
        for node in reader.nodes:
            if not (noun := node.head) or noun.upos != "NOUN":
                continue
            verb = noun.head.lemma if noun.head else ""
            fused = node.deprel == "det" and node.text in table.nouns.partitives
            if (
                fused
                and noun.deprel == "obj"
                and verb in table.verbs.prepositional.get(preposition.lemma, ())
            ):
                noun.deprel = "obl:arg"  # Elle joue du piano.
            if reader.plain(node) != preposition.lemma or node.deprel != "case":
                continue
            first = noun.head if noun.deprel == "conj" and noun.head else noun
            joined = any(
                n.lemma == article.lemma and n.index == node.index + 1 for n in noun.having("det")
            )
            bare = _is_negated(reader, first) and not noun.having("det", "nummod")
            if not (joined or bare) or (first is not noun and first.having("case")):
                continue
            if (
                verb in table.verbs.prepositional.get(preposition.lemma, ())
                and first.deprel == "obj"
            ):
                first.deprel = "obl:arg"
            elif first.deprel in ("obj", "nsubj") or _is_object(reader, first, node):
                first.deprel = "nsubj" if first.deprel == "nsubj" else "obj"
                node.deprel, node.upos = "det", "ADP" if joined else "DET"


def agents(reader: Reader) -> None:
    marker = reader.table.passive.agent
    for node in reader.nodes:
        head = node.head
        passive = head and head.feats.get("VerbForm") == "Part" and head.having(*AUXILIARIES)
        marked = marker and any(case.lemma == marker.lemma for case in node.having("case"))
        if passive and marked and node.deprel == "obj":
            node.deprel = "obl:agent"


def adverbs(reader: Reader) -> None:
    """One that ends an object belongs to the verb: il votera la loi demain."""
    for node in reader.nodes:
        noun = node.head if node.upos == "ADV" and node.deprel == "nmod" else None
        if noun and noun.head and noun.deprel == "obj" and not node.having("case"):
            node.hang(noun.head, "advmod")


def participles(reader: Reader) -> None:
    """One that describes the noun before it is neither a noun nor in apposition: le maire élu."""
    for node in reader.nodes:
        noun = node.head
        if not noun or noun.upos != "NOUN" or noun.index > node.index:
            continue
        misread = (node.upos, node.deprel) in (("NOUN", "acl"), ("VERB", "appos"))
        if misread and not (is_finite(node) or node.having("det", "case", *AUXILIARIES, *SUBJECTS)):
            for entry in reader.readings(node, "VerbForm=Part")[:1]:
                reader.retag(node, entry)
                node.deprel = "acl"


def _is_topic(noun: Node) -> bool:
    """It opens a copular clause that has no subject."""
    head = noun.head
    if not head or noun.having("case") or head.having(*SUBJECTS, "csubj"):
        return False
    return any(word.index == noun.index + 1 for word in head.having("cop"))


def _is_negated(reader: Reader, noun: Node) -> bool:
    negators = {word.lemma for word in reader.table.negation.before}
    return any(word.lemma in negators for above in noun.lineage() for word in above.children)


def _is_object(reader: Reader, noun: Node, preposition: Node) -> bool:
    """It follows a verb that has no object, and is not known to take the preposition."""
    verb, table = noun.head, reader.table
    if not verb or verb.upos not in VERBS or not noun.deprel.startswith("obl"):
        return False
    if verb.index > preposition.index or verb.having("obj", "aux:pass", "expl:pv", "ccomp"):
        return False
    governing = table.verbs.prepositional.get(reader.plain(preposition), frozenset())
    if verb.lemma in governing.union(*(entry.verbs for entry in table.auxiliaries)):
        return False
    bare_participle = verb.feats.get("VerbForm") == "Part" and not verb.having(*AUXILIARIES)
    if bare_participle or any("Reflex" in word.feats for word in verb.children):
        return False
    quantities = table.nouns.quantities | table.degree.intensifiers
    return all(
        (word.upos == "ADV" and word.lemma not in quantities) or word.text.startswith("-")
        for word in reader.nodes[verb.index + 1 : preposition.index]
    )
