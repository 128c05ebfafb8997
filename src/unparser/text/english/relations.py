"""UD's names for the relations, once the heads are UD's."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import hang_all, promote, texts
from unparser.text.english.heads import NOMINALS, is_existential
from unparser.text.english.lists import table, words


def relabel(draft: Draft) -> None:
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
        elif word.deprel == "nummod" and word.head and word.head.upos == "NUM":
            word.deprel = "compound"
        elif word.xpos == "$" and (amount := word.head) and amount.upos == "NUM":
            parts = [part for part in amount.having("compound", "nummod") if part is not word]
            promote(word, "nummod")  # In `$2 billion`, the sign is the noun.
            hang_all(parts, amount, "compound")


def _extraposition(it: DraftWord, predicate: DraftWord) -> None:
    """In `It is hard to say`, the clause is the subject, and `it` holds its place."""
    clauses = [c for c in predicate.rights("xcomp", "ccomp") if c.upos == "VERB" or c.having("cop")]
    adjective = predicate.upos == "ADJ" and predicate.lemma not in words("of_things")
    noun = predicate.upos == "NOUN" and predicate.having("cop")
    costs = predicate.lemma in words("costing") and predicate.having("obj")
    seems = predicate.lemma in words("seeming") and predicate.having("ccomp")
    marks = texts(mark for clause in predicate.having("advcl") for mark in clause.having("mark"))
    if predicate.lemma in words("resembling") and marks & words("likening"):
        it.deprel = "expl"
    elif clauses and (seems or adjective or noun or costs):
        it.deprel, clauses[0].deprel = "expl", clauses[0].deprel if seems else "csubj"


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
        case "npadvmod" if head.upos in NOMINALS and not head.having("cop"):
            return "nmod:unmarked"
        case "nmod" if word in head.lefts() and word.xpos != "$" and not word.having("case"):
            return "compound"
        case "relcl" if any(aux.xpos == "TO" for aux in word.having("aux", "mark")):
            return "acl"
    if word.upos == "PUNCT" and not word.dependents:
        return "punct"
    return "dep" if word.deprel == "punct" and any(map(str.isalnum, word.text)) else ""
