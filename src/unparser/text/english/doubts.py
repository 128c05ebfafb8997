"""Where an English parse may well be wrong, although its words fit it."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.gender import is_person
from unparser.text.clauses import NOMINAL_SUBJECTS, fits, has_verb, texts, verbs_of
from unparser.text.english.lists import words
from unparser.text.tokens import TIGHT
from unparser.ud import features
from unparser.ud.relations import NOUNS

#: What shows that a word is a noun.
MODIFIERS = ("det", "amod", "compound", "nmod:poss", "case")


def of_clause(draft: Draft, clause: DraftWord, verb: DraftWord) -> Iterator[str]:
    """The doubts about a clause whose finite verb is `verb`."""
    subjects = clause.having(*NOMINAL_SUBJECTS)
    if clause.head is None and _lacks_subject(clause, verb):
        yield f"{verb!r} has no subject"
    if clause.head is None and not subjects and _may_be_formula(draft, clause):
        yield f"{clause.text!r} may be a name or a formula, and no clause"
    for word in _hidden_verbs(draft, clause):
        yield f"{word.text!r} may be a verb"
    if _may_be_statement(clause, verb, subjects):
        yield f"{verb!r} may be no command, but have lost its subject"
    yield from _of_word_class(draft, clause, verb, subjects)
    yield from _of_subjects(draft, clause, verb, subjects)
    for other in clause.having("conj"):
        if other.upos == "VERB" and other.lefts(*MODIFIERS, "nummod"):
            yield f"{other.text!r} may be a noun"
    for noun in _bare_conjuncts(draft, clause):
        if clause is verb and may_be_verb(draft, noun, verb) > 0.3:
            yield f"{noun.text!r} may be a verb, like {verb!r}"


def _may_be_statement(clause: DraftWord, verb: DraftWord, subjects: list[DraftWord]) -> bool:
    """Whether what looks like a command may have lost its subject, as in "Hope you are well"."""
    wishes = clause.lemma in words("wishing") and not subjects and clause.head is None
    if wishes and verb.xpos in ("VB", "VBP") and verb is clause:
        return True
    return verb.feats.get("Mood") == "Imp" and _addresses_object(clause)


def _of_word_class(
    draft: Draft, clause: DraftWord, verb: DraftWord, subjects: list[DraftWord]
) -> Iterator[str]:
    """The reasons to think that a clause's verb is another kind of word."""
    if clause is verb and verb.xpos == "VBD":
        for other in clause.rights("ccomp"):
            if has_verb(other) and not other.child("nsubj", "csubj", "expl") and _states(other):
                yield f"{verb!r} may be a participle, and {other.text!r} the predicate"
    graded = clause is verb and draft.beside(verb, -1) in clause.having("advmod", "discourse")
    if graded and texts(draft.before(verb)[-1:]) & words("grading") and verb.lemma != "be":
        yield f"{verb!r} may be an adjective"
    if verb.text == "am" and (texts(subjects) - {"i"} or _follows_number(draft, verb)):
        yield f"{verb!r} may be a time of day"
    if clause.upos == "VERB" and _hyphenated(draft, clause):
        yield f"{clause.text!r} is only part of a word"


def _follows_number(draft: Draft, word: DraftWord) -> bool:
    return any(before.upos == "NUM" for before in draft.before(word)[-1:])


