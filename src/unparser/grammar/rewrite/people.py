"""What one sentence shows of a word: whether it names a person, of which gender, and whom."""

from itertools import product, takewhile

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import antecedent
from unparser.grammar.clause import auxiliaries_of, is_impersonal
from unparser.grammar.gender import FEM, MASC, is_common, listed_gender, pair_of, paired_gender
from unparser.grammar.paradigms import paradigm_of, plain_form
from unparser.grammar.table import Table, key_listing
from unparser.grammar.words import (
    among,
    conjuncts,
    first_conjunct,
    instances,
    is_copular,
    is_participle,
    is_relative,
)
from unparser.lexicon.vocabulary import Entry
from unparser.ud import features
from unparser.ud.relations import NOUNS

#: The relations of a word that is only part of a name or a longer noun.
PARTS = ("flat", "compound", "fixed", "goeswith")
_NEVER_NOUNS = ("PUNCT", "ADP", "AUX", "CCONJ", "SCONJ", "PART", "NUM", "SYM")
#: The most letters that a plural adds to a noun.
_PLURAL = 2


# The table's nouns for people.


def listed_noun(draft: Draft, word: DraftWord) -> str:
    """The table's noun for people that a word is a form of. Its spelling outranks its lemma."""
    if word.upos in _NEVER_NOUNS or word.form is not None:
        return ""
    table, text = draft.table, word.text if word.kept else word.lemma.lower()
    if _is_listed(table, text):
        lemma = text
    elif pair_of(table, f"{text}.") and (stop := draft.beside(word, 1)) and stop.text == ".":
        lemma = f"{text}."
    else:
        lemma = _singular(draft, word) if word.kept and word.upos in (*NOUNS, "ADJ") else ""
    return lemma if lemma and _is_nominal(draft, word, lemma) else ""


def is_plural(draft: Draft, noun: DraftWord) -> bool:
    """A listed noun shows its number by its spelling, unless its numbers are spelt alike."""
    lemma, tagged = listed_noun(draft, noun), _is_tagged_plural(noun)
    if not lemma or not noun.kept:
        return tagged
    entries = draft.vocabulary.forms(lemma, "", "Number=Plur")
    plurals = [entry.form for entry in entries if f"={FEM}" not in entry.feats]
    counted = any(word.feats.get("Number") == "Plur" for word in noun.children("det"))
    alike = counted or noun.text in plurals or not plurals
    return lemma.rstrip(".") != noun.text.rstrip(".") or (tagged and alike)


def gender_shown(draft: Draft, word: DraftWord) -> str | None:
    """The gender that a word has as it is written. Only an unknown word has that of its tag."""
    table = draft.table
    if pronouns.entry_of(table, word):
        return pronouns.implied(table, word).get("Gender")
    if (lemma := listed_noun(draft, word)) and lemma not in table.persons.fixed:
        shown = (gender_shown(draft, other) for other in word.children("det", "amod"))
        return paired_gender(table, lemma) or next(filter(None, shown), None)
    if not table.gender.on_nouns:
        return listed_gender(table, word.lemma.lower()) or word.feats.get("Gender")
    if word.upos == "PROPN":
        return key_listing(table.persons.names, word.lemma) or word.feats.get("Gender")
    if paradigm_of(table, word):
        return _of_paradigm(table, word)
    return _of_form(draft, word) if word.upos in ("NOUN", "ADJ", "VERB", "DET", "PRON") else None


def _of_paradigm(table: Table, word: DraftWord) -> str | None:
    cells = product((MASC, FEM), ("Sing", "Plur"), ("Yes", "No"))
    key, form = paradigm_of(table, word) or "", word.text if word.kept else plain_form(table, word)
    bundles = (dict(zip(("Gender", "Number", "Before"), cell, strict=True)) for cell in cells)
    genders = {bundle["Gender"] for bundle in bundles if table.form(key, bundle) == form}
    return genders.pop() if len(genders) == 1 else None


