"""The tag that turns a statement into a question: "doesn't it", "n'est-ce pas"."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import Clause, is_modal, is_operator
from unparser.grammar.negation import negates
from unparser.grammar.noun_phrase import pronoun_features
from unparser.grammar.sections import Template
from unparser.grammar.table import first_fitting
from unparser.orthography.contractions import contractions_of
from unparser.ud.features import only


def add_tag(draft: Draft, clause: Clause) -> list[DraftWord]:
    """Add a main clause's tag, and give its words in turn. They are still to be placed."""
    table = draft.table
    if table.questions.tag:
        words = [draft.add(table.questions.tag[-1], clause.head)]
        words[:0] = [draft.add(word, words[0]) for word in table.questions.tag[:-1]]
        top = words[-1]
        for word in words:
            word.spelling = word.lemma.replace("_", " ")
    else:
        words = mirror(draft, clause)
        top = words[0]
    words.insert(0, draft.add(table.punctuation.comma, top))
    draft.pin(words)
    return words


def mirror(draft: Draft, clause: Clause) -> list[DraftWord]:
    """The clause's first verb and its subject's pronoun, with the opposite polarity."""
    table, head, first = draft.table, clause.head, clause.verbs[0]
    person = _person(draft, clause)
    feats = only(first.feats, "VerbForm", "Mood", "Tense") | only(person, "Person", "Number")
    fixed = first_fitting(
        table.questions.tags,
        clause.values | person | {"Lemma": first.lemma} | only(first.feats, "Tense"),
    )
    commands = clause.values["Mood"] == "Imp"
    if not table.verbs.support or (commands and not fixed):
        raise Refused("the grammar table has no tag for this clause")
    lemma = first.lemma if is_operator(table, first) else table.verbs.support.lemma
    verb = draft.add(Template(fixed if fixed and commands else lemma, "AUX", "parataxis"), head)
    verb.feats = {"VerbForm": "Fin"} if is_modal(table, verb) else feats
    subject = _subject(draft, clause, verb, person)
    parts = head.children("advmod", "nsubj", "obj")
    if commands or clause.negation or any(negates(table, word) for word in parts):
        return [verb, subject]
    verb.spelling = fixed or table.form(lemma, verb.feats) or lemma
    negator = draft.add(table.negation.after[-1], verb)
    negator.leans = (verb.spelling, negator.lemma) in contractions_of(table).optional
    return [verb, negator, subject] if negator.leans else [verb, subject, negator]


def _person(draft: Draft, clause: Clause) -> dict[str, str]:
    """The features of the tag's subject."""
    if not clause.subject:
        return {"Person": "2" if clause.values["Mood"] == "Imp" else "3", "Number": "Sing"}
    if clause.front is not clause.subject:  # There are cats, aren't there?
        return {"Person": "3", "Number": "Sing"} | only(clause.verbs[0].feats, "Number")
    return pronoun_features(draft, clause.subject)


def _subject(draft: Draft, clause: Clause, verb: DraftWord, person: dict[str, str]) -> DraftWord:
    table, front = draft.table, clause.front
    if front and front is not clause.subject and not pronouns.entry_of(table, front):
        return draft.add(Template(front.lemma, "PRON", "expl"), verb)
    subject = draft.add(Template("_", "PRON", "nsubj"), verb)
    pronouns.choose(table, subject, {"Gender": table.pronouns.gender} | person)
    return subject
