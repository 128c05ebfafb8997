"""Put a rewritten clause's verbs and negation in their places, moving no other word."""

from unparser.grammar.reading import Clause
from unparser.grammar.sketch import Refused, Sketch, Word
from unparser.grammar.writing import is_operator, surplus


def phrase(sketch: Sketch, word: Word) -> list[Word]:
    """A phrase that is about to move, or be moved past, without the commas around it."""
    span = sketch.span(word)
    while span[-1] is not word and not span[-1].lemma.strip(",.;:!?"):
        span.pop()
    while span[0] is not word and not span[0].lemma.strip(",;:"):
        span.pop(0)
    if sketch.place(span[-1]) - sketch.place(span[0]) >= len(span):
        raise Refused(f"the phrase of {word!r} is in two parts")
    return span


def straighten(sketch: Sketch, clause: Clause) -> None:
    """Undo inversion: `didn't he go` is edited as `he didn't go`."""
    if clause.inverted and clause.front:
        subject = phrase(sketch, clause.front)
        early = [w for w in clause.negation if sketch.place(w) < sketch.place(subject[0])]
        sketch.move([clause.verbs[0], *early], subject[-1], after=True)


def invert(sketch: Sketch, clause: Clause) -> None:
    if clause.inverted and clause.front:
        sketch.move(clause.verbs[:1], phrase(sketch, clause.front)[0])


def place(sketch: Sketch, old: Clause, new: Clause) -> None:
    """The clause is not inverted. Its first verb keeps its place beside adverbs and negation."""
    table, was, now = sketch.table, old.verbs[0], new.verbs[0]
    medial = _medial(sketch, old)
    demoted = was is not now and was in new.verbs and is_operator(table, was)
    if was not in new.verbs and is_operator(table, now):
        sketch.move([now], was)
    elif demoted:  # is always late: will always be late
        last = _last_of(sketch, was, old, medial)
        sketch.move([now], was)
        if last is not was:
            sketch.move([was], last, after=True)
    for verb, following in reversed(list(zip(new.verbs, new.verbs[1:], strict=False))):
        if verb in old.verbs or (verb is now and (demoted or was not in new.verbs)):
            continue
        sketch.move([verb], _first_of(sketch, following, new) if verb is now else following)
    for word in surplus(old, new):
        sketch.remove(word)
    if not old.negation:
        count = len(table.negation.before)
        sketch.move(new.negation[:count], now)
        last = _last_of(sketch, now, new, table.adverbs.before_negation & medial)
        sketch.move(new.negation[count:], last if now is was else now, after=True)
    elif (
        not is_operator(table, now)
        or not table.negation.after
        or not new.negation
        or new.negation[-1].lemma in {w.lemma for w in table.negation.before}
    ):
        return
    elif sketch.place(new.negation[-1]) < sketch.place(now):
        sketch.move([now], new.negation[-1])


def _medial(sketch: Sketch, clause: Clause) -> frozenset[str]:
    """After a copula, `trop` and `plus` belong to the adjective, unless `plus` negates."""
    table = sketch.table
    medial = table.adverbs.medial | table.nouns.floating
    if clause.head in clause.verbs:
        return medial
    partners = table.negation.partners
    return (
        medial
        - table.degree.intensifiers
        - (frozenset() if len(clause.negation) == 1 else partners)
    )


def _last_of(sketch: Sketch, verb: Word, clause: Clause, adverbs: frozenset[str]) -> Word:
    """The end of the negation and adverbs that follow a verb."""
    last = verb
    while (word := sketch.beside(last, 1)) and word.head is clause.head and not word.added:
        if word not in clause.negation and (
            not _is_light(sketch, word) or word.lemma not in adverbs
        ):
            break
        last = word
    return last


def _is_light(sketch: Sketch, word: Word) -> bool:
    """French `rien` and `tout` stand where adverbs do."""
    pronoun = (
        word.deprel == "obj" and not word.dependents and word.lemma in sketch.table.adverbs.medial
    )
    return word.deprel == "advmod" or (pronoun and sketch.table.gendered)


def _first_of(sketch: Sketch, verb: Word, clause: Clause) -> Word:
    """The start of the adverbs before a verb that a new auxiliary precedes."""
    adverbs, first = sketch.table.adverbs, verb
    while not sketch.table.clitics.order and (word := sketch.beside(first, -1)):
        owners = (a for a in clause.head.children("advmod") if word in a.subtree())
        if (adverb := next(owners, None)) is None or word.upos == "PUNCT":
            break
        if clause.negation and adverb.lemma in adverbs.before_negation:
            break
        first = word
    return first