def _of_form(draft: Draft, word: DraftWord) -> str | None:
    """The gender that the dictionary gives a word's spelling, or else that of its tag."""
    if word.feats.get("VerbForm", "Part") != "Part":
        return None
    bare = word.child("cop") and not word.child("det", "case")  # Il est mort.
    nominal = word.upos == "NOUN" and not (bare and draft.vocabulary.analyses(word.text, "ADJ"))
    kinds = ("NOUN",) if nominal else ("ADJ", "VERB", "DET", "PRON")
    surest = _surest_readings(draft, word, kinds)
    genders = {features.split(entry.feats).get("Gender") for entry in surest} - {None}
    if genders >= {MASC, FEM} and not nominal:
        return None
    return genders.pop() if len(genders) == 1 else word.feats.get("Gender")


def _surest_readings(draft: Draft, word: DraftWord, kinds: tuple[str, ...]) -> list[Entry]:
    """A word's listed readings as these parts of speech, or else its frequent ones."""
    found = [e for e in draft.vocabulary.analyses(word.text) if e.upos in kinds]
    found = [entry for entry in found if "Gender" in entry.feats or entry.upos != "VERB"]
    most = max((entry.occurrences for entry in found), default=0)
    return [e for e in found if e.listed] or [e for e in found if e.occurrences > most / 10]


def _is_tagged_plural(noun: DraftWord) -> bool:
    """A rare noun is often given no number, but its determiner has one."""
    numbers = (word.feats.get("Number") for word in (noun, *noun.children("det")))
    return next(filter(None, numbers), None) == "Plur"


def _may_be_plural(word: DraftWord) -> bool:
    """Whether a word is tagged as a plural, or differs from its lemma and is no bare name."""
    bare_name = word.upos == "PROPN" and not word.child("det")
    return _is_tagged_plural(word) or (word.text != word.lemma.lower() and not bare_name)


def _is_listed(table: Table, lemma: str) -> bool:
    return bool(pair_of(table, lemma)) or is_common(table, lemma) or lemma in table.persons.fixed


def _singular(draft: Draft, word: DraftWord) -> str:
    """The listed noun that a word is the plural of. The lemma of `autoras` may be `autor`."""
    if not _may_be_plural(word):
        return ""
    table, text, tagged = draft.table, word.text, _is_tagged_plural(word)
    entries = draft.vocabulary.analyses(text, "NOUN")
    lemmas = [e.lemma for e in entries if "Number=Plur" in e.feats] or [word.lemma.lower()] * tagged
    found = [lemma for lemma in lemmas if _is_listed(table, lemma)]
    members = [m.lower() for lemma in found for m in (pair_of(table, lemma) or (lemma,))[:2]]
    stems = (text[:-n] for n in range(1, _PLURAL + 1) if lemmas)
    known = (stem for stem in stems if stem in members or (not entries and pair_of(table, stem)))
    return next(known, found[0] if found else "")


def _is_nominal(draft: Draft, word: DraftWord, lemma: str) -> bool:
    """Taggers take many nouns for adjectives, and some for verbs or determiners."""
    if word.upos in (*NOUNS, "X", "PRON"):
        return True
    if not draft.table.gender.on_nouns:
        return word.upos == "ADJ" and bool(pair_of(draft.table, lemma))
    if word.child("det") and word.upos == "ADJ":
        return True
    known = {entry.upos for entry in draft.vocabulary.analyses(word.text)}
    return known <= {*NOUNS, "PRON"} and lemma not in draft.table.persons.things


# Whether a word is a person's.


