"""After an edit of a subject's number, look for words that may be on the wrong side of it.

Agreement follows the parser's tree. These checks go by each word's neighbours.
"""

from collections.abc import Iterator, Set
from itertools import pairwise, takewhile

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import is_impersonal
from unparser.grammar.gender import is_person
from unparser.grammar.rewrite.edit import Edit
from unparser.grammar.words import first_conjunct
from unparser.text.clauses import (
    AUXILIARIES,
    SUBJECTS,
    clause_of,
    has_verb,
    is_finite,
    is_participle,
    is_relative,
    verbs_of,
)
from unparser.text.romance.outline import Level, Verb, hidden_verbs
from unparser.text.romance.readings import finite_share, is_copula
from unparser.ud.relations import NOUNS

Changed = Set[DraftWord]


def of_edit(draft: Draft, verbs: list[Verb], changed: Changed, edit: Edit) -> Iterator[str]:
    subjects = [w for w in draft.words if w in changed and w.relation == "nsubj"]
    if not subjects:
        return
    old = "Sing" if edit.values["Number"] == "Plur" else "Plur"
    for word in (word for word in draft.words if word in changed):
        _require_noun_followed(draft, word, changed, old)
        if noun := _nearer_noun(draft, word, changed, old):
            yield f"{word!r} may go with {noun!r}"
    for subject in subjects:
        yield from _of_subject(draft, subject, changed, old)
    left = [w for w in draft.words if w not in changed and _number(w, old) == old]
    doubtful = [word for word in left if _may_agree(draft, word, changed)]
    doubtful += [
        verb.word for verb in verbs if verb.word in left and _may_follow(draft, verb, changed, edit)
    ]
    for verb in (word for word in draft.words if word in changed and is_finite(word)):
        doubtful += [w for w in hidden_verbs(draft, verb) if finite_share(draft, w) > 0.4]
    for word in doubtful:
        yield f"{word!r} stays; if it goes with {subjects[0]!r}, pick it too"


def _number(word: DraftWord, old: str) -> str | None:
    """A tagger gives no number to a word that it does not know."""
    return word.feats.get(
        "Number", old if word.upos in ("ADJ", *NOUNS) and word.written.islower() else None
    )


def _of_subject(draft: Draft, subject: DraftWord, changed: Changed, old: str) -> Iterator[str]:
    """The signs that a word is not the whole of a subject, or none at all."""
    clause, following = subject.head or subject, draft.beside(subject, 1)
    verb = next(filter(is_finite, verbs_of(clause)), None)
    if (
        following
        and subject.upos in ("NOUN", "PRON")
        and verb
        and subject.position < verb.position
        and following.upos in ("NUM", "PROPN")
    ):
        raise Refused(f"{subject!r} is named by {following!r}")
    between = [w.text for w in draft.after(subject) if verb and w.position < verb.position]
    if between.count("(") != between.count(")"):
        raise Refused(f"a bracket parts {subject!r} from {verb!r}")
    if verb and verb.feats.get("Number") != old:
        if not subject.having("conj"):
            raise Refused(f"{verb!r} does not agree with {subject!r} as it stands")
        yield f"{subject!r} is only the first of a list"
    if subject.upos not in ("NOUN", "PRON") and changed.isdisjoint(subject.having("det")):
        raise Refused(f"{subject!r} may be no subject")
    if len(draft.table.forms.get(subject.lemma, ())) == 1:  # ¿Qué hace?
        raise Refused(f"{subject!r} has no number of its own")
    person = pronouns.implied(draft.table, subject).get("Person", "3")
    if verb and person == "3" and verb.feats.get("Mood") == "Imp":
        raise Refused(f"{verb!r} is a command, and so has no {subject!r} for its subject")
    if not verb and (clause is draft.root or draft.table.verbs.drops_subject):
        yield f"{subject!r} has no finite verb"
    if verb and (other := _beside_subject(draft, subject, verb, changed, old)):
        yield f"{other!r} stays, and may be said of {subject!r}"
    if verb and subject.position > verb.position and _may_be_object(draft, subject, clause):
        yield f"{subject!r} may be no subject of {verb!r}"
    if subject.upos == "PRON" and (noun := _unchanged_antecedent(draft, subject, changed, old)):
        yield f"{subject!r} may stand for {noun!r}"


