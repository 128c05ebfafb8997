"""Signs that a parser has mistaken the main clause, or how far it reaches.

An edit that picks no words relies on both. A wrong parse can fit every word that the edit touches,
so these look at the whole sentence: each finite verb must have its place in it.
"""

from collections.abc import Collection, Iterator, Mapping

from unparser.draft.draft import Draft
from unparser.draft.select import is_quoted
from unparser.draft.word import DraftWord
from unparser.grammar.clause import finite_verb
from unparser.grammar.words import is_relative
from unparser.text.clauses import NOMINAL_SUBJECTS, clause_of, finite_verbs, has_verb, texts
from unparser.text.english.lists import words
from unparser.text.warnings import is_introduced, of_joints
from unparser.ud.relations import NOUNS

_SUBJECTS = ("nsubj", "csubj", "expl")
_PAUSES = (",", ";", ":", "-", "--", "–", "—", "...", "…")
_HEADINGS = (":", "=", "-", "–")


def doubts(draft: Draft) -> Iterator[str]:
    """The reasons to leave the sentence as it is."""
    root, verb = draft.root, finite_verb(draft.root)
    if verb is None:
        return
    if _is_bracketed(draft, root):
        yield f"{root.text!r} is in brackets, and so may not be the main clause"
    later = any(other.position > verb.position for other, _ in finite_verbs(draft))
    for marker in _subordinators(draft, root, verb) if later else ():
        yield f"{root.text!r} follows {marker.text!r}, and so may not be the main verb"
    if verb.feats.get("Mood") == "Imp" and "?" in draft.words[-1].text:
        yield f"{verb.text!r} is in a question, and so may be no command"
    for mark in _between_subject_and_verb(draft, root, verb):
        yield f"{mark.text!r} parts {verb.text!r} from its subject, as in a heading"
    for other, clause in finite_verbs(draft):
        rival = clause in root.rights() and other.upos == "AUX" and _lacks_subject(draft, clause)
        if rival and _may_be_no_verb(draft, verb):
            yield f"{other.text!r} has no subject, and may be the main verb"


def warnings(draft: Draft, ids: Collection[int], values: Mapping[str, str]) -> Iterator[str]:
    """The weaker signs, for an edit that sets these values and touches the words with these ids."""
    root, main = draft.root, finite_verb(draft.root)
    if main is None or draft.table.syntax.weak_pronouns:  # `romance.warnings` has its own.
        return
    for verb, clause in finite_verbs(draft):
        if _lacks_subject(draft, clause):
            yield f"{verb.text!r} has no subject, and may be the main verb"
        if clause in root.lefts() and _stands_alone(draft, clause):
            yield f"{verb.text!r} may be the main verb"
        yield from of_joints(draft, clause)
    for marker in _subordinators(draft, root, main):
        yield f"{root.text!r} follows {marker.text!r}, and so may not be the main verb"
    if noun := _before_subject(draft, root):
        yield f"the clause of {root.text!r} may describe {noun.text!r}"
    if main.text == main.lemma and not root.child(*_SUBJECTS) and main.xpos in ("VBP", "VBD"):
        yield f"{main.text!r} has no subject, and may be a command"
    for verb, clause in finite_verbs(draft):
        left = verb.position > main.position and verb.position not in ids
        if left and _would_follow(verb, main, values) and _may_be_on_a_level(draft, clause):
            yield f"the clause of {verb.text!r} stays as it is, and may go with the main clause"
    if values.get("Voice") == "Pass":
        for word in _trailing(root):
            yield f"{word.text!r} moves with the object, and may belong to the verb"


def _is_bracketed(draft: Draft, word: DraftWord) -> bool:
    """Whether a word is inside brackets that do not open the sentence."""
    marks = [other.text for other in draft.before(word)[1:]]
    return marks.count("(") > marks.count(")") and any(w.text == ")" for w in draft.after(word))


def _subordinators(draft: Draft, root: DraftWord, verb: DraftWord) -> list[DraftWord]:
    """The conjunctions before a main clause, which no question has."""
    joining = draft.table.verbs.same_time | words("subordinators")
    if _is_inverted(root):
        return []
    markers = (w for w in root.lefts("mark", "advmod") if w.upos == "SCONJ" or w.deprel == "mark")
    return [word for word in markers if word.lemma in joining and word.position < verb.position]


def _between_subject_and_verb(draft: Draft, root: DraftWord, verb: DraftWord) -> list[DraftWord]:
    """A lone colon or spaced dash there, as in `12 - Days the strike lasted`."""
    starts = [draft.place(draft.span(word)[0]) for word in root.lefts(*NOMINAL_SUBJECTS)]
    between = draft.words[min(starts) : draft.place(verb)] if starts else []
    marks = [w for w in between if w.text[-1:] in _HEADINGS and w.original and w.original.space]
    return [word for word in marks if not _is_bracketed(draft, word)] if len(marks) == 1 else []


