"""Whether a word that an edit of gender has reached stands for a person or an animal."""

from unparser.draft.draft import Draft
from unparser.draft.referent import key_of
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.gender import FEM, pair_of
from unparser.grammar.rewrite import people
from unparser.grammar.syntax import clitics
from unparser.grammar.table import has
from unparser.grammar.words import conjuncts, first_conjunct, is_participle
from unparser.ud.relations import NOUNS, VERBS


def is_person(draft: Draft, word: DraftWord) -> bool:
    """A pronoun or a name that may be one, but is left, is flagged."""
    table = draft.table
    if word.added or pronouns.entry_of(table, word):
        return not people.is_dummy(draft, word) and _stands_for_person(draft, word)
    if people.is_name(draft, word):
        known = people.is_someone(draft, word)
        return _seems_a_surname(draft, word) if known is None else known
    lemma = people.listed_noun(draft, word)
    free = lemma and lemma not in table.persons.fixed and not is_part(draft, word)
    return bool(free and people.is_someone(draft, word))


def is_part(draft: Draft, noun: DraftWord) -> bool:
    """Whether a noun only qualifies a thing: "mother tongue", "man-made", "una beca académica"."""
    if people.is_title(draft, noun):
        return False
    if draft.table.gender.on_nouns:
        return _qualifies_previous(draft, noun)
    return _opens_compound(draft, noun)


def is_paired(draft: Draft, noun: DraftWord) -> bool:
    """Whether a noun is coordinated with its counterpart, as in "men and women"."""
    lemma = people.listed_noun(draft, noun)
    pair = {word.lower() for word in (pair_of(draft.table, lemma) or ())[:2]}
    lemmas = {people.listed_noun(draft, word) for word in conjuncts(first_conjunct(noun))}
    return bool(pair) and pair <= lemmas


def is_generic(draft: Draft, word: DraftWord) -> bool:
    """Whether a masculine plural serves for a mixed group too, as `alumnos` and `ils` do."""
    table = draft.table
    if not table.gender.on_nouns or not people.is_plural(draft, word):
        return False
    if people.gender_shown(draft, word) == FEM or word.feats.get("Person") in ("1", "2"):
        return False
    counter = word.head if word.relation == "nmod" else None
    if counter and counter.upos in ("PRON", "NUM") and counter.feats.get("Number") == "Sing":
        return False  # Uno de los mejores actores.
    pair = pair_of(table, people.listed_noun(draft, word))
    return not pair or pair.masculine in table.persons.regular


def stays(draft: Draft, word: DraftWord, reason: str) -> bool:
    """Flag a word that is left as it is. It is false, as an answer to `is_person`."""
    message = f"the subject of {word.head!r}" if word.added else repr(word)
    message += f" stays, since {reason}"
    if all(issue.message != message for issue in draft.issues):
        draft.flag("doubt", word.head if word.added else word, message)
    return False


def _qualifies_previous(draft: Draft, noun: DraftWord) -> bool:
    """Whether a noun serves as an adjective of the common noun before it: "una beca académica"."""
    before = draft.beside(noun, -1)
    if not before or before.upos != "NOUN" or not before.written.islower():
        return False
    fixed = people.listed_noun(draft, before) in draft.table.persons.fixed
    return fixed or not people.is_someone(draft, before)


def _opens_compound(draft: Draft, noun: DraftWord) -> bool:
    """Whether a singular noun is the first part of the name of a thing: "mother tongue"."""
    head, following = noun.head, draft.beside(noun, 1)
    if not head or head.position < noun.position or people.is_plural(draft, noun):
        return False
    persons, lemma = draft.table.persons, people.listed_noun(draft, noun)
    if noun.relation == "compound" and lemma in persons.things:
        return True
    if head.upos == "PROPN" and lemma in persons.title_words:
        return False
    joined = following and following.text == "-" and noun.original and not noun.original.space
    if joined and any(word.upos in ("ADP", "PART") for word in draft.after(noun)[1:2]):
        return False  # Mother-in-law, bride-to-be.
    return bool(noun.relation == "compound" or joined) and not people.is_someone(draft, head)


