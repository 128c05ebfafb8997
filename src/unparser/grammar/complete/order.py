"""The word order that grammar fixes in a built tree. The model orders the rest."""

from collections.abc import Mapping

from unparser.draft.commas import close_opener
from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import placing
from unparser.grammar.articles import definiteness
from unparser.grammar.clause import Clause, is_operator
from unparser.grammar.negation import negates
from unparser.grammar.noun_phrase import is_before
from unparser.grammar.questions import fronted
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table
from unparser.grammar.tense import tenses_of
from unparser.grammar.words import among

_AS_WRITTEN = (("obl", "advcl"), ("amod",), ("nmod",), ("conj",), ("flat",))


def order(draft: Draft, clauses: Mapping[DraftWord, Clause], final: DraftWord | None) -> None:
    """State the order of each phrase. An earlier rule outranks a later one."""
    for head in [word for word in draft.words if word.dependents]:
        if head in clauses:
            wh = fronted(draft.table, head)
            if wh and head not in (wh, wh.head):
                wh.attach(head)  # Chains cannot state an order that is not projective.
            if draft.table.syntax.weak_pronouns:
                _order_clitic_clause(draft, clauses[head], wh)
            _order_clause(draft, clauses[head], wh)
        _order_modifiers(draft, head)
        _order_as_written(draft, head, head in clauses)
        _order_function_words(draft, head, head in clauses)
    for word in (draft.root, *draft.root.dependents):
        if word.relation != "punct":
            draft.precede(word, final)


def _order_clitic_clause(draft: Draft, clause: Clause, wh: DraftWord | None) -> None:
    """Order a clause around its verbs and their clitics. `wh` is the phrase that opens it."""
    head, front = clause.head, clause.front
    markers = sorted(head.children("mark"), key=lambda word: word.added)
    group, late = _clitic_group(draft, clause, wh)
    asks = wh not in (None, front) and head.deprel != "acl:relcl"
    last = _subject_is_last(draft.table, clause, wh, asks)
    topics = [w for w in head.children("iobj") if last and not asks and w.child("case")]
    opening = _pinned_before(draft, head, head.children("obl", "advcl", "advmod"), wh)
    subject = [front] if front is not wh else []
    chain = [*opening, wh, *markers] if head is draft.root else [*markers, wh, *opening]
    chain += [*topics, *group, *subject] if last else [*topics, *subject, *group]
    draft.precede(*chain, *(word for word in _complements(head) if word not in chain))
    for word in late:
        draft.precede(group[-1], word)
    for word in _links(head):
        draft.precede(word, next(filter(None, chain)))


def _subject_is_last(table: Table, clause: Clause, wh: DraftWord | None, asks: bool) -> bool:
    head, front = clause.head, clause.front
    located = front and wh is head and front.upos != "PRON"  # Où est la gare ?
    heavy = bool(located or (front and front.relation == "csubj"))
    return (
        heavy or head.lemma in table.verbs.subject_last or (asks and table.questions.subject_last)
    )


def _complements(head: DraftWord) -> list[DraftWord]:
    verbs, objects = head.children("xcomp"), head.children("obj")
    if objects and any(word.upos == "VERB" for word in verbs):
        return head.children("obj", "iobj")
    return (
        [*head.children("iobj"), *verbs, *objects] if verbs else [*objects, *head.children("iobj")]
    )


def _clitic_group(
    draft: Draft, clause: Clause, wh: DraftWord | None
) -> tuple[list[DraftWord], list[DraftWord]]:
    """The words from the negation to the predicate, and the adverbs that follow them."""
    table, head = draft.table, clause.head
    first, *rest = clause.verbs
    follow = clitics.follow(table, clause)
    weak = clitics.arranged(table, [w for w in clitics.of(table, head) if w is not wh], follow)
    if follow:
        draft.leaning[first] = weak
    before, after = placing.split_negation(table, clause)
    degree, adverbs = _free_adverbs(draft, clause, wh)
    early, medial = among(adverbs, table.adverbs.early), among(adverbs, table.adverbs.medial)
    medial.sort(key=lambda word: word.lemma not in table.negation.negatives)
    sure = among(medial, table.adverbs.before_negation)
    after = [*sure, *after, *(word for word in medial if word not in sure)]
    verb = [first, *weak] if follow else [*weak, first]
    group = [*before, *verb, *after] if clause.finite else [*before, *after, *verb]
    articles = head.children("det") if degree and head.upos == "ADJ" else []
    predicate = [*articles, *degree, head] if head not in (*clause.verbs, wh) else []
    late = [w for w in adverbs if w not in (*early, *medial) and w.relation == "advmod"]
    return [*early, *group, *rest, *predicate], late


