"""The order of a built tree. Each dependent has a slot, by its relation and the table's lists.

Words in one slot keep the sequence written. The model places only what has no slot, such as the
caller's own punctuation, and what a pin has taken out of its slot.
"""

from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum, auto

from unparser.draft.commas import close_opener
from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import placing
from unparser.grammar.articles import definiteness
from unparser.grammar.clause import Clause, read_clause
from unparser.grammar.noun_phrase import is_before, is_label
from unparser.grammar.questions import fronted
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table
from unparser.grammar.tense import tenses_of
from unparser.grammar.words import instances
from unparser.ud.relations import AUXILIARIES, VERBS


class Slot(IntEnum):
    """The places around a head, from left to right."""

    START = auto()
    CONJUNCTION = auto()
    MARKER = auto()
    RELATIVE = auto()
    OPENER = auto()
    QUESTION = auto()
    PARTICLE = auto()
    EARLY = auto()
    SUBJECT = auto()
    #: The verbs with their negation, clitics and medial adverbs, as `placing` orders them.
    VERBS = auto()
    # From here to RELATED is the head's own phrase, which a question word brings to the front.
    FOCUS = auto()
    PREPOSITION = auto()
    PREDETERMINER = auto()
    DETERMINER = auto()
    PRENUMERAL = auto()
    NUMERAL = auto()
    MEASURE = auto()
    ADJECTIVE = auto()
    COMPOUND = auto()
    HEAD = auto()
    NAME = auto()
    POSTMODIFIER = auto()
    RELATED = auto()
    LATE_SUBJECT = auto()
    CLOSE = auto()
    RECIPIENT = auto()
    OBJECT = auto()
    COMPLEMENT = auto()
    PREDICATE = auto()
    ARGUMENT = auto()
    ADJUNCT = auto()
    CLAUSE = auto()
    CONJUNCT = auto()
    POSTPOSITION = auto()
    VOCATIVE = auto()
    TAG = auto()
    END = auto()
    FINAL = auto()


_BY_RELATION = {
    "cc": Slot.CONJUNCTION,
    "det:predet": Slot.PREDETERMINER,
    "det": Slot.DETERMINER,
    "nmod:desc": Slot.COMPOUND,
    "fixed": Slot.NAME,
    "flat": Slot.NAME,
    "nmod": Slot.RELATED,
    "acl": Slot.RELATED,
    "acl:relcl": Slot.CLAUSE,
    "obj": Slot.OBJECT,
    "xcomp": Slot.PREDICATE,
    "obl": Slot.ADJUNCT,
    "ccomp": Slot.CLAUSE,
    "conj": Slot.CONJUNCT,
    "vocative": Slot.VOCATIVE,
}
#: What a pin may bring to the start of a clause.
_MOVABLE = ("obl", "advcl", "vocative", "obj", "iobj", "ccomp")


def order(draft: Draft, clauses: Mapping[DraftWord, Clause], final: DraftWord | None) -> None:
    """State the order of each word and its dependents, from the root down."""
    heads = [draft.root]
    for head in heads:
        if head.dependents and not head.child("nsubj:outer", "csubj:outer"):
            verbal = head.upos in VERBS or head.child(*AUXILIARIES)
            clause = clauses.get(head) or (read_clause(draft, head) if verbal else None)
            _state(draft, _Group(draft, head, clause).line(final))
        heads += head.dependents


def _state(draft: Draft, line: list[DraftWord]) -> None:
    pinned = list(filter(draft.is_pinned, line))
    if any(draft.precedes(late, w) for n, w in enumerate(pinned, 1) for late in pinned[n:]):
        draft.precede(*line)
    else:
        draft.pin(line)