def _lacks_subject(draft: Draft, clause: DraftWord) -> bool:
    """Whether a lower clause has no subject of its own, and no conjunction to share one by."""
    verb = finite_verb(clause)
    if not (verb and clause.head) or draft.table.verbs.drops_subject:
        return False
    commands = verb.text == verb.lemma and (verb.upos == "VERB" or verb.lemma == "do")
    describes = verb is clause and clause.relation in ("acl", "amod")
    if commands or describes or clause.child(*_SUBJECTS, "cc", "mark"):
        return False
    listed = clause.deprel == "conj" and any(w.child("cc") for w in clause.head.having("conj"))
    return not (listed or is_introduced(draft, clause) or _is_bracketed(draft, clause))


def _may_be_no_verb(draft: Draft, verb: DraftWord) -> bool:
    """Whether a finite verb is spelt like a noun or a participle."""
    entries = draft.vocabulary.analyses(verb.text) if verb.upos == "VERB" else []
    return any(entry.upos == "NOUN" or "VerbForm=Part" in entry.feats for entry in entries)


def _opening(draft: Draft, clause: DraftWord) -> str:
    """The mark directly before a clause, if it is a pause."""
    first = next(word for word in draft.span(clause) if word.upos != "PUNCT" or word is clause)
    before = draft.beside(first, -1)
    return before.text if before and before.text in _PAUSES else ""


def _stands_alone(draft: Draft, clause: DraftWord) -> bool:
    """Whether a clause before the main one is neither introduced, reported nor an aside."""
    root = draft.root
    reported = root.lemma in words("reporting") and not root.rights("ccomp")
    aside = _opening(draft, clause) and clause.lemma in words("reporting")
    loose = clause.relation in ("ccomp", "parataxis", "dep") and not is_introduced(draft, clause)
    if is_introduced(draft, clause) and clause.relation == "advcl":  # Where can I park, I am lost.
        loose = _is_inverted(clause)
    return loose and not (reported or aside or is_quoted(clause) or _is_bracketed(draft, clause))


def _is_inverted(clause: DraftWord) -> bool:
    verb, subject = finite_verb(clause), clause.child(*_SUBJECTS)
    return bool(verb and subject and verb.position < subject.position)


def _before_subject(draft: Draft, root: DraftWord) -> DraftWord | None:
    """A noun that the subject follows directly, as in `the best meal I ever had`."""
    subject = next(iter(root.lefts(*NOMINAL_SUBJECTS)), None)
    noun = subject and draft.beside(draft.span(subject)[0], -1)
    if noun and noun.upos == "CCONJ":  # The first of two subjects.
        noun = draft.beside(noun, -1)
    if not noun or noun.upos not in NOUNS or noun.head is not root or noun.child("case"):
        return None
    dated = noun.lemma.lower() in words("times") | words("days")
    return None if dated and "the" not in texts(noun.having("det")) else noun


def _would_follow(verb: DraftWord, main: DraftWord, values: Mapping[str, str]) -> bool:
    """Whether the edit would reach a verb, were it coordinated with the main one."""
    shares = not clause_of(verb).child(*_SUBJECTS)
    if verb.feats.get("Mood") == "Imp" or (shares and _tense(verb) != _tense(main)):
        return False
    return "ClauseType" in values or ("Tense" in values and _tense(verb) == _tense(main))


def _tense(verb: DraftWord) -> str:
    return verb.feats.get("Tense") or ("Past" if verb.text in words("past_modals") else "Pres")


def _may_be_on_a_level(draft: Draft, clause: DraftWord) -> bool:
    """Whether only a conjunction such as `and`, or a pause, stands before a clause."""
    if is_quoted(clause) != is_quoted(draft.root) or _is_bracketed(draft, clause):
        return False
    if clause.deprel == "conj" and clause.head:
        relative = any(map(is_relative, clause.head.having(*NOMINAL_SUBJECTS)))
        introduced = clause.child("mark") or any(map(is_relative, clause.lefts()))
        return not introduced and (bool(clause.child(*_SUBJECTS)) or not relative)
    return bool(_opening(draft, clause)) and has_verb(clause) and not is_introduced(draft, clause)


def _trailing(root: DraftWord) -> Iterator[DraftWord]:
    """The words in the object that may open a phrase of the verb's: `took a dog to the vet`."""
    for noun in root.having("obj"):
        yield from (word for word in noun.rights("acl") if word.xpos == "VBG")
        for word in noun.subtree(("acl", "appos")):
            if word.deprel == "nmod" and word.xpos:
                yield from (w for w in word.having("case") if w.text not in words("of_nouns"))
