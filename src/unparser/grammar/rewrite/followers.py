"""Find whose gender each determiner, adjective and participle of a real sentence shows.

The links of agreement are the start. A parser misplaces many modifiers, so those that stand
beside a noun for people are its own, and one that did not agree is left to the subject.
"""

from collections.abc import Iterator, Mapping

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import agrees_after, gender_controllers
from unparser.grammar.clause import auxiliaries_of
from unparser.grammar.gender import FEM, MASC
from unparser.grammar.paradigms import paradigm_of
from unparser.grammar.rewrite import people
from unparser.grammar.syntax import clitics
from unparser.grammar.table import key_listing
from unparser.grammar.words import is_participle
from unparser.ud.relations import AUXILIARIES, NOUNS

Shown = Mapping[DraftWord, str | None]
Controllers = dict[DraftWord, list[DraftWord]]


def controllers(draft: Draft, shown: Shown) -> Controllers:
    """For each word that agrees, the word that it agrees with and that word's conjuncts."""
    found = gender_controllers(draft)
    if not draft.table.gender.modifiers_agree:
        return found
    found = _borne_out(draft, shown, found)
    for word in draft.words:
        if word not in found and shown[word] and (other := _controller(draft, word)):
            found |= {word: [other]} if _agrees(draft, shown, word, other) else {}
    for word, noun in _beside_people(draft, shown):
        if len(found.get(word, ())) < 2:
            found[word] = [noun]
    for word, above in found.items():  # The article of "la plus belle".
        found[word] = (
            found.get(above[0], above) if above[0].upos not in NOUNS and len(above) == 1 else above
        )
    return {
        word: above
        for word, above in found.items()
        if not (_is_surname(draft, word) or _is_of_another(draft, word, above[0]))
    }


def has_own_gender(draft: Draft, word: DraftWord) -> bool:
    """Whether a word has a gender whatever agrees with it, as a name, `je` or `élève` has not."""
    if word.added or people.is_name(draft, word):
        return False
    open_to_both = word.upos == "PRON" or people.listed_noun(draft, word)
    return bool(people.gender_shown(draft, word)) or not open_to_both


def _borne_out(draft: Draft, shown: Shown, links: Controllers) -> Controllers:
    """The links that the written forms bear out, less those to a reflexive pronoun."""
    return {
        word: above
        for word, above in links.items()
        if (len(above) > 1 or _agrees(draft, shown, word, above[0]))
        and not _is_reflexive(draft, above[0])
    }


def _beside_people(draft: Draft, shown: Shown) -> Iterator[tuple[DraftWord, DraftWord]]:
    """Each modifier that stands beside a noun for people, with that noun."""
    for noun in draft.words:
        if people.listed_noun(draft, noun) and not people.is_name(draft, noun):
            for word in (*_before(draft, shown, noun), *_after(draft, shown, noun)):
                yield word, noun


def _agrees(draft: Draft, shown: Shown, word: DraftWord, controller: DraftWord) -> bool:
    """Whether a word agreed with its controller, or else the parser has misplaced it."""
    if word.relation == "det" and word.head is controller:
        return True
    if {shown[word], shown[controller]} == {MASC, FEM} and has_own_gender(draft, controller):
        return False
    if is_participle(word) and _is_perfect(draft, word) and controller.relation == "nsubj":
        return False
    if controller.head is word and controller.relation == "nmod":  # L'un des acteurs.
        return True
    numbers = {word.feats.get("Number"), controller.feats.get("Number")}
    return numbers != {"Sing", "Plur"} or controller.feats.get("Person") == "2"


def _controller(draft: Draft, word: DraftWord) -> DraftWord | None:
    """The controller of a word that has no link, or had one that it did not bear out."""
    table, head = draft.table, word.head
    if pronouns.entry_of(table, word) or word.upos in NOUNS or word.relation in AUXILIARIES:
        return None
    if paradigm_of(table, word) and word.upos in ("PRON", "NUM"):  # Uno de los actores.
        return next((noun for noun in word.children("nmod") if people.is_plural(draft, noun)), None)
    if head and word.relation in ("det", "amod") and pronouns.entry_of(table, head):  # Él mismo.
        return people.subject_of(head.head) if _is_reflexive(draft, head) and head.head else head
    if head and word.relation == "advmod" and paradigm_of(table, word):  # Toute petite.
        return head
    return _described(draft, word) if word.upos == "ADJ" or is_participle(word) else None


