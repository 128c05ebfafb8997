"""A syntax of clitics: weak pronouns stand by the verb, and a particle or a mark asks."""

import re

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import placing, pronouns
from unparser.grammar.articles import definiteness
from unparser.grammar.clause import FINITE, GERUND, INFINITIVE, Clause, finite_verb, is_impersonal
from unparser.grammar.gender import has_both, is_person
from unparser.grammar.objects import mark_objects
from unparser.grammar.paradigms import plain_form
from unparser.grammar.questions import is_thought
from unparser.grammar.sections import Template
from unparser.grammar.syntax import clitics
from unparser.grammar.syntax.base import Syntax
from unparser.grammar.table import Table, key_listing
from unparser.grammar.words import among, instances, is_participle, refuse
from unparser.ud.relations import CLAUSES, DATA, NOUNS, PREDICATES


class Romance(Syntax):
    name = "romance"
    weak_pronouns = True
    shares_auxiliaries = adverbs_precede_verb = modifiers_precede = False
    nominal_verb_form = INFINITIVE

    def normalise(self, draft: Draft) -> None:
        for word in [word for word in draft.words if word.form is None]:
            if word.relation in ("case", "mark") or (word.relation == "det" and " " in word.lemma):
                _split(draft, word)
            elif word.relation == "det":
                _typed_article(draft, word)
            elif word.relation in PREDICATES and not word.child("det", "case"):
                _typed_verb(draft, word)
                _typed_adjective(draft, word)
                _typed_subject(draft.table, word)
            _typed_pronoun(draft, word)

    def subjectless_form(self, draft: Draft, head: DraftWord, markers: set[str]) -> str | None:
        table, verbs = draft.table, draft.table.verbs
        if markers & verbs.gerund_markers:
            return GERUND
        personal = "Person" in head.feats or head.relation == "ccomp" or is_impersonal(table, head)
        if personal or markers - verbs.prepositions - verbs.links.keys():
            return FINITE
        return None if head.deprel == "acl" and not markers else INFINITIVE

    def needs_subject(self, table: Table, clause: Clause, values: dict[str, str]) -> bool:
        return True

    def supply(self, draft: Draft, clause: Clause, values: dict[str, str], finite: bool) -> None:
        table, head = draft.table, clause.head
        if values["Voice"] == "Act":
            mark_objects(draft, head)
        reflexive = head.feats.pop("Reflex", None) or head.lemma in table.verbs.pronominal
        if reflexive and not clitics.reflexive(table, head):
            draft.add(Template(table.pronouns.reflexive, "PRON", "expl:pv", "Reflex=Yes"), head)
        relative = table.questions.relative_object or table.questions.relative
        if (
            head.deprel == "acl:relcl"
            and clause.front
            and relative
            and not _has_relative(table, head)
        ):
            draft.add(relative._replace(deprel="obj"), head)
        if finite:
            _introduce(draft, head, values)
        else:
            _link_infinitive(draft, head)

    def subject_is_last(self, table: Table, clause: Clause, wh: DraftWord | None) -> bool:
        head, subject = clause.head, clause.front
        if not subject or subject.relation == "csubj" or head.lemma in table.verbs.subject_last:
            return True
        if not table.questions.particle:  # There are no subject clitics to invert.
            return (
                clause.inverted
                or (wh is not None and table.questions.subject_last)
                or (wh is head and subject.upos != "PRON")
            )
        # Où est la gare ? Que fait Marie ?
        alone = wh is head or (
            clause.inverted
            and wh is not None
            and wh.lemma in table.questions.fronted
            and not wh.dependents
        )
        return alone and not clitics.is_weak_subject(table, subject)

    def set_clause_type(self, draft: Draft, clause: Clause, kind: str) -> None:
        table, head = draft.table, clause.head
        for word in among(draft.words, list(table.punctuation.opening.values())):
            if any(other.upos != "PUNCT" for other in draft.before(word)):
                raise Refused(f"{word!r} opens only a part of the sentence")
            draft.remove(word)
        if clause.values["ClauseType"] == "Int":
            _remove_particle(draft, clause)
            _straighten(draft, clause)
        if kind == "Int":
            _add_particle(draft, clause)
        if mark := table.punctuation.opening.get(kind):
            draft.move([draft.add(Template(mark, "PUNCT", "punct"), head)], _start(draft, None))

    def require_promotable(self, draft: Draft, clause: Clause, word: DraftWord) -> None:
        table, head = draft.table, clause.head
        _require_direct(draft, clause, word)
        others = head.children("advcl", "acl", "appos", "dislocated")
        early = (w for w in others if draft.place(w) < draft.place(head) and not finite_verb(w))
        refuse(early, "would be said of the new subject")
        if loose := head.child("dep", "dislocated"):
            raise Refused(f"it is not clear what {loose!r} belongs to")
        end = draft.beside(placing.phrase(draft, clause.subject or head)[-1], 1)
        aside = clause.subject and clause.subject.child("acl", "appos")
        if end and end.upos == "PUNCT" and not aside:
            raise Refused(f"{end!r} parts the subject from its verb")
        cases, person = word.children("case"), word.upos != "NOUN" or is_person(table, word)
        if cases and not (person and cases == instances(cases, table.objects.personal)):
            raise Refused(f"{word!r} may be no direct object")


