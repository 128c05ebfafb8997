"""Lemmas and features as UD English-EWT has them, from the Penn tags and the tree."""

from collections.abc import Iterator, Sequence

from unparser.text.english.lists import words
from unparser.text.nodes import Node
from unparser.ud import features

_FINITE = "Mood=Ind|VerbForm=Fin|Tense="
_BY_TAG = {
    "NN NNP": "Number=Sing",
    "NNS NNPS": "Number=Plur",
    "JJ": "Degree=Pos",
    "JJR RBR": "Degree=Cmp",
    "JJS RBS": "Degree=Sup",
    "MD": "VerbForm=Fin",
    "VB": "VerbForm=Inf",
    "VBD": _FINITE + "Past",
    "VBP": _FINITE + "Pres",
    "VBZ": _FINITE + "Pres|Number=Sing|Person=3",
    "VBG": "Tense=Pres|VerbForm=Part",
    "VBN": "Tense=Past|VerbForm=Part",
}
_BY_WORD = {
    "the": "Definite=Def|PronType=Art",
    "a an": "Definite=Ind|PronType=Art",
    "this that": "Number=Sing|PronType=Dem",
    "these those": "Number=Plur|PronType=Dem",
    "here there now then": "PronType=Dem",
    "some any another either such ever sometimes somewhere anywhere": "PronType=Ind",
    "all both each every always everywhere": "PronType=Tot",
    "no none neither never nowhere": "PronType=Neg",
    "someone somebody something anyone anybody anything": "Number=Sing|PronType=Ind",
    "everyone everybody everything": "Number=Sing|PronType=Tot",
    "nobody nothing": "Number=Sing|PronType=Neg",
}
#: Subject, object, possessive before a noun, possessive alone, and reflexive.
_PRONOUNS = {
    "I me my mine myself": "Number=Sing|Person=1",
    "we us our ours ourselves": "Number=Plur|Person=1",
    "you you your yours yourself": "Person=2",
    "he him his his himself": "Gender=Masc|Number=Sing|Person=3",
    "she her her hers herself": "Gender=Fem|Number=Sing|Person=3",
    "it it its its itself": "Gender=Neut|Number=Sing|Person=3",
    "they them their theirs themselves": "Number=Plur|Person=3",
}
_NUMBERS = dict.fromkeys(("a", "an", "this", "that", "each", "every"), "Sing")
_NUMBERS |= dict.fromkeys(("these", "those", "both", "few", "many", "several"), "Plur")
_SPELLINGS = {"'s": "us", "'em": "them", "em": "them", "u": "you", "ya": "you", "ur": "your"}
_LEMMAS = {"an": "a", "these": "this", "those": "that"}
_TAGS, _WORDS = (
    {key: features.split(feats) for keys, feats in table.items() for key in keys.split()}
    for table in (_BY_TAG, _BY_WORD)
)
_KEPT = (
    "Degree",
    "Number",
    "NumType",
    "Polarity",
    "Person",
    "PronType",
    "Tense",
    "VerbForm",
    "Mood",
)


def annotate(nodes: Sequence[Node]) -> None:
    for node in nodes:
        own = {name: value for name, value in node.feats.items() if name in _KEPT}
        node.feats = dict(_TAGS.get(node.xpos, own))
        if node.index == 0 and node.upos not in ("PROPN", "ADJ") and node.lemma.istitle():
            node.lemma = node.lemma.lower()
        elif node.upos == "ADJ" and node.text in words("capitalised"):
            node.lemma = node.text.title()
        if node.upos in ("DET", "PRON", "ADV") or node.xpos.startswith("W"):
            _function_word(node)
        elif node.upos == "NUM":
            node.feats = {"NumForm": "Word" if node.text.isalpha() else "Digit", "NumType": "Card"}
        elif node.text in words("either_number"):
            for word in node.having("det", "amod"):
                node.feats |= {"Number": _NUMBERS[word.text]} if word.text in _NUMBERS else {}
        elif node.lemma == "not":
            node.feats = {"Polarity": "Neg"}
        if node.text in words("plural") and node.deprel.startswith(("nsubj", "obj")):
            node.feats["Number"] = "Plur"
    for node in nodes:
        if node.upos in ("VERB", "AUX"):
            _verb(node)


def _function_word(word: Node) -> None:
    if word.xpos.startswith("W"):
        relative = any(above.deprel == "acl:relcl" for above in word.lineage())
        word.feats = {"PronType": "Rel" if relative or word.text == "that" else "Int"}
        word.feats |= {"Poss": "Yes"} if word.xpos == "WP$" else {}
        word.upos = "ADV" if word.xpos == "WRB" else word.upos
    elif word.text in _WORDS and word.deprel != "expl":
        word.lemma, word.feats = _LEMMAS.get(word.text, word.text), dict(_WORDS[word.text])
    elif word.upos == "PRON":
        word.lemma, word.feats = next(_personal(word), (word.lemma, word.feats))
    if word.upos == "PRON" and word.deprel.startswith("det"):
        word.upos = "DET"