class _Group:
    """A head and its dependents. It has a clause if it has a verb."""

    def __init__(self, draft: Draft, head: DraftWord, clause: Clause | None) -> None:
        self.draft, self.table, self.head, self.clause = draft, draft.table, head, clause
        self.verbal = clause is not None and head in clause.verbs
        #: The phrase that a question word or relative pronoun brings to the front.
        self.wh = fronted(draft.table, head) if clause and head.deprel != "xcomp" else None
        if self.wh and head not in (self.wh, self.wh.head):
            self.wh.attach(head)  # Chains cannot state an order that is not projective.

    def line(self, final: DraftWord | None) -> list[DraftWord]:
        head = self.head
        slots: dict[Slot, list[DraftWord]] = defaultdict(list)
        for word in head.dependents:
            if slot := Slot.FINAL if word is final else self._slot(word):
                slots[Slot.CONJUNCT if self._is_shared(word, slot) else slot].append(word)
        for word in slots[Slot.OPENER]:
            if word.relation in ("advcl", "discourse") or word.lemma in self.table.adverbs.opening:
                close_opener(self.draft, word)
        slots[Slot.HEAD] = [] if self.verbal else [head]
        slots = {slot: _as_pinned(self.draft, words) for slot, words in slots.items() if words}
        if self.clause:
            slots[Slot.VERBS] = placing.verb_group(
                self.draft, self.clause, slots.get(Slot.VERBS, [])
            )
        ranked = sorted(slots, key=_fronted if self.wh is head else None)
        return [word for slot in ranked for word in slots[slot]]

    def _is_shared(self, word: DraftWord, slot: Slot) -> bool:
        """Whether a dependent was written after a list's last word, as in "buy and sell cars"."""
        if not Slot.RELATED <= slot <= Slot.CLAUSE or slot is Slot.LATE_SUBJECT or word.added:
            return False
        if not (others := self.head.children("conj")) or others[-1].position > word.position:
            return False
        bare = not any(w.child("nsubj", "obj", "xcomp", "ccomp", *AUXILIARIES) for w in others)
        alike = all(w.upos == self.head.upos or not self.verbal for w in others)
        return bare and alike

    def _slot(self, word: DraftWord) -> Slot | None:
        if self.clause and (slot := self._of_clause(self.clause, word)):
            return slot
        if word.relation in _MOVABLE and self._pinned_before(word):
            return Slot.OPENER if self.clause else Slot.FOCUS
        if word.relation in ("obl", "nmod") and _measures(self.table, word):
            return Slot.MEASURE
        if rule := _RULES.get(word.deprel) or _RULES.get(word.relation):
            return rule(self, word)
        if word.relation != word.given.deprel.partition(":")[0] and word.relation == "obl":
            return Slot.COMPLEMENT if word.given.deprel == "iobj" else Slot.ARGUMENT
        if word.relation == "advcl":
            later = any(w.position > word.position for w in self.head.children("obl"))
            return Slot.ADJUNCT if later else Slot.CLAUSE
        return _BY_RELATION.get(word.deprel) or _BY_RELATION.get(word.relation)

    def _pinned_before(self, word: DraftWord, other: DraftWord | None = None) -> bool:
        return self.draft.is_pinned(word) and self.draft.precedes(word, other or self.head)

    def _after(self, word: DraftWord, *relations: str) -> bool:
        """Whether a word was written after a sibling with one of these relations."""
        return any(w.position < word.position for w in self.head.children(*relations))

    def _of_clause(self, clause: Clause, word: DraftWord) -> Slot | None:
        """The slot of a clause's subject, question word, verbs, negation and clitics."""
        if word is self.wh:
            return Slot.QUESTION if self.head is self.draft.root else Slot.RELATIVE
        if word is clause.front:
            return self._subject(clause, word)
        if word.relation in ("nsubj", "csubj"):
            if clause.inverted and self.table.syntax.weak_pronouns:  # Marie vient-elle ?
                return Slot.SUBJECT
            return Slot.LATE_SUBJECT if word.relation == "nsubj" else Slot.CLAUSE
        inside = word.relation in AUXILIARIES or word in clause.negation or word in clause.link
        if inside or clitics.is_clitic(self.table, word):
            return Slot.VERBS
        if word.relation == "iobj" and word.child("case") and not self.wh:  # A Ana le gusta.
            return Slot.SUBJECT if self.head.lemma in self.table.verbs.subject_last else None
        return Slot.VERBS if word.upos == "PRON" and placing.is_light(self.draft, word) else None

    def _subject(self, clause: Clause, subject: DraftWord) -> Slot:
        if self._pinned_before(subject) and not clause.inverted:
            return Slot.SUBJECT
        asks = self.wh is not None and self.head.deprel != "acl:relcl"
        pinned = self._pinned_before(self.head, subject)
        if pinned or self.table.syntax.subject_is_last(
            self.table, clause, self.wh if asks else None
        ):
            return Slot.LATE_SUBJECT if subject.relation == "nsubj" else Slot.CLAUSE
        return Slot.VERBS if clause.inverted else Slot.SUBJECT

    def _marker(self, word: DraftWord) -> Slot:
        """A conjunction opens its clause, but `to` and `est-ce que` stand nearer the verb."""
        if self.clause and word.upos == "PART":
            return Slot.VERBS
        asks = self.head is self.draft.root and word.added
        return Slot.PARTICLE if asks else Slot.MARKER

    def _case(self, word: DraftWord) -> Slot:
        follows = (
            instances([word], self.table.nouns.possessive)
            or word.lemma in self.table.degree.measured
        )
        if self.verbal:
            return Slot.MARKER
        return (
            Slot.POSTPOSITION
            if follows or self._pinned_before(self.head, word)
            else Slot.PREPOSITION
        )

    def _possessor(self, word: DraftWord) -> Slot:
        preposition = any(case.upos == "ADP" for case in word.children("case"))
        return Slot.RELATED if preposition else Slot.SUBJECT if self.verbal else Slot.DETERMINER

    def _numeral(self, word: DraftWord) -> Slot:
        named = self.head.lemma in self.table.nouns.before_numeral or is_label(
            self.table, self.head
        )
        if self._pinned_before(word) or not (named or self._pinned_before(self.head, word)):
            return Slot.NUMERAL
        return Slot.NAME

    def _adjective(self, word: DraftWord) -> Slot:
        if not is_before(self.draft, word):
            return Slot.POSTMODIFIER
        numeral = self.head.child("nummod")
        early = word.lemma in self.table.nouns.before_numeral
        if numeral and (
            self._pinned_before(word, numeral) or (early and not self._pinned_before(numeral, word))
        ):
            return Slot.PRENUMERAL
        return Slot.ADJECTIVE

    def _compound(self, word: DraftWord) -> Slot:
        if self.verbal and word.deprel == "compound:prt":  # Pick up the book, but pick it up.
            weak = self.head.child("iobj") or any(
                w.upos == "PRON" for w in self.head.children("obj")
            )
            return Slot.COMPLEMENT if weak else Slot.CLOSE
        before = (
            self.table.syntax.modifiers_precede or word.upos == "NUM" or self._pinned_before(word)
        )
        return Slot.COMPOUND if before and not self._pinned_before(self.head, word) else Slot.NAME

    def _recipient(self, word: DraftWord) -> Slot:
        return Slot.COMPLEMENT if word.child("case") else Slot.RECIPIENT

    def _apposition(self, word: DraftWord) -> Slot:
        close = not word.child("punct") and not self._after(word, "nmod", "acl")
        return Slot.POSTMODIFIER if close else Slot.RELATED

    def _mark(self, word: DraftWord) -> Slot | None:
        """The caller's own marks have no slot."""
        if not word.added:
            return None
        return Slot.END if self._pinned_before(self.head, word) else Slot.START

    def _interjection(self, word: DraftWord) -> Slot:
        if self._pinned_before(self.head, word) or word.upos == "SYM":
            return Slot.VOCATIVE
        return Slot.EARLY if word.lemma in self.table.adverbs.early else Slot.OPENER

    def _aside(self, word: DraftWord) -> Slot | None:
        return Slot.TAG if word.added else None

    def _adverb(self, word: DraftWord) -> Slot:
        if self._pinned_before(self.head, word):
            return Slot.ADJUNCT if self.clause else Slot.POSTMODIFIER
        if not self.verbal and _grades(self.table, word, self.head):
            follows = word.lemma in self.table.degree.following and not self._pinned_before(word)
            return Slot.POSTMODIFIER if follows else Slot.ADJECTIVE
        return self._clause_adverb(self.clause, word) if self.clause else self._phrase_adverb(word)

    def _clause_adverb(self, clause: Clause, word: DraftWord) -> Slot:
        table, adverbs = self.table, self.table.adverbs
        if word.lemma in adverbs.opening or (
            clause.front and self._pinned_before(word, clause.front)
        ):
            return Slot.OPENER
        if word.lemma in adverbs.early:
            return Slot.EARLY if table.syntax.adverbs_precede_verb else Slot.VERBS
        timed = _is_setting(table, word)
        if self._pinned_before(word):
            medial = table.syntax.adverbs_precede_verb and not timed
            return Slot.VERBS if medial else Slot.OPENER
        # Call us now; they cost 5 dollars each.
        late = timed and clause.values.get("Mood") == "Imp"
        late |= word.lemma in table.nouns.floating and self._after(word, "obj")
        medial = placing.is_medial(table, word) and not late
        return Slot.VERBS if medial else self._late_adverb(word)

    def _late_adverb(self, word: DraftWord) -> Slot:
        """An adverb of manner stays by its verb, and one of time stands where it was written."""
        table, manner = self.table, word.lemma.endswith(self.table.adverbs.endings)
        if manner and not self.verbal:  # It is temporarily out of stock.
            return Slot.VERBS
        if table.syntax.adverbs_precede_verb:  # Nothing may then part a verb from its object.
            directed = word.lemma in table.adverbs.directions
            said = any(other.upos not in VERBS for other in self.head.children("xcomp"))
            if self.head.child("obj", "iobj") or said or not self.verbal:
                return Slot.COMPLEMENT if directed and self.verbal else Slot.ADJUNCT
            close = manner or directed
        else:
            graded = word.lemma in table.degree.intensifiers or word.lemma in table.degree.irregular
            first = not (self._after(word, "obj", "xcomp", "obl") or _is_setting(table, word))
            close = manner or graded or first
        return Slot.CLOSE if close else Slot.ADJUNCT

    def _phrase_adverb(self, word: DraftWord) -> Slot:
        """The slot of an adverb in a phrase with no verb: "in about 5 days", "only in May"."""
        table, degree = self.table, self.table.degree
        late = _is_setting(table, word) or word.lemma in degree.measured | degree.following
        if late and not self._pinned_before(word):
            return Slot.POSTMODIFIER
        if word.added:  # A negator.
            return Slot.FOCUS
        if self.head.upos in ("ADJ", "ADV"):
            return Slot.ADJECTIVE
        if self.head.upos != "NUM" and not self.head.child("nummod"):
            return Slot.FOCUS
        more = instances([word], *degree.markers.values()) and not word.dependents
        return Slot.ADJECTIVE if more and table.syntax.modifiers_precede else Slot.PRENUMERAL


