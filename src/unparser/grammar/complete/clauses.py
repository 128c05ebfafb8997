"""Complete one clause of a built tree: its form, its features and the words that mark them."""

from unparser.draft.commas import is_aside
from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import (
    CLAUSE_FEATURES,
    COPULA,
    FINITE,
    GERUND,
    INFINITIVE,
    MODAL,
    PASSIVE,
    SUPPORT,
    Clause,
    final_mark,
    form_of,
    has_past,
    is_impersonal,
    read_clause,
    subject_of,
)
from unparser.grammar.complete.participants import is_addressee
from unparser.grammar.complete.unmet import check_clause, flag_unmet
from unparser.grammar.negation import negates, negative_words
from unparser.grammar.noun_phrase import pronoun_features
from unparser.grammar.objects import demote, promote, require_passive
from unparser.grammar.punctuation import add_final_mark
from unparser.grammar.questions import fronted
from unparser.grammar.sections import Template
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table, key_listing, require_value
from unparser.grammar.tags import add_tag
from unparser.grammar.tense import PASTS, perfect_of, shifted, wants_subjunctive
from unparser.grammar.verb_group import share_form, surplus, write_verbs
from unparser.grammar.words import among, instances, is_finite
from unparser.orthography.variety import respelt
from unparser.ud import features
from unparser.ud.features import AGREEMENT, omit, only
from unparser.ud.relations import AUXILIARIES, PREDICATES, VERBS

_PREDICATIVE = ("ADJ", "NOUN", "PROPN", "PRON", "NUM", "ADV")


def complete_clause(
    draft: Draft, head: DraftWord, clauses: dict[DraftWord, Clause]
) -> Clause | None:
    """Write the verbs of the clause that a word heads, if any. `clauses` has those above it."""
    table = draft.table
    if head.relation in AUXILIARIES or (head.upos not in VERBS and head.relation not in PREDICATES):
        return None
    if head.child("nsubj:outer", "csubj:outer"):
        _check_given_whole(draft, head)
        return None
    old, asked = read_clause(draft, head), _asked(table, head)
    above = clauses.get(head.head) if head.head else None
    first = above if head.deprel == "conj" else None
    if head.upos not in VERBS and COPULA not in old.auxiliaries:
        if not (table.verbs.copula and _needs_copula(old, asked, first)):
            _complete_verbless(draft, old, asked)
            return None
        old.auxiliaries[COPULA] = draft.add(_copula(table, table.verbs.copula, head), head)
    if first and _is_bare(old, asked) and _shares_verbs(table, head, first):
        _share_verbs(draft, head, first)
    elif form := _form(draft, old, asked, first):
        new = _write(draft, old, _values(draft, old, asked, above, form), form, first)
        check_clause(draft, new, asked)
        return new
    return None


def mark_clause_type(draft: Draft, clause: Clause) -> None:
    """Add the particle or the opening mark of a question or exclamation."""
    table, head, kind = draft.table, clause.head, clause.values["ClauseType"]
    wh = fronted(table, head) if kind == "Int" else None
    if kind == "Tag":
        add_tag(draft, clause)
    elif clause.inverted and table.questions.particle:
        _resume_subject(draft, clause, wh)
    if kind == "Int" and not head.child("mark") and wh is not head:
        _add_particle(draft, clause, wh)
    mark = table.punctuation.opening.get(kind)
    if mark and not among(head.children("punct"), [mark]):
        others = head.children("punct")
        opening = draft.add(Template(mark, "PUNCT", "punct"), head)
        for word in others:
            draft.precede(opening, word)


def _resume_subject(draft: Draft, clause: Clause, wh: DraftWord | None) -> None:
    """Repeat a subject that cannot be joined to its verb by one that can: "Marie vient-elle"."""
    table, subject = draft.table, clause.front
    if subject and not (
        clitics.is_weak_subject(table, subject) or table.syntax.subject_is_last(table, clause, wh)
    ):
        feats = pronoun_features(draft, subject) | only(clause.verbs[0].feats, "Person", "Number")
        clause.front = draft.add(Template("_", "PRON", "expl:subj"), clause.head)
        pronouns.choose(table, clause.front, feats)