def _free_adverbs(
    draft: Draft, clause: Clause, wh: DraftWord | None
) -> tuple[list[DraftWord], list[DraftWord]]:
    """The adverbs that grade a predicate, and the other light words that no pin places."""
    head = clause.head
    words = [*head.children("advmod"), *(w for w in head.children("obj") if not w.dependents)]
    words = [w for w in words if w not in (wh, *clause.negation) and not draft.precedes(w, head)]
    degree = [word for word in words if head not in clause.verbs and _grades(draft, word)]
    return degree, [word for word in words if word not in degree and not draft.precedes(head, word)]


def _grades(draft: Draft, adverb: DraftWord) -> bool:
    degree = draft.table.degree
    marker = degree.Cmp and adverb.lemma == degree.Cmp.lemma
    manner = adverb.lemma.endswith(draft.table.adverbs.endings)
    return bool(marker or manner) or adverb.lemma in degree.intensifiers


def _order_clause(draft: Draft, clause: Clause, wh: DraftWord | None) -> None:
    table, head = draft.table, clause.head
    adverbs = [w for w in head.children("advmod") if w is not wh and w not in clause.negation]
    adjuncts = [w for w in head.children("obl", "advcl") if not _measures(table, w)]
    opening, early = _openers(draft, head, adverbs, _pinned_before(draft, head, adjuncts, wh))
    markers, group = _verb_group(table, clause, wh)
    group[:0] = early
    wh = None if wh is clause.front else wh
    late = [w for w in (clause.subject,) if w is not clause.front and w and w.relation == "nsubj"]
    complements = [*late, *head.children("iobj"), *head.children("obj"), *head.children("xcomp")]
    rest = [*complements, *sorted(adjuncts, key=_arguments_first), *head.children("ccomp")]
    rest = [
        word for word in rest if word not in (wh, *opening) and not clitics.is_clitic(table, word)
    ]
    chain = [word for word in (*markers, *opening, wh, *group) if word]
    draft.precede(*chain, *rest, *head.children("conj")[:1] * (head in clause.verbs))
    _order_edges(draft, clause, chain[0], complements, [*rest, *adverbs])
    for word in adverbs:
        if word not in (*opening, *group):
            _order_adverb(draft, clause, word, None if complements else rest[:1])
            if wh is head and word.lemma in table.questions.degree:
                draft.precede(word, head)
            elif clause.inverted or wh or markers:
                draft.precede(clause.front, word)
    if head not in (*clause.verbs, wh):
        _order_after_copula(draft, head, group[-2])
    _close_openers(draft, opening)


def _pinned_before(
    draft: Draft, head: DraftWord, words: list[DraftWord], wh: DraftWord | None
) -> list[DraftWord]:
    return [word for word in words if word is not wh and draft.precedes(word, head)]


def _openers(
    draft: Draft, head: DraftWord, adverbs: list[DraftWord], pinned: list[DraftWord]
) -> tuple[list[DraftWord], list[DraftWord]]:
    """The words that open a clause with a comma ("Yes, it works"), and without ("Please wait")."""
    table = draft.table
    loose = [w for w in head.children("discourse") if not draft.precedes(head, w)]
    early = among((*loose, *adverbs), table.adverbs.early)
    cries = [w for w in loose if w.upos == "INTJ" and w not in early]
    early = [w for w in early if table.syntax.adverbs_precede_verb and not draft.precedes(head, w)]
    return [*cries, *among(adverbs, table.adverbs.opening), *pinned], early


def _verb_group(
    table: Table, clause: Clause, wh: DraftWord | None
) -> tuple[list[DraftWord], list[DraftWord]]:
    """A clause's conjunctions, and its words from the subject to the predicate."""
    head, markers = clause.head, clause.head.children("mark")
    marked = not clause.finite or clause.verbs[0].lemma in table.verbs.marked_modals
    particles = [word for word in markers if word.upos == "PART" and marked]
    group = [*placing.opening_words(table, clause), *particles, *clause.verbs[clause.finite :]]
    group += [head] if head not in (*clause.verbs, wh) else []
    return [word for word in markers if word not in particles], [word for word in group if word]


def _order_edges(
    draft: Draft,
    clause: Clause,
    start: DraftWord,
    complements: list[DraftWord],
    late: list[DraftWord],
) -> None:
    """Put a clause's conjunction before it, and its conjuncts and any vocative after it."""
    head = clause.head
    if head not in clause.verbs:
        for word in complements:  # Easy to use and cheap.
            draft.precede(word, head.child("conj"))
    for word in _links(head):
        draft.precede(word, start)
    for word in head.children("vocative"):
        for other in (head, *late):
            draft.precede(other, word)


