"""Make the words of a draft agree, by the links of `ud.controllers` and those that gender adds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import auxiliaries_of, finite_verb, is_impersonal, is_modal
from unparser.grammar.noun_phrase import inherent, measured, own_features
from unparser.grammar.paradigms import paradigm_of
from unparser.grammar.sections import Template
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table, has
from unparser.grammar.words import (
    among,
    first_conjunct,
    instances,
    is_copular,
    is_finite,
    is_participle,
    is_relative,
    predicate_of,
)
from unparser.ud import features
from unparser.ud.agreement import Agreement, Demand
from unparser.ud.controllers import Link, links
from unparser.ud.features import AGREEMENT, omit, only
from unparser.ud.relations import AUXILIARIES, NOUNS, VERBS

_MODIFIERS = ("det", "amod", "nummod")
#: The link from each predicate to its subject.
Subjects = dict[DraftWord, Link]


def agree(draft: Draft, spread: bool = True) -> None:
    """Give unsettled words what they lack. With `spread`, others follow an edited controller."""
    table = draft.table
    if not (draft.edited or table.gender.modifiers_agree or any(map(_lacks, draft.unsettled))):
        return
    with null_subjects(draft):
        wanted = _wanted(draft, spread)
    for word in [word for word in draft.words if word in wanted or word in draft.unsettled]:
        defaults = _defaults(table, word) if word in draft.unsettled else {}
        if values := omit(defaults, *word.feats) | wanted.get(word, {}):
            inflect(draft, word, values)


def spread(draft: Draft) -> None:
    """Spread the features of blank words. A noun takes the number of a blank modifier or verb."""
    words = draft.words
    bundles = [inherent(draft.table, word) for word in words]
    draft.edited = {word: _blank_features(word) for word in words if not word.written}
    try:
        for target, name, value, sources in _agreement(draft).demands(draft.skeleton(), bundles):
            word, controller = words[target], words[sources[0]]
            disagrees = name in draft.edited.get(word, ()) and word.feats.get(name, value) != value
            free = len(sources) == 1 and controller not in draft.edited
            if disagrees and free and name == "Number":
                inflect(draft, controller, {name: word.feats[name]})
                draft.edited[controller] = {name}
        agree(draft)
    except Refused as reason:
        draft.flag("unmet", None, f"agreement is not met: {reason}")


def inflect(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    """Give a word those values of person, number and gender that it can show."""
    table = draft.table
    if pronouns.entry_of(table, word):
        pronouns.choose(table, word, values)
        return
    shown = {name: value for name, value in values.items() if _shows(draft, word, name, value)}
    stale, lemma = word.stale, paradigm_of(table, word) if shown else None
    word.change(word.feats | shown, lemma or "")
    if shown and word.written:  # An earlier step may have spelt it for its other features.
        word.spelling = ""
    if word.lemma not in table.forms and any(has(word.feats, f) for f in table.verbs.invariable):
        word.stale = stale


def gender_controllers(draft: Draft) -> dict[DraftWord, list[DraftWord]]:
    """For each word that shows another's gender, that other with its conjuncts."""
    words, tree = draft.words, draft.skeleton()
    found = list(links(tree, [_as_controller(draft, word) for word in words]))
    extended = _with_gender(draft, found) if draft.table.gender.modifiers_agree else found
    demands = _agreement(draft).demands(tree, [{"Gender": "Masc"}] * len(words), extended)
    return {
        words[target]: [words[source] for source in sources]
        for target, name, _, sources in demands
        if name == "Gender" and words[target].upos not in NOUNS
    }


def as_written(word: DraftWord) -> tuple[str, str | None]:
    """A word's person and number before any edit."""
    feats = features.split(word.given.feats)
    return feats.get("Person", "3"), feats.get("Number")


def agrees_after(table: Table, auxiliaries: Iterable[DraftWord]) -> bool:
    """Whether a participle agrees with its subject after one of these auxiliaries."""
    return any(f"participle:{word.lemma}" in table.agreement for word in auxiliaries)


# Which words take which values.


def _agreement(draft: Draft) -> Agreement:
    return draft.table.agreeing if draft.table else draft.inflector.agreement()


def _blank_features(word: DraftWord) -> set[str]:
    """The features that a blank word passes on. A subject also has those of its lemma."""
    numbered = word.child("nummod") and "Number" not in word.feats
    return set(
        AGREEMENT if word.relation == "nsubj" and not numbered else only(word.feats, *AGREEMENT)
    )


def _lacks(word: DraftWord) -> bool:
    settled = word.feats.keys() >= {"Number", "Person"} or not is_finite(word)
    return word.upos not in VERBS or not settled


