"""Nouns, their articles and their relations."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.paradigms import paradigm_of
from unparser.text.clauses import AUXILIARIES, SUBJECTS, is_finite, is_participle, is_relative
from unparser.text.romance.readings import as_pronoun, as_verb, plain, retag
from unparser.ud.relations import VERBS


def nouns(draft: Draft) -> None:
    for word in draft.words:
        above = word.head if word.deprel in ("det", "nummod") else None
        if above and above.deprel == "det" and above.head:
            word.hang(above.head)  # Todos los alumnos, los dos hermanos.
        if (
            is_relative(word)
            and word.deprel == "nmod"
            and word.head
            and word.head.followed(word)
            and paradigm_of(draft.table, word)
        ):
            word.upos, word.deprel = "DET", "det"  # Cuyo padre.
        if word.deprel == "obl" and word.upos == "NOUN" and _is_topic(word):
            word.deprel = "nsubj"  # El lunes es festivo.
        if word is draft.words[0] and word.upos != "PRON" and _is_name(draft, word):
            word.upos, word.lemma = "PROPN", word.written
        elif word.upos == "PRON" and _is_genderless(draft, word):
            word.feats.pop("Gender", None)  # It is the tagger's guess.
        bare = word.upos in ("INTJ", "NOUN") and word.deprel in SUBJECTS and not word.dependents
        if word.upos == "PROPN" or bare:
            _name(draft, word)
        elif word.upos == "ADJ":
            _adjective(draft, word)


def lemmas(draft: Draft) -> None:
    """Mend the lemma of a word that the model lacks, where the parser has made no word of it."""
    vocabulary, first = draft.vocabulary, draft.words[0]
    if first.written.istitle() and _is_common(draft, first):
        first.lemma, first.upos = first.lemma.lower(), first.upos.replace("PROPN", "ADV")
    for word in draft.words:
        if (
            word.upos not in ("NOUN", "ADJ")
            or word.lemma == word.text
            or not word.written.islower()
        ):
            continue
        if vocabulary.forms(word.lemma, word.upos) or vocabulary.analyses(word.text, word.upos):
            continue
        plural, masculine = word.feats.get("Number") == "Plur", word.feats.get("Gender") != "Fem"
        if not plural and (masculine or word.upos == "NOUN"):
            word.lemma = word.text
        elif plural and vocabulary.rhymes(word.text[:-1]) > 4 * vocabulary.rhymes(word.lemma):
            word.lemma = word.text[:-1]  # Not `reciclabl`.


def _is_common(draft: Draft, first: DraftWord) -> bool:
    """Whether a first word has its capital only for its place. An adverb is taken for a name."""
    tags = {entry.upos for entry in draft.vocabulary.analyses(first.text)}
    return tags == {"ADV"} if first.upos == "PROPN" else bool(tags) and first.upos != "NOUN"


def partitives(draft: Draft) -> None:
    """Parsers take the article of `acheter du pain` for a preposition, and the reverse."""
    for preposition, article, *_ in draft.table.compound_articles.values():
        governing = draft.table.verbs.prepositional.get(preposition.lemma, ())
        for word in draft.words:
            if not (noun := word.head) or noun.upos != "NOUN":
                continue
            governed = noun.head is not None and noun.head.lemma in governing
            fused = word.deprel == "det" and word.text in draft.table.nouns.partitives
            if fused and governed and noun.deprel == "obj":
                noun.deprel = "obl:arg"  # Elle joue du piano.
            if plain(draft, word) == preposition.lemma and word.deprel == "case":
                _partitive(draft, word, noun, article.lemma, governed)


def modifiers(draft: Draft) -> None:
    """Agents taken for objects, and adverbs and participles that follow a noun."""
    marker = draft.table.passive.agent
    for word in draft.words:
        if not (head := word.head):
            continue
        marked = marker and any(case.lemma == marker.lemma for case in word.having("case"))
        if marked and word.deprel == "obj" and is_participle(head) and head.having(*AUXILIARIES):
            word.deprel = "obl:agent"
    for word in draft.words:
        noun = word.head if word.upos == "ADV" and word.deprel == "nmod" else None
        if noun and noun.head and noun.deprel == "obj" and not word.having("case"):
            word.hang(noun.head, "advmod")  # Il votera la loi demain.
    for word in filter(_may_describe, draft.words):
        if retag(word, as_verb(draft, word, "VerbForm=Part")):
            word.deprel = "acl"  # Le maire élu.


def _name(draft: Draft, word: DraftWord) -> None:
    if word.deprel in SUBJECTS and (kinds := as_pronoun(draft, word)):
        word.upos, word.lemma, word.feats = "PRON", word.text, kinds[0]
    elif word.having("det", "cop") and word.lemma.islower() and word.lemma == word.text:
        word.upos = "NOUN"


def _is_genderless(draft: Draft, pronoun: DraftWord) -> bool:
    shown = any("Gender" in kind for kind in as_pronoun(draft, pronoun))
    return pronoun.feats.get("Person") in ("1", "2") and not shown


def _is_name(draft: Draft, word: DraftWord) -> bool:
    """Whether a first word has its capital as a name."""
    unknown = not draft.vocabulary.analyses(word.text, "NOUN" if word.upos == "NOUN" else "")
    bare = draft.table.compound_articles and not word.dependents  # A noun would have an article.
    return bool(unknown or bare) and word.deprel in SUBJECTS and word.feats.get("Number") != "Plur"


def _adjective(draft: Draft, word: DraftWord) -> None:
    noun = word.head if word.deprel == "conj" and not word.having("det", "cop", "case") else None
    if noun and noun.upos == "NOUN" and (first := noun.rights("amod")) and not noun.having("cop"):
        word.hang(first[0] if first[0].position < word.position else noun)  # Un mur haut et long.
    elif word.having("mark") and word.having("cop") and word.relation == "obl":
        word.deprel = "advcl"  # Sans être guindé.
    elif word.having("cop") and not word.having("advmod"):
        known = draft.vocabulary.parts_of_speech(word.lemma)
        if "NOUN" in known and "ADJ" not in known:
            word.upos = "NOUN"  # Il est médecin.
    elif word.deprel == "obj" and not word.having("det", "case"):
        linking = word.head is not None and word.head.lemma in draft.table.verbs.linking
        word.deprel = "xcomp" if linking else "obj"  # Se quedó dormido.


def _partitive(
    draft: Draft, word: DraftWord, noun: DraftWord, article: str, governed: bool
) -> None:
    """Make a preposition the article of its noun, unless the verb governs it."""
    first = noun.head if noun.deprel == "conj" and noun.head else noun
    joined = any(det.lemma == article and det.followed(word) for det in noun.having("det"))
    bare = _is_negated(draft, first) and not noun.having("det", "nummod")
    if not (joined or bare) or (first is not noun and first.having("case")):
        return
    if governed and first.deprel == "obj":
        first.deprel = "obl:arg"
    elif first.deprel in ("obj", "nsubj") or _is_object(draft, first, word):
        first.deprel = "nsubj" if first.deprel == "nsubj" else "obj"
        word.deprel, word.upos = "det", "ADP" if joined else "DET"


def _may_describe(word: DraftWord) -> bool:
    """Whether it follows a noun, and was taken for a noun itself or put in apposition."""
    follows = word.head and word.head.upos == "NOUN" and word in word.head.rights()
    misread = follows and (word.upos, word.deprel) in (("NOUN", "acl"), ("VERB", "appos"))
    return bool(misread) and not (
        is_finite(word) or word.having("det", "case", *AUXILIARIES, *SUBJECTS)
    )


def _is_topic(noun: DraftWord) -> bool:
    """Whether it opens a copular clause that has no subject."""
    head = noun.head
    if not head or noun.having("case") or head.having(*SUBJECTS, "csubj"):
        return False
    return any(copula.followed(noun) for copula in head.having("cop"))


def _is_negated(draft: Draft, noun: DraftWord) -> bool:
    negators = {word.lemma for word in draft.table.negation.before}
    return any(word.lemma in negators for above in noun.lineage() for word in above.dependents)


def _is_object(draft: Draft, noun: DraftWord, preposition: DraftWord) -> bool:
    """Whether it follows a verb that has no object, and is not known to take the preposition."""
    verb, table = noun.head, draft.table
    if not verb or verb.upos not in VERBS or noun.relation != "obl":
        return False
    if verb.position > preposition.position or verb.having("obj", "aux:pass", "expl:pv", "ccomp"):
        return False
    governing = table.verbs.prepositional.get(plain(draft, preposition), frozenset())
    if verb.lemma in governing.union(*(entry.verbs for entry in table.auxiliaries)):
        return False
    bare_participle = is_participle(verb) and not verb.having(*AUXILIARIES)
    if bare_participle or any("Reflex" in word.feats for word in verb.dependents):
        return False
    quantities = table.nouns.quantities | table.degree.intensifiers
    between = (word for word in draft.after(verb) if word.position < preposition.position)
    return all(
        (w.upos == "ADV" and w.lemma not in quantities) or w.text.startswith("-") for w in between
    )
