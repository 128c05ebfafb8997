"""Hold a parser's lemmas and features against the dictionary, and mend what it can settle."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from unparser.formats.parse import Parse, Row
from unparser.grammar.table import Table
from unparser.lexicon.vocabulary import Entry, Vocabulary
from unparser.text.romance.repairs import repaired
from unparser.ud import features

VERBS = ("VERB", "AUX")
_INFLECTING = (*VERBS, "NOUN", "ADJ", "ADV")
#: These come from a verb's subject, so its form alone cannot overrule them.
_AGREEING = ("Number", "Person")


class Proofreader:
    def __init__(self, vocabulary: Vocabulary, table: Table | None = None) -> None:
        self.vocabulary = vocabulary
        #: The grammar of a language with clitics, whose parses need repairs of their own.
        self.table = table if table and table.clitics.order else None
        self.analyses = lru_cache(maxsize=1 << 13)(self._analyses)
        self.explains = lru_cache(maxsize=1 << 13)(self._explains)
        self._word = lru_cache(maxsize=1 << 14)(self._reanalysed)

    def mended(self, parse: Parse) -> Parse:
        if self.table:
            parse = repaired(parse, self.table, self.vocabulary)
        rows = {row.id: row for row in (*parse.rows, self._first_word(parse))}
        governing = {row.head for row in parse.rows if row.deprel.startswith("nsubj")}
        for row in list(rows.values()):
            settled = self.table and "VerbForm=Fin" in row.feats  # By its repairs.
            if row.upos in _INFLECTING and not settled:
                bound = (row.head if row.upos == "AUX" else row.id) in governing
                lemma, feats = self._word(row.form, row.lemma, row.upos, row.feats, bound)
                rows[row.id] = row._replace(lemma=lemma, feats=feats)
        for old in parse.rows:  # A verb took its number from its subject, before that was mended.
            number = {n: v for n, v in features.split(rows[old.id].feats).items() if n == "Number"}
            for verb in (
                _finite_verbs(old, rows.values()) if rows[old.id].feats != old.feats else ()
            ):
                if self.fits(verb, number):
                    rows[verb.id] = verb._replace(
                        feats=features.join({**features.split(verb.feats), **number})
                    )
        return replace(parse, rows=tuple(rows.values()))

    def fits(self, row: Row, values: Mapping[str, str]) -> bool:
        """Whether the word's form stands with these values too, or no form is known for them."""
        feats = features.join({**features.split(row.feats), **values})
        if self.explains(row.form, row.lemma, row.upos, feats):
            return True
        known = self.vocabulary.forms(row.lemma, "VERB" if row.upos in VERBS else row.upos)
        return not any(features.compatible(entry.feats, feats) for entry in known)

    def _first_word(self, parse: Parse) -> Row:
        """Its capital says nothing, so `Wildfires` is taken for a name, and `Jake` for none."""
        row = parse.rows[0]
        parts = [other for other in parse.rows if other.head == row.id]
        if not row.form.istitle() or any(other.upos == "PROPN" for other in parts):
            return row
        entries = self.vocabulary.analyses(row.form)
        if row.upos == "NOUN" and "Number=Sing" in row.feats and not parts and "subj" in row.deprel:
            named = not entries or self.vocabulary.parts_of_speech(row.form).get("PROPN", 0) > 0.1
            return row._replace(lemma=row.form, upos="PROPN") if named else row
        plural = bool(entries) and all(
            "Number=Sing" not in e.feats for e in entries if e.upos == "NOUN"
        )
        plural = plural and entries[0].feats == "Number=Plur"
        if row.upos == "PROPN" and plural and all(entry.upos != "PROPN" for entry in entries):
            verbs = _finite_verbs(row, parse.rows)
            if verbs and all(self.fits(verb, {"Number": "Plur"}) for verb in verbs):
                return row._replace(lemma=entries[0].lemma, upos="NOUN", feats="Number=Plur")
        return row

    def _analyses(self, form: str, upos: str) -> list[Entry]:
        """The treebank has slips of its own, so a rare analysis of a common form is left out."""
        tags = VERBS if upos in VERBS else (upos,)
        form = form.replace("’", "'")
        # People leave the apostrophe out of `I'm`.
        spellings = (form, f"'{form}") if upos in VERBS and len(form) < 3 else (form,)
        found = [e for s in spellings for e in self.vocabulary.analyses(s) if e.upos in tags]
        most = max((entry.occurrences for entry in found), default=0)
        listed = any(not entry.occurrences for entry in found)
        least = max(most / 200, listed)
        return [entry for entry in found if not 0 < entry.occurrences <= least]

    def _explains(self, form: str, lemma: str, upos: str, feats: str) -> bool:
        """Whether this lemma with these features is known to have this form."""
        lemma = self.vocabulary.fold(lemma)
        own = [e for e in self.analyses(form, upos) if e.lemma == lemma]
        own = [entry for entry in own if features.compatible(entry.feats, feats)]
        wanted = set(features.pairs(feats))

        def closeness(entry: Entry) -> int:
            return len(wanted.intersection(features.pairs(entry.feats)))

        # A dictionary has `walk` for the present, and `walks` for the one cell that differs.
        rivals = [e for e in self.vocabulary.forms(lemma, upos) if not e.occurrences]
        rivals = [e for e in rivals if wanted.issuperset(features.pairs(e.feats))]
        best = max(map(closeness, rivals), default=0)
        return any(closeness(entry) >= best for entry in own)

    def _reanalysed(
        self, form: str, lemma: str, upos: str, feats: str, bound: bool
    ) -> tuple[str, str]:
        """The lemma and features. A `bound` verb has a subject."""
        entries, folded = self.analyses(form, upos), self.vocabulary.fold(lemma)
        given = features.split(feats)
        options, moods = [], {features.split(entry.feats).get("Mood") for entry in entries}
        for entry in entries:
            theirs = features.split(entry.feats)
            changes = {n: v for n, v in theirs.items() if given.get(n, v) != v}
            if upos not in VERBS:
                changes |= {"Degree": theirs["Degree"]} if not feats and "Degree" in theirs else {}
            elif (
                "VerbForm" in changes
                or (bound and changes.keys() & _AGREEING)
                or (changes.get("Mood") in ("Imp", "Sub") and "Ind" in moods)
            ):
                continue
            mended = features.join({**given, **changes})
            if self.explains(form, entry.lemma, upos, mended):
                # The parser saw the context, so its lemma wins unless the treebank never has it.
                attested = entry.occurrences > 1
                rank = len(changes) * bool(feats), not attested, entry.lemma != folded
                options.append((rank, entry.lemma, mended))
        if not options:
            return lemma, feats
        _, best, mended = min(options, key=lambda option: option[0])
        return lemma if best == folded else best, mended


def _finite_verbs(subject: Row, rows: Iterable[Row]) -> list[Row]:
    """Those that agree with this word, if it is a subject."""
    if not subject.deprel.startswith("nsubj"):
        return []
    group = (r for r in rows if r.id == subject.head or (r.head, r.upos) == (subject.head, "AUX"))
    return [row for row in group if row.upos in VERBS and "Person=3" in row.feats]
