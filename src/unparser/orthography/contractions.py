"""The tokens that a grammar table makes of several words, such as `didn't` and `dámelo`."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product, takewhile
from typing import TYPE_CHECKING

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.orthography.elision import apostrophe_of
from unparser.orthography.spacing import Joins
from unparser.sentence import Word, Words
from unparser.ud import features
from unparser.ud.casing import CURLY, PLAIN, STRAIGHT, folded, is_shouted
from unparser.ud.relations import DATA

if TYPE_CHECKING:
    from unparser.grammar.table import Table

Pair = tuple[str, str]
Forms = dict[DraftWord, str]


class Contractions:
    """A table's optional contractions, made or undone after inflection."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        #: By two full forms, the two parts of their token.
        self.optional: dict[Pair, Pair] = {}
        for key, value in table.contractions.optional.items():
            host, _, clitic = value.partition(" ")
            for left, right in product(*(side.lower().split("|") for side in key.split())):
                self.optional[left, right] = left if host == "*" else host, clitic
        self.required = {tuple(k.split()): v for k, v in table.contractions.required.items()}
        self.clitics = {bare(clitic) for _, clitic in self.optional.values()}
        self.leaning = {right for _, right in self.optional}
        self.negators = {word.lemma for word in table.negation.after}
        #: The full forms that each part can stand for.
        self.full: dict[str, set[str]] = {}
        for pair, parts in self.optional.items():
            for form, part in zip(pair, parts, strict=True):
                if form != part:
                    self.full.setdefault(part, set()).add(form)

    def apply(self, draft: Draft, words: Words) -> Words:
        """Lean each word that should lean on its host, if it can, and write the others in full."""
        nodes = {draft.word_at(node): node for _, node in words}
        line = list(nodes)
        forms = {word: form for word, (form, _) in zip(line, words, strict=True)}
        free = [word for word in line if word.leans is not None and word.form is None]
        free = [word for word in free if word.upos not in DATA]
        forms |= {word: self._expanded(word, forms[word]) for word in free}
        self._lean(draft, free, line, forms)
        return tuple(Word(forms[word], nodes[word]) for word in line)

    def _lean(
        self, draft: Draft, free: Sequence[DraftWord], line: list[DraftWord], forms: Forms
    ) -> None:
        """Contract the `free` words with their hosts, negations first. A host leans on nothing."""
        hosts: set[DraftWord] = set()
        negations = [word for word in free if word.lemma in self.negators]
        for word in (*negations, *(w for w in free if w.leans and w not in negations)):
            host = self._verb_before(line, word) if word in negations else self._host(line, word)
            if host is None or word in hosts:
                continue
            if word.leans and self._contract(host, word, forms, apostrophe_of(draft)):
                hosts.add(host)
                _move(line, word, host)
            elif word in negations:
                _move_past_subject(line, word)

    def join(self, draft: Draft, words: Words, joins: Joins) -> None:
        """Settle the tokens and spaces that the table has a say in."""
        for (first, left), (second, right) in pairwise(words):
            word = draft.word_at(right)
            if (token := self._token(draft.word_at(left), word, first, second)) is not None:
                for nodes in [nodes for nodes in joins.tokens if right in nodes[1:]]:
                    del joins.tokens[nodes]
                if token:
                    joins.spaces.pop((left, right), None)
                    joins.tokens[left, right] = token
            if token == "" or (word.stale and second in self.table.punctuation.spaced):
                joins.spaces[left, right] = " "
        for verb, clitics in draft.leaning.items():
            if clitics:
                members = [w for w in words if draft.word_at(w.node) in (verb, *clitics)]
                self._join_enclitics(members, verb, joins, apostrophe_of(draft))

    def _expanded(self, word: DraftWord, form: str) -> str:
        """The full form of a word, which its lemma tells apart: `'s` is `is`, `has` or `us`."""
        plain = folded(form)
        if not (plain in self.full or STRAIGHT + plain in self.full or word.lemma in self.negators):
            return form
        own = {word.lemma, *(entry.form for entry in self.table.forms.get(word.lemma, ()))}
        own |= {entry.form for entry in self.table.pronouns.personal if entry.lemma == word.lemma}
        fitting = own & (self.full.get(plain) or self.full.get(STRAIGHT + plain) or set())
        if plain in own or not (fitting or word.lemma in self.negators):
            return form
        return PLAIN.as_contraction(min(fitting or own), [form] if len(form) > 2 else [form[:1]])

    def _contract(self, host: DraftWord, word: DraftWord, forms: Forms, apostrophe: str) -> bool:
        """Give two words their forms as parts of one token, if there is such a token."""
        first, second = forms[host].lower(), forms[word].lower()
        parts, own = self.optional.get((first, second)), folded(word.model).removeprefix(first)
        if second in self.full.get(own, ()) and word.lemma not in self.negators:
            parts = parts or (first, own)  # The author's own: the food's good.
        if not parts:
            return False
        clitic = parts[1].upper() if is_shouted(forms[host]) else parts[1]
        forms[host] = PLAIN.as_contraction(parts[0], [forms[host]])
        as_authors = bare(word.model) == bare(forms[host] + clitic)
        forms[word] = (
            word.model[len(forms[host]) :] if as_authors else clitic.replace("'", apostrophe)
        )
        return True

    def _verb_before(self, line: Sequence[DraftWord], negation: DraftWord) -> DraftWord | None:
        """The finite verb that a negation follows, directly or past an inverted subject."""
        head, place = negation.head, line.index(negation)
        for word in reversed(line[:place]):
            auxiliary = word.relation in ("aux", "cop") and word.head is head
            operator = word.upos == "AUX" or word.lemma in self.table.verbs.operators
            if (auxiliary or (word is head and operator)) and word.feats.get("VerbForm") != "Inf":
                return word
            if not _in_subject(word, head):
                break
        return line[place - 1] if negation.model else None  # As its author had it.

    def _host(self, line: Sequence[DraftWord], verb: DraftWord) -> DraftWord | None:
        """The word of its own clause that an auxiliary leans on, if more of the clause follows."""
        place = line.index(verb)
        if not 0 < place < len(line) - 1 or line[place + 1].upos == "PUNCT":
            return None
        host, auxiliary = line[place - 1], verb.relation in ("aux", "cop")
        clause = verb.head if auxiliary else verb
        leans = auxiliary or verb.lemma in self.table.verbs.operators
        return host if leans and clause in (host.head, host) else None

    def _token(self, left: DraftWord, right: DraftWord, first: str, second: str) -> str | None:
        """The token of two neighbours. It is empty if they stay apart, and None if that is open."""
        if right.leans is None or not first[-1].isalnum():
            return None
        if bare(second) in self.clitics and right.leans:
            return first + second
        required = self.required.get((folded(first), folded(second)))
        if required == f"{folded(first)} {folded(second)}":
            return ""
        if required and (right.head in (left.head, left) or left.head is right):
            return PLAIN.as_contraction(required, [first, second])
        return "" if folded(second) in self.leaning else None

    def _join_enclitics(
        self, words: Sequence[Word], verb: DraftWord, joins: Joins, apostrophe: str
    ) -> None:
        nodes = tuple(word.node for word in words)
        for members in [members for members in joins.tokens if set(members) & set(nodes)]:
            del joins.tokens[members]
        for pair in [pair for pair in joins.spaces if pair[1] in nodes[1:]]:
            del joins.spaces[pair]
        host, *clitics = (word.form.replace(CURLY, STRAIGHT) for word in words)
        stem, ending = self._parted(host, verb)
        token = "-".join(filter(None, (with_enclitics(self.table, [stem, *clitics]), ending)))
        joins.tokens[nodes] = token.replace(STRAIGHT, apostrophe)

    def _parted(self, form: str, verb: DraftWord) -> Pair:
        """A verb's stem, and any ending that follows its clitics: `dar-lhe-á`."""
        for feats, ending in self.table.clitics.inside.items():
            fits = features.split(feats).items() <= verb.feats.items()
            if fits and (match := re.search(f"(?:{ending})$", form, re.IGNORECASE)):
                return form[: match.start()], match[0]
        return form, ""


