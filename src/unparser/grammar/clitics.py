"""Weak pronouns, which stand beside a verb in a fixed sequence, and may be joined to it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from unparser.formats.parse import BLANK
from unparser.grammar import pronouns
from unparser.grammar.paradigms import is_written, plain
from unparser.grammar.reading import VERBS, Clause, is_finite
from unparser.grammar.sketch import Sketch, Word
from unparser.grammar.table import Table, has


def slot(table: Table, word: Word, after: bool = False) -> int | None:
    """A clitic's place among the others. None for any other word."""
    subject = word.relation in ("nsubj", "root", "conj") or word.deprel == "expl:subj"
    if word.upos != "PRON" or subject or word.child("case", "conj", "cop"):
        return None
    order = (after and table.clitics.order_after) or table.clitics.order
    form = plain(table, word)
    if order and "Reflex" in word.feats and not (word.spelling or is_written(word)):
        form = next(entry.form for entry in table.pronouns.personal if "Reflex" in entry.feats)
    return next((n for n, forms in enumerate(order) if form in forms.split()), None)


def of(table: Table, head: Word) -> list[Word]:
    """The clitics of a clause."""
    owners = (head, *head.children("aux", "cop"))
    return [word for owner in owners for word in owner.dependents if slot(table, word) is not None]


def follow(table: Table, clause: Clause) -> bool:
    """Whether they stand after the clause's first verb."""
    bundle = clause.values if clause.finite else clause.verbs[0].feats
    return any(has(bundle, feats) for feats in table.clitics.after)


def must_move(sketch: Sketch, old: Clause, new: Clause) -> bool:
    """Those that the author put after a verb go where the table has them, if the verb changes."""
    table, verb = sketch.table, old.verbs[0]
    if not table.clitics.order:
        return False
    joined = any(slot(table, word) is not None for word in enclitics(sketch, verb))
    return follow(table, new) != (follow(table, old) or (joined and verb.stale))


def arranged(table: Table, words: Sequence[Word], after: bool) -> list[Word]:
    """In their sequence, and with the forms that they have side by side."""
    words = sorted(words, key=lambda word: slot(table, word, after) or 0)
    for word in words[:-1]:
        if other := table.clitics.before_another.get(plain(table, word)):
            word.spelling, word.stale = other, True
    return words


def enclitics(sketch: Sketch, verb: Word) -> list[Word]:
    """The pronouns that the author joined to a verb, with a hyphen or in one token."""
    spans = [span for span in sketch.parse.multiwords if span.first == verb.row.id]
    by_id, found = {word.row.id: word for word in sketch.words}, list[Word]()
    while (word := by_id.get(verb.row.id + len(found) + 1)) and word.upos == "PRON":
        if not (word.row.form.startswith("-") or any(word.row.id <= s.last for s in spans)):
            break
        found.append(word)
    return found


@contextmanager
def lifted(sketch: Sketch, old: Clause, new: Clause) -> Iterator[None]:
    """Take the clitics out while a clause's verbs are moved, and put them by its new first verb."""
    table, first = sketch.table, old.verbs[0]
    if not table.clitics.order:
        yield
        return
    words = [word for word in of(table, old.head) if word.stale]
    word = first
    while (before := sketch.beside(word, -1)) and slot(table, before) is not None:
        words.insert(0, word := before)
    joined = []
    for verb in old.verbs:
        if verb is first or verb.stale or verb not in new.verbs:
            joined += [w for w in enclitics(sketch, verb) if sketch.place(w) > sketch.place(verb)]
    words = list(dict.fromkeys((*words, *joined)))
    sketch.words = [word for word in sketch.words if word not in words]
    yield
    subjects = [word for word in words if slot(table, word) is None]
    after = follow(table, new)
    objects = arranged(table, [word for word in words if word not in subjects], after)
    sketch.move(subjects, new.verbs[0], after=True)
    sketch.move(objects, new.verbs[0], after)
    sketch.leaning[new.verbs[0]] = objects * after + subjects
    for word in objects:
        if word in joined and is_written(word):
            respell(table, word)


def respell(table: Table, word: Word) -> None:
    word.spelling, word.stale = plain(table, word), True


def rejoin(sketch: Sketch) -> None:
    """A verb and its enclitics make their token anew if either has changed."""
    for verb in sketch.words if sketch.ordered and sketch.table.clitics.order else ():
        if verb.upos in VERBS and verb not in sketch.leaning:
            words = [w for w in enclitics(sketch, verb) if sketch.place(w) > sketch.place(verb)]
            if any(word.stale for word in (verb, *words)):
                sketch.leaning[verb] = words
    for word in (word for words in sketch.leaning.values() for word in words):
        if is_written(word):
            respell(sketch.table, word)


def token(table: Table, forms: Sequence[str]) -> str:
    """A verb with its enclitics: `dámelo`, `a-t-il`."""
    text = "+".join(forms).lower()
    for pattern, replacement in table.clitics.spelling:
        text = re.sub(pattern, replacement, text)
    text = unicodedata.normalize("NFC", text)
    if forms[0].isupper() and len(forms[0]) > 1:
        return text.upper()
    return text.capitalize() if forms[0][0].isupper() else text


def mark_reflexives(sketch: Sketch) -> None:
    """`me` is reflexive if the subject is the speaker, whatever its tags say."""
    table = sketch.table
    for word in sketch.words:
        if not word.head or slot(table, word) is None:
            continue
        own = pronouns.implied(table, word)
        person = {name: own.get(name) for name in ("Person", "Number")}
        subject = _person(table, word.head)
        if person["Person"] in ("1", "2") and subject["Person"] and word.row.form != BLANK:
            word.feats.pop("Reflex", None)
        elif "Reflex" in own:
            word.feats["Reflex"] = "Yes"
        if person["Person"] in ("1", "2") and person == subject:
            word.feats["Reflex"] = "Yes"
        if word.deprel == "expl":  # Which would be a dummy subject.
            word.deprel = "expl:pv" if "Reflex" in word.feats else "expl:comp"


def reflexive(table: Table, head: Word) -> Word | None:
    return next((word for word in of(table, head) if "Reflex" in word.feats), None)


def _person(table: Table, head: Word) -> dict[str, str | None]:
    """Of the subject of a verb, which an infinitive has from the verb above it."""
    while True:
        subjects = [w for w in head.children("nsubj") if not w.child("conj")]
        verbs = [w for w in (*head.children("aux", "cop"), head) if is_finite(w)]
        if subjects or verbs or not head.head:
            feats = pronouns.implied(table, [*subjects, *verbs, head][0])
            feats = {"Person": "3"} | feats if subjects else feats
            return {name: feats.get(name) for name in ("Person", "Number")}
        head = head.head
