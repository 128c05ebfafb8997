"""Downloads from a local server, the user's own treebanks, the config, and a killed job."""

import io
import os
import signal
import socket
import subprocess
import tarfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from snake import arguments, copy_project, jobs, snakemake
from support import SAMPLES, blocks

SPLITS = ("train", "dev", "test")


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path)


@pytest.fixture
def download(project):
    """The French samples, served and pinned as a repository is."""
    site = project / "site/ud/fr/raw/abc"
    site.mkdir(parents=True)
    lines = ["lang\tsplit\trepo\tcommit\tfile\tgit_blob_sha1"]
    for split in SPLITS:
        (path := site / f"fr-{split}.conllu").write_bytes(
            (SAMPLES / f"fr/{split}.conllu").read_bytes()
        )
        digest = subprocess.check_output(["git", "hash-object", path], text=True).strip()
        lines.append(f"fr\t{split}\tud/fr\tabc\t{path.name}\t{digest}")
    (project / "pins.tsv").write_text("\n".join(lines))
    handler = partial(SimpleHTTPRequestHandler, directory=project / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield {"server": f"http://127.0.0.1:{server.server_port}", "pins": "pins.tsv"}
        server.shutdown()


def test_the_default_is_the_papers_experiment(project):
    planned = jobs(snakemake(project, "results/table5.csv", "--dry-run"))
    assert len([job for job in planned if job.startswith("download/ud-2.0/")]) == 33
    assert len([job for job in planned if job.startswith("train_seq2seq/order/delex/")]) == 30


def test_fetched_files_are_official_by_their_hashes(project, download):
    snakemake(project, "fetch", "results/data/fr/class.txt", languages=["fr"], download=download)
    assert (project / "results/data/fr/class.txt").read_text() == "official\n"


def test_a_file_with_another_hash_is_refused(project, download):
    (project / "site/ud/fr/raw/abc/fr-dev.conllu").write_text("changed")
    target = "results/downloads/ud-2.0/fr-dev.conllu"
    assert "not the pinned" in snakemake(project, target, succeeds=False, download=download)
    assert not (project / target).exists()


def test_no_network_names_the_remedy(project):
    with socket.socket() as silent:  # Ours, and never listening.
        silent.bind(("127.0.0.1", 0))
        download = {"server": f"http://127.0.0.1:{silent.getsockname()[1]}"}
        assert "--config treebanks=FOLDER" in snakemake(
            project, "fetch", succeeds=False, download=download
        )


def test_own_treebanks_get_their_missing_splits(project, download):
    content = (SAMPLES / "en/train.conllu").read_bytes()
    (tags := project / "site/ud/xx/archive/refs/tags").mkdir(parents=True)
    with tarfile.open(tags / "r1.tar.gz", "w:gz") as archive:
        member = tarfile.TarInfo("xx-r1/xx_sample-ud-test.conllu")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    own = {
        "xx": {"repository": "ud/xx", "tag": "r1"},
        "yy": {"train": "examples/treebanks/en/train.conllu"},
    }
    snakemake(project, "fetch", languages=["xx", "yy"], own_treebanks=own, download=download)
    remote, local = (
        [blocks(project / f"results/treebanks/{x}/{s}.conllu") for s in SPLITS] for x in own
    )
    assert remote == local
    assert [len(split) for split in local] == [212, 26, 26]
    assert sorted(b for split in local for b in split) == sorted(
        blocks(SAMPLES / "en/train.conllu")
    )


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"langauges": ["en"]}, "'langauges' was unexpected"),
        ({"systems": ["trees"]}, "unknown system 'trees'; choose from: tree"),
        ({"languages": ["sv"]}, "own_treebanks"),
        ({"seeds": 1}, "seeds"),
    ],
)
def test_a_faulty_config_is_named(project, config, message):
    assert message in snakemake(project, "--dry-run", succeeds=False, **config)


def test_a_killed_job_resumes(project):
    target = "results/components/order/tree/en/1"
    config = {
        "treebanks": "examples/treebanks",
        "components": {"order": {"tree": {"width": 32, "epochs": 25}}},
    }
    scratch = project / "results/scratch"
    quiet = {"stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(arguments(project, [target], config), cwd=project, **quiet) as process:
        while process.poll() is None and not any(scratch.rglob("order.pt")):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGKILL)
    snakemake(project, target, "--nolock", "--rerun-incomplete", **config)
    assert (
        "resuming after epoch" in (project / "results/logs/train/order/tree/en/1.log").read_text()
    )
    assert not any(scratch.rglob("*.pt"))
