"""Edit how the addressee is spoken to: `tú` or `usted`, with their verbs and possessives."""

from collections.abc import Sequence

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import inflect, null_subjects
from unparser.grammar.clause import finite_verb, is_impersonal
from unparser.grammar.paradigms import possessor, set_possessor
from unparser.grammar.rewrite import people
from unparser.grammar.sections import Pronoun
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table
from unparser.grammar.words import among, conjuncts, predicate_of
from unparser.ud import features
from unparser.ud.features import omit, only
from unparser.ud.relations import VERBS

FORMAL, INFORMAL = "Form", "Infm"
_FAMILIAR = {"Person": "2", "Number": "Sing"}


def set_polite(draft: Draft, picked: Sequence[DraftWord], value: str) -> None:
    """A sentence has one addressee, so all its words for them change if any is picked."""
    table = draft.table
    polite = dict(table.pronouns.polite_features)
    familiar = only(_FAMILIAR, *polite)
    old, new = (familiar, polite) if value == FORMAL else (polite, familiar)
    fused = _fused(draft) if value == FORMAL else []
    if value == FORMAL:
        _read_command(draft)
    with null_subjects(draft):
        found = [w for w in draft.words if _addresses(draft, w, {"Person": "2"} | old, picked)]
        verbs = [v for w in draft.words if (v := finite_verb(w)) and people.subject_of(w) in found]
        if not _is_reached(draft, picked, found, verbs, fused):
            raise Inapplicable(f"no word for the addressee can take Polite={value}")
        _require_whole(draft, verbs, old)
        _require_one(draft, verbs, new)
        found += [w for w in draft.words if w not in found and _is_bound(draft, w, found, old)]
        _flag_others(draft, found, old)
    _set_all(draft, found, value, new)
    for word in fused:
        _part(table, word)
    for verb in verbs:
        inflect(draft, verb, new)
        draft.consulted.add(verb)
    _arrange_clitics(table, found)


def _is_reached(
    draft: Draft,
    picked: Sequence[DraftWord],
    found: list[DraftWord],
    verbs: list[DraftWord],
    fused: list[DraftWord],
) -> bool:
    """Whether there is a word for the addressee, and it, its clause or the root is picked."""
    heads = {word.head for word in found} | set(map(predicate_of, verbs))
    reached = {draft.root, *found, *verbs, *heads, *fused}
    return bool(found or fused) and not reached.isdisjoint(picked)


def _set_all(draft: Draft, found: list[DraftWord], value: str, new: dict[str, str]) -> None:
    """Change the addressee's pronouns and possessives, and fuse them with their prepositions."""
    for word in found:
        if not word.added:
            _set(draft, word, value, new)
    for word in found:
        _fuse(draft, word)


def _arrange_clitics(table: Table, found: list[DraftWord]) -> None:
    """Arrange again each group of clitics in which one has changed."""
    for head in {word.head for word in found if word.head and clitics.is_clitic(table, word)}:
        clitics.arranged(table, clitics.of(table, head), after=False)


def _read_command(draft: Draft) -> None:
    """Take `introduce` for a command where it opens a sentence, although it is a statement too."""
    verb = draft.root
    first = all(word.upos in ("PUNCT", "INTJ", "ADV") for word in draft.before(verb))
    asks = among(verb.dependents, [draft.table.punctuation.final.get("Int", "?")])
    unsaid = draft.table.verbs.drops_subject and not verb.child("nsubj", "csubj", "expl", "aux")
    if not first or asks or not unsaid or is_impersonal(draft.table, verb):
        return
    others = (_features(draft.table, word).get("Person") == "2" for word in draft.words)
    addressed = any(others) or among(
        verb.dependents, [draft.table.punctuation.final.get("Exc", "!")]
    )
    for word in conjuncts(verb) if addressed else ():
        entries = draft.vocabulary.verbs(word.text, "Mood=Imp|Number=Sing|Person=2", word.lemma)
        if entries and word.feats.get("Person") == "3" and not word.child("nsubj"):
            word.lemma, word.feats = entries[0].lemma, dict(features.split(entries[0].feats))
            draft.flag("doubt", word, f"{word!r} is taken for a command")


def _fused(draft: Draft) -> list[DraftWord]:
    """The tokens such as `contigo`, which are a preposition and the familiar pronoun."""
    return [word for word in draft.words if _parts(draft.table, word)]


def _parts(table: Table, word: DraftWord) -> tuple[str, Pronoun] | None:
    pairs = (
        pair.split() for pair, token in table.contractions.required.items() if token == word.text
    )
    entries = [entry for entry in table.pronouns.personal if "Person=2" in entry.feats]
    return next(((first, e) for first, second in pairs for e in entries if e.form == second), None)


