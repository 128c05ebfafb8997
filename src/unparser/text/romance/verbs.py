"""Find the verbs that a parser has taken for other words, or left outside their clause."""

import re
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import (
    AUXILIARIES,
    SUBJECTS,
    adopt,
    clause_of,
    finite_verbs,
    hang_all,
    has_verb,
    is_finite,
    is_participle,
    is_relative,
    texts,
)
from unparser.text.romance import auxiliaries
from unparser.text.romance.outline import Level, hidden_verbs, link_before, outline
from unparser.text.romance.readings import (
    as_pronoun,
    as_verb,
    cell_of,
    finite_share,
    is_clitic,
    is_copula,
    is_leaning,
    is_negator,
    plain,
    retag,
)
from unparser.ud import features
from unparser.ud.relations import NOUNS

_NOMINAL = (*NOUNS, "PRON")
_OUTER = ("nsubj", "obl", "advcl", "advmod", "punct", "parataxis")
#: What a noun's dependents are, once it has turned out to be a verb.
_UNDER_A_VERB = {"nmod": "obl", "appos": "obj", "flat": "obj", "amod": "xcomp"}


def before_enclitics(draft: Draft) -> None:
    """Or before a participle that the parser took for the start of a sentence."""
    for word, following in pairwise(draft.words):
        joined = following.text.startswith("-") and following.upos == "PRON"
        if is_finite(word) and (joined or (following.deprel == "dep" and is_participle(following))):
            _settle(draft, word)


def after_pronouns(draft: Draft) -> None:
    """What follows `je`, `ne` or `se`, past any clitics, is a verb."""
    for word in draft.words:
        kinds = [] if word.text.startswith("-") else as_pronoun(draft, word)
        nominative = {kind.get("Case") for kind in kinds} == {"Nom"}
        subject = nominative and not draft.table.verbs.drops_subject
        reflexive = len(kinds) == 1 and "Reflex" in kinds[0] and "Emph" not in kinds[0]
        if not (subject or reflexive or is_negator(draft, word)):
            continue
        if verb := _next_past_clitics(draft, word):
            _make_finite(draft, verb, sure=subject or reflexive)
            if subject and is_finite(verb):
                _make_subject(draft, word, verb)


def _next_past_clitics(draft: Draft, word: DraftWord) -> DraftWord | None:
    """The first later word that is neither a clitic nor a negator."""
    later = (w for w in draft.after(word) if not (is_clitic(draft, w) or is_negator(draft, w)))
    return next(later, None)


def _make_finite(draft: Draft, word: DraftWord, sure: bool) -> None:
    """Read a word as a finite verb, if that is `sure` or it heads a sentence that has none."""
    needed = sure or (word is draft.root and not has_verb(word))
    if needed and not is_finite(word) and retag(word, as_verb(draft, word)):
        _settle(draft, word)


def _make_subject(draft: Draft, pronoun: DraftWord, verb: DraftWord) -> None:
    """Make a pronoun the subject of a verb's clause."""
    pronoun.upos = "PRON"
    auxiliaries.join(draft, verb)
    if pronoun not in clause_of(verb).having(*SUBJECTS):
        adopt(clause_of(verb), pronoun, "nsubj")


def existential(draft: Draft) -> None:
    """`il y a` is a preposition only where the sentence has another verb."""
    root = draft.root
    for subject in root.having("case"):
        parts = subject.having("fixed")
        if parts and is_finite(parts[-1]) and len(list(finite_verbs(draft))) == 1:
            *clitics, verb = parts
            adopt(verb, root, "obj")
            subject.hang(verb, "expl:subj")
            hang_all(clitics, verb, "expl:comp")
            hang_all(root.having("punct"), verb)


def after_subject(draft: Draft) -> None:
    """In a sentence with no verb, an article, a noun and a second noun: le train part à midi."""
    if any(finite_verbs(draft)) or len(draft.words) < 4 or draft.words[-1].text != ".":
        return
    article, noun, verb, *rest = draft.words
    modifies = verb.upos not in ("NOUN", "VERB") or as_verb(draft, verb, "VerbForm=Part")
    if (article.upos, noun.upos) != ("DET", "NOUN") or modifies:
        return
    found = as_verb(draft, verb, f"Mood=Ind|Number={noun.feats.get('Number')}|Person=3")
    usual = not all(entry.listed for entry in draft.vocabulary.analyses(verb.text, "VERB"))
    if (usual or verb.upos == "VERB" or rest[0].upos == "DET") and retag(verb, found):
        old = draft.root
        verb.hang(None, "root")
        noun.hang(verb, "nsubj")
        article.hang(noun, "det")
        if old in rest:
            old.hang(verb, "obl" if old.having("case") else "obj")
        hang_all((word for word in rest if word.head in (article, noun) or word is rest[-1]), verb)
        _settle(draft, verb)


