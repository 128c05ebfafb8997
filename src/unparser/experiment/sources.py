"""The files that the user gives the workflow, known by their content and not by their dates."""

import hashlib
import re
import time
from functools import cache
from pathlib import Path

from unparser.formats.files import replacing, sha256

#: Beside Snakemake's own records, in the working directory.
_MEMORY = Path(".snakemake", "unparser")
#: Some file systems keep times only to the second or two.
_SETTLED_SECONDS = 3
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
_FILE_NAME = re.compile(r".*\.(vec|vectors|txt|tsv|w2v|emb|bin|gz|xz|bz2|zip|safetensors)", re.I)


def is_hub_name(source: str) -> bool:
    """Whether this names a model on Hugging Face, as against a path that may be mistyped."""
    if not _HUB_NAME.fullmatch(source) or _FILE_NAME.fullmatch(source):
        return False
    return not Path(source.partition("/")[0]).exists()


@cache
def fingerprint(source: str) -> str:
    """Of a file, or of the files at the top of a model's folder."""
    path = Path(source)
    if not path.is_dir():
        return _hash(path)
    files = [(file.name, _hash(file)) for file in sorted(path.glob("[!.]*")) if file.is_file()]
    return hashlib.sha256(repr(files).encode()).hexdigest()


def note_for(*facts: object) -> Path:
    """Where to keep something that is slow to find out, for as long as these facts hold."""
    return _MEMORY / hashlib.sha256(repr(facts).encode()).hexdigest()


def write_note(note: Path, text: str) -> None:
    with replacing(note) as draft:
        draft.write_text(text, encoding="utf-8")


def _hash(file: Path) -> str:
    """Gigabytes are read once. `cp -p` can set a file's date back, but not its `ctime`."""
    status = file.stat()
    note = note_for(file.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if note.is_file():
        return note.read_text(encoding="utf-8")
    settled = time.time() - status.st_ctime > _SETTLED_SECONDS
    digest = sha256(file)
    if settled:
        write_note(note, digest)
    return digest
