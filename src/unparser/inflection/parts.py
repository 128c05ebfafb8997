"""An unknown word inflects as its known part does: `outswam`, `e-mice`, `editors-in-chief`."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import takewhile

from unparser.lexicon.vocabulary import Vocabulary
from unparser.ud import features

_BREAK = re.compile("([-‐‑ /])")
_SHORTEST_WORD = 3
#: The known words that a beginning must make from others to count as a prefix.
_PRODUCTIVE = 5
_LONGEST = 40
#: An ending of this many letters is typical of a UPOS if more than this share of lemmas have it.
_RHYME, _TYPICAL = 2, 0.03


class Parts:
    def __init__(self, vocabulary: Vocabulary, known: Callable[[str, str, str], str]) -> None:
        """`known` gives the form of a lemma, UPOS and features, or nothing."""
        self.vocabulary, self.known = vocabulary, known
        self._lemmas = cache(self._find_lemmas)
        self._begins = lru_cache(maxsize=1 << 12)(self._may_begin)

    def divide(self, lemma: str, upos: str) -> tuple[str, str, str]:
        """What comes before the word that inflects, that word, and what comes after it."""
        pieces = _BREAK.split(lemma)
        words = pieces[::2]
        if len(words) == 1 or not all(words) or self._plurals(lemma, upos):
            return "", lemma, ""
        # A noun leads a phrase, as in `pomme de terre`, and a verb its particle, as in `log in`.
        later = words[1:] if upos == "VERB" else words[1:-1] if upos == "NOUN" else []
        first = self.vocabulary.parts_of_speech(words[0])
        if any(self._is_particle(word) for word in later) and first.get(upos, 0) > 0.1:
            return "", words[0], "".join(pieces[1:])
        return "".join(pieces[:-1]), words[-1], ""

    def compound(self, lemma: str, upos: str, feats: str, regular: str) -> str:
        """The form of a word that ends in a known one, if that is not the `regular` form."""
        if plurals := self._plurals(lemma, upos):
            return plurals if "Number=Plur" in feats else lemma
        for cut in range(2, len(lemma) - 1 if len(lemma) <= _LONGEST else 0):
            first, last = lemma[:cut], lemma[cut:]
            if form := self.known(last, upos, feats):
                # A treebank may mark the joint in lemmas alone, as in Finnish `pää#kirjoitus`.
                joined = "".join(c for c in first if c.isalnum() or c in regular) + form
                if joined == regular:
                    break
                if self._begins(first, upos) and self._is_followed(last, upos, feats, form):
                    return joined
        return regular

    def _plurals(self, lemma: str, upos: str) -> str:
        """Where adjectives have a plural, one takes it together with its noun: `grands-pères`."""
        pieces = _BREAK.split(lemma)
        if upos == "NOUN" and " " in lemma and (plural := self._led_plural(*lemma.split(" "))):
            return plural
        if upos != "NOUN" or len(pieces) != 3:
            return ""
        words = pieces[::2]
        tags = list(map(self._usual_tag, words))
        if sorted(tags) != ["ADJ", "NOUN"]:
            return ""
        forms, adjective = list(map(self._plural, words, tags)), tags.index("ADJ")
        return pieces[1].join(forms) if all(forms) and forms[adjective] != words[adjective] else ""

    def _led_plural(self, noun: str, *rest: str) -> str:
        """The plural of a noun and the adjectives straight after it: `cuentas bancarias en uso`."""
        table = self.vocabulary.dictionary.tables.get("ADJ")
        if not (table and table.answering("Number=Plur")):
            return ""
        if self._usual_tag(noun) == "ADJ" and self._usual_tag(rest[0]) in ("NOUN", "VERB"):
            return ""
        tags = {entry.upos for entry in self.vocabulary.analyses(noun)} or {"NOUN"}
        plural = self._plural(noun, "NOUN") or self._rhymed_plural(noun, "NOUN")
        if not plural or "NOUN" not in tags:
            return ""
        own = takewhile(lambda word: not self._is_particle(word), rest)
        forms = (self._plural(word, "ADJ") or self._rhymed_plural(word, "ADJ") for word in own)
        agreeing = list(takewhile(bool, forms))
        return " ".join([plural, *agreeing, *rest[len(agreeing) :]])

    def _rhymed_plural(self, word: str, upos: str) -> str:
        """The plural of an unlisted word whose ending is typical of its UPOS: `porcentuales`."""
        if not (table := self.vocabulary.dictionary.tables.get(upos)) or not word.isalpha():
            return ""
        rhymes = table.numbers[table.rhymes(word[-_RHYME:])]
        if len(rhymes) <= _TYPICAL * len(table.numbers) or len(word) <= _SHORTEST_WORD:
            return ""
        pattern = table.pattern(Counter(rhymes).most_common(1)[0][0])
        forms = (f for cell in table.answering("Number=Plur") for f in pattern.forms(word, cell))
        return next(forms, "") if word.endswith(pattern.ending) else ""

    def _usual_tag(self, word: str) -> str:
        tags = [*self.vocabulary.parts_of_speech(word)]
        return next(iter(tags or [entry.upos for entry in self.vocabulary.analyses(word)]), "")

    def _plural(self, form: str, upos: str) -> str:
        """In the gender that the form has: `belles` for `belle`."""
        for entry in self.vocabulary.analyses(form, upos):
            feats = features.split(entry.feats)
            if feats.get("Number") == "Sing":
                cell = features.join({**feats, "Number": "Plur"})
                return self.known(entry.lemma, upos, cell)
        return ""

    def _is_particle(self, word: str) -> bool:
        return self.vocabulary.parts_of_speech(word).get("ADP", 0) > 0.25

    def _may_begin(self, first: str, upos: str) -> bool:
        if len(first) >= _SHORTEST_WORD and self.vocabulary.entries(first):
            return True
        lemmas = self._lemmas(upos)
        rests = (lemma[len(first) :] for lemma in lemmas if lemma.startswith(first))
        made = sum(len(rest) > _SHORTEST_WORD and rest in lemmas for rest in rests)
        # `sp` and `ch` begin many words, but are no syllables.
        return made >= _PRODUCTIVE and not re.fullmatch("[b-df-hj-np-tv-xz]+", first)

    def _is_followed(self, last: str, upos: str, feats: str, form: str) -> bool:
        """Whether the known words that seem to end in this one do: `mandar` is no `dar`."""
        balance = 0 if len(last) >= _SHORTEST_WORD else -1
        for lemma in self._lemmas(upos):
            first = lemma.removesuffix(last)
            if first != lemma and len(first) > 1 and (other := self.known(lemma, upos, feats)):
                if other == first + form:
                    balance += 1
                elif self._begins(first, upos):
                    balance -= 1
        return balance >= 0

    def _find_lemmas(self, upos: str) -> frozenset[str]:
        vocabulary, table = self.vocabulary, self.vocabulary.dictionary.tables.get(upos)
        seen = (x for x in vocabulary.lemmas if any(e.upos == upos for e in vocabulary.attested(x)))
        return frozenset((*seen, *(word[::-1] for word in (table.backwards if table else ()))))
