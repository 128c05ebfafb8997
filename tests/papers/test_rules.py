import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from unparser.errors import InputError
from unparser.papers.shimorina_gardent.rules import RuleContractor
from unparser.sentence import UNLINKED, Sentence, Tokens, Word, Words, words_of
from unparser.stages import Request, Run
from unparser.tree import ROOT, Node, Tree, arrange

FINITE = "VERB:VerbForm=Fin"
INFINITIVE = "VERB:VerbForm=Inf"
OBJECT = "PRON:Person=3|PronType=Prs"
RULES = {code: RuleContractor.train([], [], Run(code)) for code in ("fr", "it", "pt")}


def parsed(text: str) -> tuple[Tree, Words]:
    """Words are `form:UPOS:FEATS:deprel:lemma`. All hang from the one marked `*`, or the last."""
    rows = [[*word.split(":"), "", "", "", ""] for word in text.split()]
    root = next((i for i, row in enumerate(rows) if row[0].startswith("*")), len(rows) - 1)
    forms = [row[0].removeprefix("*") for row in rows]
    tree, sources = arrange(
        [
            Node(row[4] or forms[i], row[1], "", row[2], row[3], ROOT if i == root else root)
            for i, row in enumerate(rows)
        ]
    )
    return tree, tuple(Word(form, sources.index(i)) for i, form in enumerate(forms))


def contract(contractor: RuleContractor, text: str) -> Tokens:
    tree, words = parsed(text)
    [tokens] = contractor.contract([Request(tree)], [words])
    assert [word.node for word in words_of(tokens)] == [word.node for word in words]
    assert all(token.form == token.words[0].form for token in tokens if len(token.words) == 1)
    return tokens


def written(contractor: RuleContractor, text: str) -> str:
    return str(Sentence(contract(contractor, text)))


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("De:ADP le:DET chat", "Du chat"),
        ("DE:ADP LE:DET CHAT", "DU CHAT"),
        ("à:ADP les:DET amis", "aux amis"),
        ("à:ADP lesquelles:PRON", "auxquelles"),
        ("de:ADP le:PRON faire", "de le faire"),
        ("de:ADP le:DET homme", "de l'homme"),
        ("d':ADP l':DET héros", "du héros"),
        ("La:DET alouette", "L'alouette"),
        ("l':DET maison:NOUN:Gender=Fem", "la maison"),
        ("de:ADP l':DET:Number=Plur yeux", "des yeux"),
        ("le:DET onze", "le onze"),
        ("ce:DET arbre", "cet arbre"),
        ("si:SCONJ il:PRON", "s'il"),
        ("s':SCONJ:::si elle:PRON", "si elle"),
        (f"*dit:{FINITE} il:PRON::nsubj", "dit-il"),
        (f"*va:{FINITE} elle:PRON::nsubj", "va-t-elle"),
        (f"*va:{FINITE} t:PART -il:PRON::nsubj", "va-t-il"),
        ("ai:AUX:VerbForm=Fin j':PRON::nsubj oublié", "ai-je oublié"),
        (f"-il:PRON::nsubj dit:{FINITE}", "il dit"),
        ("*donne:VERB:Mood=Imp le:PRON me:PRON", "donne-le-moi"),
    ],
)
def test_french(words: str, text: str) -> None:
    assert written(RULES["fr"], words) == text


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("In:ADP il:DET mare", "Nel mare"),
        ("di:ADP il:DET amico", "dell'amico"),
        ("a:ADP l':DET studio", "allo studio"),
        ("su:ADP i:DET alberi", "sugli alberi"),
        ("gli:DET cani", "i cani"),
        ("l':DET:Gender=Fem casa", "la casa"),
        ("un:DET zio", "uno zio"),
        ("un':DET:Gender=Masc amico", "un amico"),
        ("una:DET amica", "un'amica"),
        ("con:ADP il:DET cane", "con il cane"),
        ("po':ADV alto", "po' alto"),
        (f"*fare:{INFINITIVE} lo:PRON", "farlo"),
        (f"*porre:{INFINITIVE} si:PRON", "porsi"),
        (f"*andare:{INFINITIVE} si:PRON ne:PRON", "andarsene"),
        (f"*dire:{INFINITIVE} gli:PRON lo:PRON", "dirglielo"),
        ("*Da':VERB:Mood=Imp mi:PRON", "Dammi"),
        (f"*trovar:{INFINITIVE}::trovare casa", "trovare casa"),
        (f"mi:PRON lo:PRON dice:{FINITE}", "me lo dice"),
    ],
)
def test_italian(words: str, text: str) -> None:
    assert written(RULES["it"], words) == text


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("Em:ADP o:DET mar", "No mar"),
        ("A:ADP a:DET noite", "À noite"),
        ("por:ADP as:DET ruas", "pelas ruas"),
        ("com:ADP mim:PRON", "comigo"),
        (f"de:ADP o:{OBJECT} fazer:{INFINITIVE}", "de o fazer"),
        (f"*trata:{FINITE} se:{OBJECT}", "trata-se"),
        (f"*fazer:{INFINITIVE} o:{OBJECT}", "fazê-lo"),
        (f"*fazê:{INFINITIVE} lo:{OBJECT}", "fazê-lo"),
        (f"lo:{OBJECT} fazê:{INFINITIVE}", "o fazer"),
        (f"*chamam:{FINITE} a:{OBJECT}", "chamam-na"),
        (f"*deu:{FINITE} lhe:{OBJECT} o:{OBJECT}", "deu-lho"),
        (f"*fará:VERB:Tense=Fut se:{OBJECT}", "far-se-á"),
        (f"*tornaria:VERB:Mood=Cnd a:{OBJECT}", "torná-la-ia"),
        (f"*Eis:ADV lo:{OBJECT}", "Ei-lo"),
        ("« de:ADP o:DET mar »", "«do mar»"),
    ],
)
def test_portuguese(words: str, text: str) -> None:
    assert written(RULES["pt"], words) == text