def _add_particle(draft: Draft, clause: Clause, wh: DraftWord | None) -> None:
    questions = draft.table.questions
    opener = questions.fronted.get(wh.lemma) if wh and not wh.dependents else None
    words, relative = questions.particle, questions.relative
    if wh and wh is clause.front:  # Qui vient ? Qu'est-ce qui arrive ?
        asks = words and opener
        words = (*words[:-1], words[-1]._replace(lemma=relative.lemma)) if asks and relative else ()
    for template in () if clause.inverted else words:
        draft.add(template, clause.head)
    if wh and opener:
        wh.spelling, wh.stale = opener, True


def _check_given_whole(draft: Draft, head: DraftWord) -> None:
    """Flag two clauses with one head, unless their verbs are all given."""
    verbs = [word for word in (head, *head.children(*AUXILIARIES)) if word.upos in VERBS]
    whole = all("VerbForm" in word.feats for word in verbs)
    if not (whole and head.child("cop")):
        message = f"{head!r} has an outer subject, so give every verb with its VerbForm"
        draft.flag("doubt", head, message)


def _asked(table: Table, head: DraftWord) -> dict[str, str]:
    """The features given for a clause. The Tense of a participle is its own, not its clause's."""
    verbs = (word for word in head.children(*AUXILIARIES) if "VerbForm" not in word.feats)
    asked = {n: v for word in (*verbs, head) for n, v in only(word.feats, *CLAUSE_FEATURES).items()}
    if head.feats.get("Inversion") == "Yes" and head.deprel == "root":
        asked.setdefault("ClauseType", "Int")
    if "VerbForm" not in head.feats:
        for name, value in asked.items():
            require_value(table, name, value)
        return asked
    if head.feats["VerbForm"] in ("Part", "Ger") and head.child("aux"):
        asked = omit(asked, "Tense", "Aspect")
    return omit(asked, "Voice") if head.child("obj") else asked  # As `sold`, typed for a lemma.


# Predicates that are no verbs.


def _needs_copula(clause: Clause, asked: dict[str, str], first: Clause | None) -> bool:
    head = clause.head
    after_verb = first and first.head in first.verbs and head.upos == "ADJ"
    timed = bool(omit(asked, "Polarity", "ClauseType"))
    timed |= "Person" in head.feats and head.upos != "PRON"  # Its subject is dropped.
    return bool(clause.front or clause.auxiliaries or after_verb) or (
        timed and head.upos in _PREDICATIVE
    )


def _copula(table: Table, usual: Template, head: DraftWord) -> Template:
    """The copula that a predicate takes. Spanish has `estar` for states and places."""
    signs = [head.lemma, *(word.lemma for word in head.children("case"))]
    signs += [f"{s.lemma} {c.lemma}" for s in head.children("nsubj") for c in head.children("case")]
    signs += [f"{case.lemma} {head.lemma}" for case in head.children("case")]
    signs += features.pairs(head.given.feats) if head.given.upos == "VERB" else []
    other = head.feats.get("Degree") != "Sup" and key_listing(table.verbs.copulas, *signs)
    return usual._replace(lemma=other or usual.lemma)


def _complete_verbless(draft: Draft, clause: Clause, asked: dict[str, str]) -> None:
    """Add the negation and final mark of a phrase with no copula, as in "What a day!"."""
    head = clause.head
    if head.upos not in _PREDICATIVE:
        return
    head.feats = omit(head.feats, *asked)
    if asked.get("Polarity") == "Neg" and not clause.negation:
        draft.add(draft.table.negation.words[-1], head)
    if "ClauseType" in asked and head is draft.root and not final_mark(draft):
        add_final_mark(draft, asked["ClauseType"])
    if asked.get("ClauseType") == "Tag" or (head.head and asked.get("ClauseType", "Dec") != "Dec"):
        flag_unmet(draft, head, "ClauseType", asked["ClauseType"])


