"""Put a clause's verbs, negation and subject in their places, moving no other word."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.clause import MODAL, SUPPORT, Clause, is_operator
from unparser.grammar.negation import negates
from unparser.grammar.sections import Lemmas
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table, has
from unparser.grammar.verb_group import link_of, surplus
from unparser.grammar.words import among, instances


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


def split_negation(table: Table, clause: Clause) -> tuple[list[DraftWord], list[DraftWord]]:
    """The parts of a clause's negation that precede its first verb, and those that follow it."""
    count = len(table.negation.before)
    return clause.negation[:count], clause.negation[count:]


def is_medial(table: Table, adverb: DraftWord) -> bool:
    """Whether an adverb stands among a clause's verbs, as `often` and `no longer` do."""
    listed = adverb.lemma in table.adverbs.medial or adverb.lemma in table.adverbs.before_negation
    listed |= adverb.lemma in table.nouns.floating - table.adverbs.directions
    return listed or (table.syntax.adverbs_precede_verb and negates(table, adverb))


def verb_group(draft: Draft, clause: Clause, words: list[DraftWord]) -> list[DraftWord]:
    """A built clause's verbs in turn, with the other `words` that stand among them."""
    table, verbs = draft.table, clause.verbs
    subject = [word for word in words if word is clause.front]
    particles = [word for word in words if word.relation == "mark" and word not in clause.link]
    weak = [word for word in words if clitics.is_clitic(table, word)]
    placed = {*verbs, *clause.negation, *clause.link, *subject, *particles, *weak}
    early, sure, medial = _adverbs(table, [word for word in words if word not in placed])
    before, after = split_negation(table, clause)
    first, *rest = _with_clitics(draft, clause, weak, subject)
    later = [word for verb in rest for word in verb]
    if not clause.finite:
        return [*early, *before, *sure, *after, *medial, *particles, *first, *later]
    if not table.syntax.adverbs_precede_verb or subject:
        return [*early, *before, *first, *sure, *after, *medial, *particles, *later]
    if not is_operator(table, verbs[0]) or (clause.values.get("Mood") == "Imp" and not later):
        return [*sure, *medial, *before, *first, *after, *particles, *later]
    if SUPPORT in clause.auxiliaries:  # She probably does not often sing.
        return [*sure, *before, *first, *after, *medial, *later]
    return [*before, *first, *sure, *after, *medial, *particles, *later]


def _adverbs(
    table: Table, words: list[DraftWord]
) -> tuple[list[DraftWord], list[DraftWord], list[DraftWord]]:
    """The adverbs before the whole verb group, before the last negator, and after that."""
    early = among(words, table.adverbs.early)
    sure = [word for word in among(words, table.adverbs.before_negation) if word not in early]
    medial = [word for word in words if word not in (*early, *sure)]
    if table.negation.concord:  # `jamais` has the place of `pas`.
        medial.sort(key=lambda word: word.lemma not in table.negation.negatives)
    return early, sure, medial


def _with_clitics(
    draft: Draft, clause: Clause, weak: list[DraftWord], subject: list[DraftWord]
) -> list[list[DraftWord]]:
    """Each verb with its clitics and link, and the first with any inverted subject."""
    table, verbs = draft.table, clause.verbs
    groups, linked = [[verb] for verb in verbs], link_of(table, clause)[0]
    # Where a subject can be a clitic, an object does not climb past a modal: "il peut le faire".
    bar = linked or (clause.auxiliaries.get(MODAL) if table.questions.particle else None)
    host = min(verbs.index(bar) + 1, len(verbs) - 1) if bar else 0
    if weak:
        after = clitics.follow(table, clause)
        if host:  # Está a lê-lo.
            after = any(has(verbs[host].feats, feats) for feats in table.clitics.after)
        weak = clitics.arranged(table, weak, after)
        groups[host] = [verbs[host], *weak] if after else [*weak, verbs[host]]
        draft.leaning[verbs[host]] = weak * after
    if linked:
        groups[host][:0] = clause.link
    groups[0] += subject
    if table.syntax.weak_pronouns and subject:
        draft.leaning[verbs[0]] = subject
    return groups


