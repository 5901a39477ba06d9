"""Sources that are URLs, against a server on loopback."""

import gzip
import hashlib
import json
import re
import ssl
import threading
import time
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import trustme
from support import CHECKOUT, snakemake

from puzzlemill.api import InputError, lookup_word, workspace_status
from puzzlemill.pipeline import download
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.remotes import Remote
from puzzlemill.pipeline.sources import localised

OLD, NEW = b"alpha\nbravo\n", b"alpha\nbravo\ndelta\n"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


BUILT = sha256(OLD), sha256(NEW)


def answer(body=b"", status=200, length=None, **headers):
    def respond(request):
        if "ETag" in headers and request.headers["If-None-Match"] == headers["ETag"]:
            return answer(status=304)(request)
        request.send_response(status)
        for name, value in {"Content_Length": len(body) if length is None else length, **headers}.items():
            if value != "":
                request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        return request.wfile.write(body)

    return respond


def trickle(request):
    answer(length=1000)(request)
    for _ in range(1000):
        request.wfile.write(b"a")
        threading.Event().wait(0.02)


def slow_headers(request):
    request.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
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


@contextmanager
def serving(tls=None):
    """A server that gives its `answers` in turn, and the last one for good."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.seen, server.answers = [], [answer(OLD, ETag='"1"')]
        server.url = f"http{'s' * bool(tls)}://127.0.0.1:{server.server_port}/list.txt"
        server.handle_error = lambda *_: None  # A client that hangs up.
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        yield server


@pytest.fixture
def secure(tmp_path, monkeypatch):
    """An HTTPS server, whose authority is made for this test and trusted in it."""
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "authority.pem"))
    with serving(tls) as server:
        yield server


@pytest.fixture
def fetch(server, tmp_path, monkeypatch):
    """Refreshes the server's list, and returns the copy."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(time, "sleep", lambda _: None)

    def refresh(sha256=None, published=BUILT, timeout=5, url=server.url):
        download.refresh(remote := Remote(url, sha256), published, timeout=timeout, retries=2)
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


def test_a_body_of_no_stated_length_needs_a_second_fetch_and_earns_no_validator(server, fetch):
    cut, whole = (answer(body, length="", ETag='"2"') for body in (NEW[:8], NEW))
    server.answers = [cut, whole]
    assert (fetch(), len(server.seen)) == (NEW, 3)
    assert (fetch(), len(server.seen)) == (NEW, 4)  # The good copy is the fetch that agrees.
    assert not any(headers["If-None-Match"] for _, headers in server.seen)
    server.answers = [answer(NEW[:end], length="") for end in range(7, 12)]
    assert fetch() == NEW
    assert "no two fetches agreed" in Remote(server.url).record()["failure"]


def test_a_copy_whose_build_was_refused_is_fetched_whole(server, fetch):
    server.answers = [answer(NEW[:8], ETag='"2"'), answer(NEW, ETag='"2"')]
    assert [fetch(published=[sha256(OLD)]) for _ in range(2)] == [NEW[:8], NEW]


def test_a_validator_that_a_release_stored_is_not_trusted(server, fetch):
    fetch()
    remote = Remote(server.url)
    origin, conditions = remote.record()["validators"]
    Path(remote.record_path).write_text(json.dumps({"sha256": sha256(OLD), "origin": origin, "conditions": conditions}))
    server.answers = [answer(NEW, ETag='"1"')]
    assert fetch() == NEW


def test_every_retry_waits_twice_as_long_as_the_last(server, fetch, monkeypatch):
    monkeypatch.setattr(time, "sleep", (waits := []).append)
    server.answers = [answer(status=503), answer(status=503, Retry_After="soon"), answer(NEW)]
    assert (fetch(), waits) == (NEW, [0.5, 1])


