"""What the predicates coordinated with an edited clause share with it."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.reading import (
    COPULA,
    PASSIVE,
    SUPPORT,
    VERBS,
    Clause,
    form_of,
    is_finite,
    read,
)


def conjuncts(
    draft: Draft, clause: Clause, changed: set[str], inverts: bool
) -> tuple[list[DraftWord], list[Clause]]:
    """The verbs that share the clause's auxiliaries, and the finite clauses joined to it."""
    head, table = clause.head, draft.table
    sharers, others = [], []
    verbal = head in clause.verbs
    for word in head.children("conj"):
        other = read(draft, word)
        if not other.verbs:
            continue
        bare = not other.front and not other.auxiliaries and not other.negation
        if other.finite:
            alike = is_finite(head) and other.values["Tense"] == clause.values["Tense"]
            either = any(cc.lemma in table.punctuation.disjunctions for cc in word.children("cc"))
            together = either or "Polarity" not in changed or inverts
            shares = bare and verbal and alike and together and bool(changed)
            shares &= not table.clitics.order  # Each verb has its own clitics and auxiliaries.
            shares &= other.values["Mood"] == clause.values["Mood"]
            shares |= bare and verbal and bool(changed) and _passes_for(draft, word, clause)
        else:
            shares = bare and verbal and form_of(table, word) == form_of(table, head)
        if not other.front and "Voice" in changed:
            raise Refused(f"{word!r} shares the subject of {head!r}")
        if shares and (word.lemma in table.verbs.operators) == (
            head.lemma in table.verbs.operators
        ):
            sharers.append(word)
        elif not other.front and inverts and (other.finite or verbal):
            raise Refused(f"{word!r} cannot share the first verb of {head!r}")
        elif other.finite:
            others.append(other)
        elif not other.front and changed and (COPULA in other.auxiliaries or word.upos in VERBS):
            in_place = changed == {"Tense"} and clause.values["Tense"] != "Fut" and not verbal
            if not in_place and (other.auxiliaries or verbal):
                raise Refused(f"{word!r} shares the auxiliaries of {head!r}")
    return sharers, others


def _passes_for(draft: Draft, verb: DraftWord, clause: Clause) -> bool:
    """A tagger may take `missed` for a past tense in `has scored and missed`."""
    name = form_of(draft.table, clause.head)
    if (
        not name
        or is_finite(clause.head)
        or PASSIVE in clause.auxiliaries
        or SUPPORT in clause.auxiliaries
    ):
        return False
    entries = draft.vocabulary.forms(verb.lemma, "VERB", draft.table.verbs.forms[name][0])
    return any(entry.form == verb.written.lower() for entry in entries)
