"""Put a rewritten clause's verbs and negation in their places, moving no other word."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.reading import Clause
from unparser.grammar.writing import is_operator, surplus


def phrase(draft: Draft, word: DraftWord) -> list[DraftWord]:
    """A phrase that is about to move, or be moved past, without the commas around it."""
    span = draft.span(word)
    while span[-1] is not word and not span[-1].lemma.strip(",.;:!?"):
        span.pop()
    while span[0] is not word and not span[0].lemma.strip(",;:"):
        span.pop(0)
    if draft.place(span[-1]) - draft.place(span[0]) >= len(span):
        raise Refused(f"the phrase of {word!r} is in two parts")
    return span


def straighten(draft: Draft, clause: Clause) -> None:
    """Undo inversion: `didn't he go` is edited as `he didn't go`."""
    if clause.inverted and clause.front:
        subject = phrase(draft, clause.front)
        early = [w for w in clause.negation if draft.place(w) < draft.place(subject[0])]
        draft.move([clause.verbs[0], *early], subject[-1], after=True)


def invert(draft: Draft, clause: Clause) -> None:
    if clause.inverted and clause.front:
        draft.move(clause.verbs[:1], phrase(draft, clause.front)[0])


def place(draft: Draft, old: Clause, new: Clause) -> None:
    """The clause is not inverted. Its first verb keeps its place beside adverbs and negation."""
    table, was, now = draft.table, old.verbs[0], new.verbs[0]
    medial = _medial(draft, old)
    demoted = was is not now and was in new.verbs and is_operator(table, was)
    if was not in new.verbs and is_operator(table, now):
        draft.move([now], was)
    elif demoted:  # is always late: will always be late
        last = _last_of(draft, was, old, medial)
        draft.move([now], was)
        if last is not was:
            draft.move([was], last, after=True)
    for verb, following in reversed(list(zip(new.verbs, new.verbs[1:], strict=False))):
        if verb in old.verbs or (verb is now and (demoted or was not in new.verbs)):
            continue
        draft.move([verb], _first_of(draft, following, new) if verb is now else following)
    for word in surplus(old, new):
        draft.remove(word)
    if not old.negation:
        count = len(table.negation.before)
        draft.move(new.negation[:count], now)
        last = _last_of(draft, now, new, table.adverbs.before_negation & medial)
        draft.move(new.negation[count:], last if now is was else now, after=True)
    elif (
        not is_operator(table, now)
        or not table.negation.after
        or not new.negation
        or new.negation[-1].lemma in {w.lemma for w in table.negation.before}
    ):
        return
    elif draft.place(new.negation[-1]) < draft.place(now):
        draft.move([now], new.negation[-1])


def _medial(draft: Draft, clause: Clause) -> frozenset[str]:
    """After a copula, `trop` and `plus` belong to the adjective, unless `plus` negates."""
    table = draft.table
    medial = table.adverbs.medial | table.nouns.floating
    if clause.head in clause.verbs:
        return medial
    partners = table.negation.partners
    return (
        medial
        - table.degree.intensifiers
        - (frozenset() if len(clause.negation) == 1 else partners)
    )


def _last_of(draft: Draft, verb: DraftWord, clause: Clause, adverbs: frozenset[str]) -> DraftWord:
    """The end of the negation and adverbs that follow a verb."""
    last = verb
    while (word := draft.beside(last, 1)) and word.head is clause.head and not word.added:
        if word not in clause.negation and (
            not _is_light(draft, word) or word.lemma not in adverbs
        ):
            break
        last = word
    return last


def _is_light(draft: Draft, word: DraftWord) -> bool:
    """French `rien` and `tout` stand where adverbs do."""
    pronoun = (
        word.deprel == "obj" and not word.dependents and word.lemma in draft.table.adverbs.medial
    )
    return word.deprel == "advmod" or (pronoun and draft.table.gendered)


def _first_of(draft: Draft, verb: DraftWord, clause: Clause) -> DraftWord:
    """The start of the adverbs before a verb that a new auxiliary precedes."""
    adverbs, first = draft.table.adverbs, verb
    while not draft.table.clitics.order and (word := draft.beside(first, -1)):
        owners = (a for a in clause.head.children("advmod") if word in a.subtree())
        if (adverb := next(owners, None)) is None or word.upos == "PUNCT":
            break
        if clause.negation and adverb.lemma in adverbs.before_negation:
            break
        first = word
    return first
