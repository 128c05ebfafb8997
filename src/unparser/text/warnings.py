"""Signs of a wrong parse that are too weak to stop an edit, and so give a warning with it."""

from collections.abc import Collection, Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import clause_of, has_verb, is_finite, is_relative
from unparser.text.english.lists import words
from unparser.ud.relations import VERBS

_LOOSE = ("parataxis", "advcl", "ccomp", "dep", "appos")


def warning(draft: Draft, ids: Collection[int]) -> str | None:
    """The first such sign in the clauses of these words."""
    verbs = (word for word in draft.words if word.position in ids and word.upos in VERBS)
    for clause in dict.fromkeys(map(clause_of, verbs)):
        for reason in (*_of_joints(draft, clause), *_of_words(draft, clause)):
            return f"the parse may be wrong: {reason}"
    return None


def _of_joints(draft: Draft, clause: DraftWord) -> Iterator[str]:
    """Where nothing joins two clauses, a parser seldom knows where they part, or which leads."""
    for other in clause.children(*_LOOSE):
        commands = other.xpos == "VB" and other.position < clause.position
        if not (has_verb(other) or commands) or _is_introduced(draft, other):
            continue
        span = [word for word in draft.span(other) if word.upos != "PUNCT"]
        early = other.position < clause.position
        edge = draft.beside(span[-1], 1) if early else draft.beside(span[0], -1)
        if not (edge and edge.upos in ("PUNCT", "CCONJ", "SCONJ")) and not _is_complement(
            clause, other
        ):
            yield f"nothing parts the clauses of {clause.text!r} and {other.text!r}"
        elif early and other.relation == "advcl" and clause.head is None:
            yield f"{other.text!r} may be the main verb"


def _is_introduced(draft: Draft, clause: DraftWord) -> bool:
    first = next(word for word in draft.span(clause) if word.upos != "PUNCT" or word is clause)
    opens = first.upos in ("SCONJ", "CCONJ", "ADP") or first.xpos.startswith("W")
    asks = first.lemma.lower() in draft.table.questions.words | draft.table.verbs.same_time
    relative = any(map(is_relative, clause.lefts()))
    return bool(opens or asks or relative or clause.child("mark", "cc"))


def _is_complement(verb: DraftWord, clause: DraftWord) -> bool:
    """As in `I think he left`, but not `help me it is late`."""
    told = not verb.rights("obj", "obl") or verb.lemma in words("reporting")
    return clause.relation == "ccomp" and clause in verb.rights() and told and verb.upos != "NOUN"


def _may_be_headline(verb: DraftWord) -> bool:
    """As in `Passport needed for cruise`, whose subject lacks an article and its verb an object."""
    nouns = (w for w in verb.having("nsubj") if w.xpos == "NN" and w.position < 4)
    bare = any(not noun.having("det", "nmod:poss") for noun in nouns)
    return bare and verb.xpos == "VBD" and not verb.child("obj", "xcomp", "ccomp")


def _of_words(draft: Draft, clause: DraftWord) -> Iterator[str]:
    vocabulary = draft.vocabulary
    if clause.upos == "VERB" and is_finite(clause):
        before = draft.beside(clause, -1)
        if clause.written.istitle() and before and before.upos != "PUNCT":
            yield f"{clause.written!r} has a capital, and may be no verb"
        if clause.text == clause.lemma and not vocabulary.analyses(clause.text):
            yield f"{clause.text!r} is not known as a verb"
        if _may_be_headline(clause):
            yield f"{clause.text!r} may be a participle"
        bare = clause.feats.get("Tense") == "Pres" and before and before.upos in ("NOUN", "PROPN")
        entries = vocabulary.analyses(clause.text)
        verbal = sum(entry.occurrences for entry in entries if entry.upos in VERBS)
        followed = any(word.having("det", "mark") for word in clause.rights("obj", "ccomp"))
        if bare and not followed and sum(entry.occurrences for entry in entries) > 4 * (verbal + 1):
            yield f"{clause.text!r} is seldom a verb"
    first = draft.words[0]
    if first.head is clause and (first.upos in ("NOUN", "PROPN", "INTJ") or first.deprel == "dep"):
        entries = vocabulary.analyses(first.text)
        verbal = sum(entry.occurrences for entry in entries if entry.upos in VERBS)
        if verbal > 2 * sum(entry.occurrences for entry in entries if entry.upos not in VERBS):
            yield f"{first.text!r} may be a verb"
