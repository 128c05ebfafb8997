"""Errors of the tagger or the parser that the other one, or the words themselves, give away."""

from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import hang_all, relabel_all
from unparser.text.english.lists import table, words
from unparser.text.tokens import TIGHT
from unparser.ud.relations import NOUNS

#: These are ClearNLP's labels.
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_AUXILIARIES = ("aux", "auxpass")


def correct(draft: Draft) -> None:
    _suggestion(draft)
    _existential_tag(draft)
    for prefix, hyphen, word in zip(draft.words, draft.words[1:], draft.words[2:], strict=False):
        if hyphen.text == "-" and hyphen.upos in (*NOUNS, "ADJ") and TIGHT in hyphen.given.misc:
            _prefixed(prefix, hyphen, word)
    for oh, word in pairwise(draft.words):
        if f"{oh.text}_{word.text}" in words("exclamations"):
            word.upos, word.xpos = "INTJ", "UH"
    for word in draft.words:
        _asked_auxiliary(word)
        _circumstance(word)
        _listed_verb(word)
        _tag(word)
    for mark, verb in pairwise(draft.words):
        if mark.text in ('"', "”", "'") and verb.lemma in words("reporting"):
            _quotative(mark, verb)
    for word in draft.words:
        if word.text in words("possessives"):
            _possessive(word, draft.beside(word, 1))


def _tag(word: DraftWord) -> None:
    if word.xpos == "POS" and word.deprel in _AUXILIARIES:
        word.upos, word.xpos = "AUX", "VBZ"
    if word.text in words("only_pronouns") and word.upos != "PRON":
        word.upos, word.xpos = "PRON", "PRP"
    elif word.text in words("directions") and word.deprel == "dobj" and not word.dependents:
        word.upos, word.xpos, word.deprel = "ADV", "RB", "advmod"
    elif word.xpos.startswith(("VB", "MD")):
        _find_subject(word)
        _verb(word)
    elif word.upos == "PART" or word.text in words("negations"):
        lemma = "'s" if word.xpos == "POS" else table("short_particles").get(word.text, word.lemma)
        word.upos, word.lemma = "PART", lemma


def _prefixed(prefix: DraftWord, hyphen: DraftWord, word: DraftWord) -> None:
    """The three parts of `ex-wife` each get the tag of the whole. The last is its head."""
    top = min((word, prefix, hyphen), key=lambda part: len(part.lineage()))
    word.hang(top.head, top.deprel)
    hang_all((w for w in (*prefix.dependents, *hyphen.dependents) if w is not word), word)
    prefix.hang(word, "compound")
    hyphen.hang(word, "punct")
    hyphen.upos, hyphen.xpos = "PUNCT", "HYPH"


def _suggestion(draft: Draft) -> None:
    """`Let's order soup` is no possessive."""
    first, us, verb, *_ = (*draft.words, None, None, None)
    if not (first and us and verb) or first.text + us.text not in words("suggesting"):
        return
    if first.deprel == "poss" and verb.upos in (*NOUNS, "ADJ"):
        noun = first.head
        first.hang(None, "root")
        verb.hang(first, "xcomp")
        if noun and noun is not verb:
            noun.hang(verb, "dobj")
        hang_all((w for w in draft.words[1:] if w.head is None or w is us), first, "dobj")
        hang_all((w for w in draft.words[-1:] if w.upos == "PUNCT"), first)
        first.upos = verb.upos = "VERB"
        first.xpos, verb.xpos, us.xpos, us.upos, verb.lemma = "VB", "VB", "PRP", "PRON", verb.text


def _existential_tag(draft: Draft) -> None:
    """The last word of `isn't there?` is its subject."""
    for word, mark in pairwise(draft.words):
        be = word.head if word.text in words("existential") and mark.text == "?" else None
        if (
            be
            and be.lemma == "be"
            and be.deprel != "conj"
            and not be.having(*SUBJECTS, "attr", "aux")
        ):
            word.upos, word.xpos, word.deprel = "PRON", "EX", "expl"