def main_verb(draft: Draft) -> None:
    """Give a sentence that has no finite main verb the one word that can be it."""
    root = draft.root
    found = [] if has_verb(root) else [word for word in draft.words if _may_be_main(draft, word)]
    found = list(filter(is_finite, found)) or (found[:1] if root in found[:1] else found)
    if len(found) != 1:
        return
    [verb] = found
    if verb is not root and not (root.upos in _NOMINAL and root.position < verb.position):
        return
    if not is_finite(verb):
        retag(verb, as_verb(draft, verb))
    if verb is not root:
        adopt(verb, root, "nsubj")
        hang_all((w for w in draft.after(verb) if w.head and w.head.position < verb.position), verb)
    _settle(draft, verb)


def regional_command(draft: Draft) -> None:
    """A first word that the dictionary lacks may be a command that the table describes: cerrá."""
    word = next((word for word in draft.words if word.upos != "PUNCT"), draft.root)
    if draft.vocabulary.analyses(word.text) or (word is not draft.root and has_verb(draft.root)):
        return
    for pattern, ending in draft.table.verbs.commands:
        lemma, count = re.subn(pattern, ending, word.text)
        if count and draft.vocabulary.lists(lemma, "VERB"):
            word.lemma, word.upos = lemma, "VERB"
            word.feats = dict(
                features.split(f"{draft.table.verbs.addressee}|Mood=Imp|VerbForm=Fin")
            )
            if word is not draft.root:
                adopt(word, draft.root, "obj")
            _settle(draft, word)


def first_of_two(draft: Draft) -> None:
    """A subject is not joined to its verb by `and`: el banco audita las cuentas y paga."""
    second = draft.root
    for subject in second.lefts("nsubj") if has_verb(second) else ():
        verb, links = draft.beside(subject, 1), second.lefts("cc")
        if not (verb and links and links[-1].position > verb.position and verb.head is subject):
            continue
        if retag(verb, as_verb(draft, verb, cell_of(second))):
            verb.hang(None, "root")
            hang_all(subject.rights(), verb)
            hang_all((word for word in second.lefts() if word.position < links[-1].position), verb)
            second.hang(verb, "conj")
            hang_all((w for w in draft.words[-1:] if w.upos == "PUNCT"), verb)
            _settle(draft, verb)


def motion(draft: Draft) -> None:
    """A copula that is spelt like another verb is that verb before a goal: fue a Madrid."""
    for verb, goal in list(finite_verbs(draft)):
        if verb.deprel != "cop" or not _is_goal(draft, goal):
            continue
        preposition = goal.having("case", "mark")[0]
        others = [e for e in as_verb(draft, verb, cell_of(verb)) if not is_copula(draft, e.lemma)]
        if not retag(verb, others):
            continue
        outer = [
            w for w in goal.dependents if w.position < preposition.position or w.relation in _OUTER
        ]
        adopt(verb, goal, "xcomp" if goal.upos == "VERB" else "obl")
        hang_all((word for word in outer if word is not verb), verb)
        verb.upos = "VERB"


def _is_goal(draft: Draft, word: DraftWord) -> bool:
    """Whether a phrase has the preposition of a goal, and is no idiom, number or time."""
    cases, recipient = word.having("case", "mark"), draft.table.objects.recipient
    if not (recipient and texts(cases) == {recipient.lemma}):
        return False
    bare = word.upos == "NOUN" and word.having("nmod") and not word.having("det")
    idiom = cases[0].dependents or bare
    return not (idiom or word.upos == "NUM" or word.lemma in draft.table.passive.times)


def coordinated(draft: Draft) -> None:
    """Join to the main verb those that only a parser has parted from it."""
    _retag_conjuncts(draft)
    root = draft.root
    main = [verb for verb in outline(draft) if verb.level is Level.MAIN]
    if not main or clause_of(main[0].word) is not root:
        return
    for verb in main[1:]:
        clause, first = clause_of(verb.word), main[0].word
        alike = verb.word.feats == first.feats and not clause.having(*SUBJECTS)
        listed = alike and bool(root.having(*SUBJECTS)) and link_before(draft, verb.word) == ","
        if clause is not root and (verb.is_joined or (listed and _is_plain_verb(draft, verb.word))):
            clause.hang(root, "conj")


