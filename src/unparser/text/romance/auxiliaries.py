"""Join each auxiliary or copula to its predicate, and give that the form which it demands."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import (
    AUXILIARIES,
    adopt,
    hang_all,
    is_finite,
    is_participle,
    relabel_all,
)
from unparser.text.romance.readings import as_verb, is_copula, retag
from unparser.ud import features
from unparser.ud.relations import VERBS


def join(draft: Draft, verb: DraftWord) -> None:
    """A finite `avoir` or `être` belongs to the participle or predicate that follows it."""
    relations = [e.word.deprel for e in draft.table.auxiliaries if e.word.lemma == verb.lemma]
    head = next((word for word in draft.after(verb) if word.upos not in ("ADV", "PRON")), verb)
    if verb.deprel in AUXILIARIES or not relations or head.having(*AUXILIARIES):
        return
    copular = is_copula(draft, verb.lemma)
    if head.upos in VERBS and is_participle(head):
        adopt(head, verb, relations[0])
    elif copular and head.upos == "ADJ" and head.head is verb:
        adopt(head, verb, "cop")
    elif copular and verb.head and verb in verb.head.lefts("cc", "dep"):
        head, verb.deprel = verb.head, "cop"
    else:
        return
    verb.upos = "AUX"
    hang_all(verb.dependents, head)


def predicates(draft: Draft) -> None:
    """Participles, predicates that are no verbs, and the infinitive of `tener que`."""
    lemmas = {entry.word.lemma for entry in draft.table.auxiliaries if entry.takes == "participle"}
    for word in draft.words:
        _raise_subject(word)
        if word.head and word.deprel in AUXILIARIES:
            hang_all(word.having("advmod"), word.head)
    for word in draft.words:
        if auxiliaries := [other for other in word.having(*AUXILIARIES) if other.lemma in lemmas]:
            _after_auxiliary(draft, word, auxiliaries[-1])
        if word.feats.get("VerbForm") == "Ger":
            relabel_all(word.having("cop"), "aux")
        elif word.feats.get("VerbForm") == "Inf" and word.head:
            _link_infinitive(draft, word, word.head)


def _raise_subject(word: DraftWord) -> None:
    """Pass the subject of an auxiliary or a bare infinitive to its head, if that has none."""
    infinitive = word.deprel == "xcomp" and word.feats.get("VerbForm") == "Inf"
    below = word.deprel in AUXILIARIES or infinitive
    if word.head and below and not word.head.child("nsubj") and not word.child("mark"):
        hang_all(word.children("nsubj"), word.head)


def _after_auxiliary(draft: Draft, word: DraftWord, auxiliary: DraftWord) -> None:
    """Read a word as the participle that its auxiliary takes, or as the predicate of a copula."""
    if not is_participle(word) and not word.having("cop"):
        retag(word, as_verb(draft, word, "VerbForm=Part"))
    if is_copula(draft, auxiliary.lemma):
        _after_copula(draft, word, auxiliary)


def _link_infinitive(draft: Draft, infinitive: DraftWord, head: DraftWord) -> None:
    """Make an infinitive the complement of a verb that its conjunction links it to: tener que."""
    for link in infinitive.having("cc"):
        if head.lemma in draft.table.verbs.links.get(link.text, ()):
            infinitive.deprel, link.deprel = "xcomp", "mark"


def _after_copula(draft: Draft, word: DraftWord, copula: DraftWord) -> None:
    """What can only be finite as a verb is a noun or an adjective there: il est content."""
    others = [e for e in draft.vocabulary.analyses(word.text) if e.upos in ("NOUN", "ADJ")]
    misread = others and word.upos == "VERB" and (not is_finite(word) or is_finite(copula))
    if misread and all("VerbForm=Fin" in entry.feats for entry in as_verb(draft, word, "")):
        word.lemma, word.upos = others[0].lemma, others[0].upos
        word.feats, copula.deprel = dict(features.split(others[0].feats)), "cop"
        relabel_all(word.having("nsubj:pass"), "nsubj")
    if word.upos in ("ADJ", "NOUN") and not word.having("cop"):
        copula.deprel = "cop"
