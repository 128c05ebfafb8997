"""Hold a finished edit of a clause against the order of its words, which no parser can spoil."""

from collections.abc import Iterator
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import CLAUSE_FEATURES
from unparser.grammar.rewrite.edit import Edit
from unparser.grammar.table import key_listing
from unparser.grammar.tense import PASTS, tenses_of, wants_subjunctive
from unparser.grammar.words import instances
from unparser.text.clauses import (
    SUBJECTS,
    clause_of,
    is_finite,
    is_participle,
    is_relative,
    texts,
    verbs_of,
)
from unparser.text.romance.numbers import NumberEdit
from unparser.text.romance.outline import (
    STOPS,
    Level,
    Verb,
    hidden_verbs,
    is_likely_verb,
    link_before,
    outline,
)
from unparser.text.romance.readings import as_verb, cell_of, finite_share, is_leaning, plain
from unparser.text.romance.subjects import Changed, detached
from unparser.ud.punctuation import is_enclosing
from unparser.ud.relations import CLAUSES, NOUNS

#: After an object, so few words are seldom parsed wrongly.
_SHORT = 8


def of_edit(draft: Draft, edited: Draft, edit: Edit) -> Iterator[str]:
    """`draft` is the sentence as it was. Raises `Refused` where the result is hardly ever right."""
    if edit.values.keys().isdisjoint(("Number", *CLAUSE_FEATURES)):
        return
    kept = {word.given.id for word in edited.words if not word.stale}
    changed = {word for word in draft.words if word.position not in kept}
    verb, verbs = next(filter(is_finite, verbs_of(draft.root)), None), outline(draft)
    if verb:
        _require_plain_opening(draft, verb, edit, changed)
    if verb and (verb in changed or not edit.picks_words) and list(edit.values) != ["Tense"]:
        yield from _of_later_participles(draft, edit, changed)
    if "Number" in edit.values and edit.agree:
        yield from NumberEdit(draft, changed, edit).warnings(verbs)
    yield from _of_changed_verbs(draft, verbs, changed)
    if verb and (verb in changed or not edit.picks_words):
        yield from _of_earlier_words(draft, verb)
    if edit.picks_words or not verb:
        return
    if not edit.values.keys().isdisjoint(("Tense", "Polarity", "ClauseType", "Voice")):
        yield from _of_main_verb(draft, verb, verbs, list(edit.values) == ["Tense"])
    if tense := edit.values.get("Tense"):
        yield from _of_tense(draft, verb, verbs, changed, tense)
        yield from _of_times(draft, changed, tense)
    if edit.values.get("Polarity") == "Neg":
        for word in _adverbs(draft, verb):
            if word.lemma in draft.table.negation.positive_items and word not in changed:
                raise Refused(f"{word!r} does not go with a negation")
    if edit.values.get("ClauseType") == "Int":
        yield from _of_question(draft, verb, verbs)
    if edit.values.get("Voice") == "Pass" and (promoted := draft.root.child("obj")):
        yield from _of_object(draft, promoted)
        yield from _of_agent(draft, verb)


def _require_plain_opening(draft: Draft, verb: DraftWord, edit: Edit, changed: Changed) -> None:
    """Refuse a subject that is said twice, as in `moi je`, and the first half of `plus … plus`."""
    table, early = draft.table, draft.before(verb)
    subject = next((w for w in reversed(early) if w.deprel in SUBJECTS and w.upos == "PRON"), None)
    if subject and (subject in changed or "Voice" in edit.values):
        for word in early[: early.index(subject)][:1]:
            if "Emph" in pronouns.implied(table, word) and not word.child("conj"):
                raise Refused(f"{word!r} would have to follow {subject!r}")
    grading = instances(early[:2], *table.degree.markers.values())
    repeated = [word for word in grading if word.text in texts(draft.after(verb))]
    if repeated and repeated[0].head is draft.root and {"Polarity", "Voice"} & edit.values.keys():
        raise Refused(f"{repeated[0]!r} sets this clause against the next")


def _of_later_participles(draft: Draft, edit: Edit, changed: Changed) -> Iterator[str]:
    """After `and`, a participle may share the main verb's perfect: a gagné ici et fini là."""
    root = draft.root
    if not is_participle(root) or root.child("aux:pass", "cop") or not root.child("aux"):
        return
    for link, word in pairwise(draft.after(root)):
        loose = is_participle(word) and word.head and word.head.upos in NOUNS
        if link.upos == "CCONJ" and loose and (word in changed or not edit.picks_words):
            yield f"{word!r} may be coordinated with {root!r}"


def _of_changed_verbs(draft: Draft, verbs: list[Verb], changed: Changed) -> Iterator[str]:
    """After `and` or a comma, a form that may be another word needs a sign of being a verb."""
    for verb in (word for word in draft.words if word in changed and is_finite(word)):
        following = draft.beside(verb, 1)
        governs = following and following.upos in ("DET", "SCONJ", "PRON", "VERB", "AUX")
        before = draft.beside(verb, -1)
        if governs or not before or before.text != link_before(draft, verb):
            continue
        seldom = draft.vocabulary.analyses(verb.text) and finite_share(draft, verb) < 0.2
        describes = as_verb(draft, verb, "VerbForm=Part") and not verb.having("obj")
        if (seldom or describes) and (clause_of(verb).head or _is_spliced(draft, verb, verbs)):
            yield f"{verb!r} may be no finite verb"


