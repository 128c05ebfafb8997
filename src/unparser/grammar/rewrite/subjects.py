"""Edit person or number: find the word that controls them, and what must follow it."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import as_written, inflect
from unparser.grammar.clause import Clause, finite_verb, is_impersonal, read_clause
from unparser.grammar.gender import is_person
from unparser.grammar.noun_phrase import inherent, measured
from unparser.grammar.paradigms import paradigm_of, plain_form, possessor, set_possessor
from unparser.grammar.rewrite import entities, guards
from unparser.grammar.rewrite.edit import ENTITY, Edit
from unparser.grammar.rewrite.nominals import set_number
from unparser.grammar.rewrite.tags import is_tag
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table, has
from unparser.grammar.words import among, conjuncts, is_copular, predicate_of, refuse
from unparser.ud import features
from unparser.ud.features import AGREEMENT, omit, only
from unparser.ud.relations import NOUNS, VERBS

#: A noun that is plural a quarter of the time would be singular this often in 3% of treebanks.
_OFTEN = 12


def set_agreeing(edit: Edit, draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    """Give a word these values. With agreement on, a word that only agrees passes them on."""
    table, word = draft.table, _controller(edit, draft, word)
    if ENTITY in edit.where and entities.needs_pronoun(draft, word, values):
        return entities.make_pronoun(draft, word, values)
    if table and not pronouns.entry_of(table, word):
        values = omit(values, "Gender")
    above = word.head if word.relation == "nsubj" and edit.agree else None
    if above:
        _require_editable(edit, draft, word, above, values)
    if (owner := possessor(table, word)) is not None:
        return set_possessor(draft, word, owner | values)
    own = inherent(table, word)
    if not (values := {name: value for name, value in values.items() if own.get(name) != value}):
        raise Inapplicable(f"{word!r} already has {features.join(edit.values)}")
    _set(draft, word, values)
    if (
        values.get("Number") == "Plur"
        and not edit.picks_outright
        and _is_seldom_plural(draft, word)
    ):
        draft.flag("doubt", word, f"the treebank has {word!r} often, and never in the plural")
    draft.edited[word] = set(AGREEMENT if word.upos == "PRON" else values)
    if edit.agree:
        _pass_on(draft, word, above, own.get("Number"), values)


def _is_seldom_plural(draft: Draft, word: DraftWord) -> bool:
    """Whether the treebank has a noun often, and always in the singular: "attention"."""
    if draft.table.gender.on_nouns and (is_person(draft.table, word) or word.text.endswith("s")):
        return False  # People can be counted, and `pays` has one form.
    seen = [e for e in draft.vocabulary.forms(word.lemma, "NOUN") if not e.listed]
    often = word.upos == "NOUN" and sum(entry.occurrences for entry in seen) >= _OFTEN
    return often and all(entry.form == entry.lemma for entry in seen)


def flag_pronouns(draft: Draft, subject: DraftWord, was: dict[str, str]) -> None:
    """Flag a pronoun that may stand for an edited subject, which had the features `was`."""
    table = draft.table
    if subject not in draft.edited or "Poss" in was or not subject.head or table.possessives:
        return
    was = {"Person": "3"} | only(was, *AGREEMENT)
    # A pronoun that is like an edited one may be the same person, wherever it stands.
    personal = subject.upos == "PRON" and was.get("Gender") != "Neut"
    for word in draft.words if personal else draft.span(subject.head):
        if word in draft.edited or word.stale or not pronouns.entry_of(table, word):
            continue
        alike = only(pronouns.implied(table, word), *was).items() <= was.items()
        other = word.head is subject.head and word.relation in ("obj", "iobj")  # He saw him.
        if alike and not other and (personal or _may_refer(word, subject, "Gender" in was)):
            draft.flag("doubt", word, f"{word!r} stays; if it stands for the subject, pick it too")
            return


def _may_refer(pronoun: DraftWord, subject: DraftWord, alike: bool) -> bool:
    """Whether a pronoun is a possessor in the subject's clause, or a subject of `alike` gender."""
    if pronoun.deprel != "nmod:poss":
        return pronoun.relation == "nsubj" and alike
    word = pronoun
    while word.head and word is not subject and not word.child("nsubj"):
        word = word.head
    return word is subject.head