def _asked_auxiliary(be: DraftWord) -> None:
    """In `Was the bridge built by her?`, `be` has no other predicate than the participle."""
    subjects = be.rights("nsubj", "attr") if be.lemma == "be" and not be.lefts(*SUBJECTS) else []
    others = be.having("acomp", "prep", "advmod", "expl", "xcomp", "ccomp", "dobj")
    others = [word for word in others if word.xpos != "WRB"]
    if len(subjects) != 1 or others or be.lefts("attr"):
        return
    for noun in subjects[0].rights("appos")[-1:]:  # Was it the first phone?
        noun.hang(be, "attr")
    for verb in subjects[0].rights("acl")[-1:]:
        if verb.xpos in ("VBN", "VBG") and not verb.having(*_AUXILIARIES):
            passive = "pass" * (verb.xpos == "VBN")
            verb.hang(be.head, be.deprel)
            hang_all(be.dependents, verb)
            be.hang(verb, f"aux{passive}")
            subjects[0].deprel = f"nsubj{passive}"


def _listed_verb(verb: DraftWord) -> None:
    """In `wrote, directed and produced`, the second verb is no participle."""
    first = verb.head if verb.deprel in ("advcl", "dep", "xcomp") and verb.xpos == "VBN" else None
    bare = {word.deprel for word in verb.dependents} <= {"cc", "conj", "punct"}
    if first and first.xpos == "VBD" and verb.position == first.position + 2 and bare:
        verb.deprel = "conj" if verb.having("conj") and first.lemma != "be" else verb.deprel


def _circumstance(preposition: DraftWord) -> None:
    """A place or date after a name or pronoun is the verb's: `sold by Suntory in Japan`."""
    noun = preposition.head if preposition.text in words("circumstantial") else None
    if not noun or preposition.deprel != "prep" or not noun.head:
        return
    verb = noun.head.head if noun.head.deprel == "agent" else noun.head
    dated = any(
        w.lemma in words("times") or (w.xpos == "CD" and len(w.text) == 4)
        for w in preposition.having("pobj")
    )
    argument = noun.head.deprel == "agent" or noun.deprel == "dobj"
    last = preposition is noun.rights()[-1] if noun.rights() else False
    if verb and argument and last and (dated or noun.upos == "PROPN"):
        preposition.hang(verb)


def _quotative(mark: DraftWord, verb: DraftWord) -> None:
    """In `"Run!" shouted the captain`, the speaker is the subject."""
    speakers, subjects = verb.rights("dobj", "attr"), verb.having(*SUBJECTS)
    if speakers and all(other.position < mark.position for other in subjects):
        relabel_all(subjects, "ccomp")
        speakers[0].deprel = "nsubj"


def _find_subject(verb: DraftWord) -> None:
    """In `the rain beats down`, the parser may hang both first words on the verb."""
    nouns = [word for word in verb.having("compound", "nmod", "amod") if word.upos in NOUNS]
    clause = verb.deprel in ("root", "conj", "advcl", "ccomp") and not verb.having(*SUBJECTS, "aux")
    if nouns and clause and verb.xpos in ("VB", "VBZ", "VBP", "VBD"):
        parts = verb.having("det", "poss", "nummod", "amod", "compound", "nmod")
        hang_all(parts[: parts.index(nouns[-1])], nouns[-1])
        nouns[-1].deprel = "nsubj"


def _verb(verb: DraftWord) -> None:
    verb.lemma = table("short_verbs").get(verb.text, verb.lemma)
    if verb.deprel in _AUXILIARIES and verb.head:
        hang_all(verb.having(*SUBJECTS, "neg"), verb.head)
        _auxiliary(verb, verb.head)
    elif verb.text in ("'s", "s"):
        return
    elif auxiliaries := verb.lefts(*_AUXILIARIES):
        _after_auxiliary(verb, auxiliaries[-1])
    elif not verb.having(*_AUXILIARIES):
        _make_finite(verb)


