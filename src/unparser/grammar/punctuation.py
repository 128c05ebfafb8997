"""Punctuation that grammar calls for: the final mark, and the commas of a list."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar.clause import final_mark
from unparser.grammar.sections import Template
from unparser.ud.punctuation import is_enclosing


def add_final_mark(draft: Draft, clause_type: str) -> DraftWord:
    mark = draft.table.punctuation.final[clause_type]
    return draft.add(Template(mark, "PUNCT", "punct"), draft.root)


def set_final_mark(draft: Draft, clause_type: str) -> None:
    """Replace a real sentence's last mark. It stays inside quotes that enclose the clause."""
    old, last = final_mark(draft), draft.words[-1]
    if not old and last.upos in ("PUNCT", "SYM") and not _encloses(last):
        raise Refused(f"the sentence ends in {last!r}")
    shares_stop = old and (before := draft.beside(old, -1)) and before.written.endswith(".")
    if clause_type == "Dec" and shares_stop and old:
        draft.remove(old)
        return
    new = add_final_mark(draft, clause_type)
    if old:
        later = draft.words[draft.place(draft.root) :]
        before = draft.beside(old, -1)
        if Note.STOP_IN_QUOTES in old.notes and clause_type == "Dec" and before:
            draft.move([new], before)
        elif not _encloses(last) or sum(map(_encloses, later)) % 2:
            draft.move([new], old)
        elif old is not last and old.lemma == draft.table.punctuation.final["Dec"]:
            new.notes[Note.STOP_IN_QUOTES] = "Yes"
        draft.remove(old)


def _encloses(word: DraftWord) -> bool:
    """Whether a word is a quote or bracket. Only its tag tells a quote from an apostrophe."""
    return is_enclosing(word.lemma) or (word.upos == "PUNCT" and word.lemma == "'")


def is_aside(word: DraftWord) -> bool:
    """Whether a phrase needs commas: "Ann, my aunt, left", but "my aunt Ann left"."""
    if not word.head or word.child("punct"):
        return False
    after_name = word.head.upos == "PROPN"
    if word.deprel == "acl:relcl":
        return after_name and not word.head.child("det")
    names = word.upos in ("PROPN", "NUM") and not after_name
    return word.deprel == "vocative" or (word.deprel == "appos" and not names)


def set_off(draft: Draft, aside: DraftWord, last: bool) -> None:
    """Put commas round an aside, or only before one that is `last`."""
    members, comma = [aside, *aside.dependents], draft.table.punctuation.comma
    opening, closing = draft.add(comma, aside), None if last else draft.add(comma, aside)
    if last:
        draft.precede(aside.head, aside)
    for word in members:
        draft.precede(opening, word, closing)


def punctuate_list(draft: Draft, head: DraftWord) -> None:
    """Write "a, b and c". A conjunction given on the first word or the last serves the list."""
    table, conjuncts = draft.table.punctuation, head.children("conj")
    own = [word for word in head.children("cc") if word.deprel == "cc"]
    if own and head.deprel != "conj" and not any(word.child("cc") for word in conjuncts):
        own[0].attach(conjuncts[-1])
    if table.conjunction and not any(word.child("cc") for word in conjuncts):
        marked = draft.parse.rows and all(word.child("punct") for word in conjuncts)
        if not marked:
            draft.add(table.conjunction, conjuncts[-1])
    for word in conjuncts:
        if not word.child("cc", "punct"):
            draft.add(table.comma, word)
