"""The whole DAG on toy data, with real OpenNMT-py, and exactly what each kind of edit reruns."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import pandas
import pytest
from snake import copy_project, jobs, snakemake
from support import PROJECT, SAMPLES, blocks, run

import unparser
from unparser.formats.sentences import read_sentences

pytestmark = pytest.mark.slow
SEQ2SEQ = {"rnn_size": 32, "word_vec_size": 16, "epochs": 8, "learning_rate": 0.02, "dropout": 0}
TINY = {"embedding": 16, "hidden": 32, "epochs": 2}
CONFIG = {
    "treebanks": "toy",
    "languages": ["fr"],
    "seeds": [1],
    "device": "cpu",  # Under `auto`, more jobs import PyTorch to look for a GPU.
    "systems": ["delex", "lexical", "unito", "tree", "mine"],
    "submissions": {"theirs": {"fr": "theirs.txt"}},
    "compare": [["delex", "mine"], ["tree", "theirs"]],
    "own_systems": {
        "mine": {
            "order": "my_orderer:Alphabetical",
            "inflect": "hard-attention",
            "contract": "rules",
            "detokenise": "moses-english",
        }
    },
    "components": {
        "order": {"delex": SEQ2SEQ, "lexical": SEQ2SEQ, "tree": {"width": 32, "epochs": 6}},
        "inflect": {
            "hard-attention": TINY,
            "hard-attention-relation": TINY,
            "contextual": {"epochs": 6, "transducer_epochs": 2},
        },
        "contract": {"seq2seq": SEQ2SEQ},
    },
}
MY_ORDERER = """
from unparser.stages import Orderer


class Alphabetical(Orderer):
    light = True

    def order(self, requests):
        return [tuple(sorted(range(len(t)), key=lambda i: t.nodes[i].lemma)) for t, _ in requests]