def _of_subjects(
    draft: Draft, clause: DraftWord, verb: DraftWord, subjects: list[DraftWord]
) -> Iterator[str]:
    """The reasons to think that a clause's subjects and its verb do not belong together."""
    for subject in subjects:
        if _is_cut_off(draft, subject, verb):
            yield f"a comma parts {subject.text!r} from {verb!r}"
        if draft.span(subject)[-1].upos == "CCONJ" and subject.position < verb.position:
            yield f"a conjunction parts {subject.text!r} from {verb!r}"
        if draft.span(subject)[0].deprel == "mark" or (
            subject.xpos == "VBN" and subject.followed(None)
        ):
            yield f"{subject.text!r} may be no subject"
        if clause is verb and _may_end_compound(draft, subject, verb):
            yield f"{verb.text!r} may be no verb, but part of the phrase of {subject.text!r}"
        if gapless := next(filter(_is_gapless, subject.having("acl:relcl")), None):
            yield f"{gapless.text!r} may be the main verb"
    for subject in clause.lefts("csubj", "csubj:pass"):
        opened = subject.child("mark") or any(w.xpos.startswith("W") for w in subject.subtree())
        if verb.xpos == "VBP" or (has_verb(subject) and not opened):
            yield f"the clause of {subject.text!r} may not be the subject of {verb!r}"
    if len(subjects) > 1:
        yield f"{subjects[0]!r} and {subjects[1]!r} are both the subject"
    for there in clause.rights("expl"):
        if subjects and subjects[0].position < verb.position:
            yield f"{subjects[0]!r} and {there!r} are both the subject"
    for subject in filter(_is_pair, subjects):
        if verb.position > subject.position and not fits(draft, verb, Number="Plur"):
            yield f"{verb!r} does not agree with {subject.text!r} and its conjunct"


def of_her(draft: Draft, word: DraftWord) -> Iterator[str]:
    """`her` before a noun may be an object, which other pronouns would show."""
    noun = word.head if word.text == "her" and word.deprel == "nmod:poss" else None
    verb = noun.head if noun and noun.deprel == "obj" else None
    if noun is None or verb is None or not word.followed(verb):
        return
    recipient = any(texts(other.dependents) & words("recipients") for other in verb.having("obl"))
    complete = recipient or verb.having("iobj", "xcomp", "ccomp", "compound:prt")
    bare = noun.feats.get("Number") == "Plur" or verb.lemma not in words("with_singulars")
    entries = draft.vocabulary.trusted(noun.text, "VERB")
    verbal = any(draft.vocabulary.share(entry.lemma, "VERB") > 0.5 for entry in entries)
    second = bare and verb.lemma in words("two_objects")
    second |= verb.lemma in words("appointing") and is_person(draft.table, noun)
    if not complete and (second or (verbal and verb.lemma in words("watching"))):
        yield f"'her' may be the object of {verb.text!r}, or say whose {noun.text!r} it is"


def may_be_verb(draft: Draft, noun: DraftWord, verb: DraftWord) -> float:
    """If the noun is also a verb form like this one, how often its lemma is a verb."""
    vocabulary, form, feats = draft.vocabulary, noun.written, features.join(verb.feats)
    entries = vocabulary.trusted(form, "VERB") if form.islower() else []
    lemmas = (e.lemma for e in entries if vocabulary.explains(form, e.lemma, "VERB", feats))
    return max((vocabulary.share(lemma, "VERB") for lemma in lemmas), default=0)


def _hidden_verbs(draft: Draft, clause: DraftWord) -> Iterator[DraftWord]:
    """As in `he did comment` and `lets go`."""
    for word in clause.having("obj") if clause.lemma == "do" else ():
        bare = word.followed(clause) and word.xpos == "NN" and word.lemma not in words("done")
        if bare and draft.vocabulary.trusted(word.text, "VERB"):
            yield word
    yield from (word for word in clause.having("nsubj") if word.text in words("suggesting"))


def _addresses_object(command: DraftWord) -> bool:
    """A command would have `yourself`, so `see you later` and `hope to see you` are none."""
    verbs = (command, *command.having("xcomp"))
    objects = (word for verb in verbs for word in verb.having("obj", "obl"))
    return any(
        w.feats.get("Person") == "2" and not w.feats.keys() & {"Reflex", "Poss"} for w in objects
    )


def _states(clause: DraftWord) -> bool:
    return all(word.feats.get("Mood") != "Imp" for word in verbs_of(clause))


