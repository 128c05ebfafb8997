"""Find the verbs that a parser has taken for other words, or left outside their clause."""

from unparser.text.nodes import Node
from unparser.text.romance.reader import (
    AUXILIARIES,
    SUBJECTS,
    VERBS,
    Reader,
    adopt,
    clause_of,
    has_verb,
    is_finite,
    is_relative,
)
from unparser.ud import features

_NOMINAL = ("NOUN", "PROPN", "PRON")
#: What a noun's dependents are, once it has turned out to be a verb.
_UNDER_A_VERB = {"nmod": "obl", "appos": "obj", "flat": "obj", "amod": "xcomp"}


def before_enclitics(reader: Reader) -> None:
    """Or before a participle that the parser took for the start of a sentence."""
    for node, following in zip(reader.nodes, reader.nodes[1:], strict=False):
        joined = following.text.startswith("-") and following.upos == "PRON"
        cut_off = following.deprel == "dep" and following.feats.get("VerbForm") == "Part"
        if is_finite(node) and (joined or cut_off):
            _settle(reader, node)


def after_pronouns(reader: Reader) -> None:
    """What follows `je`, `ne` or `se`, past any clitics, is a verb."""
    negators = [word.lemma for word in reader.table.negation.before]
    for node in reader.nodes:
        kinds = [] if node.text.startswith("-") else reader.pronouns(node)
        subject = {kind.get("Case") for kind in kinds} == {"Nom"}
        subject &= not reader.table.verbs.drops_subject
        reflexive = len(kinds) == 1 and "Reflex" in kinds[0] and "Emph" not in kinds[0]
        if not (subject or reflexive or reader.plain(node) in negators):
            continue
        verb = reader.beside(node, 1)
        while verb and (reader.is_clitic(verb) or reader.plain(verb) in negators):
            verb = reader.beside(verb, 1)
        if not verb:
            continue
        sure = subject or reflexive or (verb is reader.root and not has_verb(verb))
        if sure and not is_finite(verb) and (found := reader.readings(verb)):
            reader.retag(verb, found[0])
            _settle(reader, verb)
        if subject and is_finite(verb):
            node.upos = "PRON"
            _join_auxiliary(reader, verb)
            if node.deprel not in SUBJECTS or node.head is not clause_of(verb):
                adopt(clause_of(verb), node, "nsubj")


def existential(reader: Reader) -> None:
    """`il y a` is a preposition only where the sentence has another verb."""
    root = reader.root
    for subject in root.having("case"):
        parts = subject.having("fixed")
        if parts and is_finite(parts[-1]) and len(list(reader.finite_verbs())) == 1:
            *clitics, verb = parts
            verb.hang(None, "root")
            subject.hang(verb, "expl:subj")
            root.hang(verb, "obj")
            for node in clitics:
                node.hang(verb, "expl:comp")
            for node in root.having("punct"):
                node.hang(verb)


def after_subject(reader: Reader) -> None:
    """In a sentence with no verb, an article, a noun and a second noun: le train part à midi."""
    if any(reader.finite_verbs()) or len(reader.nodes) < 4 or reader.nodes[-1].text != ".":
        return
    article, noun, verb, following = reader.nodes[:4]
    modifies = verb.upos not in ("NOUN", "VERB") or reader.readings(verb, "VerbForm=Part")
    if (article.upos, noun.upos) != ("DET", "NOUN") or modifies:
        return
    found = reader.readings(verb, f"Mood=Ind|Number={noun.feats.get('Number')}|Person=3")
    usual = any(e.occurrences for e in reader.vocabulary.analyses(verb.text, "VERB"))
    if not found or not (usual or verb.upos == "VERB" or following.upos == "DET"):
        return
    old = reader.root
    reader.retag(verb, found[0])
    verb.hang(None, "root")
    noun.hang(verb, "nsubj")
    article.hang(noun, "det")
    if old.index > verb.index:
        old.hang(verb, "obl" if old.having("case") else "obj")
    for node in reader.nodes[3:]:
        if node.head in (article, noun) or node is reader.nodes[-1]:
            node.hang(verb)
    _settle(reader, verb)


def main_verb(reader: Reader) -> None:
    """Give a sentence that has no finite main verb the one word that can be it."""
    root = reader.root
    found = [] if has_verb(root) else [node for node in reader.nodes if _may_be_main(reader, node)]
    found = list(filter(is_finite, found)) or (found[:1] if root in found[:1] else found)
    if len(found) != 1:
        return
    [verb] = found
    if verb is not root and not (root.upos in _NOMINAL and root.index < verb.index):
        return
    if not is_finite(verb):
        reader.retag(verb, reader.readings(verb)[0])
    if verb is not root:
        verb.hang(None, "root")
        root.hang(verb, "nsubj")
        for node in reader.nodes[verb.index + 1 :]:
            if node.head and node.head.index < verb.index:
                node.hang(verb)
    _settle(reader, verb)


def coordinated(reader: Reader) -> None:
    """An adjective is not coordinated with a finite verb: il aboie et court."""
    for node in reader.nodes:
        first = node.head if node.deprel == "conj" else None
        if (
            first
            and is_finite(first)
            and not (is_finite(node) or node.having("det", "case", *AUXILIARIES))
        ):
            shared = {n: v for n, v in first.feats.items() if n in ("Mood", "Number", "Person")}
            for entry in reader.readings(node, features.join(shared))[:1]:
                reader.retag(node, entry)


