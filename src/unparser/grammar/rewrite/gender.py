"""Edit the gender of people and animals: their pronouns, nouns and titles, and all that agrees."""

from collections.abc import Sequence

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import null_subjects
from unparser.grammar.clause import finite_verb
from unparser.grammar.gender import COM, FEM, MASC, SWAP, guessed_gender
from unparser.grammar.rewrite import animacy, counterparts, people
from unparser.grammar.rewrite.edit import Edit
from unparser.grammar.rewrite.followers import controllers, has_own_gender
from unparser.grammar.words import among, conjuncts, first_conjunct, predicate_of
from unparser.ud.relations import NOUNS, VERBS

_OTHER = {MASC: FEM, FEM: MASC}


def set_gender(edit: Edit, draft: Draft, picked: Sequence[DraftWord]) -> None:
    """Change whoever the picked words are of. Raises `Inapplicable` if none is of a person."""
    with null_subjects(draft):
        change = _Change(edit, draft)
        bearers = list(dict.fromkeys(b for word in picked for b in change.bearers(word)))
        for bearer in bearers:
            change.consider(bearer)
        if not change.genders:
            raise Inapplicable(change.why_not(bearers))
        if not (edit.picks_outright or edit.swaps):
            change.leave_groups()
        if edit.agree:
            change.extend()
        change.write()


