"""The one downloader, against a server on this machine."""

import socket
import time

import pytest
from mirror import serving

from unparser import UnparserError
from unparser.formats import download

CONTENT = "1\tcafé\n".encode() * 1000


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(download, "BACKOFF", 0)
    monkeypatch.setattr(download, "TIMEOUT", (5, 1))


@pytest.fixture
def pin(mirror):
    return mirror.pin("xx", "train", CONTENT)


@pytest.mark.parametrize(
    "faults", [[503], [429, 500, 502, 504], ["hang up"], ["cut"], ["stall"], [503, "cut", 503]]
)
def test_a_passing_fault_is_retried(mirror, pin, tmp_path, faults):
    mirror.faults += faults
    download.download_pinned(mirror.url + "/", pin, tmp_path / "file")
    assert (tmp_path / "file").read_bytes() == CONTENT
    assert len(mirror.requests) == len(faults) + 1


@pytest.mark.parametrize(
    ("fault", "message", "requests"),
    [
        (503, "cannot download .*503", 5),
        ("cut", "cannot download .*IncompleteRead", 5),
        (404, "cannot download .*404", 1),
        ("web page", "not the pinned", 1),
    ],
)
def test_a_lasting_fault_is_named_and_leaves_nothing(
    mirror, pin, tmp_path, fault, message, requests
):
    mirror.faults += [fault] * 100
    with pytest.raises(UnparserError, match=message):
        download.download_pinned(mirror.url, pin, tmp_path / "file")
    assert (list(tmp_path.iterdir()), len(mirror.requests)) == ([], requests)


def test_a_pause_that_the_server_asks_for_is_kept_within_reason(mirror, pin, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "sleep", (pauses := []).append)
    mirror.faults.append("come back in an hour")
    download.download_pinned(mirror.url, pin, tmp_path / "file")
    assert pauses == [60]


def test_a_file_is_fetched_again_only_if_it_is_damaged(mirror, pin, tmp_path):
    for present, requests in ((CONTENT, 0), (CONTENT[:-1], 1)):
        (tmp_path / "file").write_bytes(present)
        download.download_pinned(mirror.url, pin, tmp_path / "file")
        assert ((tmp_path / "file").read_bytes(), len(mirror.requests)) == (CONTENT, requests)


def test_a_proxy_is_honoured(mirror, pin, tmp_path, monkeypatch):
    with serving() as proxy:
        proxy.files = mirror.files
        monkeypatch.setenv("http_proxy", proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name)
        download.download_pinned(mirror.url, pin, tmp_path / "file")
    assert (mirror.requests, proxy.requests) == ([], [mirror.url + path for path in mirror.files])


def test_a_mirror_may_be_a_folder(pin, tmp_path):
    (folder := tmp_path / "my mirror" / pin.repo / "raw" / pin.commit).mkdir(parents=True)
    (folder / pin.file).write_bytes(CONTENT)
    download.download_pinned((tmp_path / "my mirror").as_uri(), pin, tmp_path / "file")
    assert (tmp_path / "file").read_bytes() == CONTENT


def test_a_server_that_is_down_or_misspelt_is_named():
    with socket.socket() as silent:  # Ours, and never listening.
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}/file"
        with pytest.raises(UnparserError, match="Connection refused$"):
            download.get(f"http://{address}")
        with pytest.raises(UnparserError, match="must begin with https://"):
            download.get(address)