def is_someone(draft: Draft, noun: DraftWord) -> bool | None:
    """Whether a noun or a name is that of a person or an animal. None if it may be."""
    table, lemma = draft.table, listed_noun(draft, noun)
    if is_name(draft, noun):
        return _is_personal_name(draft, noun)
    if not lemma or lemma not in table.persons.things:
        return bool(lemma)
    if subject := said_of(draft, noun):
        if subject.upos in NOUNS:
            return is_someone(draft, subject) is not False
        unspoken = subject.added and not noun.child("det")  # Not "es una política nueva".
        personal = unspoken or pronouns.entry_of(table, subject)
        return bool(personal) and not is_dummy(draft, subject) and _may_refer(draft, subject)
    alike = (
        w
        for w in conjuncts(first_conjunct(noun))
        if bool(w.child("det")) == bool(noun.child("det"))
    )
    company = {listed_noun(draft, word) for word in alike} - {""}
    named = any(is_name(draft, w) for w in noun.children("appos", "flat")) or is_title(draft, noun)
    agent = noun.relation == "nsubj" and acts(table, noun)
    return True if named or agent or company - table.persons.things else None


def acts(table: Table, word: DraftWord) -> bool:
    """Whether a word is the subject or the object of a verb that takes a person there."""
    word, persons = first_conjunct(word), table.persons
    if not (head := word.head):
        return False
    if word.relation != "nsubj":
        return word.relation in ("obj", "iobj") and head.lemma in persons.object_of
    verbs = [head, *(w for w in head.children("conj", "xcomp") if not w.child("nsubj"))]
    passives = [verb for verb in verbs if is_passive(table, verb)]
    actives = [verb for verb in verbs if verb not in passives or _is_active_too(table, verb)]
    return bool(among(actives, persons.subject_of) or among(passives, persons.object_of))


def is_dummy(draft: Draft, subject: DraftWord) -> bool:
    """Whether a subject stands for nothing, as in "il pleut" or "es claro que vino"."""
    table, head, dummy = draft.table, subject.head, draft.table.verbs.dummy
    spelt = dummy and subject.text.rpartition("-")[2] == dummy.lemma
    if not head or subject.relation not in ("nsubj", "expl") or not (subject.added or spelt):
        return False
    if subject.added and subject.feats.get("Person", "3") != "3":
        return False
    alone = subject.relation == "expl" and not head.child("nsubj")
    if alone or head.child("csubj", "expl:impers", "expl:pass") or is_impersonal(table, head):
        return True
    timed = head.upos == "AUX" and among(head.subtree(), table.verbs.impersonal)  # Il est tard.
    return bool(timed) or any(_extraposes(table, word) for word in (head, *head.children("xcomp")))


def is_passive(table: Table, verb: DraftWord) -> bool:
    found = auxiliaries_of(verb) if is_participle(verb) else []
    marked = any(word.deprel in ("aux:pass", "cop") for word in found)
    return marked or bool(instances(found, table.verbs.copula))


def _is_active_too(table: Table, verb: DraftWord) -> bool:
    """Whether the copula also makes this verb's perfect: "est né", "s'est marié"."""
    reflexive = any("Reflex" in word.feats for word in verb.dependents)
    return any(verb.lemma in e.verbs or (e.reflexive and reflexive) for e in table.auxiliaries)


def _extraposes(table: Table, head: DraftWord) -> bool:
    """Whether the real subject is a later clause: "il est dit que", but not "il a dit que"."""
    if head.lemma not in table.verbs.extraposing:  # Il fut estimé que.
        told = head.lemma in table.persons.object_of
        return bool(head.child("aux:pass") and head.child("ccomp")) and not told
    if head.upos != "VERB":
        return any(w.position > head.position and w.relation == "mark" for w in head.subtree())
    agentive = head.lemma in table.persons.subject_of | table.persons.object_of
    linked = any(word.child("mark") for word in head.children("xcomp"))
    return bool(head.child("ccomp") or linked) and (is_passive(table, head) or not agentive)


def _may_refer(draft: Draft, pronoun: DraftWord) -> bool:
    """Whether a pronoun can stand for a person, as `it` cannot."""
    return pronouns.implied(draft.table, pronoun).get("Gender") != "Neut"


# Whom a word describes.