# Coordinated verbs.


def _is_bare(clause: Clause, asked: dict[str, str]) -> bool:
    return not (clause.front or clause.auxiliaries or clause.negation or asked)


def _shares_verbs(table: Table, verb: DraftWord, first: Clause) -> bool:
    """Whether a verb shares the first one's auxiliaries. A negation's `do` stops at `but`."""
    contrasts = among(verb.children("cc"), table.punctuation.contrasts)
    apart = bool(contrasts and first.negation) and SUPPORT in first.auxiliaries
    passive = PASSIVE in first.auxiliaries and not (verb.child("obj") or "Reflex" in verb.feats)
    later = (word for word in first.head.children("obj") if word.position > verb.position)
    one_object = (
        first.auxiliaries and any(later) and not verb.child("obj")
    )  # A lu et signé le bail.
    needs_words = first.finite or "Reflex" in verb.feats or bool(verb.child("obj", "iobj"))
    apart |= needs_words and not (table.syntax.shares_auxiliaries or passive or one_object)
    return verb.upos in VERBS and first.head in first.verbs and not apart


def _share_verbs(draft: Draft, verb: DraftWord, first: Clause) -> None:
    if PASSIVE in first.auxiliaries and verb.child("obj") and "VerbForm" not in verb.feats:
        raise Refused(f"{verb!r} has an object, and so cannot share a passive")
    if "VerbForm" not in verb.feats:
        share_form(draft, verb, first.head)


# Finite, infinitive or gerund.


def _form(draft: Draft, clause: Clause, asked: dict[str, str], first: Clause | None) -> str | None:
    """The form of the clause's first verb. None leaves the clause as it is."""
    table, head, verb = draft.table, clause.head, clause.verbs[0]
    if is_finite(verb) and (head.deprel != "xcomp" or "VerbForm" in verb.feats):
        return FINITE if clause.values["Mood"] in table.features["Mood"] else None
    if "VerbForm" in verb.feats and not (head is draft.root and clause.front):
        bare = not (clause.auxiliaries or head.child("mark"))
        return (
            INFINITIVE
            if bare and head.deprel == "xcomp" and form_of(table, verb) == INFINITIVE
            else None
        )
    if first:
        return FINITE if first.finite else form_of(table, first.verbs[0])
    if head.relation not in PREDICATES:
        return (
            table.syntax.nominal_verb_form
            if head.relation in ("nsubj", "obj", "obl", "nmod")
            else None
        )
    return _form_by_place(draft, clause, asked)


def _form_by_place(draft: Draft, clause: Clause, asked: dict[str, str]) -> str | None:
    """The form that a clause has by its relation, its conjunction and its subject."""
    table, head, above = draft.table, clause.head, clause.head.head
    markers, gerund_after = head.children("mark", "case"), table.verbs.gerund_after
    if above and head.deprel == "xcomp":
        return GERUND if above.lemma in gerund_after else INFINITIVE
    if instances(markers, table.verbs.infinitive_marker):  # A preposition in `look forward to`.
        pairs = (f"{above.lemma} {word.lemma}" for word in above.dependents) if above else ()
        return INFINITIVE if gerund_after.isdisjoint(pairs) else GERUND
    timed = asked.keys() & {"Tense", "Mood"} or MODAL in clause.auxiliaries
    promoted = asked.get("Voice") == "Pass" and head.child("obj", "iobj")
    if clause.front or promoted or timed or head.deprel in ("root", "acl:relcl", "parataxis"):
        return FINITE
    return table.syntax.subjectless_form(draft, head, {word.lemma for word in markers})


# The clause's features.


