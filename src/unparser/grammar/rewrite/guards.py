"""The reasons why a clause of a real sentence cannot take an edit."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import placing
from unparser.grammar.articles import definiteness
from unparser.grammar.clause import (
    COPULA,
    MODAL,
    PERFECT,
    PROGRESSIVE,
    SUPPORT,
    Clause,
    form_of,
    has_past,
    is_impersonal,
    is_operator,
    read_clause,
)
from unparser.grammar.negation import is_negative, negative_words
from unparser.grammar.questions import question_words
from unparser.grammar.rewrite.tags import is_tag, tag_of
from unparser.grammar.sections import Lemmas
from unparser.grammar.table import Table, has
from unparser.grammar.tense import wants_subjunctive
from unparser.grammar.verb_group import governed
from unparser.grammar.words import among, instances, is_finite, refuse
from unparser.ud.relations import AUXILIARIES, CLAUSES, VERBS

_NO_NEGATION, _OWN_KIND = "does not go with a negation", "makes a question of its own kind"


def require_editable(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    """Raise `Refused` unless the clause can safely be written again with these features."""
    _require_regular(draft, clause)
    require_expressible(draft, clause, values)
    if draft.table.negation.concord:
        _require_mood_and_aspect(draft.table, clause, values)
        if values["Polarity"] != clause.values["Polarity"]:
            _require_concord(draft, clause, values["Polarity"])
    turned = any(values[name] != clause.values[name] for name in ("Voice", "ClauseType"))
    if (
        turned
        or "Imp" in (values["Mood"], clause.values["Mood"])
        or not _is_mirrored(draft, clause.head)
    ):
        require_untagged(draft, clause.head)
    _require_inflectable(draft.table, clause, values)


def _require_regular(draft: Draft, clause: Clause) -> None:
    """Require a verb group that `write_verbs` could have made."""
    table, verbs, head = draft.table, clause.verbs, clause.head
    roles = {word: role for role, word in clause.auxiliaries.items()}
    if head not in verbs and COPULA not in clause.auxiliaries:
        raise Refused(f"{head!r} has an auxiliary, but is no verb")
    for verb, following in pairwise(verbs):
        lenient = clause.values["Mood"] == "Imp" and is_finite(following)
        fits = lenient or form_of(table, following) == governed(table, roles[verb])[0]
        if not fits or draft.place(verb) > draft.place(following):
            raise Refused(f"{following!r} is not the form that {verb!r} takes")
    for word in (*verbs, *clause.negation):
        if word.child("goeswith", "fixed") or (word is not head and word.child("conj")):
            raise Refused(f"{word!r} is part of a longer expression")
    for name, value in clause.values.items():
        if value not in table.features[name]:
            raise Refused(f"the grammar table does not cover {name}={value}")
    if len(clause.negation) > len(table.negation.words):
        raise Refused(f"{head!r} is negated twice")


def require_plain_order(draft: Draft, clause: Clause) -> None:
    """Require the subject and negation in their usual places, for verbs to move around."""
    table, front, (first, *rest) = draft.table, clause.front, clause.verbs
    if clause.inverted and front and table.questions.inversion:
        between = draft.words[draft.place(first) + 1 : draft.place(placing.phrase(draft, front)[0])]
        asks = is_operator(table, first) and (clause.values["ClauseType"] == "Int" or rest)
        late = rest and draft.place(rest[0]) < draft.place(front)
        if not asks or late or set(between) - {*clause.negation}:
            raise Refused(f"the subject of {clause.head!r} follows its verb")
    usual = is_operator(table, first) and not set(clause.negation[:1]) & {*draft.before(first)}
    if table.verbs.support and clause.negation and not usual:
        raise Refused(f"the negation of {first!r} is not understood")


# Tense, aspect and mood.


def require_expressible(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    table, head, old = draft.table, clause.head, clause.values
    changed = {name for name, value in values.items() if value != old[name]}
    _require_tense(table, clause, values, changed)
    if "Imp" in (old["Mood"], values["Mood"]) and changed - {"Polarity", "ClauseType"}:
        addressed = clause.front and clause.front.feats.get("Person") == "2"
        if old["Mood"] == "Imp" or not addressed or clause.inverted:
            raise Refused(f"an imperative cannot take this edit, or {head!r} cannot be one")
    elliptical = head.upos == "AUX" and head.lemma not in table.verbs.operators
    if elliptical and table.verbs.support and changed - {"Polarity"}:
        raise Refused(f"{head!r} has no main verb")
    _require_licence(draft, clause, values)
    if "ClauseType" in changed and SUPPORT in clause.auxiliaries and old["Mood"] == "Imp":
        raise Refused("an imperative cannot take this edit")


def _require_tense(table: Table, clause: Clause, values: dict[str, str], changed: set[str]) -> None:
    """Refuse a tense or mood that a modal, or a conditional, does not have."""
    if table.verbs.modals and (modal := clause.auxiliaries.get(MODAL)):
        shifts = (
            has_past(table, modal)
            and values["Tense"] != "Fut"
            and PERFECT not in clause.auxiliaries
        )
        if names := sorted(changed & ({"Mood"} if shifts else {"Mood", "Tense"})):
            raise Refused(f"{modal!r} has no form for {names[0]}={values[names[0]]}")
    elif (
        values["Mood"] == "Cnd" and "Tense" in changed and values["Tense"] != table.default("Tense")
    ):
        raise Refused(f"a conditional has no Tense={values['Tense']}; try Aspect")


def _require_mood_and_aspect(table: Table, clause: Clause, values: dict[str, str]) -> None:
    head, moods = clause.head, (clause.values["Mood"], values["Mood"])
    if any(entry.link and has(values, entry.marks) for entry in table.auxiliaries):
        raise Refused(f"Aspect={values['Aspect']} can be built, but not given by an edit")
    if "Prog" in values["Aspect"]:
        progressive = (entry.word for entry in table.auxiliaries if entry.marks == PROGRESSIVE)
        refuse(instances(clause.verbs[-1:], *progressive), "has no progressive")
    if moods[0] != moods[1] == "Sub" and not head.child("mark") and head.deprel != "conj":
        raise Refused(f"nothing introduces {head!r}, as a subjunctive needs")
    if moods[1] != moods[0] == "Sub" and wants_subjunctive(table, head):
        raise Refused(f"{head!r} must be a subjunctive here")


def _require_inflectable(table: Table, clause: Clause, values: dict[str, str]) -> None:
    head, old = clause.head, clause.values
    habitual = head.lemma in table.verbs.past_only and head.child("xcomp")
    plain = old["Voice"] == "Act" and not head.child("obj")
    if habitual and plain and any(values[n] != old[n] for n in ("Tense", "Aspect", "Mood")):
        raise Refused(f"{head!r} has only its past in this sense")
    unknown = table.verbs.lemma and not re.fullmatch(table.verbs.lemma, clause.verbs[0].lemma)
    if unknown and any(values[n] != old[n] for n in ("Tense", "Aspect", "Mood", "Voice")):
        raise Refused(f"the lemma of {clause.verbs[0]!r} is not known")
    elapsed = is_impersonal(table, head) and among(head.children("obj"), table.passive.times)
    if elapsed and head.child("mark", "ccomp"):
        raise Refused(f"{head!r} only says how long ago")
    if head.lemma in table.verbs.operators and head.child("expl") and "Prog" in values["Aspect"]:
        raise Refused(f"{head!r} has no progressive here")


# Polarity.


def require_positive(draft: Draft, clause: Clause) -> None:
    words = (word for word in clause.head.subtree(CLAUSES) if not word.stale)
    _refuse_negative(word for word in words if is_negative(draft.table, word))


def _refuse_negative(words: Iterable[DraftWord]) -> None:
    if word := next(iter(words), None):
        raise Refused(f"the clause is negative because of {word!r}, which cannot be changed")


def _require_licence(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    """Refuse to strand a word such as `too` in a negation, or one such as `any` outside one."""
    table, old = draft.table, clause.values
    asked, asks = old["ClauseType"] == "Int", values["ClauseType"] == "Int"
    if old["Polarity"] != values["Polarity"] == "Neg":
        if not (table.negation.concord or asks):
            refuse(_positive_items(draft, clause), _NO_NEGATION)
        require_positive(draft, clause)
        _require_deniable(draft, clause)
    elif old["Polarity"] != values["Polarity"]:
        refuse((part for word in clause.negation for part in word.dependents), "needs the negation")
        refuse(_corrections(table, clause.head), "needs the negation")
        if not asked:  # A question also allows `any`.
            items = _needing(draft, clause, clause.negation[-1], table.negation.polarity_items)
            refuse(items, "needs the negation")
    if (
        asked
        and not asks
        and values["Polarity"] == "Pos"
        and not negative_words(table, clause.head)
    ):
        items = _needing(draft, clause, clause.verbs[0], table.questions.polarity_items)
        refuse(items, "needs the question")


def _require_deniable(draft: Draft, clause: Clause) -> None:
    """Refuse to negate a clause that only says who spoke, or that asks for its own predicate."""
    if _is_quotative(draft, clause):
        raise Refused(f"{clause.head!r} only says whose words these are")
    questions = draft.table.questions
    refuse(among([clause.head], questions.words), _NO_NEGATION)
    if clause.values["ClauseType"] == "Int":  # How is it going? When is the wedding?
        bare = clause.verbs == [clause.head] and clause.head.lemma in draft.table.verbs.operators
        asked = questions.words if bare and clause.front is clause.subject else questions.degree
        refuse(among(clause.head.children("advmod"), asked), _NO_NEGATION)


def _is_quotative(draft: Draft, clause: Clause) -> bool:
    """Whether a clause follows what it reports: "We will win," she said."""
    head = clause.head
    if head not in clause.verbs or any(w.position > head.position for w in head.children("ccomp")):
        return False
    start = min(
        map(draft.place, [*clause.verbs, *(draft.span(clause.front) if clause.front else ())])
    )
    marks = list(takewhile(lambda word: word.upos == "PUNCT", reversed(draft.words[:start])))
    reported = bool(head.lefts("ccomp", "xcomp"))
    quoted = len(marks) < start and len(marks) > 1 and any(_closes_speech(w.lemma) for w in marks)
    inverted = clause.inverted or not (clause.front and head.child("obj", "obl", "xcomp"))
    first = draft.words[start] in clause.verbs
    return bool(marks) and (
        reported or (quoted and (first or (inverted and not head.rights("obj"))))
    )


def _closes_speech(mark: str) -> bool:
    return any(unicodedata.category(c) in ("Pf", "Pd") or c == '"' for c in mark)


def _corrections(table: Table, head: DraftWord) -> Iterator[DraftWord]:
    """The `but` of "not John but Mary", which joins no clause."""
    for word in head.subtree(CLAUSES):
        for other in word.children("conj"):
            alike = not is_finite(other) and (other.upos in VERBS) == (word.upos in VERBS)
            if alike and not other.child("nsubj", "expl", *AUXILIARIES):
                yield from among(other.children("cc"), table.punctuation.contrasts)


def _positive_items(draft: Draft, clause: Clause) -> Iterator[DraftWord]:
    """The adverbs that shun a negation: `too` in "I like it too", but not in "too big"."""
    table, head = draft.table, clause.head
    for word in among(head.children("advmod"), table.negation.positive_items):
        grades = word.lemma in table.degree.intensifiers and draft.beside(word, 1) is head
        if head in clause.verbs or not grades:
            yield word


def _needing(draft: Draft, clause: Clause, first: DraftWord, items: Lemmas) -> Iterator[DraftWord]:
    """The words like `any` and `ever` that follow `first` and are within its reach."""
    start, scope = draft.place(first), set(_scope(draft, clause.head))
    for word, following in pairwise([*draft.words[start + 1 :], clause.head]):
        pair = f"{word.lemma} {following.lemma}"
        compares = word.deprel == "advmod" and word.head and word.head.feats.get("Degree") == "Cmp"
        if word in scope and items & {word.lemma, pair} and not compares:
            yield word


def _scope(draft: Draft, head: DraftWord) -> Iterator[DraftWord]:
    """The words that a negation reaches: those of its clause, and of what is thought."""
    for word in head.subtree(CLAUSES):
        yield word
        for other in word.children("conj", "ccomp", "advcl"):
            thought = other.relation == "ccomp" and word.lemma in draft.table.negation.raising
            if thought or (other.relation == "conj" and not other.child("nsubj", *AUXILIARIES)):
                yield from _scope(draft, other)
            elif word is head:
                yield from other.children("mark")


def _require_concord(draft: Draft, clause: Clause, polarity: str) -> None:
    """Refuse a change of polarity that other words would have to follow."""
    table, head = draft.table, clause.head
    if clause.values["ClauseType"] == "Exc":
        refuse(question_words(table, head), "makes an exclamation of its own kind")
    if polarity == "Pos":
        return _require_plain_negation(draft, clause)
    for word in head.subtree(CLAUSES):
        if word.lemma in table.negation.positive_items and word.head is head:
            raise Refused(f"{word!r} {_NO_NEGATION}")
        if word.head in clause.verbs and instances([word], *table.negation.before):
            raise Refused(f"the negation of {head!r} is not understood")
    if table.article_lemmas("Polarity=Neg"):  # `Une pomme et un fruit` would need `ni`.
        for other in (word for noun in head.children("obj") for word in noun.children("conj")):
            if other.upos == "NOUN" and definiteness(table, other) == "Ind":
                raise Refused(f"the article of {other!r} {_NO_NEGATION}")


def _require_plain_negation(draft: Draft, clause: Clause) -> None:
    """Refuse to remove a negation that is more than `no` or `ne … pas`, or that words rely on."""
    table, head, negation = draft.table, clause.head, draft.table.negation
    _refuse_negative(negative_words(table, head))
    if negation.after and not instances(clause.negation, negation.after[-1]):  # Il ne boit plus.
        raise Refused(f"the negation of {head!r} is not a plain one")
    if head.lemma in negation.raising - table.verbs.subjunctive_after:
        for word in head.children("ccomp"):
            if read_clause(draft, word).values["Mood"] == "Sub":
                raise Refused(f"the subjunctive of {word!r} needs the negation")
    items = among(head.subtree(("acl", "advcl", "ccomp")), negation.polarity_items)
    refuse((w for w in items if w.relation == "cc" or w.head is head), "needs the negation")


# Questions.


def require_question(draft: Draft, clause: Clause, inverted: bool) -> None:
    """Require that a clause can become a statement or a question, `inverted` or not."""
    table, head = draft.table, clause.head
    before = draft.words[: draft.place(head) + 1]
    words = (w for w in question_words(table, head) if w in before or not w.child("acl", "advcl"))
    if not inverted and clause.values["ClauseType"] != "Int":  # Como and que are conjunctions too.
        words = (word for word in words if word is draft.words[0])
    refuse((w for w in words if w.relation != "mark" or not table.questions.particle), _OWN_KIND)
    if clause.values["ClauseType"] != "Int":
        _require_askable(draft, clause)
    if inverted:
        return _require_invertible(draft, clause, before)
    for word in head.children("parataxis", "ccomp", "appos"):
        if word.relation == "appos" and clause.values["ClauseType"] != "Int":
            continue
        if word.relation != "ccomp" or read_clause(draft, word).inverted:
            raise Refused(f"the question may be that of {word!r}")


def _require_askable(draft: Draft, clause: Clause) -> None:
    """Refuse a statement with a word such as `hopefully`, or one that says who spoke."""
    head = clause.head
    for word in head.children("advmod", "discourse"):
        whole = " ".join(part.lemma for part in (word, *word.children("fixed")))
        if word.position < head.position and whole in draft.table.questions.positive_items:
            raise Refused(f"{word!r} does not go with a question")
    for word in (head, *head.children("conj", "parataxis", "advcl")):
        other = read_clause(draft, word)
        if other.finite and _is_quotative(draft, other):
            raise Refused(f"{word!r} only says whose words these are")


def _require_invertible(draft: Draft, clause: Clause, before: list[DraftWord]) -> None:
    head = clause.head
    if not clause.front or clause.front.relation == "csubj" or clause.values["Mood"] == "Imp":
        raise Refused(f"{head!r} has no subject to ask about")
    if clause.inverted:
        raise Refused(f"the subject of {head!r} follows its verb")
    if clause.front not in before:
        raise Refused(f"{head!r} precedes its subject")
    if last := draft.before(draft.span(clause.front)[0])[-1:]:
        loose = last[0].relation in ("dep", "discourse", "compound") and last[0].head is head
        refuse(last * loose, f"may belong to {clause.front!r}")
    for word in head.children("mark", "parataxis", "ccomp", "obj", "dislocated", "reparandum"):
        bracketed = draft.span(word)[0].lemma in "([" and word.relation == "parataxis"
        if not bracketed and (word in before or word.relation == "parataxis"):
            raise Refused(f"the clause of {head!r} is not a plain statement, because of {word!r}")


def _is_mirrored(draft: Draft, head: DraftWord) -> bool:
    """Whether any tag of a clause is written again: only the main clause's is."""
    return head is draft.root and not is_tag(draft, head)


def require_untagged(draft: Draft, head: DraftWord) -> None:
    """Refuse an edit that a tag, as in "you know, don't you?", could not mirror."""
    if word := head if is_tag(draft, head) else tag_of(draft, head):
        raise Refused(f"the tag question with {word!r} would have to follow")