def _beside_subject(
    draft: Draft, subject: DraftWord, verb: DraftWord, changed: Changed, old: str
) -> DraftWord | None:
    """A name between commas before the verb, or a noun or adjective that opens the sentence."""
    between = [w for w in draft.after(subject) if w.position < verb.position]
    for comma, word in pairwise(between):
        if word.upos == "PROPN" and (
            comma.text == "," or (comma in changed and not is_finite(comma))
        ):
            return word
    first = detached(draft, subject)
    return (
        first if first and first not in changed and first.feats.get("Number", old) == old else None
    )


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


def _may_be_object(draft: Draft, subject: DraftWord, clause: DraftWord) -> bool:
    """Whether a subject after its verb lacks any of the usual reasons to stand there."""
    verbs = draft.table.verbs
    listed = clause.lemma in verbs.unaccusative | verbs.subject_last
    listed |= clause.lemma in verbs.reporting and clause.relation in ("root", "parataxis")
    reflexive = any(word.lemma == "se" or "Reflex" in word.feats for word in clause.dependents)
    passive = clause.having("aux:pass") and clause.deprel != "conj"
    return subject.upos != "PRON" and not (listed or reflexive or passive)


def _unchanged_antecedent(
    draft: Draft, pronoun: DraftWord, changed: Changed, old: str
) -> DraftWord | None:
    """An earlier noun that a pronoun may stand for, if it is in another clause and none changed."""
    own, earlier = pronouns.implied(draft.table, pronoun), draft.before(pronoun)
    alike = [
        word
        for word in earlier
        if word.upos in (*NOUNS, "PRON") and word.feats.get("Number", old) == old
        if word.upos == "PROPN" or word.feats.get("Gender") in (None, own.get("Gender"))
    ]
    if own.get("Person", "3") != "3" or not any(map(is_finite, earlier)):
        return None
    return None if changed & {*alike} else next((w for w in alike if w.upos in NOUNS), None)


def _require_noun_followed(draft: Draft, word: DraftWord, changed: Changed, old: str) -> None:
    """Refuse a determiner that has changed without the noun after it."""
    noun = next((w for w in draft.after(word) if w.upos not in ("DET", "ADV", "PUNCT")), word)
    stays = noun.upos == "NOUN" and noun not in changed and noun.feats.get("Number") == old
    if word.upos == "DET" and stays:
        raise Refused(f"{noun!r} would have to follow {word!r}")


def _nearer_noun(draft: Draft, word: DraftWord, changed: Changed, old: str) -> DraftWord | None:
    """A noun that a modifier or relative clause may go with, between it and its changed head."""
    clause = clause_of(word)
    first = first_conjunct(clause)
    own = word.upos in NOUNS or not all(map(is_relative, clause.having(*SUBJECTS)))
    if own or first.relation not in ("amod", "acl") or not first.head:
        return None
    between = draft.words[draft.place(first.head) + 1 : draft.place(word)]
    for other in takewhile(lambda w: not is_relative(w), between):
        genders = {w.feats.get("Gender") for w in (word, other)} - {None}
        rival = other.upos in NOUNS and other.feats.get("Number", old) == old
        if rival and other not in changed and len(genders) < 2:
            return other
    return None


def _may_follow(draft: Draft, verb: Verb, changed: Changed, edit: Edit) -> bool:
    """Whether a verb that stayed may have one of the changed subjects."""
    clause = clause_of(verb.word)
    if is_impersonal(draft.table, clause) or clause.having("expl:subj", "csubj"):
        return False
    subject = next(iter(clause.having(*SUBJECTS)), None)
    if subject is None:
        first = clause.head if clause.deprel == "conj" else None
        shares = first and first.having(*SUBJECTS) and changed.isdisjoint(verbs_of(first))
        early = [w for w in changed if w.position < verb.word.position]
        persons = {w.feats.get("Person") for w in early if is_finite(w) or w.relation == "nsubj"}
        persons = {person or "3" for person in persons}
        return verb.word.feats.get("Person") in persons and not (
            shares and verb.level is Level.MAIN
        )
    if is_relative(subject) or subject.upos == "SCONJ":
        inner = not any(is_finite(word) for word in changed if word.position < subject.position)
        noun = _noun_before(draft, subject)
        after = any(word.position < subject.position for word in changed)
        return after and (inner or noun is None or noun in changed or verb.is_joined)
    if subject.position > verb.word.position:
        return verb.level is not Level.SUBORDINATE and verb.is_joined
    # It was picked with the others, and could not take the edit.
    return list(edit.where) == ["deprel"] and subject.upos == "NOUN" and subject not in changed


