"""Commas, and a list's conjunction: where a phrase needs them, and how they follow an edit."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from unparser.draft.draft import Draft
from unparser.draft.splicing import rehang
from unparser.draft.word import DraftWord
from unparser.formats.parse import BLANK, Row
from unparser.ud.marks import Mark, kind_of

#: Where an author has set these off, their commas are a pair.
_ASIDES = ("appos", "vocative", "discourse")
_ENCLOSED = (*_ASIDES, "acl:relcl")
_STOPS = frozenset(".!?…:;。！？؟—–")


def is_comma(word: DraftWord) -> bool:
    return kind_of(word.lemma) is Mark.COMMA


def is_aside(word: DraftWord) -> bool:
    """Whether a phrase needs commas: "Ann, my aunt, left", but "my aunt Ann left"."""
    if not word.head or word.child("punct"):
        return False
    after_name = word.head.upos == "PROPN"
    if word.deprel == "acl:relcl":
        return after_name and not word.head.child("det")
    names = word.upos in ("PROPN", "NUM") and word.head.upos not in ("PROPN", "PRON")
    # A name that is added to a finished sentence cannot be needed to tell who is meant.
    names &= not (word.child("det") or (word.head.original and word.loose))
    return word.deprel == "vocative" or (word.deprel == "appos" and not names)


def set_off(draft: Draft, aside: DraftWord, last: bool = False) -> None:
    """Put commas round an aside, or only before one that is `last`."""
    if last:
        draft.precede(aside.head, aside)
    _enclose(draft, aside, before=True, after=not last)


def close_opener(draft: Draft, phrase: DraftWord) -> None:
    """Put a comma after a phrase that opens its clause, as "however" and "if it rains" do."""
    if phrase.relation != "obl" and not phrase.child("punct"):
        _enclose(draft, phrase, before=False, after=True)


def punctuate_list(draft: Draft, head: DraftWord) -> None:
    """Write "a, b and c". A conjunction given on the first word or the last serves the list."""
    table, conjuncts = draft.table.punctuation, head.children("conj")
    _give_conjunction(draft, head, conjuncts)
    for word in conjuncts:
        clause = word.child("nsubj") or (word.upos == "VERB" and draft.table.verbs.drops_subject)
        joined = any(cc.lemma not in table.contrasts or not clause for cc in word.children("cc"))
        if not (joined or word.child("punct")) and (word.loose or not draft.ordered):
            _enclose(draft, word, before=True, after=False)


def _give_conjunction(draft: Draft, head: DraftWord, conjuncts: list[DraftWord]) -> None:
    """Where no conjunct has a conjunction, give the last that of the head, or else the table's."""
    if any(word.child("cc") for word in conjuncts):
        return
    own = [word for word in head.having("cc") if word.loose or not draft.ordered]
    if own and head.deprel != "conj":
        own[0].attach(conjuncts[-1])
    conjunction = draft.table.punctuation.conjunction
    if conjunction and not any(word.child("cc") for word in conjuncts):
        marked = draft.parse.rows and all(word.child("punct") for word in conjuncts)
        if not marked:
            draft.add(conjunction, conjuncts[-1])


def punctuate_added(draft: Draft) -> None:
    """Give the phrases that were added to a real sentence the marks of a built one."""
    added = [word for word in draft.words if word.loose and word.head]
    for head in dict.fromkeys(word.head for word in added if word.deprel == "conj"):
        assert head
        punctuate_list(draft, head)
    for word in added:
        opens = word.upos == "INTJ" or word.lemma in draft.table.adverbs.opening
        if is_aside(word):
            set_off(draft, word)
        elif word.head and opens and word.relation in ("advmod", "discourse"):
            for other in (word.head, *word.head.dependents):
                if other is not word and other.relation not in ("cc", "mark", "punct"):
                    draft.precede(word, other)
            close_opener(draft, word)
    for word in draft.words:
        word.loose |= word.added