def _described(draft: Draft, word: DraftWord) -> DraftWord | None:
    """The subject that an adjective or a participle describes, if it describes one."""
    table, head = draft.table, word.head
    if _is_perfect(draft, word) or word.child("fixed", "ccomp") or not head:
        return None
    if auxiliaries_of(word):  # Il s'est lavé les mains.
        inert = people.gender_shown(draft, word) == MASC and clitics.reflexive(table, word)
        return None if inert else people.subject_of(word)
    if word.child("case", "det", "mark") or word.relation in ("advmod", "fixed"):
        return None
    if word.relation in ("xcomp", "obj"):  # Se ve obligado.
        linking = word.relation == "obj" and head.lemma in table.verbs.linking
        return people.subject_of(head) if linking or clitics.reflexive(table, head) else None
    return _subject_of_detached(draft, word, head)


def _subject_of_detached(draft: Draft, word: DraftWord, head: DraftWord) -> DraftWord | None:
    """The subject of a modifier that stands apart from it: "Horrifié, Dunant est parti"."""
    opens = not any(other.upos in (*NOUNS, "PRON") for other in draft.before(word))
    said = opens or head.upos not in NOUNS or head.child("cop")
    return people.subject_of(draft.root if opens else head) if said else None


def _is_surname(draft: Draft, word: DraftWord) -> bool:
    """Whether a capitalised word follows a title, as in "el Sr. Blanco"."""
    if not word.written[:1].isupper():
        return False
    before = [other for other in draft.before(word) if other.text != "."][-1:]
    return any(people.listed_noun(draft, w) in draft.table.persons.title_words for w in before)


def _is_of_another(draft: Draft, word: DraftWord, noun: DraftWord) -> bool:
    """Whether a word goes with what follows it, or says what is only done to things."""
    before, following = draft.beside(word, -1), draft.beside(word, 1)
    if following and following.feats.get("VerbForm") == "Inf" and word.upos == "DET":
        return True  # Al ser un hombre.
    if word.position < noun.position or noun.upos not in NOUNS:
        return False
    if word.relation == "det" and word.head is noun:  # El Empresario del Año.
        return "Definite" in word.feats
    if before and before.upos == "CCONJ" and following and following.upos == "NOUN":
        return not people.listed_noun(draft, following)  # Y lucrativos contratos.
    verbs = {entry.lemma for entry in draft.vocabulary.analyses(word.text, "VERB")}
    inner = noun.relation == "nmod" and word.followed(noun)  # Un libro sobre el rey publicado ayer.
    return inner and not verbs.isdisjoint(draft.table.persons.never_object_of)


def _is_reflexive(draft: Draft, word: DraftWord) -> bool:
    return "Reflex" in pronouns.implied(draft.table, word)


def _is_adjective(draft: Draft, word: DraftWord, noun: DraftWord) -> bool:
    """In a title, an adjective has a capital and is tagged as a name: "Primera Dama"."""
    if word.upos != "PROPN" or not noun.written.istitle():
        return word.upos == "ADJ"
    entries = draft.vocabulary.analyses(word.text)
    named = key_listing(draft.table.persons.names, word.written) or any(
        e.upos == "NOUN" for e in entries
    )
    found = (entry for entry in entries if entry.upos in ("ADJ", "DET"))
    return any(entry.occurrences > 2 or (entry.listed and not named) for entry in found)


def _is_perfect(draft: Draft, word: DraftWord) -> bool:
    """Whether a participle follows an auxiliary that keeps it from agreeing with the subject."""
    before = draft.beside(word, -1)
    found = auxiliaries_of(word) if word.upos != "ADJ" else []
    perfect = {
        entry.word.lemma for entry in draft.table.auxiliaries if entry.marks == "Aspect=Perf"
    }
    found = found or [w for w in [before] if w and w.lemma in perfect]
    return bool(found) and not agrees_after(draft.table, found)


def _before(draft: Draft, shown: Shown, noun: DraftWord) -> Iterator[DraftWord]:
    """The determiners and adjectives that stand before a noun."""
    determined = False
    for word in reversed(draft.before(noun)):
        if word.text == "-" and word.original and not word.original.space:  # Beaux-pères.
            continue
        determiner = word.upos == "DET" or (word.upos == "NUM" and paradigm_of(draft.table, word))
        describes = not determined and (
            word.upos in ("NUM", "ADV") or _is_adjective(draft, word, noun)
        )
        if not (determiner or describes) or (
            {shown[word], shown[noun]} == {MASC, FEM} and not determiner
        ):
            return
        if word.upos == "ADJ" and word.child("cop") and word is not noun.head:
            return
        determined = determined or bool(determiner)
        if word.upos != "ADV" and not people.listed_noun(draft, word):
            yield word


def _after(draft: Draft, shown: Shown, noun: DraftWord) -> Iterator[DraftWord]:
    """The adjectives and participles that follow a noun, perhaps after an adverb."""
    for word in draft.after(noun):
        describes = _is_adjective(draft, word, noun) or (
            is_participle(word) and not auxiliaries_of(word)
        )
        if word.upos != "ADV" and not (describes and _agrees(draft, shown, word, noun)):
            return
        if describes and (word.followed(noun) or word.upos == "ADJ"):
            yield word
