"""What the participle of a compound tense agrees with: its subject, its object or nothing."""

from unparser.draft.word import DraftWord
from unparser.grammar import clitics
from unparser.grammar.reading import VERBS
from unparser.grammar.table import Table


def is_participle(word: DraftWord) -> bool:
    feats = word.feats
    return word.upos in VERBS and feats.get("VerbForm") == "Part" and feats.get("Tense") != "Pres"


def auxiliaries_of(word: DraftWord) -> list[DraftWord]:
    """Its auxiliaries and copula, or those that it shares."""
    own = word.children("aux", "cop")
    return own or (auxiliaries_of(word.head) if word.deprel == "conj" and word.head else [])


def follows_subject(table: Table, verb: DraftWord) -> bool:
    """Elle est partie and elle s'est lavée, but elle a mangé and elle s'est lavé les mains."""
    if not any(
        f"participle:{auxiliary.lemma}" in table.agreement for auxiliary in auxiliaries_of(verb)
    ):
        return False
    pronoun = clitics.reflexive(table, verb)
    other = any(word is not pronoun for word in verb.children("obj", "ccomp"))
    bare = (word for word in verb.children("xcomp") if not word.child("mark"))
    other |= any(word.feats.get("VerbForm") == "Inf" for word in bare)  # Elle s'est fait aider.
    return not (pronoun and (other or verb.lemma in table.verbs.indirect))


def preceding_object(table: Table, verb: DraftWord) -> DraftWord | None:
    """Je l'ai vue, la lettre que j'ai écrite, quelle robe a-t-elle mise."""
    for word in verb.children("obj"):
        if is_relative(word):
            return antecedent(word)
        asked = any(other.lemma in table.questions.words for other in word.children("det"))
        weak = clitics.slot(table, word) is not None and "Reflex" not in word.feats
        infinitive = any(other.feats.get("VerbForm") == "Inf" for other in verb.children("xcomp"))
        if (asked or weak) and not infinitive:
            return word
    return None


def is_relative(word: DraftWord) -> bool:
    return word.upos == "PRON" and "Rel" in word.feats.get("PronType", "")


def antecedent(pronoun: DraftWord) -> DraftWord | None:
    word = pronoun
    while word.head and word.relation != "acl":
        word = word.head
    return word.head
