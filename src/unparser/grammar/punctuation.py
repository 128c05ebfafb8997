"""The mark that ends a sentence, as its type calls for."""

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
    if not old and last.lemma == ";":
        old = last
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