def _defaults(table: Table, word: DraftWord) -> dict[str, str]:
    """The values of a word that finds nothing to agree with."""
    if is_finite(word) and word.feats.get("Mood") != "Imp":
        return {"Number": "Sing", "Person": "3"}
    declines = word.stale and table.gender.modifiers_agree and _declines(word)
    return {"Number": "Sing", "Gender": "Masc"} if declines else {}


def _wanted(draft: Draft, spread: bool) -> dict[DraftWord, dict[str, str]]:
    wanted: dict[DraftWord, dict[str, str]] = {}
    for index, name, value, sources in _demands(draft):
        target, controllers = draft.words[index], [draft.words[source] for source in sources]
        changed = {name for word in controllers for name in draft.edited.get(word, ()) if spread}
        if _follows(draft, target, name, controllers, changed):
            wanted.setdefault(target, {})[name] = value
            draft.consulted.update(controllers)
    return wanted


def _follows(
    draft: Draft, target: DraftWord, name: str, controllers: list[DraftWord], changed: set[str]
) -> bool:
    """Whether a word takes a feature from controllers whose `changed` features were edited."""
    if name in draft.edited.get(target, ()) or target.upos in NOUNS:
        return False
    lacks = name not in target.feats
    if changed and draft.table.gender.modifiers_agree:
        # `les` has no gender until it becomes singular.
        gains = name in changed or lacks or target.upos == "DET"
        return gains and not _disagreed(target, controllers)
    return name in changed or (
        lacks and (target in draft.unsettled or bool(changed and is_finite(target)))
    )


def _disagreed(target: DraftWord, controllers: list[DraftWord]) -> bool:
    """Whether a modifier or reflexive did not agree before the edit, and so belongs elsewhere."""
    controller, *others = controllers
    if others or not controller.written or is_finite(target) or target.upos == "DET":
        return False
    (person, number), (own_person, own_number) = as_written(controller), as_written(target)
    if "Reflex" in target.feats and controller.upos in NOUNS and own_person != person:
        return True
    numbers_clash = {number, own_number} == {"Sing", "Plur"} and person != "2"  # Vous êtes fatigué.
    return numbers_clash or _of_another_noun(target, controller)


def _of_another_noun(modifier: DraftWord, noun: DraftWord) -> bool:
    """Whether a modifier was written some way after a noun, and in the other gender."""
    gender, own = (features.split(word.given.feats).get("Gender") for word in (noun, modifier))
    clash = {gender, own} == {"Masc", "Fem"} and gender == noun.feats.get("Gender")
    apart = modifier.given.id > noun.given.id and not modifier.followed(noun)
    return clash and apart and modifier.relation in ("amod", "acl") and noun.upos == "NOUN"


def _demands(draft: Draft) -> Iterator[Demand]:
    """The values that each word should have. Only a quantity's modifiers agree with itself."""
    words, tree, agreement = draft.words, draft.skeleton(), _agreement(draft)
    own = [_as_controller(draft, word) for word in words]
    outward = [feats | _passed_on(draft, word) for word, feats in zip(words, own, strict=True)]
    addressed = [pronouns.as_subject(draft.table, feats) for feats in outward]
    # Where nothing was edited, and no link is made from another, only unsettled words can change.
    every = draft.edited or draft.table.gender.modifiers_agree
    targets = None if every else [n for n, word in enumerate(words) if word in draft.unsettled]
    found = list(links(tree, outward, targets))
    for link in _with_gender(draft, found) if draft.table.gender.modifiers_agree else found:
        target = words[link.target]
        inner = target.head is words[link.controller] and target.relation in _MODIFIERS
        personal = link.roles in (("verb",), ("reflexive",))
        yield from agreement.demands(
            tree, own if inner else addressed if personal else outward, [link]
        )


def _as_controller(draft: Draft, word: DraftWord) -> dict[str, str]:
    if word.deprel in ("det", "amod") and word.upos in ("DET", "ADJ") and not word.dependents:
        return word.feats
    return draft.table.gender.as_controller(draft, word, own_features(draft.table, word))


def _passed_on(draft: Draft, quantity: DraftWord) -> dict[str, str]:
    """The features that a quantity takes from its noun: "une dizaine de lettres sont arrivées"."""
    if not (noun := measured(draft.table, quantity)):
        return {}
    feats = _as_controller(draft, noun) | _passed_on(draft, noun)
    whole = feats.get("Number") == "Plur" or not quantity.child("det")  # Une partie est mangée.
    return (
        only(feats, "Number", "Gender")
        if whole and draft.table.gender.on_nouns
        else only(feats, "Number")
    )


