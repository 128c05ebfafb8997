"""Weak pronouns, which stand beside a verb in a fixed sequence, and may be joined to it."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import Clause
from unparser.grammar.paradigms import plain_form
from unparser.grammar.questions import fronted
from unparser.grammar.table import Table, has
from unparser.grammar.words import among, first_conjunct, is_finite
from unparser.ud.features import only
from unparser.ud.relations import AUXILIARIES, VERBS

_PERSON = ("Person", "Number")


def slot(table: Table, word: DraftWord, after: bool = False) -> int | None:
    """A clitic's place among the others, before a verb or after it. None for any other word."""
    order = (after and table.clitics.order_after) or table.clitics.order
    if not order or word.upos != "PRON" or word.child("case", "conj", "cop"):
        return None
    if word.relation in ("nsubj", "root", "conj") or word.deprel == "expl:subj":
        return None
    unwritten = "Reflex" in word.feats and not (word.spelling or word.kept)
    form = table.pronouns.reflexive if unwritten else plain_form(table, word)
    return next((n for n, forms in enumerate(order) if form in forms.split()), None)


def is_clitic(table: Table, word: DraftWord) -> bool:
    return slot(table, word) is not None


def is_weak_subject(table: Table, word: DraftWord) -> bool:
    """Whether a subject is a pronoun that can be joined to its verb: `il`, `on` or `ce`."""
    if word.upos != "PRON" or word.dependents:
        return False
    others = table.pronouns.neutral | table.passive.unnamed
    return word.lemma in others or pronouns.is_personal(table, word)


def of(table: Table, head: DraftWord) -> list[DraftWord]:
    """The clitics of a clause."""
    owners = (head, *head.children(*AUXILIARIES))
    return [word for owner in owners for word in owner.dependents if is_clitic(table, word)]


def reflexive(table: Table, head: DraftWord) -> DraftWord | None:
    return next((word for word in of(table, head) if "Reflex" in word.feats), None)


def follow(table: Table, clause: Clause) -> bool:
    """Whether a clause's clitics stand after its first verb."""
    bundle = clause.values if clause.finite else clause.verbs[0].feats
    after = any(has(bundle, feats) for feats in table.clitics.after)
    if after:
        return not (table.clitics.attracted_by and _is_attracted(table, clause))
    return bool(table.clitics.never_first) and _would_open(table, clause)


def _would_open(table: Table, clause: Clause) -> bool:
    """Whether a clitic that cannot open a sentence would do so: "Enviamos-lhe um código"."""
    head = clause.head
    subject = head.child("nsubj") and not table.syntax.subject_is_last(table, clause, None)
    early = subject or among(head.children("advmod"), table.adverbs.early)
    barred = any(plain_form(table, word) in table.clitics.never_first for word in of(table, head))
    return barred and not (head.head or early or _is_attracted(table, clause))


def _is_attracted(table: Table, clause: Clause) -> bool:
    """Whether a negation, a conjunction or such a word draws the clitics before their verb."""
    head, first = clause.head, first_conjunct(clause.head)
    subordinate = first.child("mark") or first.deprel == "acl:relcl"
    subjects = (
        word
        for subject in head.children("nsubj")
        for word in (subject, *subject.children("det", "advmod"))
    )
    early = among(head.children("advmod"), table.adverbs.early)
    drawing = among((*subjects, *early, *head.children("mark", "cc")), table.clitics.attracted_by)
    return bool(
        clause.negation or drawing or fronted(table, head) or (subordinate and clause.finite)
    )


def arranged(table: Table, words: Sequence[DraftWord], after: bool) -> list[DraftWord]:
    """The clitics in their sequence, and with the forms that they have side by side."""
    words = sorted(words, key=lambda word: slot(table, word, after) or 0)
    for word in words[:-1]:
        if other := table.clitics.before_another.get(plain_form(table, word)):
            word.spelling, word.stale = other, True
    return words


def proclitics(draft: Draft, verb: DraftWord, also: Container[DraftWord] = ()) -> list[DraftWord]:
    """The clitics, and any words of `also`, that stand directly before a verb."""
    found = [verb]
    while (word := draft.beside(found[0], -1)) and (word in also or is_clitic(draft.table, word)):
        found.insert(0, word)
    return found[:-1]


