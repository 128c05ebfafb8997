"""Letter case, kept apart from inflection: forms are learned in lower case and recased after."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from rapidfuzz.distance import Levenshtein

AS_LEMMA, LOWER, TITLE, UPPER = CASES = range(4)
STRAIGHT, CURLY = "'", "’"


class Casing:
    def __init__(self, capitals: Mapping[str, str]) -> None:
        """`capitals` has the letters that this language treats its own way, as Turkish does i."""
        self.capitals = dict(capitals)
        self._raise = str.maketrans(self.capitals)
        # Python lowers İ to two characters, which would put form and lemma out of step.
        self._lower = str.maketrans({"İ": "i"} | {big: small for small, big in capitals.items()})

    @classmethod
    def learn(cls, lemmas_and_forms: Iterable[tuple[str, str]]) -> Self:
        seen = Counter(
            (lemma[0], form[0])
            for lemma, form in lemmas_and_forms
            if lemma[:1].islower() and form[:1].isupper() and lemma[1:4] == form[1:4] != ""
        )
        usual = dict(pair for pair, count in reversed(seen.most_common()) if count >= 5)
        return cls({small: big for small, big in usual.items() if big != small.upper()})

    def fold(self, word: str) -> str:
        return word if word.islower() else word.translate(self._lower).lower()

    def apply(self, case: int, form: str, lemma: str) -> str:
        if case == LOWER:
            return form
        if case == UPPER:
            return form.translate(self._raise).upper()
        form = self.like(form, lemma)
        if lemma[0].islower() and not lemma.islower():  # As iPhone.
            return form
        return self.capitalised(form) if case == TITLE else form

    def capitalised(self, form: str) -> str:
        return form[:1].translate(self._raise).title() + form[1:]

    def uncapitalised(self, form: str, lemma: str) -> str:
        """The lemma knows best which small letter a capital stands for, as with Turkish I."""
        return (lemma[0] if lemma[0].upper() == form[0] else self.fold(form[0])[0]) + form[1:]

    def as_kept(self, form: str, kept: str) -> str:
        """Give a folded form the case of the user's form, which it takes the place of."""
        if form == self.fold(kept):
            return kept
        case = UPPER if is_shouted(kept) else TITLE if kept[0].isupper() else LOWER
        return self.apply(case, form, form)

    def as_first_of(self, form: str, token: str) -> str:
        """A multiword token's capital belongs to its first word: `à` in `Au` is `À`."""
        return self.capitalised(form) if token[0].isupper() and form.islower() else form

    def as_contraction(self, token: str, forms: Sequence[str]) -> str:
        """Case a folded token like its words: De + le is Du, DE + LE is DU, and de + O is do."""
        letters = [c for form in forms for c in form if c.isupper() or c.islower()]
        if not any(map(str.isupper, letters)):
            return token
        if is_shouted("".join(letters)):
            return self.apply(UPPER, token, token)
        # Only the first word lends its case, as far as the token still spells it.
        first, kept = forms[0], 0
        while kept < len(first) and token.startswith(first[: kept + 1].lower()):
            kept += 1
        if kept:
            return first[:kept] + token[len(first[:kept].lower()) :]
        return self.capitalised(token) if first[:1].isupper() else token

    def like(self, form: str, model: str) -> str:
        """Give a folded form the case that the same letters have in `model`."""
        folded = self.fold(model)
        if folded == model or len(folded) != len(model):
            return form
        if folded == form:
            return model
        return "".join(
            model[start:end] if kind == "equal" else form[first:last]
            for kind, start, end, first, last in Levenshtein.opcodes(folded, form).as_list()
        )


def is_shouted(text: str) -> bool:
    """Whether it is in capitals throughout. One letter alone does not show that."""
    return text.isupper() and sum(map(str.isalpha, text)) > 1


def folded(form: str) -> str:
    """In lower case, with a straight apostrophe."""
    return form.lower().replace(CURLY, STRAIGHT)


#: For a language that treats no letter its own way.
PLAIN = Casing({})
