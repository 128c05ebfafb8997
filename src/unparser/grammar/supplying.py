"""The words that a built clause needs for its verb's sake, or for that of the verb above it."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import clitics, objects, pronouns
from unparser.grammar.marks import is_aside
from unparser.grammar.reading import Clause, is_impersonal
from unparser.grammar.sections import Template
from unparser.grammar.table import Table
from unparser.ud import features

_CLAUSES = ("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")


def copula_for(table: Table, head: DraftWord) -> Template:
    """Spanish has `estar` for states and places."""
    signs = {head.lemma, *(word.lemma for word in head.children("case"))}
    signs.update(features.pairs(head.given.feats) if head.given.upos == "VERB" else ())
    signs = set() if head.feats.get("Degree") == "Sup" else signs
    found = (lemma for lemma, served in table.verbs.copulas.items() if signs & served)
    copula = table.verbs.copula
    assert copula
    return copula._replace(lemma=next(found, copula.lemma))


def relative_for(draft: Draft, head: DraftWord) -> Template:
    """Between commas, English must tell a person from a thing: Ann, who; Paris, which."""
    questions, noun = draft.table.questions, head.head
    assert questions.relative
    if not (noun and questions.asides and is_aside(head)):
        return questions.relative
    lemma = questions.asides.get(noun.feats.get("Gender", ""))
    if not lemma:
        lemma = next(iter(questions.asides.values()))
        message = f"{lemma!r} is a guess for {noun!r}; give its Gender, or the pronoun as nsubj"
        draft.flag("guess", head, message)
    return questions.relative._replace(lemma=lemma)


def wants_subjunctive(table: Table, head: DraftWord) -> bool:
    governors = head.children("mark")
    if head.head and head.relation in ("ccomp", "csubj"):
        doubted = head.head.lemma in table.negation.raising and is_negative(table, head.head)
        if doubted and "Sub" in table.features["Mood"]:
            return True
        governors.append(head.head)
    return any(word.lemma.split()[0] in table.verbs.subjunctive_after for word in governors)


def shifted(table: Table, head: DraftWord, meant: dict[str, str]) -> dict[str, str]:
    """The features that a clause of time or condition takes for a future or a conditional."""
    if meant.get("Mood") == "Cnd":
        entries = table.verbs.in_conditional
    elif meant.get("Tense") == "Fut" or meant.get("Mood") == "Imp":
        entries = table.verbs.in_future
    else:
        return {}
    markers = head.children("mark", "advmod") if head.deprel == "advcl" else []
    lemmas = {word.lemma for word in markers}
    return dict(features.split(next((k for k, listed in entries.items() if lemmas & listed), "")))


def is_negative(table: Table, head: DraftWord) -> bool:
    negators = {word.lemma for word in table.negation.before}
    return any(word.lemma in negators for word in head.children("advmod"))


def negative_words(table: Table, head: DraftWord) -> list[DraftWord]:
    """Such as `nadie` and `jamais`, in this clause. `une personne` is none."""
    return [
        word
        for word in head.subtree(_CLAUSES)
        if word.lemma.lower() in table.negation.negatives and word.relation != "discourse"
        if not (table.negation.concord and word.upos == "NOUN" and _is_determined(word))
    ]


def _is_determined(noun: DraftWord) -> bool:
    return "Definite" in noun.feats or bool(noun.child("det", "amod", "nummod"))


def supply(draft: Draft, clause: Clause, values: dict[str, str], finite: bool) -> None:
    """Before the clause's verbs are written."""
    table, head = draft.table, clause.head
    if not table.clitics.order:
        # Any other clause may be a fragment, as in `Added 3 items`.
        implied = is_impersonal(table, head) or ("Person" in head.feats and not head.given.xpos)
        if finite and implied and not clause.front and values["Mood"] != "Imp":
            _give_subject(draft, clause, values)
        return
    if values["Voice"] == "Act":
        objects.mark(draft, head)
    reflexive = head.feats.pop("Reflex", None) or head.lemma in table.verbs.pronominal
    if reflexive and not clitics.reflexive(table, head):
        entry = next(e for e in table.pronouns.personal if "Reflex" in e.feats)
        draft.add(Template(entry.form, "PRON", "expl:pv", "Reflex=Yes"), head)
    if head.deprel == "acl:relcl" and clause.front and not _has_relative(table, head):
        word = table.questions.relative_object or table.questions.relative
        if word:
            draft.add(word._replace(deprel="obj"), head)
    if finite:
        _introduce(draft, clause, values)
        _give_subject(draft, clause, values)
    elif head.head and head.deprel == "xcomp" and not head.child("mark", "case"):
        for lemma in (k for k, verbs in table.verbs.links.items() if head.head.lemma in verbs):
            draft.add(Template(lemma, "ADP", "mark"), head)
    elif head.relation == "advcl" and len(markers := head.children("mark")) == 1:  # Avant de.
        for lemma in (k for k, words in table.verbs.links.items() if markers[0].lemma in words):
            draft.add(Template(lemma, "ADP", "mark"), head)
    elif head.relation == "csubj" and table.verbs.subject_marker and not head.child("mark"):
        draft.add(table.verbs.subject_marker, head)


