"""A noun's article, chosen by the noun's features and by what stands around it."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar.paradigms import is_before, paradigm_of, plain
from unparser.grammar.sections import Template
from unparser.grammar.table import Table, has


def article_of(table: Table, noun: DraftWord) -> DraftWord | None:
    return next(iter(_words(table, noun)), None)


def definiteness(table: Table, noun: DraftWord) -> str | None:
    """What its article says. None if another word takes the article's place."""
    if article := article_of(table, noun):
        name = _name(table, noun)
        key = next(k for k, entry in table.articles.items() if entry and entry.lemma == name)
        own = article.feats.get("Definite") if not table.gendered else None
        return own or ("Def" if "Definite=Def" in key else "Ind")
    if any(word.deprel != "det:predet" for word in noun.children("det", "nmod:poss")):
        return None
    plural = {"Definite": "Ind", "Number": "Plur", "Mass": "No"}
    bare = not any(has(plural, key) for key in table.articles)
    return "Ind" if bare and noun.feats.get("Number") == "Plur" else "None"


def write_article(draft: Draft, noun: DraftWord, definite: str, name: str | None = None) -> None:
    """`name` is the lemma of the article to write, if the table is not to choose."""
    table = draft.table
    feats = _surroundings(draft, noun) | {"Definite": definite}
    entries = table.articles.items()
    named = (entry for _, entry in entries if entry and entry.lemma == name)
    template = next(named, None) or next((e for key, e in entries if has(feats, key)), None)
    if noun.child("nummod") and definite == "Ind":
        template = None
    old = _words(table, noun)
    if old and template and _name(table, noun) == template.lemma:
        return
    for part in _parts(table, template):
        new = draft.add(part, noun)
        draft.unsettled.add(new)
        draft.move([new], old[0] if old else _opening(draft, noun))
    for word in old:
        draft.remove(word)


def follow_polarity(draft: Draft, head: DraftWord) -> None:
    """After an edit: il a du pain, il n'a pas de pain."""
    table = draft.table
    negative = [entry.lemma for key, entry in table.articles.items() if entry and "Polarity" in key]
    for noun in _objects(head) if negative else ():
        name, negated = _name(table, noun), _is_negated(table, noun)
        if not name and not negated and any(w.lemma in negative for w in noun.children("case")):
            raise Refused(f"the article of {noun!r} is not understood")
        if definiteness(table, noun) != "Ind" or not name:
            continue
        draft.consulted.add(noun)
        if negated and not any(w.lemma in table.degree.absolute for w in noun.children("amod")):
            noun.notes.setdefault(Note.ARTICLE, name)
            write_article(draft, noun, "Ind")
        elif not negated and name in negative:
            write_article(draft, noun, "Ind", noun.notes.get(Note.ARTICLE))


def _words(table: Table, noun: DraftWord) -> list[DraftWord]:
    lemmas = {entry.lemma for entry in table.articles.values() if entry}
    found = [
        w for w in noun.children("det") if (paradigm_of(table, w) or w.lemma.lower()) in lemmas
    ]
    return [part for word in found for part in (word, *word.children("fixed"))]


def _name(table: Table, noun: DraftWord) -> str:
    lemmas = [paradigm_of(table, word) or word.lemma.lower() for word in _words(table, noun)]
    compounds = table.compound_articles.items()
    found = (name for name, parts in compounds if [part.lemma for part in parts] == lemmas)
    return next(found, lemmas[0] if lemmas else "")


def _parts(table: Table, template: Template | None) -> tuple[Template, ...]:
    return table.compound_articles.get(template.lemma, (template,)) if template else ()


def _surroundings(draft: Draft, noun: DraftWord) -> dict[str, str]:
    table = draft.table
    feats = {"Number": "Sing", **noun.feats}
    mass = noun.lemma.lower() in table.nouns.mass and feats["Number"] == "Sing"
    feats.setdefault("Mass", "Yes" if mass else "No")
    feats["Polarity"] = "Neg" if _is_negated(table, noun) else "Pos"
    first = noun.head if noun.deprel == "conj" and noun.head else noun
    if preposition := noun.child("case") or first.child("case"):
        feats["Preposition"] = preposition.lemma
    if modifier := noun.child("amod"):
        feats["Modifier"] = modifier.lemma
    if any(is_before(word, draft) for word in noun.children("amod")):
        feats["Adjective"] = "Before"
    return feats


def _objects(verb: DraftWord) -> list[DraftWord]:
    """With those of its infinitives, and what follows a dummy subject."""
    own = verb.children("obj", *["nsubj"] * bool(verb.child("expl:subj")))
    found = [noun for word in own for noun in (word, *word.children("conj"))]
    infinitives = [word for word in verb.children("xcomp") if not word.child("mark")]
    return found + [noun for word in infinitives for noun in _objects(word)]


def _has_dummy(table: Table, verb: DraftWord) -> bool:
    dummy = table.verbs.dummy
    subjects = verb.children("nsubj", "expl:subj")
    return bool(dummy and any(plain(table, word) == dummy.lemma for word in subjects))


def _is_negated(table: Table, noun: DraftWord) -> bool:
    negators = {word.lemma for word in (*table.negation.before, *table.negation.after)}
    verb = noun.head
    while verb:
        if any(word.lemma in negators for word in verb.children("advmod")):
            if verb.lemma in table.verbs.linking and not _has_dummy(
                table, verb
            ):  # Reste une énigme.
                return False
            return noun in _objects(verb) and not noun.child("mark", "advmod")
        verb = verb.head
    return False


def _opening(draft: Draft, noun: DraftWord) -> DraftWord:
    """The first word of the noun's phrase that an article would precede."""
    inner = noun.children("amod", "compound", "nummod", "nmod:unmarked", "nmod:desc")
    return min((noun, *(word for part in inner for word in part.subtree())), key=draft.place)