def _stands_for_person(draft: Draft, pronoun: DraftWord) -> bool:
    """Where things have a gender, so have their pronouns."""
    table = draft.table
    feats = pronouns.implied(table, pronoun)
    if not table.gender.on_nouns:
        return feats.get("Gender") != "Neut" and not _is_of_thing(draft, pronoun)
    if "Reflex" in feats:
        return False
    if "Emph" in feats and _leans(draft, pronoun):
        return False
    if feats.get("Person") in ("1", "2") or any(has(feats, f) for f in table.pronouns.animate):
        return True
    direct = feats.get("Case") == "Acc"
    if direct and (pronoun.dependents or not pronoun.head or pronoun.relation in ("fixed", "det")):
        return False  # O que ele disse.
    return _is_described(draft, pronoun) or _has_personal_referent(draft, pronoun, direct)


def _is_of_thing(draft: Draft, pronoun: DraftWord) -> bool:
    """Whether a pronoun is a thing's, as in "the ship lost her mast". If so, it is flagged."""
    found = draft.referents.get(key_of(pronoun), ())
    if thing := found and all(referent.person is False for referent in found):
        stays(draft, pronoun, f"it seems to stand for {found[0].label!r}")
    return bool(thing)


def _has_personal_referent(draft: Draft, pronoun: DraftWord, direct: bool) -> bool:
    """Whether the paragraph and the verb let a pronoun be a person. If not, it is flagged."""
    if _is_of_thing(draft, pronoun):
        return False
    found = draft.referents.get(key_of(pronoun), ())
    if (direct and not _is_acted_on(draft, pronoun)) or (not found and _is_made(draft, pronoun)):
        return stays(draft, pronoun, "it may stand for a thing")
    return True


def _leans(draft: Draft, pronoun: DraftWord) -> bool:
    """Whether a pronoun that is spelt as a stressed one is a clitic: "le roi lui a parlé"."""
    following = draft.beside(pronoun, 1)
    verbal = following and following.upos in VERBS and pronoun.relation in ("obj", "iobj")
    return bool(verbal) and clitics.is_clitic(draft.table, pronoun)


def _is_described(draft: Draft, pronoun: DraftWord) -> bool:
    """Whether its clause calls it a person, or has it do what people do."""
    nouns = (word for word in draft.words if people.said_of(draft, word) is pronoun)
    if {people.listed_noun(draft, word) for word in nouns} - {"", *draft.table.persons.things}:
        return True
    return pronoun.relation == "nsubj" and people.acts(draft.table, pronoun)


def _is_acted_on(draft: Draft, pronoun: DraftWord) -> bool:
    """Whether an object is a person, by its verb. With no thing in sight, it is taken for one."""
    persons, verb = draft.table.persons, pronoun.head
    lemmas = {word.lemma for word in (verb, *verb.children("xcomp"))} if verb else set()
    if lemmas & persons.object_of:
        return True
    found = draft.referents.get(key_of(pronoun), ())
    if lemmas & persons.never_object_of or any(referent.person is False for referent in found):
        return False
    if not found:
        draft.flag("doubt", pronoun, f"{pronoun!r} is taken for a person, but may be a thing")
    return True


def _is_made(draft: Draft, subject: DraftWord) -> bool:
    """Whether an unspoken subject undergoes what people seldom do: "fue construido en 1900"."""
    head = subject.head
    passive = head and is_participle(head) and head.child("aux:pass")
    return bool(subject.added and passive)


def _seems_a_surname(draft: Draft, name: DraftWord) -> bool:
    """A bare name that the treebank lacks is a person's, unless a thing is said of it."""
    words = people.name_of(draft, name)
    said = (w for w in draft.words if w.upos in NOUNS and people.said_of(draft, w) is name)
    if name.child("det") or any(not people.listed_noun(draft, word) for word in said):
        return False
    if name.relation != "nsubj" or not name.head or name.head.upos not in (*VERBS, "ADJ"):
        return False
    rare = all(draft.vocabulary.frequency(word.text) <= 2 for word in words)
    return (rare and not people.is_passive(draft.table, name.head)) or stays(
        draft, name, "it may name a thing"
    )
