"""What people type when they build a tree in a language with clitics, as the table's own terms."""

import re

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import clitics, genders, pronouns
from unparser.grammar.participles import is_participle
from unparser.grammar.reading import is_impersonal
from unparser.grammar.sections import Template

_PREDICATES = ("root", "acl", "advcl", "ccomp", "conj", "csubj", "parataxis", "xcomp")


def expand(draft: Draft) -> None:
    for word in list(draft.words) if draft.table.clitics.order else ():
        if word.form is not None:
            continue
        if word.relation in ("case", "mark") or (word.relation == "det" and " " in word.lemma):
            _split(draft, word)
        elif word.relation == "det":
            _article(draft, word)
        elif word.relation in _PREDICATES and not word.child("det", "case"):
            _predicate(draft, word)
        _pronoun(draft, word)


def _split(draft: Draft, word: DraftWord) -> None:
    """`parce que` and `beaucoup de` end in a word that may be elided or contracted."""
    first, *rest = word.lemma.split()
    if rest and word.head:
        word.change(word.feats, first)
        word.spelling = first
        added = [draft.add(Template(lemma, word.upos, word.deprel), word.head) for lemma in rest]
        draft.precede(word, *added)


def _article(draft: Draft, word: DraftWord) -> None:
    """An indefinite article is chosen anew where a negation or a gender can change it."""
    table, noun = draft.table, word.head
    names = {e.lemma for key, e in table.articles.items() if e and "Definite=Ind" in key}
    if not table.compound_articles or word.lemma not in names or not noun or word.dependents:
        return
    if noun.upos == "NOUN":
        shown = {n: v for n, v in word.feats.items() if v in ("Plur", "Fem")}
        mass = {"Mass": "Yes"} if word.lemma in table.compound_articles else {}
        noun.feats = {"Definite": "Ind", **shown, **mass} | noun.feats
        draft.remove(word)


def _predicate(draft: Draft, word: DraftWord) -> None:
    """`se lever`, `y avoir`, and adjectives that the dictionary lacks or has as participles."""
    table, verbs = draft.table, draft.table.verbs
    if verbs.reflexive_lemma and (match := re.fullmatch(verbs.reflexive_lemma, word.lemma)):
        word.upos = "VERB"
        word.change(word.feats | {"Reflex": "Yes"}, match[1])
    clitic, _, verb = word.lemma.partition(" ")
    if verb and clitic in " ".join(table.clitics.order).split():
        word.upos = "VERB"
        word.change(word.feats, verb)
        draft.add(Template(clitic, "PRON", "expl:comp"), word)
    verbal = word.child("obj", "aux", "nsubj:pass") or word.feats.keys() & {"Aspect", "Voice"}
    said = word.child("nsubj") or word.deprel in ("root", "xcomp")
    if is_participle(word) and said and not verbal:
        forms = draft.vocabulary.forms(word.lemma, "VERB", "Gender=Masc|Number=Sing")
        if forms:
            word.upos = "ADJ"
            word.change({}, forms[-1].form)
    elif word.upos == "VERB" and verbs.lemma and not re.fullmatch(verbs.lemma, word.lemma):
        word.upos = "VERB" if word.child("obj") else "ADJ"
    subject = word.child("nsubj")
    thing = subject and subject.upos == "NOUN" and not genders.is_person(table, subject)
    if word.upos == "ADJ" and subject and not thing and genders.has_both(table, word):
        word.upos = "ADJ" if word.child("advmod") or "Degree" in word.feats else "NOUN"
    if verbs.drops_subject and is_impersonal(table, word) and not word.child("obj"):
        for subject in word.children("nsubj"):  # Hay problemas.
            subject.deprel = "obj"


def _pronoun(draft: Draft, word: DraftWord) -> None:
    table = draft.table
    listed = any(entry.form == word.lemma for entry in table.pronouns.personal)
    if (
        listed
        and word.relation in ("nsubj", "obj", "iobj", "obl", "expl")
        and not word.child("det")
    ):
        word.upos = "PRON"
    relative = word.head and word.head.deprel == "acl:relcl" and word.child("case")
    if relative and word.lemma in table.questions.words and word.lemma in table.forms:
        word.upos, word.feats = "PRON", {"PronType": "Rel"}  # La table sur laquelle.
        draft.unsettled.add(word)
    dummy = table.verbs.dummy
    if dummy and word.deprel == "expl":
        twin = DraftWord(word.given._replace(lemma=dummy.lemma, feats=""))
        entries = [pronouns.entry_of(table, other) for other in (word, twin)]
        if entries[0] and entries[1] and entries[0].lemma == entries[1].lemma:
            word.deprel = dummy.deprel
    if clitics.slot(table, word) is not None and not pronouns.entry_of(table, word):
        word.stale = True
