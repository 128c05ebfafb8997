"""Agreement where participles and adjectives show gender, and a verb may stand for its subject."""

from collections.abc import Iterator
from contextlib import contextmanager

from unparser.formats.parse import BLANK
from unparser.grammar import clitics
from unparser.grammar.paradigms import paradigm_of
from unparser.grammar.reading import VERBS, is_finite, is_impersonal
from unparser.grammar.sketch import Sketch, Word
from unparser.grammar.table import Table, Template
from unparser.language import features
from unparser.language.controllers import NOUNS, Bundles, Link, links

_SHOWN = ("Person", "Number", "Gender")


def is_participle(word: Word) -> bool:
    feats = word.feats
    return word.upos in VERBS and feats.get("VerbForm") == "Part" and feats.get("Tense") != "Pres"


@contextmanager
def implied_subjects(sketch: Sketch) -> Iterator[None]:
    """While words agree, a verb with no subject has a pronoun of its own person and number."""
    ghosts = []
    for head in list(sketch.root.subtree()) if sketch.table.gendered else ():
        verb = _finite(head)
        if not verb or head.child("nsubj", "csubj", "expl:subj") or _shares(sketch, head, verb):
            continue
        feats = {n: v for w in (head, verb) for n, v in w.feats.items() if n in _SHOWN}
        feats = {"PronType": "Rel"} if _is_relative(sketch, head, verb) else feats
        ghosts.append(ghost := sketch.add(Template("_", "X", "nsubj", features.join(feats)), head))
        sketch.edited[ghost] = sketch.edited.get(verb, set()) | sketch.edited.get(head, set())
    try:
        yield
    finally:
        for ghost in ghosts:
            sketch.remove(ghost)
            del sketch.edited[ghost]


def links_of(sketch: Sketch, bundles: Bundles) -> Iterator[Link]:
    """The links of any language, corrected and extended. A modifier passes its link on."""
    table, words = sketch.table, sketch.words
    found = list(links(sketch.tree(), bundles))
    if not table.gendered:
        yield from found
        return
    subjects = {words[link.target]: link for link in found if link.kind.startswith("subject")}
    corrected = (_corrected(sketch, bundles, link, subjects) for link in found)
    for link in (*filter(None, corrected), *_further(sketch, subjects)):
        yield link
        target = words[link.target]
        if link.roles and (target.upos in ("ADJ", "PRON", "DET") or is_participle(target)):
            for word in target.children("det"):  # La plus belle, en la que.
                yield link._replace(target=sketch.place(word), roles=("det",))


def _corrected(
    sketch: Sketch, bundles: Bundles, link: Link, subjects: dict[Word, Link]
) -> Link | None:
    table, target, controller = sketch.table, *(sketch.words[i] for i in link[1::-1])
    head = target.head if target.head and target.relation in ("aux", "cop") else target
    if target.lemma in table.adjectives.invariable or target.upos == "ADP":
        return None
    if link.roles == ("verb",):
        if controller.lemma in table.pronouns.neutral and head.upos in NOUNS:
            return link._replace(controller=sketch.place(head), resolved=False)
        return None if is_impersonal(table, head) else link
    if link.roles == ("reflexive",):
        return link
    if target.upos in ("PRON", "NUM") and target.head is controller:
        listed = paradigm_of(table, target) and target.deprel in ("nmod:poss", "det", "nummod")
        return (
            link._replace(roles=(*link.roles, "det"[: 3 * (target.upos == "PRON")]))
            if listed
            else None
        )
    if target.upos == "DET" or (target.upos != "ADJ" and not is_participle(target)):
        return link if target.upos == "DET" else None
    helpers = _helpers(target)
    if helpers or target is not head:
        return None if _ignores_subject(table, target, helpers) else link
    own = bundles[link.controller]
    indirect = (
        controller.relation == "iobj" or "Reflex" in own or controller.feats.get("Case") == "Dat"
    )
    if target.deprel == "xcomp" and indirect and target.head:  # Me parece bueno; se siente solo.
        if not (subject := subjects.get(target.head)):
            return None
        link = subject._replace(target=link.target)
    first = target.head if target.deprel == "conj" and target.head else target
    modifies = first.head is controller
    if modifies and (first.relation not in ("amod", "acl") or target.child("case", "mark")):
        return None
    return link._replace(roles=("participle" if is_participle(target) else "predicate",))


