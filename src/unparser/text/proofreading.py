"""Hold a parser's lemmas and features against the dictionary, and mend what it can settle."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.formats.parse import Parse
from unparser.grammar.rewrite.edit import Edit
from unparser.grammar.table import Table
from unparser.lexicon.vocabulary import Vocabulary
from unparser.stages import Contractor
from unparser.text.clauses import fits, is_finite
from unparser.text.conversion import ud_draft, with_ud_tokens
from unparser.text.english import doubts as english
from unparser.text.english import repairs as english_repairs
from unparser.text.english import warnings as english_warnings
from unparser.text.fused import FusedWords
from unparser.text.romance import doubts as romance
from unparser.text.romance import enclitics, repairs, warnings
from unparser.ud import features
from unparser.ud.relations import VERBS

_INFLECTING = (*VERBS, "NOUN", "ADJ", "ADV")
#: These come from a verb's subject, so its form alone cannot overrule them.
_AGREEING = ("Number", "Person")


class Repairs(NamedTuple):
    """What the parses of one type of language need."""

    split: Callable[[Parse, Table, Vocabulary], Parse]
    steps: Sequence[Callable[[Draft], None]]
    #: Whether the steps choose the lemma and features of each finite verb.
    settle_verbs: bool
    doubts: Callable[[Draft, DraftWord], Iterable[str]]
    #: From a sentence and its edited twin, to the signs that the edit is not whole.
    warnings: Callable[[Draft, Draft, Edit], Iterable[str]]


_ENGLISH = Repairs(
    lambda parse, *_: parse, english_repairs.STEPS, False, english.of_her, english_warnings.of_edit
)
_ROMANCE = Repairs(enclitics.split, repairs.STEPS, True, romance.of_word, warnings.of_edit)


class Proofreader:
    """Makes a sound draft of what a parser gave."""

    def __init__(self, vocabulary: Vocabulary, table: Table, contractor: Contractor) -> None:
        self.vocabulary, self.table, self.contractor = vocabulary, table, contractor
        self.repairs = _ROMANCE if table.syntax.name == "romance" else _ENGLISH
        self._reanalysed = lru_cache(maxsize=1 << 14)(self._reanalyse)

    @cached_property
    def fused(self) -> FusedWords:
        return FusedWords(self.contractor, self.vocabulary)

    def read(self, parse: Parse, language: str) -> Draft:
        """`parse` has the tokens and labels of spaCy's pipeline for the language."""
        parse = with_ud_tokens(parse, language, self.fused)
        parse = self.repairs.split(parse, self.table, self.vocabulary)
        draft = ud_draft(parse, language)
        draft.table, draft.vocabulary = self.table, self.vocabulary
        for step in self.repairs.steps:
            step(draft)
        before = [dict(word.feats) for word in draft.words]
        _mend_first_word(draft, draft.words[0])
        for word in draft.words:
            if (
                word.upos in _INFLECTING
                and word.form is None
                and not (self.repairs.settle_verbs and is_finite(word))
            ):
                self._mend(word)
        for word, feats in zip(draft.words, before, strict=True):
            if word.feats != feats:
                _pass_number_on(draft, word)
        return draft

    def _mend(self, word: DraftWord) -> None:
        clause = word.head if word.upos == "AUX" else word
        bound, feats = bool(clause and clause.child("nsubj")), features.join(word.feats)
        word.lemma, feats = self._reanalysed(word.written, word.lemma, word.upos, feats, bound)
        word.feats = dict(features.split(feats))

    def _reanalyse(
        self, form: str, lemma: str, upos: str, feats: str, bound: bool
    ) -> tuple[str, str]:
        """The nearest lemma and features that give the form. A `bound` verb has a subject."""
        entries, folded = self.vocabulary.trusted(form, upos), self.vocabulary.fold(lemma)
        given, options = features.split(feats), []
        indicative = any("Mood=Ind" in entry.feats for entry in entries)
        for entry in entries:
            theirs = features.split(entry.feats)
            changes = {n: v for n, v in theirs.items() if given.get(n, v) != v}
            if upos in VERBS and _needs_context(changes, bound, indicative):
                continue
            if upos not in VERBS and not feats:
                changes |= features.only(theirs, "Degree")
            mended = features.join({**given, **changes})
            if self.vocabulary.explains(form, entry.lemma, upos, mended):
                # The parser saw the context, so its lemma wins unless the treebank never has it.
                rare = entry.occurrences <= 1, not self.vocabulary.frequency(entry.lemma)
                rank = len(changes) * bool(feats), *rare, entry.lemma != folded
                options.append((rank, entry.lemma, mended))
        _, best, mended = min(options, key=lambda option: option[0], default=((), folded, feats))
        return lemma if best == folded else best, mended


