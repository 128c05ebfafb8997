"""Weaker signs that an English main clause is another, or reaches further, than was parsed."""

from collections.abc import Iterator, Mapping

from unparser.draft.draft import Draft
from unparser.draft.select import is_quoted
from unparser.draft.word import DraftWord
from unparser.grammar.clause import finite_verb
from unparser.grammar.rewrite.edit import Edit
from unparser.grammar.words import among, is_relative
from unparser.text.clauses import (
    NOMINAL_SUBJECTS,
    clause_of,
    finite_verbs,
    has_verb,
    is_finite,
)
from unparser.text.english.lists import words
from unparser.text.main_clause import (
    ANY_SUBJECT,
    is_bracketed,
    is_inverted,
    lacks_subject,
    subordinators,
)
from unparser.text.warnings import is_introduced, of_joints
from unparser.ud.relations import NOUNS, VERBS

_PAUSES = (",", ";", ":", "-", "--", "–", "—", "...", "…")


def of_edit(draft: Draft, edited: Draft, edit: Edit) -> Iterator[str]:
    """`draft` is the sentence as it was."""
    if "Number" in edit.values and edit.agree:
        yield from _of_number(edited)
    if edit.picks_words or not (main := finite_verb(draft.root)):
        return
    for reason in _of_main_verb(draft, main):
        yield f"the parse may be wrong: {reason}"
    kept = {word.position for word in edited.words if not (word.stale or word in edited.consulted)}
    for verb, clause in finite_verbs(draft):
        left = verb.position > main.position and verb.position in kept
        if left and _would_follow(verb, main, edit.values) and _may_be_on_a_level(draft, clause):
            yield f"the clause of {verb.text!r} stays as it is, and may go with the main clause"
    for verb in _after_conjunctions(draft, main):
        if verb.position in kept and _would_follow(verb, main, edit.values):
            yield f"the clause of {verb.text!r} stays as it is, and may go with the main clause"
    if edit.values.get("Voice") == "Pass":
        for word in _trailing(draft.root):
            yield f"{word.text!r} moves with the object, and may belong to the verb"
        owners = (word for noun in draft.root.having("obj") for word in noun.having("nmod:poss"))
        for word in (word for word in owners if word.feats.get("Person") == "3"):
            yield f"{word.text!r} may no longer go with the old subject"


def _of_number(edited: Draft) -> Iterator[str]:
    """After a subject that is now plural, a singular verb needs a subject of its own."""
    subjects = [w for w in edited.edited if w.relation == "nsubj" and w in edited.words]
    for subject in (word for word in subjects if word.feats.get("Number") == "Plur"):
        for word in edited.after(subject):
            singular = word.xpos == "VBZ" or word.text in words("singular_verbs")
            clause = clause_of(word)
            if clause.child(*ANY_SUBJECT) and is_finite(word) and clause is not subject.head:
                break
            if singular and not word.stale and clause.child("cc"):
                yield f"{word!r} stays; if it goes with {subject!r}, pick it too"
            counts = word.lemma in edited.table.nouns.one and word.child("nmod")
            if counts and word.head is subject.head and word.relation in ("obl", "xcomp"):
                yield f"{word!r} stays singular, and may be said of {subject!r}"


def _of_main_verb(draft: Draft, main: DraftWord) -> Iterator[str]:
    root = draft.root
    for verb, clause in finite_verbs(draft):
        if lacks_subject(draft, clause):
            yield f"{verb.text!r} has no subject, and may be the main verb"
        if clause in root.lefts() and _stands_alone(draft, clause):
            yield f"{verb.text!r} may be the main verb"
        yield from of_joints(draft, clause)
    for clause in root.lefts("advcl", "parataxis", "dep"):
        commands = (w for w in (clause, *clause.having("conj")) if w.xpos == "VB")
        if any(commands) and not has_verb(clause) and not is_introduced(draft, clause):
            yield f"{clause.text!r} may be a command, and the main verb"
    for marker in subordinators(draft, root, main):
        yield f"{root.text!r} follows {marker.text!r}, and so may not be the main verb"
    if noun := _before_subject(draft, root):
        yield f"the clause of {root.text!r} may describe {noun.text!r}"
    stated = (finite_verb(word) for word in root.having("conj") if word.child(*ANY_SUBJECT))
    if main.feats.get("Mood") == "Imp" and any(verb and verb.xpos != "MD" for verb in stated):
        yield f"{main.text!r} is joined to a statement, and so may be no command"
    if main.text == main.lemma and not root.child(*ANY_SUBJECT) and main.xpos in ("VBP", "VBD"):
        yield f"{main.text!r} has no subject, and may be a command"