def _personal(word: Node) -> Iterator[tuple[str, dict[str, str]]]:
    text = _SPELLINGS.get(word.text, word.text)
    for forms, marks in _PRONOUNS.items():
        subject, object_, possessive, alone, reflexive = forms.split()
        feats = {**features.split(marks), "PronType": "Prs"}
        if text == possessive and (word.xpos == "PRP$" or text not in (object_, alone)):
            yield possessive, feats | {"Case": "Gen", "Poss": "Yes"}
        if text == alone:
            yield possessive, feats | {"Poss": "Yes"}
        if text in (reflexive, reflexive.replace("self", "selves")):
            number = "Plur" if text.endswith("selves") else "Sing"
            yield text, feats | {"Case": "Acc", "Number": number, "Reflex": "Yes"}
        if text == subject.lower() and (
            text != object_ or word.deprel.startswith(("nsubj", "expl"))
        ):
            yield subject, feats | {"Case": "Nom"}
        if text == object_:
            yield subject, feats | {"Case": "Acc"}


def _verb(verb: Node) -> None:
    auxiliary = verb.deprel in ("aux", "aux:pass", "cop")
    clause = verb.head if auxiliary and verb.head else verb
    if auxiliary or verb.lemma != "be":
        verb.upos = "AUX" if auxiliary or verb.xpos == "MD" else "VERB"
    auxiliaries = clause.having("aux", "aux:pass", "cop")
    if verb.xpos == "VBN" and not auxiliary:
        if verb.having("aux:pass", "obl:agent") or (
            not auxiliaries and verb.deprel in ("acl", "advcl")
        ):
            verb.feats["Voice"] = "Pass"
    elif verb.xpos == "VBG" and not auxiliaries and verb.deprel.startswith("csubj"):
        verb.feats = {"VerbForm": "Ger"}
    elif (
        verb is (auxiliaries or [clause])[0]
        and verb.xpos in ("VB", "VBP")
        and _commands(clause, verb)
    ):
        verb.xpos, verb.feats = "VB", {"Mood": "Imp", "VerbForm": "Fin"}
    elif verb.xpos == "VBD" and verb.text not in ("was", "were") and _is_intricate(clause):
        return  # Its form shows no agreement, so an edit works that out: a lot of people like.
    elif verb.xpos in ("VBD", "VBP") and (subject := _subject(clause)):
        verb.feats |= _agreement(verb, subject)
        if subject.upos in ("ADJ", "DET") and "Number" not in subject.feats:  # There are several.
            subject.feats["Number"] = verb.feats["Number"]
    elif verb.xpos in ("VBD", "VBP") and verb.text not in ("are", "were"):
        verb.feats |= {"Number": "Sing", "Person": "1"}  # As in a diary: `Loved it.`


def _agreement(verb: Node, subject: Node) -> dict[str, str]:
    """As the subject demands, except where its sense may have the last word: `half of us are`."""
    person, number = subject.feats.get("Person", "3"), subject.feats.get("Number", "")
    if verb.text in ("was", "am", "'m"):
        return {"Person": person, "Number": "Sing"}
    counted = subject.having("conj", "nmod", "nummod") or subject.upos not in ("NOUN", "PRON")
    if counted and (verb.xpos == "VBP" or verb.text == "were" or subject.having("conj")):
        return {"Person": "3", "Number": "Plur"}
    return {"Person": person, "Number": number or ("Sing" if person == "2" else "Plur")}


def _is_intricate(clause: Node) -> bool:
    """Whether it takes more than the subject's own features to know those of the verb."""
    if subject := _subject(clause):
        known = subject.feats.keys() & {"Number", "Person"} and "Poss" not in subject.feats
        people = subject.upos == "ADJ" and subject.text not in words("amounts")  # Most, the rich.
        return not (known or people) or bool(subject.having("conj", "nmod", "obl"))
    return any(above.having("csubj", "csubj:pass") for above in clause.lineage())


def _commands(clause: Node, verb: Node) -> bool:
    if clause.having("nsubj", "nsubj:pass", "csubj", "expl", "mark"):
        return False
    if clause.deprel == "conj" and clause.head:
        first = [*clause.head.having("aux", "aux:pass", "cop"), clause.head][0]
        return first.feats.get("Mood") == "Imp" and (first is clause.head or verb is not clause)
    bare = verb.xpos == "VB" or (verb.lemma == "do" and verb is not clause)
    return bare and clause.deprel in ("root", "parataxis")


def _subject(clause: Node) -> Node | None:
    if subjects := clause.having("nsubj", "nsubj:pass", "nsubj:outer"):
        return clause.head if subjects[0].feats.get("PronType") == "Rel" else subjects[0]
    return _subject(clause.head) if clause.deprel == "conj" and clause.head else None
