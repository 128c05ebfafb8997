"""Objects in a language with clitics: their prepositions, and which can become a subject."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import articles, clitics, genders, pronouns
from unparser.grammar.null_subjects import finite_verb
from unparser.grammar.placing import phrase
from unparser.grammar.reading import Clause, is_impersonal
from unparser.grammar.sections import Template
from unparser.grammar.table import Table


def mark(draft: Draft, verb: DraftWord) -> None:
    """A pronoun that becomes a clitic needs none."""
    table = draft.table
    for word in verb.children("obj", "iobj"):
        weak = pronouns.entry_of(table, word) or clitics.slot(table, word) is not None
        if word.child("case") or (weak and not word.child("conj")):
            continue
        marker = table.objects.recipient if word.relation == "iobj" else _personal(draft, word)
        for member in (word, *word.children("conj")) if marker else ():
            assert marker
            draft.move([draft.add(marker, member)], draft.span(member)[member is not word])
        if marker and word.relation == "iobj" and verb.lemma in table.verbs.subject_last:
            plural = word.child("conj") or word.feats.get("Number") == "Plur"
            feats = f"Number={'Plur' if plural else 'Sing'}|Person=3"
            draft.add(Template("_", "PRON", "iobj", feats), verb)  # A Ana le gusta.


def unmark(draft: Draft, word: DraftWord) -> None:
    """An object is about to become the subject."""
    marker = draft.table.objects.personal
    for member in (word, *word.children("conj")) if marker else ():
        for case in member.children("case"):
            if marker and case.lemma == marker.lemma:
                draft.remove(case)


def require_promotable(draft: Draft, clause: Clause, word: DraftWord) -> None:
    """To the subject of a passive. A clitic is first put where any other object stands."""
    table, head = draft.table, clause.head
    if is_impersonal(table, head) or word.lemma in table.passive.times:
        raise Refused(f"{word!r} may be no direct object")
    bare = word.upos == "NOUN" and not word.child("det", "nummod", "nmod:poss")
    if bare or (clause.negation and articles.definiteness(table, word) == "Ind"):
        raise Refused(f"{word!r} cannot be a subject as it stands")
    if (
        len(head.children("obj")) > 1
        or clitics.reflexive(table, head)
        or head.child("xcomp", "ccomp")
    ):
        raise Refused(f"{head!r} has no passive here")
    if word.upos == "PRON" and clitics.slot(table, word) is not None:
        if pronouns.implied(table, word).get("Case") != "Acc":
            raise Refused(f"{word!r} may be no direct object")
        last = head
        while (following := draft.beside(last, 1)) and following in head.children("advmod"):
            last = following
        draft.move([word], last, after=True)
    elif word.upos not in ("NOUN", "PROPN", "PRON") or word.lemma in table.negation.negatives:
        raise Refused(f"{word!r} cannot be a subject as it stands")
    for other in head.children("advcl", "acl", "appos", "dislocated"):
        if draft.place(other) < draft.place(head) and not finite_verb(other):
            raise Refused(f"{other!r} would be said of the new subject")
    for other in head.children("dep", "dislocated"):
        raise Refused(f"it is not clear what {other!r} belongs to")
    end = draft.beside(phrase(draft, clause.subject or head)[-1], 1)
    if (
        end
        and end.upos == "PUNCT"
        and not (clause.subject and clause.subject.child("acl", "appos"))
    ):
        raise Refused(f"{end!r} parts the subject from its verb")
    personal = table.objects.personal
    for case in word.children("case"):
        if not personal or case.lemma != personal.lemma or not _may_be_person(table, word):
            raise Refused(f"{word!r} may be no direct object")


def _may_be_person(table: Table, word: DraftWord) -> bool:
    return word.upos != "NOUN" or genders.is_person(table, word)


def _personal(draft: Draft, noun: DraftWord) -> Template | None:
    objects = draft.table.objects
    if not objects.personal or not noun.head or noun.head.lemma in objects.unmarked_after:
        return None
    specific = (
        noun.upos != "NOUN" or "Definite" in noun.feats or noun.child("det", "nmod:poss", "nummod")
    )
    if genders.is_person(draft.table, noun) or noun.lemma in objects.pronouns:
        return objects.personal if specific else None
    if noun.upos == "PROPN" and not noun.child("det") and "Definite" not in noun.feats:
        message = f"if {noun!r} is a person, it needs {objects.personal.lemma!r} as its case"
        draft.flag("doubt", noun, message)
    return None
