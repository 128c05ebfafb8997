"""English as people type it for reports and notices, and the edits that they make to it."""

import pytest
from support import conllu

from unparser import Phrase as P


def the(noun, **parts):
    return P(noun, Definite="Def", **parts)


def a(noun, **parts):
    return P(noun, Definite="Ind", **parts)


def plural(noun, **parts):
    return P(noun, Number="Plur", **parts)


def past(verb, **parts):
    return P(verb, Tense="Past", **parts)


NUMBER = {
    "Every boy and girl has a book.": P(
        "have", nsubj=P("boy", det="every", conj="girl"), obj=a("book")
    ),
    "Every boy and the teacher have a book.": P(
        "have", nsubj=P("boy", det="every", conj=the("teacher")), obj=a("book")
    ),
    "We lost a few keys.": past("lose", nsubj="we", obj=P("key", det="a few")),
    "How many keys did we lose?": past(
        "lose", ClauseType="Int", nsubj="we", obj=P("key", det="how many")
    ),
    "We flew to the Netherlands.": past("fly", nsubj="we", obl=P("Netherlands", case="to")),
    "1200 guests arrived.": past("arrive", nsubj=P("guest", nummod=1200)),
    "Only one seat is left.": P("left", "ADJ", nsubj=P("seat", nummod=P("one", advmod="only"))),
    "More than one user is online.": P(
        "online", "ADJ", nsubj=P("user", nummod=P("one", advmod=P("more", fixed="than")))
    ),
    "Shares rose 3 percent.": past("rise", nsubj=plural("share"), obj=P("percent", nummod=3)),
    "3 people are typing.": P("type", Aspect="Prog", nsubj=P("person", nummod=3)),
    "Half of the seats are empty.": P(
        "empty", "ADJ", nsubj=P("half", nmod=P("seat", Number="Plur", Definite="Def", case="of"))
    ),
    "The rest of the files are safe.": P(
        "safe", nsubj=the("rest", nmod=P("file", Number="Plur", Definite="Def", case="of"))
    ),
    "The number of cases has risen.": P(
        "rise", Aspect="Perf", nsubj=the("number", nmod=plural("case", case="of"))
    ),
    "The jeans are blue.": P("blue", nsubj=the("jeans")),
    "Sales are strong.": P("strong", nsubj="sales"),
    "The headphones are wireless.": P("wireless", nsubj=the("headphones")),
    "The fish is fresh.": P("fresh", nsubj=the("fish")),
    "Physics is hard.": P("hard", nsubj="physics"),
    "All the files are safe.": P("safe", nsubj=the("file", Number="Plur", det="all")),
    "A few seats remain.": P("remain", nsubj=a("seat", amod="few")),
    "Mine is red.": P("red", nsubj="mine"),
    "The parents' meeting starts.": P(
        "start", nsubj=P("meeting", Definite="Def", nmod_poss=P("parent", Number="Plur"))
    ),
}
WORDS = {
    "I would go if I had time.": P(
        "go", Mood="Cnd", nsubj="I", advcl=P("have", mark="if", nsubj="I", obj="time")
    ),
    "I would go if he asks.": P(
        "go", Mood="Cnd", nsubj="I", advcl=P("ask", Tense="Pres", mark="if", nsubj="he")
    ),
    "I will leave when he is ready.": P(
        "leave", Tense="Fut", nsubj="I", advcl=P("ready", mark="when", nsubj="he", Tense="Fut")
    ),
    "The dog is mine.": P("mine", nsubj=the("dog")),
    "The choice is yours.": P("yours", nsubj=the("choice")),
    "They mine coal.": P("mine", nsubj="they", obj="coal"),
    "The patient feels better.": P("feel", nsubj=the("patient"), xcomp=P("good", Degree="Cmp")),
    "Are you sure that you want to delete 3 files?": P(
        "sure",
        ClauseType="Int",
        nsubj="you",
        ccomp=P("want", mark="that", nsubj="you", xcomp=P("delete", obj=P("file", nummod=3))),
    ),
    "It is the most popular item.": P("item", nsubj="it", amod=P("popular", Degree="Sup")),
    "Most people agree.": P("agree", nsubj=P("people", amod="most")),
    "It is raining.": P("rain", Aspect="Prog"),
    "Stay in if it rains.": P("stay", Mood="Imp", advmod="in", advcl=P("rain", mark="if")),
    "We won.": past("win", Person=1, Number="Plur"),
    "Added 3 items.": past("add", obj=P("item", nummod=3)),
    "Nobody came.": past("come", nsubj="nobody", Polarity="Neg"),
    "He has no car.": P("have", nsubj="he", obj=P("car", det="no"), Polarity="Neg"),
    "Ann, who won, is happy.": P("happy", nsubj=P("Ann", Gender="Fem", acl_relcl=past("win"))),
    "You ought to rest.": P("rest", nsubj="you", aux="ought"),
    "We look forward to seeing you.": P(
        "look", nsubj="we", advmod="forward", advcl=P("see", mark=P("to", "ADP"), obj="you")
    ),
    "It is important to drink water.": P("important", expl="it", csubj=P("drink", obj="water")),
    "Smoking is bad.": P("bad", csubj="smoke"),
    "He did not score but played well.": past(
        "score", nsubj="he", Polarity="Neg", conj=P("play", cc="but", advmod="well")
    ),
}
PASSIVES = {
    "The goal was scored by Kane.": past("score", nsubj_pass=the("goal"), obl_agent="Kane"),
    "The goal scored by Kane counted.": past(
        "count", nsubj=the("goal", acl=P("score", Voice="Pass", obl_agent="Kane"))
    ),
    "You have been sent a code.": P(
        "send", Aspect="Perf", Voice="Pass", nsubj_pass="you", obj=a("code")
    ),
    "She was awarded a medal by the king.": past(
        "award", nsubj_pass="she", obj=a("medal"), obl_agent=the("king")
    ),
    "Roads may be closed if the warning is extended.": P(
        "close",
        Voice="Pass",
        aux="may",
        obj="roads",
        advcl=P("extend", mark="if", Voice="Pass", obj=the("warning")),
    ),
    "Make sure that the door is locked.": P(
        "make",
        Mood="Imp",
        xcomp="sure",
        ccomp=P("lock", mark="that", Voice="Pass", obj=the("door")),
    ),
    "He left after being injured.": past(
        "leave", nsubj="he", advcl=P("injure", mark="after", Voice="Pass")
    ),
}
ORDER = {
    "The patient is 45 years old.": P(
        "old", nsubj=the("patient"), obl_unmarked=P("year", nummod=45)
    ),
    "He left 3 days ago.": past(
        "leave", nsubj="he", advmod=P("ago", obl_unmarked=P("day", nummod=3))
    ),
    "It is 20% more expensive.": P(
        "expensive", Degree="Cmp", nsubj="it", obl_unmarked=P("%", nummod=20)
    ),
    "It is a bit colder.": P("cold", Degree="Cmp", nsubj="it", obl_unmarked=a("bit")),
    "It is colder every day.": P(
        "cold", Degree="Cmp", nsubj="it", obl_unmarked=P("day", det="every")
    ),
    "He was late 3 times.": past("late", nsubj="he", obl_unmarked=P("time", nummod=3)),
    "It is too big for me.": P("big", advmod="too", nsubj="it", obl=P("I", case="for")),
    "It is not big enough.": P("big", advmod="enough", nsubj="it", Polarity="Neg"),
    "She won her first 2 matches.": past(
        "win", nsubj="she", obj=P("match", nmod_poss="she", amod="first", nummod=2)
    ),
    "Your balance is £1.": P("£", nummod=1, nsubj=P("balance", nmod_poss="you")),
    "Kane scored twice in the second half.": past(
        "score", nsubj="Kane", advmod="twice", obl=the("half", amod="second", case="in")
    ),
    "The app no longer works.": P("work", nsubj=the("app"), advmod=P("longer", advmod="no")),
    "Please do not reply to this email.": P(
        "reply", Mood="Imp", Polarity="Neg", advmod="please", obl=P("email", det="this", case="to")
    ),
    "Sorry, we are closed.": P("closed", discourse="sorry", nsubj="we"),
    "It is easier to use and cheaper.": P(
        "easy", Degree="Cmp", nsubj="it", xcomp="use", conj=P("cheap", Degree="Cmp")
    ),
}
BUILT = NUMBER | WORDS | PASSIVES | ORDER | {"Hello, Ann": P("hello", vocative="Ann")}
SUBJECT, MALE = {"deprel": "nsubj"}, {"Gender": "Masc"}
LOST = past("lose", nsubj=the("man"), obj=plural("key", nmod_poss="he"))
LEFT = past("leave", nsubj="he", obl_unmarked="yesterday")


