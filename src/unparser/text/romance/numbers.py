"""After an edit of a subject's number, look for words that may be on the wrong side of it.

Agreement follows the parser's tree. These checks go by each word's neighbours.
"""

from collections.abc import Iterator
from itertools import takewhile

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import is_impersonal
from unparser.grammar.gender import is_person
from unparser.grammar.rewrite.edit import Edit
from unparser.grammar.words import first_conjunct
from unparser.text.clauses import (
    AUXILIARIES,
    SUBJECTS,
    clause_of,
    has_verb,
    is_finite,
    is_participle,
    is_relative,
    verbs_of,
)
from unparser.text.romance.outline import Level, Verb, hidden_verbs, is_likely_verb
from unparser.text.romance.readings import is_copula, plain
from unparser.text.romance.subjects import Changed, of_subject
from unparser.ud.relations import NOUNS, VERBS


class NumberEdit:
    """The sentence as it was, and the words of it that have changed."""

    def __init__(self, draft: Draft, changed: Changed, edit: Edit) -> None:
        self.draft, self.table, self.changed = draft, draft.table, changed
        self.old = "Sing" if edit.values["Number"] == "Plur" else "Plur"
        self.subjects = [w for w in draft.words if w in changed and w.relation == "nsubj"]
        self.picks_all = list(edit.where) == ["deprel"]

    def warnings(self, verbs: list[Verb]) -> Iterator[str]:
        """Raises `Refused` where the result is hardly ever right."""
        draft = self.draft
        if not self.subjects:
            return
        changed = [word for word in draft.words if word in self.changed]
        for word in changed:
            if word.upos == "DET" or word.deprel == "det":
                self._require_noun(word)
            if word.text in self.table.nouns.one and word.upos != "DET":
                yield f"{word!r} may be said of only one"  # Uno de los mejores.
            if noun := self._nearer_noun(word):
                yield f"{word!r} may go with {noun!r}"
        for subject in self.subjects:
            yield from of_subject(draft, subject, self.changed, self.old)
        left = [word for word in draft.words if self._stays(word) and self._may_agree(word)]
        left += [verb.word for verb in verbs if self._stays(verb.word) and self._may_follow(verb)]
        for verb in filter(is_finite, changed):
            left += [word for word in hidden_verbs(draft, verb) if is_likely_verb(draft, word)]
        for word in left:
            yield f"{word!r} stays; if it goes with {self.subjects[0]!r}, pick it too"

    def _stays(self, word: DraftWord) -> bool:
        """Whether a word still has the old number. A tagger gives none to one that it lacks."""
        unknown = self.old if word.upos in ("ADJ", *NOUNS) else None
        return word not in self.changed and word.feats.get("Number", unknown) == self.old

    def _is_rival(self, noun: DraftWord) -> bool:
        """Whether a noun or a name has not changed, and may have the old number."""
        alike = noun.feats.get("Number", self.old) == self.old
        return noun.upos in NOUNS and noun not in self.changed and alike

    def _require_noun(self, word: DraftWord) -> None:
        """Refuse a determiner that has changed without its noun, or that is a preposition."""
        later = (w for w in self.draft.after(word) if w.upos not in ("DET", "ADV", "PUNCT", "ADJ"))
        noun, linker = next(later, word), self.table.values.linker
        if word.upos == "DET" and noun.upos == "NOUN" and self._is_rival(noun):
            raise Refused(f"{noun!r} would have to follow {word!r}")
        linking = linker and plain(self.draft, word) == linker.lemma and not word.token
        if linking and self.old == "Sing":  # Être de nature à.
            raise Refused(f"{word!r} may be no article")

    def _nearer_noun(self, word: DraftWord) -> DraftWord | None:
        """A noun that a modifier or relative clause may go with, after the one that changed."""
        draft, clause = self.draft, clause_of(word)
        before, first = draft.beside(word, -1), first_conjunct(clause)
        if word.upos == "ADJ" and before and self._is_rival(before):
            return before
        own = word.upos in NOUNS or not all(map(is_relative, clause.having(*SUBJECTS)))
        if own or first.relation not in ("amod", "acl") or not first.head:
            return None
        between = draft.words[draft.place(first.head) + 1 : draft.place(word)]
        nouns = filter(self._is_rival, takewhile(lambda w: not is_relative(w), between))
        return next((noun for noun in nouns if _may_share_gender(word, noun)), None)

    def _may_follow(self, verb: Verb) -> bool:
        """Whether a finite verb that stayed may have one of the changed subjects."""
        clause, changed = clause_of(verb.word), self.changed
        clausal = any(changed.isdisjoint(verbs_of(word)) for word in clause.having("csubj"))
        if clausal or is_impersonal(self.table, clause) or clause.having("expl:subj"):
            return False
        early = [word for word in changed if word.position < verb.word.position]
        if not (subject := next(iter(clause.having(*SUBJECTS)), None)):
            first = first_conjunct(clause)
            shares = first.having(*SUBJECTS) and changed.isdisjoint(verbs_of(first))
            persons = {w.feats.get("Person", "3") for w in early if w in self.subjects}
            alike = verb.word.feats.get("Person") in persons
            return alike and not (shares and verb.level is Level.MAIN)
        if is_relative(subject) or subject.upos == "SCONJ":
            inner, noun = not any(map(is_finite, early)), self._noun_before(subject)
            return bool(early) and (inner or noun is None or noun in changed or verb.is_joined)
        if subject.position > verb.word.position:
            return verb.level is not Level.SUBORDINATE and verb.is_joined
        return self.picks_all and subject.upos == "NOUN" and subject not in changed

    def _noun_before(self, word: DraftWord) -> DraftWord | None:
        """The noun that a word follows, with at most adjectives and marks between."""
        for other in reversed(self.draft.before(word)):
            if other.upos in (*NOUNS, "PRON", "NUM", "X"):
                return other
            if other.upos not in ("ADJ", "ADV", "PUNCT") and not is_participle(other):
                break
        return None

    def _may_agree(self, word: DraftWord) -> bool:
        """Whether a word that is no finite verb stayed in a place where it would agree."""
        table, earlier = self.table, self.draft.before(word)
        if pronouns.entry_of(table, word) and word.relation != "nsubj":
            return self._may_refer(word)
        before = next(
            (w for w in reversed(earlier) if w.upos != "ADV" and w.text not in '«"'), None
        )
        describes = is_participle(word) and word.upos == "VERB" and not word.having(*AUXILIARIES)
        declines = describes or word.upos in (*NOUNS, "ADJ", "DET", "PRON", "NUM")
        if not (before and declines) or word.lemma in table.adjectives.invariable:
            return False
        if before in self.changed and before.upos in VERBS:
            return self._may_be_predicate(word, before)
        if before in self.changed and before.upos in ("NOUN", "ADJ", "PRON"):
            return describes or word.upos == "ADJ" or "Poss" in word.feats
        if before.upos == "CCONJ" or before.text == ",":
            return self._continues(word, self.draft.beside(before, -1))
        if before.lemma not in table.nouns.role_markers or self.changed.isdisjoint(earlier):
            return False
        above = self.draft.beside(before, -1)  # Considérées comme la meilleure.
        named = above is not None and above in self.changed and is_participle(above)
        return named or (word.upos == "NOUN" and is_person(table, word))

    def _may_be_predicate(self, word: DraftWord, verb: DraftWord) -> bool:
        noun = word.head if word.upos == "DET" and word.head else word
        person = noun.upos in NOUNS and is_person(self.table, noun) and not noun.having("case")
        if verb.lemma in self.table.verbs.linking:
            return person or word.upos in ("ADJ", "VERB") or noun.deprel == "xcomp"
        bare = word.upos == "ADJ" or (word.upos == "NOUN" and person)
        return bare or verb.deprel == "cop" or is_copula(self.draft, verb.lemma)

    def _continues(self, word: DraftWord, last: DraftWord | None) -> bool:
        """Whether what follows `last` and a comma or `and` may be said of a changed word."""
        noun, changed = word.head if word.upos == "DET" and word.head else word, self.changed
        if noun.relation == "nsubj" or noun in changed:
            return False
        if last and last in changed and not is_finite(last):
            return True
        if noun.relation in ("conj", "appos") and noun.head and noun.head in changed:
            return noun.head.upos != "VERB" and noun.upos != "PROPN"
        if word.upos != "ADJ" and not is_participle(word):
            return False
        own, inner = self._noun_before(word), not any(map(is_finite, self.draft.before(word)))
        free = inner or own is None or own.feats.get("Gender") != word.feats.get("Gender")
        subjects = (other for other in self.subjects if other.position < word.position)
        return free and any(_may_share_gender(word, subject) for subject in subjects)

    def _may_refer(self, pronoun: DraftWord) -> bool:
        """Whether an object in a later clause, or a preposition's, may stand for a subject."""
        own, head = pronouns.implied(self.table, pronoun), pronoun.head
        hosted = head and (has_verb(head) or pronoun.having("case"))
        free = own.get("Person") == "3" and "Reflex" not in own
        if not (hosted and free) or pronoun.relation in ("det", "expl"):
            return False
        near = [head, *(w.head for w in pronoun.lineage() if w.deprel in ("xcomp", "conj"))]
        subjects = (
            w for w in self.subjects if w.position < pronoun.position and w.head not in near
        )
        return any(own.get("Gender") in (None, word.feats.get("Gender")) for word in subjects)


def _may_share_gender(word: DraftWord, other: DraftWord) -> bool:
    return len({w.feats.get("Gender") for w in (word, other)} - {None}) < 2
