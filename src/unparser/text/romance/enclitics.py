"""Split a verb from the pronouns that are joined to it: `dámelo`, `viendra-t-elle`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import product

from unparser.formats.parse import Parse, Row
from unparser.grammar.table import Table, has
from unparser.lexicon.vocabulary import Entry, Vocabulary
from unparser.orthography.contractions import with_enclitics
from unparser.text.romance.readings import clitic_forms
from unparser.text.tokens import TIGHT, Cut, retokenised
from unparser.ud import features
from unparser.ud.relations import VERBS


def split(parse: Parse, table: Table, vocabulary: Vocabulary) -> Parse:
    rows = [row for row in parse.rows if _may_be_fused(parse, row, table, vocabulary)]
    fused = [Cut([row], words) for row in rows if (words := _unfused(row, table, vocabulary))]
    parse = retokenised(parse, fused)
    inner = (Cut(run, _mesoclitic(run, table, vocabulary)) for run in _hyphenated(parse))
    parse = retokenised(parse, (cut for cut in inner if cut.new))
    runs = (Cut(run, _parts(parse, run, table, vocabulary), False) for run in _hyphenated(parse))
    return retokenised(parse, (cut for cut in runs if cut.new))


def _may_be_fused(parse: Parse, row: Row, table: Table, vocabulary: Vocabulary) -> bool:
    form = row.form.lower()
    if not form.endswith(tuple(clitic_forms(table))) or not form.isalpha():
        return False
    inside = any(span.first <= row.id <= span.last for span in parse.multiwords)
    opens = not row.head and all(other.upos == "PUNCT" for other in parse.rows if other.id < row.id)
    rivals = [entry for entry in vocabulary.analyses(form) if "Mood=Sub" not in entry.feats]
    if pattern := table.verbs.reflexive_lemma:  # A dictionary may list `siéntate` whole.
        rivals = [entry for entry in rivals if not re.fullmatch(pattern, entry.lemma)]
    return not inside and (row.upos in VERBS or opens) and (not rivals or " " in row.lemma)


def _unfused(row: Row, table: Table, vocabulary: Vocabulary) -> list[Row]:
    """A split is right if the table would spell its parts so."""
    form, forms = row.form.lower(), clitic_forms(table)
    for pronouns in (*product(forms), *product(forms, forms)):
        if (stem := form.removesuffix("".join(pronouns))) == form:
            continue
        bare = unicodedata.normalize("NFD", stem).replace("\u0301", "")
        bare = unicodedata.normalize("NFC", bare)
        for verb in (stem, bare, f"{bare}d", f"{bare}s"):
            hosts = [entry for entry in vocabulary.analyses(verb) if _is_host(table, entry)]
            if hosts and with_enclitics(table, [verb, *pronouns]) == form:
                host = max(
                    hosts, key=lambda e: (row.lemma.startswith(e.lemma), "Person=2" in e.feats)
                )
                written = verb.capitalize() if row.form[0].isupper() else verb
                upos = row.upos if row.upos in VERBS else "VERB"
                first = row._replace(form=written, lemma=host.lemma, upos=upos, feats=host.feats)
                return _with_pronouns(first, pronouns)
    return []


def _is_host(table: Table, entry: Entry) -> bool:
    feats = {"Polarity": "Pos", **features.split(entry.feats)}
    return entry.upos in VERBS and any(has(feats, wanted) for wanted in table.clitics.after)


def _hyphenated(parse: Parse) -> Iterator[list[Row]]:
    """The rows of each word that has a hyphen, however the parser has cut it."""
    run: list[Row] = []
    for row, following in zip(parse.rows, [*parse.rows[1:], None], strict=True):
        run.append(row)
        if not (following and TIGHT in row.misc and "-" in row.form[-1] + following.form[0]):
            if re.fullmatch(r"\w+(-\w+)+", "".join(part.form for part in run)):
                yield run
            run = []


def _mesoclitic(run: Sequence[Row], table: Table, vocabulary: Vocabulary) -> list[Row]:
    """The words of a verb that has its pronouns before its ending: `realizar-se-á`."""
    stem, *pronouns, ending = "".join(row.form for row in run).split("-")
    if not pronouns or not all(_is_pronoun(table, f"-{pronoun}") for pronoun in pronouns):
        return []
    bare = "".join(c for c in unicodedata.normalize("NFD", stem[-1]) if c.isalpha())
    for verb in (stem + ending, f"{stem[:-1]}{bare}r{ending}"):  # Fá-lo-ei.
        for entry in vocabulary.verbs(verb, "VerbForm=Fin", run[0].lemma)[:1]:
            outer = min(
                (row for row in run if row.head not in {r.id for r in run}), key=lambda r: r.head
            )
            first = outer._replace(form=verb, lemma=entry.lemma, upos="VERB", feats=entry.feats)
            return _with_pronouns(first, pronouns)
    return []


def _parts(parse: Parse, run: Sequence[Row], table: Table, vocabulary: Vocabulary) -> list[Row]:
    """The words of a hyphenated run: a particle, a pronoun, or a verb and its pronouns."""
    text, ids = "".join(row.form for row in run), {row.id for row in run}
    outer = min((row for row in run if row.head not in ids), key=lambda row: bool(row.head))
    whole = run[0]._replace(form=text, head=outer.head, deprel=outer.deprel)
    if _opens_question(parse, text, run[-1], table):
        return [whole._replace(lemma=text.lower(), upos="SCONJ", feats="")]
    if any(entry.form == text.lower() for forms in table.forms.values() for entry in forms):
        feats = next((entry.feats for entry in vocabulary.analyses(text, "PRON")), "")  # Celui-ci.
        return [whole._replace(lemma=text.lower(), upos="PRON", feats=feats)]
    return _verb_and_pronouns(parse, run, whole, table, vocabulary)


def _opens_question(parse: Parse, text: str, last: Row, table: Table) -> bool:
    """Whether a run that ends at `last` begins the question particle, as in "est-ce que"."""
    particle = table.questions.particle
    if not particle or text.lower() != particle[0].lemma:
        return False
    following = next((row.form for row in parse.rows if row.id > last.id), "")
    return following.lower()[:2] == particle[-1].lemma[:2]


def _verb_and_pronouns(
    parse: Parse, run: Sequence[Row], whole: Row, table: Table, vocabulary: Vocabulary
) -> list[Row]:
    """The finite verb and pronouns that make up a run, if they do. `whole` is it as one word."""
    form, *pronouns = re.split(r"(?<!-t)(?=-)", whole.form)
    if not all(_is_pronoun(table, pronoun) for pronoun in pronouns):
        return []
    finite = [entry for entry in vocabulary.analyses(form) if "VerbForm=Fin" in entry.feats]
    determined = any(row.head == whole.id and row.deprel in ("det", "case") for row in parse.rows)
    if not finite or (whole.upos == "NOUN" and determined and run[0].head):  # Un rendez-vous.
        return []
    verb = whole._replace(form=form)
    if verb.upos not in VERBS or len(run) == 1:
        verb = verb._replace(lemma=finite[0].lemma, upos="VERB", feats=finite[0].feats)
    return _with_pronouns(verb, pronouns)


def _is_pronoun(table: Table, form: str) -> bool:
    """`form` begins with its hyphen."""
    known = {entry.form for entry in table.pronouns.personal} | table.pronouns.neutral
    known |= {*clitic_forms(table), *table.spellings}
    return form.lower() in known or form[1:].lower() in known or form[1:] in table.passive.unnamed


def _with_pronouns(verb: Row, forms: Sequence[str]) -> list[Row]:
    """Their relations are settled when the clause is read."""
    pronoun = Row(0, "", "", "PRON", "", "", verb.id, "obj", line=verb.line)
    return [verb, *(pronoun._replace(form=form, lemma=form.rpartition("-")[2]) for form in forms)]
