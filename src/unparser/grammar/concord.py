"""The links of agreement in a language whose adjectives and participles show gender."""

from collections.abc import Iterator

from unparser.formats.parse import BLANK
from unparser.grammar import clitics, participles
from unparser.grammar.null_subjects import as_written, finite_verb
from unparser.grammar.paradigms import paradigm_of
from unparser.grammar.participles import auxiliaries_of, is_participle
from unparser.grammar.reading import is_finite, is_impersonal
from unparser.grammar.sketch import Sketch, Word
from unparser.ud import features
from unparser.ud.controllers import NOUNS, Bundles, Link, links

Subjects = dict[Word, Link]


def links_of(sketch: Sketch, bundles: Bundles) -> Iterator[Link]:
    """The links of any language, corrected and extended. A modifier passes its link on."""
    found = list(links(sketch.tree(), bundles))
    if not sketch.table.gendered:
        yield from found
        return
    subjects = {sketch.words[k.target]: k for k in found if k.kind.startswith("subject")}
    corrected = (_corrected(sketch, link, subjects) for link in found)
    further = (link for word in sketch.words for link in _further(sketch, word, subjects))
    found = [*filter(None, corrected), *further]
    yield from found
    for link in found:  # La plus belle, en la que.
        for word in sketch.words[link.target].children("det") if link.roles != ("verb",) else ():
            yield link._replace(target=sketch.place(word), roles=("det",))


def disagreed(target: Word, controllers: list[Word]) -> bool:
    """Whether a modifier or reflexive did not agree before the edit, and so belongs elsewhere."""
    if len(controllers) > 1 or is_finite(target) or target.upos == "DET":
        return False
    [controller] = controllers
    if controller.row.form == BLANK:  # Its old features are not known.
        return False
    (person, number), (own_person, own_number) = as_written(controller), as_written(target)
    if "Reflex" in target.feats and controller.upos in NOUNS and own_person != person:
        return True
    genders = {features.split(word.row.feats).get("Gender") for word in (controller, target)}
    if (
        genders == {"Masc", "Fem"}
        and target.relation in ("amod", "acl")
        and controller.upos == "NOUN"
    ):
        marked = features.split(controller.row.feats)["Gender"] == controller.feats.get("Gender")
        if marked and target.row.id > controller.row.id + 1:
            return True
    return {number, own_number} == {"Sing", "Plur"} and person != "2"  # Vous êtes fatigué.


def _corrected(sketch: Sketch, link: Link, subjects: Subjects) -> Link | None:
    table, target = sketch.table, sketch.words[link.target]
    controller = sketch.words[link.controller]
    if target.lemma in table.adjectives.invariable:
        return None
    if link.roles == ("verb",):
        head = target.head if target.head and target.relation in ("aux", "cop") else target
        if controller.lemma in table.pronouns.neutral and head.upos in NOUNS:
            return link._replace(controller=sketch.place(head), resolved=False)
        return None if table.verbs.drops_subject and is_impersonal(table, head) else link
    if link.roles == ("reflexive",) or (target.upos == "DET" and target.head is controller):
        return link
    if _declines(target):
        return _of_adjective(sketch, link, subjects)
    if target.upos not in ("PRON", "NUM") or not paradigm_of(table, target):
        return None
    if target.child("cop") and not target.child("case"):  # Elles sont celles qui restent.
        return link._replace(roles=("predicate",))
    if target.head is controller and target.deprel in ("det", "nmod:poss", "nummod"):
        return link if target.upos == "NUM" else link._replace(roles=("det",))
    return None


def _of_adjective(sketch: Sketch, link: Link, subjects: Subjects) -> Link | None:
    """Or of a participle."""
    target, controller = sketch.words[link.target], sketch.words[link.controller]
    if target.relation in ("aux", "cop") or target.child("case"):
        return None
    if auxiliaries_of(target):
        return link if _follows_subject(sketch, target) else None
    indirect = controller.relation == "iobj" or controller.feats.get("Case") == "Dat"
    if target.deprel == "xcomp" and target.head and (indirect or "Reflex" in controller.feats):
        if target.head not in subjects:  # Me parece bueno; se siente solo.
            return None
        link = subjects[target.head]._replace(target=link.target)
    first = target.head if target.deprel == "conj" and target.head else target
    if first.head is controller and (first.relation not in ("amod", "acl") or target.child("mark")):
        return None
    return link._replace(roles=("participle" if is_participle(target) else "predicate",))


def _further(sketch: Sketch, word: Word, subjects: Subjects) -> Iterator[Link]:
    table = sketch.table
    if is_participle(word) and auxiliaries_of(word) and not _follows_subject(sketch, word):
        if before := participles.preceding_object(table, word):
            roles = tuple(f"object:{auxiliary.lemma}" for auxiliary in auxiliaries_of(word))
            roles += tuple(f"participle:{auxiliary.lemma}" for auxiliary in auxiliaries_of(word))
            yield Link(sketch.place(before), sketch.place(word), "object", roles)
    elif participles.is_relative(word) and word.relation != "det":
        inflects = paradigm_of(table, word) or word.child("det")
        if inflects and (noun := participles.antecedent(word)):
            yield Link(sketch.place(noun), sketch.place(word), "relative", ("relative",))
    elif word.relation in ("advcl", "acl") and word.head in subjects:
        # Cansada, salió sin despedirse.
        if finite_verb(word) or word.child("nsubj", "det") or not word.head:
            return
        subject = subjects[word.head]
        if _declines(word) and (auxiliaries_of(word) or not word.child("case")):
            yield subject._replace(target=sketch.place(word), roles=("participle",))
        if pronoun := clitics.reflexive(table, word):
            yield subject._replace(target=sketch.place(pronoun), roles=("reflexive",))


def _declines(word: Word) -> bool:
    return word.upos == "ADJ" or is_participle(word)


def _follows_subject(sketch: Sketch, word: Word) -> bool:
    return word.upos == "ADJ" or participles.follows_subject(sketch.table, word)