def after_auxiliaries(reader: Reader) -> None:
    """Participles, predicates that are no verbs, and the infinitive of `tener que`."""
    table = reader.table
    lemmas = {entry.word.lemma for entry in table.auxiliaries if entry.takes == "participle"}
    for node in reader.nodes:
        auxiliaries = [h for h in node.having(*AUXILIARIES) if h.lemma in lemmas]
        others = (
            [e for e in reader.vocabulary.analyses(node.text) if e.upos in ("NOUN", "ADJ")]
            if auxiliaries
            else []
        )
        copular = (
            table.verbs.copula and auxiliaries and auxiliaries[-1].lemma == table.verbs.copula.lemma
        )
        if auxiliaries and node.feats.get("VerbForm") != "Part" and not node.having("cop"):
            for entry in reader.readings(node, "VerbForm=Part")[:1]:
                reader.retag(node, entry)
        if (
            copular
            and others
            and node.upos == "VERB"
            and all("VerbForm=Fin" in e.feats for e in reader.readings(node, ""))
            and (not is_finite(node) or is_finite(auxiliaries[-1]))  # Il est content.
        ):
            node.lemma, node.upos = others[0].lemma, others[0].upos
            node.feats, auxiliaries[-1].deprel = dict(features.split(others[0].feats)), "cop"
            for subject in node.having("nsubj:pass"):
                subject.deprel = "nsubj"
        if copular and node.upos in ("ADJ", "NOUN") and not node.having("cop"):
            auxiliaries[-1].deprel = "cop"
        for word in node.having("cop") if node.feats.get("VerbForm") == "Ger" else ():
            word.deprel = "aux"
        for word in node.having("cc") if node.feats.get("VerbForm") == "Inf" else ():
            if node.head and node.head.lemma in table.verbs.links.get(word.text, ()):
                node.deprel, word.deprel = "xcomp", "mark"


def negations(reader: Reader) -> None:
    """`pas` and `plus` belong to the verb that `ne` precedes."""
    negation = reader.table.negation
    partners = {word.lemma for word in negation.after} | negation.partners
    for verb, head in list(reader.finite_verbs()):
        before, after = reader.beside(verb, -1), reader.beside(verb, 1)
        while before and reader.is_clitic(before):
            before = reader.beside(before, -1)
        while after and after.text.startswith("-"):
            after = reader.beside(after, 1)
        if before and reader.plain(before) in {word.lemma for word in negation.before}:
            for word in (before, *[after] * bool(after and after.text in partners)):
                if word and word not in head.lineage():
                    word.hang(head, "advmod")
                    word.upos, word.lemma = "ADV", reader.plain(word)
                    for child in list(word.children):
                        child.hang(head)


def _may_be_main(reader: Reader, node: Node) -> bool:
    before, following, root = reader.beside(node, -1), reader.beside(node, 1), reader.root
    if before and (before.upos in ("DET", "ADP", "SCONJ", "CCONJ") or is_relative(before)):
        return False
    if is_finite(node):  # One that nothing subordinates.
        near = (word for child in node.children for word in (child, *child.children))
        opened = any(w.index < node.index and (w.deprel == "mark" or is_relative(w)) for w in near)
        return clause_of(node) is node and not opened and not node.having(*SUBJECTS, "cc")
    if node.having(*AUXILIARIES, "case") or reader.is_clitic(node) or not reader.readings(node):
        return False
    sure = all("VerbForm=Fin" in entry.feats for entry in reader.vocabulary.analyses(node.text))
    sure |= following is not None and following.upos == "DET"
    if before is None or before.upos == "PUNCT":  # An imperative, or a dropped subject.
        return sure and node is root
    subject = next(iter(root.having(*SUBJECTS)), None) if node is root else root
    if not subject or subject.index >= node.index or subject.upos not in _NOMINAL:
        return False
    number = "Plur" if subject.having("conj") else subject.feats.get("Number", "Sing")
    person = subject.feats.get("Person", "3")
    agrees = reader.readings(node, f"Mood=Ind|Number={number}|Person={person}")
    return bool(agrees) and (sure or node is root or node.deprel == "appos")


def _settle(reader: Reader, verb: Node) -> None:
    _join_auxiliary(reader, verb)
    for node in verb.children:
        bare = node.deprel == "nmod" and not node.having("case")
        node.deprel = "obj" if bare else _UNDER_A_VERB.get(node.deprel, node.deprel)


def _join_auxiliary(reader: Reader, verb: Node) -> None:
    """A finite `avoir` or `être` belongs to the participle or predicate that follows it."""
    table = reader.table
    relations = [entry.word.deprel for entry in table.auxiliaries if entry.word.lemma == verb.lemma]
    if verb.deprel in AUXILIARIES or not relations:
        return
    head = next((n for n in reader.nodes[verb.index + 1 :] if n.upos not in ("ADV", "PRON")), verb)
    copular = table.verbs.copula is not None and verb.lemma == table.verbs.copula.lemma
    if head.having(*AUXILIARIES):
        return
    if head.upos in VERBS and head.feats.get("VerbForm") == "Part":
        adopt(head, verb, relations[0])
    elif copular and head.upos == "ADJ" and head.head is verb:
        adopt(head, verb, "cop")
    elif copular and verb.head and verb.head.index > verb.index and verb.deprel in ("cc", "dep"):
        head, verb.deprel = verb.head, "cop"
    else:
        return
    verb.upos = "AUX"
    for child in list(verb.children):
        child.hang(head)
