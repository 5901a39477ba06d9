"""Keeping the copy of a URL up to date. Only a whole, checked answer ever takes the place of the last good one."""

import json
import os
import re
from collections.abc import Collection

from puzzlemill.errors import InputError
from puzzlemill.pipeline.remotes import Remote
from puzzlemill.pipeline.reports import tell
from puzzlemill.pipeline.transfer import Fetched, Validators, transfer
from puzzlemill.store.atomic import write_file
from puzzlemill.store.keys import digest
from puzzlemill.text.decode import decode
from puzzlemill.text.files import checked_file, read_file

# The tags of web pages and of servers' XML errors. A corpus marks its sentences with <s>, so not every tag will do.
_TAGS = r"(?:a|b|body|br|center|div|error|font|form|h[1-6]|head|html|iframe|meta|p|pre|script|span|style|table|title)"
_BEGINS_AS_PAGE = re.compile(r"\s*<(?:!doctype|!--|\?xml|" + _TAGS + r"[\s/>])", re.IGNORECASE)
_CLOSING_TAG = re.compile(r"</" + _TAGS + r">", re.IGNORECASE)


def refresh(remote: Remote, published: Collection[str], timeout: float, retries: int) -> None:
    """Updates the copy. If that fails, the last good copy serves; without one, it raises.

    `published` has the digests of the sources of the current build. An answer can pass every check here and still not
    build, so the copy that did build is kept until another has, and only that copy's validators are ever sent.
    """
    held, record = _digest(remote.path), remote.record()
    if held and held == remote.sha256:
        return
    spare = os.path.join(os.path.dirname(remote.path), ".published")
    is_trusted = held in published and held == record.get("sha256") and not remote.sha256
    known = Validators(*record["validators"]) if is_trusted and record.get("validators") else None
    try:
        if answer := transfer(remote, known, held if held in published else None, timeout, retries):
            _check(remote, answer)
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
        data = answer.data
        record = {"sha256": digest(data), "validators": answer.validators}
        if record["sha256"] != held:
            if held in published:
                write_file(spare, read_file(remote.path).data)
            write_file(remote.path, data)
            tell(f"downloaded {remote.shown} ({len(data):,} bytes)")
    _note(remote, {**record, "failure": None})


def _digest(path: str) -> str | None:
    return digest(read_file(path).data) if os.path.isfile(path) else None


def _note(remote: Remote, record: dict[str, object]) -> None:
    if json.loads(text := json.dumps(record)) != remote.record():
        write_file(remote.record_path, text.encode())


def _check(remote: Remote, answer: Fetched) -> None:
    content = decode(checked_file(remote.shown, answer.data), "replace")  # The step that reads it knows its encoding.
    if remote.sha256 and digest(answer.data) != remote.sha256:
        raise InputError.about(remote.shown, f"has the sha256 {digest(answer.data)}, not the one in the configuration")
    if not content.strip():
        raise InputError.about(remote.shown, "is empty")
    # Some servers call everything HTML, so the type alone proves nothing.
    if _BEGINS_AS_PAGE.match(content) or ("html" in answer.content_type and _CLOSING_TAG.search(content)):
        raise InputError.about(remote.shown, "is a web page, not a plain text file")