_RULES = {
    "mark": _Group._marker,
    "case": _Group._case,
    "nmod:poss": _Group._possessor,
    "nummod": _Group._numeral,
    "amod": _Group._adjective,
    "compound": _Group._compound,
    "iobj": _Group._recipient,
    "appos": _Group._apposition,
    "punct": _Group._mark,
    "discourse": _Group._interjection,
    "parataxis": _Group._aside,
    "advmod": _Group._adverb,
}


def _fronted(slot: Slot) -> tuple[Slot, Slot]:
    """The rank of a slot where the head's own phrase opens a question: "how tall is he"."""
    return Slot.QUESTION if Slot.FOCUS <= slot <= Slot.RELATED else slot, slot


def _as_pinned(draft: Draft, words: list[DraftWord]) -> list[DraftWord]:
    """The words of one slot as written, but with any pins among them obeyed."""
    line = words[:1]
    for word in words[1:]:
        later = (n for n, other in enumerate(line) if draft.precedes(word, other))
        line.insert(next(later, len(line)) if draft.is_pinned(word) else len(line), word)
    return line


def _is_setting(table: Table, adverb: DraftWord) -> bool:
    """Whether an adverb names a time or a place."""
    return bool(tenses_of(table, adverb)) or adverb.lemma in table.adverbs.directions


def _grades(table: Table, adverb: DraftWord, head: DraftWord) -> bool:
    """Whether an adverb says to what degree an adjective or another adverb holds."""
    if head.upos not in ("ADJ", "ADV"):
        return False
    lemma, degree = adverb.lemma, table.degree
    if lemma in degree.intensifiers or instances([adverb], *degree.markers.values()):
        return True
    listed = (
        placing.is_medial(table, adverb) or lemma in table.adverbs.opening | table.adverbs.early
    )
    return lemma.endswith(table.adverbs.endings) and not listed


def _measures(table: Table, word: DraftWord) -> bool:
    """Whether a phrase measures an adjective, as in "45 years old" but not "colder this year"."""
    head, degree = word.head, table.degree
    if not (head and degree.measured and head.upos in ("ADJ", "ADV")) or word.child("case"):
        return False
    scalar = head.lemma in degree.measured and word.lemma not in degree.factors
    scalar |= "Degree=Cmp" in head.given.feats
    amount = word.child("nummod") or (word.value and word.value.kind in ("money", "percent"))
    return scalar and bool(amount or definiteness(table, word) == "Ind")
