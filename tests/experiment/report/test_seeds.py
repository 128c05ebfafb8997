"""A report of several seeds with a right-to-left language, read in a browser."""

import pytest
from support import conllu

from unparser.experiment.report.files import read_sentences_of, read_tables
from unparser.experiment.report.page import render
from unparser.experiment.tables import table5
from unparser.experiment.tables.tidy import write_csv

ARABIC = ["كَتَبَ الولد رسالة طويلة", "قرأ المكتب الخبر"]
#: By system and seed: the BLEU in Arabic, and the first output. In English, the systems tie.
RUNS = {
    ("delex", 7): (30, "الولد كَتَبَ طويلة"),
    ("delex", 8): (44, "بذرة أخرى"),
    ("tree", 7): (40, ARABIC[0]),
    ("tree", 8): (42, "بذرة أخرى"),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory, scored):
    folder, runs = tmp_path_factory.mktemp("seeds"), []
    files = {"outputs": [], "gold": [], "text": []}
    for language, references in {"ar": ARABIC, "en": ["Yes", "No"]}.items():
        trees = [
            conllu(
                *(f"{w} {w} NOUN _ {i} {'nmod:poss' if i else 'root'}" for i, w in enumerate(words))
            )
            for words in map(str.split, references)
        ]
        for (system, seed), (bleu, first) in RUNS.items():
            outputs = [first, references[1]] if language == "ar" else references
            score = bleu if language == "ar" else 50
            runs.append(scored(system, language, outputs, references, seed, bleu=score))
            for kind, lines in zip(files, (outputs, trees, references), strict=True):
                files[kind].append(path := folder / f"{len(runs)}.{kind}")
                path.write_text("".join(line + "\n" for line in lines), "utf-8")
    write_csv(table5.build(runs), folder / "table5.csv")
    page = render(runs, read_tables([folder / "table5.csv"]), {}, read_sentences_of(runs, files))
    (folder / "report.html").write_text(page, "utf-8")
    return folder / "report.html"


def test_the_best_system_is_marked_by_its_mean_with_its_lead(page):
    bleu = page.locator("#table5 tbody").first
    assert bleu.locator(".best").all_inner_texts() == ["50.00±0.00", "41.00±1.41", "50.00±0.00"]
    lead = bleu.locator("tr").last.inner_text().split("\t")
    assert lead == ["Best measured, and its lead", "tree +4.00", "delex = tree +0.00"]


def test_the_first_seed_is_searched_marked_and_highlighted_from_the_right(page):
    page.set_viewport_size({"width": 1280, "height": 844})
    assert "Seed 7." in page.inner_text("#browser") and "بذرة" not in page.inner_text("#sentences")
    page.fill("#search", "كتب")  # Without its vowels, and not within المكتب.
    assert page.locator(".reference").all_inner_texts() == ARABIC[:1]
    assert page.locator(".match").all_inner_texts() == ["كَتَبَ"] * 3
    assert page.locator("article .missing").all_inner_texts() == ["رسالة"]
    first, line = (page.locator(x).bounding_box() for x in (".reference .match", ".reference"))
    assert first["x"] + first["width"] == pytest.approx(line["x"] + line["width"], abs=1)
    page.press("#search", "Enter")
    page.fill("#search", "كُتِبَ")
    assert page.locator("article").count() == 0
    page.go_back()
    assert page.input_value("#search") == "كتب"
    page.click(".key summary")
    assert "A subtype of nmod." in page.inner_text(".key")