def _after_auxiliary(verb: DraftWord, auxiliary: DraftWord) -> None:
    """A verb has the form that its auxiliary demands."""
    bare = auxiliary.lemma == "do" or auxiliary.xpos == "TO"
    if verb.xpos == "VBD" and (auxiliary.lemma in ("be", "have") or auxiliary.text in ("'s", "'d")):
        verb.xpos = "VBN"
    elif (bare and verb.xpos in ("VBP", "VBD", "VBN")) or (auxiliary.xpos, verb.xpos) == (
        "MD",
        "VBP",
    ):
        verb.xpos = "VB"


def _make_finite(verb: DraftWord) -> None:
    """A verb with no auxiliary is finite if it heads a full clause, or is joined to one."""
    first = verb.head if verb.deprel == "conj" else None
    joined = first and first.xpos in ("VBZ", "VBP", "VBD")
    if not verb.having(*SUBJECTS):
        simple = first and first.lemma != "be" and not first.having(*_AUXILIARIES)
        if first and simple and verb.xpos == "VBN" and first.xpos in ("VBD", "VBP"):
            verb.xpos = "VBD"
    elif verb.deprel in ("root", "relcl") or verb.having("mark") or joined:
        if verb.xpos == "VBN" and not verb.having("agent"):
            verb.xpos = "VBD"
        elif verb.xpos == "VB" and verb.text != "be" and verb.deprel != "ccomp":
            verb.xpos = "VBP"


def _auxiliary(aux: DraftWord, verb: DraftWord) -> None:
    """`'s` is `is` or `has`, and `'d` is `would` or `had`, by the verb that comes next."""
    later = [other for other in verb.having(*_AUXILIARIES) if other.position > aux.position]
    following = (later or [verb])[0]
    participle = following.xpos in ("VBN", "VBD")
    if aux.text in ("'d", "d"):
        aux.lemma, aux.xpos = ("have", "VBD") if participle else ("would", "MD")
    elif aux.text in ("'s", "s") and participle:
        active = following.lemma in words("intransitive") | words("perfect")
        if active or later or verb.having("dobj", "ccomp") or aux.deprel == "aux":
            if aux.deprel == "auxpass":
                relabel_all(verb.having("nsubjpass"), "nsubj")
            aux.lemma, aux.deprel = "have", "aux"


def _possessive(word: DraftWord, following: DraftWord | None) -> None:
    """`her` is a determiner before its noun. Alone it is an object, and `his` is like `hers`."""
    noun = word.head if word.head and word in word.head.lefts("poss") else None
    if noun and word.text == "his" and following and following.text in (",", ".", "!", "?", ";"):
        noun, word.deprel = None, "dep"
    if noun and word.text == "her" and (_needs_recipient(noun) or _is_determined(noun, following)):
        word.xpos = "PRP"
        word.hang(noun.head, "dative")
    elif noun or (following and following.text in words("alternatives") and word.text == "his"):
        word.xpos = "PRP$"
    elif word.deprel != "conj" or following is None or following.upos == "PUNCT":
        word.xpos = "PRP"


def _is_determined(noun: DraftWord, first: DraftWord | None) -> bool:
    """Whether an object begins as it would with no possessive: "won her several awards"."""
    if first is None or noun.head is None:
        return False
    earned = noun.deprel == "dobj" and noun.head.lemma in words("earning")
    counted = earned and first.text in words("several")
    return counted or (first.xpos in ("DT", "PRP$") and first.text != "every")


def _needs_recipient(noun: DraftWord) -> bool:
    """Whether it is a plural that is given or told, and the clause does not say to whom."""
    verb = noun.head
    if noun.xpos != "NNS" or noun.deprel != "dobj" or verb is None:
        return False
    complete = verb.rights("dative", "prt", "ccomp", "xcomp")
    complete += [other for other in verb.rights() if other.text == "to"]
    told = verb.lemma == "tell" and noun.lemma in words("told")
    return (told or verb.lemma in words("giving")) and not complete
