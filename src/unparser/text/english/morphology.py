"""Lemmas and features as UD English-EWT has them, from the Penn tags and the tree."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import AUXILIARIES, NOMINAL_SUBJECTS, clause_of, is_relative, verbs_of
from unparser.text.english.lists import table, words
from unparser.ud import features
from unparser.ud.relations import VERBS


def annotate(draft: Draft) -> None:
    first = draft.words[0]
    if first.upos not in ("PROPN", "ADJ") and first.lemma.istitle():
        first.lemma = first.lemma.lower()
    for word in draft.words:
        tagged = dict(features.split(table("tags").get(word.xpos, "")))
        word.feats = tagged or features.only(word.feats, *words("kept_features"))
        if word.upos in ("DET", "PRON", "ADV") or word.xpos.startswith("W"):
            _function_word(word)
        else:
            _content_word(word)
        if "_".join(w.text for w in (word, *word.having("fixed"))) in words("reciprocals"):
            word.upos, word.feats = "PRON", {"PronType": "Rcp"}
        if word.text in words("plural") and word.relation in ("nsubj", "obj"):
            word.feats["Number"] = "Plur"
    for word in draft.words:
        if word.upos in VERBS:
            _verb(word, clause_of(word))


def _content_word(word: DraftWord) -> None:
    if word.upos == "ADJ" and word.text in words("capitalised"):
        word.lemma = word.text.title()
    elif word.upos == "NUM":
        word.feats = {"NumForm": "Word" if word.text.isalpha() else "Digit", "NumType": "Card"}
    elif word.text in words("either_number"):
        for other in word.having("det", "amod"):
            if number := table("numbers").get(other.text):
                word.feats["Number"] = number
    elif word.lemma == "not":
        word.feats = {"Polarity": "Neg"}


def _function_word(word: DraftWord) -> None:
    if word.xpos.startswith("W"):
        relative = any(above.deprel == "acl:relcl" for above in word.lineage())
        word.feats = {"PronType": "Rel" if relative or word.text == "that" else "Int"}
        word.feats |= {"Poss": "Yes"} if word.xpos == "WP$" else {}
        word.upos = "ADV" if word.xpos == "WRB" else word.upos
    elif word.text in table("function_words") and word.deprel != "expl":
        word.lemma = table("function_lemmas").get(word.text, word.text)
        word.feats = dict(features.split(table("function_words")[word.text]))
    elif word.upos == "PRON":
        word.lemma, word.feats = next(_personal(word), (word.lemma, word.feats))
    if word.upos == "PRON" and word.relation == "det":
        word.upos = "DET"


def _personal(word: DraftWord) -> Iterator[tuple[str, dict[str, str]]]:
    text = table("pronoun_spellings").get(word.text, word.text)
    for forms, marks in table("pronouns").items():
        subject, object_, possessive, alone, reflexive = forms.split("_")
        feats = {**features.split(marks), "PronType": "Prs"}
        if text == possessive and (word.xpos == "PRP$" or text not in (object_, alone)):
            yield possessive, feats | {"Case": "Gen", "Poss": "Yes"}
        if text == alone:
            yield possessive, feats | {"Poss": "Yes"}
        if text in (reflexive, reflexive.replace("self", "selves")):
            number = "Plur" if text.endswith("selves") else "Sing"
            yield text, feats | {"Case": "Acc", "Number": number, "Reflex": "Yes"}
        if text == subject.lower() and (text != object_ or word.relation in ("nsubj", "expl")):
            yield subject, feats | {"Case": "Nom"}
        if text == object_:
            yield subject, feats | {"Case": "Acc"}


def _verb(verb: DraftWord, clause: DraftWord) -> None:
    auxiliary, alone = verb is not clause, not clause.having(*AUXILIARIES)
    if auxiliary or verb.lemma != "be":
        verb.upos = "AUX" if auxiliary or verb.xpos == "MD" else "VERB"
    if verb.xpos == "VBN" and not auxiliary:
        if verb.having("aux:pass", "obl:agent") or (alone and verb.deprel in ("acl", "advcl")):
            verb.feats["Voice"] = "Pass"
    elif verb.xpos == "VBG" and alone and verb.relation == "csubj":
        verb.feats = {"VerbForm": "Ger"}
    elif verb is verbs_of(clause)[0] and verb.xpos in ("VB", "VBP") and _commands(clause, verb):
        verb.xpos, verb.feats = "VB", {"Mood": "Imp", "VerbForm": "Fin"}
    elif verb.xpos in ("VBD", "VBP"):
        _agree(verb, clause)


def _agree(verb: DraftWord, clause: DraftWord) -> None:
    if verb.xpos == "VBD" and verb.text not in ("was", "were") and _is_intricate(clause):
        return  # Its form shows no agreement, so an edit works that out: a lot of people like.
    if subject := _subject(clause):
        verb.feats |= _agreement(verb, subject)
        if subject.upos in ("ADJ", "DET"):  # There are several.
            subject.feats.setdefault("Number", verb.feats["Number"])
    elif verb.text in words("plural_verbs"):
        verb.feats["Number"] = "Plur"
    else:
        verb.feats |= {"Number": "Sing", "Person": "1"}  # As in a diary: `Loved it.`


def _agreement(verb: DraftWord, subject: DraftWord) -> dict[str, str]:
    """As the subject demands, except where its sense may have the last word: `half of us are`."""
    person, number = subject.feats.get("Person", "3"), subject.feats.get("Number", "")
    if verb.text in words("singular_verbs"):
        return {"Person": person, "Number": "Sing"}
    counted = subject.having("conj", "nmod", "nummod") or subject.upos not in ("NOUN", "PRON")
    if counted and (verb.xpos == "VBP" or verb.text == "were" or subject.having("conj")):
        return {"Person": "3", "Number": "Plur"}
    return {"Person": person, "Number": number or ("Sing" if person == "2" else "Plur")}


def _is_intricate(clause: DraftWord) -> bool:
    """Whether it takes more than the subject's own features to know those of the verb."""
    if subject := _subject(clause):
        known = subject.feats.keys() & {"Number", "Person"} and "Poss" not in subject.feats
        people = subject.upos == "ADJ" and subject.text not in words("amounts")  # Most, the rich.
        return not (known or people) or bool(subject.having("conj", "nmod", "obl"))
    return any(above.having("csubj", "csubj:pass") for above in clause.lineage())


def _commands(clause: DraftWord, verb: DraftWord) -> bool:
    if clause.having(*NOMINAL_SUBJECTS, "csubj", "expl", "mark"):
        return False
    if clause.deprel == "conj" and clause.head:
        first = verbs_of(clause.head)[0]
        if verb.lemma == "do" and verb is not clause and _acts_on_speaker(clause):
            return True  # I think so, but don't quote me.
        return first.feats.get("Mood") == "Imp" and (first is clause.head or verb is not clause)
    bare = verb.xpos == "VB" or (verb.lemma == "do" and verb is not clause)
    return bare and clause.deprel in ("root", "parataxis")


def _acts_on_speaker(clause: DraftWord) -> bool:
    """Whether a verb has an object such as `me`, which the shared subject rules out."""
    words = (_subject(clause), clause.child("obj", "iobj"))
    return all(w and w.feats.get("Person") == "1" and "Reflex" not in w.feats for w in words)


def _subject(clause: DraftWord) -> DraftWord | None:
    if subject := clause.child("nsubj"):
        return clause.head if is_relative(subject) else subject
    return _subject(clause.head) if clause.deprel == "conj" and clause.head else None
