import os
import signal
import stat
import subprocess

import pytest
from support import command, conllu, run

from unparser.formats.files import replacing

TREE = conllu("_ bark VERB Tense=Past 0 root", "_ dog NOUN Number=Plur 1 nsubj")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and permissions")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_run_that_is_stopped_leaves_the_old_file_and_no_other(write, tmp_path, name):
    out, kill = write("old", "out.txt"), getattr(signal, name)
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    heard = {"preexec_fn": lambda: signal.signal(kill, signal.SIG_DFL)}
    arguments = command("realise", "-o", out, "--skip-invalid", "--jobs=1")
    with subprocess.Popen(arguments, **pipes, **heard) as process:
        print("nonsense\n\n" * 20, file=process.stdin, flush=True)
        process.stderr.readline()
        assert len(list(tmp_path.iterdir())) == 2
        process.send_signal(kill)
        assert process.wait() == -kill
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "old")


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_permissions(write, mode):
    (out := write("old", "out.txt")).chmod(mode)
    run("realise", write(TREE), "-o", out)
    assert (out.read_text(), stat.S_IMODE(out.stat().st_mode)) == ("Dogs barked\n", mode)


def test_a_private_file_is_private_while_it_is_written(write):
    (out := write("old", "out.txt")).chmod(0o600)
    with replacing(out) as draft:
        draft.write_text("new")
        assert not draft.stat().st_mode & 0o077
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL


def test_a_replaced_folder_keeps_its_permissions(tmp_path):
    (folder := tmp_path / "model").mkdir(0o700)
    with replacing(folder) as draft:
        draft.mkdir(0o755)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