# What people type.


def _split(draft: Draft, word: DraftWord) -> None:
    """Split "parce que" or "beaucoup de", whose last word may be elided or contracted."""
    first, *rest = word.lemma.split()
    if rest and word.head:
        word.change(word.feats, first)
        word.spelling = first
        added = [draft.add(Template(lemma, word.upos, word.deprel), word.head) for lemma in rest]
        draft.precede(word, *added)


def _typed_article(draft: Draft, word: DraftWord) -> None:
    """Replace an indefinite article by features, where a negation or a gender can change it."""
    table, noun = draft.table, word.head
    indefinite = table.compound_articles and word.lemma in table.article_lemmas("Definite=Ind")
    if indefinite and noun and noun.upos == "NOUN" and not word.dependents:
        shown = {n: v for n, v in word.feats.items() if v in ("Plur", "Fem")}
        mass = {"Mass": "Yes"} if word.lemma in table.compound_articles else {}
        noun.feats = {"Definite": "Ind", **shown, **mass} | noun.feats
        draft.remove(word)


def _typed_verb(draft: Draft, word: DraftWord) -> None:
    """Part a verb from the clitic in its lemma: "se lever", "y avoir"."""
    pattern = draft.table.verbs.reflexive_lemma
    if pattern and (match := re.fullmatch(pattern, word.lemma)):
        word.upos = "VERB"
        word.change(word.feats | {"Reflex": "Yes"}, match[1])
    clitic, _, verb = word.lemma.partition(" ")
    if verb and clitic in draft.table.clitics.forms:
        word.upos = "VERB"
        word.change(word.feats, verb)
        draft.add(Template(clitic, "PRON", "expl:comp"), word)


def _typed_adjective(draft: Draft, word: DraftWord) -> None:
    """Retag an adjective that the dictionary lacks, or has only as a participle."""
    pattern = draft.table.verbs.lemma
    verbal = word.child("obj", "aux", "nsubj:pass") or word.feats.keys() & {"Aspect", "Voice"}
    said = word.child("nsubj") or word.deprel in ("root", "xcomp")
    if is_participle(word) and said and not verbal:
        if forms := draft.vocabulary.forms(word.lemma, "VERB", "Gender=Masc|Number=Sing"):
            word.upos = "ADJ"
            word.change({}, forms[-1].form)
    elif word.upos == "VERB" and pattern and not re.fullmatch(pattern, word.lemma):
        word.upos = "VERB" if word.child("obj") else "ADJ"


def _typed_subject(table: Table, head: DraftWord) -> None:
    """Take a person's calling for a noun, and the subject of `hay` for an object."""
    subject = head.child("nsubj")
    person = subject and (subject.upos != "NOUN" or is_person(table, subject))
    graded = head.child("advmod") or "Degree" in head.feats
    if head.upos == "ADJ" and person and not graded and has_both(table, head):
        head.upos = "NOUN"
    if table.verbs.drops_subject and is_impersonal(table, head) and not head.child("obj"):
        for subject in head.children("nsubj"):
            subject.deprel = "obj"


def _typed_pronoun(draft: Draft, word: DraftWord) -> None:
    """Recognise personal and relative pronouns, and a dummy subject."""
    table, dummy = draft.table, draft.table.verbs.dummy
    argument = word.relation in ("nsubj", "obj", "iobj", "obl", "expl") and not word.child("det")
    if (
        argument
        and word.upos not in DATA
        and any(entry.form == word.lemma for entry in table.pronouns.personal)
    ):
        word.upos = "PRON"
    relative = word.head and word.head.deprel == "acl:relcl" and word.child("case")
    if relative and word.lemma in table.questions.words and word.lemma in table.forms:
        word.upos, word.feats = "PRON", {"PronType": "Rel"}  # La table sur laquelle.
        draft.unsettled.add(word)
    entry = pronouns.entry_of(table, word)
    if not entry:
        word.stale |= clitics.is_clitic(table, word)
    elif dummy and word.deprel == "expl":
        same = (dummy.lemma, entry.lemma) in (other[:2] for other in table.pronouns.personal)
        word.deprel = dummy.deprel if same else word.deprel


# The words that introduce a built clause.


def _has_relative(table: Table, head: DraftWord) -> bool:
    lemmas = table.questions.pronouns | table.questions.words
    words = head.subtree(CLAUSES)
    return any(word.lemma in lemmas or "Rel" in word.feats.get("PronType", "") for word in words)


