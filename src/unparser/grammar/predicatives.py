"""What else in a clause must follow an edit of its subject, or forbids it."""

from contextlib import suppress

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar import clitics, genders, nouns, pronouns
from unparser.grammar.null_subjects import as_written, finite_verb
from unparser.grammar.paradigms import paradigm_of, plain
from unparser.grammar.reading import VERBS, Clause, is_impersonal
from unparser.grammar.table import has
from unparser.ud.relations import NOUNS


def require_personal(draft: Draft, clause: Clause) -> None:
    """A verb with no subject takes a person or number only if its subject is dropped."""
    head = clause.head
    if clause.front or is_impersonal(draft.table, head) or head.child("expl:impers", "expl:pass"):
        raise Inapplicable(f"{head!r} is impersonal")
    pronoun = clitics.reflexive(draft.table, head)
    for word in head.children("obj") if pronoun else ():  # Vende-se esta casa.
        feats = clause.verbs[0].feats
        if word.upos == "NOUN" and (feats.get("Person"), feats.get("Number")) == (
            "3",
            word.feats.get("Number"),
        ):
            raise Refused(f"{word!r} may be the subject of {head!r}")
    verb = clause.verbs[0]
    loose = (
        [*head.children("appos", "dep", "det", "dislocated", "flat")] if verb is not head else []
    )
    for word in (head, *loose) if verb.feats.get("Person") == "3" and verb is not head else ():
        early = draft.place(word) < draft.place(verb) and word.upos in NOUNS
        second = word.relation == "det" and len(head.children("det")) > 1  # Es ese el teléfono.
        if early or second or (word is head and word.upos == "PROPN" and not word.child("case")):
            raise Refused(f"{word!r} may be the subject of {verb!r}")


def require_variable(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    """Of a word that is neither a noun nor a personal pronoun."""
    table = draft.table
    for feats in table.verbs.lacking if word.upos in VERBS else ():
        if has(word.feats | values, feats):
            raise Inapplicable(f"the language has no form for {feats}")
    if not table.gendered or word.upos not in ("PRON", "DET", "NUM"):
        return
    articles = {entry.lemma for entry in table.articles.values() if entry}
    if paradigm_of(table, word) in articles and word.child("nmod"):  # Un des élèves.
        raise Refused(f"{word!r} counts another noun")
    fixed = (
        "Number" in values
        and plain(table, word) in table.nouns.only_plural | table.nouns.only_singular
    )
    if fixed or not paradigm_of(table, word) or word.lemma in table.pronouns.neutral:
        raise Inapplicable(f"{word!r} has no form for that")


def follow(draft: Draft, subject: DraftWord, values: dict[str, str]) -> None:
    """Il est acteur, elle est actrice; il devient champion, ils deviennent champions."""
    table, head = draft.table, subject.head
    if not head:
        return
    if not table.gendered:
        return _follow_sex(draft, head, values.get("Gender"))
    copular = head.child("cop") and not head.child("case")
    if copular and head.upos == "PROPN":
        raise Refused(f"{subject!r} is named by {head!r}")
    said_that = head.child("aux:pass") and head.child("ccomp") and not head.child("obl:agent")
    if said_that and table.verbs.dummy and subject.written.lower() == table.verbs.dummy.lemma:
        raise Refused(f"{subject!r} may stand for nothing")  # Il fut décidé que.
    verb = finite_verb(head)
    numbers = {as_written(word)[1] for word in (subject, verb) if word}
    if numbers == {"Sing", "Plur"} and subject.upos == "NOUN" and not subject.child("conj"):
        raise Refused(f"{verb!r} does not agree with {subject!r} as it stands")
    emphatic = {entry.form for entry in table.pronouns.personal if "Emph" in entry.feats}
    for word in head.dependents:  # Il a lui aussi gagné.
        stressed = "Emph" in pronouns.implied(table, word) and not word.child("case")
        stressed |= "-" in word.lemma and word.lemma.partition("-")[0] in emphatic  # Lui-même.
        if word is not subject and stressed:
            raise Refused(f"{word!r} would have to follow {subject!r}")
    for word in head.children("nsubj", "expl:subj"):  # Le chat dort-il: les chats dorment-ils.
        if (
            word is not subject
            and verb
            and word in clitics.enclitics(draft, verb)
            and pronouns.entry_of(table, word)
        ):
            pronouns.choose(table, word, values)
            draft.edited[word] = set(values)
    for noun in _said(head):
        if "Gender" in values and genders.gender_of(draft, noun) != values["Gender"]:
            try:
                genders.set_gender(draft, noun, values["Gender"])
                draft.edited.setdefault(noun, set()).add("Gender")
            except Inapplicable as reason:
                if not noun.child("det") and genders.guessed_gender(table, noun) == genders.MASC:
                    raise Refused(str(reason)) from None  # A bare noun names a calling.
        if "Number" in values and not copular and genders.is_person(table, noun):
            with suppress(Inapplicable):
                nouns.set_number(draft, noun, values["Number"])
                draft.edited.setdefault(noun, set()).add("Number")


def _follow_sex(draft: Draft, head: DraftWord, gender: str | None) -> None:
    """He is my brother, she is my sister."""
    for noun in _said(head):
        if gender and genders.listed_gender(draft.table, noun.lemma.lower()) not in (None, gender):
            try:
                genders.set_counterpart(draft, noun, gender)
            except Inapplicable as reason:
                raise Refused(str(reason)) from None


def _said(head: DraftWord) -> list[DraftWord]:
    """The nouns that are said of a predicate's subject."""
    copular = head.child("cop") and not head.child("case")
    said = [head] if copular else [] if head.child("obj") else head.children("xcomp")
    listed = (noun for word in said for noun in (word, *word.children("conj")))
    return [n for n in listed if n.upos == "NOUN" and (n is head or not n.child("nsubj"))]
