"""The examples in the docs give what the docs say."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from support import PROJECT, fenced, run

from unparser.experiment.plan import Plan

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


def having(language):
    pages = [page for page in PAGES if fenced(page, language)]
    trains = (pytest.mark.slow,)
    cases = [
        pytest.param(
            page, id=page.name, marks=trains * ("unparser train" in fenced(page, language))
        )
        for page in pages
    ]
    return pytest.mark.parametrize("page", cases)


@having("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(fenced(page, "pycon"), {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@having("console")
def test_shell_examples(page, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(PROJECT / "examples")
    monkeypatch.chdir(tmp_path)
    for example in re.split(r"^\$ ", fenced(page, "console"), flags=re.M)[1:]:
        line, _, expected = example.partition("\n")
        program, *arguments = shlex.split(line)
        found = Path(*arguments).read_text("utf-8") if program == "cat" else run(*arguments).stdout
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(expected, found, flags), (line, found)


def test_the_config_example():
    config = yaml.safe_load((PROJECT / "config.yaml").read_text("utf-8"))
    config |= yaml.safe_load(fenced(PROJECT / "docs/workflow.md", "yaml"))
    schema = PROJECT / "workflow/schemas/config.schema.yaml"
    jsonschema.validate(config, yaml.safe_load(schema.read_text("utf-8")))
    plan = Plan(config)
    assert plan.recipe("order", plan.chain("hybrid")[0]).settings == {"width": 64}
    assert plan.recipe("order", plan.chain("mine")[0]).target == "my_module:MyOrderer"
    assert plan.shared_languages("tree", "adapt") == ["en"] and not plan.has_gold("en")


def test_links_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([\w./-]+)[)#]", page.read_text("utf-8"))
    ]
    assert links and [link for page, link in links if not (page.parent / link).exists()] == []


def test_links_name_headings_that_exist():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [
        (page, name, anchor)
        for page in PAGES
        for name, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text("utf-8"))
    ]
    lost = [
        f"{page.name}: {name}#{anchor}"
        for page, name, anchor in links
        if anchor not in anchors(page.parent / name if name else page)
    ]
    assert links and lost == []


def test_the_results_page_is_what_its_figures_give():
    script = [sys.executable, PROJECT / "docs/results/build.py"]
    page = subprocess.run(script, capture_output=True, check=True, encoding="utf-8").stdout
    assert page == (PROJECT / "docs/results.md").read_text("utf-8"), "run `make results`"


def test_the_readme_repeats_only_figures_of_the_results():
    def figures(text):
        return set(re.findall(r"\d+(?:[.,]\d+)+", text))

    scores = (PROJECT / "README.md").read_text("utf-8").split("## Scores")[1].split("\n## ")[0]
    results = (PROJECT / "docs/results.md").read_text("utf-8")
    assert figures(scores) and figures(scores) - figures(results) == set()
