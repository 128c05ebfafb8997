"""The workflow's treebanks: tables of pins, tagged releases, and which files are official."""

import io
import re
import tarfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from unparser.errors import InputError, UnparserError
from unparser.formats import spreadsheet
from unparser.formats.download import Pin, blob_sha1, get
from unparser.formats.files import replacing
from unparser.formats.lines import read_lines

SPLITS = ("train", "dev", "test")


def read_pins(path: str | Path) -> list[Pin]:
    """From a tab-separated table whose first line names the fields of `Pin`."""
    rows = enumerate(map(spreadsheet.cells, read_lines(path)), 1)
    (first, names), *body = [(number, row) for number, row in rows if any(row)] or [(1, [])]
    header = [name.lower() for name in names]
    if not set(Pin._fields) <= set(header):
        message = f"expected the columns {', '.join(Pin._fields)}, with tabs between"
        raise InputError(message, str(path), first)
    pins: list[Pin] = []
    for number, row in body:
        cells = dict(zip(header, row, strict=False))
        pin = Pin(*(cells.get(field, "") for field in Pin._fields))
        if fault := _fault(pin, pins):
            raise InputError(fault, str(path), number)
        pins.append(pin)
    return pins


def _fault(pin: Pin, earlier: Sequence[Pin]) -> str:
    if not all(pin):
        return f"the column {Pin._fields[pin.index('')]} is empty"
    if pin.split not in SPLITS:
        return f"the split {pin.split!r} is not one of {', '.join(SPLITS)}"
    if not re.fullmatch("[0-9a-f]{40}", pin.git_blob_sha1):
        return f"{pin.git_blob_sha1!r} is not a hash as git hash-object prints it"
    if pin in earlier:
        return "this line repeats an earlier one"
    if any(p.file == pin.file and p.git_blob_sha1 != pin.git_blob_sha1 for p in earlier):
        return f"another file is also called {pin.file}, and both would be saved under that name"
    return ""


def download_release(server: str, repository: str, tag: str, folder: Path) -> None:
    """Write whichever of `train.conllu`, `dev.conllu` and `test.conllu` a UD release has."""
    url = f"{server.rstrip('/')}/{repository}/archive/refs/tags/{tag}.tar.gz"
    try:
        parts = _splits_in(get(url))
    except (tarfile.TarError, EOFError, OSError, zlib.error) as error:
        raise UnparserError(
            f"{url} is not a whole .tar.gz archive; the server, or a proxy on the way, "
            "may have sent a web page in its place"
        ) from error
    if not parts:
        raise UnparserError(f"{url} holds no file named *-ud-train, -dev or -test.conllu")
    with replacing(folder) as draft:
        draft.mkdir()
        for split, content in parts.items():
            (draft / f"{split}.conllu").write_bytes(content)


def _splits_in(content: bytes) -> dict[str, bytes]:
    parts: dict[str, bytes] = {}
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        for member in sorted(archive, key=lambda member: member.name):
            found = re.fullmatch(r"[^/]+/[^/]+-ud-(train|dev|test)[^/]*\.conllu", member.name)
            if found and member.isfile() and (stream := archive.extractfile(member)):
                parts[found[1]] = parts.get(found[1], b"") + stream.read()
    return parts


def data_class(files: Mapping[str, Sequence[str]], hashes: Mapping[str, Sequence[str]]) -> str:
    """Whether scores on these files can be compared with the published ones."""
    if not files["test"]:
        return "own test"
    official = {
        split: [blob_sha1(Path(file).read_bytes()) for file in files[split]] == list(hashes[split])
        for split in SPLITS
    }
    if all(official.values()):
        return "official"
    return "official test" if official["test"] else "substitute"