def enclitics(draft: Draft, verb: DraftWord) -> list[DraftWord]:
    """The pronouns that the author joined to a verb, with a hyphen or in one token."""
    if not draft.table.syntax.weak_pronouns:
        return []
    found, words = [verb], [word for word in draft.words if word.upos == "PRON"]
    while word := next((other for other in words if other.followed(found[-1])), None):
        if not (word.written.startswith("-") or (word.token and word.token is verb.token)):
            break
        found.append(word)
    return found[1:]


def must_move(draft: Draft, old: Clause, new: Clause) -> bool:
    """Whether an edit changes the side of the verb on which the clitics stand."""
    table, verb = draft.table, old.verbs[0]
    joined = any(is_clitic(table, word) for word in enclitics(draft, verb))
    simple = new.verbs[0] is verb and new.values["Mood"] == old.values["Mood"] == "Ind"
    if (
        joined
        and simple
        and not new.negation
        and "Fut" not in (old.values["Tense"], new.values["Tense"])
    ):
        return False  # The author put them after the verb.
    return follow(table, new) != (follow(table, old) or (joined and verb.stale))


@contextmanager
def lifted(draft: Draft, old: Clause, new: Clause) -> Iterator[None]:
    """Take the clitics out while a clause's verbs are moved, and put them by its new first verb."""
    table, first = draft.table, old.verbs[0]
    hosts = (verb for verb in old.verbs if verb is first or verb.stale or verb not in new.verbs)
    joined = [word for verb in hosts for word in _still_joined(draft, verb)]
    changed = (word for word in of(table, old.head) if word.stale)
    words = list(dict.fromkeys((*proclitics(draft, first), *changed, *joined)))
    draft.words = [word for word in draft.words if word not in words]
    yield
    subjects, after = [word for word in words if not is_clitic(table, word)], follow(table, new)
    objects = arranged(table, [word for word in words if word not in subjects], after)
    draft.move(subjects, new.verbs[0], after=True)
    draft.move(objects, new.verbs[0], after)
    draft.leaning[new.verbs[0]] = objects * after + subjects
    first.stale |= bool(joined and first.token)  # Its stem may have changed in their token.
    for word in objects:
        if word in joined and word.kept:
            respell(table, word)


def respell(table: Table, word: DraftWord) -> None:
    """Give a pronoun its plain form, without the hyphen or apostrophe of its old place."""
    word.spelling, word.stale = plain_form(table, word), True


def rejoin(draft: Draft) -> None:
    """Have a verb and its enclitics make their token anew if either has changed."""
    for verb in draft.words:
        if draft.ordered and verb.upos in VERBS and verb not in draft.leaning:
            words = _still_joined(draft, verb)
            if any(word.stale for word in (verb, *words)):
                draft.leaning[verb] = words
    for word in (word for words in draft.leaning.values() for word in words):
        if word.kept:
            respell(draft.table, word)


def mark_reflexives(draft: Draft) -> None:
    """Mark `me` as reflexive if the subject is the speaker, whatever its tags say."""
    table = draft.table
    for word in draft.words:
        if not word.head or not is_clitic(table, word):
            continue
        own, subject = pronouns.implied(table, word), _person(table, word.head)
        local = own.get("Person") in ("1", "2")
        if local and only(own, "Person", "Number") == subject:
            word.feats["Reflex"] = "Yes"
        elif local and "Person" in subject and word.written:
            word.feats.pop("Reflex", None)
        elif "Reflex" in own:
            word.feats["Reflex"] = "Yes"
        if word.deprel == "expl":  # Which would be a dummy subject.
            word.deprel = "expl:pv" if "Reflex" in word.feats else "expl:comp"


def _still_joined(draft: Draft, verb: DraftWord) -> list[DraftWord]:
    return [word for word in enclitics(draft, verb) if draft.place(word) > draft.place(verb)]


def _person(table: Table, head: DraftWord) -> dict[str, str]:
    """The person and number of a verb's subject, which an infinitive has from the verb above."""
    for word in head.lineage():
        governor = word.head if word.deprel == "xcomp" else None
        controller = governor.child("obj", "iobj") if governor and not word.written else None
        if controller and "Reflex" not in controller.feats:  # Nous vous prions de nous excuser.
            return {"Person": "3"} | only(pronouns.implied(table, controller), *_PERSON)
        if subjects := [w for w in word.children("nsubj") if not w.child("conj")]:
            return {"Person": "3"} | only(pronouns.implied(table, subjects[0]), *_PERSON)
        if verb := next(filter(is_finite, (*word.children(*AUXILIARIES), word)), None):
            return only(verb.feats, "Person", "Number")
    return only(pronouns.implied(table, word), "Person", "Number")
