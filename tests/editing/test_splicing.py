import pytest
from support import BOTH, conllu

from unparser import InputError
from unparser import Phrase as P

WORDS = {
    "PUNCT _": ", .",
    "DET Definite=Def|PronType=Art": "the",
    "DET Definite=Ind|PronType=Art": "a",
    "PRON _": "we it you me my which",
    "PROPN Number=Sing": "Ann",
    "CCONJ _": "and",
    "SCONJ _": "when if",
    "ADP _": "in",
    "ADV _": "sadly however",
    "ADJ Degree=Pos": "old",
    "VERB Mood=Ind|Tense=Past|VerbForm=Fin": "left rained bought saw failed call",
}
TAGS = {word: tag for tag, words in WORDS.items() for word in words.split()}


def read(short):
    """Each word is `form/head/relation`."""
    rows, words = [], [word.split("/") for word in short.split()]
    for (form, head, relation), following in zip(words, [*words[1:], ["."]], strict=True):
        lemma = form if form in TAGS else form.lower()
        misc = "SpaceAfter=No" if following[0] in ",." else "_"
        rows.append(
            f"{form} {lemma} {TAGS.get(lemma, 'NOUN Number=Sing')} {head} {relation} {misc}"
        )
    return P.read(conllu(*rows))


CAR = "We/2/nsubj bought/0/root a/4/det car/2/obj in/6/case winter/2/obl ./2/punct"
RAIN = "When/3/mark it/3/nsubj rained/6/advcl ,/3/punct we/6/nsubj left/0/root ./6/punct"
PLAIN = "We/2/nsubj left/0/root when/5/mark it/5/nsubj rained/2/advcl ./2/punct"
PLAN = (
    "The/2/det plan/8/nsubj ,/6/punct which/6/obj we/6/nsubj saw/2/acl:relcl "
    ",/2/punct failed/0/root ./8/punct"
)
AUNT = (
    "If/3/mark you/3/nsubj saw/9/advcl Ann/3/obj ,/7/punct my/7/nmod:poss "
    "aunt/4/appos ,/7/punct call/0/root me/9/obj ./9/punct"
)
LIST = "We/2/nsubj bought/0/root tea/2/obj ,/5/punct milk/3/conj and/7/cc rice/3/conj ./2/punct"
SERIAL = (
    "We/2/nsubj bought/0/root tea/2/obj ,/5/punct milk/3/conj ,/8/punct and/8/cc "
    "rice/3/conj ./2/punct"
)
SADLY = "We/2/nsubj left/0/root ,/2/punct sadly/2/advmod ./2/punct"