def _declines(word: DraftWord) -> bool:
    return word.upos == "ADJ" or is_participle(word)


def _shows(draft: Draft, word: DraftWord, name: str, value: str) -> bool:
    """Whether a word has another form for this value."""
    table = draft.table
    if name in word.feats:
        return value not in word.feats[name].split(",")
    if table.gender.modifiers_agree:
        if word.upos != "DET" or paradigm_of(table, word):
            return True
        return len({entry.form for entry in draft.vocabulary.forms(word.lemma)}) > 1
    if table and word.upos in VERBS:
        return not is_modal(table, word) and word.feats.get("Mood") != "Imp"
    if table and not draft.vocabulary.forms(word.lemma, word.upos):
        return word.upos != "DET"
    entries = draft.vocabulary.forms(word.lemma, word.upos, f"{name}={value}")
    marked = [e.form for e in entries if features.compatible(e.feats, features.join(word.feats))]
    return bool(marked) and word.kept.lower() not in marked


# Subjects that only a verb's ending shows.


@contextmanager
def null_subjects(draft: Draft) -> Iterator[None]:
    """While words agree, give a verb with no subject a pronoun of its own person and number."""
    nulls = []
    if draft.table.gender.trusts_forms:
        for head in list(draft.root.subtree()):
            if (verb := finite_verb(head)) and not _has_subject(draft.table, head, verb):
                feats = only(head.feats | verb.feats, *AGREEMENT)
                feats = {"PronType": "Rel"} if _is_gapped(draft.table, head, verb) else feats
                null = draft.add(Template("_", "X", "nsubj", features.join(feats)), head)
                draft.edited[null] = draft.edited.get(verb, set()) | draft.edited.get(head, set())
                nulls.append(null)
    try:
        yield
    finally:
        for null in nulls:
            draft.remove(null)
            del draft.edited[null]


def _has_subject(table: Table, head: DraftWord, verb: DraftWord) -> bool:
    """Whether a predicate has its own subject, or that of the one it is coordinated with."""
    if head.child("nsubj", "csubj", "expl:subj"):
        return True
    first = finite_verb(head.head) if head.deprel == "conj" and head.head else None
    if not first or is_impersonal(table, head):
        return False
    own, other = as_written(verb), as_written(first)
    return own == other or None in (*own, *other) or not table.verbs.drops_subject


def _is_gapped(table: Table, head: DraftWord, verb: DraftWord) -> bool:
    """Whether a treebank has taken the subject of a relative clause for a conjunction."""
    markers = head.children("mark")
    if head.relation != "acl" or not head.head or len(markers) != 1 or markers[0].dependents:
        return False
    return bool(instances(markers, table.questions.relative)) and as_written(verb) == as_written(
        head.head
    )


# The links of a language whose adjectives and participles show gender.


def _with_gender(draft: Draft, found: list[Link]) -> Iterator[Link]:
    """Correct and extend the links of any language. A modifier passes its link on."""
    subjects = {draft.words[k.target]: k for k in found if k.kind.startswith("subject")}
    corrected = (_corrected(draft, link, subjects) for link in found)
    further = (link for word in draft.words for link in _further(draft, word, subjects))
    found = [*filter(None, corrected), *further]
    yield from found
    for link in found:
        if link.roles != ("verb",):
            for word in draft.words[link.target].children("det"):  # La plus belle, en la que.
                yield link._replace(target=draft.place(word), roles=("det",))


def _corrected(draft: Draft, link: Link, subjects: Subjects) -> Link | None:
    table, target, controller = draft.table, draft.words[link.target], draft.words[link.controller]
    if target.lemma in table.adjectives.invariable:
        return None
    if link.roles == ("verb",):
        head = predicate_of(target)
        if controller.lemma in table.pronouns.neutral and head.upos in NOUNS:  # Ce sont des amis.
            return link._replace(controller=draft.place(head), resolved=False)
        return None if table.verbs.drops_subject and is_impersonal(table, head) else link
    if link.roles == ("reflexive",) or (target.upos == "DET" and target.head is controller):
        return link
    if _declines(target):
        return _of_adjective(draft, link, subjects)
    listed = target.upos in ("PRON", "NUM") and paradigm_of(table, target)
    return _of_pronoun(link, target, controller) if listed else None


def _of_pronoun(link: Link, target: DraftWord, controller: DraftWord) -> Link | None:
    """The link of a pronoun or numeral that has forms in the table."""
    if is_copular(target):  # Elles sont celles qui restent.
        return link._replace(roles=("predicate",))
    if target.head is controller and target.deprel in ("det", "nmod:poss", "nummod"):
        return link if target.upos == "NUM" else link._replace(roles=("det",))
    return None