def _values(
    draft: Draft, clause: Clause, asked: dict[str, str], above: Clause | None, form: str
) -> dict[str, str]:
    """The features that a clause was given, that it inherits, and that its words imply."""
    table, head = draft.table, clause.head
    given = {n: v for n, v in clause.values.items() if v != table.default(n) or clause.finite}
    values = clause.values | _inherited(table, clause, asked, above, form) | given | asked
    if form == FINITE and "VerbForm" not in head.feats:
        values |= shifted(table, head, _meant(asked, above))
    values |= _implied(draft, clause, asked, form)
    if form != FINITE and values["Mood"] != table.default("Mood") and "Mood" in asked:
        _unmet(draft, clause, f"Mood={values['Mood']}")
        values["Mood"] = table.default("Mood")
    _fit_auxiliaries(draft, clause, values, asked)
    _fit_tense(draft, clause, values, form)
    return values


def _implied(draft: Draft, clause: Clause, asked: dict[str, str], form: str) -> dict[str, str]:
    """The features that a clause's own words imply, as an agent implies the passive."""
    table, head, values = draft.table, clause.head, {}
    if head.child("nsubj:pass", "obl:agent") and "Voice" not in asked:
        values["Voice"] = "Pass"
    asks = head is draft.root and "ClauseType" not in asked and fronted(table, head)
    if asks and not final_mark(draft):
        values["ClauseType"] = "Int"
    if form == FINITE and not clause.auxiliaries and form_of(table, head) == GERUND:
        values["Aspect"] = "Prog"
    if form == INFINITIVE and among(head.children("mark"), table.verbs.anterior_after):
        values["Aspect"] = "Perf"  # Après avoir payé.
    if table.negation.concord == "after" and among(head.children("cc"), table.negation.negatives):
        values["Polarity"] = "Neg"  # No lo compartas ni lo reenvíes.
    parts = head.children("advmod", "nsubj", "obj", "iobj")
    if not (clause.negation or table.negation.before) and any(negates(table, w) for w in parts):
        values["Polarity"] = "Pos"  # `never` or `nobody` has said it already.
    return values


def _inherited(
    table: Table, clause: Clause, asked: dict[str, str], above: Clause | None, form: str
) -> dict[str, str]:
    """The features that a clause takes from its first conjunct, or from the verb above it."""
    head, values = clause.head, {}
    if above and head.deprel == "conj":
        values = only(above.values, "Tense", "Mood", "ClauseType")
        if _is_bare(clause, asked) and head.upos in VERBS and not table.syntax.shares_auxiliaries:
            return values | only(above.values, "Aspect", "Voice")
    if form == FINITE and wants_subjunctive(table, head):
        values["Mood"] = "Sub"
        if above and above.values["Tense"] in PASTS and table.verbs.past_subjunctive:
            values["Tense"] = "Imp"
    return values


def _meant(asked: dict[str, str], above: Clause | None) -> dict[str, str]:
    """A clause's own tense and mood, or else those of the clause above it."""
    if not (own := only(asked, "Tense", "Mood")):
        return above.values if above else {}
    return own if own in ({"Tense": "Fut"}, {"Mood": "Cnd"}) else {}


def _fit_auxiliaries(
    draft: Draft, clause: Clause, values: dict[str, str], asked: dict[str, str]
) -> None:
    """Put a given auxiliary of the future into the past or the conditional: `would` for `will`."""
    future = clause.auxiliaries.get("Tense=Fut")
    entry = next((e for e in draft.table.auxiliaries if e.marks == "Mood=Cnd"), None)
    if future and entry and (asked.get("Tense") == "Past" or asked.get("Mood") == "Cnd"):
        future.change({}, entry.word.lemma)
        clause.auxiliaries = {
            entry.marks: future,
            **{r: w for r, w in clause.auxiliaries.items() if w is not future},
        }
        values |= {"Mood": "Cnd", "Tense": draft.table.default("Tense")}


