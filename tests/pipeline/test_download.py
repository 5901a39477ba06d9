"""Sources that are URLs, against a server on loopback."""

import gzip
import hashlib
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import CHECKOUT, snakemake

from puzzlemill.api import InputError, lookup_word, workspace_status
from puzzlemill.pipeline import download
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.remotes import Remote
from puzzlemill.pipeline.sources import localised

OLD, NEW = b"alpha\nbravo\n", b"alpha\nbravo\ndelta\n"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def answer(body=b"", status=200, length=None, **headers):
    def respond(request):
        if "ETag" in headers and request.headers["If-None-Match"] == headers["ETag"]:
            return answer(status=304)(request)
        request.send_response(status)
        for name, value in {"Content_Length": len(body) if length is None else length, **headers}.items():
            request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        return request.wfile.write(body)

    return respond


def trickle(request):
    answer(length=1000)(request)
    for _ in range(1000):
        request.wfile.write(b"a")
        threading.Event().wait(0.02)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.path, self.headers))
        answers = self.server.answers
        (answers.pop(0) if len(answers) > 1 else answers[0])(self)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """It gives its `answers` in turn, and the last one for good."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.answers = [], [answer(OLD, ETag='"1"')]
        server.url = f"http://127.0.0.1:{server.server_port}/list.txt"
        server.handle_error = lambda *_: None  # A client that hangs up.
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(server, tmp_path, monkeypatch):
    """Refreshes the server's list, and returns the copy."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(time, "sleep", lambda _: None)

    def refresh(sha256=None, published=(), timeout=5):
        download.refresh(remote := Remote(server.url, sha256), published, timeout=timeout, retries=2)
        return Path(remote.path).read_bytes()

    return refresh


def test_an_unchanged_file_is_not_sent_again(server, fetch, capsys):
    assert fetch() == fetch() == OLD
    assert [headers["If-None-Match"] for _, headers in server.seen] == [None, '"1"']
    assert capsys.readouterr().err == f"downloaded {server.url} (12 bytes)\n"
    server.answers = [answer(NEW, Last_Modified="Mon, 02 Jan 2023 10:00:00 GMT"), answer(status=304)]
    assert fetch() == fetch() == NEW
    assert server.seen[-1][1]["If-Modified-Since"] == "Mon, 02 Jan 2023 10:00:00 GMT"


def test_a_damaged_copy_is_fetched_whole(server, fetch):
    fetch()
    Path(Remote(server.url).path).write_bytes(b"alp")
    assert fetch() == OLD


def test_a_redirect_is_followed_and_compression_undone(server, fetch):
    server.answers = [answer(status=302, Location="/moved"), answer(gzip.compress(NEW), Content_Encoding="gzip")]
    assert fetch() == NEW
    assert [path for path, _ in server.seen] == ["/list.txt", "/moved"]


def test_a_passing_failure_is_retried(server, fetch):
    server.answers = [answer(status=503), answer(NEW[:4], length=len(NEW)), answer(NEW)]
    assert fetch() == NEW


FAILURES = {
    "answered 404 Not Found": (answer(b"gone", 404), 1),
    "answered 500 Internal Server Error": (answer(b"oops", 500), 3),
    "was cut off": (answer(NEW[:8], length=len(NEW)), 3),
    "is a web page": (answer(b"<!DOCTYPE html><p>Sign in</p>"), 1),
    "is a web page, not": (answer(b"Sorry. <b>Down</b> for works", Content_Type="text/html"), 1),
    "is empty": (answer(b"\n"), 1),
    "is a compressed file that cannot be unpacked": (answer(gzip.compress(NEW)[:-9]), 1),
    "redirects without end": (answer(status=302, Location="/list.txt"), 31),
    "is, or redirects to, an address that cannot be used": (answer(status=302, Location="gopher:list"), 1),
    "cannot be reached": (lambda request: None, 3),
}


