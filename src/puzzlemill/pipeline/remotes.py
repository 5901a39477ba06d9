"""Sources that are URLs. Each has a local copy, and that copy is all that the rest of the pipeline knows of it."""

import os
import re
from typing import Any, NamedTuple, TypeGuard
from urllib.parse import unquote, urlsplit

from puzzlemill.errors import InputError
from puzzlemill.store.folder import read_record
from puzzlemill.store.keys import key

DOWNLOADS = "data/downloads"


class Remote(NamedTuple):
    """A file on a web server, and the digest that it must have, if one is given."""

    url: str
    sha256: str | None = None

    @property
    def path(self) -> str:
        """The path of the local copy. The file's name is kept, since a .csv file is read differently."""
        parts = urlsplit(self.url)
        host = re.sub(r"[^\w.-]", "_", parts.hostname or "")
        name = re.sub(r"[^\w.-]", "_", unquote(parts.path).split("/")[-1])
        return f"{DOWNLOADS}/{host[-60:]}-{key(self.url)[:8]}/{name[-60:].lstrip('.') or 'list'}"

    @property
    def record_path(self) -> str:
        """The path of the file that `record` reads."""
        return os.path.join(os.path.dirname(self.path), ".record.json")

    @property
    def shown(self) -> str:
        """The URL without a password or query, either of which may be a secret."""
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def record(self, root: str = "") -> dict[str, Any]:
        """The copy's `sha256`, any `validators` that can be trusted, and the last `failure`."""
        return read_record(os.path.join(root, self.record_path))


def with_local_copies(value: Any, found: list[Remote]) -> Any:
    """Settings with each URL replaced by the path of its copy. The URLs are added to `found`."""
    if isinstance(value, list):
        return [with_local_copies(item, found) for item in value]
    if _is_url(value):
        return _copy_of(value, None, found)
    if not isinstance(value, dict):
        return value
    url = value.get("url", value.get("path"))
    if not _is_url(url):
        return {name: item if name == "patterns" else with_local_copies(item, found) for name, item in value.items()}
    path = _copy_of(url, value.get("sha256"), found)
    options = {
        name: with_local_copies(value[name], found)
        for name in ("tier", "affixes", "encoding", "columns")
        if name in value
    }
    return {"path": path, **options} if options else path


def with_affix_url(source: Any) -> Any:
    """An item of `words`. If it is the URL of a Hunspell x.dic, the x.aff beside it is named too."""
    options = source if isinstance(source, dict) else {"path": source}
    url = options.get("url", options.get("path"))
    if not _is_url(url) or "affixes" in options:
        return source
    beside = re.sub(r"^([^?#]*/[^/?#]+)\.dic((?:\.gz|\.xz|\.zip)?(?:[?#]|$))", r"\1.aff\2", url)
    return source if beside == url else {**options, "affixes": beside}


def _is_url(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and re.match(r"\w+://", value) is not None


def _copy_of(url: str, sha256: str | None, found: list[Remote]) -> str:
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable:
        raise InputError(f'"{url}" is not an http:// or https:// address')
    remote = Remote(url, sha256.lower() if sha256 else None)
    if remote not in found:
        found.append(remote)
    return remote.path