def _fit_tense(draft: Draft, clause: Clause, values: dict[str, str], form: str) -> None:
    """Replace a tense or mood that no verb can show. The perfect stands for the past."""
    table, tense = draft.table, values["Tense"]
    modal = among(filter(None, [clause.auxiliaries.get(MODAL)]), table.verbs.modals)
    conditional = values["Mood"] == "Cnd" and table.marked_by_auxiliary("Mood=Cnd")
    tenseless = form != FINITE or conditional
    if tense == "Past" and (tenseless or (modal and not has_past(table, modal[0]))):
        values |= {"Aspect": perfect_of(values), "Tense": table.default("Tense")}
    elif tenseless or (tense == "Fut" and (modal or values["Mood"] == "Imp")):
        values["Tense"] = table.default("Tense")
        if tense != values["Tense"] and clause.head.deprel != "conj":
            _unmet(draft, clause, f"Tense={tense}")
    if modal and conditional:
        _fit_conditional(draft, clause, values)


def _fit_conditional(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    """Show the conditional of a modal by its past, `could` for `can`, if it has one."""
    values["Mood"] = "Ind"
    if has_past(draft.table, clause.auxiliaries[MODAL]):
        values["Tense"] = "Past"
    else:
        _unmet(draft, clause, "Mood=Cnd")


def _unmet(draft: Draft, clause: Clause, pair: str) -> None:
    message = f"{pair} is not met: {clause.verbs[0]!r} cannot show it here"
    draft.flag("unmet", clause.head, message)


# The clause's words.


def _write(
    draft: Draft, old: Clause, values: dict[str, str], form: str, first: Clause | None
) -> Clause:
    table, head = draft.table, old.head
    if first and values["Mood"] == "Imp" and table.verbs.addressee and not old.subject:
        head.feats = only(first.verbs[0].feats, "Person", "Number") | head.feats
    if values["Voice"] == "Pass" and PASSIVE not in old.auxiliaries:
        _make_passive(draft, old)
    if not _mark_infinitive(draft, old, form):
        _mark_subordinate(draft, old, values)
    table.syntax.supply(draft, old, values, form == FINITE)
    if form == FINITE and table.syntax.needs_subject(table, old, values):
        (_address if values["Mood"] == "Imp" else _give_subject)(draft, old)
    spent = ("Polarity", "ClauseType") if head in old.verbs else CLAUSE_FEATURES
    head.feats = omit(head.feats, *spent)
    new = write_verbs(draft, old, values, _inverts(table, old, values, first), form)
    for word in surplus(old, new):
        if not word.added:
            draft.flag("unmet", head, f"{word!r} is left out: it does not go with the features")
        draft.remove(word)
    if table.negation.concord and (head.deprel != "xcomp" or _has_own_negation(table, head)):
        _negate_by_concord(draft, new)
    return new


def _inverts(table: Table, clause: Clause, values: dict[str, str], first: Clause | None) -> bool:
    """Whether the first verb precedes the subject: in a question, and in "let us"."""
    head = clause.head
    if clause.inverted or values["ClauseType"] != "Int":
        return clause.inverted
    if (first or clause).head.deprel not in ("root", "parataxis"):
        return False
    asked = head.feats.pop("Inversion", "Yes" if first and first.inverted else "")
    if asked == "No" and table.questions.inversion:
        return False
    wanted = table.questions.inversion or asked == "Yes"
    return wanted and clause.front not in (None, fronted(table, head))


def _make_passive(draft: Draft, clause: Clause) -> None:
    head, agent = clause.head, clause.subject
    require_passive(clause)
    if agent and agent.deprel == "nsubj:pass":  # She was sent a code.
        return
    if promoted := head.child("obj") or head.child("iobj"):
        promote(draft, clause, promoted)
        demote(draft, head, agent)
    elif agent and not head.child("obl:agent"):
        draft.flag("unmet", head, f"{head!r} has no object to make its subject")


def _mark_infinitive(draft: Draft, clause: Clause, form: str) -> bool:
    """Add `to` where it belongs, and say whether the clause is an infinitive that has it."""
    verbs, head, above = draft.table.verbs, clause.head, clause.head.head
    if not verbs.infinitive_marker:
        return False
    governed = above and head.deprel == "xcomp" and above.feats.get("Voice") != "Pass"
    bare = (
        above and governed and above.lemma in verbs.bare_infinitive_after
    ) or head.deprel == "conj"
    infinitive, modal = form == INFINITIVE and not bare, clause.auxiliaries.get(MODAL)
    marked = infinitive or (modal and modal.lemma in verbs.marked_modals)
    if marked and not instances(head.children("mark"), verbs.infinitive_marker):
        draft.add(verbs.infinitive_marker, head)
    return infinitive


def _mark_subordinate(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    """Add a relative clause's pronoun, or the conjunction of an embedded question."""
    table, head, questions = draft.table, clause.head, draft.table.questions
    if head.deprel == "acl:relcl" and not clause.front and questions.relative:
        if not ("Person" in head.feats and table.verbs.drops_subject):
            pronoun = _relative(draft, questions.relative, head)
            clause.subject = clause.front = draft.add(pronoun, head)
        elif not fronted(table, head):  # El libro que leo.
            draft.add(questions.relative._replace(deprel="obj"), head)
    elif values["ClauseType"] == "Int" and head.relation in ("ccomp", "csubj"):
        introduced = head.child("mark") or fronted(table, head)
        if questions.embedded and not introduced:
            draft.add(questions.embedded, head)


def _relative(draft: Draft, usual: Template, head: DraftWord) -> Template:
    """The subject of a relative clause. Between commas, English has `who` or `which`."""
    asides, noun = draft.table.questions.asides, head.head
    if not (noun and asides and is_aside(head)):
        return usual
    gender = noun.feats.get("Gender") or key_listing(draft.table.persons.names, noun.lemma)
    if not (lemma := next((word for key, word in asides.items() if key == gender), "")):
        lemma = next(iter(asides.values()))
        message = f"{lemma!r} is a guess for {noun!r}; give its Gender, or the pronoun as nsubj"
        draft.flag("guess", head, message)
    return usual._replace(lemma=lemma)


def _address(draft: Draft, clause: Clause) -> None:
    """Give an imperative the person of its subject pronoun. English needs `let` for the first."""
    table, head, verb = draft.table, clause.head, clause.verbs[0]
    if not clause.front and not table.verbs.addressee and head.deprel != "conj":
        person = features.join({"Person": "2"} | only(head.feats, *AGREEMENT))
        clause.subject = clause.front = draft.add(Template("_", "PRON", "nsubj", person), head)
    if not (subject := clause.subject) or not pronouns.is_personal(table, subject):
        return
    feats = only(pronouns.as_subject(table, pronouns.implied(table, subject)), "Person", "Number")
    verb.feats |= feats
    if feats.get("Person") != "2" and table.verbs.hortative and SUPPORT not in clause.auxiliaries:
        let = draft.add(table.verbs.hortative, head)
        clause.auxiliaries, clause.inverted = {SUPPORT: let, **clause.auxiliaries}, True
        subject.feats["Case"], let.spelling = table.pronouns.cases.get("", "Acc"), let.lemma
        draft.leaning[let] = [subject] if feats == {"Person": "1", "Number": "Plur"} else []


def conjugate_for_subject(table: Table, clause: Clause) -> None:
    """Give a verb the form that only its subject pronoun takes: "vos tenés"."""
    subject = subject_of(clause.head) if table.variety.subjects and clause.finite else None
    if subject and not subject.child("conj"):
        verb, rules = clause.verbs[0], table.variety.subjects.get(subject.spelling, ())
        if (form := respelt(rules, verb.lemma, verb.feats, verb.lemma)) != verb.lemma:
            verb.spelling, verb.stale = form, True


def drop_addressee(draft: Draft, clause: Clause) -> None:
    """Leave out the pronoun of an imperative, once other words have agreed with it."""
    subject = clause.subject
    if subject and clause.values["Mood"] == "Imp" and clause.finite and not clause.inverted:
        said = not (draft.table.verbs.addressee or is_addressee(draft.table, subject))
        if pronouns.is_personal(draft.table, subject) and not said:
            draft.drop(subject)
            clause.subject = clause.front = None


def _give_subject(draft: Draft, clause: Clause) -> None:
    """Add a dummy subject, or the pronoun of the verb's person, in a language that needs one."""
    table, head, dummy = draft.table, clause.head, draft.table.verbs.dummy
    filled = clause.front and clause.front.relation != "csubj"
    if not dummy or filled or head.deprel in ("conj", "acl:relcl"):
        return
    if "Person" in head.feats:
        dummy = dummy._replace(deprel="nsubj", feats=features.join(only(head.feats, *AGREEMENT)))
    elif not (
        any(is_impersonal(table, verb) for verb in (head, *head.children("xcomp")))
        or head.child("expl", "csubj")
    ):
        draft.flag("doubt", head, f"{head!r} has no subject")
    clause.front = draft.add(dummy, head)


def _negate_by_concord(draft: Draft, clause: Clause) -> None:
    """Let a negative word take the place of `pas`, or of `no` if it comes first: "nadie viene"."""
    negation, head = draft.table.negation, clause.head
    if not (words := _concord_words(draft, clause)):
        return
    early = negation.concord == "after" and any(_precedes_verb(draft, clause, w) for w in words)
    marked = among(head.children("mark", "case"), negation.markers)  # Sans rien dire.
    kept = 0 if early or marked else len(negation.before)
    for word in [word for word in clause.negation[kept:] if word.added]:
        draft.remove(word)
        clause.negation.remove(word)
    if kept and not clause.negation:
        clause.negation = [draft.add(word, head) for word in negation.before]


def _concord_words(draft: Draft, clause: Clause) -> list[DraftWord]:
    """A clause's negative words, with the adverbs that pair with `ne` as they do."""
    negation, head = draft.table.negation, clause.head
    lower = {
        w
        for verb in head.children("xcomp")
        if _has_own_negation(draft.table, verb)
        for w in verb.subtree()
    }
    words = [word for word in negative_words(draft.table, head) if word not in lower]
    listed = (other for word in head.children("obj", "obl") for other in word.children("conj"))
    words += among((cc for word in listed for cc in word.children("cc")), negation.negatives)
    compares = head not in clause.verbs and among(head.subtree(), draft.table.degree.comparers)
    if clause.negation and not compares:  # Il n'est plus là, but pas plus grand que moi.
        partners = among(head.children("advmod"), negation.partners)
        words += [word for word in partners if word.upos == "ADV" and not word.added]
    if negation.partners:  # Il ne reste que 2 places.
        restricted = (head, *head.children("obj", "obl", "xcomp"))
        adverbs = (word for part in restricted for word in part.children("advmod"))
        words += among(adverbs, draft.table.degree.comparers)
    return words


def _has_own_negation(table: Table, verb: DraftWord) -> bool:
    """Whether an infinitive keeps a negative word to itself: "il a décidé de ne rien dire"."""
    marker = table.verbs.subject_marker
    return bool(marker and verb.head and verb.head.lemma in table.verbs.links.get(marker.lemma, ()))


def _precedes_verb(draft: Draft, clause: Clause, word: DraftWord) -> bool:
    while word.head and word.head is not clause.head:
        word = word.head
    if word.deprel == "cc":
        return True
    if word is clause.subject:
        return not draft.table.syntax.subject_is_last(draft.table, clause, None)
    early = word.lemma in draft.table.adverbs.early and not draft.precedes(clause.head, word)
    return early or draft.precedes(word, clause.head)
