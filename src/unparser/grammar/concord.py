"""The links of agreement in a language whose adjectives and participles show gender."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import clitics, participles
from unparser.grammar.null_subjects import as_written, finite_verb
from unparser.grammar.paradigms import paradigm_of
from unparser.grammar.participles import auxiliaries_of, is_participle
from unparser.grammar.reading import is_finite, is_impersonal
from unparser.ud import features
from unparser.ud.controllers import Bundles, Link, links
from unparser.ud.relations import NOUNS

Subjects = dict[DraftWord, Link]


def links_of(draft: Draft, bundles: Bundles) -> Iterator[Link]:
    """The links of any language, corrected and extended. A modifier passes its link on."""
    found = list(links(draft.skeleton(), bundles))
    if not draft.table.gendered:
        yield from found
        return
    subjects = {draft.words[k.target]: k for k in found if k.kind.startswith("subject")}
    corrected = (_corrected(draft, link, subjects) for link in found)
    further = (link for word in draft.words for link in _further(draft, word, subjects))
    found = [*filter(None, corrected), *further]
    yield from found
    for link in found:  # La plus belle, en la que.
        for word in draft.words[link.target].children("det") if link.roles != ("verb",) else ():
            yield link._replace(target=draft.place(word), roles=("det",))


def disagreed(target: DraftWord, controllers: list[DraftWord]) -> bool:
    """Whether a modifier or reflexive did not agree before the edit, and so belongs elsewhere."""
    if len(controllers) > 1 or is_finite(target) or target.upos == "DET":
        return False
    [controller] = controllers
    if not controller.written:  # Its old features are not known.
        return False
    (person, number), (own_person, own_number) = as_written(controller), as_written(target)
    if "Reflex" in target.feats and controller.upos in NOUNS and own_person != person:
        return True
    genders = {features.split(word.given.feats).get("Gender") for word in (controller, target)}
    if (
        genders == {"Masc", "Fem"}
        and target.relation in ("amod", "acl")
        and controller.upos == "NOUN"
    ):
        marked = features.split(controller.given.feats)["Gender"] == controller.feats.get("Gender")
        if marked and target.given.id > controller.given.id and not target.followed(controller):
            return True
    return {number, own_number} == {"Sing", "Plur"} and person != "2"  # Vous êtes fatigué.


def _corrected(draft: Draft, link: Link, subjects: Subjects) -> Link | None:
    table, target = draft.table, draft.words[link.target]
    controller = draft.words[link.controller]
    if target.lemma in table.adjectives.invariable:
        return None
    if link.roles == ("verb",):
        head = target.head if target.head and target.relation in ("aux", "cop") else target
        if controller.lemma in table.pronouns.neutral and head.upos in NOUNS:
            return link._replace(controller=draft.place(head), resolved=False)
        return None if table.verbs.drops_subject and is_impersonal(table, head) else link
    if link.roles == ("reflexive",) or (target.upos == "DET" and target.head is controller):
        return link
    if _declines(target):
        return _of_adjective(draft, link, subjects)
    if target.upos not in ("PRON", "NUM") or not paradigm_of(table, target):
        return None
    if target.child("cop") and not target.child("case"):  # Elles sont celles qui restent.
        return link._replace(roles=("predicate",))
    if target.head is controller and target.deprel in ("det", "nmod:poss", "nummod"):
        return link if target.upos == "NUM" else link._replace(roles=("det",))
    return None


def _of_adjective(draft: Draft, link: Link, subjects: Subjects) -> Link | None:
    """Or of a participle."""
    target, controller = draft.words[link.target], draft.words[link.controller]
    if target.relation in ("aux", "cop") or target.child("case"):
        return None
    if auxiliaries_of(target):
        return link if _follows_subject(draft, target) else None
    indirect = controller.relation == "iobj" or controller.feats.get("Case") == "Dat"
    if target.deprel == "xcomp" and target.head and (indirect or "Reflex" in controller.feats):
        if target.head not in subjects:  # Me parece bueno; se siente solo.
            return None
        link = subjects[target.head]._replace(target=link.target)
    first = target.head if target.deprel == "conj" and target.head else target
    if first.head is controller and (first.relation not in ("amod", "acl") or target.child("mark")):
        return None
    return link._replace(roles=("participle" if is_participle(target) else "predicate",))


def _further(draft: Draft, word: DraftWord, subjects: Subjects) -> Iterator[Link]:
    table = draft.table
    if is_participle(word) and auxiliaries_of(word) and not _follows_subject(draft, word):
        if before := participles.preceding_object(table, word):
            roles = tuple(f"object:{auxiliary.lemma}" for auxiliary in auxiliaries_of(word))
            roles += tuple(f"participle:{auxiliary.lemma}" for auxiliary in auxiliaries_of(word))
            yield Link(draft.place(before), draft.place(word), "object", roles)
    elif participles.is_relative(word) and word.relation != "det":
        inflects = paradigm_of(table, word) or word.child("det")
        if inflects and (noun := participles.antecedent(word)):
            yield Link(draft.place(noun), draft.place(word), "relative", ("relative",))
    elif word.relation in ("advcl", "acl") and word.head in subjects:
        # Cansada, salió sin despedirse.
        if finite_verb(word) or word.child("nsubj", "det") or not word.head:
            return
        subject = subjects[word.head]
        if _declines(word) and (auxiliaries_of(word) or not word.child("case")):
            yield subject._replace(target=draft.place(word), roles=("participle",))
        if pronoun := clitics.reflexive(table, word):
            yield subject._replace(target=draft.place(pronoun), roles=("reflexive",))


def _declines(word: DraftWord) -> bool:
    return word.upos == "ADJ" or is_participle(word)


def _follows_subject(draft: Draft, word: DraftWord) -> bool:
    return word.upos == "ADJ" or participles.follows_subject(draft.table, word)