def _part(table: Table, word: DraftWord) -> None:
    """Write such a token as its preposition and the polite pronoun."""
    if parts := _parts(table, word):
        feats = dict(features.split(parts[1].feats)) | {"Polite": FORMAL}
        forms = (e.form for e in table.pronouns.personal if features.split(e.feats) == feats)
        word.spelling, word.stale = f"{parts[0]} {next(forms, parts[1].form)}", True


def _fuse(draft: Draft, pronoun: DraftWord) -> None:
    """Write a preposition and its new pronoun as one word, where the language does."""
    for marker in pronoun.children("case"):
        if token := draft.table.contractions.required.get(f"{marker.text} {pronoun.spelling}"):
            pronoun.spelling = token
            draft.remove(marker)


def _require_whole(draft: Draft, verbs: list[DraftWord], old: dict[str, str]) -> None:
    """Refuse if a verb that can only be the addressee's would stay."""
    cell = {"Person": "2"} | old
    for word in draft.words if cell["Person"] == "2" else ():
        entries = draft.vocabulary.analyses(word.text) if word.upos in VERBS else []
        listed = [dict(features.split(entry.feats)) for entry in entries if entry.listed]
        if word not in verbs and listed and all(cell.items() <= e.items() for e in listed):
            raise Refused(f"{word!r} is for the addressee, but its subject is not understood")


def _features(table: Table, word: DraftWord) -> dict[str, str]:
    """Those of a pronoun, a dropped subject or the owner of a possessive. Others have none."""
    if word.added:
        return word.feats
    if pronouns.entry_of(table, word):
        return pronouns.implied(table, word)
    return possessor(table, word) or {}


def _addresses(
    draft: Draft, word: DraftWord, old: dict[str, str], picked: Sequence[DraftWord]
) -> bool:
    """Whether a word is surely for the addressee. A dropped third person is, if it is picked."""
    feats = _features(draft.table, word)
    if not pronouns.as_subject(draft.table, feats).items() >= old.items():
        return False
    if feats.get("Person") == "2":
        return True
    verb = finite_verb(word.head) if word.added and word.head else None
    commands = verb and verb.feats.get("Mood") == "Imp"
    return bool(
        verb and (commands or verb in picked or word.head in picked)
    ) and not people.is_dummy(draft, word)


def _is_bound(draft: Draft, word: DraftWord, found: list[DraftWord], old: dict[str, str]) -> bool:
    """Whether a word of the third person is the addressee's: "usted se lava sus manos"."""
    feats = _features(draft.table, word)
    if word.added or not word.head or feats.get("Person") != old.get("Person", "2"):
        return False
    doubled = clitics.is_clitic(draft.table, word) and any(
        w.head is word.head and w.child("case") for w in found
    )
    if not ("Reflex" in feats or possessor(draft.table, word)):
        return doubled and feats.get("Case") == "Dat"
    subject = next(filter(None, map(people.subject_of, word.head.lineage())), None)
    return subject in found and feats.get("Person") == "3"


def _require_one(draft: Draft, verbs: list[DraftWord], new: dict[str, str]) -> None:
    """Where the polite form is the plural, a plural predicate shows that several are meant."""
    for head in map(predicate_of, verbs if new.get("Number") == "Sing" else ()):
        if head not in verbs and head.feats.get("Number") == "Plur" and not head.child("case"):
            raise Inapplicable(f"{head!r} shows that several people are addressed")


def _flag_others(draft: Draft, found: list[DraftWord], old: dict[str, str]) -> None:
    """Where the polite form is the third person, any such word may be the addressee's."""
    for word in draft.words if old.get("Person") == "3" else ():
        feats = _features(draft.table, word)
        unsure = word.added or possessor(draft.table, word) or feats.get("Case") == "Dat"
        if (
            unsure
            and word not in found
            and feats.get("Person") == "3"
            and not people.is_dummy(draft, word)
        ):
            shown = word.head if word.added else word
            draft.flag("doubt", shown, f"{shown!r} stays, but may be meant for the addressee")


def _set(draft: Draft, word: DraftWord, value: str, new: dict[str, str]) -> None:
    table, feats = draft.table, _features(draft.table, word)
    if not pronouns.entry_of(table, word):
        return set_possessor(draft, word, feats | new)
    own = "Person" in new and "Reflex" not in feats and value == FORMAL
    if own and clitics.is_clitic(table, word):
        word.deprel = "obj" if _is_direct(table, word) else "iobj"
    word.feats = omit(feats, "Polite") | ({"Polite": value} if own else new)
    word.lemma, word.spelling, word.stale = "_", "", True
    pronouns.choose(table, word, dict(word.feats))


def _is_direct(table: Table, clitic: DraftWord) -> bool:
    """Whether `te` is a direct object, which its form does not show and parsers cannot tell."""
    verb = clitic.head
    if not verb or any(w is not clitic for w in verb.children("obj", "ccomp")):
        return False
    return verb.lemma in table.persons.object_of