@pytest.mark.parametrize(
    ("tree", "edit", "text"),
    [
        (CAR, lambda f: f("car").add(amod="old"), "We bought an old car in winter."),
        (CAR, lambda f: f("bought").add(advmod="never"), "We never bought a car in winter."),
        (CAR, lambda f: f("car").set("apple"), "We bought an apple in winter."),
        (CAR, lambda f: f("car").replace(P("egg", det="a")), "We bought an egg in winter."),
        (CAR, lambda f: f("winter").replace("Rome"), "We bought a car in Rome."),
        (CAR, lambda f: f("winter").replace(P("Ann", case="for")), "We bought a car for Ann."),
        (CAR, lambda f: f("we").replace(P("man", det="the")), "The man bought a car in winter."),
        (
            CAR,
            lambda f: f("car").add(appos=P("Ford", det="a")),
            "We bought a car, a Ford, in winter.",
        ),
        (CAR, lambda f: f("winter").add(appos="January"), "We bought a car in winter, January."),
        (
            CAR,
            lambda f: f("car").add(conj=P("van", cc="and", det="a")),
            "We bought a car and a van in winter.",
        ),
        (
            CAR,
            lambda f: f("we").replace(read(PLAN).find("plan").copy()),
            "The plan, which we saw, bought a car in winter.",
        ),
        (
            CAR,
            lambda f: f("winter").replace(read(PLAN).find("plan").copy()),
            "We bought a car in the plan, which we saw.",
        ),
        (PLAN, lambda f: f("plan").replace("it"), "It failed."),
        (CAR, lambda f: f("we").add(appos="Ann"), "We, Ann, bought a car in winter."),
        (RAIN, lambda f: f("rained").drop(), "We left."),
        (RAIN, lambda f: f("rained").move(after=f("left")), "We left when it rained."),
        (PLAIN, lambda f: f("rained").move(before=f("we")), "When it rained, we left."),
        (PLAN, lambda f: f("saw").drop(), "The plan failed."),
        (AUNT, lambda f: f("aunt").drop(), "If you saw Ann, call me."),
        (
            AUNT,
            lambda f: f("aunt").replace(P("boss", det="the")),
            "If you saw Ann, the boss, call me.",
        ),
        (SADLY, lambda f: f("sadly").drop(), "We left."),
        (SADLY, lambda f: f("sadly").move(before=f("we")), "Sadly, we left."),
        (LIST, lambda f: f("rice").drop(), "We bought tea and milk."),
        (LIST, lambda f: f("milk").drop(), "We bought tea and rice."),
        (LIST, lambda f: f("rice").replace("oil"), "We bought tea, milk and oil."),
        (
            LIST,
            lambda f: f("tea").add(conj=["oil", "salt"]),
            "We bought tea, milk, rice, oil and salt.",
        ),
        (SERIAL, lambda f: f("milk").drop(), "We bought tea and rice."),
        (SERIAL, lambda f: f("tea").add(conj="oil"), "We bought tea, milk, rice, and oil."),
    ],
)
def test_commas_capitals_and_articles_follow_an_edit(english, tree, edit, text):
    root = read(tree)
    edit(root.find)
    assert str(english(root, keep=BOTH)) == text


def test_an_added_phrase_can_be_given_its_place(english):
    root = read(CAR).add(advmod="then")
    root.find("then").move(before=root.find("we"))
    assert str(english(root, keep=BOTH)) == "Then we bought a car in winter."


def test_a_copy_is_edited_apart(english):
    root = read(CAR)
    twin = root.copy()
    twin.find("winter").drop()
    assert [str(english(tree, keep=BOTH)) for tree in (root, twin)] == [
        "We bought a car in winter.",
        "We bought a car.",
    ]


def test_words_are_found_by_any_conditions():
    root = read(PLAN)
    assert [word.lemma for word in root.find_all(deprel="nsubj")] == ["plan", "we"]
    assert root.find_all(deprel="acl", Tense="Past") == [root.find("saw", upos="VERB")]
    assert root.find_all(Number="Plur") == []
    with pytest.raises(InputError, match="did you mean 'Number'"):
        root.find_all(Numbr="Sing")


def test_a_pin_against_the_kept_order_is_refused(english):
    with pytest.raises(InputError, match="contradicts the order"):
        english(read(CAR).pin("car", "we"), keep=BOTH)


@pytest.mark.parametrize(
    ("edit", "text"),
    [
        (lambda f: f("she").replace("I"), "I am Ann's aunt"),
        (lambda f: f("she").set("we"), "We are Ann's aunt"),
        (lambda f: f("Ann").replace("my"), "She is my aunt"),
    ],
)
def test_a_new_pronoun_has_its_own_person_and_case(english, edit, text):
    root = P.read(
        conllu(
            "She she PRON Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs 5 nsubj",
            "is be AUX Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 5 cop",
            "3-4 Ann's",
            "Ann Ann PROPN Number=Sing 5 nmod:poss",
            "'s 's PART _ 3 case",
            "aunt aunt NOUN Number=Sing 0 root",
        )
    )
    edit(root.find)
    assert str(english(root, keep=BOTH, agree=True)) == text
