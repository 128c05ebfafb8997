"""In UD, content words are the heads: not prepositions, copulas or the conjunct before."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import hang_all, promote, relabel_all, texts
from unparser.text.english.corrections import SUBJECTS
from unparser.text.english.lists import words
from unparser.ud.relations import NOUNS, VERBS

NOMINALS = (*NOUNS, "PRON", "NUM", "SYM", "DET")


def lower_function_words(draft: Draft) -> None:
    _flatten_coordination(draft)
    for word in sorted(draft.words, key=lambda word: -len(word.lineage())):
        if word.having("pobj", "pcomp") or word.deprel in ("prep", "agent"):
            _preposition(word)
    for word in draft.words:
        if word.lemma == "be" and word.deprel not in ("aux", "auxpass", "cop"):
            _copula(word)
    _fix_expressions(draft)
    _turn_run_on(draft)


def is_existential(verb: DraftWord) -> bool:
    return bool(texts(verb.having("expl")) & words("existential"))


def _flatten_coordination(draft: Draft) -> None:
    for word in draft.words:
        conjuncts = word.head.having("conj") if word.deprel == "cc" and word.head else []
        if later := [conjunct for conjunct in conjuncts if conjunct.position > word.position]:
            word.hang(later[0])
    for word in draft.words:
        while word.deprel == "conj" and word.head and word.head.deprel == "conj":
            word.hang(word.head.head)


def _preposition(word: DraftWord) -> None:
    """The deepest come first, so the `of` in `out of town` has already given way to its noun."""
    complements = word.having("pobj") or word.having("pcomp") or word.having("obl", "nmod")
    complements.sort(key=lambda other: other.text in words("second_prepositions"))
    if not complements and word.deprel in ("prep", "agent"):
        complements = word.rights("amod", "advmod")
    complement = complements[0] if complements else word
    clause = complement.deprel == "pcomp" and complement.upos in VERBS
    if word.head and word.deprel in ("prep", "agent", "dative", "pcomp", "prt"):
        nominal = word.head.upos in NOMINALS
        kinds = ("acl", "advcl") if clause else ("nmod", "obl")
        word.deprel = "obl:agent" if word.deprel == "agent" and not clause else kinds[not nominal]
    if complement is not word:
        promote(complement, "mark" if clause else "case")
        word.upos = "SCONJ" if clause else "ADP" if word.upos == "SCONJ" else word.upos


def _copula(be: DraftWord) -> None:
    if is_existential(be):
        be.upos = "VERB"
        relabel_all(be.having("attr")[:1], "nsubj")
        return
    be.upos, after = "AUX", be.rights("attr", "acomp")
    if not be.having(*SUBJECTS) and len(after) > 1 and after[0].deprel == "attr":
        after[0].deprel = "nsubj"  # Is that his coat?
    places = [other for other in be.having("advmod", "prt") if other.text in words("places")]
    nouns = be.having("attr", "oprd", "dobj")
    if predicates := be.having("acomp") or nouns or places or be.rights("obl"):
        promote(predicates[0], "cop")
    elif clauses := be.rights("xcomp", "ccomp"):
        for subject in be.having("nsubj", "csubj"):
            subject.deprel += ":outer"
        promote(clauses[0], "cop")
    elif times := be.rights("npadvmod"):  # It is Monday.
        promote(times[0], "cop")


def _fix_expressions(draft: Draft) -> None:
    for start, first in enumerate(draft.words):
        spans = (draft.words[start : start + size] for size in (3, 2))
        span = next((s for s in spans if "_".join(w.text for w in s) in words("fixed")), [])
        tops = [word for word in span if word.head not in span]
        modified = any(d not in span and d.upos != "PUNCT" for w in span for d in w.dependents)
        if span and not modified and all(top.head and top.head is tops[0].head for top in tops):
            first.hang(tops[0].head, tops[0].deprel)
            hang_all(span[1:], first, "fixed")


def _turn_run_on(draft: Draft) -> None:
    """Of clauses set side by side, spaCy takes the last for the main one, and UD the first."""
    root = draft.root
    earlier, before = root.lefts("ccomp"), draft.before(root)
    if not earlier or texts(draft.before(earlier[0])) & set('"“”‘'):
        return
    completed = root.rights("ccomp", "xcomp", "cop") or root.having("neg")
    completed += [] if root.lemma in words("addressing") else root.having("dobj")
    first, *rest = earlier
    if (
        root.lemma not in words("reporting")
        or completed
        or ";" in texts(before[draft.place(first) :])
    ):
        first.hang(None, "root")
        hang_all((*rest, root), first, "parataxis")
        hang_all((word for word in root.dependents if word.position < first.position), first)
        _turn_run_on(draft)
