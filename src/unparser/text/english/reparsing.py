"""What to show the parser in place of words that mislead it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import AUXILIARIES, is_finite
from unparser.text.english.doubts import MODIFIERS, may_be_verb
from unparser.text.english.lists import table, words
from unparser.ud.relations import NOUNS, VERBS

#: Words that may be verbs after all, each with a word that can be nothing else.
Substitutes = dict[DraftWord, str]
_BEFORE_A_VERB = (*NOUNS, "PRON", "ADV", "VERB")
_MOST_TRIED = 3


def normalised(text: str) -> str:
    """The same characters, in the letter case and with the apostrophes of edited prose."""
    text = text.replace("’", "'")
    if text.isupper() and len(text.lower()) == len(text):
        text = text[0] + text[1:].lower()
    text = re.sub(r"(?<=\d)[km](?=\.(?:\s|$))", "0", text)  # The stop of `$2m.` is no part of it.
    text = text.replace("CANNOT", "cannot")  # It is parted only in lower case.
    return re.sub(r"(?<![\w./-])i(?=$|[ ,!?]|'[a-z])", "I", text)


def hidden_verbs(draft: Draft) -> list[Substitutes]:
    """Ways to read the sentence again."""
    root = draft.root
    verb = next(filter(is_finite, (root, *root.having(*AUXILIARIES))), None)
    if not verb:
        return list(filter(None, _main_verbs(draft)))[:_MOST_TRIED]
    if noun := _after_do(root):
        found = _as_verb(draft, noun, 0.01)
    else:
        found = {}
        for word, following in pairwise(draft.words):
            if word.upos == "NOUN" and (share := _conjunct_share(draft, word, following, verb)):
                found |= _as_verb(draft, word, share)
    return [found] if found else []


def _after_do(root: DraftWord) -> DraftWord | None:
    """The word that a question's `do` must be helping, as in `Does the heater work?`"""
    if root.upos not in VERBS:
        return None if root.having("cop") else root
    nouns = root.rights("obj", "nsubj")
    asks = root.lemma == "do" and not root.having("aux") and len(root.having("nsubj", "obj")) == 1
    return nouns[0] if asks and nouns and nouns[0].having("compound") else None


def _main_verbs(draft: Draft) -> Iterator[Substitutes]:
    """As in `Snow falls.` and `The bill passed by two votes.`"""
    closed = draft.words[-1].text in (".", "!")
    for before, word in pairwise(draft.words):
        nominal = before.upos in _BEFORE_A_VERB or before.deprel == "compound"
        if nominal and word.upos in (*NOUNS, "ADJ", "ADP"):
            yield _as_verb(draft, word, _main_share(draft, before) if closed else 0.7)
        if closed and before.xpos == "POS" and before.written[-1] == "s":  # The train's late.
            modifies = word.head and word in word.head.lefts("amod", "compound")
            if word.upos not in (*NOUNS, "NUM") and not modifies:
                yield {before: table("substitutes")["POS"]}
        elif closed and (word.xpos, word.deprel, draft.words[0].upos) == ("VBN", "acl", "DET"):
            aside = before.text == "," and sum(w.text == "," for w in draft.before(word)) % 2
            yield {} if aside else _as_verb(draft, word, 0.2)


def _main_share(draft: Draft, before: DraftWord) -> float:
    """How often a word must be a verb to be taken for one. `Test results.` is no sentence."""
    if before.xpos == "NNS":  # A plural hardly ever modifies a noun.
        return 0.1
    followed = len(draft.after(before)) > 2
    return 0.2 if followed else 0.35 if draft.words[0].upos == "DET" else 0.5


def _conjunct_share(draft: Draft, noun: DraftWord, following: DraftWord, verb: DraftWord) -> float:
    """The same for `steps` in `opens the door and steps out`. It is 0 if the noun is no verb."""
    head, own_subject = noun.head, noun.having("compound")
    if head is None:
        return 0
    if noun.deprel == "nsubj" and own_subject and noun.having("conj") and following.text == "and":
        return 0.01 * (verb.feats.get("Number") == "Sing")  # The kettle whistles and the cat jumps.
    if (noun.xpos, noun.deprel, head.deprel) == ("NNS", "compound", "conj"):
        before = draft.beside(noun, -1)  # She sells apples and mends nets.
        return 0.4 * bool(before and before.upos == "CCONJ" and may_be_verb(draft, noun, verb))
    if noun.deprel == "conj" and own_subject and head.upos == "VERB":
        return 0.2
    bare = noun.deprel == "conj" and not noun.having(*MODIFIERS)
    governs = f"{noun.lemma}_{following.text}" in words("prepositional")
    leads_on = (
        governs or following.text in words("after_a_verb")
    ) and noun.position > verb.position
    return 0.01 * bool(
        bare and (head.upos == "VERB" or leads_on) and may_be_verb(draft, noun, verb)
    )


def _as_verb(draft: Draft, word: DraftWord, least_share: float) -> Substitutes:
    entries = draft.vocabulary.trusted(word.written, "VERB") if word.written.islower() else []
    verbs = [entry for entry in entries if "Mood=Ind" in entry.feats]
    if not verbs or draft.vocabulary.share(verbs[0].lemma, "VERB") < least_share:
        return {}
    past = all("Tense=Past" in entry.feats for entry in verbs)
    third = word.written.endswith("s") and word.written != verbs[0].lemma
    return {word: table("substitutes")["VBD" if past else "VBZ" if third else "VBP"]}
