"""Which jobs a config asks for, what they ask of a cluster, and a job that is killed."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest
import yaml
from snake import arguments, jobs, resources, snakemake
from support import PROJECT, SAMPLES

from unparser.experiment.resources import Load

pytestmark = pytest.mark.slow
SAMPLE = {"treebanks": str(SAMPLES), "languages": ["en"], "seeds": [1]}
ORDERER = "results/components/order/{}/en/1"


def sparse(path, megabytes):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    os.truncate(path, megabytes * 2**20)
    return str(path)


def order(**components):
    return {"components": {"order": components}}


@pytest.fixture(scope="module")
def on_a_cluster(tmp_path_factory):
    """A dry run of the default experiment."""
    options = "results/table5.csv", "--dry-run", f"--profile={PROJECT / 'profiles/slurm'}"
    return snakemake(tmp_path_factory.mktemp("cluster"), *options, device="cuda")


def test_the_default_experiment_is_at_most_400_submissions(on_a_cluster):
    rules = "".join(path.read_text("utf-8") for path in PROJECT.glob("rules/*.smk"))
    local = re.findall(r"^rule (\w+):\n(?:    .*\n)*?    localrule: True", rules, re.M)
    alone = [rule for rule in re.findall(r"^rule (\w+):", on_a_cluster, re.M) if rule not in local]
    groups = re.findall(r"Group job (\S+)", on_a_cluster)
    assert set(alone) == {"train", "train_seq2seq"} and len(groups) == len(set(groups)) == 40
    assert len(alone) + len(groups) <= 400


def test_a_component_that_ignores_the_seed_is_trained_once(tmp_path):
    config = yaml.safe_load((PROJECT / "examples/paper.yaml").read_text("utf-8"))
    planned = jobs(snakemake(tmp_path, "tables", "--dry-run", **config, languages=["it"]))
    for name, seeds in {"order/listnet": 1, "contract/mined": 1, "order/delex": 3}.items():
        assert sum(job.startswith("train") and f"/{name}/" in job for job in planned) == seeds


def test_only_a_job_that_runs_a_network_asks_for_a_gpu(on_a_cluster):
    plain = re.compile(r"/(rules|mined|moses|moses-english)$|train/contract/mined/")
    for job, asked in resources(on_a_cluster).items():
        model = job.startswith(("train", "order/", "decode/", "realise/", "assemble/"))
        assert asked.get("gpu", 0) == (model and not plain.search(job)), job


def test_a_users_light_component_asks_for_no_gpu(tmp_path, write):
    write(
        "from unparser.contraction.none import NoContractor as Light\n"
        "class Heavy(Light):\n    light = False\n",
        "mine.py",
    )
    mine = {"contract": {name: {"use": f"mine:{name}"} for name in ("Light", "Heavy")}}
    targets = (f"results/components/contract/{name}/en/1" for name in mine["contract"])
    output = snakemake(tmp_path, *targets, "-n", **SAMPLE, components=mine, device="cuda")
    asked = resources(output)
    assert [asked[f"train/contract/{name}/en/1"]["gpu"] for name in mine["contract"]] == [0, 1]


def test_the_default_is_the_papers_experiment(on_a_cluster):
    planned = jobs(on_a_cluster)
    assert len([job for job in planned if job.startswith("download/ud-2.0/")]) == 33
    assert len([job for job in planned if job.startswith("train_seq2seq/order/delex/")]) == 30


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"langauges": ["en"]}, "'langauges' was unexpected"),
        ({"systems": ["trees"]}, "unknown system 'trees'; choose from: tree"),
        ({"seeds": 1}, "seeds"),
        ({"compare": [["tree", "adpat"]]}, "unknown system 'adpat'"),
        ({"submissions": {"tree": {"en": "x"}}}, "submission 'tree' has a system's name"),
        ({"own_treebanks": {"en": {"test_input": "x"}}}, "'test_references' is a dependency"),
        (order(tree={"epoch": 3}), "components.order.tree: unknown setting 'epoch'"),
        (order(tree={"epochs": "many"}), "the setting epochs cannot be 'many'"),
        (order(delex={"optim": "adamm"}), "components.order.delex: unknown optim 'adamm'"),
        (order(tree={"use": "my_modle:Mine"}), "cannot import the component my_modle:Mine"),
        ({"components": {"inflect": {"contextal": {"epochs": 3}}}}, "component 'contextal'"),
    ],
)
def test_a_faulty_config_is_named(tmp_path, config, message):
    assert message in snakemake(tmp_path, "--dry-run", succeeds=False, **config)


def test_a_dry_run_needs_no_extra_and_imports_torch_only_for_new_settings(tmp_path, write):
    snakemake(tmp_path, "fetch", "--dry-run")
    write("raise ImportError('as if it were not installed')", "onmt.py")
    snakemake(tmp_path, "fetch", "--dry-run", **order(delex={"epochs": 77}))
    write("raise SystemExit('torch was imported')", "torch.py")
    snakemake(tmp_path, "fetch", "--dry-run")


def test_vectors_cost_little_and_an_encoder_costs_its_weights(tmp_path):
    for split in ("train", "dev"):
        sparse(tmp_path / f"results/data/en/{split}.aligned.conllu", 1)
    sparse(tmp_path / "encoder/model.safetensors", 100)
    sources = {"file": sparse(tmp_path / "en.vec", 100), "folder": "encoder", "none": ""}
    components = {"order": {name: {"use": "tree", "vectors": s} for name, s in sources.items()}}
    targets = map(ORDERER.format, sources)
    asked = resources(snakemake(tmp_path, *targets, "-n", **SAMPLE, components=components))
    file, folder, none = (asked[f"train/order/{name}/en/1"] for name in sources)
    for job in (file, folder):
        assert 200 <= job["mem_mb"] - none["mem_mb"] <= 500
        assert 0 <= job["runtime"] - none["runtime"] <= 5


def test_the_largest_vectors_fit_an_ordinary_node(tmp_path):
    vectors = sparse(tmp_path / "cc.en.300.vec", 4500)
    load = Load.of([sparse(tmp_path / "train.conllu", 30), vectors], [vectors])
    assert load.memory(2000, 80) < 8000 and load.minutes(20, 2) < 180


@pytest.mark.parametrize(
    ("device", "options", "gpus"),
    [
        ("auto", ["--resources=gpu=1"], 1),
        ("auto", [], 0),
        ("cpu", ["--resources=gpu=1"], 0),
        ("cuda", [], 1),
    ],
)
def test_jobs_that_may_take_the_gpu_count_against_its_limit(tmp_path, device, options, gpus):
    target = "results/outputs/en/1/delex/hard-attention/output.conllu"
    asked = resources(snakemake(tmp_path, target, "-n", *options, **SAMPLE, device=device))
    networks = [job for job in asked if job.startswith(("train", "order", "decode"))]
    assert [asked[job]["gpu"] for job in networks] == [gpus] * 4


@pytest.mark.parametrize("on_slurm", [False, True])
def test_a_job_that_is_given_no_gpu_sees_none(tmp_path, write, monkeypatch, on_slurm):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    if on_slurm:
        monkeypatch.setenv("SLURM_JOB_ID", "1")
    options = [] if on_slurm else ["--resources=gpu=0"]
    write(
        "import os\nfrom unparser.contraction.none import NoContractor\n"
        "class Mine(NoContractor):\n"
        "    def save(self, folder):\n"
        "        (folder / 'seen').write_text(os.environ['CUDA_VISIBLE_DEVICES'])\n",
        "mine.py",
    )
    for split in ("train", "dev"):
        (path := tmp_path / f"results/data/en/{split}.aligned.conllu").parent.mkdir(
            parents=True, exist_ok=True
        )
        path.write_bytes(b"")
    target, mine = "results/components/contract/mine/en/1", {"mine": {"use": "mine:Mine"}}
    snakemake(tmp_path, target, *options, **SAMPLE, components={"contract": mine})
    assert (tmp_path / target / "seen").read_text() == ""


def test_a_killed_job_resumes(tmp_path):
    target, scratch = ORDERER.format("tree"), tmp_path / "results/scratch"
    config = SAMPLE | {"components": {"order": {"tree": {"width": 32, "layers": 1, "epochs": 12}}}}
    command = [sys.executable, "-m", "snakemake", *arguments(tmp_path, [target], config)]
    quiet = {"stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(command, cwd=tmp_path, **quiet) as process:
        while process.poll() is None and not any(scratch.rglob("order.pt")):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGKILL)
    snakemake(tmp_path, target, "--nolock", "--rerun-incomplete", **config)
    log = tmp_path / "results/logs/train/order/tree/en/1.log"
    assert "resuming after epoch" in log.read_text()
    assert not any(scratch.rglob("*.pt"))
