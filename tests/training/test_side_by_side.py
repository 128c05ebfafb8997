import os
import subprocess
import sys

import psutil
import pytest
from support import QUICK, SAMPLES, as_options, command

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores"
    ),
]
BRIEF = {stage: values | {"epochs": 1} for stage, values in QUICK.items()}


def training(folder, *settings):
    return command(
        "train", SAMPLES / "fr/train.conllu", "-o", folder, *as_options(BRIEF), *settings
    )


def test_a_seed_gives_one_model_on_any_number_of_cores(tmp_path):
    models = []
    for cores in (sorted(os.sched_getaffinity(0))[:count] for count in (1, 2)):
        done = subprocess.run(
            training(folder := tmp_path / str(len(cores))),
            env=os.environ | {"OMP_NUM_THREADS": str(len(cores))},
            preexec_fn=lambda cores=cores: os.sched_setaffinity(0, cores),
            capture_output=True,
            text=True,
        )
        assert "chooser: epoch 1/1" in done.stderr and done.returncode == 0, done.stderr
        models.append(
            {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*.safetensors")}
        )
    assert models[0] == models[1] != {}


def test_the_second_process_ends_with_the_first(tmp_path):
    endless = training(tmp_path / "m", "--set=inflect.transducer_epochs=100000")
    with psutil.Popen(endless, stderr=subprocess.PIPE, text=True) as process:
        assert any("transducer: epoch 1/" in line for line in process.stderr)
        children = process.children()
        process.kill()
    assert len(children) == 1
    _, left = psutil.wait_procs(children, timeout=20)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in left)
