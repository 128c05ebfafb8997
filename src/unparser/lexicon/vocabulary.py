"""What a model knows about words, from its treebank and its dictionary together."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from unparser.errors import UnparserError
from unparser.lexicon.dictionary import Dictionary
from unparser.stages import Attested, Inflector
from unparser.tree import made
from unparser.ud import features
from unparser.ud.relations import VERBS

#: What a dictionary's entry is worth, in occurrences in the treebank.
_LISTED = 2
#: The share of a noun's occurrences that settles its gender; the rest are errors.
_SETTLED = 0.8
#: An analysis that the treebank has this many times less often than another is an error.
_RARE = 200


class Entry(NamedTuple):
    """The lemma and the form are in lower case."""

    lemma: str
    upos: str
    feats: str
    form: str
    #: In the treebank. An entry of the dictionary has none.
    occurrences: int

    @property
    def listed(self) -> bool:
        """Whether it is the dictionary's, and not the treebank's."""
        return not self.occurrences


class Vocabulary:
    """Every list has the treebank's entries first, the commonest leading. Case is ignored."""

    def __init__(
        self,
        lemmas: Collection[str],
        attested: Callable[[str], Sequence[Attested]],
        dictionary: Dictionary,
        fold: Callable[[str], str],
        by_form: Callable[[], dict[str, list[str]]] = dict,
    ) -> None:
        """`attested` gives the treebank's forms of one of its `lemmas`; `by_form`, the reverse."""
        self.lemmas, self._by_form = lemmas, by_form
        self.attested, self.dictionary, self.fold = attested, dictionary, fold
        #: The user's own words, which outrank all others.
        self.own = Dictionary()
        self.entries = lru_cache(maxsize=1 << 13)(self._entries)
        self.lemma_behind = lru_cache(maxsize=1 << 13)(self._lemma_behind)
        self.trusted = lru_cache(maxsize=1 << 13)(self._trusted)
        self.explains = lru_cache(maxsize=1 << 13)(self._explains)

    def parts_of_speech(self, lemma: str) -> dict[str, float]:
        """Each UPOS of the lemma with its share, likeliest first. Empty for an unknown word."""
        entries = self.entries(lemma)
        weights = {entry.upos: _LISTED for entry in entries if entry.listed}
        for entry in (entry for entry in entries if not entry.listed):
            weights[entry.upos] = weights.get(entry.upos, 0) + entry.occurrences
        total = sum(weights.values())
        return {upos: weights[upos] / total for upos in sorted(weights, key=lambda t: -weights[t])}

    def share(self, lemma: str, upos: str) -> float:
        """How often the lemma has this UPOS, from 0 to 1."""
        return self.parts_of_speech(lemma).get(upos, 0)

    def frequency(self, lemma: str) -> int:
        """How often the treebank has the lemma."""
        return sum(entry.occurrences for entry in self.entries(lemma))

    def gender(self, lemma: str, upos: str = "NOUN") -> str | None:
        """The gender of a noun as its lemma stands: `Masc` for `chat`, although there is `chatte`.

        None if the word is unknown, has no gender, or is used with several, as `élève` is.
        """
        if own := self.own_gender(lemma, upos):
            return own
        entries = self.forms(lemma, upos)
        weights: Counter[str] = Counter()
        listed = set()
        for entry in [entry for entry in entries if entry.form == entry.lemma] or entries:
            if gender := features.split(entry.feats).get("Gender"):
                weights[gender] += entry.occurrences
                listed.update([gender] if entry.listed else [])
        if len(listed) == 1 and weights.total() - weights[min(listed)] <= _LISTED:
            return listed.pop()
        weights = +weights
        return next((g for g, n in weights.items() if n >= _SETTLED * weights.total()), None)

    def own_gender(self, lemma: str, upos: str) -> str | None:
        """The one gender that the user's dictionary gives a word as its lemma stands."""
        lemma = self.fold(lemma)
        cells = [(feats, form) for tag, feats, form in self.own.paradigm(lemma) if tag == upos]
        plain = [cell for cell in cells if cell[1] == lemma] or cells
        genders = {features.split(feats).get("Gender") for feats, _ in plain} - {None}
        return genders.pop() if len(genders) == 1 else None

    def own_form(self, lemma: str, upos: str, feats: str) -> str:
        """The form that the user's dictionary has for these features, or nothing."""
        return next(iter(self.own.forms(self.fold(lemma), upos, feats)), "")

    def forms(self, lemma: str, upos: str = "", feats: str = "") -> list[Entry]:
        """The lemma's entries that have this UPOS, if one is given, and all of these features."""
        entries = [entry for entry in self.entries(lemma) if not upos or entry.upos == upos]
        return [e for e in entries if features.includes(e.feats, feats)] if feats else entries

    def lists(self, lemma: str, upos: str = "") -> bool:
        """Whether the dictionary has the lemma."""
        tables = (*self.dictionary.tables.items(), *self.own.tables.items())
        return any(table.find(self.fold(lemma)) for tag, table in tables if upos in ("", tag))

    def attests(self, form: str, upos: str) -> bool:
        """Whether the treebank has a form with this UPOS."""
        entries = (e for lemma in self._lemmas.get(form, ()) for e in self.attested(lemma))
        return any(entry.upos == upos and entry.form == form for entry in entries)

    def rhymes(self, word: str) -> int:
        """How many of the treebank's lemmas end in the word's last three letters."""
        return self._endings[word[-3:]]

    def undisputed_form(self, lemma: str, upos: str, feats: str) -> str:
        """The dictionary's one form for these features, unless the treebank has only others."""
        entries = self.forms(lemma, upos, feats)
        listed = {entry.form for entry in entries if entry.listed}
        seen = {entry.form for entry in entries if entry.occurrences > 1}
        return listed.pop() if len(listed) == 1 and (listed <= seen or not seen) else ""

    def usual_form(self, lemma: str, upos: str, feats: str) -> str:
        """The dictionary's first form for a request, unless the treebank has another for it."""
        if not (forms := self.dictionary.forms(lemma, upos, feats)):
            return ""
        rivals = (e for e in self.attested(lemma) if e.upos == upos and e.form != forms[0])
        wanted = features.without(feats, "Person")
        alike = (e for e in rivals if features.includes(e.feats, wanted))
        return "" if any(features.compatible(e.feats, feats) for e in alike) else forms[0]

    def listed_lemma(self, lemma: str, upos: str, form: str) -> str:
        """The lemma or, if the dictionary lacks it, the one lemma that it has for the form."""
        if self.lists(lemma, upos):
            return lemma
        lemmas = {entry.lemma for entry in self.analyses(form, upos) if entry.listed}
        return lemmas.pop() if len(lemmas) == 1 else lemma

    def analyses(self, form: str, upos: str = "") -> list[Entry]:
        """Every entry that has this form, and this UPOS if one is given."""
        form = self.fold(form)
        lemmas = dict.fromkeys(self._lemmas.get(form, ()))
        for tag, table in (*self.dictionary.tables.items(), *self.own.tables.items()):
            if upos in ("", tag):
                lemmas |= dict.fromkeys(filter(table.find, table.lemmas_of(form)))
        entries = (entry for lemma in lemmas for entry in self.entries(lemma))
        found = [entry for entry in entries if entry.form == form and upos in ("", entry.upos)]
        return sorted(found, key=lambda entry: -entry.occurrences)

    def verbs(self, form: str, feats: str, lemma: str) -> list[Entry]:
        """The form as a verb with these features: of `lemma` first, then of the commonest."""
        found = [entry for entry in self.analyses(form) if entry.upos in VERBS]
        listed = {entry.lemma for entry in found if entry.listed}
        sound = [e for e in found if e.listed or (e.lemma not in listed and e.occurrences > 2)]
        wanted = set(features.pairs(feats))
        found = [entry for entry in sound or found if wanted.issubset(features.pairs(entry.feats))]
        counts = {entry.lemma: self.frequency(entry.lemma) for entry in found}
        return sorted(
            found, key=lambda e: (e.lemma != lemma or not counts[e.lemma], -counts[e.lemma])
        )

    def allows(self, form: str, lemma: str, upos: str, feats: str) -> bool:
        """Whether the lemma has this form for these features, or no form is known for them."""
        if self.explains(form, lemma, upos, feats):
            return True
        known = self.forms(lemma, "VERB" if upos in VERBS else upos)
        return not any(features.compatible(entry.feats, feats) for entry in known)

    def _trusted(self, form: str, upos: str) -> list[Entry]:
        """The form's analyses, without those so rare that they may be the treebank's errors."""
        tags, form = VERBS if upos in VERBS else (upos,), form.replace("’", "'")
        # People leave the apostrophe out of `I'm`.
        spellings = (form, f"'{form}") if upos in VERBS and len(form) < 3 else (form,)
        found = [e for spelling in spellings for e in self.analyses(spelling) if e.upos in tags]
        most = max((entry.occurrences for entry in found), default=0)
        least = max(most / _RARE, any(entry.listed for entry in found))
        return [entry for entry in found if entry.listed or entry.occurrences > least]

    def _explains(self, form: str, lemma: str, upos: str, feats: str) -> bool:
        """Whether this lemma with these features is known to have this form."""
        lemma, wanted = self.fold(lemma), set(features.pairs(feats))
        own = [entry for entry in self.trusted(form, upos) if entry.lemma == lemma]
        own = [entry for entry in own if features.compatible(entry.feats, feats)]

        def closeness(entry: Entry) -> int:
            return len(wanted.intersection(features.pairs(entry.feats)))

        # A dictionary has `walk` for the present, and `walks` for the one cell that differs.
        rivals = [entry for entry in self.forms(lemma, upos) if entry.listed]
        rivals = [entry for entry in rivals if wanted.issuperset(features.pairs(entry.feats))]
        best = max(map(closeness, rivals), default=0)
        return any(closeness(entry) >= best for entry in own)

    def _lemma_behind(self, word: str, upos: str, feats: str) -> str | None:
        """The lemma that has this word as its form for `feats`, if the word is no lemma itself."""
        word, table = self.fold(word), self.dictionary.tables.get(upos)
        seen = sum(entry.occurrences for entry in self.attested(word) if entry.upos == upos)
        # A lemma that a treebank has once can be an error.
        if not feats or seen > 1 or (table and table.find(word)):
            return None
        others = (e for e in self.analyses(word, upos) if e.lemma != e.form)
        return next((e.lemma for e in others if features.compatible(e.feats, feats)), None)

    def _entries(self, lemma: str) -> list[Entry]:
        lemma = self.fold(lemma)
        seen = [Entry(lemma, *entry) for entry in self.attested(lemma)]
        found = seen + [made(Entry, (lemma, *e, 0)) for e in self.dictionary.paradigm(lemma)]
        if own := [Entry(lemma, *entry, 0) for entry in self.own.paradigm(lemma)]:
            found = [e._replace(form=self.own_form(*e[:3]) or e.form) for e in found]
        return found + own

    @cached_property
    def _endings(self) -> Counter[str]:
        return Counter(lemma[-3:] for lemma in self.lemmas)

    @cached_property
    def _lemmas(self) -> dict[str, list[str]]:
        return self._by_form()


def own_words(inflector: Inflector) -> Dictionary:
    """The user's own dictionary, which may be empty."""
    return vocabulary.own if (vocabulary := vocabulary_of(inflector)) else Dictionary()


def vocabulary_of(inflector: Inflector) -> Vocabulary | None:
    """The papers' inflectors have none, and a user's own need not."""
    try:
        return inflector.vocabulary()
    except UnparserError:
        return None
