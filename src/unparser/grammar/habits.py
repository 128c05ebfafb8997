"""The author's contractions and capitals, kept through an edit.

`I'm` has no past tense but `I was`. So that a later edit can give `I'm` back, the token is noted in
MISC. So is a lower-case `i`.
"""

from itertools import pairwise

from unparser.formats.parse import misc_value
from unparser.grammar.contracting import bare, contractions_of
from unparser.grammar.reading import VERBS, read
from unparser.grammar.sketch import Refused, Sketch, Word
from unparser.ud.punctuation import is_enclosing

VERB, NEGATION, SPELLING = NOTES = "ContractedVerb", "ContractedNegation", "SpeltAs"


def contraction(sketch: Sketch, word: Word) -> str:
    """The token in which the author joined this word to the one before, or nothing."""
    if bare(word.row.form) not in contractions_of(sketch.table).clitics:
        return ""
    hosts = (row.form for row in sketch.parse.rows if row.id == word.row.id - 1)
    return next(hosts, "") + word.row.form


def remember(sketch: Sketch, head: Word, name: str, word: Word, token: str) -> None:
    """The word should lean on another if the author's word in its role did."""
    token = _noted(head, name, token)
    sketch.contracted[word], sketch.habits[word] = bool(token), token


def keep(sketch: Sketch) -> None:
    """A contraction that an edit has touched is made again if the new words allow it."""
    table, words = sketch.table, sketch.words
    _require_separable(sketch)
    _keep_capitals(sketch)
    proper = {entry.form for entry in table.pronouns.personal if not entry.form.islower()}
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        if word.stale and word.upos == "PRON":
            slip = word.row.form.islower() and word.row.form.capitalize() in proper
            sketch.habits[word] = _noted(word, SPELLING, word.row.form * slip)
        moved = (before.row.id if before else 0) + 1 != word.row.id
        touched = word.stale or moved or (before and (before.stale or before in sketch.contracted))
        touched = touched or (after and (after.stale or after.row.id != word.row.id + 1))
        if word in sketch.contracted or not touched:
            continue
        head = word.head if word.head and word.relation in ("aux", "cop", "advmod") else word
        token = contraction(sketch, word)
        if word.lemma in contractions_of(table).negators:
            remember(sketch, head, NEGATION, word, token)
            if before and token:
                sketch.contracted.setdefault(before, False)
        elif word.upos == "PRON" and token and (word.stale or (before and before.stale)):
            raise Refused(f"{token!r} cannot be taken apart")
        elif word.upos in VERBS:
            involved = word.stale or token or (after and contraction(sketch, after))
            if involved and word in read(sketch, head).verbs[:1]:
                remember(sketch, head, VERB, word, token)


def _keep_capitals(sketch: Sketch) -> None:
    """A capital after a mark, as in a quotation, belongs to the place and not to the word."""
    by_id, capitalised = {word.row.id: word for word in sketch.words}, sketch.inflector.capitalised
    for mark, row in pairwise(sketch.parse.rows[1:]):
        old, opens = by_id.get(row.id), mark.upos == "PUNCT" and mark.id in by_id
        common = row.upos != "PROPN" and row.lemma.islower()
        if not (opens and row.form.istitle() and (common or is_enclosing(mark.form))):
            continue
        new = sketch.beside(by_id[mark.id], 1)
        if old and new is not old and common:
            old.row = old.row._replace(form=row.form.lower())
        if new and new.row.form.islower():
            new.row = new.row._replace(form=capitalised(new.row.form))
        elif new and new.stale:
            sketch.capitals.add(new)


def _require_separable(sketch: Sketch) -> None:
    """Half of `wanna` cannot change."""
    by_id = {word.row.id: word for word in sketch.words}
    for span in sketch.parse.multiwords:
        words = [by_id[n] for n in range(span.first, span.last + 1) if n in by_id]
        if any(word.stale for word in words):
            for word in words:
                if "Abbr" in word.feats and not word.stale and not contraction(sketch, word):
                    raise Refused(f"{span.form!r} cannot be taken apart")


def _noted(word: Word, name: str, value: str) -> str:
    """The first note stands, since it is the author's own."""
    noted = misc_value(word.row.misc, name)
    if value and not noted and not set(value) & set("|=\t "):
        word.row = word.row._replace(misc=f"{name}={value}|{word.row.misc}".rstrip("|"))
    return noted or value
