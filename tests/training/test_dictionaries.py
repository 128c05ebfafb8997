"""Dictionaries, from their files to a model's forms."""

import json
import logging
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import QUICK, SAMPLES, as_options, run

import unparser
from unparser import InputError, UnparserError
from unparser.dictionaries.evidence import Treebank
from unparser.dictionaries.merging import merge
from unparser.formats.treebank import read_treebank
from unparser.inflection.alone import inflect_alone
from unparser.inflection.contextual import ContextualInflector
from unparser.lexicon.dictionary import Dictionary, Table
from unparser.lexicon.vocabulary import Vocabulary
from unparser.runtime.model import Model
from unparser.training.lexicon import count_lexicon
from unparser.tree import ROOT, Node

FIN = "Mood=Ind|Number=Sing|Person=3|Tense={}|VerbForm=Fin"
STEMS = [first + "o" + last for first in "bdfglmp" for last in ("rb", "lt", "nd", "st", "mp")]
UNIMORPH = "vaincre\tvainquit\tV;IND;PST;3;SG;PFV\nvaincre\tvainquait\tV;IND;PST;3;SG;IPFV\n"
OTHERS = "bal\tbals\tN;MASC;PL\ngrand\tgrands\tADJ;MASC;PL\ngrand\tgrandes\tADJ;FEM;PL\n"


@pytest.fixture(scope="module")
def treebank():
    rows = [row for parse in read_treebank([SAMPLES / "fr/train.conllu"]) for row in parse.rows]
    words = [(row.lemma.lower(), row.upos, row.feats, row.form.lower()) for row in rows]
    return Treebank(count_lexicon(words))


def merged(treebank, *sources, language="fr"):
    tables, reports = merge(list(map(str, sources)), language, treebank, str.lower)
    return Dictionary(lambda: json.loads(json.dumps(tables))), reports


def regular(ending, tags):
    return "".join(f"{stem}er\t{stem}{ending}\t{tags}\n" for stem in STEMS)


def made_up(feats, ending, extra=()):
    """A treebank whose verbs have this ending with these features."""
    words = [(f"{stem}er", "VERB", feats, stem + ending) for stem in STEMS[:12]]
    return Treebank(count_lexicon([*words, *extra]))


@pytest.mark.parametrize(
    "saved",
    [
        UNIMORPH,
        "\ufeff" + UNIMORPH.replace("\n", "\r\n\r\n"),
        "# From a spreadsheet\nlemma\tform\ttags\n"
        + UNIMORPH.replace("V;", '"V;').replace("V\n", 'V"\n'),
        UNIMORPH.replace("\n", "\tvain|cre\n"),
    ],
)
def test_unimorph_however_it_is_saved(treebank, write, saved):
    dictionary, [report] = merged(treebank, write(saved))
    assert dictionary.forms("vaincre", "VERB", FIN.format("Past")) == ["vainquit"]
    assert dictionary.forms("vaincre", "VERB", FIN.format("Imp")) == ["vainquait"]
    assert (report["lemmas"], report["unmapped"]) == (1, {})


@pytest.mark.parametrize(
    ("tags", "feats"),
    [
        ("V;IND;PST;IPFV;3;SG", FIN.format("Imp")),
        ("V;IND;PST;IPFV;3;SG", "Aspect=Imp|" + FIN.format("Past")),
        ("V;IND;PRS;3;SG", FIN.format("Fut")),
        ("V.PTCP;PRS", "VerbForm=Ger"),
    ],
)
def test_tags_mean_what_the_treebank_shows(write, tags, feats):
    dictionary, _ = merged(made_up(feats, "ava"), write(regular("ava", tags)))
    assert dictionary.tables["VERB"].cells == [feats]


def test_cells_that_do_not_map_are_reported(write, caplog):
    cells = {"V;IND;FUT;3;SG": "ox", "V;NFIN": "er", "V;XYZ": "u", "V;NEG;IMP;2;SG": "e pas"}
    path = write("".join(regular(ending, tags) for tags, ending in cells.items()))
    with caplog.at_level(logging.WARNING):
        _, [report] = merged(made_up(FIN.format("Fut"), "era"), path)
    assert report["unmapped"] == {
        "V;IND;FUT;3;SG": "the treebank's forms differ",
        "V;XYZ": "unknown tag XYZ",
        "V;NEG;IMP;2;SG": "its forms are several words",
    }
    assert all(cell in caplog.text for cell in report["unmapped"])


