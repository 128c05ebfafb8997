"""A phrase that comes again becomes a pronoun only where no reader could mistake it."""

import pickle
import runpy

import pytest
from support import PROJECT, realiser

from unparser import InputError
from unparser import Phrase as P


def the(lemma, **parts):
    return P(lemma, Definite="Def", **parts)


def past(verb, subject, obj=None, **parts):
    return P(verb, "VERB", Tense="Past", nsubj=subject, obj=obj, **parts)


def test_the_result_has_its_sentences_issues_and_html(english):
    shop = the("shop").tag("b")
    trees = [past("open", shop, obl=P(2019, case="in")), None]
    found = english.paragraph([*trees, P("sell", nsubj=shop, obj=P("bicycle", Number="Plur"))])
    assert str(found) == "The shop opened in 2019. It sells bicycles."
    assert found.to_html() == "<b>The shop</b> opened in 2019. <b>It</b> sells bicycles."
    assert (len(found.sentences), found.issues, str(english.paragraph([]))) == (2, (), "")
    [issue] = english.paragraph([past("win", P("Kim", PronType="Prs"))]).issues
    assert issue.kind == "guess"


def english_cases():
    shop, van, ann = the("shop"), P("van", Definite="Ind"), P("Ann", Gender="Fem")
    bob, kim, plumber = P("Bob", Gender="Masc"), P("Kim"), the("plumber")
    yield [past("buy", shop, van), past("fail", van)], "The shop bought a van. The van failed."
    yield [past("buy", ann, van), past("like", ann, van)], "Ann bought a van. She liked it."
    yield [past("meet", ann, bob), past("thank", bob, ann)], "Ann met Bob. He thanked her."
    yield [past("meet", ann, kim), past("leave", ann)], "Ann met Kim. Ann left."
    yield [past("meet", ann, plumber), past("leave", ann)], "Ann met the plumber. Ann left."
    yield [past("come", kim), past("leave", kim)], "Kim came. Kim left."
    yield [past("come", plumber), past("leave", plumber)], "The plumber came. The plumber left."
    yield [past("open", shop), past("close", the("shop"))], "The shop opened. The shop closed."
    yield [past("open", shop), past("close", shop.copy())], "The shop opened. The shop closed."
    yield (
        [past("open", shop), past("come", "we"), past("close", shop)],
        "The shop opened. We came. The shop closed.",
    )
    yield (
        [past("open", shop), past("wait", "we", obl=P(shop, case="for"))],
        "The shop opened. We waited for it.",
    )
    yield (
        [past("open", shop), past("close", P(shop, amod="new"))],
        "The shop opened. The new shop closed.",
    )
    yield [past("sell", ann, P("car", nmod_poss=ann))], "Ann sold her car."
    yield [past("see", ann, ann)], "Ann saw herself."
    yield [past("say", ann, ccomp=past("win", ann))], "Ann said she won."
    yield [past("come", [ann, bob]), past("win", ann)], "Ann and Bob came. She won."
    pair = P("Eve", conj="Tom")
    yield [past("come", pair), past("thank", "we", pair)], "Eve and Tom came. We thanked them."
    parcels = P("parcel", nummod=3)
    yield (
        [past("send", shop, parcels), past("arrive", parcels)],
        "The shop sent 3 parcels. They arrived.",
    )
    yield (
        [past("open", shop), past("sell", None, shop, Voice="Pass")],
        "The shop opened. It was sold.",
    )
    yield [past("win", the("woman", PronType="Prs"))], "She won."
    yield (
        [past("buy", shop, van), past("fail", P(van, PronType="Prs"))],
        "The shop bought a van. It failed.",
    )


def romance_cases():
    tienda, ana, luis = the("tienda"), P("Ana", Gender="Fem"), P("Luis", Gender="Masc")
    bicis, coche = P("bicicleta", Number="Plur"), P("coche", Definite="Ind")
    yield (
        "es",
        [past("abrir", tienda), P("vender", nsubj=tienda, obj=bicis)],
        "La tienda abrió. Vende bicicletas.",
    )
    yield "es", [past("llegar", ana), P("cansado", nsubj=ana)], "Ana llegó. Está cansada."
    yield "es", [past("ver", ana, luis), past("salir", ana)], "Ana vio a Luis. Ella salió."
    yield (
        "es",
        [past("comprar", tienda, coche), past("crecer", tienda)],
        "La tienda compró un coche. La tienda creció.",
    )
    yield (
        "es",
        [past("comprar", ana, coche), past("vender", luis, coche)],
        "Ana compró un coche. Luis lo vendió.",
    )
    yield (
        "es",
        [past("abrir", tienda), past("vender", None, tienda, Voice="Pass")],
        "La tienda abrió. Fue vendida.",
    )
    clientes = the("cliente", Number="Plur")
    trees = [past("llegar", clientes), P("cansado", nsubj=clientes)]
    yield "es", trees, "Los clientes llegaron. Están cansados."
    trees = [past("hablar", ana, obl=P("usted", case="con")), past("salir", ana)]
    yield "es", trees, "Ana habló con usted. Ana salió."
    loja = the("loja")
    yield (
        "pt",
        [past("abrir", loja), P("vender", nsubj=loja, obj=bicis)],
        "A loja abriu. Vende bicicletas.",
    )
    boutique, marie, paul = the("boutique"), P("Marie", Gender="Fem"), P("Paul", Gender="Masc")
    yield (
        "fr",
        [P("ouvrir", nsubj=boutique), P("grand", nsubj=boutique)],
        "La boutique ouvre. Elle est grande.",
    )
    yield (
        "fr",
        [P("voir", nsubj=marie, obj=boutique), P("partir", nsubj=marie)],
        "Marie voit la boutique. Marie part.",
    )
    yield (
        "fr",
        [P("venir", nsubj=marie), P("parler", nsubj=paul, iobj=marie)],
        "Marie vient. Paul lui parle.",
    )
    yield (
        "fr",
        [P("ouvrir", nsubj=boutique), P("entrer", nsubj="nous", obl=P(boutique, case="dans"))],
        "La boutique ouvre. Nous entrons dans la boutique.",
    )
    yield "fr", [P("lire", nsubj=marie, obj=P("livre", nmod_poss=marie))], "Marie lit son livre."


