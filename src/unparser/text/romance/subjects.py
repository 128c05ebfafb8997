"""Signs that a word whose number has changed is not the whole of a subject, or none at all."""

from collections.abc import Iterator, Set
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.text.clauses import is_finite, is_participle, is_relative, verbs_of
from unparser.text.romance.readings import as_verb, is_leaning
from unparser.ud.relations import NOUNS, VERBS

Changed = Set[DraftWord]


def of_subject(draft: Draft, subject: DraftWord, changed: Changed, old: str) -> Iterator[str]:
    """`old` is the number that it had. Raises `Refused` where the result is hardly ever right."""
    clause = subject.head or subject
    verb = next(filter(is_finite, verbs_of(clause)), None)
    if subject.upos == "PRON":
        yield from _of_pronoun(draft, subject, changed, old)
    elif subject.upos != "NOUN" and changed.isdisjoint(subject.having("det")):
        raise Refused(f"{subject!r} may be no subject")
    if not verb:
        yield f"{subject!r} may have no verb of its own"
        return
    between = draft.words[draft.place(subject) + 1 : draft.place(verb)]
    _require_verb_of(draft, subject, verb, between, old)
    if verb not in changed:
        yield f"{verb!r} stays, so {subject!r} may be only a part of its subject"
    for before, word in pairwise(between):
        if word.upos == "PROPN" and (
            before.text == "," or (before in changed and before.upos == "ADJ")
        ):
            yield f"{word!r} stays, and may name {subject!r}"
    first = detached(draft, subject)
    if first and first not in changed and first.feats.get("Number", old) == old:
        yield f"{first!r} stays, and may be said of {subject!r}"
    if subject.position > verb.position and _may_be_object(draft, subject, clause):
        yield f"{subject!r} may be no subject of {verb!r}"


def detached(draft: Draft, subject: DraftWord) -> DraftWord | None:
    """A noun or adjective that opens the sentence, where only a comma parts it from the subject."""
    early = draft.before(draft.span(subject)[0])
    if not early or early[-1].text != "," or any(map(is_finite, early)):
        return None
    first = next((w for w in early if w.upos not in ("DET", "ADV", "PUNCT", "CCONJ")), early[-1])
    describes = first.upos in (*NOUNS, "ADJ") or is_participle(first)
    noun = first.head if first.deprel == "amod" and first.head else first
    timed = noun.lemma in draft.table.passive.times | draft.table.values.months
    return first if describes and not timed and not noun.having("nummod") else None


def _require_verb_of(
    draft: Draft, subject: DraftWord, verb: DraftWord, between: list[DraftWord], old: str
) -> None:
    texts = [word.text for word in between]
    if between and between[0].upos in ("NUM", "PROPN"):
        raise Refused(f"{subject!r} is named by {between[0]!r}")
    if texts.count("(") != texts.count(")"):
        raise Refused(f"a bracket parts {subject!r} from {verb!r}")
    if any(map(is_relative, between)) and not any(map(is_finite, between)):
        raise Refused(f"{verb!r} may have another subject than {subject!r}")
    third = pronouns.implied(draft.table, subject).get("Person", "3") == "3"
    clashes = verb.feats.get("Number") != old and not subject.having("conj")
    if third and (clashes or verb.feats.get("Mood") == "Imp"):
        raise Refused(f"{verb!r} does not agree with {subject!r} as it stands")


def _of_pronoun(draft: Draft, pronoun: DraftWord, changed: Changed, old: str) -> Iterator[str]:
    forms, own = draft.table.forms, pronouns.implied(draft.table, pronoun)
    if pronoun.having("case") or len(forms.get(pronoun.lemma, ())) == 1:  # ¿Qué hace?
        raise Refused(f"{pronoun!r} is no subject with a number of its own")
    near = next((word for word in draft.after(pronoun) if not is_leaning(draft, word)), pronoun)
    if near not in changed and near.upos in VERBS and as_verb(draft, near):
        raise Refused(f"{near!r} cannot follow {pronoun!r}")
    if is_relative(near) and pronoun.text in forms:  # O que.
        yield f"{pronoun!r} may stand for a clause"
    verbs, head = draft.table.verbs, pronoun.head
    if head and verbs.dummy and pronoun.text == verbs.dummy.lemma:  # Il convient de partir.
        extraposes = head.lemma in verbs.extraposing - verbs.reporting and not head.having("obj")
        if extraposes and any(word.having("mark") for word in head.having("xcomp")):
            yield f"{pronoun!r} may stand for nothing"
    earlier = draft.before(pronoun)
    alike = [
        word
        for word in earlier
        if word.upos in (*NOUNS, "PRON") and word.feats.get("Number", old) == old
        if word.upos == "PROPN" or word.feats.get("Gender") in (None, own.get("Gender"))
    ]
    if own.get("Person", "3") == "3" and any(map(is_finite, earlier)) and changed.isdisjoint(alike):
        yield from (f"{pronoun!r} may stand for {w!r}" for w in alike if w.upos in NOUNS)


def _may_be_object(draft: Draft, subject: DraftWord, clause: DraftWord) -> bool:
    """Whether a subject after its verb lacks any of the usual reasons to stand there."""
    verbs = draft.table.verbs
    listed = clause.lemma in verbs.unaccusative | verbs.subject_last
    listed |= clause.lemma in verbs.reporting and clause.relation in ("root", "parataxis")
    reflexive = any(
        word.text == draft.table.pronouns.reflexive or "Reflex" in word.feats
        for word in clause.dependents
    )
    passive = clause.having("aux:pass") and clause.deprel != "conj"
    return subject.upos != "PRON" and not (listed or reflexive or passive)
