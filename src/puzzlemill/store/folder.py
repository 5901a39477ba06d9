"""Reading a folder of artifacts: a published build, one step's output or a cache entry.

Each has a manifest.json whose "files" give every artifact's size and CRC-32. An index is checked against them before it
is unpickled, is unpickled without access to any class or function, and has its shape checked by the view made of it.
"""

import fcntl
import json
import os
import zlib
from _pickle import Unpickler, UnpicklingError  # `pickle` would also load its twin in Python, on every query.
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn, TypeVar

from puzzlemill import log
from puzzlemill.errors import NotBuiltError
from puzzlemill.text.files import note_input

FORMAT = 1  # Of the manifest and the Parquet tables, which users keep: a new one needs a migration.
INDEX_FORMAT = 3  # Of the pickles, which are a cache: a new one only needs a rebuild.
MANIFEST = "manifest.json"
_REBUILD = "rebuild with `puzzlemill build` or `make`"

Index = dict[str, Any]  # Flat bytes and built-in values.
View = TypeVar("View")


def fingerprint(stream: BinaryIO) -> dict[str, int]:
    """What a manifest records of a file. It is read in pieces, so that an index is never in memory twice."""
    checksum = 0
    while piece := stream.read(65_536):
        checksum = zlib.crc32(piece, checksum)
    return {"bytes": stream.tell(), "crc32": checksum}


def manifest_bytes(files: dict[str, dict[str, int]], **details: object) -> bytes:
    """The manifest of a folder that holds `files`."""
    manifest = {"format": FORMAT, "index_format": INDEX_FORMAT, **details, "files": dict(sorted(files.items()))}
    return json.dumps(manifest, indent=1).encode() + b"\n"


def read_record(path: str) -> dict[str, Any]:
    """The JSON object in the file `path`; empty if that is missing or damaged."""
    try:
        with open(path, "rb") as stream:
            return dict(json.load(stream))
    except (OSError, RecursionError, TypeError, ValueError):
        return {}


class _DataOnly(Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise UnpicklingError(f"{module}.{name} is not data")


class Folder:
    """The artifacts under `path`. A link is followed once, so all that is read comes from one build.

    That build is not pruned for as long as this object lives.
    """

    def __init__(self, path: str) -> None:
        self.path = os.path.realpath(path)
        self._shown, self._pin = path, Pin(self.path)
        try:
            with self._open(MANIFEST) as stream:
                self.manifest: dict[str, Any] = json.load(stream)
            formats = self.manifest["format"], self.manifest["index_format"]
            self.files: dict[str, dict[str, int]] = dict(self.manifest["files"])
        except (KeyError, TypeError, ValueError, RecursionError):
            raise self.unusable(MANIFEST, "is damaged") from None
        if formats != (FORMAT, INDEX_FORMAT):
            raise self.unusable(MANIFEST, "is from another version of puzzlemill")

    def load(self, name: str, view: Callable[[Index], View]) -> View:
        """`view` of the index `name`. `view` raises if the index is not of the shape that it needs."""
        log.info("loading %s", os.path.join(self.path, name))
        with self._open_checked(name) as stream:
            try:
                index = _DataOnly(stream).load()
                if index["format"] != INDEX_FORMAT:
                    raise ValueError(index["format"])
                return view(index)
            except Exception:  # A hostile pickle can raise nearly anything.
                raise self.unusable(name, "is not an index of this version of puzzlemill") from None

    def read(self, name: str) -> bytes:
        """The content of the file `name`."""
        with self._open_checked(name) as stream:
            return stream.read()

    def check(self) -> None:
        """Raises unless every file is as the manifest recorded it."""
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda name: self._open_checked(name).close(), self.files))

    def unusable(self, name: str, cause: str) -> NotBuiltError:
        """The error for a file that only a rebuild mends."""
        return NotBuiltError.about(os.path.join(self._shown, name), cause, remedy=_REBUILD)

    def _open(self, name: str) -> BinaryIO:
        try:
            return open(os.path.join(self.path, name), "rb")
        except OSError as error:
            raise self.unusable(name, f"cannot be read ({error.strerror})") from None

    def _open_checked(self, name: str) -> BinaryIO:
        stream = self._open(name)
        if fingerprint(stream) != self.files.get(name):
            stream.close()
            raise self.unusable(name, "is damaged or not from this build")
        note_input(stream)
        stream.seek(0)
        return stream


def whole_folder(path: str) -> Folder | None:
    """The folder at `path`, if it is there with every file intact."""
    try:
        folder = Folder(path)
        folder.check()
    except NotBuiltError:
        return None
    return folder


class Pin:
    """A shared lock on the folder `path`. It lasts as long as this object, and so never outlives its process."""

    def __init__(self, path: str) -> None:
        self._path, self._descriptor = path, -1
        try:
            self._descriptor = os.open(path, os.O_RDONLY)
            fcntl.flock(self._descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError:  # Whoever reads the folder will find out if it has gone.
            pass

    def is_in_place(self) -> bool:
        """Whether the folder at `path` is still the one that was pinned."""
        return os.path.samestat(os.fstat(self._descriptor), os.stat(self._path))

    def __reduce__(self) -> tuple[type["Pin"], tuple[str]]:
        return Pin, (self._path,)  # A copy needs a descriptor of its own.

    def __del__(self, close: Callable[[int], None] = os.close) -> None:  # At exit, `os` may be gone first.
        if self._descriptor >= 0:
            close(self._descriptor)
