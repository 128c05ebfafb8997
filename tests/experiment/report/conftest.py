"""A small report with every table, and a real browser to read it in."""

import shutil
from importlib import import_module

import pytest
from playwright.sync_api import sync_playwright

from unparser.evaluation.bootstrap import statistics
from unparser.experiment.report.files import read_tables
from unparser.experiment.report.page import render
from unparser.experiment.report.sentences import browse
from unparser.experiment.tables.runs import Scored
from unparser.experiment.tables.tidy import write_csv
from unparser.formats.files import write_json
from unparser.formats.parse import Parse, Row

METRICS = """bleu nist dist sacrebleu chrf exact wo wo_tokenised wo_mr wo_mr_text mr_accuracy
    mr_unseen complete dropping repeating inventing uncontracted copy_accuracy copy_unseen
    unseen_share contractions"""
UNSET = dict.fromkeys(METRICS.split(), 0.0)


@pytest.fixture(scope="session")
def browsed():
    """What the page holds of these references, and of each system's outputs."""

    def flat(text):
        rows = [
            Row(number, form, form, "X", "", "", int(number > 1), "dep" if number > 1 else "root")
            for number, form in enumerate(text.split(), 1)
        ]
        return Parse(tuple(rows))

    return lambda references, outputs: browse(list(map(flat, references)), references, outputs)


@pytest.fixture(scope="session")
def scored(tmp_path_factory):
    def run(system, language, outputs, references, seed=1, **scores):
        path, rows = tmp_path_factory.mktemp("run") / "statistics", statistics(outputs, references)
        write_json(path, {"bleu": rows, "wo": rows})
        scores["placement"] = {"all": {"pairs": 4, "exact": 2, "approximate": 3}}
        scores["directions"] = {"head_final": scores["placement"], "head_initial": {}}
        return Scored(system, language, seed, "substitute", UNSET | scores, path)

    return run


@pytest.fixture(scope="session")
def write_report(tmp_path_factory, browsed, scored):
    """Each language has rows of a reference and then the output of each system."""

    def write(systems, languages, tables=("table5",), **scores):
        folder, runs, sentences = tmp_path_factory.mktemp("report"), [], {}
        for language, rows in languages.items():
            references, *columns = zip(*rows, strict=True)
            outputs = dict(zip(systems, columns, strict=True))
            sentences[language] = browsed(references, outputs)
            runs += [scored(s, language, outputs[s], references, **scores) for s in systems]
        for name in tables:
            table = import_module(f"unparser.experiment.tables.{name}")
            write_csv(table.build(runs), folder / f"{name}.csv")
        grids = read_tables([folder / f"{name}.csv" for name in tables])
        epoch = {"network": "order", "train_loss": 2.0, "dev_loss": 1.0}
        curves = {("order/tree", "en"): [epoch, epoch], ("contract/rules", "en"): []}
        (folder / "report.html").write_text(render(runs, grids, curves, sentences), "utf-8")
        return folder / "report.html"

    return write


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def tab(browser):
    """One to a module, since a new tab costs more than most tests."""
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def page(tab, report):
    """The module's `report`, newly opened on a phone. An error in its script fails the test."""
    errors = []
    tab.on("pageerror", note := lambda error: errors.append(error))
    tab.set_viewport_size({"width": 390, "height": 844})
    tab.goto("about:blank")  # Or it is a reload, for which the browser keeps the controls.
    tab.goto(report.as_uri())
    yield tab
    tab.remove_listener("pageerror", note)
    assert not errors
