import json
import os
import signal
import subprocess
import sys
import time

import pytest
from support import SAMPLES, blocks, command, conllu, run, spawn, word_rows

TREE = conllu("_ bark VERB Tense=Past 0 root", "_ dog NOUN Number=Plur 1 nsubj")


def test_realise_reads_stdin_and_writes_utf8_in_any_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = spawn("realize", input=TREE.replace("dog", "café"), env=ascii_only)
    assert (result.stdout, result.stderr) == ("Cafés barked\n", "")


def test_nbest_lines(write):
    lines = [
        line.split("\t")
        for line in run("realise", write(TREE * 2), "--nbest=2").stdout.splitlines()
    ]
    assert [(n, text) for n, _, text in lines[:3]] == [
        ("1", "Dogs barked"),
        ("1", "Barked dogs"),
        ("2", "Dogs barked"),
    ]
    assert 0 >= float(lines[0][1]) > float(lines[1][1])


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("mouse NOUN Number=Plur", "mice"),
        ("go VERB Tense=Past|VerbForm=Part", "gone"),
        ("go VERB Tense=Past", "went"),
        ("American PROPN Number=Plur", "Americans"),
        ("zorply NOUN Number=Plur", "zorplies"),
    ],
)
def test_inflect(word, form):
    assert run("inflect", *word.split()).stdout == f"{form}\n"


def test_inflect_keeps_the_lines_of_a_table():
    table = "\ufeffchild\tNOUN\tNumber=Plur\r\n\r\nthe\tDET\r\n"
    assert spawn("inflect", input=table).stdout == "children\n\nthe\n"
    assert "<stdin>, line 2: " in spawn("inflect", input="a\tDET\nb NOUN\n").stderr


def test_info():
    assert json.loads(run("info", "--json").stdout)["language"] == "en"
    assert "nmod:poss" in run("info").stdout
    assert "children  NOUN   Number=Plur" in run("info", "child").stdout


@pytest.mark.parametrize(
    "arguments",
    [("realise", "--format=xml"), ("realise", "--agree"), ("inflect", "dog"), ("train",)],
)
def test_bad_usage_exits_with_two(arguments):
    assert "Usage:" in run(*arguments, status=2).stderr


def test_missing_files_exit_with_one(write, tmp_path):
    assert "No such file" in run("realise", tmp_path / "nothing", status=1).stderr
    assert "not a model" in run("realise", write(TREE), "-m", tmp_path, status=1).stderr


def test_an_input_is_never_overwritten(write):
    run("realise", (path := write(TREE)), "-o", path, status=2)
    assert path.read_text() == TREE


def in_python(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


def test_help_and_evaluate_need_no_torch():
    sample = str(SAMPLES / "en/dev.conllu")
    for arguments in (["--help"], ["evaluate", sample, sample]):
        program = f"from unparser.cli.app import main; main({arguments}, standalone_mode=False)"
        assert in_python(f"import sys; {program}; sys.exit('torch' in sys.modules)").returncode == 0


@pytest.mark.parametrize(
    ("module", "extra", "arguments"),
    [
        (
            "onmt",
            "paper",
            ["train", str(SAMPLES / "en/dev.conllu"), "-o", "unused", "--system=delex"],
        ),
        (
            "sacremoses",
            "paper",
            ["train", str(SAMPLES / "en/dev.conllu"), "-o", "unused", "--system=unito"],
        ),
        ("transformers", "pretrained", ["realise", "--rerank=any"]),
    ],
)
def test_a_missing_extra_is_named(module, extra, arguments):
    hidden = f"import sys; sys.modules[{module!r}] = None"
    result = in_python(f"{hidden}; from unparser.cli.app import main; main({arguments})")
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert f"pip install '.[{extra}]'" in result.stderr


def test_workers_write_and_warn_as_one_process_does(write):
    trees = blocks(SAMPLES / "en/train.conllu") * 5
    odd = TREE.replace("nsubj", "subject")
    path = write("".join([*trees[:700], odd, "nonsense\n\n", *trees[700:], odd]))
    options = "--skip-invalid", "--format", "sr18"
    alone, shared = (run("realise", path, *options, "--jobs", jobs) for jobs in (1, 2))
    assert (shared.stdout, shared.stderr) == (alone.stdout, alone.stderr)
    assert shared.stdout.count("# text") == len(trees) + 3
    assert shared.stderr.count("'subject'") == shared.stderr.count("skipped tree 702") == 1


def test_workers_answer_before_the_input_ends():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    unbuffered = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command("realise", "--jobs", 2), **pipes, env=unbuffered) as process:
        print(TREE * (4100 // len(word_rows(TREE))), file=process.stdin, flush=True)
        assert "dog" in process.stdout.readline().lower()
        process.kill()
        process.stdout.read()  # It ends only when the workers have gone too.


def test_a_closed_pipe_ends_quietly(write):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command("realise", write(TREE * 20_000)), **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_an_interrupt_leaves_no_file(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    heard = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}
    arguments = command("realise", "-o", tmp_path / "out", "--skip-invalid")
    with subprocess.Popen(arguments, **pipes, **heard) as process:
        print("nonsense\n\n" * 20, file=process.stdin, flush=True)
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        assert process.stderr.read().endswith("error: interrupted\n")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("presses", [1, 2])
def test_interrupts_end_the_workers_too(write, presses):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    heard = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}
    arguments = command("realise", write(TREE * 50_000), "--jobs", 2)
    with subprocess.Popen(arguments, **pipes, **heard) as process:
        process.stdout.readline()
        for _ in range(presses):
            os.killpg(process.pid, signal.SIGINT)
            time.sleep(0.05)
        _, errors = process.communicate(timeout=60)  # The pipes close with the last worker.
    assert (process.returncode, b"Traceback" in errors) == (130, False)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_one_line(write):
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            command("realise", write(TREE)), stdout=full, stderr=subprocess.PIPE
        )
    assert (result.returncode, result.stderr) == (1, b"error: No space left on device\n")