@pytest.mark.parametrize(
    ("code", "trees", "text"), [*(("en", *case) for case in english_cases()), *romance_cases()]
)
def test_later_mentions(code, trees, text):
    found = realiser(code).paragraph(trees)
    assert (str(found), found.warnings) == (text, ())
    assert str(realiser(code).paragraph(pickle.loads(pickle.dumps(trees)))) == text


def test_a_counted_subject_is_definite_at_its_next_mention(english):
    flights, trains = P("flight", nummod=3), P("train", nummod=4)
    trees = [P("add", nsubj="we", obj=things) for things in (flights, trains)]
    found = english.paragraph([*trees, P("full", "ADJ", nsubj=flights)])
    assert str(found.sentences[-1]) == "The 3 flights are full."


def test_a_phrase_in_many_trees_is_edited_in_one_at_a_time(english):
    shop = the("shop", amod="old")
    first, second = past("open", shop), past("see", "we", shop)
    second.find("old").drop()
    shop.set(Number="Plur")
    texts = [str(english(tree, complete=True)) for tree in (first, second)]
    assert texts == ["The old shops opened.", "We saw the shop."]
    assert (shop.head, shop.deprel) == (first, "nsubj")


def test_a_pin_finds_a_later_use(english):
    place = the("shop", case="at")
    past("wait", "we", obl=place)
    tree = past("pay", "we", obl=place)
    assert str(english(tree.pin(place, tree), complete=True)) == "At the shop we paid."
    assert str(english(P(place, case="in"), complete=True)) == "In the shop"


@pytest.mark.parametrize(
    ("code", "tree", "html"),
    [
        (
            "en",
            past("send", "we", P("invoice", Definite="Ind").tag("a", href="/i?a=1&b=2")),
            'We sent <a href="/i?a=1&amp;b=2">an invoice</a>.',
        ),
        ("en", past("see", P("<i>&", "PROPN"), "it"), "&lt;i&gt;&amp; saw it."),
        (
            "en",
            P("Ann").tag("b").tag("span", class_='"><x', data_id=0, hidden=True, title=None),
            '<span class="&quot;&gt;&lt;x" data-id="0" hidden><b>Ann</b></span>',
        ),
        (
            "en",
            past("buy", "we", [P(name).tag("b") for name in ("tea", "milk", "rice")]),
            "We bought <b>tea</b>, <b>milk</b> and <b>rice</b>.",
        ),
        (
            "en",
            past("buy", "we", P("tea", conj=P("milk").tag("i")).tag("b")).tag("p"),
            "<p>We bought <b>tea and <i>milk</i></b>.</p>",
        ),
        ("en", P("car", nmod_poss=P("Ann").tag("b")), "<b>Ann</b>'s car"),
        ("en", past("sell", P("Ann").tag("b"), "it", Voice="Pass"), "It was sold by <b>Ann</b>."),
        ("fr", P("parler", nsubj="je", iobj=the("chat").tag("b")), "Je parle <b>au chat</b>."),
        ("fr", the("ami", amod=P("fidèle").tag("i")), "L'ami <i>fidèle</i>"),
    ],
)
def test_tags_show_only_in_html(code, tree, html):
    sentence = realiser(code)(tree, complete=True)
    assert sentence.to_html() == html
    assert "</" not in str(sentence)


def test_tags_outlast_an_edit(english):
    tree = past("send", "we", P("invoice", Definite="Ind").tag("b"))
    assert english.rewrite(tree, Polarity="Neg").to_html() == "We did not send <b>an invoice</b>."


@pytest.mark.parametrize(
    ("name", "attributes"),
    [
        ("b><script", {}),
        ("", {}),
        ("SCRIPT", {}),
        ("a", {'x="y" z': 1}),
        ("a", {"onclick": "go()"}),
        ("a", {"href": " Java\tScript:go()"}),
    ],
)
def test_nothing_of_a_tag_can_become_code(name, attributes):
    with pytest.raises(InputError):
        P("invoice").tag(name, **attributes)


def test_the_worked_example(monkeypatch, capsys):
    monkeypatch.setattr("unparser.load", realiser)
    monkeypatch.setattr("sys.argv", ["", str(PROJECT / "examples/sales.csv")])
    runpy.run_path(str(PROJECT / "examples/sales_reports.py"))
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[::2] == [
        "The shop Velo sold 1,250 bicycles on 1 November 2026. It earned €1.3 million. "
        "The sales rose by 13.6%. Ana Costa received the first prize.",
        "La boutique Velo a vendu 1 250 vélos le 1er novembre 2026. Elle a gagné 1,3 M €. "
        "Les ventes ont augmenté de 13,6 %. Ana Costa a reçu le premier prix.",
        "La tienda Velo vendió 1.250 bicicletas el 1 de noviembre de 2026. Ganó 1,3 M €. "
        "Las ventas subieron en 13,6 %. Ana Costa recibió el primer premio.",
        "A loja Velo vendeu 1.250 bicicletas em 1 de novembro de 2026. Ganhou € 1,3 milhão. "
        "As vendas subiram em 13,6%. Ana Costa recebeu o primeiro prêmio.",
    ]
    assert "1 bicycle on 3 November 2026. The shop Orion earned €349.90." in lines[1]
