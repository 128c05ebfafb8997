"""Of the readings of a finite verb, take one that its subject and its place allow."""

import re

from unparser.lexicon.vocabulary import Entry
from unparser.text.nodes import Node
from unparser.text.romance.reader import SUBJECTS, Reader, is_relative
from unparser.ud import features

_BEFORE_A_COMMAND = ("PRON", "ADV", "PUNCT", "INTJ", "CCONJ")
_COMPLEMENTS = ("obj", "xcomp", "ccomp")


def settle(reader: Reader) -> None:
    drops = reader.table.verbs.drops_subject
    for verb, head in reader.finite_verbs():
        found, subjects = reader.readings(verb), head.having(*SUBJECTS)
        commands = [entry for entry in found if "Mood=Imp" in entry.feats]
        statements = [entry for entry in found if entry not in commands]
        wanted = features.join(_agreement(reader, subjects[0])) if len(subjects) == 1 else ""
        fitting = [entry for entry in statements if features.compatible(entry.feats, wanted)]
        late = [node for node in subjects if node.index > verb.index and node.upos == "NOUN"]
        if commands and subjects == late and _is_command(reader, verb, head, statements):
            fitting = commands
        objects = [
            node for node in head.having("obj") if node.upos != "PRON" and not node.having("case")
        ]
        if late and found and fitting in ([], commands) and head.upos == "VERB" and not objects:
            late[0].deprel, fitting = "obj", fitting or statements
        elif objects and not (subjects or drops or fitting == commands) and verb is reader.root:
            objects[0].deprel = "nsubj"  # Où habite ton frère ?
            fitting = [entry for entry in fitting if "Person=3" in entry.feats]
        if fitting:
            reader.retag(verb, _likeliest(reader, verb, head, fitting))


def _is_command(reader: Reader, verb: Node, head: Node, statements: list[Entry]) -> bool:
    """Where subjects are dropped, only a form that can be no plain statement is one."""
    if any(node.text == "?" for node in head.children):
        return False
    following = reader.beside(verb, 1)
    if reader.table.verbs.drops_subject and following and following.feats.get("VerbForm") == "Inf":
        return not statements  # Cabe señalar.
    if verb.feats.get("Mood") == "Imp":
        return True
    earlier = reader.nodes[: verb.index]
    start = max((node.index for node in earlier if node.text == ","), default=0)
    opens = head is reader.root and all(n.upos in _BEFORE_A_COMMAND for n in earlier[start:])
    if not reader.table.verbs.drops_subject:
        return opens
    plain = any("Mood=Ind" in entry.feats for entry in statements)
    return opens and not plain and not any(n.upos in ("ADV", "INTJ") for n in earlier[start:])


def _likeliest(reader: Reader, verb: Node, head: Node, entries: list[Entry]) -> Entry:
    subordinate = bool(head.having("mark")) or head is not reader.root
    lemmas, copula = [entry.lemma for entry in entries], reader.table.verbs.copula
    moves = verb is head and not head.having("obj", "xcomp", "ccomp", "csubj")  # Se fue a casa.

    pasts, times = [e for e in entries if "Tense=Past" in e.feats], reader.table.adverbs.times
    bygone = {word for tenses, words in times.items() if "Pres" not in tenses for word in words}
    if pasts and any(node.text in bygone for node in head.children):
        entries = pasts  # Ayer hablamos.
    elif pasts and _is_present(reader, verb):
        same = [e for e in entries if e.lemma == verb.lemma or not head.having(*_COMPLEMENTS)]
        present = {"Mood=Ind", "Person=3", "Tense=Pres"}
        entries = [e for e in same if present.issubset(features.pairs(e.feats))] or entries

    def rank(entry: Entry) -> tuple[bool, bool, int, int]:
        shared = verb.feats.items() & features.split(entry.feats).items()
        idle = moves and copula is not None and entry.lemma == copula.lemma
        unlicensed = "Mood=Sub" in entry.feats and not subordinate
        return unlicensed, idle, lemmas.index(entry.lemma), -len(shared)

    return min(entries, key=rank)


def _is_present(reader: Reader, verb: Node) -> bool:
    """`il finit` is a past only in a narrative, which another verb or a year would show."""
    if verb.feats.get("Person") != "3":
        return False
    others = (node.feats.get("Tense") for node, _ in reader.finite_verbs() if node is not verb)
    years = any(re.fullmatch(r"\d{4}", node.text) for node in reader.nodes)
    return not years and {"Past", "Imp"}.isdisjoint(others)


def _agreement(reader: Reader, subject: Node) -> dict[str, str]:
    if subject.having("conj") or is_relative(subject):
        return {}
    if subject.upos == "PRON" and (kinds := reader.pronouns(subject)):
        kind = next((kind for kind in kinds if kind.get("Case") == "Nom"), kinds[0])
        own: dict[str, str] = {name: kind[name] for name in ("Person", "Number") if name in kind}
        subject.feats |= own | {name: kind[name] for name in kind.keys() & {"Polite"}}
        return own | ({"Person": reader.table.pronouns.polite} if "Polite" in kind else {})
    return {"Person": "3"}
