from itertools import product

import pytest
from support import conllu, run

from unparser import InputError, UnparserError
from unparser import Phrase as P


def the(noun, **parts):
    return P(noun, Definite="Def", **parts)


def a(noun, **parts):
    return P(noun, Definite="Ind", **parts)


def past(verb, **parts):
    return P(verb, Tense="Past", **parts)


def asked(verb, **parts):
    return P(verb, ClauseType="Int", **parts)


BUILT = {
    "The mice were not being chased by the cat.": past(
        "chase",
        Aspect="Prog",
        Polarity="Neg",
        Voice="Pass",
        nsubj=the("cat"),
        obj=the("mouse", Number="Plur"),
    ),
    "Tomorrow will be sunny and warm.": P(
        "sunny", "ADJ", Tense="Fut", nsubj="tomorrow", conj="warm"
    ),
    "She has won 3 races.": P("win", Aspect="Perf", nsubj="she", obj=P("race", nummod=3)),
    "What did he buy?": past("buy", ClauseType="Int", nsubj="he", obj="what"),
    "The jacket comes in red, green and blue.": P(
        "come", nsubj=the("jacket"), obl=P("red", case="in", conj=["green", "blue"])
    ),
    "This model is more expensive.": P(
        "expensive", "ADJ", Degree="Cmp", nsubj=P("model", det="this")
    ),
    "Did the cat not eat?": past("eat", Polarity="Neg", ClauseType="Int", nsubj=the("cat")),
    "Am I not happy?": asked("happy", nsubj="I", Polarity="Neg"),
    "He wants to buy an umbrella.": P("want", nsubj="he", xcomp=P("buy", obj=a("umbrella"))),
    "What does he want to buy?": asked("want", nsubj="he", xcomp=P("buy", obj="what")),
    "They enjoy swimming.": P("enjoy", nsubj="they", xcomp="swim"),
    "They asked her not to leave.": past(
        "ask", nsubj="they", obj="she", xcomp=P("leave", Polarity="Neg")
    ),
    "They made me laugh.": past("make", nsubj="they", obj="I", xcomp="laugh"),
    "She cannot swim.": P("swim", nsubj="she", aux="can", Polarity="Neg"),
    "She could swim.": past("swim", nsubj="she", aux="can"),
    "She must have left.": past("leave", nsubj="she", aux="must"),
    "She would have left.": P("leave", nsubj="she", Mood="Cnd", Aspect="Perf"),
    "Do not be late!": P("late", "ADJ", Mood="Imp", Polarity="Neg", ClauseType="Exc"),
    "There are two clouds.": P("be", expl="there", nsubj=P("cloud", nummod="two")),
    "Is there a problem?": asked("be", expl="there", nsubj=a("problem")),
    "Tom and Ann are teachers.": P("teacher", nsubj=P("Tom", conj="Ann")),
    "Tom or Ann plays.": P("play", nsubj=P("Tom", conj=P("Ann", cc="or"))),
    "The women who live here work.": P(
        "work", nsubj=the("woman", Number="Plur", acl_relcl=P("live", nsubj="who", advmod="here"))
    ),
    "They hurt themselves.": past("hurt", nsubj="they", obj="himself"),
    "They saw me.": past("see", nsubj=P("he", Number="Plur"), obj=P("it", Person=1)),
    "She saw his dog.": past("see", nsubj=P("it", Gender="Fem"), obj=P("dog", nmod_poss="he")),
    "I saw the teachers' dog.": past(
        "see", nsubj="me", obj=P("dog", nmod_poss=the("teacher", Number="Plur"))
    ),
    "A book was given to him by her.": past(
        "give", Voice="Pass", nsubj="she", iobj="he", obj=a("book")
    ),
    "He will sing and dance.": P("sing", Tense="Fut", nsubj="he", conj="dance"),
    "He came, saw and left.": past("come", nsubj="he", conj=["see", "leave"]),
    "We met on Sunday in London.": past(
        "meet", nsubj="we", obl=[P("Sunday", case="on"), P("London", case="in")]
    ),
    "If he comes, we will stay.": P(
        "stay", Tense="Fut", nsubj="we", advcl=P("come", nsubj="he", mark="if")
    ).pin("come", "stay"),
    "I wonder whether he will come.": P(
        "wonder", nsubj="I", ccomp=asked("come", nsubj="he", Tense="Fut")
    ),
    "Who won?": past("win", ClauseType="Int", nsubj="who"),
    "How many cars do you have?": asked(
        "have", nsubj="you", obj=P("car", amod=P("many", advmod="how"))
    ),
    "How tall is he?": asked("tall", nsubj="he", advmod="how"),
    "Paris is bigger than Rome.": P("big", Degree="Cmp", nsubj="Paris", obl=P("Rome", case="than")),
    "Ann, the manager, arrived.": past("arrive", nsubj=P("Ann", appos=the("manager"))),
    "He did not eat.": past("eat", nsubj="he", aux="do", advmod="not", punct="."),
    "However, Ann, who was tired, left quickly.": past(
        "leave",
        nsubj=P("Ann", acl_relcl=P("tired", "ADJ", Tense="Past", nsubj="who")),
        advmod=["quickly", "however"],
    ),
    "She has never been seen.": P(
        "see", Aspect="Perf", Polarity="Neg", Voice="Pass", obj="she", advmod="never"
    ),
    "Come here, Ann.": P("come", Mood="Imp", vocative="Ann", advmod="here"),
    "It is cheap but not good.": P("cheap", nsubj="it", conj=P("good", Polarity="Neg", cc="but")),
    "It works and is cheap.": P("work", nsubj="it", conj=P("cheap", "ADJ")),
    "What a day!": a("day", det_predet="what", ClauseType="Exc"),
    "The dogs": the("dog", Number="Plur"),
}


