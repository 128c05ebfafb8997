import html
import json
import math
import os
import re
import shutil
import subprocess
from collections import defaultdict

import pytest

from unparser.experiment.analysis.bootstrap import statistics
from unparser.experiment.report.page import render
from unparser.experiment.report.plots import by_length, losses
from unparser.experiment.report.sentences import LIMIT, browse, differences, direction
from unparser.experiment.tables import table5
from unparser.experiment.tables.runs import Scored
from unparser.formats.files import write_json
from unparser.formats.parse import Parse, Row

CHROMIUM = shutil.which("chromium")
SCRIPT = "</script><script>document.title='ran'</script> <!-- <b>bold</b> &amp; {{ 7 }}"
NAME = "<i>$\\mine$</i>"
ARABIC = "BBC تنشر الخبر اليوم."
#: For each language, a reference with the output of `tree` and of `NAME`.
SENTENCES = {
    "en": [
        ("A dog barks.", "barks. dog A", "A dog barks."),
        (SCRIPT, SCRIPT.replace("bold", "x"), ""),
        *[("All is well.",) * 3] * 30,
    ],
    "ar": [(ARABIC, "BBC الخبر اليوم.", ARABIC)],
}
# Added to the page, this uses it as a reader would and notes what is there to see.
PROBE = """<script>{
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent.trim());
const set = (id, value, event) => {
  const control = document.getElementById(id);
  control.value = value;
  control.dispatchEvent(new Event(event));
};
const seen = { worst: texts(".reference"), names: texts("article:first-child .name") };
seen.marks = texts("article:first-child mark");
seen.forms = texts("article:first-child .form");
seen.elements = all("body b, body i, article script").length;
document.getElementById("more").click();
seen.more = all("article").length;
set("system", "tree", "change");
seen.forTree = texts(".reference")[0];
set("search", "DOG", "input");
seen.found = texts(".reference");
set("search", "", "input");
set("language", "ar", "change");
seen.arabic = texts(".reference");
const text = all(".reference")[0].firstChild;
seen.letters = [0, 4, text.length - 1].map((start) => {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, start + 1);
  return range.getBoundingClientRect().x;
});
seen.words = all(".form").map((node) => node.getBoundingClientRect().x);
seen.relations = texts(".relation");
addEventListener("load", () => {
  seen.plots = all("img").map((image) => image.naturalWidth);
  seen.title = document.title;
  seen.headings = texts("th");
  document.body.textContent = JSON.stringify(seen);
});
}</script>"""


def flat(text):
    rows = [
        Row(number, form, form, "X", "", "", int(number > 1), "dep" if number > 1 else "root")
        for number, form in enumerate(text.split(), 1)
    ]
    return Parse(tuple(rows))


def scored(path, system, language, outputs, references, **scores):
    write_json(path, {"bleu": statistics(outputs, references)})
    scores["placement"] = {"all": {"pairs": 4, "exact": 2, "approximate": 3}}
    return Scored(system, language, 1, "substitute", defaultdict(float, scores), path)


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder, runs, sentences = tmp_path_factory.mktemp("runs"), [], {}
    for language, rows in SENTENCES.items():
        references, *columns = zip(*rows, strict=True)
        outputs = dict(zip(("tree", NAME), columns, strict=True))
        sentences[language] = browse(list(map(flat, references)), references, outputs)
        for system, lines in outputs.items():
            runs.append(scored(folder / str(len(runs)), system, language, lines, references))
    epoch = {"network": "orderer", "train_loss": 2.0, "dev_loss": 1.0}
    curves = {("order/tree", "en"): [epoch, epoch], ("contract/rules", "en"): []}
    return render(runs, {"table5": table5.layout(table5.build(runs))}, curves, sentences)


@pytest.fixture(scope="module")
def seen(page, tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH")
    folder = tmp_path_factory.mktemp("browser")
    (path := folder / "report.html").write_text(page + PROBE, encoding="utf-8")
    flags = ["--headless", "--dump-dom", "--no-first-run", "--disable-gpu", "--disable-quic"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    command = [CHROMIUM, *flags, f"--user-data-dir={folder / 'profile'}", path.as_uri()]
    dom = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode()
    return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.DOTALL)[1]))


def test_the_page_needs_no_other_file(page):
    addresses = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert addresses
    assert all(address.startswith(("data:", "#")) for address in addresses)


def test_markup_in_sentences_and_names_stays_text(seen):
    assert seen["title"] != "ran"
    assert seen["elements"] == 0
    assert seen["worst"][0] == SCRIPT
    assert seen["forms"] == SCRIPT.split()
    assert seen["names"] == ["reference", "tree", NAME]
    assert NAME in seen["headings"]


def test_the_worst_come_first_with_their_errors_marked(seen):
    assert seen["worst"][:3] == [SCRIPT, "A dog barks.", "All is well."]
    assert seen["marks"] == ["<b>x</b>"]
    assert seen["forTree"] == "A dog barks."


def test_sentences_are_paged_searched_and_filtered(seen):
    assert len(seen["worst"]) < seen["more"] == len(SENTENCES["en"])
    assert seen["found"] == ["A dog barks."]
    assert seen["arabic"] == [ARABIC]


def test_arabic_and_its_tree_run_from_the_right(seen):
    for places in seen["letters"], seen["words"]:
        assert len(set(places)) >= 3
        assert places == sorted(places, reverse=True)
    assert sorted(seen["relations"]) == ["dep", "dep", "dep", "root"]


def test_every_plot_is_drawn(seen):
    assert len(seen["plots"]) == 4
    assert all(seen["plots"])


def test_differences_are_those_that_the_metrics_count():
    assert differences("the Cat sit down", "The cat sat down again") == [
        ("same", "the Cat"),
        ("wrong", "sit"),
        ("same", "down"),
        ("missing", "again"),
    ]


def test_direction_goes_by_most_letters():
    assert [direction(text) for text in (ARABIC, "نعم means yes", "1.")] == ["rtl", "ltr", "ltr"]


def test_a_large_test_set_is_capped_to_its_worst_and_a_spread():
    references = [f"s{number} a" for number in range(4 * LIMIT)]
    outputs = [*references[:-LIMIT], *[""] * LIMIT]
    found = browse(list(map(flat, references)), references, {"tree": outputs})
    scores = [sentence["outputs"][0][1] for sentence in found["sentences"]]
    assert found["total"] == len(references)
    assert len({sentence["id"] for sentence in found["sentences"]}) == LIMIT
    assert scores == sorted(scores)
    assert (scores[LIMIT // 2 - 1], scores[-1]) == (0, 100)


def test_plotted_figures(tmp_path):
    references = ["a b c d e", "a b c d e f"]
    outputs = [references[0], "x"]
    run = scored(tmp_path / "run", "tree", "en", outputs, references, wo=70, wo_mr=60, bleu=62)
    assert losses([run]) == [30, 10, -2]
    short, longer, *rest = by_length([run])
    assert (short, longer) == (100, 0)
    assert all(map(math.isnan, rest))
