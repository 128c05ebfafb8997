"""UD's names for the relations, once the heads are UD's."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import hang_all, promote, texts
from unparser.text.english.heads import NOMINALS, is_existential
from unparser.text.english.lists import table, words


def relabel(draft: Draft) -> None:
    """Give each word its UD relation."""
    for word in draft.words:
        if word.head:
            _split_small_clause(word, word.head)
    for word in draft.words:
        if word.head:
            found = _core_relation(word, word.head) or _other_relation(word, word.head)
            word.deprel = found or table("relations").get(word.deprel, word.deprel)
    for word in draft.words:
        if word.text in words("dummy") and word.relation == "nsubj" and word.head:
            _extraposition(word, word.head)
        elif word.text in words("dummy") and word.deprel == "obj" and _anticipates(word):
            word.deprel = "dep"  # It is no object, and `expl` would make it the subject.
        elif word.head and word.head.upos == "NUM":
            _relabel_in_amount(word, word.head)


def _relabel_in_amount(word: DraftWord, amount: DraftWord) -> None:
    """Make the numerals of "$2 billion" one compound, and its sign the noun."""
    if word.deprel == "nummod":
        word.deprel = "compound"
    elif word.xpos == "$":
        parts = [part for part in amount.having("compound", "nummod") if part is not word]
        promote(word, "nummod")
        hang_all(parts, amount, "compound")


def _extraposition(it: DraftWord, predicate: DraftWord) -> None:
    """In `It is hard to say`, the clause is the subject, and `it` holds its place."""
    if (
        _is_ambient(predicate)
        or _reports_or_reacts(predicate)
        or _likens(predicate)
        or _judges_adverbial(predicate)
        or _tells_time(predicate)
        or _is_cleft(predicate)
        or _names_topic(predicate)
    ):
        it.deprel = "expl"
        return
    clauses = [c for c in predicate.rights("xcomp", "ccomp") if c.upos == "VERB" or c.having("cop")]
    if clauses and predicate.lemma in words("seeming") and predicate.having("ccomp"):
        it.deprel = "expl"
    elif clauses and _evaluates(predicate):
        it.deprel, clauses[0].deprel = "expl", "csubj"


def _evaluates(predicate: DraftWord) -> bool:
    """Whether a predicate can be said of an action: "is hard", "is a pity", "takes courage"."""
    adjective = predicate.upos == "ADJ" and predicate.lemma not in words("of_things")
    noun = predicate.upos == "NOUN" and predicate.having("cop")
    costs = predicate.lemma in words("costing") and predicate.having("obj")
    return bool(adjective or noun or costs)


def _reports_or_reacts(predicate: DraftWord) -> bool:
    """Whether a clause follows a passive or an object: "is said that", "worries me that"."""
    reacts = predicate.upos == "VERB" and predicate.having("obj")
    return bool(predicate.rights("ccomp") and (reacts or predicate.having("auxpass", "aux:pass")))


def _likens(predicate: DraftWord) -> bool:
    """Whether a predicate brings in a comparison, as in "It looks as if he left"."""
    marks = texts(mark for clause in predicate.having("advcl") for mark in clause.having("mark"))
    return predicate.lemma in words("resembling") and bool(marks & words("likening"))


def _judges_adverbial(predicate: DraftWord) -> bool:
    """Whether a later clause is judged: "is fine for him to go", "would be nice if he went"."""
    clauses = predicate.rights("advcl")
    if _evaluates(predicate) and any(_is_deferred(clause) for clause in clauses):
        return True
    supposed = any(texts(clause.having("mark")) & words("supposing") for clause in clauses)
    return supposed and any(aux.xpos == "MD" for aux in predicate.having("aux"))


def _tells_time(predicate: DraftWord) -> bool:
    """Whether a predicate names a cost or an occasion: "takes an hour", "is time"."""
    spent = predicate.having("obj") if predicate.lemma in words("costing") else []
    if any(word.lemma in words("times") or predicate.lemma in words("taking") for word in spent):
        return True
    noun = predicate.upos == "NOUN" and bool(predicate.having("cop"))
    return noun and predicate.lemma in words("occasions")


def _names_topic(predicate: DraftWord) -> bool:
    """As in `when it comes to money`."""
    links = (w for part in predicate.rights() for w in (part, *part.having("case", "mark")))
    phrases = {f"{a.text}_{predicate.lemma}_{b.text}" for b in links for a in predicate.lefts()}
    return bool(phrases & words("topics"))


def _anticipates(it: DraftWord) -> bool:
    """As in `I find it hard to sleep`."""
    said = it.head.rights("xcomp") if it.head else []
    later = [
        clause for word in said for clause in (*word.rights("xcomp", "ccomp", "advcl"), *said[1:])
    ]
    return bool(later) and said[0].upos in ("ADJ", "NOUN")


def _is_ambient(predicate: DraftWord) -> bool:
    """As in `it is getting late` and `it is cold outside`."""
    said = {word.lemma for word in (predicate, *predicate.having("xcomp"))}
    placed = predicate.lemma not in words("ambient") or predicate.rights("advmod", "obl:unmarked")
    return bool(said & words("ambient") and placed)


def _is_deferred(clause: DraftWord) -> bool:
    return len(texts(clause.having("mark", "aux")) & words("deferring")) > 1


def _is_cleft(predicate: DraftWord) -> bool:
    """As in `It was John who left`."""
    focused = predicate.upos in ("PROPN", "PRON") or predicate.having("case")
    return bool(focused and predicate.having("cop") and predicate.rights("acl:relcl", "ccomp"))


def _split_small_clause(clause: DraftWord, verb: DraftWord) -> None:
    """In `made him laugh` and `want him to go`, UD has `him` as the first verb's object."""
    above = verb.head if verb.deprel == "dobj" and clause in verb.rights("acl", "amod") else None
    if above and above.lemma in words("leaving") and not clause.dependents:
        clause.hang(above, "xcomp")  # It left commuters stranded.
        return
    verbs = (clause, *clause.having("aux", "auxpass", "cop"))
    full = any(word.xpos in ("VBD", "VBP", "VBZ", "MD") for word in verbs) or clause.having("mark")
    subjects = clause.having("nsubj", "nsubjpass")
    bare = clause.deprel in ("ccomp", "oprd", "advmod", "prt") and not full
    if bare and subjects and subjects[0].position > verb.position and not verb.having("dobj"):
        subjects[0].hang(verb, "dobj")
        clause.deprel = "xcomp"