def subject_of(word: DraftWord) -> DraftWord | None:
    """What a predicate is said of, through coordination, control and relative pronouns."""
    for clause in word.lineage():
        if subject := clause.child("nsubj", "expl:subj"):
            return antecedent(subject) or subject if is_relative(subject) else subject
        if not clause.head or clause.child("csubj"):
            break
        if clause.deprel == "xcomp" and (other := clause.head.child("obj")):
            return subject_of(clause.head) if "Reflex" in other.feats else other
        if clause.relation == "acl" and clause.head.upos in (*NOUNS, "PRON"):
            return clause.head
        if clause.relation not in ("conj", "xcomp", "advcl", "acl", "parataxis"):
            break
    return None


def said_of(draft: Draft, noun: DraftWord) -> DraftWord | None:
    """The word for whoever a noun describes: `he` in "he is a king", `Tom` in "King Tom"."""
    table, head = draft.table, noun.head
    if is_copular(noun):
        return subject_of(noun)
    if not head or noun.child("nsubj"):
        return None
    if among(noun.children("case", "mark"), table.persons.roles):
        return _holder_of_role(table, head)
    if noun.child("case"):  # Uno de los mejores actores.
        counts = head.upos in ("PRON", "NUM") and noun.relation == "nmod"
        return said_of(draft, head) if counts else None
    return _said_by_relation(draft, noun, head)


def _holder_of_role(table: Table, head: DraftWord) -> DraftWord | None:
    """Who has the role in a phrase such as "as king": a pronoun object, or else the subject."""
    clause = next((word for word in head.lineage() if word.upos not in NOUNS), head)
    other = clause.child("obj")
    personal = other and pronouns.entry_of(table, other) and "Reflex" not in other.feats
    return other if personal else subject_of(clause)


def _said_by_relation(draft: Draft, noun: DraftWord, head: DraftWord) -> DraftWord | None:
    """Whom a noun describes as a conjunct, a complement, an apposition or a title."""
    table = draft.table
    bare = not noun.child("det", "nummod") and noun.upos != "PROPN"
    if noun.deprel == "conj":
        return said_of(draft, head) or (subject_of(head) if bare and head.child("cop") else None)
    if noun.deprel == "xcomp":
        return subject_of(noun)
    if noun.deprel == "obj" and bare and table.gender.on_nouns:  # Fue elegido alcalde.
        linking = head.lemma in table.verbs.linking or is_passive(table, head)
        return subject_of(head) if linking else None
    titular = noun.relation in PARTS and is_title(draft, noun)
    return head if noun.relation == "appos" or titular else None


# Names and titles.


def is_name(draft: Draft, word: DraftWord) -> bool:
    """Whether a word is part of a proper name, and not the title that goes with one."""
    listed = listed_noun(draft, word)
    if listed and (word.written.islower() or is_title(draft, word)):
        return False
    if _opens(word):
        return word.upos == "PROPN" and (not listed or len(name_of(draft, word)) > 1)
    return word.upos == "PROPN" or (word.upos == "NOUN" and word.written.istitle())


def name_of(draft: Draft, word: DraftWord) -> list[DraftWord]:
    """The run of capitalised nouns that a word stands in."""

    def belongs(other: DraftWord) -> bool:
        if _opens(other) and other.upos != "PROPN":
            return other.text in draft.table.persons.title_words
        return other.written[:1].isupper() and other.upos in (*NOUNS, "ADJ", "X")

    before = list(takewhile(belongs, reversed(draft.before(word))))
    return [*before[::-1], word, *takewhile(belongs, draft.after(word))]


def is_title(draft: Draft, word: DraftWord) -> bool:
    """Whether a capitalised noun for people is a title: "King Lear", but not "Stephen King"."""
    table, lemma = draft.table, listed_noun(draft, word)
    if not lemma or not word.written[:1].isupper():
        return False
    name, titular = name_of(draft, word), lemma in table.persons.title_words
    if key_listing(table.persons.names, word.written) or not _has_place_of_title(draft, word, name):
        return False
    plain = lemma not in table.persons.things
    if word is not name[-1]:
        return titular or (plain and (table.gender.on_nouns or bool(word.child("det"))))
    if _is_team(draft, word):
        return False
    first = first_conjunct(word)  # Dear Sir or Madam.
    if _is_role(table, word) or (first is not word and name == [word] and is_title(draft, first)):
        return titular or plain
    return _is_bare_title(draft, word, lemma)