@pytest.mark.parametrize("text", BUILT)
def test_a_sentence_is_built(english, text):
    sentence = english(BUILT[text], complete=True)
    assert (str(sentence), sentence.warnings) == (text, ())


@pytest.mark.parametrize(
    ("tree", "warning"),
    [
        (P("open", nsubj=the("shop")), "'open' may be VERB or ADJ"),
        (past("win", nsubj=P("Kane", acl_relcl=past("score"))), "'who' is a guess for 'Kane'"),
        (P("win", nsubj_outer=the("goal"), mark="to"), "'win' has an outer subject"),
        (P("call", nsubj="we", advcl=P("go", mark="unless")), "'go' has no subject"),
    ],
)
def test_a_guess_is_flagged(english, tree, warning):
    [message] = english(tree, complete=True).warnings
    assert warning in message


@pytest.mark.parametrize(
    ("tree", "where", "values", "text"),
    [
        (LOST, MALE, {"Gender": "Fem"}, "The woman lost her keys."),
        (past("call", nsubj=a("uncle")), SUBJECT, {"Gender": "Fem"}, "An aunt called."),
        (P("brother", nmod_poss="I", nsubj="he"), SUBJECT, {"Gender": "Fem"}, "She is my sister."),
        (past("see", nsubj="he", obj="he"), SUBJECT, {"Gender": "Fem"}, "She saw him."),
        (past("meet", nsubj="he", obj=a("boy")), MALE, {"Number": "Plur"}, "They met a boy."),
        (P("wait", nsubj=the("person")), SUBJECT, {"Number": "Plur"}, "The people wait."),
        (P("high", nsubj=the("sales")), SUBJECT, {"Number": "Sing"}, "The sale is high."),
        (P("red", nsubj="mine"), SUBJECT, {"Number": "Plur"}, "Ours is red."),
        (P("big", nsubj="it", advmod="too"), None, {"Polarity": "Neg"}, "It is not too big."),
        (LEFT, None, {"Mood": "Cnd"}, "He would have left yesterday."),
    ],
)
def test_an_edit_is_made(english, tree, where, values, text):
    result = english.rewrite(tree, where=where, **values)
    assert (str(result), result.warnings) == (text, ())


