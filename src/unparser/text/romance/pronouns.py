"""Give the pronouns beside a verb their relations, by their form and their place."""

from itertools import pairwise, takewhile

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.clause import is_impersonal
from unparser.text.clauses import (
    SUBJECTS,
    adopt,
    clause_of,
    finite_verbs,
    hang_all,
    is_finite,
    texts,
)
from unparser.text.romance.readings import as_pronoun, is_clitic, is_copula, plain
from unparser.ud import features
from unparser.ud.relations import VERBS

_OBJECTS = ("obj", "iobj", "expl:pv", "expl:comp", "expl:pass", "expl:impers", "obl:arg", "obl:mod")


def proclitics(draft: Draft) -> None:
    def leans(word: DraftWord) -> bool:
        return is_clitic(draft, word) and not word.text.startswith("-") and not word.having("case")

    for verb, clause in list(finite_verbs(draft)):
        run = list(takewhile(leans, reversed(draft.before(verb))))[::-1]
        others = [word for word in clause.having(*SUBJECTS) if word not in run]
        if run and run[0].deprel in SUBJECTS and not others and _may_be_subject(draft, run[0]):
            run.pop(0)
        for pronoun in (word for word in run if word is not clause):  # Lo es.
            _as_object(draft, clause, pronoun)


def enclitics(draft: Draft) -> None:
    """Those that have just been split from their verb, and so have no features."""
    host = None
    for word in draft.words:
        if host and word.upos == "PRON" and word.deprel == "obj" and not word.feats:
            _enclitic(draft, clause_of(host), word)
        else:
            host = word if word.upos in VERBS else None


def stressed(draft: Draft) -> None:
    """A pronoun that stands apart after its verb is no clitic: il a lui aussi gagné."""
    for verb, word, adverb in zip(draft.words, draft.words[1:], draft.words[2:], strict=False):
        apart = is_finite(verb) and adverb.upos == "ADV" and word.relation in ("obj", "iobj")
        kinds = [kind for kind in as_pronoun(draft, word) if "Emph" in kind] if apart else []
        if kinds and word.text.isalpha() and not draft.table.verbs.drops_subject:
            word.feats, word.deprel = kinds[0], "dislocated"


def particle(draft: Draft) -> None:
    """`est-ce que` only introduces the clause that follows it."""
    lemmas = [word.lemma for word in draft.table.questions.particle]
    pairs = (
        pair for pair in pairwise(draft.words) if [pair[0].text, plain(draft, pair[1])] == lemmas
    )
    if not (pair := next(pairs, None)):
        return
    start, old = pair[0].position, draft.root
    if clause := next((head for verb, head in finite_verbs(draft) if verb.position > start), None):
        clause.hang(None, "root")
        if old is not clause:
            old.hang(clause, "advmod" if old.position < start else "nsubj")
        for word in pair:
            hang_all(word.dependents, clause)
            word.hang(clause, "mark")
            word.upos, word.lemma, word.feats = "SCONJ", plain(draft, word), {}


def dummies(draft: Draft) -> None:
    """Il est interdit de fumer: whoever is forbidden is no direct object, and so no subject."""
    verbs = draft.table.verbs
    for word, following in pairwise(draft.words):
        if (
            word.text.endswith("'")
            and is_clitic(draft, word)
            and following.text in draft.table.passive.unnamed
        ):
            word.upos, word.feats = "PART", {}  # L'on.
            following.upos = "PRON"
            adopt(following, word, "dep")
    for verb, clause in finite_verbs(draft):
        raises = any(is_impersonal(draft.table, word) for word in clause.having("xcomp"))
        reflexive = any("Reflex" in word.feats for word in clause.dependents)
        passive = is_copula(draft, verb.lemma) and not reflexive
        listed = verbs.indirect | verbs.extraposing if clause.upos == "VERB" else verbs.indirect
        forbids = clause.lemma in listed and clause.having("xcomp")
        if raises or (passive and (forbids or _is_judgement(draft, clause))):
            for word in clause.having(*SUBJECTS):
                if verbs.dummy and word.text == verbs.dummy.lemma:
                    word.deprel = verbs.dummy.deprel


def _is_judgement(draft: Draft, predicate: DraftWord) -> bool:
    """Whether a predicate is said of the clause after it: il est important de dormir."""
    verbs = draft.table.verbs
    markers = [word.lemma for word in (verbs.complementiser, verbs.subject_marker) if word]
    following = next((word for word in draft.after(predicate) if word.upos != "ADV"), None)
    said = predicate.upos == "ADJ" or (
        predicate.upos == "NOUN"
        and not predicate.having("det")
        and predicate.lemma in verbs.extraposing
    )
    if not said or not following or plain(draft, following) not in markers:
        return False
    governs = predicate.lemma in verbs.links.get(plain(draft, following), ())
    return following.deprel == "mark" and (not governs or predicate.lemma in verbs.extraposing)


def _enclitic(draft: Draft, clause: DraftWord, word: DraftWord) -> None:
    own = next(iter(as_pronoun(draft, word)), {})
    word.feats = features.only(own, "Person", "Number")
    asks = "?" in texts(draft.after(word))
    if not is_clitic(draft, word) or (asks and _may_be_subject(draft, word)):
        word.hang(clause, "expl:subj" if clause.having(*SUBJECTS) else "nsubj")
    else:
        only = own and "Case" not in own and clause.having("obj") == [word]
        word.hang(clause, "obj" if only or own.get("Case") == "Acc" else "iobj")


def _may_be_subject(draft: Draft, word: DraftWord) -> bool:
    """As `nous` and `vous` may."""
    kinds = as_pronoun(draft, word)
    caseless = any(not kind.keys() & {"Case", "Reflex", "Emph"} for kind in kinds)
    plural = any(kind.get("Number") == "Plur" for kind in kinds)
    return caseless and plural and not draft.table.verbs.drops_subject


def _as_object(draft: Draft, clause: DraftWord, word: DraftWord) -> None:
    kinds = [kind for kind in as_pronoun(draft, word) if "Emph" not in kind]
    case = kinds[0].get("Case") if kinds else None
    sound = word.upos == "PRON" and word in clause.having(*_OBJECTS)
    if not sound or (case == "Acc" and word.deprel != "obj"):
        direct = case == "Acc" or (kinds and not case and not clause.having("obj"))
        word.upos, word.lemma = "PRON", plain(draft, word)
        word.feats = features.only(word.feats, "Number", "Person", "Reflex")
        adopt(clause, word, "obj" if direct else "iobj")