@pytest.mark.parametrize("cause", FAILURES)
def test_a_failure_is_named_and_the_last_good_copy_kept(server, fetch, capsys, cause):
    bad, requests = FAILURES[cause]
    server.answers = [bad]
    with pytest.raises(InputError, match=f"^{server.url} {cause}.*no good copy"):
        fetch()
    assert len(server.seen) == requests
    server.answers = [answer(OLD), bad]
    assert fetch() == fetch() == OLD
    assert f"warning: {server.url} {cause}" in capsys.readouterr().err


@pytest.mark.parametrize("slow", [trickle, lambda request: threading.Event().wait(2)])
def test_a_slow_server_is_given_up_on(server, fetch, slow):
    server.answers = [slow]
    with pytest.raises(InputError, match="timed out"):
        fetch(timeout=0.05)


def test_a_body_past_the_limit_is_refused(server, fetch, monkeypatch):
    for module in ("puzzlemill.pipeline.transfer", "puzzlemill.text.files"):
        monkeypatch.setattr(f"{module}.MAX_FILE_BYTES", 1 << 20)
    server.answers = [answer(gzip.compress(b"word\n" * (1 << 20)), Content_Encoding="gzip")]
    with pytest.raises(InputError, match="holds more than 1 MiB"):
        fetch()


def test_a_digest_is_held_to_and_spares_the_request(server, fetch):
    assert fetch(sha256(OLD)) == fetch(sha256(OLD)) == OLD
    assert len(server.seen) == 1
    with pytest.raises(InputError, match=f"has the sha256 {sha256(OLD)}, not the one"):
        fetch(sha256(NEW))
    assert Path(Remote(server.url).path).read_bytes() == OLD


def test_a_copy_that_never_built_gives_way_to_the_one_that_did(server, fetch):
    server.answers = [answer(OLD), answer(b"404: 0"), answer(status=404), answer(NEW)]
    assert [fetch(published=[sha256(OLD)]) for _ in range(4)] == [OLD, b"404: 0", OLD, NEW]


def test_no_secret_is_shown_and_no_name_leaves_the_folder():
    remote = Remote("https://me:hush@example.org/a/..%2F..?token=hush")
    assert "hush" not in remote.shown + remote.path
    assert ".." not in remote.path


def test_a_url_may_stand_for_any_file(written):
    config = f"""lexicons: {{sv: {{alphabet: abc, words: {{url: "https://example.org/sv.dic.gz?raw", tier: rare}},
      offensive: {{lists: [{{url: "https://example.org/rude", sha256: {"0" * 64}}}]}},
      filters: {{patterns: {{url: "http://.*"}}}}, puzzles: {{wordle: {{answers: "https://example.org/a"}}}}}}}}"""
    _, remotes = localised(load_config(str(written(config)))["lexicons"])
    assert [(remote.url.removeprefix("https://example.org/"), remote.sha256) for remote in remotes] == [
        ("sv.dic.gz?raw", None),
        ("sv.aff.gz?raw", None),
        ("rude", "0" * 64),
        ("a", None),
    ]


def test_the_default_build_uses_no_network():
    assert localised(load_config(str(CHECKOUT / "config.yaml"))["lexicons"])[1] == []


def test_the_pipeline_follows_a_url(server, workspace):
    with (workspace / "config.yaml").open("a") as config:
        config.write(f"  web: {{alphabet: abcdefghijklmnopqrstuvwxyz, words: '{server.url}', puzzles: {{}}}}\n")
    assert workspace_status().stale[0].cause == f"{server.url} has yet to be downloaded"
    assert not server.seen
    snakemake(workspace)
    server.answers = [answer(NEW), answer(status=404)]
    assert "web: 2 -> 3 words; 1 added (delta), 0 removed" in snakemake(workspace)
    assert "Nothing to be done" in snakemake(workspace)
    assert lookup_word("delta", lexicon="web").rank == 3
    status = workspace_status()
    assert (status.stale, status.lexicons["web"].sources) == ([], {server.url: sha256(NEW)})
    assert status.notes == [f"{server.url} answered 404 Not Found; the last good copy is used"]
