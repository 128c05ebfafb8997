"""What an edit of person or number leaves behind, and agreement does not reach."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import as_written
from unparser.grammar.clause import read_clause
from unparser.grammar.noun_phrase import inherent, is_before
from unparser.grammar.paradigms import possessor
from unparser.grammar.table import first_fitting
from unparser.grammar.words import is_copular, predicate_of
from unparser.ud.relations import VERBS


def merge_alternatives(draft: Draft) -> None:
    """Leave one of two pronouns that have become the same: "he or she" is "they"."""
    for first, link, second in zip(draft.words[:], draft.words[1:], draft.words[2:], strict=False):
        forms = {word.spelling or word.text for word in (first, second)}
        same = first.upos == "PRON" and (first.stale or second.stale) and len(forms) == 1
        if same and link.lemma in draft.table.punctuation.disjunctions and second.head:
            for word in (link, second):
                draft.remove(word)
            draft.edited.pop(second, None)


def check_followers(draft: Draft, subject: DraftWord, was: dict[str, str]) -> None:
    """Refuse if a word had to follow and has not. Flag one of which the tree cannot tell."""
    table, head, number = draft.table, subject.head, was.get("Number")
    if not table or not head or subject not in draft.edited or subject not in draft.words:
        return
    if (
        subject.child("conj")
        or "Poss" in was
        or number in (None, inherent(table, subject).get("Number"))
    ):
        return
    _require_followed(draft, subject, head, was)
    cell = was.get("Person", "3"), was["Number"]
    left = [word for word in draft.words if not word.stale and word not in draft.edited]
    for word in left:
        if table.gender.modifiers_agree and _may_follow(draft, word, subject, cell, was):
            before = draft.beside(word, -1)
            if word.upos == "ADJ" and before and before.stale and before.upos in ("NOUN", "ADJ"):
                raise Refused(f"{word!r} would have to follow {before!r}")
            draft.flag("doubt", word, f"{word!r} stays; if it goes with {subject!r}, pick it too")
            return


def _require_followed(
    draft: Draft, subject: DraftWord, head: DraftWord, was: dict[str, str]
) -> None:
    """Refuse or flag the words of an edited subject's own clause that have not followed it."""
    _require_verb_followed(draft, subject, head, was)
    _flag_vague(draft, subject, head, was)
    _require_whole_word(draft, subject)
    if was["Number"] == "Sing" and is_copular(head) and not head.child("nsubj:outer"):
        _check_singular_predicate(draft, subject, head)


def _require_verb_followed(
    draft: Draft, subject: DraftWord, head: DraftWord, was: dict[str, str]
) -> None:
    """Refuse if the finite verb still shows the subject's old number."""
    table, clause = draft.table, read_clause(draft, head)
    if clause.verbs and clause.finite and clause.subject is subject:
        verb = clause.verbs[0]
        shows = table.gender.trusts_forms or verb.lemma in table.verbs.operators
        stays = not verb.stale and as_written(verb) == ("3", was["Number"])
        if shows and stays and "Polite" not in was | subject.feats:
            raise Refused(f"{verb!r} cannot follow {subject!r}")


def _require_whole_word(draft: Draft, subject: DraftWord) -> None:
    """Refuse a subject that may form a compound with the unchanged noun after it."""
    table, following = draft.table, draft.beside(subject, 1)
    modified = following and table.gender.modifiers_agree and subject in following.lineage()
    if modified and following and following.upos in ("NOUN", "X") and not following.stale:
        raise Refused(f"{subject!r} may be part of a longer word, with {following!r}")


def _check_singular_predicate(draft: Draft, subject: DraftWord, head: DraftWord) -> None:
    """Refuse a predicate that can be said of only one, and flag a noun that stays singular."""
    one = head.upos in ("NUM", "PRON", "DET") and head.lemma in draft.table.nouns.one
    named = head.upos == "PROPN" and head.feats.get("Number") == "Sing"
    if (one or named) and not head.stale:
        raise Refused(f"{subject!r} is said to be {head!r}, which is only one")
    singular = head.upos == "NOUN" and head.feats.get("Number") == "Sing"
    indefinite = any(word.feats.get("Definite") == "Ind" for word in head.children("det"))
    if (singular and head.child("det", "amod")) or (indefinite and not head.stale):
        draft.flag("doubt", head, f"{head!r} stays singular, and is said of {subject!r}")


def _flag_vague(draft: Draft, subject: DraftWord, head: DraftWord, was: dict[str, str]) -> None:
    """Flag a pronoun that may stand for a clause, or for a noun that stays singular."""
    dummy = draft.table.verbs.dummy
    if draft.table.gender.on_nouns:  # Its pronouns for a clause are other words.
        return
    if subject.upos != "PRON" or was["Number"] != "Sing" or was.get("Person", "3") != "3":
        return
    earlier = [word for word in draft.before(subject) if word.relation in ("nsubj", "obj", "iobj")]
    followed = any(word.stale and word.upos == "NOUN" for word in earlier)
    later = head.rights("acl", "acl:relcl", "advcl", "ccomp", "xcomp") or head.relation == "ccomp"
    named = head.upos == "NOUN" and head.stale and not later
    empty = dummy and subject.text == dummy.lemma and not followed
    if (empty or was.get("PronType") == "Dem") and not named and not _is_bare(draft, head):
        draft.flag("doubt", subject, f"{subject!r} may stand for a clause, and not for a thing")
    elif was.get("Gender") in ("Masc", "Fem") and not followed:
        for name in [word for word in earlier if word.upos == "PROPN"][:1]:
            draft.flag("doubt", subject, f"{subject!r} may stand for {name!r}, which stays")


def _is_bare(draft: Draft, head: DraftWord) -> bool:
    """Whether a clause is the whole sentence, and its subject is a personal pronoun."""
    alone = not any(word.upos in VERBS and predicate_of(word) is not head for word in draft.words)
    return alone and not any("Dem" in w.feats.get("PronType", "") for w in head.children("nsubj"))


def _may_follow(
    draft: Draft, word: DraftWord, subject: DraftWord, cell: tuple[str, str], was: dict[str, str]
) -> bool:
    """Whether a word has the subject's old features, and nothing else accounts for them."""
    table = draft.table
    if (owner := possessor(table, word)) is not None:
        old = first_fitting(table.possessives, dict(zip(("Person", "Number"), cell, strict=True)))
        marked = "Number" in owner and old == first_fitting(
            table.possessives, {"Person": "3"} | owner
        )
        return marked and _is_within(word, subject)
    if pronouns.entry_of(table, word):
        own = pronouns.implied(table, word)
        return cell[0] != "3" and (own.get("Person"), own.get("Number")) == cell
    before = draft.beside(word, -1)
    adjacent = word.upos == "ADJ" and before and before.stale and before.upos in ("NOUN", "ADJ")
    return bool(adjacent) and as_written(word)[1] == cell[1] and not is_before(draft, word)


def _is_within(word: DraftWord, subject: DraftWord) -> bool:
    """Whether a word is in the subject's clause, or one below that has no subject of its own."""
    below = subject.head in word.lineage() and word is not subject
    return below and next(_subjects_above(word), subject) is subject


def _subjects_above(word: DraftWord) -> Iterator[DraftWord]:
    return (other for above in word.lineage() for other in above.children("nsubj")[:1])
