"""The prepositions of objects: a recipient's, and that of a person in Spanish."""

from unparser.grammar import clitics, genders, pronouns
from unparser.grammar.sketch import Sketch, Word
from unparser.grammar.table import Table, Template


def mark(sketch: Sketch, verb: Word) -> None:
    """A pronoun that becomes a clitic needs none."""
    table = sketch.table
    for word in verb.children("obj", "iobj"):
        weak = pronouns.entry_of(table, word) or clitics.slot(table, word) is not None
        if word.child("case") or (weak and not word.child("conj")):
            continue
        marker = table.objects.recipient if word.relation == "iobj" else _personal(sketch, word)
        for member in (word, *word.children("conj")) if marker else ():
            assert marker
            sketch.move([sketch.add(marker, member)], sketch.span(member)[member is not word])
        if marker and word.relation == "iobj" and verb.lemma in table.verbs.subject_last:
            plural = word.child("conj") or word.feats.get("Number") == "Plur"
            feats = f"Number={'Plur' if plural else 'Sing'}|Person=3"
            sketch.add(Template("_", "PRON", "iobj", feats), verb)  # A Ana le gusta.


def unmark(sketch: Sketch, word: Word) -> None:
    """An object is about to become the subject."""
    marker = sketch.table.objects.personal
    for member in (word, *word.children("conj")) if marker else ():
        for case in member.children("case"):
            if marker and case.lemma == marker.lemma:
                sketch.remove(case)


def may_be_person(table: Table, word: Word) -> bool:
    return word.upos != "NOUN" or genders.is_person(table, word)


def _personal(sketch: Sketch, noun: Word) -> Template | None:
    objects = sketch.table.objects
    if not objects.personal or not noun.head or noun.head.lemma in objects.unmarked_after:
        return None
    specific = (
        noun.upos != "NOUN" or "Definite" in noun.feats or noun.child("det", "nmod:poss", "nummod")
    )
    if genders.is_person(sketch.table, noun) or noun.lemma in objects.pronouns:
        return objects.personal if specific else None
    if noun.upos == "PROPN" and not noun.child("det") and "Definite" not in noun.feats:
        message = f"if {noun!r} is a person, it needs {objects.personal.lemma!r} as its case"
        sketch.warnings.append((noun.row.line, message))
    return None
