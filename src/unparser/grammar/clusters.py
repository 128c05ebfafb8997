"""The order of a built clause's verbs, clitics and adverbs, and of a noun's adjectives."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import clitics
from unparser.grammar.paradigms import is_before
from unparser.grammar.reading import Clause


def fix_clause(draft: Draft, clause: Clause, wh: DraftWord | None) -> None:
    """`wh` is the phrase that opens the clause. What is fixed here outranks the general order."""
    table, head, front = draft.table, clause.head, clause.front
    markers = sorted(head.children("mark"), key=lambda word: word.added)
    group, late = _group(draft, clause, wh)
    asks = wh is not None and wh is not front and head.deprel != "acl:relcl"
    last = head.lemma in table.verbs.subject_last or (asks and table.questions.subject_last)
    last |= bool(front and front.relation == "csubj")
    last |= bool(wh is head and front and front.upos != "PRON")  # Où est la gare ?
    topics = [w for w in head.children("iobj") if last and not asks and w.child("case")]
    adjuncts = head.children("obl", "advcl", "advmod")
    opening = [word for word in adjuncts if word is not wh and draft.precedes(word, head)]
    subject = [front] if front and front is not wh else []
    early, after = ([], subject) if last and wh is not front else (subject, [])
    chain = [wh, *markers] if head is draft.root else [*markers, wh]
    chain = [*opening, *chain] if head is draft.root else [*chain, *opening]
    placed = (*chain, *topics, *subject, *group)
    complements = [w for name in ("xcomp", "obj", "iobj") for w in head.children(name)]
    if head.child("obj") and any(word.upos == "VERB" for word in head.children("xcomp")):
        complements = head.children("obj", "iobj")
    elif head.child("xcomp"):
        complements.sort(key=lambda word: word.relation != "iobj")
    rest = [word for word in complements if word not in placed]
    draft.precede(*chain, *topics, *early, *group, *after, *rest)
    for word in late:
        draft.precede(group[-1], word)
    for word in head.children("cc", "punct") if head.deprel == "conj" else ():
        if word.relation == "cc" or word.added:
            draft.precede(word, next(filter(None, (*chain, *topics, *early, *group))))


def fix_adjectives(draft: Draft, noun: DraftWord) -> None:
    for word in noun.children("amod") if draft.table.adjectives.before else ():
        if is_before(word, draft):
            draft.precede(word, noun)
            continue
        for other in (None, *noun.children("nmod", "acl", "conj")):
            draft.precede(noun, word, other)


def _group(
    draft: Draft, clause: Clause, wh: DraftWord | None
) -> tuple[list[DraftWord], list[DraftWord]]:
    """The words from the negation to the predicate, and the adverbs that follow them."""
    table, head = draft.table, clause.head
    first, *rest = clause.verbs
    follow = clitics.follow(table, clause)
    weak = clitics.arranged(table, [w for w in clitics.of(table, head) if w is not wh], follow)
    if follow:
        draft.leaning[first] = weak
    count = len(table.negation.before)
    before, after = clause.negation[:count], clause.negation[count:]
    light = [word for word in head.children("obj") if not word.dependents]
    adverbs = [
        word
        for word in (*head.children("advmod"), *light)
        if word is not wh and word not in clause.negation and not draft.precedes(word, head)
    ]
    degree = [word for word in adverbs if head not in clause.verbs and _grades(draft, word)]
    adverbs = [word for word in adverbs if word not in degree and not draft.precedes(head, word)]
    early = [word for word in adverbs if word.lemma in table.adverbs.early]
    medial = [word for word in adverbs if word.lemma in table.adverbs.medial]
    medial.sort(key=lambda word: word.lemma not in table.negation.negatives)
    sure = [word for word in medial if word.lemma in table.adverbs.before_negation]
    after = [*sure, *after, *(word for word in medial if word not in sure)]
    verb = [first, *weak] if follow else [*weak, first]
    group = [*before, *verb, *after] if clause.finite else [*before, *after, *verb]
    articles = head.children("det") if degree and head.upos == "ADJ" else []
    predicate = [*articles, *degree, head] if head not in (*clause.verbs, wh) else []
    late = [w for w in adverbs if w not in (*early, *medial) and w.relation == "advmod"]
    return [*early, *group, *rest, *predicate], late


def _grades(draft: Draft, adverb: DraftWord) -> bool:
    degree = draft.table.degree
    marker = degree.Cmp and adverb.lemma == degree.Cmp.lemma
    manner = adverb.lemma.endswith(draft.table.adverbs.endings)
    return bool(marker or manner) or adverb.lemma in degree.intensifiers