def test_a_feature_that_changes_the_form_is_not_answered(write):
    mutated = FIN.format("Past").replace("Number", "Mutation=SM|Number")
    active = FIN.format("Past") + "|Voice=Act"
    extra = [(f"{s}er", "VERB", mutated, f"x{s}a") for s in STEMS[:5]]
    extra += [(f"{s}er", "VERB", active, f"{s}a") for s in STEMS[:5]]
    treebank = made_up(FIN.format("Past"), "a", extra)
    dictionary, _ = merged(treebank, write(regular("a", "V;IND;PST;3;SG")))
    assert dictionary.forms("pomper", "VERB", active) == ["pompa"]
    assert dictionary.forms("pomper", "VERB", mutated) == []


def test_most_sources_win_and_a_table_in_ud_outranks_them(treebank, write):
    a, b, c = (
        write(f"bal\t{f}\tN;MASC;PL\n", n)
        for f, n in zip(["baux", "bals", "bals"], "abc", strict=True)
    )
    own = write("bal\tNOUN\tNumber=Plur|Gender=Masc\tbalz\n", "own")
    for sources, form in [((a, b), "baux"), ((a, b, c), "bals"), ((a, b, c, own), "balz")]:
        assert merged(treebank, *sources)[0].forms("bal", "NOUN", "Number=Plur")[0] == form


@pytest.mark.parametrize("others", ["", OTHERS], ids=["alone", "beside another source"])
def test_a_row_needs_only_the_features_that_matter(treebank, write, others):
    rows = [
        "bal\tNOUN\tNumber=Plur\tbalz",
        "grue\tNOUN\tNumber=Plur\tgruez",
        "vaincre\tVERB\tNumber=Sing|Person=3|Tense=Pres\tvaincz",
        "grand\tADJ\tNumber=Plur\tgrandz",
    ]
    others = [write(others, "others.tsv")] if others else []
    dictionary, _ = merged(treebank, write("\n".join(rows), "mine.tsv"), *others)
    assert dictionary.forms("bal", "NOUN", "Gender=Masc|Number=Plur")[0] == "balz"
    assert dictionary.forms("grue", "NOUN", "Gender=Fem|Number=Plur")[0] == "gruez"
    assert dictionary.forms("vaincre", "VERB", FIN.format("Pres"))[0] == "vaincz"
    assert dictionary.forms("grand", "ADJ", "Gender=Masc|Number=Plur")[0] == "grandz"
    assert "grandz" not in dictionary.forms("grand", "ADJ", "Gender=Fem|Number=Plur")


@pytest.mark.parametrize("line", ["{}\tNOUN\tNumber=Plur\t{}\n", "{}\t{}\tN;PL\n"])
def test_a_cell_may_have_several_forms_or_none(treebank, write, line):
    cells = {"cactus": "cacti, cactuses", "index": "indices/indexes", "km/h": "km/hs"}
    cells |= {"or": "-", "zinc": "_", "fer": "—"}
    dictionary, _ = merged(treebank, write("".join(line.format(*cell) for cell in cells.items())))
    found = [dictionary.forms(lemma, "NOUN", "Number=Plur") for lemma in cells]
    assert found == [["cacti", "cactuses"], ["indices", "indexes"], ["km/hs"], [], [], []]


@pytest.mark.parametrize(
    ("feats", "remedy"),
    [
        ("Number=Plural", "write Number=Plur,"),
        ("Number=plur", "write Number=Plur,"),
        ("number=plur", "write Number$"),
        ("Number=Plur|Gendre=Masc", "write Gender$"),
    ],
)
def test_a_mistyped_feature_is_refused_before_training(write, tmp_path, feats, remedy):
    rows = f"bal\tNOUN\tNumber[psor]=Plur|Style=Arch\tbaux\nbal\tNOUN\t{feats}\tbals\n"
    with pytest.raises(InputError, match=f"mine.tsv, line 2: .*{remedy}"):
        unparser.train(
            SAMPLES / "fr/dev.conllu", tmp_path / "m", dictionary=write(rows, "mine.tsv")
        )
    assert [path.name for path in tmp_path.iterdir()] == ["mine.tsv"]


@pytest.mark.parametrize("line", ["{form}\t{lemma}\n", "{lemma}\t{form}\n"])
def test_a_plain_list_in_either_order(treebank, write, line):
    pairs = [("êtes", "être"), ("sois", "être"), ("bois", "boire")]
    dictionary, _ = merged(treebank, write("".join(line.format(form=f, lemma=x) for f, x in pairs)))
    assert dictionary.listed("boire") == ["bois"] and not dictionary.tables