def negate_by_concord(draft: Draft, clause: Clause) -> None:
    """Je ne vois rien, no veo nada: such a word takes the place of `pas`. Nadie viene."""
    negation, head = draft.table.negation, clause.head
    words = negative_words(draft.table, head) if negation.concord else []
    if negation.concord and clause.negation:
        words += [
            w
            for w in head.children("advmod")
            if w.lemma in negation.partners
            and w.upos == "ADV"
            and head in clause.verbs
            and not w.added
        ]
    if not words or head.deprel == "xcomp":
        return
    early = any(_precedes_verb(draft, clause, word) for word in words)
    kept = 0 if early and negation.concord == "after" else len(negation.before)
    if any(word.lemma in negation.markers for word in head.children("mark", "case")):
        kept = 0  # Sans rien dire.
    for word in clause.negation[kept:]:
        if word.added:
            draft.remove(word)
    clause.negation = [word for word in clause.negation if word in draft.words]
    if kept and not clause.negation:
        clause.negation = [draft.add(word, head) for word in negation.before]


def _precedes_verb(draft: Draft, clause: Clause, word: DraftWord) -> bool:
    while word.head and word.head is not clause.head:
        word = word.head
    if word is clause.subject:
        return clause.head.lemma not in draft.table.verbs.subject_last
    early = word.lemma in draft.table.adverbs.early and not draft.precedes(clause.head, word)
    return early or draft.precedes(word, clause.head)


def _has_relative(table: Table, head: DraftWord) -> bool:
    relatives = filter(None, (table.questions.relative, table.questions.relative_object))
    lemmas = {word.lemma for word in relatives} | table.questions.words
    lemmas |= table.questions.relatives
    return any(
        word.lemma in lemmas or "Rel" in word.feats.get("PronType", "")
        for word in head.subtree(_CLAUSES)
    )


def _introduce(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    """Creo que viene, para que venga, qu'il vienne."""
    table, head, marker = draft.table, clause.head, draft.table.verbs.complementiser
    markers = head.children("mark")
    if not marker or any(marker.lemma in w.lemma.split() for m in markers for w in m.subtree()):
        return
    embedded = head.relation in ("ccomp", "csubj") and values["ClauseType"] != "Int"
    asked = any(word.lemma in table.questions.words for word in head.subtree(_CLAUSES))
    wished = head is draft.root and values["Mood"] == "Sub" and not head.child("advmod")
    prepositional = any(word.lemma in table.verbs.prepositions for word in markers)
    if prepositional or ((embedded or wished) and not markers and not asked):
        draft.add(marker, head)


def _give_subject(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    table, head, subject = draft.table, clause.head, clause.subject
    if values["Mood"] == "Imp":
        if subject and pronouns.entry_of(table, subject):
            head.feats |= addressed(table, subject)
            for word in list(subject.subtree())[::-1]:
                draft.remove(word)
            clause.subject = clause.front = None
    elif table.verbs.dummy and head.deprel not in ("conj", "acl:relcl"):
        if clause.front and clause.front.relation != "csubj":
            return
        person: dict[str, str] = {
            n: head.feats[n] for n in ("Person", "Number", "Gender") if n in head.feats
        }
        dummy = table.verbs.dummy
        if "Person" in person:
            dummy = dummy._replace(deprel="nsubj", feats=features.join(person))
        elif not (is_impersonal(table, head) or head.child("expl", "csubj")):
            draft.flag("doubt", head, f"{head!r} has no subject")
        clause.front = draft.add(dummy, head)


def addressed(table: Table, subject: DraftWord) -> dict[str, str]:
    """The person and number of an imperative, from the pronoun that it leaves out."""
    feats = pronouns.as_subject(table, pronouns.implied(table, subject))
    return {name: feats[name] for name in ("Person", "Number", "Gender") if name in feats}