class _Change:
    """The words whose gender one edit changes. All are found before any is written."""

    def __init__(self, edit: Edit, draft: Draft) -> None:
        self.edit, self.draft, self.table = edit, draft, draft.table
        self.shown = {word: people.gender_shown(draft, word) for word in draft.words}
        self.controllers = controllers(draft, self.shown) if edit.agree else {}
        self.described = {word: other for word in draft.words if (other := self._described(word))}
        #: The new gender of each noun, name or pronoun.
        self.genders: dict[DraftWord, str] = {}

    def bearers(self, word: DraftWord) -> list[DraftWord]:
        """The words that have the gender which this one only shows, or else the word itself."""
        head, edit = predicate_of(word), self.edit
        verbal = word.upos in VERBS and not (edit.swaps or "Gender" in edit.where)
        subject = people.subject_of(head) if finite_verb(head) else None
        if subject and (verbal or not edit.picks_words) and (edit.agree or not self.shown[word]):
            if subject.child("conj") and edit.picks_outright:
                raise Refused(f"the subject of {word!r} is not one word")
            return [subject]
        if people.listed_noun(self.draft, word) or pronouns.entry_of(self.table, word):
            return [word]
        found = self.controllers.get(word, [word])
        return found if len(found) == 1 else []

    def consider(self, word: DraftWord) -> None:
        """Note a word's new gender, if it is a person's and has another now."""
        old, wanted = self._gender(word), self.edit.values["Gender"]
        new = _OTHER.get(old or "") if wanted == SWAP else wanted
        if (
            new
            and new != old
            and self.edit.where.get("Gender", old) == old
            and self._takes(word, new)
        ):
            self.genders[word] = new

    def why_not(self, bearers: Sequence[DraftWord]) -> str:
        wanted = self.edit.values["Gender"]
        if doubts := [issue.message for issue in self.draft.issues if issue.kind == "doubt"]:
            return doubts[0]
        if len(bearers) != 1:
            return f"no word for a person or an animal can take Gender={wanted}"
        [word] = bearers
        name = f"the subject of {word.head!r}" if word.added else repr(word)
        if people.is_dummy(self.draft, word):
            return f"{name} stands for nothing"
        lack = "already has" if self._gender(word) == wanted else "has no form for"
        return f"{name} {lack} Gender={wanted}"

    def leave_groups(self) -> None:
        """A plural that may be of both genders stays, if the sentence is of someone else."""
        groups = [word for word in self.genders if animacy.is_generic(self.draft, word)]
        subjects = [w for head in conjuncts(self.draft.root) for w in head.children("nsubj")]
        main = [word for word in groups if first_conjunct(word) in subjects]
        if len(groups) < len(self.genders):
            main = [w for w in main if any(self.described.get(o) is w for o in self.genders)]
        if main or len(groups) < len(self.genders):
            for word in groups:
                if word not in main and self.described.get(word) not in self.genders:
                    del self.genders[word]
                    animacy.stays(self.draft, word, "it may be a group of both genders")

    def extend(self) -> None:
        """Add the nouns and reflexives that are said of those people, and whom they are said of."""
        for word, subject in [*self.described.items()] * 2:
            if subject in self.genders and word not in self.genders:
                if self.shown[word] != (new := self.genders[subject]) and self._follows(word, new):
                    self.genders[word] = new
            elif word in self.genders and not has_own_gender(self.draft, subject):
                thing = subject.upos in NOUNS and people.is_someone(self.draft, subject) is False
                self.genders |= {} if thing else {subject: self.genders[word]}

    def write(self) -> None:
        draft = self.draft
        followers = [(word, *found) for word in draft.words if (found := self._agreed(word))]
        names = {word for word in self.genders if word.added or people.is_name(draft, word)}
        nouns = {
            word: counterparts.counterpart(draft, word, new)
            for word, new in self.genders.items()
            if word not in names and people.listed_noun(draft, word)
        }
        for word, new in self.genders.items():
            draft.edited.setdefault(word, set())
            if word in names:
                word.feats |= {"Gender": new} if self.table.gender.on_nouns else {}
            elif pronouns.entry_of(self.table, word):
                counterparts.set_pronoun(draft, word, new)
            elif word in nouns:
                counterparts.set_noun(draft, word, nouns[word], new)
            elif word.upos == "NOUN":
                counterparts.set_unlisted(draft, word, new)
            else:
                counterparts.set_modifier(draft, word, new, None)
        for word, new, number in followers:
            counterparts.set_modifier(draft, word, new, number)

    def _described(self, word: DraftWord) -> DraftWord | None:
        """Whom a noun is said of, or whom a reflexive or a repeated subject stands for."""
        draft, head, entry = self.draft, word.head, pronouns.entry_of(self.table, word)
        listed = people.listed_noun(draft, word)
        if word.upos in NOUNS or (listed and word.upos not in ("PRON", "ADV")):
            return people.said_of(draft, word)
        if not head or not (entry or listed):
            return None
        if entry and "Reflex" in entry.feats:
            return next(iter(self.controllers.get(word, ())), None)
        stressed = listed or (entry and "Emph" in entry.feats)
        echoes = stressed and not word.child("case", "cop", "cc", "conj", "mark")  # Lui aussi.
        subject = people.subject_of(predicate_of(head))
        return (
            subject
            if subject is not word
            and (echoes or word.written[:1] == "-")
            and word.relation not in ("obj", "iobj")
            else None
        )

    def _gender(self, word: DraftWord) -> str | None:
        """A word's own gender, or else that of the words which are said of it or agree with it."""
        if has_own_gender(self.draft, word):
            return self.shown[word]
        said = (
            w
            for w, other in self.described.items()
            if other is word and people.listed_noun(self.draft, w)
        )
        agreeing = (w for w, found in self.controllers.items() if found == [word])
        return next(filter(None, (self.shown[w] for w in (*agreeing, *said))), None)

    def _takes(self, word: DraftWord, new: str) -> bool:
        """Whether a word is a person's. One that the caller has named is, if it can be."""
        draft, edit = self.draft, self.edit
        if not edit.picks_outright and not (self.shown[word] == edit.where.get("Gender") == "Neut"):
            return animacy.is_person(draft, word) and (
                edit.swaps or not animacy.is_paired(draft, word)
            )
        if word.added or pronouns.entry_of(self.table, word) or people.is_name(draft, word):
            return not people.is_dummy(draft, word)
        if lemma := people.listed_noun(draft, word):
            sure = edit.picks_words or people.is_someone(draft, word) or self.shown[word] != FEM
            return lemma not in self.table.persons.fixed and bool(sure)
        if word.upos == "NOUN":
            return edit.picks_words and bool(counterparts.other_form(draft, word, new))
        return self.table.gender.modifiers_agree and bool(self.shown[word])

    def _follows(self, word: DraftWord, new: str) -> bool:
        """Whether a noun or pronoun that describes a person takes their new gender."""
        draft, table = self.draft, self.table
        if pronouns.entry_of(table, word):
            return bool(self.shown[word])
        if people.is_name(draft, word):
            return not word.child("det")
        if lemma := people.listed_noun(draft, word):
            return lemma not in table.persons.fixed
        if not self.shown[word]:
            return False
        determiners = set(word.children("det", "nummod")) - set(
            among(word.dependents, table.nouns.predeterminers)
        )
        bare = not determiners and word.relation != "appos"
        if bare and counterparts.other_form(draft, word, new):
            return True
        calling = bare and new == FEM and guessed_gender(table, word) == MASC and word.child("cop")
        if calling or not (table.gender.on_nouns or new == COM):
            raise Refused(f"{word!r} has no form for Gender={new}")
        return False

    def _agreed(self, word: DraftWord) -> tuple[str, str] | None:
        """The gender and number of a determiner, an adjective or a participle that must follow."""
        if word in self.genders or pronouns.entry_of(self.table, word):
            return None
        article = word.head if word.relation == "det" and "Definite" in word.feats else None
        found = self.controllers.get(word) or [w for w in [article] if w]
        changed = [w for w in found if w in self.genders]
        if not changed or not self.table.gender.modifiers_agree:
            return None
        genders = {self.genders.get(w) or self.shown[w] for w in found}
        new = MASC if MASC in genders else self.genders[changed[0]]
        if word.upos not in ("DET", "PROPN") and self.shown[word] in (None, new):
            return None
        return new, self._agreed_number(word, found)

    def _agreed_number(self, word: DraftWord, found: list[DraftWord]) -> str:
        """The number of a word's controllers. With `vous`, only the word itself shows it."""
        plural = len(found) > 1 or people.is_plural(self.draft, found[0])
        own = word.feats.get("Number") if found[0].feats.get("Person") == "2" else None
        return own or ("Plur" if plural else "Sing")