def _is_plain_verb(draft: Draft, verb: DraftWord) -> bool:
    return finite_share(draft, verb) > 0.5 and verb.lemma not in draft.table.verbs.reporting


def _retag_conjuncts(draft: Draft) -> None:
    """An adjective is not coordinated with a finite verb: il aboie et court."""
    for verb, clause in list(finite_verbs(draft)):
        for word in list(hidden_verbs(draft, verb)):
            before = draft.beside(word, -1)
            sure = word.upos != "ADP" and before and is_leaning(draft, before)
            if sure or (finite_share(draft, word) > 0.95 and verb.feats.get("Person") == "3"):
                word.upos = "VERB"
                retag(word, as_verb(draft, word, cell_of(verb)))
                if word not in clause.lineage():
                    word.hang(clause, "conj")
                _settle(draft, word)
    for word in draft.words:
        first = word.head if word.deprel == "conj" and not is_finite(word) else None
        bare = not word.having("det", "case", "amod", *AUXILIARIES)
        if first and is_finite(first) and bare:
            retag(word, as_verb(draft, word, cell_of(first)))


def negations(draft: Draft) -> None:
    """`pas` and `plus` belong to the verb that `ne` precedes, as do the adverbs before them."""
    for verb, clause in finite_verbs(draft):  # Il va sûrement partir.
        for word in draft.after(verb)[:1]:
            if word.lemma in draft.table.adverbs.before_negation and word not in clause.lineage():
                word.hang(clause, "advmod")
    partners = {word.lemma for word in draft.table.negation.after} | draft.table.negation.partners
    for verb, clause in list(finite_verbs(draft)):
        before = next((w for w in reversed(draft.before(verb)) if not is_clitic(draft, w)), None)
        if not before or not is_negator(draft, before):
            continue
        after = [word for word in draft.after(verb) if not word.text.startswith("-")][:1]
        for word in (before, *(word for word in after if word.text in partners)):
            if word not in clause.lineage():
                word.hang(clause, "advmod")
                word.upos, word.lemma = "ADV", plain(draft, word)
                hang_all(word.dependents, clause)


def _may_be_main(draft: Draft, word: DraftWord) -> bool:
    before, root = draft.beside(word, -1), draft.root
    if before and (before.upos in ("DET", "ADP", "SCONJ", "CCONJ") or is_relative(before)):
        return False
    if is_finite(word):
        return _is_independent(word)
    if word.having(*AUXILIARIES, "case") or is_clitic(draft, word) or not as_verb(draft, word):
        return False
    sure = _looks_finite(draft, word)
    if before is None or before.upos == "PUNCT":  # An imperative, or a dropped subject.
        return sure and word is root
    subject = next(iter(root.having(*SUBJECTS)), None) if word is root else root
    likely = sure or word is root or word.deprel == "appos"
    return likely and subject is not None and _may_be_verb_of(draft, word, subject)


def _looks_finite(draft: Draft, word: DraftWord) -> bool:
    """Whether a determiner follows a word, or all its usual readings are finite verbs."""
    following = draft.beside(word, 1)
    if following is not None and following.upos == "DET":
        return True
    entries = draft.vocabulary.analyses(word.text)  # A large dictionary has rare nouns: el cabe.
    usual = [entry for entry in entries if draft.vocabulary.frequency(entry.lemma)] or entries
    return all("VerbForm=Fin" in entry.feats for entry in usual)


def _is_independent(verb: DraftWord) -> bool:
    """Whether nothing subordinates a finite verb, and it still lacks its subject."""
    near = (word for child in verb.dependents for word in (child, *child.dependents))
    opened = any(
        w.position < verb.position and (w.deprel == "mark" or is_relative(w)) for w in near
    )
    return clause_of(verb) is verb and not opened and not verb.having(*SUBJECTS, "cc")


def _may_be_verb_of(draft: Draft, word: DraftWord, subject: DraftWord) -> bool:
    if subject.position >= word.position or subject.upos not in _NOMINAL:
        return False
    number = "Plur" if subject.having("conj") else subject.feats.get("Number", "Sing")
    person = subject.feats.get("Person", "3")
    return bool(as_verb(draft, word, f"Mood=Ind|Number={number}|Person={person}"))


def _settle(draft: Draft, verb: DraftWord) -> None:
    """Give a verb that has just been found its auxiliary's place, or a verb's dependents."""
    auxiliaries.join(draft, verb)
    for word in verb.dependents:
        bare = word.deprel == "nmod" and not word.having("case")
        word.deprel = "obj" if bare else _UNDER_A_VERB.get(word.deprel, word.deprel)
