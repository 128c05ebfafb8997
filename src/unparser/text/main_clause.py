"""Signs that a parser has mistaken the main clause.

An edit that picks no words relies on it. A wrong parse can fit every word that the edit touches,
so these look at the whole sentence: each finite verb must have its place in it.
"""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.clause import finite_verb
from unparser.text.clauses import NOMINAL_SUBJECTS, finite_verbs
from unparser.text.english.lists import words
from unparser.text.warnings import is_introduced

ANY_SUBJECT = ("nsubj", "csubj", "expl")
_HEADINGS = (":", "=", "-", "–")


def doubts(draft: Draft) -> Iterator[str]:
    """The reasons to leave the sentence as it is."""
    root, verb = draft.root, finite_verb(draft.root)
    if verb is None:
        return
    if is_bracketed(draft, root):
        yield f"{root.text!r} is in brackets, and so may not be the main clause"
    later = any(other.position > verb.position for other, _ in finite_verbs(draft))
    for marker in subordinators(draft, root, verb) if later else ():
        yield f"{root.text!r} follows {marker.text!r}, and so may not be the main verb"
    if verb.feats.get("Mood") == "Imp" and "?" in draft.words[-1].text:
        yield f"{verb.text!r} is in a question, and so may be no command"
    for mark in _between_subject_and_verb(draft, root, verb):
        yield f"{mark.text!r} parts {verb.text!r} from its subject, as in a heading"
    for other, clause in finite_verbs(draft):
        rival = clause in root.rights() and other.upos == "AUX" and lacks_subject(draft, clause)
        if rival and _may_be_no_verb(draft, verb):
            yield f"{other.text!r} has no subject, and may be the main verb"


def is_bracketed(draft: Draft, word: DraftWord) -> bool:
    """Whether a word is inside brackets that do not open the sentence."""
    marks = [other.text for other in draft.before(word)[1:]]
    return marks.count("(") > marks.count(")") and any(w.text == ")" for w in draft.after(word))


def subordinators(draft: Draft, root: DraftWord, verb: DraftWord) -> list[DraftWord]:
    """The conjunctions before a main clause, which no question has."""
    joining = draft.table.verbs.same_time | words("subordinators")
    if is_inverted(root):
        return []
    markers = (w for w in root.lefts("mark", "advmod") if w.upos == "SCONJ" or w.deprel == "mark")
    return [word for word in markers if word.lemma in joining and word.position < verb.position]


def _between_subject_and_verb(draft: Draft, root: DraftWord, verb: DraftWord) -> list[DraftWord]:
    """A lone colon or spaced dash there, as in `12 - Days the strike lasted`."""
    starts = [draft.place(draft.span(word)[0]) for word in root.lefts(*NOMINAL_SUBJECTS)]
    between = draft.words[min(starts) : draft.place(verb)] if starts else []
    marks = [w for w in between if w.text[-1:] in _HEADINGS and w.original and w.original.space]
    return [word for word in marks if not is_bracketed(draft, word)] if len(marks) == 1 else []


def lacks_subject(draft: Draft, clause: DraftWord) -> bool:
    """Whether a lower clause has no subject of its own, and no conjunction to share one by."""
    verb = finite_verb(clause)
    if not (verb and clause.head) or draft.table.verbs.drops_subject:
        return False
    commands = verb.text == verb.lemma and (verb.upos == "VERB" or verb.lemma == "do")
    describes = verb is clause and clause.relation in ("acl", "amod")
    if commands or describes or clause.child(*ANY_SUBJECT, "cc", "mark"):
        return False
    listed = clause.deprel == "conj" and any(w.child("cc") for w in clause.head.having("conj"))
    return not (listed or is_introduced(draft, clause) or is_bracketed(draft, clause))


def _may_be_no_verb(draft: Draft, verb: DraftWord) -> bool:
    """Whether a finite verb is spelt like a noun or a participle."""
    entries = draft.vocabulary.analyses(verb.text) if verb.upos == "VERB" else []
    return any(entry.upos == "NOUN" or "VerbForm=Part" in entry.feats for entry in entries)


def is_inverted(clause: DraftWord) -> bool:
    verb, subject = finite_verb(clause), clause.child(*ANY_SUBJECT)
    return bool(verb and subject and verb.position < subject.position)