def _require_editable(
    edit: Edit, draft: Draft, subject: DraftWord, head: DraftWord, values: dict[str, str]
) -> None:
    """Require a subject that refers, is more than the first of a list, and has no stray tag."""
    if head is not draft.root or is_tag(draft, head):
        guards.require_untagged(draft, head)
    _require_referring(draft, subject, head)
    if list(edit.where) == ["deprel"] and "Number" in values:
        if _is_one_phrase(subject):
            raise Inapplicable(f"{subject!r} is only the first of a list")
        bare = head.upos == "VERB" and not (finite_verb(head) or head.child("mark", "aux"))
        if bare and subject.upos == "NOUN" and head is not draft.root:  # With his life ending.
            raise Inapplicable(f"{subject!r} has no finite verb")


def _is_one_phrase(subject: DraftWord) -> bool:
    """Whether a subject's conjuncts follow a pronoun, or share its determiner."""
    others = subject.children("conj")
    return any(subject.upos == "PRON" or not word.child("det", "nmod:poss") for word in others)


def _require_referring(draft: Draft, subject: DraftWord, head: DraftWord) -> None:
    """A relative pronoun follows its noun, and the `that` of "that means" sums up a clause."""
    table = draft.table
    if subject.lemma in table.nouns.one and among(
        subject.children("det"), table.negation.negatives
    ):
        raise Inapplicable(f"{subject!r} has no number of its own")  # No one.
    if subject.upos in NOUNS or pronouns.entry_of(table, subject):
        return
    if subject.lemma in table.negation.negatives or measured(table, subject):
        raise Inapplicable(f"{subject!r} has no number of its own")
    if subject.lemma in table.questions.pronouns and "Dem" not in subject.feats.get("PronType", ""):
        raise Inapplicable(f"{subject!r} follows the noun that it stands for")
    clausal = head.child("ccomp", "nsubj:outer") or head.lemma in table.questions.words
    if clausal and subject.feats.get("PronType") == "Dem":
        raise Inapplicable(f"{subject!r} stands for a clause")


def _controller(edit: Edit, draft: Draft, word: DraftWord) -> DraftWord:
    """The word that an edit of this one is really of."""
    if word.upos not in VERBS and (edit.where or not word.child("cop")):
        modifies = edit.agree and word.relation in ("det", "amod")
        possessive = "Poss" in word.feats or possessor(draft.table, word) is not None
        return word.head if word.head and modifies and not possessive else word
    clause = read_clause(draft, predicate_of(word))
    if not clause.finite:
        raise Inapplicable(f"{word!r} is not a finite verb")
    if not edit.agree:
        return clause.verbs[0]
    if subject := clause.subject:
        if subject.child("conj") or subject.relation == "csubj":
            raise Refused(f"the subject of {word!r} is not one word")
        return subject
    if draft.table.gender.trusts_forms:
        _require_dropped_subject(draft, clause)
    return clause.verbs[0]


def _require_dropped_subject(draft: Draft, clause: Clause) -> None:
    """Refuse a verb whose subject is missing because it has none, or because it is mislabelled."""
    head, verb = clause.head, clause.verbs[0]
    if clause.front or is_impersonal(draft.table, head) or head.child("expl:impers", "expl:pass"):
        raise Inapplicable(f"{head!r} is impersonal")
    if verb.feats.get("Person") != "3":
        return
    if clitics.reflexive(draft.table, head):  # Vende-se esta casa.
        nouns = (word for word in head.children("obj") if word.upos == "NOUN")
        alike = (word for word in nouns if word.feats.get("Number") == verb.feats.get("Number"))
        refuse(alike, f"may be the subject of {head!r}")
    if verb is not head:
        loose = (head, *head.children("appos", "dep", "det", "dislocated", "flat"))
        rivals = (word for word in loose if _may_be_subject(draft, word, head, verb))
        refuse(rivals, f"may be the subject of {verb!r}")


