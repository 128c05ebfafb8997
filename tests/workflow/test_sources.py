"""The user's own files: a missing one is an error, and a changed one is known by its content."""

import os
import shutil

import pytest
from snake import jobs, snakemake
from support import SAMPLES

from unparser.experiment import sources

pytestmark = pytest.mark.slow
CONFIG = {
    "treebanks": "data",
    "ewt": "data/en",
    "languages": ["en", "xx"],
    "own_treebanks": {"xx": {"train": "data/fr/train.conllu"}},
    "seeds": [1],
    "systems": ["unito", "tree+lm"],
    "vectors": {"en": "data/en.vec"},
    "pretrained": {"en": {"rerank": "data/lm", "vectors": "data/encoder"}},
}
TARGETS = "table5", "results/bundled/en"
PLACEHOLDERS = ("en.vec", "lm/model.safetensors", "encoder/model.safetensors")


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A folder that Snakemake takes for a finished run. No job has run, and the files are empty."""
    folder = tmp_path_factory.mktemp("finished")
    shutil.copytree(SAMPLES, folder / "data")
    for name in PLACEHOLDERS:
        (folder / "data" / name).parent.mkdir(exist_ok=True)
        (folder / "data" / name).write_bytes(b"0" * 2_000_000)
    for line in snakemake(folder, *TARGETS, "--dry-run", **CONFIG).splitlines():
        if line.startswith(("    output: ", "    benchmark: ")):
            for name in line.partition(": ")[2].split(", "):
                path = folder / name
                (path.parent if path.suffix else path).mkdir(parents=True, exist_ok=True)
                path.touch()
    snakemake(folder, *TARGETS, "--touch", "--forceall", **CONFIG)
    return folder


def pending(folder):
    return jobs(snakemake(folder, *TARGETS, "--dry-run", **CONFIG))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"treebanks": "dtaa"}, "dtaa/en/"),
        ({"languages": ["en", "de"]}, "data/de/"),
        (
            {"treebanks": None, "languages": ["en", "de"]},
            "pinned for de: name it under own_treebanks",
        ),
        ({"own_treebanks": {"xx": {"train": "typo.conllu"}}}, "typo.conllu does not exist"),
        ({"vectors": {"en": "vectors/en.vec"}}, "vectors/en.vec does not exist; check vectors.en"),
    ],
)
def test_a_missing_file_is_an_error_although_the_table_exists(finished, changes, message):
    assert message in snakemake(finished, *TARGETS, "-n", succeeds=False, **CONFIG | changes)


def test_a_touched_file_reruns_nothing(finished):
    for file in (*finished.glob("data/*/*.*"), finished / "data/en.vec"):
        file.touch()
    assert pending(finished) == set()


@pytest.mark.parametrize(
    "readers",
    [
        {
            "en/dev.conllu": {
                "scramble/en/dev",
                "align/en/dev",
                "data_class/en",
                "bundled_component/en/order",
            },
            "fr/train.conllu": {"split/xx"},
        },
        {
            "en.vec": {"train/order/listnet/en/1"},
            "encoder/model.safetensors": {"train/order/tree-vectors/en/1"},
        },
        {"lm/model.safetensors": {"rerank/en/1"}},
    ],
)
def test_a_file_replaced_by_an_older_one_is_read_again(finished, readers):
    files = {path: path.read_bytes() for path in (finished / "data" / name for name in readers)}
    try:
        for path, content in files.items():
            path.write_bytes(content[::-1].replace(b"0", b"1"))
            os.utime(path, (1e9, 1e9))
        found = pending(finished)
    finally:
        for path, content in files.items():
            path.write_bytes(content)
    assert found >= set().union({"tabulate/table5"}, *readers.values())
    assert "scramble/en/train" not in found


def test_a_kept_hash_does_not_outlive_its_content(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sources, "_SETTLED_SECONDS", -1)
    found = []
    for content in ("one", "two"):
        changed = os.stat(tmp_path / "file").st_ctime_ns if found else 0
        while os.stat(write(content, "file")).st_ctime_ns == changed:  # The clock has ticks.
            pass
        os.utime("file", (1e9, 1e9))
        sources.fingerprint.cache_clear()
        found.append(sources.fingerprint("file"))
    assert found[0] != found[1]


@pytest.mark.parametrize(
    ("source", "remote"),
    [
        ("gpt2", True),
        ("FacebookAI/xlm-roberta-base", True),
        ("Qwen/Qwen2.5-0.5B", True),
        ("cc.fr.300.vec", False),
        ("vectors/fr.txt.gz", False),
        ("here/encoder", False),
        ("./encoder", False),
        ("~/encoder", False),
        ("a/b/c", False),
    ],
)
def test_a_mistyped_path_is_no_model_to_download(tmp_path, monkeypatch, source, remote):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here").mkdir()
    assert sources.is_hub_name(source) == remote


def test_only_the_system_that_asks_for_it_gets_a_dictionary(tmp_path):
    (tmp_path / "fr.tsv").write_text("aller\tvais\tV;IND;PRS;1;SG\n")
    config = {"treebanks": str(SAMPLES), "languages": ["en", "fr"], "seeds": [1]}
    config |= {"systems": ["tree", "tree+dictionary"], "dictionaries": {"fr": ["ablaut", "fr.tsv"]}}
    output = snakemake(tmp_path, "table5", "-n", **config)
    assert {job for job in jobs(output) if job.startswith("train/inflect")} == {
        "train/inflect/contextual/en/1",
        "train/inflect/contextual/fr/1",
        "train/inflect/contextual-dictionary/fr/1",
    }
    assert sum("input: " in line and "fr.tsv" in line for line in output.splitlines()) == 1
    alone = config | {"systems": ["tree"]}
    assert "add tree+dictionary" in snakemake(tmp_path, "table5", "-n", succeeds=False, **alone)
