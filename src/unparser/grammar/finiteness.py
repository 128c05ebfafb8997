"""Whether a built clause is finite, an infinitive or a gerund."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.reading import MODAL, Clause, form_of, is_finite, is_impersonal
from unparser.grammar.table import Table
from unparser.grammar.writing import FINITE, GERUND, INFINITIVE

CLAUSAL = ("root", "acl", "advcl", "ccomp", "csubj", "parataxis", "xcomp", "conj")


def form_for(
    draft: Draft, clause: Clause, asked: dict[str, str], first: Clause | None
) -> str | None:
    """The form of the clause's first verb. None leaves the clause as it is."""
    table, head, verb = draft.table, clause.head, clause.verbs[0]
    if is_finite(verb):
        return FINITE if clause.values["Mood"] in table.features["Mood"] else None
    if "VerbForm" in verb.feats and not (
        head is draft.root and clause.front and not head.given.xpos
    ):
        bare = (
            not clause.auxiliaries and form_of(table, verb) == INFINITIVE and head.deprel == "xcomp"
        )
        return INFINITIVE if bare and not head.child("mark") and not head.given.xpos else None
    if first:
        return FINITE if first.finite else form_of(table, first.verbs[0])
    if head.relation not in CLAUSAL:
        nominal = INFINITIVE if table.clitics.order else GERUND
        return nominal if head.relation in ("nsubj", "obj", "obl", "nmod") else None
    markers = {word.lemma for word in head.children("mark", "case")}
    infinitive = table.verbs.infinitive_marker
    if head.deprel == "xcomp":
        return GERUND if head.head and head.head.lemma in table.verbs.gerund_after else INFINITIVE
    if infinitive and infinitive.lemma in markers:
        return GERUND if _looks_to_gerund(table, head) else INFINITIVE
    timed = asked.keys() & {"Tense", "Mood"} or MODAL in clause.auxiliaries
    promoted = asked.get("Voice") == "Pass" and head.child("obj", "iobj")
    if clause.front or promoted or timed or head.deprel in ("root", "acl:relcl", "parataxis"):
        return FINITE
    if table.clitics.order and markers & table.verbs.gerund_markers:
        return GERUND
    if table.clitics.order:
        personal = "Person" in head.feats or head.relation == "ccomp" or is_impersonal(table, head)
        conjunction = markers - table.verbs.prepositions - table.verbs.links.keys()
        if personal or conjunction:
            return FINITE
        return None if head.deprel == "acl" and not markers else INFINITIVE
    if markers and is_impersonal(table, head):  # If it rains.
        return FINITE
    # Drinking water is important, but it is important to drink water.
    leads = head.relation == "csubj" and not (head.head and head.head.child("expl"))
    if markers & table.verbs.gerund_markers or leads:
        return GERUND
    if markers & table.verbs.same_time:  # If to go.
        draft.flag("doubt", head, f"{head!r} has no subject")
    return None if head.relation == "acl" else INFINITIVE


def _looks_to_gerund(table: Table, verb: DraftWord) -> bool:
    """In `look forward to seeing`, the marker is a preposition."""
    above = verb.head
    pairs = (f"{above.lemma} {word.lemma}" for word in above.dependents) if above else ()
    return not table.verbs.gerund_after.isdisjoint(pairs)