def _order_adverb(
    draft: Draft, clause: Clause, word: DraftWord, adjunct: list[DraftWord] | None
) -> None:
    """Place an adverb. `adjunct` has the clause's first, and is None if there is a complement."""
    table, head = draft.table, clause.head
    first, *rest = clause.verbs
    listed = table.adverbs.medial | table.adverbs.before_negation
    if table.verbs.support and negates(table, word):  # It no longer works.
        draft.precede(clause.front, *[first] * is_operator(table, first), word, *rest[:1], head)
    elif listed and word.lemma not in listed and head in clause.verbs and adjunct is not None:
        # It rose sharply in May, but a time may come last.
        close = table.adverbs.times and not tenses_of(table, word)
        draft.precede(head, word, *adjunct * bool(close))
    if word.lemma in table.adverbs.medial and rest and table.verbs.support:
        draft.precede(word, rest[0])


def _order_after_copula(draft: Draft, head: DraftWord, last: DraftWord) -> None:
    parts = head.children("det", "amod", "compound", "nummod", "case", "nmod", "acl")
    for word in (*parts, *(w for w in head.dependents if _measures(draft.table, w))):
        draft.precede(last, word)


def _close_openers(draft: Draft, opening: list[DraftWord]) -> None:
    for word in opening:
        close_opener(draft, word)


def _links(head: DraftWord) -> list[DraftWord]:
    """The comma and conjunction that join a conjunct to the one before."""
    commas = (word for word in head.children("punct") if word.added)
    return [*commas, *head.children("cc")] if head.deprel == "conj" else []


def _order_modifiers(draft: Draft, head: DraftWord) -> None:
    """Place a noun's adjectives, and the words that grade or measure an adjective."""
    table = draft.table
    for word in head.children("amod"):
        if table.adjectives.before and is_before(draft, word):
            draft.precede(word, head)
        elif table.adjectives.before:
            for other in (None, *head.children("nmod", "acl", "conj")):
                draft.precede(head, word, other)
    for word in among((head, *head.children("amod")), table.nouns.before_numeral):
        draft.precede(word, head.child("nummod"))
    for word in among(head.children("advmod"), table.degree.intensifiers):
        if head.upos in ("ADJ", "ADV"):
            draft.precede(*(head, word) if word.lemma in table.degree.following else (word, head))
    for word in head.dependents:
        if _measures(table, word):
            draft.precede(word, *(w for w in head.children("advmod") if "Degree" in w.feats), head)


def _order_as_written(draft: Draft, head: DraftWord, clausal: bool) -> None:
    for relations in _AS_WRITTEN:
        members = [word for word in head.children(*relations) if word.deprel != "nmod:poss"]
        if not (clausal and "obl" in relations):
            draft.precede(*[head] * (relations[0] in ("obl", "conj", "flat")), *members)


def _order_function_words(draft: Draft, head: DraftWord, clausal: bool) -> None:
    prepositions = [word for word in head.children("case") if word.upos == "ADP"]
    determiners = [*head.children("det:predet"), *head.having("det", "nmod:poss")]
    before = [*([] if clausal else _links(head)), *prepositions, *determiners]
    draft.precede(*before, *head.children("nummod")[:1] * bool(determiners), head)
    for word in head.children("amod", "compound", "advmod", "nummod"):
        if word.relation != "advmod" or (head.upos == "ADJ" and not clausal):
            draft.precede(*before[-1:], word)
    for word in head.children("advmod", "case"):
        if word.added and word.relation == "advmod" and "Degree" in word.feats:
            draft.precede(word, head)
        elif word.added and word.upos == "PART" and word.relation == "case":
            for other in (head, *head.children("flat", "conj")):
                draft.precede(other, word)


def _measures(table: Table, word: DraftWord) -> bool:
    """Whether a phrase measures an adjective, as in "45 years old" but not "colder this year"."""
    head, degree = word.head, table.degree
    if not (head and degree.measured and head.upos in ("ADJ", "ADV")) or word.child("case"):
        return False
    scalar = head.lemma in degree.measured and word.lemma not in degree.factors
    scalar |= "Degree=Cmp" in head.given.feats
    amount = word.child("nummod") or definiteness(table, word) == "Ind"
    return word.relation in ("obl", "nmod") and scalar and bool(amount)


def _arguments_first(word: DraftWord) -> int:
    """A passive's recipient and agent come before the adjuncts that were written."""
    return {"iobj": 0, "nsubj": 1}.get(word.given.deprel, 2)
