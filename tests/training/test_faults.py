"""Training that would end in a wrong model, or in a traceback, is refused with its cause."""

import subprocess

import pytest
from support import QUICK, SAMPLES, as_options, command, run

import unparser
from unparser import ModelError

SMALL = SAMPLES / "en/test.conllu"


@pytest.mark.parametrize(
    ("system", "setting", "message"),
    [
        ("tree", "order.width=30", "width must be a multiple of 4"),
        ("tree", "order.width=4000000", "width cannot be 4000000; the most is 8192"),
        ("tree", "order.epochs=1e999", "epochs cannot be inf"),
        ("tree", "order.learning_rate=NaN", "learning_rate cannot be nan"),
        ("tree", "order.vectors=5", "vectors cannot be 5"),
        ("tree", "order.use=:x", "should look like module:Class"),
        ("delex", "order.rnn_size=33", "rnn_size must be even"),
        ("delex", "order.optim=adamm", "unknown optim 'adamm'; choose from: adam"),
        ("delex", "contract.bogus=1", "unknown setting of rules 'bogus'"),
        ("unito", "detokenise.substitutes=it", "substitutes cannot be 'it'"),
        ("unito", "order.regularisation=0.1", "regularisation cannot be 0.1"),
    ],
)
def test_a_bad_setting_is_named_before_any_training(tmp_path, system, setting, message):
    arguments = "-o", tmp_path / "m", "--system", system, "--set", setting
    assert message in run("train", SMALL, *arguments, status=1).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("rate", ["1e6", "1e30"])
def test_a_run_that_diverges_leaves_no_model(tmp_path, rate):
    settings = *as_options(QUICK), f"--set=order.learning_rate={rate}"
    assert "order diverged" in run("train", SMALL, "-o", tmp_path / "m", *settings, status=1).stderr
    assert not (tmp_path / "m").exists()


@pytest.mark.slow
def test_two_runs_cannot_share_a_folder(tmp_path):
    endless = *as_options(QUICK), "--set=order.epochs=100000"
    first = command("train", SMALL, "-o", tmp_path / "m", *endless)
    with subprocess.Popen(first, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("order: epoch 1/" in line for line in process.stderr)
            with pytest.raises(ModelError, match="another run is training"):
                unparser.train(SMALL, tmp_path / "m", seed=2, settings=QUICK)
        finally:
            process.kill()
