"""Split a verb from the pronouns that are joined to it: `dámelo`, `viendra-t-elle`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from unparser.formats.parse import Multiword, Parse, Row
from unparser.grammar import clitics
from unparser.grammar.table import Table, has
from unparser.lexicon.vocabulary import Entry, Vocabulary
from unparser.ud import features

_VERBS = ("VERB", "AUX")
_TIGHT = "SpaceAfter=No"


def split(parse: Parse, table: Table, vocabulary: Vocabulary) -> Parse:
    for row in parse.rows[::-1]:
        inside = any(span.first <= row.id <= span.last for span in parse.multiwords)
        if not inside and (found := _fused(parse, row, table, vocabulary)):
            parse = _replaced(parse, [row], found, fused=True)
    for run in reversed(list(_hyphenated(parse))):
        if found := _parts(parse, run, table, vocabulary):
            parse = _replaced(parse, [parse.rows[row.id - 1] for row in run], found, fused=False)
    return parse


def _fused(parse: Parse, row: Row, table: Table, vocabulary: Vocabulary) -> list[Row]:
    """A split is right if the table would spell its parts so."""
    form, forms = row.form.lower(), " ".join(table.clitics.order).split()
    if not form.endswith(tuple(forms)) or not form.isalpha():
        return []
    opens = all(other.upos == "PUNCT" for other in parse.rows[: row.id - 1])
    rivals = [e for e in vocabulary.analyses(form) if "Mood=Sub" not in e.feats]
    if pattern := table.verbs.reflexive_lemma:  # A dictionary may list `siéntate` whole.
        rivals = [entry for entry in rivals if not re.fullmatch(pattern, entry.lemma)]
    if not (row.upos in _VERBS or (opens and not row.head)) or (rivals and " " not in row.lemma):
        return []
    for pronouns in (*product(forms), *product(forms, forms)):
        stem = form.removesuffix("".join(pronouns))
        plain = unicodedata.normalize(
            "NFC", unicodedata.normalize("NFD", stem).replace("\u0301", "")
        )
        for verb in (stem, plain, f"{plain}d", f"{plain}s") if stem != form else ():
            hosts = [e for e in vocabulary.analyses(verb) if _is_host(table, e)]
            if hosts and clitics.token(table, [verb, *pronouns]) == form:
                host = max(
                    hosts, key=lambda e: (row.lemma.startswith(e.lemma), "Person=2" in e.feats)
                )
                written = verb.capitalize() if row.form[0].isupper() else verb
                upos = row.upos if row.upos in _VERBS else "VERB"
                first = row._replace(form=written, lemma=host.lemma, upos=upos, feats=host.feats)
                return [first, *(_pronoun(row, pronoun) for pronoun in pronouns)]
    return []


def _is_host(table: Table, entry: Entry) -> bool:
    feats = {"Polarity": "Pos", **features.split(entry.feats)}
    return entry.upos in _VERBS and any(has(feats, wanted) for wanted in table.clitics.after)


def _hyphenated(parse: Parse) -> Iterator[list[Row]]:
    """The rows of each word that has a hyphen, however the parser has cut it."""
    run: list[Row] = []
    for row, following in zip(parse.rows, [*parse.rows[1:], None], strict=True):
        run.append(row)
        joined = following and _TIGHT in row.misc and "-" in row.form[-1] + following.form[0]
        if not joined:
            if re.fullmatch(r"\w+(-\w+)+", "".join(part.form for part in run)):
                yield run
            run = []


def _parts(parse: Parse, run: Sequence[Row], table: Table, vocabulary: Vocabulary) -> list[Row]:
    text = "".join(row.form for row in run)
    if table.questions.particle and text.lower() == table.questions.particle[0].lemma:
        following = parse.rows[run[-1].id : run[-1].id + 1]
        if following and following[0].form.lower()[:2] == table.questions.particle[-1].lemma[:2]:
            return [run[0]._replace(form=text, lemma=text.lower(), upos="SCONJ", feats="")]
    verb, *pronouns = re.split(r"(?<!-t)(?=-)", text)
    known = {entry.form for entry in table.pronouns.personal} | table.pronouns.neutral
    known |= {*" ".join(table.clitics.order).split(), *table.spellings}
    if not all(
        p.lower() in known or p[1:].lower() in known or p[1:] in table.passive.unnamed
        for p in pronouns
    ):
        return []
    finite = [e for e in vocabulary.analyses(verb) if "VerbForm=Fin" in e.feats]
    determined = any(r.head == run[0].id and r.deprel in ("det", "case") for r in parse.rows)
    if not finite or (run[0].upos == "NOUN" and determined and run[0].head):  # Un rendez-vous.
        return []
    first = run[0]._replace(form=verb)
    if first.upos not in _VERBS or len(run) == 1:
        first = first._replace(lemma=finite[0].lemma, upos="VERB", feats=finite[0].feats)
    return [first, *(_pronoun(first, pronoun) for pronoun in pronouns)]


def _pronoun(verb: Row, form: str) -> Row:
    """Its relation is settled when the clause is read."""
    return Row(0, form, form.rpartition("-")[2], "PRON", "", "", verb.id, "obj", line=verb.line)


def _replaced(parse: Parse, old: Sequence[Row], new: Sequence[Row], fused: bool) -> Parse:
    start, end, growth = old[0].id, old[-1].id, len(new) - len(old)

    def moved(number: int) -> int:
        return number + growth if number > end else min(number, start)

    outer = min((row for row in old if not start <= row.head <= end), key=lambda r: bool(r.head))
    inner = "" if fused else _TIGHT
    rows = [row._replace(misc=inner) for row in new]
    rows[0] = rows[0]._replace(head=outer.head, deprel=outer.deprel)
    rows[-1] = rows[-1]._replace(misc="" if fused else old[-1].misc)
    rows = [*parse.rows[: start - 1], *rows, *parse.rows[end:]]
    spans = [s._replace(first=moved(s.first), last=moved(s.last)) for s in parse.multiwords]
    spans += [Multiword(start, end + growth, old[0].form, old[0].misc)] * fused
    numbered = (row._replace(id=n, head=moved(row.head)) for n, row in enumerate(rows, 1))
    return replace(parse, rows=tuple(numbered), multiwords=tuple(sorted(spans)))
