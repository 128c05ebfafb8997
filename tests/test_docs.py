"""The examples in the docs give what the docs say."""

import doctest
import os
import re
import shlex
import subprocess
import sys
import tomllib
from datetime import date
from pathlib import Path

import jsonschema
import pytest
import yaml
from snake import jobs, snakemake
from support import PROJECT, SAMPLES, fenced, fences, realiser, run, table_rows

from unparser import Phrase, Value
from unparser.cli.app import main
from unparser.experiment.plan import Plan
from unparser.formats.tables import convert
from unparser.ordering.sides import sides_of
from unparser.orthography.alternations import SoundsTable
from unparser.orthography.sounds import Sounds
from unparser.papers.shimorina_gardent.rules import RuleContractor
from unparser.ud.labels import Labels

DOCS = PROJECT / "docs"
PAGES = [PROJECT / "README.md", *sorted(DOCS.glob("*.md"))]
#: These are tested on any page. Blocks of `sh` need a network or hours, so they are only checked.
KINDS = {"pycon", "console", "sh"}
#: Each of these has a test of its own, here or in the file that is named.
OTHER_BLOCKS = {
    "architecture.md": ["mermaid", "python"],  # training/test_training.py
    "language-tables.md": ["toml", "toml", "toml", "tsv"],
    "models.md": ["tsv"],
    "reference.md": ["python"],
    "reproduce.md": ["yaml", "snakemake"],  # workflow/test_module.py
    "rewrite.md": ["shell-session"] * 3,  # text/test_real_pipeline.py
}


def having(kind):
    pages = [page for page in PAGES if fenced(page, kind)]
    trains = (pytest.mark.slow,)
    cases = [
        pytest.param(page, id=page.name, marks=trains * ("unparser train" in fenced(page, kind)))
        for page in pages
    ]
    return pytest.mark.parametrize("page", cases)


def commands():
    """The words of each distinct command in a block of `sh`."""
    lines = "".join(fenced(page, "sh") for page in PAGES).replace("&&", "\n").splitlines()
    found = (shlex.split(line.replace(".venv/bin/", ""), comments=True) for line in lines)
    return sorted({tuple(words) for words in found if words})


def calling(program):
    found = [words[1:] for words in commands() if words[0] == program]
    assert found, program
    return pytest.mark.parametrize("arguments", found, ids=" ".join)


def files_shown(page):
    """The blocks that begin with the name of a file."""
    named = (re.match(r"# (\w+\.\w+)\n", text) for _, text in fences(page))
    return {match[1]: match.string for match in named if match}


@pytest.fixture
def in_a_clone(tmp_path, monkeypatch):
    for name in ("examples", "profiles"):
        (tmp_path / name).symlink_to(PROJECT / name)
    monkeypatch.chdir(tmp_path)


def test_no_block_or_command_goes_without_a_test():
    others = {page.name: [k for k, _ in fences(page) if k not in KINDS] for page in PAGES}
    assert {name: kinds for name, kinds in others.items() if kinds} == OTHER_BLOCKS
    checked = {"make", "pip", "python", "snakemake", "unparser"}
    assert [words for words in commands() if words[0] not in checked] == [(".", "activate")]


