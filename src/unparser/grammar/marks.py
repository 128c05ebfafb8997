"""Punctuation that grammar calls for: the final mark, and the commas of a list."""

from unparser.grammar.reading import final_mark
from unparser.grammar.sections import Template
from unparser.grammar.sketch import Refused, Sketch, Word
from unparser.ud.punctuation import is_enclosing

#: In MISC: the author had the full stop inside the quotes that this mark follows.
_LEFT_QUOTES = "StopInQuotes=Yes"


def add_final_mark(sketch: Sketch, clause_type: str) -> Word:
    mark = sketch.table.punctuation.final[clause_type]
    return sketch.add(Template(mark, "PUNCT", "punct"), sketch.root)


def set_final_mark(sketch: Sketch, clause_type: str) -> None:
    """In a real sentence. The mark stays inside quotes only if they enclose the whole clause."""
    old, last = final_mark(sketch), sketch.words[-1]
    if not old and last.upos in ("PUNCT", "SYM") and not _encloses(last):
        raise Refused(f"the sentence ends in {last!r}")
    shares_stop = old and (before := sketch.beside(old, -1)) and before.row.form.endswith(".")
    if clause_type == "Dec" and shares_stop and old:
        sketch.remove(old)
        return
    new = add_final_mark(sketch, clause_type)
    if old:
        later = sketch.words[sketch.place(sketch.root) :]
        before = sketch.beside(old, -1)
        if _LEFT_QUOTES in old.row.misc and clause_type == "Dec" and before:
            sketch.move([new], before)
        elif not _encloses(last) or sum(map(_encloses, later)) % 2:
            sketch.move([new], old)
        elif old is not last and old.lemma == sketch.table.punctuation.final["Dec"]:
            new.row = new.row._replace(misc=_LEFT_QUOTES)
        sketch.remove(old)


def _encloses(word: Word) -> bool:
    """Only its tag tells a single quote from an apostrophe."""
    return is_enclosing(word.lemma) or (word.upos == "PUNCT" and word.lemma == "'")


def is_aside(word: Word) -> bool:
    """`Ann, my aunt, left` and `Ann, who was tired, left`, but `my aunt Ann left`."""
    if not word.head or word.child("punct"):
        return False
    after_name = word.head.upos == "PROPN"
    if word.deprel == "acl:relcl":
        return after_name and not word.head.child("det")
    names = word.upos in ("PROPN", "NUM") and not after_name
    return word.deprel == "vocative" or (word.deprel == "appos" and not names)


def set_off(sketch: Sketch, aside: Word, last: bool) -> None:
    """A comma at the start, or beside a stop, is not written. Nothing follows a `last` aside."""
    members, comma = [aside, *aside.dependents], sketch.table.punctuation.comma
    opening, closing = sketch.add(comma, aside), None if last else sketch.add(comma, aside)
    if last:
        sketch.precede(aside.head, aside)
    for word in members:
        sketch.precede(opening, word, closing)


def punctuate_list(sketch: Sketch, head: Word) -> None:
    """`a, b and c`. A conjunction given on the first word, or on the last, serves the list."""
    table, conjuncts = sketch.table.punctuation, head.children("conj")
    own = [word for word in head.children("cc") if word.deprel == "cc"]
    if own and head.deprel != "conj" and not any(word.child("cc") for word in conjuncts):
        sketch.attach(own[0], conjuncts[-1])
    if table.conjunction and not any(word.child("cc") for word in conjuncts):
        marked = sketch.parse.rows[0].line and all(word.child("punct") for word in conjuncts)
        if not marked:
            sketch.add(table.conjunction, conjuncts[-1])
    for word in conjuncts:
        if not word.child("cc", "punct"):
            sketch.add(table.comma, word)
