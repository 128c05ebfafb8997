"""Make the words of a draft agree, with those that were edited or with any."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import concord, genders, paradigms, pronouns
from unparser.grammar.null_subjects import implied_subjects
from unparser.grammar.participles import is_participle
from unparser.grammar.reading import VERBS, is_finite
from unparser.grammar.table import Table
from unparser.grammar.writing import AGREEMENT, shows_no_agreement
from unparser.ud import features
from unparser.ud.agreement import Agreement, Demand
from unparser.ud.relations import NOUNS

_MODIFIERS = ("det", "amod", "nummod")


def agreement_of(draft: Draft) -> Agreement:
    return draft.table.agreeing if draft.table else draft.inflector.agreement()


def agree(draft: Draft, spread: bool = True) -> None:
    """Unsettled words gain what they lack. With `spread`, others follow an edited controller."""
    if not (draft.edited or draft.table.gendered or any(map(_lacks, draft.unsettled))):
        return
    with implied_subjects(draft):
        wanted = _wanted(draft, spread)
    for word in draft.words:
        values, defaults = wanted.get(word, {}), {}
        if word in draft.unsettled and is_finite(word) and word.feats.get("Mood") != "Imp":
            defaults = {"Number": "Sing", "Person": "3"}
        elif word in draft.unsettled and word.stale and _declines(draft.table, word):
            defaults = {"Number": "Sing", "Gender": "Masc"}
        if values := {n: v for n, v in defaults.items() if n not in word.feats} | values:
            inflect(draft, word, values)


def _lacks(word: DraftWord) -> bool:
    settled = word.feats.keys() >= {"Number", "Person"} or not is_finite(word)
    return word.upos not in VERBS or not settled


def _wanted(draft: Draft, spread: bool) -> dict[DraftWord, dict[str, str]]:
    words, edited, gendered = draft.words, draft.edited, draft.table.gendered
    wanted: dict[DraftWord, dict[str, str]] = {}
    for index, name, value, sources in _demands(draft):
        target, controllers = words[index], [words[source] for source in sources]
        changed = {name for word in controllers for name in edited.get(word, ()) if spread}
        if gendered and changed and concord.disagreed(target, controllers):
            continue
        # `les` has no gender until it becomes singular.
        gains = gendered and changed and (name not in target.feats or target.upos == "DET")
        gains = gains or (changed and is_finite(target) and name not in target.feats)
        lacks = target in draft.unsettled and name not in target.feats
        free = name not in edited.get(target, ()) and target.upos not in NOUNS
        if (name in changed or lacks or gains) and free:
            wanted.setdefault(target, {})[name] = value
            draft.consulted.update(controllers)
    return wanted


def _demands(draft: Draft) -> Iterator[Demand]:
    """Une dizaine de lettres sont arrivées: only a quantity's own modifiers agree with itself."""
    words, tree, agreement = draft.words, draft.skeleton(), agreement_of(draft)
    own = [_as_controller(draft, word) for word in words]
    outward = [feats | _passed_on(draft, word) for word, feats in zip(words, own, strict=True)]
    for link in concord.links_of(draft, outward):
        target = words[link.target]
        inner = target.head is words[link.controller] and target.relation in _MODIFIERS
        yield from agreement.demands(tree, own if inner else outward, [link])


def _passed_on(draft: Draft, quantity: DraftWord) -> dict[str, str]:
    if not (measured := _measured(draft.table, quantity)):
        return {}
    feats = _as_controller(draft, measured) | _passed_on(draft, measured)
    # Une partie du gâteau est mangée.
    whole = draft.table.gendered and (feats.get("Number") == "Plur" or not quantity.child("det"))
    return {n: v for n, v in feats.items() if n == "Number" or (n == "Gender" and whole)}


