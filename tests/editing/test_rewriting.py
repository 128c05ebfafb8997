import pytest
from support import BOTH, conllu, run

from unparser import InputError, Phrase

PRESENT = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
HE = "He he PRON Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs"
A = "a a DET Definite=Ind|PronType=Art"
HE_IS = conllu(
    "1-2 He's", f"{HE} 3 nsubj", f"'s be AUX {PRESENT} 3 cop", "tall tall ADJ Degree=Pos 0 root"
)
DO_NOT = conllu(
    "We we PRON Case=Nom|Number=Plur|Person=1|PronType=Prs 4 nsubj",
    "2-3 don't",
    "do do AUX Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin 4 aux",
    "n't not PART Polarity=Neg 4 advmod",
    "know know VERB VerbForm=Inf 0 root",
)
COMPANY = conllu(
    "The the DET Definite=Def|PronType=Art 2 det",
    "2-3 company's",
    "company company NOUN Number=Sing 4 nmod:poss",
    "'s 's PART _ 2 case",
    "plan plan NOUN Number=Sing 0 root",
)
STORY = conllu(
    f"{HE} 2 nsubj",
    f"has have VERB {PRESENT} 0 root",
    f"{A} 6 det",
    "very very ADV _ 5 advmod",
    "old old ADJ Degree=Pos 6 amod",
    "car car NOUN Number=Sing 2 obj",
    "and and CCONJ _ 10 cc",
    f"{A} 10 det",
    "excellent excellent ADJ Degree=Pos 10 amod",
    "dog dog NOUN Number=Sing 6 conj",
    "today today NOUN Number=Sing 2 obl:unmarked SpaceAfter=No",
    "! ! PUNCT _ 2 punct",
    text="He has a very old car and a excellent dog today!",
)
LE = "le le DET Definite=Def|Gender=Masc|Number=Sing|PronType=Art"
GARDEN = conllu(
    "La le DET Definite=Def|Gender=Fem|Number=Sing|PronType=Art 2 det",
    "porte porte NOUN Gender=Fem|Number=Sing 0 root",
    "3-4 du",
    "de de ADP _ 6 case",
    f"{LE} 6 det",
    "petit petit ADJ Gender=Masc|Number=Sing 6 amod",
    "jardin jardin NOUN Gender=Masc|Number=Sing 2 nmod",
)


def edited(tree, word, **changes):
    root = Phrase.read(tree)
    root.find(word).set(**changes)
    return root


@pytest.mark.parametrize(
    ("tree", "word", "changes", "text"),
    [
        (HE_IS, "be", {"Tense": "Past"}, "He was tall"),
        (DO_NOT, "do", {"Tense": "Past"}, "We didn't know"),
        (COMPANY, "company", {"Number": "Plur"}, "The companies' plan"),
        (STORY, "have", {"Tense": "Past"}, "He had a very old car and a excellent dog today!"),
        (
            STORY,
            "very",
            {"lemma": "extremely"},
            "He has an extremely old car and a excellent dog today!",
        ),
    ],
)
def test_only_what_an_edit_touches_is_redone(english, tree, word, changes, text):
    sentence = english(edited(tree, word, **changes), keep=BOTH)
    assert (str(sentence), sentence.warnings) == (text, ())


def test_dropping_a_word_mends_the_article_and_the_spacing(english):
    root = Phrase.read(STORY)
    root.find("very").drop()
    root.find("today").drop()
    assert str(english(root, keep=BOTH)) == "He has an old car and a excellent dog!"


def test_the_capital_follows_a_moved_phrase(english):
    root = Phrase.read(STORY)
    root.find("today").move(before=root.find("he"))
    assert str(english(root, keep=BOTH)) == "Today he has a very old car and a excellent dog!"


def test_a_phrase_cannot_move_into_itself():
    root = Phrase.read(STORY)
    with pytest.raises(InputError, match="two separate phrases"):
        root.find("car").move(after=root.find("old"))


def test_a_file_may_have_gaps_blanks_and_stale_xpos(write):
    lines = [line for line in STORY.split("\n") if not line.startswith("4\t")]
    tree = (
        "\n".join(lines)
        .replace("has\thave\tVERB\t_", "_\thave\tVERB\tVBZ")
        .replace("=Pres", "=Past")
    )
    output = run("realise", write(tree), "--keep=order", "--keep=forms").stdout
    assert output == "He had an old car and a excellent dog today!\n"


def test_keeping_only_the_order_or_only_the_forms(english):
    tree = conllu("colours color NOUN Number=Plur 0 root", "bright bright ADJ Degree=Pos 1 amod")
    assert str(english(tree, keep=["order"])) == "Colors bright"
    assert str(english(tree, keep=["forms"])) == "bright colours"


def test_an_edit_that_cannot_be_met_is_flagged(english, write):
    assert (
        "'a' does not go with Number=Plur"
        in english(edited(STORY, "car", Number="Plur"), keep=BOTH).warnings[0]
    )
    assert "no effect" in english(edited(STORY, "car", Gender="Fem"), keep=BOTH).warnings[0]
    unchanged = write(STORY.replace("car\tcar", "_\tcar"))
    assert (
        "line 7: the edit had no effect"
        in run("realise", unchanged, "--keep=order", "--keep=forms").stderr
    )


@pytest.mark.parametrize(
    ("changes", "agree", "text"),
    [
        ({"Number": "Plur"}, False, "La porte du petit jardins"),
        ({"Number": "Plur"}, True, "La porte des petits jardins"),
        ({"lemma": "maison", "Gender": "Fem"}, True, "La porte de la petite maison"),
    ],
)
def test_agreement_spreads_only_when_asked(french, changes, agree, text):
    assert str(french(edited(GARDEN, "jardin", **changes), keep=BOTH, agree=agree)) == text


def test_a_gender_that_a_noun_never_has_is_flagged(french):
    noun, article = french(edited(GARDEN, "jardin", Gender="Fem"), keep=BOTH).warnings
    assert "'jardin" in noun
    assert "'le' does not go with Gender=Fem" in article


def test_a_verb_follows_its_subject(english):
    tree = conllu(
        "This this DET Number=Sing|PronType=Dem 2 det",
        "dog dog NOUN Number=Sing 3 nsubj",
        f"runs run VERB {PRESENT} 0 root",
    )
    assert (
        str(english(edited(tree, "dog", Number="Plur"), keep=BOTH, agree=True)) == "These dogs run"
    )


@pytest.mark.parametrize(
    ("changes", "text"), [({"Number": "Sing"}, "dog's"), ({"lemma": "child"}, "children's")]
)
def test_a_bare_apostrophe_needs_an_s_before_it(english, changes, text):
    tree = COMPANY.replace("company's", "dogs'").replace("company\tcompany", "dogs\tdog")
    tree = tree.replace("\t's\t's", "\t'\t's").replace("Sing\t4", "Plur\t4")
    assert str(english(edited(tree, "dog", **changes), keep=BOTH)) == f"The {text} plan"


def test_words_that_leave_a_token_stand_alone(english):
    root = Phrase.read(DO_NOT)
    root.find("do").move(before=root.find("we"))
    assert str(english(root, keep=BOTH)) == "Do we not know"


def test_a_new_lemma_has_its_own_case(english):
    tree = conllu("Ask ask VERB Mood=Imp|VerbForm=Fin 0 root", "NASA NASA PROPN Number=Sing 1 obj")
    assert str(english(edited(tree, "NASA", lemma="Google"), keep=BOTH)) == "Ask Google"