@contextmanager
def uninverted(draft: Draft, old: Clause, new: Clause) -> Iterator[None]:
    """Keep the subject before the verbs while they change: "didn't he" is edited as "he didn't"."""
    inverts = draft.table.questions.inversion
    if inverts and old.inverted and old.front:
        subject = phrase(draft, old.front)
        early = [word for word in old.negation if draft.place(word) < draft.place(subject[0])]
        draft.move([old.verbs[0], *early], subject[-1], after=True)
    yield
    if inverts and new.inverted and new.front:
        draft.move(new.verbs[:1], phrase(draft, new.front)[0])


def place_verbs(draft: Draft, old: Clause, new: Clause) -> None:
    """Place the new verbs of an edited clause. The first keeps its place beside adverbs."""
    table, was, now = draft.table, old.verbs[0], new.verbs[0]
    medial = _medial(table, old)
    demoted = was is not now and was in new.verbs and is_operator(table, was)
    if was not in new.verbs and is_operator(table, now):
        draft.move([now], was)
    elif demoted:  # is always late: will always be late
        last = _last_of(draft, was, old, medial)
        draft.move([now], was)
        if last is not was:
            draft.move([was], last, after=True)
    placed = [*old.verbs, now] if demoted or was not in new.verbs else old.verbs
    for verb, following in reversed(list(pairwise(new.verbs))):
        if verb not in placed:
            draft.move([verb], _first_of(draft, following, new) if verb is now else following)
    for word in surplus(old, new):
        draft.remove(word)
    _place_negation(draft, old, new, medial)


def _place_negation(draft: Draft, old: Clause, new: Clause, medial: Lemmas) -> None:
    """Put a new negation around the first verb, or a new first verb before the old negation."""
    table, now = draft.table, new.verbs[0]
    if not old.negation:
        before, after = split_negation(table, new)
        draft.move(before, now)
        last = _last_of(draft, now, new, table.adverbs.before_negation & medial)
        draft.move(after, last if now is old.verbs[0] else now, after=True)
        return
    late = instances(new.negation[-1:], *table.negation.after)
    if late and is_operator(table, now) and late[0] in draft.before(now):
        draft.move([now], late[0])


def _medial(table: Table, clause: Clause) -> Lemmas:
    """The adverbs that stand among the verbs. After a copula, `trop` belongs to the adjective."""
    medial = table.adverbs.medial | table.adverbs.before_negation | table.nouns.floating
    if clause.head in clause.verbs:
        return medial
    medial -= table.degree.intensifiers
    return medial if len(clause.negation) == 1 else medial - table.negation.partners


def _last_of(draft: Draft, verb: DraftWord, clause: Clause, adverbs: Lemmas) -> DraftWord:
    """The end of the negation and adverbs that follow a verb."""
    last = verb
    while (word := draft.beside(last, 1)) and word.head is clause.head and not word.added:
        if not (word in clause.negation or (is_light(draft, word) and word.lemma in adverbs)):
            break
        last = word
    return last


def is_light(draft: Draft, word: DraftWord) -> bool:
    """Whether a word stands where adverbs do, as French `rien` and `tout` also can."""
    alone = word.deprel == "obj" and not word.dependents
    return word.deprel == "advmod" or (alone and word.lemma in draft.table.adverbs.medial)


def _first_of(draft: Draft, verb: DraftWord, clause: Clause) -> DraftWord:
    """The start of the adverbs before a verb that a new auxiliary precedes."""
    adverbs, first = draft.table.adverbs, verb
    while draft.table.syntax.adverbs_precede_verb and (word := draft.beside(first, -1)):
        owners = (a for a in clause.head.children("advmod") if word in a.subtree())
        if (adverb := next(owners, None)) is None or word.upos == "PUNCT":
            break
        if clause.negation and adverb.lemma in adverbs.before_negation:
            break
        first = word
    return first
