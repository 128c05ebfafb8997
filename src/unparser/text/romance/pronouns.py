"""Give the pronouns beside a verb their relations, by their form and their place."""

from unparser.text.nodes import Node
from unparser.text.romance.reader import SUBJECTS, VERBS, Reader, adopt, clause_of

_OBJECTS = ("obj", "iobj", "expl:pv", "expl:comp", "expl:pass", "expl:impers", "obl:arg", "obl:mod")


def proclitics(reader: Reader) -> None:
    for verb, head in list(reader.finite_verbs()):
        run, node = list[Node](), reader.beside(verb, -1)
        while node and reader.is_clitic(node) and node.text[0] != "-" and not node.having("case"):
            run.insert(0, node)
            node = reader.beside(node, -1)
        others = [node for node in head.having(*SUBJECTS) if node not in run]
        if run and run[0].deprel in SUBJECTS and not others and _may_be_subject(reader, run[0]):
            run.pop(0)
        for pronoun in run:
            _as_object(reader, head, pronoun)


def enclitics(reader: Reader) -> None:
    """Those that have just been split from their verb, and so have no features."""
    host = None
    for node in reader.nodes:
        if not (host and node.upos == "PRON" and node.deprel == "obj" and not node.feats):
            host = node if node.upos in VERBS else None
            continue
        head, kinds = clause_of(host), reader.pronouns(node)
        own = kinds[0] if kinds else {}
        node.feats = {n: v for n, v in own.items() if n in ("Person", "Number")}
        asks = any(other.text == "?" for other in reader.nodes[node.index :])
        if not reader.is_clitic(node) or (asks and _may_be_subject(reader, node)):
            node.hang(head, "expl:subj" if head.having(*SUBJECTS) else "nsubj")
        else:
            direct = own.get("Case") == "Acc" or (
                own and "Case" not in own and head.having("obj") == [node]
            )
            node.hang(head, "obj" if direct else "iobj")


def particle(reader: Reader) -> None:
    """`est-ce que` only introduces the clause that follows it."""
    words = reader.table.questions.particle
    for node, following in zip(reader.nodes, reader.nodes[1:], strict=False):
        if not words or (node.text, reader.plain(following)) != (words[0].lemma, words[-1].lemma):
            continue
        later = (head for verb, head in reader.finite_verbs() if verb.index > node.index)
        if not (head := next(later, None)):
            return
        old = reader.root
        head.hang(None, "root")
        if old is not head:
            old.hang(head, "advmod" if old.index < node.index else "nsubj")
        for word in (node, following):
            for child in list(word.children):
                child.hang(head)
            word.hang(head, "mark")
            word.upos, word.lemma, word.feats = "SCONJ", reader.plain(word), {}
        return


def dummies(reader: Reader) -> None:
    """Il est interdit de fumer: whoever is forbidden is no direct object, and so no subject."""
    verbs = reader.table.verbs
    for verb, head in reader.finite_verbs():
        passive = verbs.copula and verb.lemma == verbs.copula.lemma
        reflexive = any("Reflex" in node.feats for node in head.children)
        if passive and not reflexive and head.lemma in verbs.indirect and head.having("xcomp"):
            for node in head.having(*SUBJECTS):
                if verbs.dummy and node.text == verbs.dummy.lemma:
                    node.deprel = verbs.dummy.deprel


def _may_be_subject(reader: Reader, node: Node) -> bool:
    """As `nous` and `vous` may."""
    caseless = any(not kind.keys() & {"Case", "Reflex", "Emph"} for kind in reader.pronouns(node))
    plural = any(kind.get("Number") == "Plur" for kind in reader.pronouns(node))
    return caseless and plural and not reader.table.verbs.drops_subject


def _as_object(reader: Reader, head: Node, node: Node) -> None:
    kinds = [kind for kind in reader.pronouns(node) if "Emph" not in kind]
    case = kinds[0].get("Case") if kinds else None
    sound = node.upos == "PRON" and node.deprel in _OBJECTS and node.head is head
    if not sound or (case == "Acc" and node.deprel != "obj"):
        direct = case == "Acc" or (kinds and not case and not head.having("obj"))
        node.upos, node.lemma = "PRON", reader.plain(node)
        node.feats = {n: v for n, v in node.feats.items() if n in ("Number", "Person", "Reflex")}
        adopt(head, node, "obj" if direct else "iobj")
