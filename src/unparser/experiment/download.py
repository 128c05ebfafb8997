"""Fetch treebanks from GitHub, and know the official files by their hashes."""

import csv
import hashlib
import io
import re
import tarfile
from collections.abc import Mapping, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from unparser.errors import UnparserError

SPLITS = ("train", "dev", "test")


class Pin(NamedTuple):
    lang: str
    split: str
    repo: str
    commit: str
    file: str
    git_blob_sha1: str


def read_pins(path: str | Path) -> list[Pin]:
    with open(path, encoding="utf-8-sig", newline="") as stream:
        return [Pin(**row) for row in csv.DictReader(stream, delimiter="\t")]


def blob_sha1(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def download_pinned(server: str, pin: Pin, target: Path) -> None:
    url = f"{server}/{pin.repo}/raw/{pin.commit}/{pin.file}"
    content = _get(url)
    if (found := blob_sha1(content)) != pin.git_blob_sha1:
        raise UnparserError(f"{url} has the hash {found}, not the pinned {pin.git_blob_sha1}")
    target.write_bytes(content)


def download_release(server: str, repository: str, tag: str, folder: Path) -> None:
    """Write whichever of `train.conllu`, `dev.conllu` and `test.conllu` a UD release has."""
    url = f"{server}/{repository}/archive/refs/tags/{tag}.tar.gz"
    parts: dict[str, bytes] = {}
    with tarfile.open(fileobj=io.BytesIO(_get(url))) as archive:
        for member in sorted(archive, key=lambda member: member.name):
            found = re.fullmatch(r"[^/]+/[^/]+-ud-(train|dev|test)[^/]*\.conllu", member.name)
            if found and member.isfile() and (stream := archive.extractfile(member)):
                parts[found[1]] = parts.get(found[1], b"") + stream.read()
    if not parts:
        raise UnparserError(f"{url} holds no file named *-ud-train, -dev or -test.conllu")
    folder.mkdir(parents=True, exist_ok=True)
    for split, content in parts.items():
        (folder / f"{split}.conllu").write_bytes(content)


def data_class(files: Mapping[str, Sequence[str]], hashes: Mapping[str, Sequence[str]]) -> str:
    """Whether scores on these files can be compared with the published ones."""
    official = {
        split: [blob_sha1(Path(file).read_bytes()) for file in files[split]] == list(hashes[split])
        for split in SPLITS
    }
    if all(official.values()):
        return "official"
    return "official test" if official["test"] else "substitute"


def _get(url: str) -> bytes:
    try:
        with urlopen(url, timeout=20) as response:
            content: bytes = response.read()
    except (OSError, HTTPException) as error:
        raise UnparserError(
            f"cannot download {url}: {getattr(error, 'reason', error)}\n"
            "With no network, point the workflow at a local folder of "
            "<language>/{train,dev,test}.conllu: --config treebanks=FOLDER"
        ) from error
    return content