@pytest.mark.parametrize("text", BUILT)
def test_content_words_and_features_make_a_sentence(english, text):
    sentence = english(BUILT[text], complete=True)
    assert (str(sentence), sentence.warnings) == (text, ())


def by_rule(verb, subject, thing, tense, aspect, polarity, voice, kind):
    """Each auxiliary sets the form of the next verb, and the first is negated and inverted."""
    forms = {
        "be": ["be", "is", "was", "been", "being"],
        "have": ["have", "has", "had", "had", "having"],
        "do": ["do", "does", "did"],
        "will": ["will"] * 3,
        "help": ["help", "helps", "helped", "helped", "helping"],
        "take": ["take", "takes", "took", "taken", "taking"],
    }
    chain = [("will", 0)] * (tense == "Fut") + [("have", 3)] * ("Perf" in aspect)
    chain += [("be", 4)] * ("Prog" in aspect) + [("be", 3)] * (voice == "Pass")
    if not chain and (polarity == "Neg" or kind == "Int"):
        chain = [("do", 0)]
    if voice == "Pass":
        subject, thing = thing, f"by {subject}"
    lemmas, plural = [lemma for lemma, _ in chain] + [verb], subject.endswith("s")
    first = forms[lemmas[0]][2 if tense == "Past" else 0 if plural else 1]
    if plural:
        first = {"be": "are", "was": "were"}.get(first, first)
    rest = [forms[lemma][cell] for lemma, (_, cell) in zip(lemmas[1:], chain, strict=True)]
    opening = [first, subject] if kind == "Int" else [subject, first]
    text = " ".join([*opening, *["not"] * (polarity == "Neg"), *rest, thing])
    return text.capitalize() + ("?" if kind == "Int" else ".")


GRID = {
    "Tense": ["Pres", "Past", "Fut"],
    "Aspect": ["None", "Perf", "Prog", "PerfProg"],
    "Polarity": ["Pos", "Neg"],
    "Voice": ["Act", "Pass"],
    "ClauseType": ["Dec", "Int"],
}


@pytest.mark.parametrize("verb", ["help", "take"])
@pytest.mark.parametrize(("number", "other"), [("Sing", "Plur"), ("Plur", "Sing")])
def test_all_96_clauses_are_built_and_reached_by_an_edit(english, verb, number, other):
    def tree(cell):
        values = dict(zip(GRID, cell, strict=True))
        return P(verb, nsubj=the("girl", Number=number), obj=the("dog", Number=other), **values)

    cells = list(product(*GRID.values()))
    nouns = ("the girl", "the dogs") if number == "Sing" else ("the girls", "the dog")
    built = list(english.pipe(map(tree, cells), complete=True))
    assert len(cells) == 96
    assert list(map(str, built)) == [by_rule(verb, *nouns, *cell) for cell in cells]
    for start, cell in zip(built[37:] + built[:37], cells, strict=True):
        result = english.rewrite(start.to_conllu(), **dict(zip(GRID, cell, strict=True)))
        assert str(result) == by_rule(verb, *nouns, *cell), str(start)