def _as_controller(draft: Draft, word: DraftWord) -> dict[str, str]:
    table = draft.table
    feats = pronouns.as_subject(table, _own(table, word))
    if "Poss" in feats and word.upos == "PRON" and not table.gendered:  # Mine is, or mine are.
        return {name: value for name, value in feats.items() if name not in AGREEMENT}
    if table.gendered and word.upos in NOUNS:
        gender = genders.gender_of(draft, word) or genders.guessed_gender(table, word)
        return feats | {"Gender": gender} if gender else feats
    return feats


def _declines(table: Table, word: DraftWord) -> bool:
    return table.gendered and (word.upos == "ADJ" or is_participle(word))


def inflect(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    """Give a word those values of person, number and gender that it can show."""
    table = draft.table
    if pronouns.entry_of(table, word):
        pronouns.choose(table, word, values)
        return
    shown = {name: value for name, value in values.items() if _shows(draft, word, name, value)}
    stale, lemma = word.stale, paradigms.paradigm_of(table, word) if shown else None
    word.change(word.feats | shown, lemma or "")
    if shows_no_agreement(table, word):
        word.stale = stale


def inherent(table: Table, word: DraftWord) -> dict[str, str]:
    """A word's features as a controller of words outside its phrase."""
    feats = _own(table, word)
    if measured := _measured(table, word):
        return feats | {"Number": inherent(table, measured).get("Number", "Sing")}
    return feats


def _measured(table: Table, word: DraftWord) -> DraftWord | None:
    """What a quantity passes its number on from: a number of people are, but the number is."""
    lemma = word.lemma.lower()
    if not table or lemma not in table.nouns.quantities or word.upos in VERBS:
        return None
    definite = any(d.feats.get("Definite") == "Def" for d in word.children("det"))
    relation = "obl" if word.upos in ("ADJ", "ADV") and not word.child("nmod") else "nmod"
    noun = word.child(relation) if not definite or lemma in table.nouns.portions else None
    return noun if noun and noun.child("case") else None


def _own(table: Table, word: DraftWord) -> dict[str, str]:
    """With what its lemma implies, and singular by default."""
    if not table or word.upos in (*VERBS, "PUNCT", "ADP"):
        return word.feats
    nouns, lemma = table.nouns, word.lemma.lower()
    feats = pronouns.implied(table, word)
    year = len(lemma) == 4 and lemma.isdigit() and not word.child("nmod")
    counts = word.upos == "NUM" and not nouns.takes_singular(lemma) and not year
    if word.upos == "PRON" and word.head and word.head.deprel == "acl:relcl":
        relative = table.questions.relative
        if lemma in table.questions.words or (relative and lemma == relative.lemma):
            feats.setdefault("PronType", "Rel")
    if word.relation != "expl":
        feats.setdefault("Number", "Plur" if counts or lemma in nouns.plural else "Sing")
    if not table.gendered and (natural := genders.listed_gender(table, lemma)):
        feats.setdefault("Gender", natural)
    for gender, lemmas in nouns.genders.items():
        if lemma in lemmas:
            feats.setdefault("Gender", gender)
    return feats


def _shows(draft: Draft, word: DraftWord, name: str, value: str) -> bool:
    table = draft.table
    if name in word.feats:
        return value not in word.feats[name].split(",")
    if table.gendered:
        return (
            word.upos != "DET"
            or paradigms.paradigm_of(table, word) is not None
            or _varies(draft, word)
        )
    if table and word.upos in VERBS:
        fixed = word.upos == "AUX" and word.lemma in table.verbs.modals
        return not fixed and word.feats.get("Mood") != "Imp"
    # The word is not marked for this feature. Other forms of it may be.
    entries = draft.vocabulary.forms(word.lemma, word.upos)
    if table and not entries:
        return word.upos != "DET"
    feats = features.join(word.feats)
    marked = [
        entry.form
        for entry in entries
        if features.split(entry.feats).get(name) == value
        and features.compatible(entry.feats, feats)
    ]
    return bool(marked) and (word.stale or word.written.lower() not in marked)


def _varies(draft: Draft, word: DraftWord) -> bool:
    return len({entry.form for entry in draft.vocabulary.forms(word.lemma)}) > 1
