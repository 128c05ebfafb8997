"""What `unparser install` costs, and how well its models realise their treebanks' test files.

installing.py MIRROR LANGUAGE... serves the folder MIRROR, which is laid out as GitHub is, on this
machine. It installs into a temporary folder, and writes docs/results/installing.csv.
"""

import os
import shutil
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measure import FIGURES, PROJECT, processor, report, unparser

from unparser import evaluate
from unparser.formats.download import download_pinned
from unparser.formats.sentences import read_sentences
from unparser.store.catalogue import installed_folder, treebanks


def processor_seconds():
    times = os.times()
    return times.children_user + times.children_system


def measured(language, server, folder):
    treebank, before = treebanks()[language], processor_seconds()
    cost = unparser("install", language, "--server", server)
    used = processor_seconds() - before
    test, trees, references, output = (folder / n for n in ("test", "trees", "gold", "output"))
    [pin] = [pin for pin in treebank.pins if pin.split == "test"]
    download_pinned(server, pin, test)
    unparser("scramble", test, "-o", trees, "--references", references)
    unparser("realise", trees, "-m", language, "-o", output)
    sentences = read_sentences(output)
    files = [file for file in installed_folder(language).rglob("*") if file.is_file()]
    return {
        "language": language,
        "treebank": treebank.title,
        "words": treebank.words["train"],
        "test_sentences": len(sentences),
        "bleu": evaluate(sentences, read_sentences(references))["bleu"],
        "seconds": cost.seconds,
        "processor_seconds": used,
        "megabytes": cost.megabytes,
        "disk_megabytes": sum(file.stat().st_size for file in files) / 1e6,
        "processor": processor(),
    }


mirror, *languages = sys.argv[1:]
handler = partial(SimpleHTTPRequestHandler, directory=mirror)
with tempfile.TemporaryDirectory() as home, ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
    threading.Thread(target=site.serve_forever, daemon=True).start()
    os.environ.update(UNPARSER_HOME=home, no_proxy="127.0.0.1")
    address = f"http://127.0.0.1:{site.server_port}"
    report("installing", [measured(language, address, Path(home)) for language in languages])
shutil.copy(FIGURES / "installing.csv", PROJECT / "docs/results")