def _noun_before(draft: Draft, word: DraftWord) -> DraftWord | None:
    """The noun that a word follows, with at most adjectives and marks between."""
    for other in reversed(draft.before(word)):
        if other.upos in (*NOUNS, "PRON", "NUM", "X"):
            return other
        if other.upos not in ("ADJ", "ADV", "PUNCT") and not is_participle(other):
            break
    return None


def _may_agree(draft: Draft, word: DraftWord, changed: Changed) -> bool:
    """Whether a word that is no finite verb stayed in a place where it would agree."""
    table, earlier = draft.table, draft.before(word)
    if is_finite(word) or word.lemma in table.adjectives.invariable:
        return False
    if pronouns.entry_of(table, word) and word.relation != "nsubj":
        return _may_refer(draft, word, changed)
    before = next((w for w in reversed(earlier) if w.upos != "ADV" and w.text not in '«"'), None)
    if before is None or word.upos not in (*NOUNS, "ADJ", "DET", "PRON", "VERB", "NUM"):
        return False
    if word.upos == "VERB" and (not is_participle(word) or word.having(*AUXILIARIES)):
        return False
    if before in changed and before.upos in ("VERB", "AUX"):
        linking = is_copula(draft, before.lemma) or before.deprel == "cop"
        bare = word.upos == "ADJ" or (word.upos == "NOUN" and is_person(table, word))
        return linking or bare or (before.lemma in table.verbs.linking and is_participle(word))
    if before in changed and before.upos in ("NOUN", "ADJ"):
        return word.upos in ("ADJ", "VERB") or "Poss" in word.feats
    if before.upos == "CCONJ" or before.text == ",":
        return _continues(draft, word, before, changed)
    role = (
        word.upos == "NOUN" and is_person(table, word) and before.lemma in table.nouns.role_markers
    )
    return role and not changed.isdisjoint(earlier)


def _continues(draft: Draft, word: DraftWord, link: DraftWord, changed: Changed) -> bool:
    """Whether what follows `and` or a comma may be said of the same thing as a changed word."""
    noun = word.head if word.upos == "DET" and word.head else word
    if noun.relation == "nsubj" or noun in changed:
        return False
    if draft.beside(link, -1) in changed and not is_finite(draft.beside(link, -1) or link):
        return True
    if noun.relation in ("conj", "appos") and noun.head in changed:
        return not is_finite(noun) and noun.head.upos != "VERB" and noun.upos != "PROPN"
    if word.upos != "ADJ" and not is_participle(word):
        return False
    genders = {w.feats.get("Gender") for w in changed if w.relation == "nsubj"}
    inner = not any(is_finite(other) for other in draft.before(word))
    own = _noun_before(draft, word)
    free = inner or own is None or own.feats.get("Gender") != word.feats.get("Gender")
    return (
        free
        and word.feats.get("Gender") in {None, *genders}
        and bool(changed & {*draft.before(word)})
    )


def _may_refer(draft: Draft, pronoun: DraftWord, changed: Changed) -> bool:
    """Whether an object in a later clause, or a preposition's, may stand for a changed subject."""
    own = pronouns.implied(draft.table, pronoun)
    hosted = pronoun.head and (has_verb(pronoun.head) or pronoun.having("case"))
    if (
        own.get("Person") != "3"
        or "Reflex" in own
        or not hosted
        or pronoun.relation in ("det", "expl")
    ):
        return False
    return any(
        word.relation == "nsubj"
        and word.position < pronoun.position
        and word.head is not pronoun.head
        and own.get("Gender") in (None, word.feats.get("Gender"))
        and word.head not in [w.head for w in pronoun.lineage() if w.deprel in ("xcomp", "conj")]
        for word in changed
    )
