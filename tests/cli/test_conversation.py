"""Another program writes a tree, and waits for its sentence before it writes the next."""

import os
import subprocess
import threading
from contextlib import contextmanager

import psutil
from support import command, conllu

TREE = conllu("_ bark VERB Tense=Past 0 root", "_ dog NOUN Number=Plur 1 nsubj")


@contextmanager
def talking(*arguments):
    """Gives the process, and a function that sends text and reads some lines back."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen(command(*arguments), **pipes, env=buffered) as process:
        (watchdog := threading.Timer(90, process.kill)).start()

        def ask(text, lines=1):
            say = {"end": "", "file": process.stdin, "flush": True}
            (writer := threading.Thread(target=print, args=[text], kwargs=say)).start()
            answer = "".join(process.stdout.readline() for _ in range(lines))
            writer.join()
            return answer

        try:
            yield process, ask
            process.stdin.close()
            assert (process.stdout.read(), process.wait()) == ("", 0)
        finally:
            watchdog.cancel()
            process.kill()


def test_each_tree_is_answered_and_only_a_flood_starts_the_workers():
    with talking("realise", "--jobs=2", "--skip-invalid") as (process, ask):
        assert ask(TREE) == "Dogs barked\n"
        assert ask("nonsense\n\n") == "\n"
        assert ask(TREE + "# sent_id = half\n" + TREE[:20]) == "Dogs barked\n"
        assert ask(TREE[20:].replace("dog", "cat")) == "Cats barked\n"
        assert not psutil.Process(process.pid).children()
        assert ask(TREE * 6000, 6000) == "Dogs barked\n" * 6000
        assert len(psutil.Process(process.pid).children()) >= 2
        assert ask(TREE.replace("dog", "fox")) == "Foxes barked\n"


def test_rewrite_answers_each_sentence():
    sentence = conllu(
        "Dogs dog NOUN Number=Plur 2 nsubj", "bark bark VERB Tense=Pres|VerbForm=Fin 0 root"
    )
    with talking("rewrite", "--set=Tense=Past") as (_, ask):
        assert ask(sentence) == "Dogs barked\n"
        assert ask(sentence.replace("bark", "walk")) == "Dogs walked\n"
