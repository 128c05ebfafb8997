"""Where negative words go together, the reasons why a clause's polarity, mood or aspect stays."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.articles import definiteness
from unparser.grammar.reading import PROGRESSIVE, Clause, read
from unparser.grammar.supplying import negative_words, wants_subjunctive
from unparser.grammar.table import Table

_CLAUSES = ("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")


def require_editable(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    table, head, negation = draft.table, clause.head, draft.table.negation
    if not negation.concord:
        return
    progressive = [entry.word.lemma for entry in table.auxiliaries if entry.marks == PROGRESSIVE]
    if "Prog" in values["Aspect"] and clause.verbs[-1].lemma in progressive:
        raise Refused(f"{clause.verbs[-1]!r} has no progressive")
    if values["Mood"] != clause.values["Mood"]:
        if values["Mood"] == "Sub" and not head.child("mark") and head.deprel != "conj":
            raise Refused(f"nothing introduces {head!r}, as a subjunctive needs")
        if clause.values["Mood"] == "Sub" and wants_subjunctive(table, head):
            raise Refused(f"{head!r} must be a subjunctive here")
    if values["Polarity"] == clause.values["Polarity"]:
        return
    for word in head.subtree(_CLAUSES) if clause.values["ClauseType"] == "Exc" else ():
        if word.lemma.lower() in table.questions.words:
            raise Refused(f"{word!r} makes an exclamation of its own kind")
    for word in head.subtree(_CLAUSES) if values["Polarity"] == "Neg" else ():
        if word.lemma in negation.positive_items and word.head is head:
            raise Refused(f"{word!r} does not go with a negation")
        if word.lemma in {w.lemma for w in negation.before} and word.head in clause.verbs:
            raise Refused(f"the negation of {head!r} is not understood")
    if values["Polarity"] == "Neg":
        _require_one_article(table, head)
        return
    for word in negative_words(table, head):
        raise Refused(f"the clause is negative because of {word!r}, which cannot be changed")
    lemmas = {word.lemma for word in clause.negation}
    if negation.after and negation.after[-1].lemma not in lemmas:  # Il ne boit plus, ou que du thé.
        raise Refused(f"the negation of {head!r} is not a plain one")
    for word in head.children("ccomp") if head.lemma in negation.raising else ():
        if (
            read(draft, word).values["Mood"] == "Sub"
            and head.lemma not in table.verbs.subjunctive_after
        ):
            raise Refused(f"the subjunctive of {word!r} needs the negation")
    for word in head.subtree(("acl", "advcl", "ccomp")):
        if (word.relation == "cc" or word.head is head) and word.lemma in negation.polarity_items:
            raise Refused(f"{word!r} needs the negation")


def _require_one_article(table: Table, verb: DraftWord) -> None:
    """Negated, `une pomme et un fruit` would need `ni`."""
    negated = any("Polarity=Neg" in key for key in table.articles)
    for noun in verb.children("obj") if negated else ():
        for other in noun.children("conj"):
            if other.upos == "NOUN" and definiteness(table, other) == "Ind":
                raise Refused(f"the article of {other!r} does not go with a negation")
