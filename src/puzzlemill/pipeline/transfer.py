"""Getting the whole content of a URL over HTTP, or the reason that it cannot be had."""

import gzip
import io
import threading
import time
import zlib
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple

import requests
import urllib3

from puzzlemill import __version__
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_FILE_BYTES
from puzzlemill.pipeline.remotes import Remote
from puzzlemill.store.keys import digest, key
from puzzlemill.text.files import is_packed

_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_SILENCES = 10  # One whole attempt may take this many time-outs, so that a server that trickles cannot hold a build.
_FIRST_WAIT, _LONGEST_WAIT = 0.5, 30  # Seconds before another attempt.
_PASSING_STATUSES = frozenset([408, 429, *range(500, 600)])


class Validators(NamedTuple):
    """How to ask whether a copy is still current."""

    origin: str  # A digest of the address that the copy came from, after any redirects. No other can judge it.
    conditions: Mapping[str, str]  # The headers to send there.


class Fetched(NamedTuple):
    """A file, as a server gave it."""

    data: bytes
    content_type: str
    validators: Validators | None  # None if nothing showed that the body ended where it should.


class _PassingError(InputError):
    """A failure that another attempt may not meet."""

    wait: float | None = None  # The seconds that the server asks for.


class _Session(requests.Session):
    """Sends validators only to their origin, and never lets a redirect leave https."""

    def __init__(self, remote: Remote, known: Validators | None) -> None:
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
        if self._known and key(request.url) == self._known.origin:
            request.headers.update(self._known.conditions)
        return super().send(request, **options)  # type: ignore[arg-type]


def transfer(
    remote: Remote, known: Validators | None, held: str | None, timeout: float, retries: int
) -> Fetched | None:
    """The file at `remote`. None if the server says that the copy which `known` describes is current.

    A body whose end is uncertain counts only once two fetches in a row agree. `held` is the digest of a good copy.
    """
    last, failures, is_confirming = held, 0, False
    while True:  # urllib3's own retries end with the headers, where a body that is cut off must count too.
        try:
            answer = _attempt_in_time(remote, None if is_confirming else known, timeout)
            if answer is None or answer.validators or digest(answer.data) == last:
                return answer
            last = digest(answer.data)
            if is_confirming:
                raise _PassingError.about(remote.shown, "was cut off, or keeps changing: no two fetches agreed")
            is_confirming = True
        except _PassingError as error:
            if failures == retries:
                raise
            if (wait := error.wait or 0) > timeout * _SILENCES:
                raise error.replace(cause=f"{error.cause}, and asks to be left alone for {wait:,.0f} seconds") from None
            time.sleep(wait or min(_FIRST_WAIT * 2**failures, _LONGEST_WAIT))
            failures += 1


def _attempt_in_time(remote: Remote, known: Validators | None, timeout: float) -> Fetched | None:
    """A socket's time-out starts again with every byte, so only another thread can give up on slow headers."""
    outcome, deadline = Future[Fetched | None](), Deadline(timeout * _SILENCES)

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


def _attempt(remote: Remote, known: Validators | None, timeout: float, deadline: Deadline) -> Fetched | None:
    with _Session(remote, known) as session, session.get(remote.url, timeout=timeout, stream=True) as response:
        status, headers, origin = response.status_code, response.headers, key(response.request.url)
        if status == 304 and known and origin == known.origin and known.conditions:
            return None
        if status not in (200, 203):  # 203 is 200 from a proxy.
            cause = f"answered {status} {response.reason}".strip()
            if status not in _PASSING_STATUSES:
                raise InputError.about(remote.shown, cause)
            error = _PassingError.about(remote.shown, cause)
            with suppress(urllib3.exceptions.InvalidHeader):
                error.wait = urllib3.Retry().get_retry_after(response.raw)
            raise error
        is_framed = response.raw.chunked or response.raw.length_remaining is not None
        data = sent = _body(response, deadline)
    # Some servers send a .gz file as it is, and name its own compression as the encoding.
    if digest(data) != remote.sha256 and len(data) <= MAX_FILE_BYTES:
        for encoding in reversed(headers.get("Content-Encoding", "").lower().split(",")):
            data = _decoded(data, encoding.strip())
    conditions = {asked: headers[told] for told, asked in _CONDITIONS.items() if told in headers}
    # Compressed data marks its own end, and a digest tells a part from the whole.
    is_whole = is_framed or data != sent or is_packed(data) or remote.sha256
    return Fetched(data, headers.get("Content-Type", ""), Validators(origin, conditions) if is_whole else None)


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
