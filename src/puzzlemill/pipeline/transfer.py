"""Getting the whole content of a URL over HTTP, or the reason that it cannot be had."""

import gzip
import io
import threading
import zlib
from collections.abc import Mapping
from concurrent.futures import Future
from typing import NamedTuple

import requests
import urllib3

from puzzlemill import __version__
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_FILE_BYTES
from puzzlemill.pipeline.remotes import Remote
from puzzlemill.store.keys import digest, key

_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_SILENCES = 10  # One whole attempt may take this many time-outs, so that a server that trickles cannot hold a build.
_PASSING_STATUSES = frozenset([408, 429, *range(500, 600)])


class Validators(NamedTuple):
    """How to ask whether a copy is still current."""

    origin: str  # A digest of the address that the copy came from, after any redirects. No other can judge it.
    conditions: Mapping[str, str]  # The headers to send there.


class Answer(NamedTuple):
    """A file, as a server gave it."""

    data: bytes
    content_type: str
    validators: Validators


class _PassingError(InputError):
    """A failure that another attempt may not meet."""

    response: urllib3.BaseHTTPResponse | None = None  # It may say how long to wait.


class _Session(requests.Session):
    """Sends validators only to their origin, and never lets a redirect leave https."""

    def __init__(self, remote: Remote, known: Validators) -> None:
        super().__init__()
        self._remote, self._known = remote, known
        self.headers.update({"User-Agent": f"puzzlemill/{__version__}", "Accept-Encoding": "gzip"})

    def rebuild_auth(self, prepared_request: requests.PreparedRequest, response: requests.Response) -> None:
        """requests calls this before it follows each redirect."""
        is_downgrade = response.url.lower().startswith("https:") and str(prepared_request.url).lower()[:6] != "https:"
        if is_downgrade and not self._remote.sha256:
            raise InputError.about(self._remote.shown, "redirects from https to plain http")
        super().rebuild_auth(prepared_request, response)  # type: ignore[no-untyped-call]

    def send(self, request: requests.PreparedRequest, **options: object) -> requests.Response:
        for header in _CONDITIONS.values():
            request.headers.pop(header, None)
        if key(request.url) == self._known.origin:
            request.headers.update(self._known.conditions)
        return super().send(request, **options)  # type: ignore[arg-type]


def transfer(remote: Remote, known: Validators, timeout: float, retries: int) -> Answer | None:
    """The file at `remote`. None if the server says that the copy which `known` describes is current."""
    # An adapter's Retry ends with the headers, so it is driven from here, where a body that is cut off counts too.
    retry = urllib3.Retry(total=retries, backoff_factor=0.5, backoff_max=30)
    while True:
        try:
            return _attempt_in_time(remote, known, timeout)
        except _PassingError as error:
            try:
                retry = retry.increment("GET")
                wait = retry.get_retry_after(error.response) if error.response else None
            except (urllib3.exceptions.MaxRetryError, urllib3.exceptions.InvalidHeader):
                raise error from None
            if wait and wait > timeout * _SILENCES:
                raise error.replace(cause=f"{error.cause}, and asks to be left alone for {wait:,.0f} seconds") from None
            retry.sleep(error.response)


def _attempt_in_time(remote: Remote, known: Validators, timeout: float) -> Answer | None:
    """A socket's time-out starts again with every byte, so only another thread can give up on slow headers."""
    outcome, deadline = Future[Answer | None](), Deadline(timeout * _SILENCES)

    def attempt() -> None:
        try:
            outcome.set_result(_attempt(remote, known, timeout, deadline))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    try:
        return outcome.result(timeout * _SILENCES)
    except (urllib3.exceptions.HTTPError, EOFError, OSError, ValueError, zlib.error) as error:
        raise error if isinstance(error, InputError) else _explained(remote, error) from None


def _attempt(remote: Remote, known: Validators, timeout: float, deadline: Deadline) -> Answer | None:
    with _Session(remote, known) as session, session.get(remote.url, timeout=timeout, stream=True) as response:
        status, headers, origin = response.status_code, response.headers, key(response.request.url)
        if status == 304 and origin == known.origin and known.conditions:
            return None
        if status not in (200, 203):  # 203 is 200 from a proxy.
            cause = f"answered {status} {response.reason}".strip()
            if status not in _PASSING_STATUSES:
                raise InputError.about(remote.shown, cause)
            error = _PassingError.about(remote.shown, cause)
            error.response = response.raw
            raise error
        data = _body(response, deadline)
    # Some servers send a .gz file as it is, and name its own compression as the encoding.
    if digest(data) != remote.sha256 and len(data) <= MAX_FILE_BYTES:
        for encoding in reversed(headers.get("Content-Encoding", "").lower().split(",")):
            data = _decoded(data, encoding.strip())
    conditions = {asked: headers[told] for told, asked in _CONDITIONS.items() if told in headers}
    return Answer(data, headers.get("Content-Type", ""), Validators(origin, conditions))


def _body(response: requests.Response, deadline: Deadline) -> bytes:
    """The body as it was sent, or as much of it as shows it to be past the limit."""
    body = bytearray()
    while len(body) <= MAX_FILE_BYTES and (piece := response.raw.read1(1 << 16, decode_content=False)):
        body += piece
        if deadline.has_passed():
            raise TimeoutError
    return bytes(body)


def _decoded(data: bytes, encoding: str) -> bytes:
    """`data` without its content encoding. urllib3 would do this too, but takes a stream that stops short as whole."""
    if encoding in ("gzip", "x-gzip"):
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE_BYTES + 1)
    if encoding == "deflate":
        data = (stream := zlib.decompressobj()).decompress(data, MAX_FILE_BYTES + 1)
        if not stream.eof and len(data) <= MAX_FILE_BYTES:
            raise EOFError
    return data


def _explained(remote: Remote, error: Exception) -> InputError:
    match error:
        case requests.TooManyRedirects():
            return InputError.about(remote.shown, "redirects without end")
        case requests.exceptions.SSLError():
            return InputError.about(remote.shown, "gave no secure connection that can be trusted")
        case ValueError():
            return InputError.about(remote.shown, "is, or redirects to, an address that cannot be used")
        case requests.Timeout() | urllib3.exceptions.TimeoutError() | TimeoutError():
            return _PassingError.about(remote.shown, "timed out")
        case urllib3.exceptions.HTTPError() | EOFError() | gzip.BadGzipFile() | zlib.error():
            return _PassingError.about(remote.shown, "was cut off")
    return _PassingError.about(remote.shown, "cannot be reached")
