"""A server of our own on this machine, laid out as GitHub is, that fails when it is told to."""

import hashlib
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from unparser.formats.download import Pin


class Mirror(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        #: Content by path, what was asked for, and a fault for each of the next requests.
        self.files, self.requests, self.faults = {}, [], []
        self.closing = threading.Event()

    def pin(self, language, split, content, name=None):
        hashing = ["git", "hash-object", "--stdin"]
        digest = subprocess.check_output(hashing, input=content).decode().strip()
        name = name or f"{language}-{split}.conllu"
        self.files[f"/ud/UD_{language}/raw/abc/{name}"] = content
        return Pin(language, split, f"ud/UD_{language}", "abc", name, digest)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        fault = self.server.faults.pop(0) if self.server.faults else None
        content = self.server.files.get(urlsplit(self.path).path)
        if fault == "hang up":
            return
        if fault == "come back in an hour":
            self.send_response(429)
            self.send_header("Retry-After", "3600")
            self.end_headers()
            return
        if isinstance(fault, int) or content is None:
            self.send_error(fault or 404)
            return
        if fault == "web page":
            content = b"<html><body>Please log in</body></html>"
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[: len(content) // 2] if fault in ("cut", "stall") else content)
        if fault == "stall":
            self.server.closing.wait()

    def do_HEAD(self):
        """As Hugging Face answers."""
        self.server.requests.append(self.path)
        content = self.server.files.get(self.path)
        self.send_response(404 if content is None else 200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("Content-Length", str(len(content or b"")))
        if content is None:
            self.send_header("X-Error-Code", "EntryNotFound")
        else:
            self.send_header("ETag", hashlib.sha1(content).hexdigest())
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Mirror() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
