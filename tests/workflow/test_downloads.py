"""The workflow's downloads, from a server on this machine."""

import io
import os
import re
import tarfile

import pytest
from mirror import serving
from snake import jobs, snakemake
from support import SAMPLES, blocks

from unparser import InputError
from unparser.experiment.download import read_pins
from unparser.formats.download import Pin

pytestmark = pytest.mark.slow
SPLITS = ("train", "dev", "test")
RELEASE = {"repository": "ud/xx", "tag": "r1"}


def table(*pins):
    return "".join("\t".join(row) + "\n" for row in (Pin._fields, *pins))


@pytest.fixture
def config(mirror, write):
    """The French samples, pinned, and the English ones as a release with only a test file."""
    pins = [mirror.pin("fr", s, (SAMPLES / f"fr/{s}.conllu").read_bytes()) for s in SPLITS]
    with tarfile.open(fileobj=(stream := io.BytesIO()), mode="w:gz") as archive:
        archive.add(SAMPLES / "en/train.conllu", "xx-r1/xx_sample-ud-test.conllu")
    mirror.files["/ud/xx/archive/refs/tags/r1.tar.gz"] = stream.getvalue()
    download = {"server": mirror.url, "pins": str(write(table(*pins), "pins.tsv"))}
    return {"languages": ["fr"], "download": download}


def test_fetch_outlasts_a_bad_network_and_its_files_are_official(tmp_path, mirror, config):
    mirror.faults += [503, "cut"]
    snakemake(tmp_path, "fetch", "results/data/fr/class.txt", **config)
    assert (tmp_path / "results/data/fr/class.txt").read_text() == "official\n"


def test_only_a_new_pin_fetches_a_file_again(tmp_path, mirror, config, write, monkeypatch):
    snakemake(tmp_path, "fetch", **config)
    # Snakemake asks conda about itself, even in a dry run.
    answer = '{"conda_prefix": "/", "platform": "linux-64", "channel_priority": "strict"}'
    write(
        f"#!/bin/sh\n[ $1 = --version ] && echo conda 25.1.0 || echo '{answer}'\n", "conda"
    ).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert jobs(snakemake(tmp_path, "fetch", "--dry-run", "--sdm=conda", **config)) == set()
    with serving() as other:
        config["download"]["server"] = other.url
        write(
            table(*read_pins(tmp_path / "pins.tsv")[:2], other.pin("fr", "test", b"new")),
            "pins.tsv",
        )
        snakemake(tmp_path, "fetch", **config)
    assert other.requests == list(other.files)
    assert (tmp_path / "results/downloads/ud-2.0/fr-test.conllu").read_text() == "new"


@pytest.mark.parametrize(
    ("changes", "fault", "message"),
    [
        ({}, "web page", "not the pinned"),
        ({}, 404, "--config treebanks=FOLDER"),
        ({"own_treebanks": {"fr": RELEASE}}, "web page", "may have sent a web page"),
    ],
)
def test_a_failed_download_is_named(tmp_path, mirror, config, changes, fault, message):
    mirror.faults += [fault] * 3
    output = snakemake(tmp_path, "fetch", succeeds=False, **config, **changes)
    assert message in output and "Traceback" not in output
    assert [file for file in tmp_path.glob("results/downloads/**/*") if file.is_file()] == []


def test_own_treebanks_are_fetched_once_and_get_their_missing_splits(tmp_path, mirror, config):
    own = {"xx": RELEASE, "yy": RELEASE, "zz": {"train": str(SAMPLES / "en/train.conllu")}}
    snakemake(tmp_path, "fetch", **config | {"languages": list(own), "own_treebanks": own})
    assert len(mirror.requests) == 1
    *remote, local = (
        [blocks(tmp_path / f"results/treebanks/{x}/{s}.conllu") for s in SPLITS] for x in own
    )
    assert remote == [local, local]
    assert [len(split) for split in local] == [212, 26, 26]
    assert sorted(b for split in local for b in split) == sorted(
        blocks(SAMPLES / "en/train.conllu")
    )


PIN = Pin("fr", "train", "ud/fr", "abc", "train.conllu", "a" * 40)


def test_a_table_of_pins_may_come_from_a_spreadsheet(write):
    quoted = re.sub(r"[^\t\n]+", r'"\g<0>"', table(PIN).replace("lang", "Lang"))
    assert read_pins(write("\ufeff" + quoted.replace("\n", "\r\n\r\n"))) == [PIN]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table(PIN).replace("\t", ","), "line 1: expected the columns"),
        (table(PIN[:-1]), "line 2: the column git_blob_sha1 is empty"),
        (table(PIN._replace(split="Train")), "line 2: the split 'Train'"),
        (table(PIN, PIN), "line 3: this line repeats"),
        (table(PIN, PIN._replace(lang="it", git_blob_sha1="b" * 40)), "line 3: another file"),
    ],
)
def test_a_faulty_table_of_pins_is_named(write, text, message):
    with pytest.raises(InputError, match=message):
        read_pins(write(text))
