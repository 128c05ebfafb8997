import pytest
from spacy_docs import doc
from support import BOTH, conllu

from unparser import InputError, Phrase

TREES = """
She/PRP/2/nsubj is=be/VBZ/0/ROOT in/IN/2/prep Rome/NNP/3/pobj
4/nsubj 4/cop 4/case 0/root

There/EX/2/expl are=be/VBP/0/ROOT rats/NNS/2/attr
2/expl 0/root 2/nsubj

It/PRP/3/nsubjpass was=be/VBD/3/auxpass made/VBN/0/ROOT by/IN/3/agent us/PRP/4/pobj
3/nsubj:pass 3/aux:pass 0/root 5/case 3/obl:agent

tea/NN/0/ROOT +,/,/1/punct milk/NN/1/conj and/CC/3/cc rice/NN/3/conj
0/root 3/punct 1/conj 5/cc 1/conj

We/PRP/2/nsubj want/VBP/0/ROOT him/PRP/5/nsubj to/TO/5/aux go/VB/2/ccomp
2/nsubj 0/root 2/obj 5/mark 2/xcomp

Go/VB/0/ROOT because/IN/1/prep of/IN/2/pcomp it/PRP/2/pobj
0/root 4/case 2/fixed 1/obl

Go/VB/0/ROOT out/IN/1/prep of/IN/2/prep town/NN/3/pobj
0/root 4/case 4/case 1/obl

fear/NN/0/ROOT of/IN/1/prep flying/VBG/2/pcomp
0/root 3/mark 1/acl

I/PRP/2/nsubj won/VBD/5/ccomp +;/:/5/punct he/PRP/5/nsubj lost/VBD/0/ROOT
2/nsubj 0/root 5/punct 5/nsubj 2/parataxis
"""


@pytest.mark.parametrize(
    ("short", "expected"), [pair.split("\n") for pair in TREES.strip().split("\n\n")]
)
def test_english_heads_and_relations_become_those_of_ud(short, expected):
    words = Phrase.read(doc(short))
    assert " ".join(f"{w.head.id if w.head else 0}/{w.deprel}" for w in words) == expected


def test_english_lemmas_and_features_become_the_treebanks(english):
    text = doc(
        "He/PRP/4/nsubjpass +'s=be/VBZ/4/auxpass not/RB/4/neg lost=lose/VBN/0/ROOT "
        "her=she/PRP/6/poss keys=key/NNS/4/dobj +././4/punct"
    )
    he, has, _, lost, her, _, _ = Phrase.read(text)
    assert (he.deprel, he.features["Case"], has.lemma, has.upos) == ("nsubj", "Nom", "have", "AUX")
    assert lost.features == {"Tense": "Past", "VerbForm": "Part"}
    assert (her.lemma, her.deprel, her.features["Poss"]) == ("her", "nmod:poss", "Yes")
    sentence = english(lost, keep=BOTH, strict=True)
    assert [token.form for token in sentence.tokens][:2] == ["He's", "not"]


@pytest.mark.parametrize(
    ("language", "form", "words"),
    [("es", "Del", "de el"), ("fr", "aux", "à le"), ("pt", "na", "em o")],
)
def test_a_fused_preposition_is_two_words(language, form, words):
    *function_words, noun = Phrase.read(doc(f"{form}/ADP/2/case x/NOUN/0/ROOT", language))
    assert [(w.lemma, w.deprel, w.head) for w in function_words] == [
        (lemma, relation, noun)
        for lemma, relation in zip(words.split(), ["case", "det"], strict=True)
    ]


def test_a_span_is_read_without_its_white_space():
    text = doc("Go/VB/0/ROOT +!/,/1/punct We/PRP/5/nsubj _/_SP/3/dep +won=win/VBD/0/ROOT")
    assert [word.lemma for word in Phrase.read(list(text.sents)[1])] == ["we", "win"]
    with pytest.raises(InputError, match="found 2"):
        Phrase.read(text)


def test_a_doc_with_no_parse_is_refused():
    with pytest.raises(InputError, match="no dependency parse"):
        Phrase.read(pytest.importorskip("spacy").blank("en")("We won"))


class StanzaSentence:
    """As `stanza.models.common.doc.Sentence` formats itself, with offsets and no SpaceAfter."""

    words = ()

    def to_dict(self):
        return []

    def __format__(self, spec):
        assert spec == "C"
        return conllu(
            "Prices price NOUN Number=Plur 2 nsubj start_char=0|end_char=6",
            "fell fall VERB Tense=Past|VerbForm=Fin 0 root start_char=7|end_char=11",
            "! ! PUNCT _ 2 punct start_char=12|end_char=13",
            "! ! PUNCT _ 2 punct start_char=13|end_char=14",
        ).rstrip()


def test_a_stanza_sentence_is_spaced_by_its_offsets(english):
    assert str(english(Phrase.read(StanzaSentence()), keep=BOTH)) == "Prices fell !!"
