"""Fetch files from GitHub, or from a mirror that is laid out like it."""

import hashlib
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from unparser.errors import UnparserError
from unparser.formats.files import replacing

GITHUB = "https://github.com"
#: Seconds to wait for a connection, and for each next byte.
TIMEOUT = 10, 30
#: The pause before a retry doubles from this many seconds, unless the server names its own.
BACKOFF, LONGEST_PAUSE = 0.5, 60
_RETRIES = 4
_PASSING_FAULTS = {429, *range(500, 600)}


class DownloadError(UnparserError):
    """A server that cannot be reached, or does not give the file."""


class Pin(NamedTuple):
    """One file of a treebank, as it was at one commit."""

    lang: str
    split: str
    repo: str
    commit: str
    file: str
    git_blob_sha1: str


def blob_sha1(content: bytes) -> str:
    """What `git hash-object` prints."""
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def download_pinned(server: str, pin: Pin, target: Path) -> None:
    """`target` appears whole and with the pinned hash, or not at all. It is fetched only once."""
    if target.is_file() and blob_sha1(target.read_bytes()) == pin.git_blob_sha1:
        return
    url = f"{server.rstrip('/')}/{pin.repo}/raw/{pin.commit}/{pin.file}"
    content = get(url)
    if (found := blob_sha1(content)) != pin.git_blob_sha1:
        raise UnparserError(
            f"{url} has the hash {found}, not the pinned {pin.git_blob_sha1}; "
            "the server, or a proxy on the way, gave something other than that file"
        )
    with replacing(target) as draft:
        draft.write_bytes(content)


def get(url: str) -> bytes:
    """The content at an `http:`, `https:` or `file:` address."""
    try:
        if (parts := urlsplit(url)).scheme == "file":
            from urllib.request import url2pathname  # Slow to import, and every start reads `Pin`.

            return Path(url2pathname(parts.path)).read_bytes()
        if parts.scheme not in ("http", "https"):
            raise ValueError("the server's address must begin with https://, http:// or file://")
        return _get_over_http(url)
    except (OSError, ValueError) as error:  # The errors of `requests` are among these.
        cause: BaseException = error
        while deeper := cause.__cause__ or cause.__context__:
            cause = deeper
        raise DownloadError(f"cannot download {url}: {cause}") from error


def _get_over_http(url: str) -> bytes:
    import requests
    from requests.adapters import HTTPAdapter
    from urllib3.util import Retry

    retry = Retry(
        _RETRIES,
        status_forcelist=_PASSING_FAULTS,
        backoff_factor=BACKOFF,
        retry_after_max=LONGEST_PAUSE,
        raise_on_status=False,
    )
    with requests.Session() as session:  # It takes proxies and certificates from the environment.
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=retry))
        breaks = 0
        while True:
            with session.get(url, stream=True, timeout=TIMEOUT) as response:
                response.raise_for_status()
                try:
                    return response.content
                except requests.RequestException:  # The adapter retries only up to the headers.
                    if breaks == _RETRIES:
                        raise
            time.sleep(BACKOFF * 2**breaks)
            breaks += 1
