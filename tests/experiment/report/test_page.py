"""The report's tables and plots, read in a real browser on a phone."""

import csv
import re
from functools import partial

import pytest

from unparser.experiment.report.files import read_tables
from unparser.experiment.report.plots import losses
from unparser.experiment.tables.markup import latex

TABLES = "table1", "table2", "table3", "table4", "table5", "unito", "directions"
SCORES = {"wo": 50, "wo_mr": 44, "wo_mr_text": 39.5, "bleu": 44.25}
FORMULA = "=1+1"
SYSTEMS = "lexical", "delex", "delex+s2s", "unito", FORMULA


@pytest.fixture(scope="module")
def report(write_report):
    rows = [("A dog barks loudly.",) * (1 + len(SYSTEMS))]
    return write_report(SYSTEMS, dict.fromkeys(["en", "fr", "it", "pt"], rows), TABLES, **SCORES)


def download(page, table, ending):
    with page.expect_download(timeout=5000) as started:
        page.click(f"#{table} a:has-text('.{ending}')", timeout=5000)
    assert started.value.suggested_filename == f"{table}.{ending}"
    return started.value.path().read_text("utf-8")


def test_the_page_needs_no_other_file(report):
    addresses = re.findall(r'(?:src|href)="([^"]*)"', report.read_text("utf-8"))
    assert addresses
    assert all(address.startswith(("data:", "#")) for address in addresses)


@pytest.mark.parametrize("table", ["table2", "table4", "table5"])
def test_a_table_can_be_taken_away(page, report, table):
    path = report.with_name(f"{table}.csv")
    assert download(page, table, "csv") == path.read_text("utf-8")
    assert download(page, table, "tex") == latex(read_tables([path])[table])
    assert page.locator("a[download]").count() == 2 * len(TABLES)


def test_a_name_is_no_formula_in_the_download(page):
    names = {row[0] for row in csv.reader(download(page, "table5", "csv").splitlines())}
    assert f"'{FORMULA}" in names and FORMULA not in names
    assert FORMULA in page.locator("#table5 th").all_inner_texts()


def test_the_page_says_what_its_terms_mean(page):
    terms = dict(
        zip(*(page.locator(f"#terms {x}").all_inner_texts() for x in ("dt", "dd")), strict=True)
    )
    used = {"delex", "lexical", "unito", "BL", "WO", "MR", "C_reg", "C_s2s", "DIST", "substitute"}
    assert used <= set(terms) and "tree+lm" not in terms
    assert "regular expressions" in terms["C_reg"]
    page.click("#table1 summary")
    assert "Baseline" in page.inner_text("#table1")


def rows_of(page, table):
    """The cells of the first row with each label."""
    lines = page.locator(f"#{table} tr").all_inner_texts()
    return {label: cells for label, *cells in (line.split("\t") for line in reversed(lines))}


def svgs(page, title):
    return page.locator(f"img[alt^='{title}']").evaluate_all(
        "(images) => images.map((image) => atob(image.src.split(',')[1]))"
    )


def test_the_plot_and_the_table_agree_on_contraction_and_spacing(page, scored):
    assert page.locator(".legend").first.inner_text().endswith("contraction and spacing")
    plotted = losses([scored("delex", "en", ["a"], ["a"], **SCORES)])[-1]
    assert rows_of(page, "table4")["Loss = WO+MR (S⁻ᶜ) − WO+MR+C_reg"][0] == f"{plotted:+.2f}"
    sentences = page.inner_text("#table4 figcaption").split(". ")
    assert [s.split()[0] for s in sentences if "contraction and spacing" in s] == ["Loss"]


def test_a_published_row_says_whose_it_is(page):
    assert "published" not in page.locator("th").all_inner_texts()
    labels = page.locator("#table5 th[scope=row]").all_inner_texts()
    assert labels[labels.index("delex") + 1] == "Shimorina and Gardent, published"
    assert labels[labels.index("unito") + 1] == "Basile and Mazzei, published"


def test_the_placement_table_names_its_system_and_counts_its_pairs(page):
    rows = rows_of(page, "table2")
    assert rows["WO (delex)"][-2:] == ["0.50", "0.75"]
    assert rows["Pairs in the test set"] == ["0"] * 10 + ["4"] * 2


def test_learning_curves_have_plain_names_and_labelled_axes(page):
    [svg] = svgs(page, "Learning curves")
    assert {"Word order in tree", "epoch", "loss, and dev error"} <= set(
        re.findall(">([^<>]+)</text>", svg)
    )
    assert "order/" not in svg


def test_languages_are_named_and_relations_explained_where_they_appear(page):
    names = ["English", "French", "Italian", "Portuguese"]
    assert page.locator("#table5 thead th").all_inner_texts() == names
    assert page.locator("#table2 th[scope=rowgroup]").all_inner_texts() == names
    assert ", ".join(names) in page.inner_text("header")
    assert all(f">{n}<" in svg for n, svg in zip(names, svgs(page, "Placement by"), strict=True))
    assert page.get_attribute("#table2 abbr:text('nsubj +1')", "title") == "A nominal subject."
    assert "A nominal subject." in page.inner_text("#plots figure:has-text('Placement by')")


def test_each_difference_names_its_subtraction(page):
    rows = partial(rows_of, page)
    assert "Δ = WO − BL" in rows("table1")
    assert "Δ = BL − WO" in rows("table2")
    assert rows("table3")["Δ = WO+MR − WO"][0] == "-6.00"
    assert rows("table4")["Δ = WO+MR (S⁺ᶜ) − WO+MR (S⁻ᶜ)"][0] == "-4.50"
    assert rows("table4")["Gain = WO+MR+C_reg − WO+MR (S⁺ᶜ)"][0] == "+4.75"
    assert "Δ" not in page.locator("th").all_inner_texts()


@pytest.mark.parametrize("width", [390, 768, 1280])
def test_every_plot_is_drawn_with_text_that_can_be_read(page, width):
    page.set_viewport_size({"width": width, "height": 844})
    images = page.locator("#plots img").evaluate_all(
        "(images) => images.map((i) => [i.closest('figure').firstElementChild.textContent, "
        "i.width / i.naturalWidth, atob(i.src.split(',')[1])])"
    )
    assert len({title for title, _, _ in images}) == 4
    for _, scale, svg in images:
        assert scale > 0.95
        points = min(map(float, re.findall(r"font(?:-size)?: ([\d.]+)px", svg)))
        assert scale * points * 96 / 72 >= 11
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_row_labels_stay_beside_the_figures_of_a_scrolled_table(page):
    scrolled = page.locator("figure .wide").evaluate_all(
        "(tables) => tables.map((table) => (table.scrollLeft = 9999, table.scrollLeft))"
    )
    assert max(scrolled) > 200
    places = page.locator("tbody th").evaluate_all(
        "(labels) => labels.map((label) => label.getBoundingClientRect().toJSON())"
    )
    assert min(place["left"] for place in places) >= 0
    assert max(place["width"] for place in places) < 390 * 0.6