def lengthen_list(draft: Draft, phrase: DraftWord) -> None:
    """Pass the conjunction of an author's list to the conjunct that has just been added."""
    others = _conjuncts(draft, phrase.head)[:-1] if phrase.head else []
    if phrase.deprel != "conj" or phrase.having("punct") or not any(w.original for w in others):
        return
    last = others[-1]
    serial = len(others) > 1 and _opening_comma(draft, last)
    if (conjunction := last.having("cc")) and not phrase.having("cc"):
        rehang(draft, conjunction[0], phrase, after=False)
        if not _opening_comma(draft, last):
            _add_comma(draft, last, after=False)
    if serial or not phrase.having("cc"):
        _add_comma(draft, phrase, after=False)


def close(draft: Draft, phrase: DraftWord) -> None:
    """Give a phrase that ends in an aside the aside's second comma."""
    line = draft.span(phrase)
    if not is_comma(line[-1]) and _aside_at(draft, line[-1], phrase, line):
        _add_comma(draft, phrase, after=True)


def open_up(draft: Draft, phrase: DraftWord) -> None:
    """Before a phrase is replaced, take away the comma that only closes an aside inside it."""
    last = [word for word in draft.span(phrase) if word is phrase or not is_comma(word)][-1]
    if aside := _aside_at(draft, last, phrase, draft.words):
        for comma in _setting_off(draft, aside):
            draft.drop(comma)


def withdraw(draft: Draft, phrase: DraftWord) -> None:
    """Repunctuate for a phrase that is about to be dropped."""
    if phrase.deprel == "conj" and phrase.head:
        _shorten_list(draft, phrase, _conjuncts(draft, phrase.head))
    elif phrase.deprel != "punct":
        for mark in _setting_off(draft, phrase):
            draft.drop(mark)


@contextmanager
def following(draft: Draft, phrase: DraftWord) -> Iterator[None]:
    """Repunctuate around a move. A pair of commas stays; one alone is needed only at the front."""
    if phrase.deprel in ("punct", "conj"):
        yield
        return
    commas = _setting_off(draft, phrase)
    for comma in commas:
        rehang(draft, comma, phrase, after=True)
    yield
    for comma in commas:
        draft.drop(comma)
    opens = next(word for word in draft.words if word.deprel != "punct")
    enclosed = len(commas) == 2 or (commas and phrase.deprel in (*_ASIDES, "advmod"))
    if enclosed:
        _add_comma(draft, phrase, after=False)
    if enclosed or (phrase in opens.lineage() and (commas or phrase.deprel == "advcl")):
        _add_comma(draft, phrase, after=True)


def untie(draft: Draft) -> None:
    """Take from a copied phrase the commas and conjunction that tied it into its sentence."""
    root = draft.root
    for word in (draft.words[0], draft.words[-1], *root.having("cc")):
        if word is not root and (is_comma(word) or word.deprel == "cc"):
            draft.drop(word)


def drop_stray_commas(draft: Draft) -> None:
    """Drop those that an edit has left at an edge or beside another mark. The author's own stay."""
    for comma in [w for w in draft.words if is_comma(w) and w.head and not w.dependents]:
        left, right = draft.beside(comma, -1), draft.beside(comma, 1)
        ended = comma.original is not None and comma.given.id == draft.parse.rows[-1].id
        if (not comma.followed(left) and _stops(left, "Ps", "Pi")) or (
            not (right.followed(comma) if right else ended) and _stops(right, "Pe")
        ):
            draft.drop(comma)


def _stops(word: DraftWord | None, *categories: str) -> bool:
    """Whether a comma is needless beside this word, or at the edge that None stands for."""
    if word is None or is_comma(word) or _STOPS.issuperset(word.lemma):
        return True
    return unicodedata.category(word.lemma[0]) in categories


def _shorten_list(draft: Draft, leaving: DraftWord, conjuncts: list[DraftWord]) -> None:
    if not (rest := [other for other in conjuncts if other is not leaving]):
        return
    last, serial = rest[-1], len(rest) > 1 and _opening_comma(draft, conjuncts[-1])
    comma, conjunction = _opening_comma(draft, last), leaving.having("cc")
    if conjunction and leaving is conjuncts[-1] and not last.having("cc"):
        rehang(draft, conjunction[0], last, after=False)
        if comma:
            rehang(draft, comma, last, after=False)
    if comma and last.having("cc") and not serial:
        draft.drop(comma)


