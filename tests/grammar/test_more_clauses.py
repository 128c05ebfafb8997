"""Tag questions, `let's`, polite address, French inversion, and what English once got wrong."""

from functools import cache

import pytest

import unparser
from unparser import Phrase as P

load = cache(unparser.load)


def the(noun, *upos, **parts):
    return P(noun, *upos, Definite="Def", **parts)


def past(verb, **parts):
    return P(verb, Tense="Past", **parts)


def asked(verb, **parts):
    return P(verb, ClauseType="Int", **parts)


def inverted(verb, **parts):
    return asked(verb, Inversion="Yes", **parts)


def tagged(verb, *upos, **parts):
    return P(verb, *upos, ClauseType="Tag", **parts)


def command(verb, *upos, **parts):
    return P(verb, *upos, Mood="Imp", **parts)


def reflexive(**feats):
    return P("_", "PRON", Reflex="Yes", **feats)


ENGLISH = {
    "The cat eats, doesn't it?": tagged("eat", nsubj=the("cat")),
    "I am late, aren't I?": tagged("late", "ADJ", nsubj="I"),
    "I am not late, am I?": tagged("late", "ADJ", nsubj="I", Polarity="Neg"),
    "There are cats, aren't there?": tagged("be", expl="there", nsubj=P("cat", Number="Plur")),
    "Ann can swim, can't she?": tagged("swim", aux="can", nsubj="Ann"),
    "He may swim, may he not?": tagged("swim", aux="may", nsubj="he"),
    "Ann and I will come, won't we?": tagged("come", Tense="Fut", nsubj=["Ann", "I"]),
    "Nobody came, did they?": tagged("come", Tense="Past", nsubj="nobody"),
    "It has never worked, has it?": tagged("work", Aspect="Perf", nsubj="it", advmod="never"),
    "Close the door, will you?": tagged("close", Mood="Imp", obj=the("door")),
    "Let's go, shall we?": tagged("go", Mood="Imp", nsubj="we"),
    "Let's go.": command("go", Person=1, Number="Plur"),
    "Let's not go.": command("go", nsubj="we", Polarity="Neg"),
    "Let's be careful.": command("careful", "ADJ", Person=1, Number="Plur"),
    "Let me see.": command("see", Person=1, Number="Sing"),
    "Let them go.": command("go", Person=3, Number="Plur"),
    "Do not answer them.": command("answer", Polarity="Neg", nsubj="you", obj="they"),
    "Help yourselves.": command("help", nsubj=P("you", Number="Plur"), obj=reflexive()),
    "Please call us now.": command("call", obj="we", advmod="now", discourse="please"),
    "She won.": past("win", nsubj=the("woman", PronType="Prs")),
    "I see them.": P("see", nsubj="I", obj=P("dog", nummod=2, PronType="Prs")),
    "Ann would win.": past("win", nsubj="Ann", aux="will"),
    "He was happy.": P("happy", nsubj="he", cop=P("be", Tense="Past")),
    "Ann and Bob win.": P("win", nsubj=["Ann", "Bob"]),
    "We sell tea, milk and rice.": P("sell", nsubj="we", obj=["tea", "milk", "rice"]),
    "Ann and I win.": P("win", nsubj=P("I", conj="Ann")),
    "She sang for Ann, Bob and me.": past(
        "sing", nsubj="she", obl=P("I", case="for", conj=["Ann", "Bob"])
    ),
    "The Lakers win.": P("win", nsubj=the("Lakers")),
    "The United States wins.": P("win", nsubj=the("United States")),
    "Room 12 is free.": P("free", "ADJ", nsubj=P("Room", nummod=12)),
    "12 rooms are free.": P("free", "ADJ", nsubj=P("room", nummod=12)),
    "See page 3.": command("see", obj=P("page", Number="Sing", nummod=3)),
    "It ends on March 3.": P("end", nsubj="it", obl=P("March", nummod=3, case="on")),
    "3 iPhones were sold.": past("sell", Voice="Pass", obj=P("iPhone", nummod=3)),
    "What do you think he bought?": asked(
        "think", nsubj="you", ccomp=past("buy", nsubj="he", obj="what")
    ),
    "Who do you think won?": asked("think", nsubj="you", ccomp=past("win", nsubj="who")),
    "Do you know what he bought?": asked(
        "know", nsubj="you", ccomp=past("buy", nsubj="he", obj="what")
    ),
    "The people sleep.": P("sleep", nsubj=the("person", Number="Plur")),
    "Ana and 3 other people like it.": P(
        "like", nsubj=P("Ana", conj=P("person", nummod=3, amod="other")), obj="it"
    ),
    "We see Ann, who sings.": P("see", nsubj="we", obj=P("Ann", acl_relcl=P("sing"))),
    "Sales peaked.": past("peak", nsubj="sales"),
    "Monday will be mostly cloudy with an 80% chance of rain.": P(
        "cloudy",
        Tense="Fut",
        advmod="mostly",
        nsubj="Monday",
        obl=P(
            "chance",
            Definite="Ind",
            case="with",
            compound=P("%", nummod=80),
            nmod=P("rain", case="of"),
        ),
    ),
    "He probably does not know.": P("know", nsubj="he", Polarity="Neg", advmod="probably"),
    "He picked it up.": past("pick", nsubj="he", compound_prt="up", obj="it"),
    "He picked up the book yesterday.": past(
        "pick", nsubj="he", advmod="yesterday", compound_prt="up", obj=the("book")
    ),
    "It will arrive in about 5 days.": P(
        "arrive", Tense="Fut", nsubj="it", obl=P("day", nummod=5, case="in", advmod="about")
    ),
    "We buy and sell cars.": P("buy", nsubj="we", conj="sell", obj=P("car", Number="Plur")),
    "Those dogs bark.": P("bark", nsubj=P("dog", Number="Plur", det=P("that", "DET"))),
    "She called the WHO.": past("call", nsubj="she", obj=the("WHO", "PROPN")),
    "She called Li He.": past("call", nsubj="she", obj=P("Li", flat="He")),
    "https://example.com/a works.": P("work", nsubj="https://example.com/a"),
    "She did not see Nobody.": past("see", nsubj="she", Polarity="Neg", obj="Nobody"),
    "She watched Who and Us.": past("watch", nsubj="she", obj=["Who", "Us"]),
    "It rose to $3 million.": past(
        "rise", nsubj="it", obl=P("$", case="to", nummod=P("million", compound=3))
    ),
    "It is temporarily out of stock.": P("stock", nsubj="it", case="out of", advmod="temporarily"),
    "It reached 400 degrees Fahrenheit.": past(
        "reach", nsubj="it", obj=P("degree Fahrenheit", "NOUN", nummod=400)
    ),
    "😀 wins.": P("win", nsubj="😀"),
}
FRENCH = {
    "Voulez-vous continuer ?": inverted("vouloir", nsubj="vous", xcomp="continuer"),
    "Marie a-t-elle lu le livre ?": inverted(
        "lire", Aspect="Perf", nsubj="Marie", obj=the("livre")
    ),
    "Marie et Paul viennent-ils ?": inverted("venir", nsubj=["Marie", "Paul"]),
    "Où Marie va-t-elle ?": inverted("aller", nsubj="Marie", advmod="où"),
    "Que fait Marie ?": inverted("faire", nsubj="Marie", obj="quoi"),
    "Que veux-tu ?": inverted("vouloir", nsubj="tu", obj="quoi"),
    "Qui vient ?": inverted("venir", nsubj="qui"),
    "Y a-t-il un problème ?": inverted("y avoir", obj=P("problème", Definite="Ind")),
    "Est-ce vrai ?": inverted("vrai", nsubj="ce"),
    "Ne l'aime-t-on pas ?": inverted("aimer", nsubj="on", obj="le", Polarity="Neg"),
    "Puis-je entrer ?": inverted("pouvoir", nsubj="je", xcomp="entrer"),
    "Elle est en train d'écrire.": P("écrire", Aspect="Prog", nsubj="elle"),
    "Elle n'était pas en train de le lire.": P(
        "lire", Tense="Imp", Aspect="Prog", Polarity="Neg", nsubj="elle", obj="le"
    ),
    "Elle peut le faire.": P("faire", aux="pouvoir", nsubj="elle", obj="le"),
    "Tu viens, n'est-ce pas ?": tagged("venir", nsubj="tu"),
    "Vous avez été inscrite.": P(
        "inscrire", Aspect="Perf", Voice="Pass", obj=P("vous", Gender="Fem", Polite="Form")
    ),
    "Vous vous êtes lavé.": P("se laver", Aspect="Perf", nsubj="tu", Polite="Form"),
    "Tu viens.": P("venir", nsubj="vous", Polite="Infm"),
    "Soyez prudent.": command("prudent", Polite="Form"),
    "Saisissez votre code.": command("saisir", Polite="Form", obj=P("code", det="ton")),
    "Il te présente à lui.": P("présenter", nsubj="il", obj="te", iobj="lui"),
    "Il me parle.": P("parler", nsubj="il", iobj=P("_", "PRON", Person=1, Number="Sing")),
    "Il n'est plus disponible.": P("disponible", nsubj="il", advmod="plus", Polarity="Neg"),
    "Il s'évade.": P("évader", nsubj="il", obj=reflexive(Person=3)),
    "Marie et moi venons.": P("venir", nsubj=["je", "Marie"]),
    "Je l'ai vue.": P("voir", Aspect="Perf", nsubj="je", obj=the("maison", PronType="Prs")),
    "Le livre dont je connais l'auteur": the(
        "livre", acl_relcl=P("connaître", nsubj="je", obj=the("auteur", nmod="dont"))
    ),
}
SPANISH = {
    "Usted tiene.": P("tener", Polite="Form"),
    "Usted tiene su pedido.": P("tener", Polite="Form", nsubj="tú", obj=P("pedido", det="tu")),
    "Tú tienes.": P("tener", nsubj=P("usted", Polite="Infm")),
    "Sígalo.": command("seguir", Polite="Form", obj="él"),
    "Siéntense.": command("sentarse", Polite="Form", Number="Plur"),
    "Le escribimos.": P("escribir", Person=1, Number="Plur", iobj="tú", Polite="Form"),
    "Ana viene, ¿verdad?": tagged("venir", nsubj="Ana"),
    "Otros 3 días": P("día", nummod=3, amod="otro"),
    "Necesito 3 días más.": P("necesitar", Person=1, obj=P("día", nummod=3, advmod="más")),
    "El autor cuyo libro Ana leyó": the(
        "autor", acl_relcl=past("leer", nsubj="Ana", obj=P("libro", det="cuyo"))
    ),
    "La casa donde Ana nació": the("casa", acl_relcl=past("nacer", nsubj="Ana", advmod="donde")),
    "¿Viene Ana?": inverted("venir", nsubj="Ana"),
    "¿Qué crees que compró?": asked("creer", Person=2, ccomp=past("comprar", Person=3, obj="qué")),
}
PORTUGUESE = {
    "Ela vem, não é?": tagged("vir", nsubj="ela"),
    "Siga-o.": command("seguir", Polite="Form", obj="ele"),
    "Você tem 1 mensagem.": P("ter", nsubj="você", obj=P("mensagem", nummod=1)),
    "O gato provavelmente não dormiu.": past(
        "dormir", Polarity="Neg", nsubj=the("gato"), advmod="provavelmente"
    ),
    "A maior loja do país": the(
        "loja", amod=P("grande", Degree="Sup"), nmod=the("país", case="de")
    ),
}
TREES = {"en": ENGLISH, "es": SPANISH, "fr": FRENCH, "pt": PORTUGUESE}


@pytest.mark.parametrize(("language", "text"), [(k, text) for k in TREES for text in TREES[k]])
def test_a_built_sentence(language, text):
    sentence = load(language)(TREES[language][text], complete=True)
    assert (" ".join(str(sentence).split()), sentence.warnings) == (text, ())


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (k, text)
        for k in TREES
        for text in TREES[k]
        if TREES[k][text].features.get("ClauseType") == "Tag" and "Let" not in text
    ],
)
def test_an_edit_adds_the_tag_that_building_does(language, text):
    tree = TREES[language][text].copy()
    result = load(language).rewrite(tree.set(ClauseType=None), ClauseType="Tag")
    assert " ".join(str(result).split()) == text


def test_the_pronoun_of_a_tag_is_flagged_if_it_is_a_guess(english):
    sentence = english(tagged("sing", nsubj="Kim"), complete=True)
    assert [(issue.kind, issue.word.form) for issue in sentence.issues] == [("guess", "Kim")]


def test_an_imperative_that_the_language_lacks_is_refused():
    with pytest.raises(unparser.InputError, match=r"no form for Mood=Imp\|Person=3"):
        load("fr")(command("venir", Person=3), complete=True)
