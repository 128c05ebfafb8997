"""Carry out an edit on a sentence's tree: each kind of feature by the part of grammar for it."""

from collections.abc import Callable, Sequence
from functools import partial

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar import clitics, genders, nouns, paradigms, predicatives, pronouns
from unparser.grammar.agreeing import agree, inflect, inherent
from unparser.grammar.clauses import set_clause
from unparser.grammar.degree import set_degree
from unparser.grammar.doubts import note_pronouns, note_tenses
from unparser.grammar.edit import NONE, Edit
from unparser.grammar.questions import require_untagged
from unparser.grammar.reading import CLAUSE_FEATURES, MODAL, VERBS, is_impersonal, read
from unparser.grammar.writing import AGREEMENT
from unparser.ud import features
from unparser.ud.relations import NOUNS

Step = Callable[[Draft, DraftWord, dict[str, str]], None]


def apply(draft: Draft, edit: Edit, picked: Sequence[DraftWord]) -> None:
    """Raises `Inapplicable` if no word can take the edit, and `Refused` if one must not."""
    clausal = {n: v for n, v in edit.values.items() if n in CLAUSE_FEATURES}
    agreeing = {n: v for n, v in edit.values.items() if n in AGREEMENT}
    others = {n: v for n, v in edit.values.items() if n not in (*CLAUSE_FEATURES, *AGREEMENT)}
    # A conjunct goes first, while the article that it shares still stands.
    ranked = sorted(picked, key=lambda word: word.deprel != "conj")
    steps: list[tuple[Step, DraftWord, dict[str, str]]] = []
    steps += [(partial(_set_agreeing, edit), word, agreeing) for word in ranked if agreeing]
    steps += [(_set_other, word, {n: v}) for word in picked for n, v in others.items()]
    heads = list(dict.fromkeys(map(_predicate, picked)))
    if clausal == {"Tense": "Past"} and draft.table:
        heads = [head for head in heads if not _timeless(draft, head)] or heads
    steps += [(set_clause if draft.table else _set_finite, h, clausal) for h in heads if clausal]
    subjects = {w: dict(inherent(draft.table, w)) for w in draft.words if w.relation == "nsubj"}
    reasons = []
    clitics.mark_reflexives(draft)
    for step, word, values in steps:
        try:
            if word in draft.words:  # An earlier step may have removed it.
                draft.consulted.add(word)
                step(draft, word, values)
        except Inapplicable as reason:
            reasons.append(reason)
    if len(reasons) == len(steps):
        raise reasons[0]
    for head in heads if clausal.keys() & {"Tense", "Mood"} and draft.table else ():
        note_tenses(draft, head)
    agree(draft, edit.agree)
    for word, was in subjects.items() if agreeing and edit.agree else ():
        if word in draft.edited and "Poss" not in was:
            note_pronouns(draft, word, was)


def _timeless(draft: Draft, head: DraftWord) -> bool:
    """Among other clauses moved into the past, these stay: he knew that she would, or must."""
    clause = read(draft, head)
    modal = clause.auxiliaries.get(MODAL) if draft.table.verbs.modals else None
    fixed = modal is not None and modal.lemma not in draft.table.verbs.past_modals
    return fixed or clause.values.get("Mood") == "Cnd"


def _predicate(word: DraftWord) -> DraftWord:
    return word.head if word.head and word.relation in ("aux", "cop") else word