def _further(sketch: Sketch, subjects: dict[Word, Link]) -> Iterator[Link]:
    table = sketch.table
    for place, word in enumerate(sketch.words):
        helpers = _helpers(word) if is_participle(word) or word.upos == "ADJ" else []
        if is_participle(word) and helpers:
            if (before := _preceding_object(sketch, word)) and _ignores_subject(
                table, word, helpers
            ):
                yield Link(sketch.place(before), place, "object", tuple(_of_object(table)))
        elif (is_participle(word) or word.upos == "ADJ") and not helpers:
            loose = word.relation in ("advcl", "acl") and not word.child("nsubj", "case", "det")
            if loose and word.head and (subject := subjects.get(word.head)):  # Cansada, salió.
                yield subject._replace(target=place, roles=("participle",))
        elif "Rel" in word.feats.get("PronType", "") and word.upos == "PRON":
            inflects = paradigm_of(table, word) or word.child("det")
            if inflects and word.relation != "det" and (noun := _antecedent(word)):
                yield Link(sketch.place(noun), place, "relative", ("relative",))


def _of_object(table: Table) -> Iterator[str]:
    return (role for role in table.agreement if role.startswith("object:"))


def _ignores_subject(table: Table, verb: Word, helpers: list[Word]) -> bool:
    """Elle a mangé, and also elle s'est lavé les mains."""
    if not is_participle(verb) or verb.relation in ("aux", "cop"):
        return verb.upos in VERBS
    if not any(f"participle:{helper.lemma}" in table.agreement for helper in helpers):
        return True
    pronoun = clitics.reflexive(table, verb)
    other = any(word is not pronoun for word in verb.children("obj", "ccomp"))
    return bool(pronoun) and (other or verb.lemma in table.verbs.indirect)


def _preceding_object(sketch: Sketch, verb: Word) -> Word | None:
    for word in verb.children("obj"):
        if "Rel" in word.feats.get("PronType", ""):
            return _antecedent(word)
        asked = any(other.lemma in sketch.table.questions.words for other in word.children("det"))
        weak = clitics.slot(sketch.table, word) is not None and "Reflex" not in word.feats
        if (asked or weak) and not verb.child("xcomp"):
            return word
    return None


def _antecedent(pronoun: Word) -> Word | None:
    word = pronoun
    while word.head and word.relation != "acl":
        word = word.head
    return word.head


def _helpers(word: Word) -> list[Word]:
    """Its auxiliaries and copula, or those that it shares."""
    own = word.children("aux", "cop")
    return own or (_helpers(word.head) if word.deprel == "conj" and word.head else [])


def _finite(head: Word) -> Word | None:
    verbs = [] if head.relation in ("aux", "cop") else [*head.children("aux", "cop"), head]
    return next((word for word in verbs if word.upos in VERBS and is_finite(word)), None)


def _as_written(word: Word) -> tuple[str, str | None]:
    feats = features.split(word.row.feats)
    return feats.get("Person", "3"), feats.get("Number")


def _shares(sketch: Sketch, head: Word, verb: Word) -> bool:
    """Whether a coordinated verb has the subject of the first."""
    if head.deprel != "conj" or not head.head or not (first := _finite(head.head)):
        return False
    if is_impersonal(sketch.table, head):
        return False
    alike = _as_written(verb) == _as_written(first) or not (
        _as_written(verb)[1] and _as_written(first)[1]
    )
    return alike or not sketch.table.verbs.drops_subject


def _is_relative(sketch: Sketch, head: Word, verb: Word) -> bool:
    """A treebank may take the subject of a relative clause for a conjunction."""
    relative, markers = sketch.table.questions.relative, head.children("mark")
    if head.relation != "acl" or not head.head or not relative or len(markers) != 1:
        return False
    bare = markers[0].lemma == relative.lemma and not markers[0].dependents
    return bare and _as_written(verb) == _as_written(head.head)


def disagreed(target: Word, controllers: list[Word]) -> bool:
    """Whether a modifier or reflexive did not agree before the edit, and so belongs elsewhere."""
    if len(controllers) > 1 or is_finite(target) or target.upos == "DET":
        return False
    if controllers[0].row.form == BLANK:  # Its old features are not known.
        return False
    numbers = {_as_written(word)[1] for word in (target, *controllers)}
    return numbers == {"Sing", "Plur"} and controllers[0].upos != "PRON"
