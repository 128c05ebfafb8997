"""The word order that grammar fixes in a built tree. The model orders the rest."""

from collections.abc import Mapping

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import clitics, clusters
from unparser.grammar.articles import definiteness
from unparser.grammar.doubts import tenses_of
from unparser.grammar.reading import Clause, negates
from unparser.grammar.table import Table
from unparser.grammar.writing import is_operator

_CLAUSES = ("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")
_AS_WRITTEN = (("obl", "advcl"), ("amod",), ("nmod",), ("conj",), ("flat",))


def fronted(draft: Draft, head: DraftWord) -> DraftWord | None:
    """The part of a clause, perhaps its head, that has a question word or relative pronoun."""
    table = draft.table.questions
    relatives = [w.lemma for w in (table.relative, table.relative_object) if w]
    relatives += [*table.relatives]
    for word in head.subtree(_CLAUSES):
        relative = head.deprel == "acl:relcl" and word.lemma in relatives and word.upos == "PRON"
        if word.lemma.lower() not in table.words and not relative:
            continue
        if word.relation in ("mark", "case") or word.child("acl"):
            continue
        while word.head and word.head is not head and word is not head:
            if word.head.deprel == "xcomp" and word.head.upos == "VERB":
                return word  # What did he want to buy?
            word = word.head
        modifies = word.relation in ("det", "amod") or word.deprel == "nmod:poss"
        degree = head.upos == "ADJ" and word.deprel == "advmod" and word.lemma in table.degree
        return head if modifies or degree else word
    return None


def asks(draft: Draft, head: DraftWord) -> bool:
    return head is draft.root and fronted(draft, head) is not None


def inverts(draft: Draft, clause: Clause, values: dict[str, str], first: Clause | None) -> bool:
    main = (first.head if first else clause.head).deprel in ("root", "parataxis")
    if not (main and clause.front and values["ClauseType"] == "Int"):
        return False
    return draft.table.questions.inversion and fronted(draft, clause.head) is not clause.front


def fix(draft: Draft, clauses: Mapping[DraftWord, Clause], final: DraftWord | None) -> None:
    for head in [word for word in draft.words if word.dependents]:
        if head in clauses:
            _fix_clause(draft, clauses[head])
        _fix_phrase(draft, head, head in clauses)
    if final:
        for word in (draft.root, *draft.root.dependents):
            if word.relation != "punct":
                draft.precede(word, final)


def _fix_clause(draft: Draft, clause: Clause) -> None:
    table, head, front = draft.table, clause.head, clause.front
    count = len(table.negation.before)
    before, after = clause.negation[:count], clause.negation[count:]
    first, *rest = clause.verbs
    wh = fronted(draft, head)
    if wh and head not in (wh, wh.head):
        wh.attach(head)  # Chains cannot state an order that is not projective.
    if table.clitics.order:
        clusters.fix_clause(draft, clause, wh)
    markers = head.children("mark")
    marked = not clause.finite or first.lemma in table.verbs.marked_modals
    particles = [word for word in markers if word.upos == "PART" and marked]
    markers = [word for word in markers if word not in particles]
    if not clause.finite:
        group = [front, *clause.negation, *particles, first, *rest]
    elif clause.inverted:
        group = [*before, first, front, *after, *particles, *rest]
    else:
        group = [front, *before, first, *after, *particles, *rest]
    if head not in (*clause.verbs, wh):
        group.append(head)
    if wh is front:
        wh = None
    late = [w for w in (clause.subject,) if w is not front and w and w.relation == "nsubj"]
    complements = [*late, *head.children("iobj"), *head.children("obj"), *head.children("xcomp")]
    adjuncts = [w for w in head.children("obl", "advcl") if not _measures(table, w)]
    opening = [word for word in adjuncts if word is not wh and draft.precedes(word, head)]
    adverbs = [w for w in head.children("advmod") if w is not wh and w not in clause.negation]
    opening[:0] = [word for word in adverbs if word.lemma in table.adverbs.opening]
    # Yes, it works; but please wait.
    loose = [w for w in head.children("discourse") if not draft.precedes(head, w)]
    early = [w for w in (*loose, *adverbs) if w.lemma in table.adverbs.early]
    opening[:0] = [w for w in loose if w.upos == "INTJ" and w not in early and not w.given.xpos]
    if not table.clitics.order:
        group[:0] = [word for word in early if not draft.precedes(head, word)]
    rest_of_clause = [
        word
        for word in (*complements, *sorted(adjuncts, key=_arguments_first), *head.children("ccomp"))
        if word is not wh and word not in opening and clitics.slot(table, word) is None
    ]
    chain = [word for word in (*markers, *opening, wh, *group) if word]
    draft.precede(*chain, *rest_of_clause, *head.children("conj")[:1] * (head in clause.verbs))
    for word in complements if head not in clause.verbs else ():  # Easy to use and cheap.
        draft.precede(word, head.child("conj"))
    for word in (*head.children("cc"), *(w for w in head.children("punct") if w.added)):
        if head.deprel == "conj":
            draft.precede(word, chain[0])
    for word in head.children("vocative"):
        for other in (head, *rest_of_clause, *adverbs):
            draft.precede(other, word)
    listed = table.adverbs.medial | table.adverbs.before_negation
    for word in (word for word in adverbs if word not in (*opening, *group)):
        if table.verbs.support and negates(table, word):  # It no longer works.
            draft.precede(front, *[first] * is_operator(table, first), word, *rest[:1], head)
        elif listed and word.lemma not in listed and head in clause.verbs and not complements:
            # It rose sharply in May, but a time may come last.
            close = table.adverbs.times and not tenses_of(table, word)
            draft.precede(head, word, *rest_of_clause[:1] * bool(close))
        if word.lemma in table.adverbs.medial and rest and table.verbs.support:
            draft.precede(word, rest[0])
        if wh is head and word.lemma in table.questions.degree:
            draft.precede(word, head)
        elif clause.inverted or wh or markers:
            draft.precede(front, word)
    if head not in clause.verbs and head is not wh:
        parts = head.children("det", "amod", "compound", "nummod", "case", "nmod", "acl")
        for word in (*parts, *(w for w in head.dependents if _measures(table, w))):
            draft.precede([word for word in group if word][-2], word)
    for word in opening:
        if word.relation != "obl" and not word.child("punct"):
            comma = draft.add(table.punctuation.comma, word)
            for other in (word, *word.dependents[:-1]):
                draft.precede(other, comma)