def test_validators_go_only_to_the_address_that_gave_them(server, fetch):
    def site(latest):
        def respond(request):
            if request.path == "/list.txt":
                return answer(status=302, Location=latest)(request)
            if request.headers["If-Modified-Since"]:
                return answer(status=304)(request)
            return answer({"/1": OLD, "/2": NEW}[request.path], Last_Modified="Mon, 02 Jan 2023 10:00:00 GMT")(request)

        return [respond]

    server.answers = site("/2")
    assert fetch() == fetch() == NEW
    server.answers = site("/1")
    assert fetch() == OLD
    assert [at for at, (_, headers) in enumerate(server.seen) if headers["If-Modified-Since"]] == [3]


def test_retry_after_is_heeded_unless_it_is_too_long(server, fetch, monkeypatch):
    monkeypatch.setattr(time, "sleep", (waits := []).append)
    server.answers = [answer(status=429, Retry_After=3600)]
    with pytest.raises(InputError, match="asks to be left alone for 3,600 seconds"):
        fetch()
    server.answers = [answer(status=503, Retry_After=7), answer(NEW)]
    assert (fetch(), waits, len(server.seen)) == (NEW, [7], 3)


PACKED = gzip.compress(NEW)


@pytest.mark.parametrize(
    ("response", "content"),
    [
        (answer(NEW, 203), NEW),
        (answer(b"<s> the 5\nend </s> 3\n", Content_Type="text/html"), b"<s> the 5\nend </s> 3\n"),
        (answer(PACKED, Content_Encoding="gzip"), PACKED),
        (answer(gzip.compress(PACKED), Content_Encoding="gzip"), PACKED),
        (answer(PACKED, Content_Encoding="gzip", length=""), NEW),
        (answer(zlib.compress(NEW), Content_Encoding="deflate"), NEW),
    ],
    ids=["from a proxy", "sentence marks", "a .gz as it is", "a .gz packed again", "no length", "deflate"],
)
def test_a_good_answer_has_its_true_digest(server, fetch, response, content):
    server.answers = [response]
    assert fetch(sha256(content)) == content


def test_https_is_checked_and_never_left(server, secure, fetch, tmp_path):
    server.answers = [answer(status=302, Location=secure.url)]
    secure.answers = [answer(status=302, Location=server.url), answer(NEW)]
    with pytest.raises(InputError, match="redirects from https to plain http"):
        fetch(url=secure.url)
    assert not server.seen
    assert fetch(url=secure.url) == fetch() == NEW
    trustme.CA().cert_pem.write_to_path(tmp_path / "authority.pem")
    with pytest.raises(InputError, match="gave no secure connection that can be trusted"):
        fetch(url=f"{secure.url}?another")


FAILURES = {
    "answered 404 Not Found": (answer(b"gone", 404), 1),
    "answered 500 Internal Server Error": (answer(b"oops", 500), 3),
    "was cut off": (answer(NEW[:8], length=len(NEW)), 3),
    "was cut off(?#gzip)": (answer(PACKED[: len(PACKED) * 7 // 10], length="", Content_Encoding="gzip"), 3),
    "was cut off(?#deflate)": (answer(zlib.compress(NEW)[:-6], length="", Content_Encoding="deflate"), 3),
    "answered 206": (answer(NEW[:8], 206), 1),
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
    assert re.search(f"warning: {server.url} {cause}", capsys.readouterr().err)


@pytest.mark.parametrize("slow", [trickle, slow_headers, lambda request: threading.Event().wait(2)])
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
    assert "web: lexicon" in snakemake(workspace, "-n")
    assert not server.seen and not (workspace / "data/downloads").exists()
    snakemake(workspace)
    server.answers = [answer(NEW), answer(status=404)]
    assert "web: 2 -> 3 words; 1 added (delta), 0 removed" in snakemake(workspace)
    assert "Nothing to be done" in snakemake(workspace)
    assert lookup_word("delta", lexicon="web").rank == 3
    status = workspace_status()
    assert (status.stale, status.lexicons["web"].sources) == ([], {server.url: sha256(NEW)})
    assert status.notes == [f"{server.url} answered 404 Not Found; the last good copy is used"]