def _of_adjective(draft: Draft, link: Link, subjects: Subjects) -> Link | None:
    """The link of an adjective or participle."""
    target, controller = draft.words[link.target], draft.words[link.controller]
    if target.relation in AUXILIARIES or target.child("case"):
        return None
    if auxiliaries_of(target):
        return link if _follows_subject(draft.table, target) else None
    indirect = controller.relation == "iobj" or controller.feats.get("Case") == "Dat"
    if target.deprel == "xcomp" and target.head and (indirect or "Reflex" in controller.feats):
        if target.head not in subjects:  # Me parece bueno; se siente solo.
            return None
        link = subjects[target.head]._replace(target=link.target)
    first = first_conjunct(target)
    if first.head is controller and (first.relation not in ("amod", "acl") or target.child("mark")):
        return None
    return link._replace(roles=("participle" if is_participle(target) else "predicate",))


def _further(draft: Draft, word: DraftWord, subjects: Subjects) -> Iterator[Link]:
    """The links to a word from its object, its antecedent or the subject above it."""
    table = draft.table
    if is_participle(word) and auxiliaries_of(word) and not _follows_subject(table, word):
        yield from _of_participle(draft, word)
    elif is_relative(word) and word.relation != "det":
        inflects = paradigm_of(table, word) or word.child("det")
        if inflects and (noun := antecedent(word)):
            yield Link(draft.place(noun), draft.place(word), "relative", ("relative",))
    elif (
        word.head and word.relation in _MODIFIERS and "Reflex" in pronouns.implied(table, word.head)
    ):
        if above := next((w for w in word.head.lineage() if w in subjects), None):  # A sí mismos.
            yield subjects[above]._replace(target=draft.place(word), roles=("predicate",))
    elif word.relation in ("advcl", "acl") and word.head and word.head in subjects:
        yield from _of_adjunct(draft, word, subjects[word.head])


def _of_participle(draft: Draft, word: DraftWord) -> Iterator[Link]:
    """The link to a participle from an object that precedes it."""
    if before := _preceding_object(draft.table, word):
        kinds = ("object", "participle")
        roles = tuple(f"{kind}:{verb.lemma}" for kind in kinds for verb in auxiliaries_of(word))
        yield Link(draft.place(before), draft.place(word), "object", roles)


def _of_adjunct(draft: Draft, word: DraftWord, subject: Link) -> Iterator[Link]:
    """The links of a clause with no subject: "Cansada, salió sin despedirse"."""
    compares = among(word.children("mark"), draft.table.degree.comparers)  # Mieux que prévu.
    if finite_verb(word) or word.child("nsubj", "det") or compares:
        return
    if _declines(word) and (auxiliaries_of(word) or not word.child("case")):
        yield subject._replace(target=draft.place(word), roles=("participle",))
    if pronoun := clitics.reflexive(draft.table, word):
        yield subject._replace(target=draft.place(pronoun), roles=("reflexive",))


def _follows_subject(table: Table, word: DraftWord) -> bool:
    """Whether a predicate agrees with its subject: "elle s'est lavée", but "lavé les mains"."""
    if word.upos == "ADJ" or not agrees_after(table, auxiliaries_of(word)):
        return word.upos == "ADJ"
    pronoun = clitics.reflexive(table, word)
    other = any(part is not pronoun for part in word.children("obj", "ccomp"))
    other |= any(part.upos == "NOUN" for part in word.children("compound")[:1])  # Rendu compte.
    bare = (part for part in word.children("xcomp") if not part.child("mark"))
    other |= any(part.feats.get("VerbForm") == "Inf" for part in bare)  # Elle s'est fait aider.
    return not (pronoun and (other or word.lemma in table.verbs.indirect))


def _preceding_object(table: Table, verb: DraftWord) -> DraftWord | None:
    """The object before a participle: "je l'ai vue", "la lettre que j'ai écrite"."""
    infinitive = any(other.feats.get("VerbForm") == "Inf" for other in verb.children("xcomp"))
    for word in verb.children("obj"):
        if is_relative(word):
            return antecedent(word)
        weak = clitics.is_clitic(table, word) and "Reflex" not in word.feats
        if (weak or among(word.children("det"), table.questions.words)) and not infinitive:
            return word
    return None


def antecedent(pronoun: DraftWord) -> DraftWord | None:
    """The noun that a relative pronoun stands for."""
    word = pronoun
    while word.head and word.relation != "acl":
        word = word.head
    return word.head
