"""Keeping the copy of a URL up to date. Only a whole, checked answer ever takes the place of the last good one."""

import json
import os
import time
from collections.abc import Collection, Mapping
from contextlib import suppress

import requests
import urllib3

from puzzlemill import __version__
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_FILE_BYTES
from puzzlemill.pipeline.remotes import Remote
from puzzlemill.pipeline.reports import tell
from puzzlemill.store.atomic import write_file
from puzzlemill.store.keys import digest
from puzzlemill.text.decode import decode
from puzzlemill.text.files import checked_file, read_file

_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_SILENCES = 10  # One whole attempt may take this many time-outs, so that a server that trickles cannot hold a build.


class _PassingError(InputError):
    """A failure that another attempt may not meet."""


def refresh(remote: Remote, published: Collection[str], timeout: float, retries: int) -> None:
    """Updates the copy. If that fails, the last good copy serves; without one, it raises.

    `published` has the digests of the sources of the current build. An answer can pass every check here and still not
    build, so the copy that did build is kept until another has.
    """
    held, record = _digest(remote.path), remote.record()
    if held and held == remote.sha256:
        return
    spare = os.path.join(os.path.dirname(remote.path), ".published")
    is_known = held and held == record.get("sha256") and not remote.sha256
    try:
        answer = _download(remote, record.get("conditions", {}) if is_known else {}, timeout, retries)
    except InputError as error:
        if held not in published and _digest(spare) in published:
            os.replace(spare, remote.path)
            held = _digest(remote.path)
        if not held or remote.sha256 not in (None, held):
            raise error.replace(cause=f"{error.cause}, and there is no good copy from before") from None
        tell(f"warning: {error}; using the last good copy")
        _note(remote, {**record, "failure": str(error)})
        return
    if answer:
        data, conditions = answer
        record = {"sha256": digest(data), "conditions": conditions}
        if record["sha256"] != held:
            if held in published:
                write_file(spare, read_file(remote.path).data)
            write_file(remote.path, data)
            tell(f"downloaded {remote.shown} ({len(data):,} bytes)")
    _note(remote, {**record, "failure": None})


def _digest(path: str) -> str | None:
    return digest(read_file(path).data) if os.path.isfile(path) else None


def _note(remote: Remote, record: dict[str, object]) -> None:
    if record != remote.record():
        write_file(remote.record_path, json.dumps(record).encode())


def _download(
    remote: Remote, conditions: Mapping[str, str], timeout: float, retries: int
) -> tuple[bytes, dict[str, str]] | None:
    """The file, and the conditions to send next time. None if it has not changed."""
    for attempt in range(retries):
        with suppress(_PassingError):
            return _attempt(remote, conditions, timeout)
        time.sleep(min(0.5 * 2**attempt, 30))
    return _attempt(remote, conditions, timeout)


def _attempt(remote: Remote, conditions: Mapping[str, str], timeout: float) -> tuple[bytes, dict[str, str]] | None:
    headers = {"User-Agent": f"puzzlemill/{__version__}", **conditions}
    try:
        with requests.get(remote.url, headers=headers, timeout=timeout, stream=True) as response:
            status = response.status_code
            if status == 304 and conditions:
                return None
            if status != 200:
                kind = _PassingError if status >= 500 or status in (408, 429) else InputError
                raise kind.about(remote.shown, f"answered {status} {response.reason}".strip())
            if remote.url.startswith("https:") and not response.url.startswith("https:") and not remote.sha256:
                raise InputError.about(remote.shown, "redirects from https to plain http")
            data = _body(response, Deadline(timeout * _SILENCES))
    except (requests.RequestException, urllib3.exceptions.HTTPError, OSError, ValueError) as error:
        raise error if isinstance(error, InputError) else _explained(remote, error) from None
    _check(remote, data, response.headers.get("Content-Type", ""))
    return data, {asked: response.headers[told] for told, asked in _CONDITIONS.items() if told in response.headers}


def _body(response: requests.Response, deadline: Deadline) -> bytes:
    """The body, or as much of it as shows it to be past the limit."""
    body = bytearray()
    while len(body) <= MAX_FILE_BYTES and (piece := response.raw.read1(1 << 16, decode_content=True)):
        body += piece
        if deadline.has_passed():
            raise TimeoutError
    return bytes(body)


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
        case urllib3.exceptions.HTTPError():
            return _PassingError.about(remote.shown, "was cut off")
    return _PassingError.about(remote.shown, "cannot be reached")


def _check(remote: Remote, data: bytes, content_type: str) -> None:
    file = checked_file(remote.shown, data)
    if remote.sha256 and digest(data) != remote.sha256:
        raise InputError.about(remote.shown, f"has the sha256 {digest(data)}, not the one in the configuration")
    text = decode(file).strip()
    if not text:
        raise InputError.about(remote.shown, "is empty")
    # Some servers call everything HTML, so the type alone proves nothing.
    if text.startswith("<") or ("html" in content_type and "</" in text):
        raise InputError.about(remote.shown, "is a web page, not a plain text file")