"""
CHAINS = {
    "delex": "delex/hard-attention/rules/moses-english",
    "delex+s2s": "delex/hard-attention/seq2seq/moses-english",
    "lexical": "lexical/hard-attention/rules/moses-english",
    "unito": "listnet/hard-attention-relation/mined/moses",
    "tree": "tree/contextual/learned/learned",
    "mine": "my_orderer.Alphabetical/hard-attention/rules/moses-english",
}
FAULTY = "1\tx\t#NAME?\tX\t_\t_\t0\troot\t_\t_\n\n"
TARGETS = "tables", "report"
TABLES = {
    f"tabulate/{name}"
    for name in ("table1", "table2", "table3", "table4", "table5", "unito", "comparisons")
} | {"tabulate/directions"}
SUMMARIES = TABLES | {"report", "digests"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = copy_project(tmp_path_factory.mktemp("project"))
    for language in ("en", "fr"):
        (folder / "toy" / language).mkdir(parents=True)
        for split in ("train", "dev", "test"):
            sentences = blocks(SAMPLES / language / f"{split}.conllu")[
                : 120 if split == "train" else 15
            ]
            (folder / "toy" / language / f"{split}.conllu").write_text("".join(sentences), "utf-8")
    with (folder / "toy/fr/train.conllu").open("a") as stream:
        stream.write(FAULTY)
    (folder / "my_orderer.py").write_text(MY_ORDERER)
    texts = read_sentences(folder / "toy/fr/test.conllu")
    (folder / "theirs.txt").write_text("".join(f"{text} x\n" for text in texts), "utf-8")
    (folder / "first run").write_text(snakemake(folder, *TARGETS, **CONFIG))
    return folder


def pending(project, **changes):
    return jobs(snakemake(project, *TARGETS, "--dry-run", **CONFIG | changes))


@contextmanager
def edit(project, name, change):
    path = project / name
    content, stat = path.read_text("utf-8"), path.stat()
    assert change(content) != content
    path.write_text(change(content), "utf-8")
    try:
        yield
    finally:
        path.write_text(content, "utf-8")
        os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def stale(project):
    script = project / "benchmarks/stale.py"
    script.parent.mkdir(exist_ok=True)
    shutil.copy(PROJECT / "benchmarks/stale.py", script)
    command = [sys.executable, script, "results/digests.csv", "--configfile=test.json"]
    (project / "test.json").write_text(json.dumps(CONFIG))
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert "of 6 would be rebuilt" in done.stderr and done.returncode == bool(done.stdout)
    return done.stdout


def bleu(project):
    table = pandas.read_csv(project / "results/table5.csv")
    return table[table.metric == "bleu"].set_index("system")


def more_code(content):
    return content + "\nEDITED = True\n"


def downstream(stage, *systems):
    """The jobs after a changed component at index `stage` of these systems."""
    found = {"report", "digests", "tabulate/table4", "tabulate/table5"}
    for system in systems:
        steps = CHAINS[system].split("/")
        found |= {"realise/tree/fr/1"} if system == "tree" else set()
        for last in range(stage, len(steps)) if system != "tree" else ():
            found.add(f"{'decode' if last else 'order'}/fr/1/{'/'.join(steps[: last + 1])}")
        found |= {f"score/{system}/fr/1", f"assemble/{system}/fr/1", "tabulate/table3"}
        if system in ("delex", "lexical"):
            found |= {"tabulate/table1", "tabulate/table2", "tabulate/directions"}
        found |= {"tabulate/comparisons"} if system in ("delex", "mine", "tree") else set()
        found |= {"tabulate/unito"} if system == "unito" else set()
    return found


def test_table5_is_tidy_and_has_every_system(project):
    table = pandas.read_csv(project / "results/table5.csv")
    assert list(table) == [
        "system",
        "language",
        "metric",
        "mean",
        "sd",
        "seeds",
        "data",
        "published",
    ]
    bleu = table[table.metric == "bleu"].set_index("system")
    assert set(bleu.index) == {*CONFIG["systems"], "theirs", "SR'18", "OSU"}
    assert (bleu.published["delex"], bleu.data["delex"]) == (41.8, "substitute")
    assert bleu["mean"]["tree"] > bleu["mean"]["mine"] > 0
    assert "mine" in (project / "results/report.html").read_text("utf-8")


def test_the_tables_score_what_realise_writes(project):
    trees = blocks(project / "results/data/fr/test.input.conll")
    for system in ("tree", "unito"):
        realiser = unparser.load(project / f"results/models/{system}/fr/1")
        scored = (project / f"results/scores/{system}/fr/1/wo+mr+c.txt").read_text("utf-8")
        assert "".join(f"{sentence}\n" for sentence in realiser.pipe(trees)) == scored


def test_a_comparison_is_that_of_evaluate(project):
    rows = pandas.read_csv(project / "results/comparisons.csv").set_index("system")
    assert list(rows.index) == ["mine - delex", "theirs - tree"]
    files = project / "theirs.txt", project / "toy/fr/test.conllu"
    other = project / "results/scores/tree/fr/1/wo+mr+c.txt"
    found = json.loads(run("evaluate", *files, "--against", other, "--json").stdout)
    wanted = [found[name] for name in ("difference", "low", "high", "p")]
    row = rows.loc["theirs - tree", ["mean", "low", "high", "p"]]
    assert list(row) == pytest.approx(wanted, abs=1e-4) and found["low"] > 0
    assert bleu(project)["mean"]["theirs"] == pytest.approx(found["bleu"], abs=1e-4)


def test_a_faulty_training_tree_is_named_on_the_console(project):
    said = (project / "first run").read_text()
    assert said.count("#NAME? is a spreadsheet's error") == 1
    assert "toy/fr/train.conllu: skipped 1 of 121 trees" in said


def test_snakemakes_report_holds_the_tables_and_the_page(project):
    snakemake(project, "--report=all.zip", **CONFIG)
    with zipfile.ZipFile(project / "all.zip") as archive:
        held = {archive.read(name) for name in archive.namelist()}
    for name in ("table1.csv", "table5.md", "comparisons.tex", "report.html"):
        assert (project / "results" / name).read_bytes() in held


def test_another_machine_reruns_nothing(project):
    for script in (project / "workflow/scripts").glob("*.py"):  # As in a fresh clone.
        script.touch()
    assert pending(project, device="cuda", threads=2) == set()


def test_a_changed_submission_is_scored_again(project):
    with edit(project, "theirs.txt", str.upper):
        fed = {"score_text/theirs/fr/1", "tabulate/table5", "tabulate/comparisons", "report"}
        assert pending(project) == fed


def test_a_shared_component_is_trained_once(project):
    logs = (project / "first run").read_text()
    assert logs.count("log: results/logs/train/inflect/hard-attention/fr/1.log") == 1


def test_the_workflow_is_lint_free(project):
    assert "in a good condition" in snakemake(project, "--lint", **CONFIG)


def test_touching_commenting_and_registering_rerun_nothing(project):
    assert pending(project) == set()
    for path in (project / "src").rglob("*.*"):
        path.touch()
    entry = '"order": {\n        "new": ("somewhere:New", {}),'
    with (
        edit(
            project,
            "src/unparser/tree.py",
            lambda c: c.replace("The unordered", "An unordered") + "# Why.\n",
        ),
        edit(project, "src/unparser/store/registry.py", lambda c: c.replace('"order": {', entry)),
        edit(project, "src/unparser/cli/app.py", more_code),
    ):
        assert pending(project) == set()


def test_a_change_to_scoring_retrains_nothing(project):
    with edit(project, "src/unparser/evaluation/metrics.py", more_code):
        rescored = {f"{rule}/{system}/fr/1" for system in CHAINS for rule in ("score", "assemble")}
        assert pending(project) == rescored | SUMMARIES | {
            "realise/tree/fr/1",
            "score_text/theirs/fr/1",
        }


def test_a_change_to_a_contraction_rule_retrains_nothing(project):
    with edit(
        project,
        "src/unparser/papers/shimorina_gardent/rules_data/fr.tsv",
        lambda c: c.replace("du", "dou"),
    ):
        wanted = downstream(2, "delex", "lexical", "mine") | {"configure/contract/rules/fr/1"}
        assert pending(project) == wanted


def test_a_change_to_a_languages_table_retrains_nothing(project):
    with edit(project, "src/unparser/models/fr/sounds.toml", lambda c: c + "\n"):
        assert pending(project) == downstream(0, "tree")


def test_a_change_to_the_inflector_leaves_the_orderers_alone(project):
    with edit(project, "src/unparser/inflection/lexicon.py", more_code):
        changed = "assemble, decode inflect/contextual, realise, train inflect/contextual"
        assert stale(project) == f"tree\tfr\t{changed}\n"
        own = {"train/inflect/contextual/fr/1", "decode/fr/1/gold/contextual"}
        assert pending(project) == downstream(1, "tree") | own


def test_a_change_to_the_users_component_reruns_it(project):
    with edit(project, "my_orderer.py", more_code):
        assert pending(project) == downstream(0, "mine") | {
            "train/order/my_orderer.Alphabetical/fr/1"
        }


def test_a_hyperparameter_rebuilds_what_it_feeds(project):
    components = CONFIG["components"]
    changed = components | {"order": components["order"] | {"lexical": SEQ2SEQ | {"rnn_size": 48}}}
    wanted = downstream(0, "lexical") | {"train_seq2seq/order/lexical/fr/1"}
    assert pending(project, components=changed) == wanted


def test_a_new_seed_builds_its_own_jobs_and_the_tables(project):
    first = jobs((project / "first run").read_text())
    own = {job.replace("fr/1", "fr/2") for job in first if "fr/1" in job and "theirs" not in job}
    seedless = {"train/order/listnet/fr/2", "train/contract/mined/fr/2"}
    assert pending(project, seeds=[1, 2]) == own - seedless | SUMMARIES


def test_a_new_language_builds_its_own_jobs_and_the_tables(project):
    first = jobs((project / "first run").read_text())
    without_s2s = {job for job in first if "s2s" not in job and "/seq2seq" not in job}
    own = {job.replace("/fr", "/en") for job in without_s2s if "theirs" not in job}
    assert pending(project, languages=["fr", "en"]) == own


def test_a_changed_test_file_retrains_nothing(project):
    first = jobs((project / "first run").read_text())
    fed = {
        job
        for job in first
        if job.startswith(("order/", "decode/", "realise/", "score")) or "/test" in job
    }
    with edit(project, "toy/fr/test.conllu", lambda c: c.partition("\n\n")[2]):
        assert pending(project) == fed | SUMMARIES | {"data_class/fr", "references/fr"}


def test_ready_made_test_input_is_scored_with_the_models_that_exist(project):
    """The last test, since it changes the results."""
    before = bleu(project)["mean"]["tree"]
    for name in ("input.conll", "references.txt"):
        sentences = blocks(project / f"results/data/fr/test.{name}")[::-1]
        (project / name).write_text("".join(sentences), "utf-8", newline="\r\n")
    own = {"fr": {"test_input": "input.conll", "test_references": "references.txt"}}
    changes = {"own_treebanks": own, "systems": ["tree"], "submissions": {}, "compare": []}
    ran = jobs(snakemake(project, **CONFIG | changes))
    scored = {"copy_test/fr", "data_class/fr", "realise/tree/fr/1", "score_text/tree/fr/1"}
    assert ran == scored | {"digests", "tabulate/table5", "report"}
    assert list(bleu(project).loc["tree", ["mean", "data"]]) == [before, "own test"]