@having("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(fenced(page, "pycon"), {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@having("console")
def test_shell_examples(page, in_a_clone, write):
    for name, text in files_shown(page).items():
        write(text, name)
    for example in re.split(r"^\$ ", fenced(page, "console"), flags=re.M)[1:]:
        line, _, expected = example.partition("\n")
        program, *arguments = shlex.split(line)
        found = Path(*arguments).read_text("utf-8") if program == "cat" else run(*arguments).stdout
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(expected, found, flags), (line, found)


def built(code):
    return eval(code, {"P": Phrase, "Value": Value, "date": date})


@pytest.mark.parametrize(
    ("code", "tree", "expected"), table_rows(DOCS / "build.md", "Language", "Tree", "Sentence")
)
def test_the_tables_of_trees(code, tree, expected):
    sentence = realiser(code)(built(tree), complete=True)
    assert str(sentence).split() == expected.split() and not sentence.issues


@pytest.mark.parametrize("row", table_rows(DOCS / "build.md", "Given", "`en`", "`fr`"), ids=str)
def test_the_table_of_values(row):
    given, *printed = row
    for code, expected in zip(("en", "fr"), printed, strict=True):
        sentence = realiser(code)(Phrase(built(given)), complete=True)
        assert str(sentence).lower().split() == expected.lower().split()


def test_the_conversation_on_a_pipe(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    exec(fenced(DOCS / "reference.md", "python"), {})


def test_the_examples_of_language_tables(write):
    files = files_shown(DOCS / "language-tables.md")
    english = tomllib.loads((PROJECT / "src/unparser/models/en/grammar.toml").read_text("utf-8"))
    for section, keys in tomllib.loads(files["grammar.toml"]).items():
        assert keys.items() <= english[section].items()
    sounds = Sounds(convert(SoundsTable, tomllib.loads(files["sounds.toml"]), Labels()).onsets)
    assert [sounds.onset(word) for word in ("hour", "unit")] == ["vowel", "consonant"]
    assert [side.before for side in sides_of(tomllib.loads(files["order.toml"]))] == [True]
    RuleContractor.from_file(write(files["fr.tsv"], "fr.tsv"))


@calling("unparser")
def test_a_command_takes_its_arguments(arguments, in_a_clone):
    for name in arguments:
        if name.endswith(".conllu"):
            Path(name).touch()
    name, *rest = arguments
    with main.commands[name].make_context(name, rest) as context:
        assert context.params


def test_the_docs_name_every_option():
    named = set(re.findall(r"--?[a-z-]+", "".join(page.read_text("utf-8") for page in PAGES)))
    options = [p.opts for command in main.commands.values() for p in command.params]
    assert [names for names in options if names[0][0] == "-" and named.isdisjoint(names)] == []


@calling("make")
def test_make_has_the_target(arguments):
    assert re.search(f"^{' '.join(arguments)}:", (PROJECT / "Makefile").read_text("utf-8"), re.M)


@calling("pip")
def test_the_extra_exists(arguments):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    assert arguments in [("install", f".[{extra}]") for extra in project["optional-dependencies"]]


@calling("python")
def test_a_script_has_its_options_and_a_pipeline_is_one_that_is_tested(arguments):
    if arguments[:3] == ("-m", "spacy", "download"):
        assert arguments[3] in (PROJECT / ".ci/run").read_text("utf-8")
    else:
        source = (PROJECT / arguments[0]).read_text("utf-8")
        assert [word for word in arguments if word[0] == "-" and f'"{word}"' not in source] == []


@pytest.mark.slow
@calling("snakemake")
def test_the_workflow_plans_the_run(arguments, in_a_clone, tmp_path):
    (tmp_path / "DIR").mkdir()
    for language in ("en", "pt"):
        (tmp_path / "DIR" / language).symlink_to(SAMPLES / "en")
    config = {}
    if "--configfile" in arguments:  # The test's own file takes its place.
        named = Path(arguments[arguments.index("--configfile") + 1])
        config = yaml.safe_load(named.read_text("utf-8"))
    config |= {"languages": ["en"], "seeds": [1]}
    if "conda" in arguments:  # Even a dry run needs conda, so the options are only read.
        assert "tabulate" in snakemake(tmp_path, *arguments, "--list-rules", **config)
    else:
        assert jobs(snakemake(tmp_path, *arguments, "--dry-run", **config))


def test_the_rule_graph_names_rules():
    rules = "".join(file.read_text("utf-8") for file in PROJECT.glob("rules/*.smk"))
    nodes = set(re.findall(r"\w+", fenced(DOCS / "architecture.md", "mermaid")))
    assert nodes - set(re.findall(r"^rule (\w+):", rules, re.M)) == {"flowchart", "LR", "component"}


def test_the_config_example():
    config = yaml.safe_load((PROJECT / "config.yaml").read_text("utf-8"))
    config |= yaml.safe_load(fenced(DOCS / "reproduce.md", "yaml"))
    schema = PROJECT / "workflow/schemas/config.schema.yaml"
    jsonschema.validate(config, yaml.safe_load(schema.read_text("utf-8")))
    plan = Plan(config)
    assert plan.recipe("order", plan.chain("hybrid")[0]).settings == {"width": 64}
    assert plan.recipe("order", plan.chain("mine")[0]).target == "my_module:Alphabetical"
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