def _introduce(draft: Draft, head: DraftWord, values: dict[str, str]) -> None:
    """Add the complementiser of a finite clause: "creo que viene", "para que venga"."""
    table, marker, markers = draft.table, draft.table.verbs.complementiser, head.children("mark")
    if not marker or any(marker.lemma in w.lemma.split() for m in markers for w in m.subtree()):
        return
    embedded = head.relation in ("ccomp", "csubj") and values["ClauseType"] != "Int"
    wished = head is draft.root and values["Mood"] == "Sub" and not head.child("advmod")
    asks = among(head.subtree(CLAUSES), table.questions.words) and not is_thought(table, head)
    bare = not markers and not asks
    if among(markers, table.verbs.prepositions) or ((embedded or wished) and bare):
        draft.add(marker, head)


def _link_infinitive(draft: Draft, head: DraftWord) -> None:
    """Add the preposition that links an infinitive to its verb or conjunction: "avant de"."""
    verbs, markers, governor = draft.table.verbs, head.children("mark"), None
    if head.deprel == "xcomp" and not head.child("mark", "case"):
        governor = head.head
    elif head.relation == "advcl" and len(markers) == 1:
        governor = markers[0]
    elif head.relation == "csubj" and verbs.subject_marker and not markers:
        draft.add(verbs.subject_marker, head)
    if governor and (lemma := key_listing(verbs.links, governor.lemma)):
        draft.add(Template(lemma, "ADP", "mark"), head)


# Questions in real sentences.


def _add_particle(draft: Draft, clause: Clause) -> None:
    head, particle = clause.head, draft.table.questions.particle
    opened = any(draft.place(w) < draft.place(clause.verbs[0]) for w in head.children("mark"))
    if clause.values["Mood"] == "Imp" or opened or head.child("parataxis"):
        raise Refused(f"the clause of {head!r} is not a plain statement")
    if particle:
        if not clause.front or clause.inverted:
            raise Refused(f"{head!r} has no subject before it")
        start = _start(draft, clause.front)
        draft.move([draft.add(word, head) for word in particle], start)


def _start(draft: Draft, subject: DraftWord | None) -> DraftWord:
    """The word that a question starts at: after any comma before the subject, and inside quotes."""
    words = draft.words
    if subject and (first := draft.span(subject)[0]) is not words[0]:
        before = draft.before(first)
        if before[-1].lemma in (",", ":") or all(w.relation in ("cc", "punct") for w in before):
            return first
    whole = words[0].upos == words[-1].upos == "PUNCT" and words[-2].upos == "PUNCT"
    return words[whole or words[0].lemma in "-–—"]


def _remove_particle(draft: Draft, clause: Clause) -> None:
    table, markers = draft.table, sorted(clause.head.children("mark"), key=draft.place)
    if [plain_form(table, word) for word in markers] != [w.lemma for w in table.questions.particle]:
        refuse(markers, "makes a question of its own kind")
    for word in markers:
        draft.remove(word)


def _straighten(draft: Draft, clause: Clause) -> None:
    """Take a subject pronoun off its verb: "tu as" for "as-tu", and none after "Marie vient"."""
    table, head, verb = draft.table, clause.head, clause.verbs[0]
    joined = [w for w in clitics.enclitics(draft, verb) if not clitics.is_clitic(table, w)]
    if head.child("ccomp", "advcl", "csubj"):
        refuse(among(joined, table.pronouns.neutral), "makes a question of its own kind")
    for word in joined:
        if any(other is not word for other in head.children("nsubj")):
            draft.remove(word)
        else:
            clitics.respell(table, word)
            draft.move([word], [*clitics.proclitics(draft, verb, clause.negation), verb][0])
    if joined:
        draft.leaning[verb] = []
    elif table.questions.particle and clause.inverted:
        raise Refused(f"the subject of {head!r} follows its verb")


# The passive of real sentences.


def _require_direct(draft: Draft, clause: Clause, word: DraftWord) -> None:
    """Refuse an object that cannot be a subject. A clitic is put where other objects stand."""
    table, head = draft.table, clause.head
    if is_impersonal(table, head) or word.lemma in table.passive.times:
        raise Refused(f"{word!r} may be no direct object")
    bare = word.upos == "NOUN" and not word.child("det", "nummod", "nmod:poss")
    if bare or (clause.negation and definiteness(table, word) == "Ind"):
        raise Refused(f"{word!r} cannot be a subject as it stands")
    if head.children("obj")[1:] or clitics.reflexive(table, head) or head.child("xcomp", "ccomp"):
        raise Refused(f"{head!r} has no passive here")
    if clitics.is_clitic(table, word):
        if pronouns.implied(table, word).get("Case") != "Acc":
            raise Refused(f"{word!r} may be no direct object")
        last = head
        while (following := draft.beside(last, 1)) and following in head.children("advmod"):
            last = following
        draft.move([word], last, after=True)
    elif word.upos not in (*NOUNS, "PRON") or word.lemma in table.negation.negatives:
        raise Refused(f"{word!r} cannot be a subject as it stands")