def test_nothing_is_added_without_complete(english):
    assert str(english(P("bark", Tense="Past", nsubj=P("dog", Definite="Def")))) == "Dog barked"


@pytest.mark.parametrize(
    ("pronoun", "verb"),
    [("we", "are"), ("I", "am"), ("you", "are"), ("she", "is"), ("they", "are")],
)
def test_a_bare_pronoun_governs_its_verb_without_complete(english, pronoun, verb):
    tree = P("happy", nsubj=pronoun, cop=P("be", Tense="Pres"), punct=".")
    assert str(english(tree, contractions="never")).lower() == f"{pronoun} {verb} happy.".lower()


@pytest.mark.parametrize(
    ("tree", "text"),
    [
        (past("eat", Polarity="Neg", ClauseType="Int", nsubj=the("cat")), "Didn't the cat eat?"),
        (P("go", Tense="Fut", Polarity="Neg", nsubj="we"), "We won't go."),
        (P("late", "ADJ", Polarity="Neg", nsubj="I"), "I'm not late."),
        (asked("late", Polarity="Neg", nsubj="I"), "Am I not late?"),
        (P("win", Aspect="Perf", nsubj="she"), "She's won."),
        (P("have", nsubj="she", obj=a("dog")), "She has a dog."),
        (P("know", nsubj="I", ccomp=P("who", nsubj="she")), "I know who she is."),
    ],
)
def test_contractions_on_request(english, tree, text):
    sentence = english(tree, complete=True, contractions="always")
    assert str(sentence) == text
    full = english(sentence.to_conllu(), keep=["order", "forms"], contractions="never")
    assert str(full) == str(english(tree, complete=True))


def test_added_words_have_phrases_of_their_own(english):
    tree = past("sleep", Polarity="Neg", nsubj="he")
    words = english(tree, complete=True).words
    assert [word.node.lemma for word in words] == ["he", "do", "not", "sleep", "."]
    assert words[3].node is tree
    assert [word.origin for word in words[:3]] == ["given", "dictionary", "dictionary"]
    assert [word.lemma for word in tree] == ["sleep", "he"]


def test_the_command_completes_a_file(write):
    tree = conllu("_ sleep VERB Polarity=Neg|Tense=Fut 0 root", "_ dog NOUN Definite=Ind 1 nsubj")
    assert run("realise", write(tree), "--complete").stdout == "A dog will not sleep.\n"
    output = run("realise", write(tree), "--complete", "--contractions=always").stdout
    assert output == "A dog won't sleep.\n"


def test_what_cannot_be_said_is_refused_or_flagged(english):
    with pytest.raises(InputError, match="no Tense=Imp; choose from: Pres, Past, Fut"):
        english(P("go", Tense="Imp", nsubj="he"), complete=True)
    with pytest.raises(UnparserError, match="keeps no order"):
        english(P("go", nsubj="he"), complete=True, keep=["forms"])
    sentence = english(P("go", Tense="Fut", aux="must", nsubj="he"), complete=True)
    assert str(sentence) == "He must go."
    assert "Tense=Fut is not met" in sentence.warnings[0]


@pytest.mark.parametrize(
    ("tree", "text"),
    [
        (P("win", "VERB", xpos="VBD", Tense="Past", Person=1, Number="Plur"), "We won."),
        (P("win", "VERB", xpos="VBD", nsubj="she"), "She won."),
        (P("win", "VERB", xpos="VBD", Tense="Pres", nsubj="she"), "She wins."),
        (P("big", "ADJ", xpos="JJR", nsubj=the("dog", xpos="NNS")), "The dogs are bigger."),
        (P("useful", "ADJ", xpos="JJ", Degree="Cmp", nsubj="it"), "It is more useful."),
    ],
)
def test_xpos_is_only_a_source_of_features(english, tree, text):
    assert str(english(tree, complete=True)) == text