def _fix_phrase(draft: Draft, head: DraftWord, clausal: bool) -> None:
    table = draft.table
    clusters.fix_adjectives(draft, head)
    for word in (head, *head.children("amod")):
        if word.lemma in table.nouns.before_numeral:
            draft.precede(word, head.child("nummod"))
    for word in head.children("advmod") if head.upos in ("ADJ", "ADV") else ():
        if word.lemma in table.degree.intensifiers and not word.given.xpos:
            draft.precede(*(head, word) if word.lemma in table.degree.following else (word, head))
    for word in head.dependents:
        if _measures(table, word):
            draft.precede(word, *(w for w in head.children("advmod") if "Degree" in w.feats), head)
    for relations in _AS_WRITTEN:
        members = [word for word in head.children(*relations) if word.deprel != "nmod:poss"]
        if not (clausal and "obl" in relations):
            draft.precede(*[head] * (relations[0] in ("obl", "conj", "flat")), *members)
    prepositions = [word for word in head.children("case") if word.upos == "ADP"]
    links = [*(w for w in head.children("punct") if w.added), *head.children("cc")]
    if head.deprel != "conj" or clausal:
        links = []
    determiners = [*head.children("det:predet"), *(w for w in head.dependents if _determines(w))]
    before = [*links, *prepositions, *determiners]
    draft.precede(*before, *head.children("nummod")[:1] * bool(determiners), head)
    for word in head.children("amod", "compound", "advmod", "nummod") if before else ():
        if word.relation != "advmod" or (head.upos == "ADJ" and not clausal):
            draft.precede(before[-1], word)
    for word in head.children("advmod", "case"):
        if word.added and word.relation == "advmod" and "Degree" in word.feats:
            draft.precede(word, head)
        elif word.added and word.upos == "PART" and word.relation == "case":
            for other in (head, *head.children("flat", "conj")):
                draft.precede(other, word)


def _measures(table: Table, word: DraftWord) -> bool:
    """45 years old, 3 days ago, 10% higher; but colder this year, and cold 3 nights in a row."""
    head, degree = word.head, table.degree
    if not (head and degree.measured and head.upos in ("ADJ", "ADV")) or word.child("case"):
        return False
    scalar = head.lemma in degree.measured and word.lemma not in degree.factors
    scalar |= "Degree=Cmp" in head.given.feats
    amount = word.child("nummod") or definiteness(table, word) == "Ind"
    return word.relation in ("obl", "nmod") and scalar and bool(amount)


def _determines(word: DraftWord) -> bool:
    return word.deprel in ("det", "nmod:poss")


def _arguments_first(word: DraftWord) -> int:
    """A passive's recipient and agent come before the adjuncts that were written."""
    return {"iobj": 0, "nsubj": 1}.get(word.given.deprel, 2)