def _of_earlier_words(draft: Draft, verb: DraftWord) -> Iterator[str]:
    """A form between a noun and a determiner may be a verb: le conflit dure un jour."""
    earlier = draft.before(verb)
    for noun, word, following in zip(earlier, earlier[1:], earlier[2:], strict=False):
        placed = noun.upos in NOUNS and word.upos in ("ADJ", "NOUN") and following.upos == "DET"
        if placed and as_verb(draft, word, f"Mood=Ind|Number={noun.feats.get('Number')}|Person=3"):
            yield f"{word!r} may be the main verb"


def _is_spliced(draft: Draft, verb: DraftWord, verbs: list[Verb]) -> bool:
    """Whether only a comma parts a verb from the next: le club, défait hier, devra jouer."""
    later = (other for other in verbs if other.level is Level.MAIN and other.last is verb)
    return any(link_before(draft, other.word) == "," for other in later)


def _of_main_verb(draft: Draft, verb: DraftWord, verbs: list[Verb], tense: bool) -> Iterator[str]:
    """A verb that says whose words went before can take a tense, and no other edit."""
    root, first = draft.root, next((v.word for v in verbs if v.level is Level.MAIN), verb)
    inverted = _follows_mark(draft, verb) and not root.lefts(*SUBJECTS)
    if tense and inverted and (root.rights(*SUBJECTS) or _is_reporting(draft, verb)):
        return
    if first is not verb:
        yield f"{first!r} may be the main verb"
    stated = [v.word for v in verbs if v.word.feats.get("Mood") == "Ind"]
    if verb.feats.get("Mood") == "Sub" and stated and stated[0].position < verb.position:
        yield f"{verb!r} may be in a subordinate clause"
    following = draft.beside(verb, 1)
    if (
        verb.written.istitle()
        and following
        and following.upos == "PROPN"
        and _is_spliced(draft, verb, verbs)
    ):
        yield f"{verb!r} may be a name"
    quoted = verbs[0].level is Level.ASIDE and draft.words[0].upos == "PUNCT"
    told = verbs[1:] and root.rights(*SUBJECTS) and not root.having("obj", "ccomp")
    named = inverted and any(word.upos == "PROPN" for word in root.rights(*SUBJECTS))
    if (quoted and inverted and not tense) or (told and (named or _is_reporting(draft, verb))):
        yield f"{verb!r} may only say whose words these are"
    if _is_spliced(draft, verb, verbs) and as_verb(draft, verb, "VerbForm=Part"):
        yield f"{verb!r} may be no finite verb"


def _of_tense(
    draft: Draft, verb: DraftWord, verbs: list[Verb], changed: Changed, tense: str
) -> Iterator[str]:
    """Every main verb in the tense of the first must follow it, and no other verb."""
    old = {"Pres", "Fut", verb.feats.get("Tense")} - {tense}
    for other in verbs:
        word = other.word
        stays = verb in changed and word not in changed and word.feats.get("Tense") in old
        left = stays and word.position > verb.position and word.feats.get("Mood") != "Sub"
        if word is not verb and word in changed and other.level in (Level.SUBORDINATE, Level.ASIDE):
            yield f"{word!r} may be in a subordinate clause"
        elif (left and other.level is Level.MAIN) or (
            stays and tense in PASTS and _is_present_subjunctive(draft, other)
        ):
            yield f"the clause of {word!r} keeps its tense; pick its verb too to change it"
        elif other.level is Level.EITHER and other.last and (left or word in changed):
            rival = other.last if word in changed else verb
            if _may_be_joined(word, rival) and (rival in changed) != (word in changed):
                yield f"{word!r} may be coordinated with {rival!r}"
    for word in hidden_verbs(draft, verb) if verb in changed else ():
        if is_likely_verb(draft, word):
            yield f"{word!r} may be a verb too"


def _of_times(draft: Draft, changed: Changed, tense: str) -> Iterator[str]:
    """An adverb beside a changed verb, or an adjective such as `próximo` in its clause."""
    times = draft.table.adverbs.times
    for verb in (word for word in draft.words if word in changed and is_finite(word)):
        found = {word: tenses_of(draft.table, word) for word in _adverbs(draft, verb)}
        for word in clause_of(verb).subtree(CLAUSES):
            if word.deprel == "amod" and not word.child("obl", "nmod"):
                found[word] = key_listing(times, f"{word.lemma} *").split()
        for word, tenses in found.items():
            if tenses and tense not in tenses:
                yield f"the time that {word!r} names does not go with Tense={tense}"