@pytest.mark.parametrize(
    ("tree", "where", "values", "status", "warning"),
    [
        (LOST, SUBJECT, {"Gender": "Fem"}, "changed", "'his' stays"),
        (LEFT, None, {"Tense": "Fut"}, "changed", "does not go with Tense=Fut"),
        (P("know", nsubj="I", obj="it"), None, {"Aspect": "Prog"}, "changed", "names a state"),
        (a("bloke", nsubj="he"), SUBJECT, {"Gender": "Fem"}, "flagged", "'bloke' has no form"),
        (
            P("win", Aspect="Perf", nsubj="he", advmod="already"),
            None,
            {"Polarity": "Neg"},
            "flagged",
            "'already' does not go",
        ),
        (
            P("have", ClauseType="Int", nsubj="you", obj=plural("idea", det="any")),
            None,
            {"ClauseType": "Dec"},
            "flagged",
            "'any' needs the question",
        ),
        (
            past("gain", nsubj="shares", obj=P("%", nummod=3)),
            None,
            {"Voice": "Pass"},
            "flagged",
            "no passive",
        ),
    ],
)
def test_an_edit_that_may_not_fit_says_so(english, tree, where, values, status, warning):
    result = english.rewrite(tree, where=where, **values)
    [message] = result.warnings
    assert result.status == status
    assert warning in message


def test_a_question_mark_leaves_single_quotes(english):
    tree = conllu(
        "We we PRON Case=Nom|Number=Plur|Person=1|PronType=Prs 2 nsubj",
        "saw see VERB Mood=Ind|Tense=Past|VerbForm=Fin 0 root",
        "' ' PUNCT _ 4 punct SpaceAfter=No",
        "Jaws Jaws PROPN Number=Sing 2 obj SpaceAfter=No",
        ". . PUNCT _ 2 punct SpaceAfter=No",
        "' ' PUNCT _ 4 punct",
    )
    question = english.rewrite(tree, ClauseType="Int")
    assert str(question) == "Did we see 'Jaws'?"
    assert str(english.rewrite(question.to_conllu(), ClauseType="Dec")) == "We saw 'Jaws.'"