@lru_cache(maxsize=8)
def contractions_of(table: "Table") -> Contractions:
    return Contractions(table)


def with_enclitics(table: "Table", forms: Sequence[str]) -> str:
    """The token of a verb and its enclitics: `dámelo`, `a-t-il`."""
    text = "+".join(forms).lower()
    for pattern, replacement in table.clitics.spelling:
        text = re.sub(pattern, replacement, text)
    text = unicodedata.normalize("NFC", text)
    if is_shouted(forms[0]):
        return text.upper()
    return text.capitalize() if forms[0][0].isupper() else text


def bare(form: str) -> str:
    """In lower case and without apostrophes, which people often leave out."""
    return folded(form).replace(STRAIGHT, "")


def _move(line: list[DraftWord], word: DraftWord, after: DraftWord) -> None:
    line.remove(word)
    line.insert(line.index(after) + 1, word)


def _move_past_subject(line: list[DraftWord], negation: DraftWord) -> None:
    """Put a full negation after an inverted subject, as in "Did he not go?"."""
    head = negation.head
    if head and head.child("nsubj:outer"):
        return
    later = line[line.index(negation) + 1 :]
    if subject := list(takewhile(lambda word: _in_subject(word, head), later)):
        _move(line, negation, subject[-1])


def _in_subject(word: DraftWord, head: DraftWord | None) -> bool:
    """Whether a word is part of what stands in the place of a predicate's subject."""
    top = next((above for above in word.lineage() if above.head is head), None)
    return bool(head and top and top.relation == ("expl" if head.having("expl") else "nsubj"))