def _may_be_subject(draft: Draft, word: DraftWord, head: DraftWord, verb: DraftWord) -> bool:
    early = draft.place(word) < draft.place(verb) and word.upos in NOUNS
    second = word.relation == "det" and len(head.children("det")) > 1  # Es ese el teléfono.
    return early or second or (word is head and word.upos == "PROPN" and not word.child("case"))


def _set(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    if pronouns.entry_of(draft.table, word):
        _set_pronoun(draft, word, values)
    elif word.upos in NOUNS:
        _set_noun(draft, word, values)
    else:
        (_require_verb_form if word.upos in VERBS else _require_variable)(draft.table, word, values)
        inflect(draft, word, values)


def _set_pronoun(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    table = draft.table
    weather = word.head and any(is_impersonal(table, verb) for verb in conjuncts(word.head))
    neuter = table.gender.on_nouns or word.feats.get("Gender") == "Neut"
    if word.relation == "expl" or (weather and neuter):
        raise Inapplicable(f"{word!r} stands for nothing")
    others = word.children("det", "nummod", "appos", "fixed")
    refuse(others, f"does not go with {features.join(values)}")
    pronouns.choose(table, word, values)


def _set_noun(draft: Draft, noun: DraftWord, values: dict[str, str]) -> None:
    if "Person" in values or ("Gender" in values and "Gender" not in noun.feats):
        raise Inapplicable(f"{noun!r} has no form for {features.join(values)}")
    if number := values.get("Number"):
        set_number(draft, noun, number)
        for aside in noun.children("appos"):  # My brother, a doctor: my brothers, doctors.
            if aside.upos == "NOUN" and aside.feats.get("Number") != number:
                _follow(draft, aside, number, must=True)
    noun.change(noun.feats | values)


def _require_verb_form(table: Table, verb: DraftWord, values: dict[str, str]) -> None:
    for feats in table.verbs.lacking:
        if has(verb.feats | values, feats):
            raise Inapplicable(f"the language has no form for {feats}")


def _require_variable(table: Table, word: DraftWord, values: dict[str, str]) -> None:
    """Require that an adjective, a determiner or an impersonal pronoun has such a form."""
    paradigm, marked = paradigm_of(table, word), word.feats.keys() >= values.keys()
    if marked and table.gender.modifiers_agree and word.upos in ("PRON", "DET", "NUM"):
        if paradigm in table.article_lemmas() and word.child("nmod"):  # Un des élèves.
            raise Refused(f"{word!r} counts another noun")
        counts = plain_form(table, word) in table.nouns.only_plural | table.nouns.only_singular
        if (counts and "Number" in values) or not paradigm or word.lemma in table.pronouns.neutral:
            raise Inapplicable(f"{word!r} has no form for that")
    unlisted = word.upos == "PRON" and table and not (paradigm or word.lemma in table.forms)
    if not marked or unlisted:
        raise Inapplicable(f"{word!r} has no form for {features.join(values)}")


# The nouns that are said of a subject.


def _pass_on(
    draft: Draft, word: DraftWord, head: DraftWord | None, was: str | None, values: dict[str, str]
) -> None:
    """Fit what is said of an edited subject of `head`, or of the dropped subject of a verb."""
    dropped = word.upos in VERBS and draft.table.gender.trusts_forms
    if "Number" in values and (head or dropped):
        _follow_number(draft, head or predicate_of(word), was, values["Number"])
    if head and word.head:
        _follow_subject(draft, word, word.head, values)


def _follow(draft: Draft, noun: DraftWord, number: str, must: bool = False) -> None:
    """Give a noun the number of another word. If it `must` and cannot, refuse."""
    try:
        set_number(draft, noun, number)
    except Inapplicable as reason:
        if must:
            raise Refused(str(reason)) from None
    else:
        draft.edited.setdefault(noun, set()).add("Number")


def _follow_number(draft: Draft, head: DraftWord, was: str | None, number: str) -> None:
    """Give a predicate noun its subject's new number: "he is a teacher", "they are teachers"."""
    if number == "Sing":
        floating = among(head.children("advmod"), draft.table.nouns.floating)
        words = head.subtree(("acl", "advcl", "ccomp", "parataxis", "nsubj"))
        several = (w for w in words if w in floating or w.feats.get("PronType") == "Rcp")
        refuse(several, "does not go with Number=Sing")
    complement = None if head.child("obj", "iobj") else head.child("xcomp")
    if complement and complement.upos == "NOUN":  # He became a teacher.
        head = complement
    if (head.child("cop") or head.deprel == "xcomp") and not head.child("nsubj:outer", "case"):
        for noun in _nouns([head], head):
            if noun.feats.get("Number") == was and noun not in draft.edited:
                _follow(draft, noun, number)


def _follow_subject(
    draft: Draft, subject: DraftWord, head: DraftWord, values: dict[str, str]
) -> None:
    """Fit the nouns and pronouns that stand for a subject: "ils sont devenus acteurs"."""
    if not draft.table.gender.on_nouns:
        return
    _require_plain_subject(draft, subject, head)
    _follow_inverted(draft, subject, head, values)
    if "Number" in values and not (is_copular(head) or head.child("obj")):
        for noun in _nouns(head.children("xcomp"), head):
            if is_person(draft.table, noun):
                _follow(draft, noun, values["Number"])


def _nouns(said: list[DraftWord], head: DraftWord) -> list[DraftWord]:
    """The nouns among these words and their conjuncts that share the subject of `head`."""
    listed = (noun for word in said for noun in conjuncts(word))
    return [n for n in listed if n.upos == "NOUN" and (n is head or not n.child("nsubj"))]


def _require_plain_subject(draft: Draft, subject: DraftWord, head: DraftWord) -> None:
    """Refuse a subject that is named, empty, at odds with its verb, or echoed for emphasis."""
    table, verb = draft.table, finite_verb(head)
    if is_copular(head) and head.upos == "PROPN":
        raise Refused(f"{subject!r} is named by {head!r}")
    said_that = head.child("aux:pass") and head.child("ccomp") and not head.child("obl:agent")
    if said_that and table.verbs.dummy and subject.text == table.verbs.dummy.lemma:
        raise Refused(f"{subject!r} may stand for nothing")  # Il fut décidé que.
    numbers = {as_written(word)[1] for word in (subject, verb) if word}
    if numbers == {"Sing", "Plur"} and subject.upos == "NOUN" and not subject.child("conj"):
        raise Refused(f"{verb!r} does not agree with {subject!r} as it stands")
    echoes = (word for word in head.dependents if word is not subject and _is_emphatic(table, word))
    refuse(echoes, f"would have to follow {subject!r}")


def _is_emphatic(table: Table, word: DraftWord) -> bool:
    """Whether a word is a bare stressed pronoun, as in "il a lui aussi gagné", or `lui-même`."""
    stem, hyphen, _ = word.lemma.partition("-")
    if hyphen and any(e.form == stem and "Emph" in e.feats for e in table.pronouns.personal):
        return True
    return "Emph" in pronouns.implied(table, word) and not word.child("case")


def _follow_inverted(
    draft: Draft, subject: DraftWord, head: DraftWord, values: dict[str, str]
) -> None:
    """Change the pronoun that repeats a subject after its verb: "les chats dorment-ils"."""
    verb = finite_verb(head)
    joined = clitics.enclitics(draft, verb) if verb else []
    for word in head.children("nsubj", "expl:subj"):
        if word is not subject and word in joined and pronouns.entry_of(draft.table, word):
            pronouns.choose(draft.table, word, values)
            draft.edited[word] = set(values)
