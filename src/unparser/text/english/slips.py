"""Errors of the tagger or the parser that the other one, or the words themselves, give away."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from unparser.text.english.lists import words
from unparser.text.nodes import Node

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_SHORT_FORMS = {"ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "ll": "will", "ai": "be"}
_SHORT_FORMS |= {"'ve": "have", "ve": "have", "'m": "be", "m": "be", "'re": "be", "re": "be"}
_PARTICLES = {"n't": "not", "nt": "not", "na": "to", "ta": "to"}


def mend(nodes: Sequence[Node]) -> None:
    for node in nodes:
        if node.xpos == "POS" and node.deprel in ("aux", "auxpass"):
            node.upos, node.xpos = "AUX", "VBZ"
        if node.text in words("only_pronouns") and node.upos != "PRON":
            node.upos, node.xpos = "PRON", "PRP"
        elif node.text == "home" and node.deprel == "dobj" and not node.children:
            node.upos, node.xpos, node.deprel = "ADV", "RB", "advmod"
        elif node.xpos.startswith(("VB", "MD")):
            _find_subject(node)
            _verb(node)
        elif node.upos == "PART" or node.text in ("not", "n't"):
            node.upos = "PART"
            node.lemma = "'s" if node.xpos == "POS" else _PARTICLES.get(node.text, node.lemma)
    _mend_quotative(nodes)
    for node, following in zip_longest(nodes, nodes[1:]):
        if node.text in ("her", "his"):
            _possessive(node, following)


def _mend_quotative(nodes: Sequence[Node]) -> None:
    """In `"Run!" shouted the captain`, the speaker is the subject."""
    for mark, verb in pairwise(nodes):
        reports = mark.text in ('"', "”", "'") and verb.lemma in words("reporting")
        speakers = [noun for noun in verb.having("dobj", "attr") if noun.index > verb.index]
        subjects = verb.having(*SUBJECTS)
        if reports and speakers and all(other.index < mark.index for other in subjects):
            for quoted in subjects:
                quoted.deprel = "ccomp"
            speakers[0].deprel = "nsubj"


def _find_subject(verb: Node) -> None:
    """In `the rain beats down`, the parser may hang both first words on the verb."""
    nouns = [n for n in verb.having("compound", "nmod", "amod") if n.upos in ("NOUN", "PROPN")]
    if (
        nouns
        and verb.deprel in ("root", "conj", "advcl", "ccomp")
        and verb.xpos in ("VB", "VBZ", "VBP", "VBD")
        and not verb.having(*SUBJECTS, "aux")
    ):
        for word in verb.having("det", "poss", "nummod", "amod", "compound", "nmod"):
            if word.index < nouns[-1].index:
                word.hang(nouns[-1])
        nouns[-1].deprel = "nsubj"


def _verb(verb: Node) -> None:
    verb.lemma = _SHORT_FORMS.get(verb.text, verb.lemma)
    if verb.deprel in ("aux", "auxpass") and verb.head:
        for dependent in verb.having(*SUBJECTS, "neg"):
            dependent.hang(verb.head)
        _auxiliary(verb, verb.head)
    elif verb.text in ("'s", "s"):
        verb.lemma = "be"
    elif verb.having(*SUBJECTS) and not verb.having("aux", "auxpass"):
        _make_finite(verb)
    elif (verb.xpos, verb.deprel) == ("VBN", "conj") and not verb.having("aux", "auxpass"):
        first = verb.head
        if (
            first
            and first.xpos in ("VBD", "VBP")
            and first.lemma != "be"
            and not first.having("aux", "auxpass")
        ):
            verb.xpos = "VBD"
    elif auxiliaries := [aux for aux in verb.having("aux", "auxpass") if aux.index < verb.index]:
        last = auxiliaries[-1]
        if verb.xpos == "VBD" and (last.lemma in ("be", "have") or last.text in ("'s", "'d")):
            verb.xpos = "VBN"
        elif (verb.xpos in ("VBP", "VBD", "VBN") and (last.lemma == "do" or last.xpos == "TO")) or (
            verb.xpos == "VBP" and last.xpos == "MD"
        ):
            verb.xpos = "VB"


def _make_finite(verb: Node) -> None:
    """With a subject of its own and no auxiliary, a full clause's verb is finite."""
    joined = verb.deprel == "conj" and verb.head and verb.head.xpos in ("VBZ", "VBP", "VBD")
    if verb.deprel in ("root", "relcl") or verb.having("mark") or joined:
        if verb.xpos == "VBN" and not verb.having("agent"):
            verb.xpos = "VBD"
        elif verb.xpos == "VB" and verb.text != "be" and verb.deprel != "ccomp":
            verb.xpos = "VBP"


def _auxiliary(aux: Node, verb: Node) -> None:
    """`'s` is `is` or `has`, and `'d` is `would` or `had`, by the verb that comes next."""
    later = [other for other in verb.having("aux", "auxpass") if other.index > aux.index]
    following = (later or [verb])[0]
    participle = following.xpos in ("VBN", "VBD")
    if aux.text in ("'d", "d"):
        aux.lemma, aux.xpos = ("have", "VBD") if participle else ("would", "MD")
    elif aux.text in ("'s", "s"):
        active = (
            later
            or following.lemma in (*words("intransitive"), "get", "leave")
            or verb.having("dobj", "ccomp")
        )
        perfect = participle and (active or aux.deprel == "aux")
        aux.lemma = "have" if perfect else "be"
        if perfect and aux.deprel == "auxpass":
            aux.deprel = "aux"
            for subject in verb.having("nsubjpass"):
                subject.deprel = "nsubj"


def _possessive(word: Node, following: Node | None) -> None:
    """`her` is a determiner before its noun. Alone it is an object, and `his` is like `hers`."""
    before_head = word.head is not None and word.head.index > word.index
    if word.deprel == "poss" and before_head and word.head and _receives(word, word.head):
        word.xpos = "PRP"
        word.hang(word.head.head, "dative")
    elif (word.deprel == "poss" and before_head) or (
        following and following.text in ("or", "/") and word.text == "his"
    ):
        word.xpos = "PRP$"
    elif word.deprel != "conj" or following is None or following.upos == "PUNCT":
        word.xpos = "PRP"


def _receives(word: Node, noun: Node) -> bool:
    verb = noun.head
    if word.text != "her" or noun.xpos != "NNS" or noun.deprel != "dobj" or verb is None:
        return False
    others = [child for child in verb.children if child.index > verb.index and child is not noun]
    complete = any(
        o.deprel in ("dative", "prt", "ccomp", "xcomp") or o.text == "to" for o in others
    )
    told = verb.lemma == "tell" and noun.lemma in words("told")
    return (told or verb.lemma in words("giving")) and not complete