def _is_present_subjunctive(draft: Draft, verb: Verb) -> bool:
    """As in `permite que cree`, where a tagger may see an indicative."""
    table, word = draft.table, verb.word
    if not table.verbs.past_subjunctive or verb.level is Level.ASIDE or word.text == word.lemma:
        return False
    wanted = word.feats.get("Mood") == "Sub" or wants_subjunctive(table, clause_of(word))
    return wanted and word.feats["Tense"] not in PASTS and bool(as_verb(draft, word, "Mood=Sub"))


def _may_be_joined(verb: DraftWord, first: DraftWord) -> bool:
    same = cell_of(verb) == cell_of(first) or clause_of(verb).having(*SUBJECTS)
    return bool(same) and verb.feats.get("Tense") == first.feats.get("Tense")


def _of_question(draft: Draft, verb: DraftWord, verbs: list[Verb]) -> Iterator[str]:
    """A question's marks go around all the clauses, and so only fit those that are joined."""
    if "?" in texts(draft.words[-3:]):
        raise Refused("the sentence ends in a question already")
    for other in verbs:
        if other.level is Level.MAIN and other.word.position > verb.position:
            spliced = not other.is_joined and clause_of(other.word).having(*SUBJECTS)
            stopped = any(word.text in STOPS for word in other.lead)
            if spliced or stopped or _is_reporting(draft, other.word):
                yield f"the clause of {other.word!r} may be no part of the question"
    for subject in draft.root.lefts(*SUBJECTS) if draft.table.questions.particle else ():
        first = detached(draft, subject)  # The particle goes after it.
        if first and (first.upos == "PROPN" or first.having("det")):
            yield f"{first!r} may be part of the subject"


def _is_reporting(draft: Draft, verb: DraftWord) -> bool:
    """Whether a verb of saying opens its clause after a mark."""
    clause = clause_of(verb)
    opens = _follows_mark(draft, verb) and not clause.lefts(*SUBJECTS)
    return opens and clause.lemma in draft.table.verbs.reporting


def _follows_mark(draft: Draft, verb: DraftWord) -> bool:
    before = next((w for w in reversed(draft.before(verb)) if not is_leaning(draft, w)), None)
    return bool(before and before.upos == "PUNCT")


def _adverbs(draft: Draft, verb: DraftWord) -> Iterator[DraftWord]:
    """The adverbs next to a verb, its clitics and its auxiliaries."""
    for side in (reversed(draft.before(verb)), draft.after(verb)):
        for word in side:
            if word.upos == "ADV":
                yield word
            elif not (is_leaning(draft, word) or word in verbs_of(clause_of(verb))):
                break


def _of_object(draft: Draft, promoted: DraftWord) -> Iterator[str]:
    """A parser seldom knows where an object ends, so only a plain one is moved with no warning."""
    root, linker = draft.root, draft.table.values.linker
    links = [linker.lemma] if linker else []
    span = [word for word in draft.span(promoted) if word.position > root.position]
    rest = draft.after(span[-1]) if span else []
    bare = rest and [word.upos for word in rest[:2]] != ["NOUN", "ADP"]  # Unlike `grâce à`.
    if bare and (rest[0].upos in (*NOUNS, "ADJ", "X", "NUM") or is_participle(rest[0])):
        raise Refused(f"{rest[0]!r} may belong to {promoted!r}")
    for before, word in pairwise(span):
        other = word.upos == "ADP" and plain(draft, word) not in links
        second = word.upos == "DET" and before.upos in NOUNS
        mark = word.upos == "PUNCT" and (word.text in "()" or not is_enclosing(word.text))
        if other or second or mark or word.upos in ("CCONJ", "SCONJ"):
            yield f"the object {promoted!r} may end before {word!r}"
    relative = any(map(is_relative, rest[: 4 if rest and rest[0].text == "," else 1]))
    long = len(rest) > _SHORT and rest[0].upos == "ADP" and rest[1].upos != "NUM"
    if relative or long or (rest and plain(draft, rest[0]) in (":", "(", *links)):
        yield f"what follows {rest[0]!r} may belong to {promoted!r}"
    if promoted.upos == "PRON" and promoted.having("det"):  # Les uns contre les autres.
        yield f"{promoted!r} may be no object"
    if promoted.lemma in draft.table.nouns.quantities:
        yield f"the verb may agree with {promoted!r}, or with what it counts"


def _of_agent(draft: Draft, verb: DraftWord) -> Iterator[str]:
    """The words that rely on the old subject's place."""
    root, negation = draft.root, draft.table.negation
    verbs = (w for w in root.children("xcomp", "advcl") if not w.having("aux", *SUBJECTS))
    words = [word for word in verbs if word.feats.get("VerbForm") in ("Ger", "Part")]
    focusing = {*negation.positive_items, *negation.counterparts}
    words += [word for word in _adverbs(draft, verb) if word.lemma in focusing]
    owners = (word for noun in root.children("obj") for word in noun.children("det"))
    words += [w for w in owners if "Poss" in w.feats and w.feats.get("Person", "3") == "3"]
    for word in words:
        yield f"{word!r} may no longer go with the old subject"
    for word in root.having(*SUBJECTS):
        if word.upos not in ("PROPN", "PRON") and not word.child("det", "nummod"):
            yield f"{word!r} may be no subject, or a name"
