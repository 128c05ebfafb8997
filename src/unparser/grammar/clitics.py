"""Weak pronouns, which stand beside a verb in a fixed sequence, and may be joined to it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.paradigms import plain
from unparser.grammar.reading import VERBS, Clause, is_finite
from unparser.grammar.table import Table, has


def slot(table: Table, word: DraftWord, after: bool = False) -> int | None:
    """A clitic's place among the others. None for any other word."""
    subject = word.relation in ("nsubj", "root", "conj") or word.deprel == "expl:subj"
    if word.upos != "PRON" or subject or word.child("case", "conj", "cop"):
        return None
    order = (after and table.clitics.order_after) or table.clitics.order
    form = plain(table, word)
    if order and "Reflex" in word.feats and not (word.spelling or word.kept):
        form = next(entry.form for entry in table.pronouns.personal if "Reflex" in entry.feats)
    return next((n for n, forms in enumerate(order) if form in forms.split()), None)


def of(table: Table, head: DraftWord) -> list[DraftWord]:
    """The clitics of a clause."""
    owners = (head, *head.children("aux", "cop"))
    return [word for owner in owners for word in owner.dependents if slot(table, word) is not None]


def follow(table: Table, clause: Clause) -> bool:
    """Whether they stand after the clause's first verb."""
    bundle = clause.values if clause.finite else clause.verbs[0].feats
    return any(has(bundle, feats) for feats in table.clitics.after)


def must_move(draft: Draft, old: Clause, new: Clause) -> bool:
    """Those that the author put after a verb go where the table has them, if the verb changes."""
    table, verb = draft.table, old.verbs[0]
    if not table.clitics.order:
        return False
    joined = any(slot(table, word) is not None for word in enclitics(draft, verb))
    return follow(table, new) != (follow(table, old) or (joined and verb.stale))


def arranged(table: Table, words: Sequence[DraftWord], after: bool) -> list[DraftWord]:
    """In their sequence, and with the forms that they have side by side."""
    words = sorted(words, key=lambda word: slot(table, word, after) or 0)
    for word in words[:-1]:
        if other := table.clitics.before_another.get(plain(table, word)):
            word.spelling, word.stale = other, True
    return words


def enclitics(draft: Draft, verb: DraftWord) -> list[DraftWord]:
    """The pronouns that the author joined to a verb, with a hyphen or in one token."""
    found, pronouns = [verb], [word for word in draft.words if word.upos == "PRON"]
    while word := next((other for other in pronouns if other.followed(found[-1])), None):
        if not (word.written.startswith("-") or (word.token and word.token is verb.token)):
            break
        found.append(word)
    return found[1:]


@contextmanager
def lifted(draft: Draft, old: Clause, new: Clause) -> Iterator[None]:
    """Take the clitics out while a clause's verbs are moved, and put them by its new first verb."""
    table, first = draft.table, old.verbs[0]
    if not table.clitics.order:
        yield
        return
    words = [word for word in of(table, old.head) if word.stale]
    word = first
    while (before := draft.beside(word, -1)) and slot(table, before) is not None:
        words.insert(0, word := before)
    joined = []
    for verb in old.verbs:
        if verb is first or verb.stale or verb not in new.verbs:
            joined += [w for w in enclitics(draft, verb) if draft.place(w) > draft.place(verb)]
    words = list(dict.fromkeys((*words, *joined)))
    draft.words = [word for word in draft.words if word not in words]
    yield
    subjects = [word for word in words if slot(table, word) is None]
    after = follow(table, new)
    objects = arranged(table, [word for word in words if word not in subjects], after)
    draft.move(subjects, new.verbs[0], after=True)
    draft.move(objects, new.verbs[0], after)
    draft.leaning[new.verbs[0]] = objects * after + subjects
    for word in objects:
        if word in joined and word.kept:
            respell(table, word)


def respell(table: Table, word: DraftWord) -> None:
    word.spelling, word.stale = plain(table, word), True


def rejoin(draft: Draft) -> None:
    """A verb and its enclitics make their token anew if either has changed."""
    for verb in draft.words if draft.ordered and draft.table.clitics.order else ():
        if verb.upos in VERBS and verb not in draft.leaning:
            words = [w for w in enclitics(draft, verb) if draft.place(w) > draft.place(verb)]
            if any(word.stale for word in (verb, *words)):
                draft.leaning[verb] = words
    for word in (word for words in draft.leaning.values() for word in words):
        if word.kept:
            respell(draft.table, word)


def token(table: Table, forms: Sequence[str]) -> str:
    """A verb with its enclitics: `dámelo`, `a-t-il`."""
    text = "+".join(forms).lower()
    for pattern, replacement in table.clitics.spelling:
        text = re.sub(pattern, replacement, text)
    text = unicodedata.normalize("NFC", text)
    if forms[0].isupper() and len(forms[0]) > 1:
        return text.upper()
    return text.capitalize() if forms[0][0].isupper() else text


def mark_reflexives(draft: Draft) -> None:
    """`me` is reflexive if the subject is the speaker, whatever its tags say."""
    table = draft.table
    for word in draft.words:
        if not word.head or slot(table, word) is None:
            continue
        own = pronouns.implied(table, word)
        person = {name: own.get(name) for name in ("Person", "Number")}
        subject = _person(table, word.head)
        if person["Person"] in ("1", "2") and subject["Person"] and word.written:
            word.feats.pop("Reflex", None)
        elif "Reflex" in own:
            word.feats["Reflex"] = "Yes"
        if person["Person"] in ("1", "2") and person == subject:
            word.feats["Reflex"] = "Yes"
        if word.deprel == "expl":  # Which would be a dummy subject.
            word.deprel = "expl:pv" if "Reflex" in word.feats else "expl:comp"


def reflexive(table: Table, head: DraftWord) -> DraftWord | None:
    return next((word for word in of(table, head) if "Reflex" in word.feats), None)


def _person(table: Table, head: DraftWord) -> dict[str, str | None]:
    """Of the subject of a verb, which an infinitive has from the verb above it."""
    while True:
        subjects = [w for w in head.children("nsubj") if not w.child("conj")]
        verbs = [w for w in (*head.children("aux", "cop"), head) if is_finite(w)]
        if subjects or verbs or not head.head:
            feats = pronouns.implied(table, [*subjects, *verbs, head][0])
            feats = {"Person": "3"} | feats if subjects else feats
            return {name: feats.get(name) for name in ("Person", "Number")}
        head = head.head