def _is_cut_off(draft: Draft, subject: DraftWord, verb: DraftWord) -> bool:
    """Whether one comma, and no pair, stands between a subject and its verb."""
    between = draft.words[draft.place(subject) : draft.place(verb)]
    commas = [word for word in between if word.text == ","]
    return bool(commas) and commas == between[-1:] and not subject.rights("appos", "acl", "conj")


def _may_end_compound(draft: Draft, subject: DraftWord, verb: DraftWord) -> bool:
    """As in `good sports bar`, and `a script sorting invoices`."""
    vocabulary, before = draft.vocabulary, draft.span(subject)[-1]
    if before.upos not in NOUNS or not verb.followed(before) or verb.feats.get("Tense") != "Pres":
        return False
    if any(word.having("det", "nmod:poss") or word.upos == "PRON" for word in verb.having("obj")):
        return False
    gerund = any("Ger" in entry.feats for entry in vocabulary.trusted(before.written, "VERB"))
    if gerund and before.having("compound") and vocabulary.share(verb.lemma, "NOUN") > 0.3:
        return True
    if not vocabulary.parts_of_speech(verb.lemma):
        return False
    least = 0.1 if subject.having("det", "nmod:poss") else 0.22
    return vocabulary.share(verb.lemma, "VERB") < least and not verb.having("ccomp", "xcomp")


def _is_gapless(clause: DraftWord) -> bool:
    """Whether a relative clause has no pronoun, and no place for its noun either."""
    members = list(clause.subtree())
    opened = any(word.xpos.startswith("W") or word.deprel == "mark" for word in members)
    stranded = any(word.upos == "ADP" and word.relation == "obl" for word in members)
    named = any(word.upos == "PROPN" for word in clause.having(*NOMINAL_SUBJECTS))
    return bool(named and clause.having("obj")) and not (opened or stranded)


def _may_be_formula(draft: Draft, word: DraftWord) -> bool:
    known = draft.vocabulary.trusted(word.written, "VERB") and word.dependents
    return word.upos == "VERB" and (not known or word.lemma in words("formulas"))


def _hyphenated(draft: Draft, word: DraftWord) -> bool:
    """spaCy parts `e-mailed` into three words, of which any may be taken for the verb."""
    pairs = (draft.beside(word, -2), draft.beside(word, -1)), (word, draft.beside(word, 1))
    return any(
        left
        and hyphen
        and hyphen.text == "-"
        and TIGHT in left.given.misc
        and TIGHT in hyphen.given.misc
        for left, hyphen in pairs
    )


def _lacks_subject(clause: DraftWord, verb: DraftWord) -> bool:
    """English leaves a subject out only at the start of a statement."""
    if verb.feats.get("Mood") == "Imp" or clause.child("nsubj", "csubj"):
        return False
    if texts(clause.having("expl")) - words("existential"):
        return False
    before = [word for word in clause.dependents if word.position < verb.position]
    asks = (
        clause.child("expl")
        or any("?" in mark.text for mark in clause.having("punct"))
        or verb.lemma == "be"
    )
    return bool(asks) or any(word.upos in (*NOUNS, "PRON", "DET") for word in before)


def _bare_conjuncts(draft: Draft, verb: DraftWord) -> Iterator[DraftWord]:
    """As `drinks` in `orders a pizza and drinks`, and `shudders` in `whistles, shudders`."""
    for noun in verb.having("obj"):
        if noun is draft.beside(verb, 2) and "," in texts(noun.dependents):
            yield noun
    for first in (verb, *verb.having("obj", "obl")):
        if first.upos != "NOUN" or first.having("det", "nmod:poss"):
            for noun in first.having("conj"):
                alike = first.upos == "NOUN" and noun.feats.get("Number") == first.feats.get(
                    "Number"
                )
                if noun.upos == "NOUN" and not noun.having(*MODIFIERS, "nummod") and not alike:
                    yield noun


def _is_pair(subject: DraftWord) -> bool:
    """Two phrases, each with an article of its own, as in `the cat and the dog`."""
    others = [other for other in subject.having("conj") if other.having("det")]
    return any("and" in texts(other.having("cc")) for other in others)