def _core_relation(word: DraftWord, verb: DraftWord) -> str:
    """The relation of what only seems to be an object."""
    if word.deprel in ("dobj", "attr") and is_existential(verb):
        return "obl" if verb.having("nsubj") else "nsubj"
    if word.deprel != "dobj":
        return ""
    if verb.lemma in words("telling") and verb.having("ccomp", "xcomp"):
        return "iobj"
    if word.lemma in words("times") and verb.lemma not in words("using_time"):
        return "obl:unmarked"
    return "xcomp" if verb.lemma in words("intransitive") else ""


def _other_relation(word: DraftWord, head: DraftWord) -> str:
    match word.deprel:
        case "aux" if word.xpos == "TO":
            return "mark"
        case "conj" if head.upos == "PROPN" and "&" in texts(word.dependents):
            return "flat"  # One firm, with a singular verb.
        case "appos" if word.xpos == "PRP" and word.followed(head):
            return "nmod:unmarked"  # The king himself.
        case "npadvmod" if head.upos in NOMINALS and not head.having("cop"):
            return "nmod:unmarked"
        case "nmod" if word in head.lefts() and word.xpos != "$" and not word.having("case"):
            return "compound"
        case "relcl" if any(aux.xpos == "TO" for aux in word.having("aux", "mark")):
            return "acl"
    if word.upos == "PUNCT" and not word.dependents:
        return "punct"
    return "dep" if word.deprel == "punct" and any(map(str.isalnum, word.text)) else ""
