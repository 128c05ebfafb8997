"""Pick the mentions of one person or thing, and make a pronoun of one."""

from collections.abc import Sequence

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.referent import Referent, key_of
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import finite_verb
from unparser.grammar.rewrite import people
from unparser.grammar.words import predicate_of, refuse
from unparser.ud.features import AGREEMENT
from unparser.ud.relations import NOUNS


def mentions(draft: Draft, word: DraftWord, entity: str) -> bool:
    """Whether a word may be the entity, or is the verb of a dropped subject that may."""
    return any(referent.is_called(entity) for referent in _referents(draft, word))


def require_certain(draft: Draft, picked: Sequence[DraftWord], entity: str) -> None:
    for word in picked:
        if others := [r for r in _referents(draft, word) if not (r.is_called(entity) or r.remote)]:
            what = repr(word) if key_of(word) in draft.referents else f"the subject of {word!r}"
            raise Refused(f"{what} may stand for {entity!r} or for {others[0].label!r}")


def make_pronoun(draft: Draft, noun: DraftWord, values: dict[str, str]) -> None:
    """Write `I` or `you` for a name or a noun, which has no such person of its own."""
    table = draft.table
    weak = table.syntax.weak_pronouns
    if weak and (noun.relation in ("obj", "iobj", "nmod") or noun.deprel == "obl:arg"):
        raise Refused(f"the pronoun for {noun!r} would have to stand elsewhere")
    parts = noun.children("det", *people.PARTS) + [w for w in noun.rights("case") if not weak]
    others = noun.children("amod", "nmod", "acl", "appos", "nummod")
    refuse(
        [*others, *filter(None, [noun.child("conj")])], f"does not go with a pronoun for {noun!r}"
    )
    [referent] = draft.referents[key_of(noun)]
    for part in parts:
        draft.drop(part)
    if not (noun.original and noun.original.opens):
        noun.written = noun.written.lower()
    gender = {"Gender": referent.gender} if referent.gender and weak else {}
    noun.upos, noun.lemma, noun.stale = "PRON", "_", True
    noun.feats = {"Number": referent.number, "PronType": "Prs"} | gender
    pronouns.choose(table, noun, values, recase=True)
    draft.edited[noun] = set(AGREEMENT)


def needs_pronoun(draft: Draft, word: DraftWord, values: dict[str, str]) -> bool:
    return (
        word.upos in NOUNS and values.get("Person", "3") != "3" and key_of(word) in draft.referents
    )


def _referents(draft: Draft, word: DraftWord) -> tuple[Referent, ...]:
    head = predicate_of(word)
    dropped = draft.referents.get(-head.given.id, ()) if finite_verb(head) is word else ()
    return draft.referents.get(key_of(word), dropped)