def _needs_context(changes: dict[str, str], bound: bool, indicative: bool) -> bool:
    """Whether a verb's form alone is too little reason to change these features."""
    marked = changes.get("Mood") in ("Imp", "Sub") and indicative
    return "VerbForm" in changes or marked or (bound and not changes.keys().isdisjoint(_AGREEING))


def _mend_first_word(draft: Draft, word: DraftWord) -> None:
    """Its capital says nothing, so `Wildfires` is taken for a name, and `Jake` for none."""
    if word.form or not word.written.istitle():
        return
    if word.lemma.islower() and _is_known_only_as_name(draft, word):
        word.lemma = word.written
    if any(other.upos == "PROPN" for other in word.dependents):
        return
    if word.upos == "PROPN" and word.text in draft.table.negation.negatives:
        word.lemma, word.upos = word.text, "PRON"
    elif word.upos == "NOUN" and _is_name(draft, word):
        word.lemma, word.upos = word.written, "PROPN"
    elif word.upos == "PROPN" and (lemma := _lemma_as_plural(draft, word)) is not None:
        word.lemma, word.upos, word.feats = lemma, "NOUN", {"Number": "Plur"}


def _is_known_only_as_name(draft: Draft, word: DraftWord) -> bool:
    """Whether a word in the subject is unknown or mostly a name, and so keeps its capital."""
    if not any(above.relation == "nsubj" for above in word.lineage()[:3]):
        return False
    entries = draft.vocabulary.analyses(word.written)
    if not entries:
        return not (word.feats.get("Number") == "Plur" and word.text != word.lemma)
    named = sum(entry.occurrences for entry in entries if entry.upos == "PROPN")
    return named > sum(e.occurrences or 1 for e in entries if e.upos != "PROPN")


def _is_name(draft: Draft, noun: DraftWord) -> bool:
    """Whether a noun is a bare singular subject that is unknown, or is often a name."""
    if noun.feats.get("Number") != "Sing" or noun.dependents or "subj" not in noun.deprel:
        return False
    vocabulary = draft.vocabulary
    return not vocabulary.analyses(noun.written) or vocabulary.share(noun.written, "PROPN") > 0.1


def _lemma_as_plural(draft: Draft, name: DraftWord) -> str | None:
    """The lemma of a supposed name that is known only as a plural, and whose verbs fit one."""
    entries = draft.vocabulary.analyses(name.written)
    if not entries or entries[0].feats != "Number=Plur":
        return None
    if any(e.upos == "PROPN" or (e.upos == "NOUN" and "Sing" in e.feats) for e in entries):
        return None
    verbs = _agreeing_verbs(name)
    agree = verbs and all(fits(draft, verb, Number="Plur") for verb in verbs)
    return entries[0].lemma if agree else None


def _pass_number_on(draft: Draft, subject: DraftWord) -> None:
    """A verb took its number from its subject, before that was mended."""
    number = features.only(subject.feats, "Number")
    for verb in _agreeing_verbs(subject):
        if fits(draft, verb, **number):
            verb.feats |= number


def _agreeing_verbs(word: DraftWord) -> list[DraftWord]:
    """The verbs in the third person that agree with a word, if it is a subject."""
    if word.relation != "nsubj" or not word.head:
        return []
    group = [word.head, *(other for other in word.head.dependents if other.upos == "AUX")]
    return [verb for verb in group if verb.upos in VERBS and verb.feats.get("Person") == "3"]
