"""What a large lexicon keeps, beside a treebank and a table of our own."""

from unparser.dictionaries.listing import Row
from unparser.dictionaries.trimming import trimmed
from unparser.tree import ROOT, Node


def noun(lemma, gender, form=""):
    return Row(lemma, "NOUN", f"Gender={gender}|Number=Sing", form or lemma)


def test_only_sound_words_that_are_new_or_undisputed_stay():
    kept = [noun("casa", "Fem"), noun("aluno", "Masc"), noun("aluno", "Fem", "aluna")]
    merged = [noun("biólogo", "Masc"), noun("biólogo", "Fem")]
    others = [noun("mano", "Masc"), noun("mapa", "Fem"), noun("embaixador", "Fem", "embaixadora")]
    treebank = [Node(lemma, "NOUN", "", "Gender=Fem", "root", ROOT) for lemma in ("mano", "casa")]
    assert list(trimmed(kept + merged + others, [noun("mapa", "Masc")], treebank)) == kept