def _setting_off(draft: Draft, phrase: DraftWord) -> list[DraftWord]:
    """The commas of a phrase, found by their place: treebanks hang them on it or on its head."""
    inside = draft.span(phrase)
    content = [word for word in inside if not is_comma(word)] or inside
    left, right = _comma_beside(draft, content[0], -1), _comma_beside(draft, content[-1], 1)
    if right and (larger := _also_closed(draft, phrase, right)):
        if right in inside:
            rehang(draft, right, larger, after=True)
        right = None
    near = [comma for comma in (left, right) if comma]
    if len(near) == 2 and any(comma.head in (phrase.head, *inside) for comma in near):
        return near
    at_edge = _is_at_edge(draft, content[0], content[-1])
    return [comma for comma in near if comma in inside or at_edge]


def _comma_beside(draft: Draft, word: DraftWord, step: int) -> DraftWord | None:
    """The neighbour on one side of a word, if it is a comma."""
    neighbour = draft.beside(word, step)
    return neighbour if neighbour and is_comma(neighbour) else None


def _is_at_edge(draft: Draft, first: DraftWord, last: DraftWord) -> bool:
    """Whether a run of words opens its sentence, or has only marks after it."""
    later = draft.words[draft.words.index(last) + 1 :]
    return draft.words[0] is first or all(word.deprel == "punct" for word in later)


def _also_closed(draft: Draft, phrase: DraftWord, comma: DraftWord) -> DraftWord | None:
    """A larger phrase that needs this comma too, as in `If you see Ann, my aunt, call me`."""
    later = draft.words[draft.place(comma) :]
    if comma.head and comma.head.deprel in ("conj", "parataxis") and comma.head in later:
        return comma.head
    for larger in phrase.lineage()[1:-1]:
        if [word for word in draft.span(larger) if not is_comma(word)][-1] in later:
            break
        fronted = larger.deprel in ("advcl", "obl", "ccomp") and larger.head in later
        if fronted or _is_opened_aside(draft, larger, draft.words):
            return larger
    return None


def _aside_at(
    draft: Draft, last: DraftWord, phrase: DraftWord, line: list[DraftWord]
) -> DraftWord | None:
    """The aside within a phrase that its last word belongs to."""
    inner = last.lineage()[: -len(phrase.lineage())]
    return next((word for word in inner if _is_opened_aside(draft, word, line)), None)


def _is_opened_aside(draft: Draft, phrase: DraftWord, line: list[DraftWord]) -> bool:
    at = line.index(draft.span(phrase)[0])
    return phrase.deprel in _ENCLOSED and any(map(is_comma, line[max(at - 1, 0) : at + 1]))


def _conjuncts(draft: Draft, head: DraftWord) -> list[DraftWord]:
    return sorted(head.having("conj"), key=draft.place)


def _opening_comma(draft: Draft, phrase: DraftWord) -> DraftWord | None:
    first = draft.span(phrase)[0]
    return first if is_comma(first) else None


def _enclose(draft: Draft, phrase: DraftWord, before: bool, after: bool) -> None:
    """Add commas to a phrase that is still to be ordered."""
    members, comma = [phrase, *phrase.dependents], draft.table.punctuation.comma
    opening, closing = (draft.add(comma, phrase) if wanted else None for wanted in (before, after))
    for word in members:
        draft.precede(opening, word, closing)


def _add_comma(draft: Draft, phrase: DraftWord, after: bool) -> None:
    """Put the author's kind of comma at one edge of a phrase."""
    rows = draft.parse.rows
    mark = next((row.lemma for row in rows if kind_of(row.lemma) is Mark.COMMA), ",")
    comma = phrase.of(Row(0, BLANK, mark, "PUNCT", "", "", 0, "punct"))
    comma.form = mark
    draft.words.append(comma)
    rehang(draft, comma, phrase, after)