def _set_agreeing(edit: Edit, draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    """On a word that only agrees, the edit is of its controller, unless agreement is off."""
    verbal = word.upos in VERBS or (not edit.where and word.child("cop"))
    if verbal:
        clause = read(draft, _predicate(word))
        if not clause.finite:
            raise Inapplicable(f"{word!r} is not a finite verb")
        subject = clause.subject if edit.agree else None
        if draft.table.gendered and not subject and edit.agree:
            predicatives.require_personal(draft, clause)
        if subject and (subject.child("conj") or subject.relation == "csubj"):
            raise Refused(f"the subject of {word!r} is not one word")
        said = clause.head.upos in ("ADJ", "NOUN") and not clause.head.child("case")
        shows = said and edit.agree and list(values) == ["Gender"]  # Estoy cansada.
        word = subject or (clause.head if shows else clause.verbs[0])
    elif edit.agree and word.relation in ("det", "amod") and word.head:
        possessive = "Poss" in word.feats or paradigms.possessor(draft.table, word) is not None
        word = word if possessive else word.head
    if word.relation == "nsubj" and word.head and edit.agree:
        require_untagged(draft, word.head)
    if (possessor := paradigms.possessor(draft.table, word)) is not None:
        return paradigms.set_possessor(draft, word, possessor | values)
    own = inherent(draft.table, word)
    if draft.table.gendered and word.upos in NOUNS:
        own = own | {"Gender": genders.gender_of(draft, word) or ""}
    values = {name: value for name, value in values.items() if own.get(name) != value}
    if not values:
        raise Inapplicable(f"{word!r} already has {features.join(edit.values)}")
    if pronouns.entry_of(draft.table, word):
        _set_pronoun(draft, word, values)
    elif word.upos in NOUNS:
        _set_noun(draft, word, values)
    elif word.upos in VERBS and "Gender" in values and draft.table.gendered:
        raise Inapplicable(f"{word!r} has no subject to take Gender={values['Gender']}")
    elif word.upos in VERBS or all(name in word.feats for name in values):
        predicatives.require_variable(draft, word, values)
        listed = paradigms.paradigm_of(draft.table, word) or word.lemma in draft.table.forms
        if word.upos == "PRON" and draft.table and not listed:
            raise Inapplicable(f"{word!r} has no form for {features.join(values)}")
        inflect(draft, word, values)
    else:
        raise Inapplicable(f"{word!r} has no form for {features.join(values)}")
    draft.edited[word] = set(AGREEMENT if word.upos == "PRON" else values)
    if edit.agree and "Number" in values and word.relation == "nsubj" and word.head:
        _follow_subject(draft, word.head, own.get("Number"), values["Number"])
    if edit.agree and "Number" in values and word.upos in VERBS and draft.table.gendered:
        _follow_subject(draft, _predicate(word), own.get("Number"), values["Number"])
    if edit.agree and word.relation == "nsubj":
        predicatives.follow(draft, word, values)


def _set_pronoun(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    said = [word.head, *word.head.children("conj")] if word.head else []
    weather = any(is_impersonal(draft.table, other) for other in said)
    if word.relation == "expl" or (
        weather and (draft.table.gendered or word.feats.get("Gender") == "Neut")
    ):
        raise Inapplicable(f"{word!r} stands for nothing")
    if others := word.children("det", "nummod", "appos", "fixed"):
        raise Refused(f"{others[0]!r} does not go with {features.join(values)}")
    pronouns.choose(draft.table, word, values)


def _set_noun(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    if "Gender" in values and not draft.table.gendered and genders.has_both(draft.table, word):
        genders.set_counterpart(draft, word, values["Gender"])
        values = {name: value for name, value in values.items() if name != "Gender"}
    gendered = "Gender" in word.feats or draft.table.gendered
    if "Person" in values or ("Gender" in values and not gendered):
        raise Inapplicable(f"{word!r} has no form for {features.join(values)}")
    if "Gender" in values and draft.table.gendered:
        genders.set_gender(draft, word, values["Gender"])
    if "Number" in values:
        nouns.set_number(draft, word, values["Number"])
        for aside in word.children("appos"):  # My brother, a doctor: my brothers, doctors.
            if aside.upos == "NOUN" and aside.feats.get("Number") != values["Number"]:
                try:
                    nouns.set_number(draft, aside, values["Number"])
                except Inapplicable as reason:
                    raise Refused(str(reason)) from None
                draft.edited[aside] = {"Number"}
    word.change(word.feats | values)


def _follow_subject(draft: Draft, head: DraftWord, was: str | None, number: str) -> None:
    """He is a teacher: they are teachers."""
    for word in head.subtree(("acl", "advcl", "ccomp", "parataxis", "nsubj")):
        floats = word in head.children("advmod") and word.lemma in draft.table.nouns.floating
        if number == "Sing" and (floats or word.feats.get("PronType") == "Rcp"):
            raise Refused(f"{word!r} does not go with Number=Sing")
    if not head.child("obj", "iobj") and (complement := head.child("xcomp")):
        head = complement if complement.upos == "NOUN" else head  # He became a teacher.
    if (head.child("cop") or head.deprel == "xcomp") and not head.child("nsubj:outer", "case"):
        for noun in (head, *(w for w in head.children("conj") if not w.child("nsubj"))):
            if noun.upos == "NOUN" and noun.feats.get("Number") == was and noun not in draft.edited:
                try:
                    nouns.set_number(draft, noun, number)
                except Inapplicable:
                    continue
                draft.edited[noun] = {"Number"}


def _set_other(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    [(name, value)] = values.items()
    if name == "Definite":
        noun = word.head if word.relation == "det" and word.head else word
        nouns.set_definite(draft, noun, value)
    elif name == "Degree" and draft.table:
        set_degree(draft, word, value)
    elif pronouns.entry_of(draft.table, word) and value != NONE:
        pronouns.choose(draft.table, word, values)
    elif name not in word.feats and not draft.vocabulary.forms(
        word.lemma, word.upos, f"{name}={value}"
    ):
        raise Inapplicable(f"{word!r} has no form for {name}={value}")
    else:
        word.change({n: v for n, v in (word.feats | values).items() if v != NONE})
        draft.edited[word] = {name}


def _set_finite(draft: Draft, head: DraftWord, values: dict[str, str]) -> None:
    """Without a grammar table, only a verb's own ending can show tense or mood."""
    clause = read(draft, head)
    if not clause.finite:
        raise Inapplicable(f"{head!r} is not the predicate of a finite clause")
    if len(clause.verbs) > 1:
        raise Refused(f"{head!r} has an auxiliary, and the model has no grammar table")
    verb = clause.verbs[0]
    if verb.feats.get("Mood") == "Imp":
        raise Refused(f"{verb!r} is an imperative")
    verb.change(verb.feats | values)
    for other in head.children("conj"):
        if read(draft, other).finite:
            _set_finite(draft, other, values)