@pytest.mark.parametrize("language", RULES)
@given(data=st.data())
def test_every_word_is_kept_once_and_in_order(language: str, data: st.DataObject) -> None:
    forms = st.sampled_from(["de", "Di", "a", "le", "L'", "il", "lo", "o", "se", "far", "-t", "İ"])
    tags = st.sampled_from(["ADP", "DET", "PART", OBJECT, FINITE, INFINITIVE])
    words = data.draw(st.lists(st.tuples(forms, tags), min_size=1, max_size=8))
    assert all(token.form for token in contract(RULES[language], " ".join(map(":".join, words))))


def test_an_unlinked_word_has_no_tags() -> None:
    tree, _ = parsed("le:DET")
    words = (Word("de", UNLINKED), Word("le", UNLINKED))
    empty, unlinked = RULES["fr"].contract([Request(tree)] * 2, [(), words])
    assert (empty, str(Sentence(unlinked))) == ((), "de le")


@pytest.mark.parametrize(
    ("language", "text"),
    [("fr_sequoia", "du chat"), ("FR-ca", "du chat"), ("en", "de le chat"), ("", "de le chat")],
)
def test_rules_go_by_primary_subtag(language: str, text: str) -> None:
    assert written(RuleContractor.train([], [], Run(language)), "de:ADP le:DET chat") == text


def test_a_saved_model_needs_no_rule_file(tmp_path: Path) -> None:
    path = tmp_path / "de.tsv"
    path.write_text("# German\njoin\t(zu|bei) dem/DET\t\\1m\n", encoding="utf-8")
    RuleContractor.from_file(path).save(tmp_path)
    path.unlink()
    assert written(RuleContractor.load(tmp_path, "cpu"), "Zu:ADP dem:DET Haus") == "Zum Haus"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"join de le du", "unknown action"),
        (b"join\tde le", "join takes WORDS RESULT"),
        (b"join\tde\tdu", "two words or more"),
        (b"rewrite\tde le\tdu", "one word"),
        (b"rewrite\t!de\tdu", "only a word in the context"),
        (b"rewrite\t(le\tl'", "not a regular expression"),
        (b"rewrite\tle\t\\1'", "0 bracketed parts"),
        (b"rewrite\tdu\tde le", "should be one token"),
        (b"rewrite\tle\tl'\t_ {vowel}", "{vowel} is not defined"),
        (b"rewrite\tle\tl'\tami", "exactly one _"),
        (b"glue\tle/xpos=D", "unknown condition"),
        (b"glue\tle/DETT", "unknown condition"),
        (b"set\tVowel\ta", "only the letters"),
        (b"set\tvowel\t(a|e)", "(?:...)"),
        (b"glue\t\xe0", "not UTF-8"),
    ],
)
def test_a_faulty_rule_is_located(tmp_path: Path, line: bytes, message: str) -> None:
    path = tmp_path / "xx.tsv"
    path.write_bytes(b"# A comment\n\n" + line + b"\n")
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        RuleContractor.from_file(path)
    assert (caught.value.source, caught.value.line) == (str(path), 3)
