"""Signs that a parse does not explain the words that an edit is about to touch."""

import re
from collections.abc import Collection, Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import (
    AUXILIARIES,
    NOMINAL_SUBJECTS,
    clause_of,
    fits,
    is_finite,
    is_relative,
    verbs_of,
)
from unparser.text.english import doubts as english
from unparser.text.proofreading import Proofreader
from unparser.ud import features
from unparser.ud.relations import NOUNS, VERBS

_NO_CLAUSES = ("advmod", "amod", "flat", "nmod", "obj", "nsubj")


def doubts(proofreader: Proofreader, draft: Draft, ids: Collection[int]) -> Iterator[str]:
    """The reasons not to trust the parse of these words."""
    for word in (word for word in draft.words if word.position in ids):
        if _is_tag(word):
            continue
        if word.upos in VERBS:
            yield from _of_verb(draft, word)
            yield from _of_clause(draft, clause_of(word))
        else:
            yield from _of_noun(word)
        yield from proofreader.repairs.doubts(draft, word)


def _is_tag(verb: DraftWord) -> bool:
    """A tag is written again from its clause, and "aren't I" has no regular form."""
    bare = all(word.deprel in ("nsubj", "advmod", "punct") for word in verb.dependents)
    return (
        verb.deprel == "parataxis" and bare and any(w.upos == "PRON" for w in verb.rights("nsubj"))
    )


def _of_verb(draft: Draft, verb: DraftWord) -> Iterator[str]:
    if verb.form is not None and not verb.text.isalpha():
        yield f"{verb!r} is not known as a verb"
    if verb.form is not None or (verb.upos == "AUX" and verb.lemma in draft.table.verbs.modals):
        return
    regional = (re.sub(old, new, verb.text) for old, new in draft.table.verbs.commands)
    if verb.feats.get("Mood") == "Imp" and verb.lemma in regional:
        return
    if _is_seldom_verb(draft, verb):
        yield f"{verb!r} is hardly ever a verb"
    if not _is_explained(draft, verb):
        yield from _of_unexplained_verb(draft, verb)


def _is_explained(draft: Draft, verb: DraftWord) -> bool:
    """Whether the vocabulary gives a verb's form for its lemma and features."""
    form, feats, vocabulary = verb.written, features.join(verb.feats), draft.vocabulary
    if vocabulary.explains(form, verb.lemma, verb.upos, feats):
        return True
    listed = vocabulary.listed_lemma(verb.lemma, verb.upos, form)  # An edit takes that lemma.
    if vocabulary.explains(form, listed, verb.upos, feats):
        return True
    short = draft.table.verbs.passive_participles.get(verb.lemma)
    return bool(short and any(entry.form == form for entry in vocabulary.forms(short, "ADJ")))


def _of_unexplained_verb(draft: Draft, verb: DraftWord) -> Iterator[str]:
    """The doubts about a verb whose form the vocabulary does not give."""
    form, feats, vocabulary = verb.written, features.join(verb.feats), draft.vocabulary
    first, *rest = form.split("-")
    if rest and vocabulary.analyses(first, "VERB") and not vocabulary.analyses(rest[-1], "VERB"):
        yield f"{verb!r} may be a verb and a pronoun"
    listed = [entry.upos for entry in vocabulary.analyses(form) if entry.listed]
    if not fits(draft, verb) or any(upos in VERBS for upos in listed):
        yield f"{verb!r} is not the form of {verb.lemma!r} with {feats or 'no features'}"
    elif "ADJ" in listed and not is_finite(verb):
        return  # As `outdated`, which is never written again.
    elif listed or not form.replace("-", "").isalpha():
        yield f"{verb!r} is not known as a verb"


def _is_seldom_verb(draft: Draft, verb: DraftWord) -> bool:
    """Whether the treebank has a finite verb's form very often, and next to never as a verb."""
    entries = draft.vocabulary.analyses(verb.written) if is_finite(verb) else []
    verbal = sum(entry.occurrences for entry in entries if entry.upos in VERBS)
    closed = sum(e.occurrences for e in entries if e.upos in ("PRON", "SCONJ", "DET", "ADP"))
    pronoun = any(word.upos == "PRON" for word in clause_of(verb).lefts(*NOMINAL_SUBJECTS))
    return closed > 200 * (verbal + 1) and not pronoun


def _of_noun(noun: DraftWord) -> Iterator[str]:
    head = noun.head
    verbless = head and head.upos not in VERBS and not head.having(*AUXILIARIES)
    if verbless and noun.deprel in NOMINAL_SUBJECTS:
        yield f"the subject {noun.text!r} has no verb"
    owned = head and noun.deprel == "nmod:poss" and head.upos in NOUNS
    for mark in noun.having("case"):
        if mark.xpos == "POS" and not owned:
            yield f"{noun.text + mark.text!r} may hold a verb"


def _of_clause(draft: Draft, clause: DraftWord) -> Iterator[str]:
    if clause.having("nsubj:outer", "csubj:outer"):
        return
    finite, subjects = [*filter(is_finite, verbs_of(clause))], clause.having(*NOMINAL_SUBJECTS)
    yield from _of_attachment(clause, subjects)
    if len(finite) > 1:
        yield f"{finite[0]!r} and {finite[1]!r} are both finite, in one clause"
    if finite and finite[0].xpos.startswith(("VB", "MD")):  # Penn tags, and so English.
        yield from english.of_clause(draft, clause, finite[0])
    if len(subjects) > 1 and all(subject.upos != "PRON" for subject in subjects[1:]):
        yield f"{subjects[0]!r} and {subjects[1]!r} are both the subject"
    if finite and len(subjects) == 1 and _disagree(draft, finite[0], subjects[0]):
        yield f"{finite[0]!r} does not agree with {subjects[0]!r}"


def _of_attachment(clause: DraftWord, subjects: list[DraftWord]) -> Iterator[str]:
    """The doubts about where the verbs in a clause hang."""
    for word in (other for part in (clause, *subjects) for other in part.dependents):
        if is_finite(word) and word.relation in _NO_CLAUSES:
            yield f"it is not clear what the verb {word!r} belongs to"


def _disagree(draft: Draft, verb: DraftWord, subject: DraftWord) -> bool:
    if not _is_plain(subject) or subject.lemma in draft.table.pronouns.neutral:  # Ce sont.
        return False
    values = {"Person": "3"} | features.only(subject.feats, "Person", "Number")
    number = f"Number={verb.feats.get('Number', '')}"
    either = draft.vocabulary.explains(subject.written, subject.lemma, "NOUN", number)
    return fits(draft, verb) and not fits(draft, verb, **values) and not either


def _is_plain(subject: DraftWord) -> bool:
    """Whether a subject's own number is all that its verb can agree with."""
    own = subject.feats.get("Number") in ("Sing", "Plur") and not is_relative(subject)
    own &= "Polite" not in subject.feats  # Usted es.
    return own and subject.upos in ("NOUN", "PRON") and not subject.having("conj", "nmod", "nummod")