def _after_conjunctions(draft: Draft, main: DraftWord) -> Iterator[DraftWord]:
    """The verbs that only their subject parts from an `and`, whatever the parser made of them."""
    joined = None
    for word in draft.after(main):
        if word.upos == "CCONJ":
            joined = word
        elif word.upos in ("SCONJ", "PUNCT") or word.xpos.startswith(("W", "TO")):
            joined = None
        elif joined and word.upos in VERBS:
            clause, first = clause_of(word), word.head
            inside, joined = clause in joined.lineage(), None
            if is_finite(word):
                stray = clause.relation not in ("conj", "acl", "csubj") and not inside
            else:
                stray = word.xpos == "VB" and bool(first and first.upos not in VERBS)
            if stray and is_quoted(word) == is_quoted(main) and not is_bracketed(draft, word):
                yield word


def _stands_alone(draft: Draft, clause: DraftWord) -> bool:
    """Whether a clause before the main one is neither introduced, reported nor an aside."""
    root = draft.root
    reported = root.lemma in words("reporting") and not root.rights("ccomp")
    quoted = is_quoted(finite_verb(clause) or clause)
    aside = _opening(draft, clause) and clause.lemma in words("reporting")
    loose = clause.relation in ("ccomp", "parataxis", "dep") and not is_introduced(draft, clause)
    if is_introduced(draft, clause) and clause.relation == "advcl":  # Where can I park, I am lost.
        loose = is_inverted(clause)
    return loose and not (reported or aside or quoted or is_bracketed(draft, clause))


def _before_subject(draft: Draft, root: DraftWord) -> DraftWord | None:
    """A noun that the subject follows directly, as in `the best meal I ever had`."""
    subject = next(iter(root.lefts(*NOMINAL_SUBJECTS)), None)
    noun = subject and draft.beside(draft.span(subject)[0], -1)
    if noun and noun.upos == "CCONJ":  # The first of two subjects.
        noun = draft.beside(noun, -1)
    if not noun or noun.upos not in NOUNS or noun.head is not root:
        return None
    if noun.lemma.lower() in words("times") | words("dates"):  # By the time we came.
        return noun if draft.beside(noun, -1) in among(noun.having("det"), ["the"]) else None
    return None if noun.child("case") else noun


def _would_follow(verb: DraftWord, main: DraftWord, values: Mapping[str, str]) -> bool:
    """Whether the edit would reach a verb, were it coordinated with the main one."""
    shares = not clause_of(verb).child(*ANY_SUBJECT)
    if verb.feats.get("Mood") == "Imp" or (shares and _tense(verb) != _tense(main)):
        return False
    return "ClauseType" in values or ("Tense" in values and _tense(verb) == _tense(main))


def _tense(verb: DraftWord) -> str:
    return verb.feats.get("Tense") or ("Past" if verb.text in words("past_modals") else "Pres")


def _may_be_on_a_level(draft: Draft, clause: DraftWord) -> bool:
    """Whether only a conjunction such as `and`, or a pause, stands before a clause."""
    if is_quoted(clause) != is_quoted(draft.root) or is_bracketed(draft, clause):
        return False
    if clause.deprel == "conj" and clause.head:
        relative = any(map(is_relative, clause.head.having(*NOMINAL_SUBJECTS)))
        introduced = clause.child("mark") or any(map(is_relative, clause.lefts()))
        return not introduced and (bool(clause.child(*ANY_SUBJECT)) or not relative)
    return bool(_opening(draft, clause)) and has_verb(clause) and not is_introduced(draft, clause)


def _trailing(root: DraftWord) -> Iterator[DraftWord]:
    """The words in the object that may open a phrase of the verb's: `took a dog to the vet`."""
    for noun in root.having("obj"):
        yield from (word for word in noun.rights("acl") if word.xpos == "VBG")
        for word in noun.subtree(("acl", "appos")):
            if word.deprel == "nmod" and word.xpos:
                yield from (w for w in word.having("case") if w.text not in words("of_nouns"))


def _opening(draft: Draft, clause: DraftWord) -> str:
    """The mark directly before a clause, if it is a pause."""
    first = next(word for word in draft.span(clause) if word.upos != "PUNCT" or word is clause)
    before = draft.beside(first, -1)
    return before.text if before and before.text in _PAUSES else ""
