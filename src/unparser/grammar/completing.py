"""Add to a tree of content words the function words, agreement and marks that it calls for."""

from unparser.errors import InputError
from unparser.grammar import marks, nouns, pronouns, sequence
from unparser.grammar.agreeing import agree
from unparser.grammar.degree import write_degree
from unparser.grammar.predicates import complete_clause
from unparser.grammar.reading import (
    Clause,
    final_mark,
)
from unparser.grammar.sketch import Refused, Sketch, Word
from unparser.grammar.table import require_value


def complete(sketch: Sketch) -> None:
    try:
        clauses: dict[Word, Clause] = {}
        for word in list(sketch.root.subtree()):
            if word.child("conj"):
                marks.punctuate_list(sketch, word)
            if clause := complete_clause(sketch, word, clauses):
                clauses[word] = clause
        for word in list(sketch.words):
            if marks.is_aside(word):
                marks.set_off(sketch, word)
        for word in list(sketch.words):
            _word(sketch, word)
        for clause in clauses.values():
            nouns.follow_subject(sketch, clause)
        for word in list(sketch.words):
            _determine(sketch, word)
        agree(sketch)
    except Refused as reason:
        raise InputError(str(reason), sketch.parse.source, sketch.parse.line) from None
    main, final = clauses.get(sketch.root), final_mark(sketch)
    if main and main.finite and not final:
        final = marks.add_final_mark(sketch, main.values["ClauseType"])
    sequence.fix(sketch, clauses, final)


def _word(sketch: Sketch, word: Word) -> None:
    table, feats = sketch.table, word.feats
    compared = feats.get("Degree") in table.features.get("Degree", ())
    if word.upos in ("ADJ", "ADV") and compared and not (word.added or word.row.xpos):
        write_degree(sketch, word, feats["Degree"])
    if word.child("case") and word.lemma in table.questions.oblique and not word.row.xpos:
        word.change(feats, table.questions.oblique[word.lemma])
    described = (
        word.upos == "PRON" and feats.keys() & {"Person", "Reflex"} and "PronType" not in feats
    )
    if pronouns.entry_of(table, word) or described:
        pronouns.complete(table, word)
    elif word.upos in ("NOUN", "PROPN"):
        nouns.complete(sketch, word)


def _determine(sketch: Sketch, word: Word) -> None:
    table = sketch.table
    if "Definite" in word.feats and word.relation != "det":
        definite = word.feats.pop("Definite")
        require_value(table, "Definite", definite)
        if nouns.definiteness(table, word) and not nouns.article_of(table, word):
            nouns.write_article(sketch, word, definite)
    if word.upos in ("DET", "ADJ", "NUM") or "Reflex" in word.feats:
        sketch.unsettled.add(word)