def test_a_plain_list_chooses_among_guesses(treebank, write):
    model = Model("es").pipeline.inflector.model
    feats = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
    forms = "tolvar tolvado tolvando tolvamos tuelvo tuelva tuelve tuelvan"
    path = write("form\tlemma\n" + "".join(f"{form}\ttolvar\n" for form in forms.split()))
    found = [
        inflect_alone(
            ContextualInflector(replace(model, dictionary=dictionary)),
            [Node("tolvar", "VERB", "", feats, "root", ROOT)],
        )[0][:2]
        for dictionary in (Dictionary(), merged(treebank, path)[0])
    ]
    assert found == [("tolva", "guess"), ("tuelva", "guess")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no entries"),
        ("aller vais V;1;SG\n", "line 1: expected, with tabs between"),
        (UNIMORPH + "aller\tvais\n", "line 3: expected, with tabs between, UniMorph's"),
        ("aller\tvais\tVERB\tPerson=1\n", "line 1: 'vais' is not a UPOS"),
        ("aller\tVERB\tPerson\tvais\n", "line 1"),
        ("aller\tVERB\tPerson=1\n", "line 1: 'Person=1' is not a list of tags"),
        ("aller\tvais\tV;XYZ\n", "nothing in this dictionary could be used"),
        ("été\tétés\tN;PL\n".encode("latin-1"), "line 1: .*UTF-8"),
    ],
)
def test_a_faulty_file_is_named(treebank, write, content, message):
    with pytest.raises(InputError, match=f"words.tsv.*{message}"):
        merged(treebank, write(content, "words.tsv"))


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"dictionary": "pyreal"}, "neither a file nor one of: pyrealb"),
        ({"dictionary": "lemminflect"}, "is for en, and the model's language is 'fr'"),
        ({"dictionary": "pyrealb", "system": "unito"}, "takes no dictionary"),
    ],
)
def test_a_wrong_source_is_refused_before_training(tmp_path, choices, message):
    with pytest.raises(UnparserError, match=message):
        unparser.train(SAMPLES / "fr/train.conllu", tmp_path / "model", **choices)
    assert not list(tmp_path.iterdir())


def test_a_conjugator_in_a_package(treebank):
    pytest.importorskip("ablaut")
    dictionary, _ = merged(treebank, "ablaut")
    feats = "Mood=Sub|Number=Plur|Person=2|Tense=Pres|VerbForm=Fin"
    assert dictionary.forms("être", "AUX", feats) == ["soyez"]


def test_a_list_in_a_package(treebank):
    listed, _ = merged(treebank, "simplemma", language="gv")
    assert "thieyn" in listed.listed("thie")


WORDS = st.text("abé -", min_size=1, max_size=5)


@given(
    st.dictionaries(
        WORDS,
        st.lists(st.tuples(st.sampled_from(["A=1", "A=2"]), WORDS), min_size=1, unique=True),
        min_size=1,
    )
)
def test_a_packed_table_gives_back_every_form_and_its_lemma(paradigms):
    dictionary = Dictionary(lambda: {"NOUN": Table.pack(paradigms, {})})
    vocabulary = Vocabulary((), lambda _: (), dictionary, str.lower)
    for lemma, paradigm in paradigms.items():
        for feats, form in paradigm:
            assert dictionary.forms(lemma, "NOUN", feats) == [f for c, f in paradigm if c == feats]
            assert (lemma, "NOUN", feats, form, 0) in vocabulary.analyses(form)


@pytest.mark.slow
def test_a_model_keeps_its_dictionaries(write, tmp_path):
    subjunctive = "Mood=Sub|Number=Plur|Person=2|Tense=Imp"
    sources = [
        write(
            UNIMORPH + regular("assiez", "V;SBJV;PST;2;PL") + "être\tzut\tV;IND;PRS;3;SG\n", "a.tsv"
        ),
        write("grue\tNOUN\tGender=Fem|Number=Sing\tgrue\nbal\tNOUN\tNumber=Plur\tbalz\n", "b.tsv"),
    ]
    options = [f"--dictionary={source}" for source in sources] + as_options(QUICK)
    run("train", SAMPLES / "fr/train.conllu", "-o", tmp_path / "model", *options)
    for source in sources:
        source.unlink()
    french = unparser.load(tmp_path / "model")
    assert [source["name"] for source in french.meta["dictionaries"]] == ["a.tsv", "b.tsv"]
    assert "a.tsv" in run("info", "-m", tmp_path / "model").stdout
    assert french.inflect("vaincre", "VERB", FIN.format("Past")) == "vainquit"
    for feats in ("Number=Plur", "Gender=Masc|Number=Plur"):
        assert french.inflect("bal", "NOUN", feats) == "balz"
    assert french.inflect("être", "AUX", FIN.format("Pres")) == "est"
    listed, taught = (
        run("inflect", "-m", tmp_path / "model", lemma, "VERB", subjunctive)
        for lemma in ("borber", "chanter")
    )
    assert (listed.stdout, listed.stderr) == ("borbassiez\n", "")
    assert taught.stdout == "chantassiez\n" and "is a guess" in taught.stderr
    assert (
        str(french(unparser.Phrase("grue", "NOUN", det=unparser.Phrase("un", "DET")))) == "Une grue"
    )