def _has_place_of_title(draft: Draft, word: DraftWord, name: list[DraftWord]) -> bool:
    """Whether the other words of a name allow this one to be a title, as `Burger` does not."""
    table, before = draft.table, name[: name.index(word)]
    ranks = before if table.gender.on_nouns else before[-1:]
    if _is_namesake(draft, name) or not all(_is_rank(draft, other) for other in ranks):
        return False
    if not before or word is not name[-1]:
        return True
    return _is_role(table, word) or before[-1].text in table.persons.title_words


def _is_team(draft: Draft, word: DraftWord) -> bool:
    """Whether a plural title is the name of a group: "the Kings", but not "the Kings of France"."""
    definite = any(other.feats.get("Definite") == "Def" for other in word.children("det"))
    return definite and is_plural(draft, word) and not word.child("nmod", "amod")


def _is_role(table: Table, word: DraftWord) -> bool:
    """Whether a noun is used as an office or a form of address: "the King", "as King"."""
    marked = word.child("det", "cop") or among(word.children("case"), table.persons.roles)
    return bool(marked) or word.deprel in ("xcomp", "vocative")


def _is_bare_title(draft: Draft, word: DraftWord, lemma: str) -> bool:
    """Whether a noun with no determiner and no name after it is a title, and not a surname."""
    persons = draft.table.persons
    if lemma in persons.title_words:  # A surname is never plural, and no common noun.
        common = word.upos == "NOUN" or word.child("nmod", "amod", "compound")
        return bool(common) or lemma.endswith(".") or is_plural(draft, word)
    plain = lemma not in persons.things and word.upos == "NOUN"
    return lemma in persons.relatives or (plain and not word.child("nmod:poss", "compound"))


def _is_personal_name(draft: Draft, word: DraftWord) -> bool | None:
    table, name = draft.table, name_of(draft, word)
    if _is_namesake(draft, name):
        return False
    if key_listing(table.persons.names, name[0].written) or is_title(draft, name[0]):
        return True
    if word.child("det") and draft.vocabulary.share(word.text, "NOUN") > 0:  # El Sindicato.
        return False
    nouns = (
        w
        for w in draft.words
        if (lemma := listed_noun(draft, w)) and lemma not in table.persons.things
    )
    beside = word.head if word.relation in ("appos", "flat") else None
    described = any(noun is beside or said_of(draft, noun) is word for noun in nouns)
    return True if described or (acts(table, word) and not word.child("det")) else None


def _is_rank(draft: Draft, word: DraftWord) -> bool:
    """Whether a word before a title leaves it one: "Grand Duke", "Committee Chairman"."""
    named = key_listing(draft.table.persons.names, word.written) or word.text.endswith(".")
    common = (
        1 - draft.vocabulary.share(word.text, "PROPN") if draft.vocabulary.entries(word.text) else 0
    )
    if draft.table.gender.on_nouns:  # Here the head of a name comes first: Imperio Romano.
        common = draft.vocabulary.share(word.text, "ADJ") + bool(listed_noun(draft, word))
    return word.text in draft.table.persons.title_words or (not named and common > 0.25)


def _is_namesake(draft: Draft, name: list[DraftWord]) -> bool:
    """Whether a name is that of a place or a prize, by its own words or the noun before it."""
    heads = [word.head for word in name if word.relation in ("appos", "flat")]
    heads += [w.head for w in name if w.relation == "nmod" and w.head and w.head.written.istitle()]
    below = [other for word in name for other in word.children("nmod") if other.written.istitle()]
    heads += [word for word in below if not word.child("det")]
    before = draft.beside(name[0], -1) if draft.table.gender.on_nouns else None
    words = filter(None, (*name, *heads, before))
    return any(word.text in draft.table.persons.namesakes for word in words)


def _opens(word: DraftWord) -> bool:
    return bool(word.original and word.original.opens)
