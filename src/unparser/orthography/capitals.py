"""Letter case: a new form has that of the one that it replaces, and a capital keeps its place."""

import re
from collections.abc import Callable
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.formats.parse import Row
from unparser.sentence import Word, Words, first_word
from unparser.ud.casing import PLAIN, is_shouted
from unparser.ud.punctuation import closer_of, is_enclosing
from unparser.ud.relations import DATA

Capitalise = Callable[[str], str]
_ADDRESS = re.compile(r"\w[.@/]\w\w")


def share_token_capitals(draft: Draft) -> None:
    """Give the capital of a token such as `Au` to its first word, if the token may be parted."""
    unedited = all(
        w.kept and w.followed(before) for before, w in pairwise([None, *draft.words]) if w
    )
    for word in () if unedited and draft.keep.order else draft.words:
        if word.kept and word.token and word.original and word.original.id == word.token.first:
            word.written = PLAIN.as_first_of(word.written, word.token.form)


def keep_capitals_after_marks(draft: Draft) -> None:
    """Pass a capital that follows a mark, as in a quotation, to the word that now stands there."""
    read = {w.given.id: w for w in draft.words if w.original and w.original.sentence is draft.parse}
    for before, row in pairwise(draft.parse.rows[1:]):
        mark, common = read.get(before.id), row.upos != "PROPN" and row.lemma.islower()
        if not (mark and row.form.istitle() and _calls_for_capital(before, mark, common)):
            continue
        old, new = read.get(row.id), draft.beside(mark, 1)
        if old and new is not old and common:
            old.written = old.written.lower()
        if new and new.written.islower():
            new.written = draft.inflector.capitalised(new.written)
        elif new and new.stale:
            new.capital = True


def _calls_for_capital(row: Row, mark: DraftWord, common: bool) -> bool:
    """Whether a mark explains the next capital. Only an opening quote does, before a name."""
    if row.upos != "PUNCT" or row.form == ",":
        return False
    return common or (is_enclosing(row.form) and row.form not in "([" and not _is_spaced(mark))


def _is_spaced(word: DraftWord) -> bool:
    return bool(word.original and word.original.space) and not closer_of(word.written).strip('"')


def cased(draft: Draft, words: Words, capitalised: Capitalise) -> Words:
    """Give the inflected words their letter case. `capitalised` is the inflector's."""
    line = [draft.request.words[node] for _, node in words]
    shouted = draft.keep.forms and is_shouted("".join(w.written or w.previous for w in line))
    forms = {}
    for word, (form, _) in zip(line, words, strict=True):
        built = draft.completed and not word.original
        form = _made_by_grammar(word, form, shouted) if word.stale or built else form
        replaces = word.previous and (word.stale or draft.keep.forms)
        forms[word] = _as_previous(draft, word, form, capitalised) if replaces else form
    first = first_word(forms.values())
    if first >= 0 and not (draft.completed and any(w.upos in DATA for w in line[:first])):
        _open(draft, line[first], forms, capitalised)
    return tuple(Word(w.form or forms[w], node) for w, (_, node) in zip(line, words, strict=True))


def _made_by_grammar(word: DraftWord, form: str, shouted: bool) -> str:
    """The table's form, or else the inflector's in the case of the lemma."""
    form = word.spelling or PLAIN.like(PLAIN.fold(form), word.lemma)
    if shouted:
        return form.upper()
    form = word.model if word.model == form.lower() else form
    return PLAIN.capitalised(form) if word.capital and form.islower() else form


def _as_previous(draft: Draft, word: DraftWord, form: str, capitalised: Capitalise) -> str:
    """Give a new form the case of the old one, unless the old word always has its capitals."""
    previous = word.previous
    if draft.keep.forms and previous.lower() == form.lower():
        return previous
    if not word.stale and previous[:2].lower() != form[:2].lower():
        return form  # The caller has put another word there.
    pronouns = (entry.form for entry in draft.table.pronouns.personal) if draft.has_table else ()
    if previous in (word.lemma, *pronouns):
        return form
    if is_shouted(previous) and not word.lemma.isupper():
        return "".join(map(capitalised, form)).upper()
    opens = word.original is not None and word.original.opens
    return capitalised(form) if previous.istitle() and form.islower() and not opens else form


def _open(
    draft: Draft, first: DraftWord, forms: dict[DraftWord, str], capitalised: Capitalise
) -> None:
    """Move the sentence's capital to its first word, if its author gave it one."""
    plain = forms[first].islower() and not _ADDRESS.search(forms[first])
    if draft.keep.forms:
        wanted = _opened_with_capital(draft, forms)
        _lower_former_openers(first, forms)
    else:
        wanted = plain and _awaits_capital(draft, first, forms[first])
    if plain and wanted:
        forms[first] = capitalised(forms[first])


def _awaits_capital(draft: Draft, first: DraftWord, form: str) -> bool:
    """Whether grammar made the first word, and it is no data. The inflector sees to any other."""
    if not draft.completed:
        return first.stale
    return first.upos not in DATA or (first.upos == "NUM" and form[0].isalpha())


def _opened_with_capital(draft: Draft, forms: dict[DraftWord, str]) -> bool:
    """Whether the author began the sentence with anything but a small letter."""
    opening = draft.parse.text or "A"
    for word, form in forms.items():
        if word.original and word.original.opens and word.original.sentence is draft.parse:
            opening = "A" if word.form else word.previous or word.written or form
    return not next(filter(str.isalnum, opening), "").islower()


def _lower_former_openers(first: DraftWord, forms: dict[DraftWord, str]) -> None:
    """Take the capital from each common word that once opened a sentence, and no longer does."""
    for word, form in forms.items():
        if word is first or form.endswith(".") or not (word.original and word.original.opens):
            continue
        if word.lemma[0].islower() and word.upos != "PROPN" and form[1:] == form[1:].lower():
            forms[word] = PLAIN.uncapitalised(form, word.lemma)
