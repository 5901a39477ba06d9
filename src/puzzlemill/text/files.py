"""A user's file as bytes: read once, and unpacked if it is compressed."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

from puzzlemill import log
from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_FILE_BYTES

FilePath = str | os.PathLike[str]
Columns = tuple[str, ...]  # The header of a table that has none.

# What --encoding and --columns said. They hold for every file that is named to the running command.
COMMAND_ENCODING: ContextVar[str | None] = ContextVar("encoding", default=None)
COMMAND_COLUMNS: ContextVar[Columns] = ContextVar("columns", default=())
# The files that the running command has opened, which none of its outputs may replace. Not set outside a command.
COMMAND_INPUTS: ContextVar[list[os.stat_result]] = ContextVar("inputs")

_ZIP, _GZIP, _XZ = b"PK\x03\x04", b"\x1f\x8b", b"\xfd7zXZ\x00"


class File(NamedTuple):
    """A file's bytes as stored, the name by which messages call it, and its encoding and columns if those are named."""

    name: str
    data: bytes
    encoding: str | None = None
    columns: Columns = ()

    def is_spreadsheet(self) -> bool:
        """Whether its name says CSV or TSV, the one thing about a name that bears on how a file is read."""
        return not {"csv", "tsv"}.isdisjoint(self.name.lower().split(".")[1:][-2:])


def read_file(path: FilePath, encoding: str | None = None, columns: Iterable[str] | None = None) -> File:
    """The file at `path`, or standard input for `-`."""
    with open_file(path) as stream:
        file = checked_file(file_name(path), stream.read(MAX_FILE_BYTES + 1))
    log.info("read %s (%d bytes)", file.name, len(file.data))
    encoding, columns = checked_encoding(encoding), checked_columns(columns)
    return file._replace(encoding=encoding or COMMAND_ENCODING.get(), columns=columns or COMMAND_COLUMNS.get())


def read_own_file(path: FilePath) -> File:
    """A file that a workspace or the package keeps in a set place. It is Unicode, whatever a command's options say."""
    return File(*read_file(path)[:2])


def file_name(path: FilePath) -> str:
    """What messages call the file at `path`."""
    return "standard input" if os.fspath(path) == "-" else os.fspath(path)


@contextmanager
def open_file(path: FilePath) -> Iterator[Any]:
    """The bytes at `path` as a stream. The system's reasons for not reading it are put into plain words."""
    try:
        with nullcontext(sys.stdin.buffer) if os.fspath(path) == "-" else open(path, "rb") as stream:
            note_input(stream)
            yield stream
    except FileNotFoundError:
        raise InputError("no such file", file=file_name(path)) from None
    except IsADirectoryError:
        raise InputError.about(file_name(path), "is a folder, not a file") from None
    except OSError as error:
        raise InputError.about(file_name(path), f"cannot be read: {error.strerror}") from None


def note_input(stream: Any) -> None:
    """Counts an open file among the running command's inputs."""
    with suppress(OSError, ValueError):  # It is no file of the system's.
        COMMAND_INPUTS.get([]).append(os.fstat(stream.fileno()))


def is_packed(data: bytes) -> bool:
    """Whether `data` begins as a gzip, xz or zip file does."""
    return data.startswith((_ZIP, _GZIP, _XZ))


def unpack(file: File) -> bytes:
    """The content of a gzip, xz or zip file; any other file as it is."""
    with unpacking(file.name, io.BytesIO(file.data)) as stream:
        return checked_file(file.name, stream.read(MAX_FILE_BYTES + 1)).data


@contextmanager
def unpacking(name: str, source: Any) -> Iterator[Any]:
    """The content of `source` as a stream. Compression is known by the first bytes, and not by the name."""
    stream = source if hasattr(source, "peek") else io.BufferedReader(source)
    if not is_packed(opening := stream.peek(6)):
        yield stream
        return
    import gzip
    import lzma
    import zipfile
    import zlib

    try:
        if opening.startswith(_ZIP):  # Its table of contents is at its end.
            archive = zipfile.ZipFile(io.BytesIO(checked_file(name, stream.read(MAX_FILE_BYTES + 1)).data))
            yield archive.open(_only_member(name, archive.namelist()))
        else:
            yield (gzip if opening.startswith(_GZIP) else lzma).open(stream)
    except InputError:
        raise
    except (OSError, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        raise InputError.about(name, f"is a compressed file that cannot be unpacked: {error}") from None


def _only_member(archive: str, names: list[str]) -> str:
    if "[Content_Types].xml" in names or "mimetype" in names:
        remedy = "Save it as CSV or plain text"
        raise InputError.about(archive, "is a spreadsheet or document, not a text file", remedy=remedy)
    # macOS adds hidden companions to every archive that it makes.
    files = [name for name in names if not name.endswith("/") and not os.path.basename(name).startswith(".")]
    if len(files) != 1:
        remedy = "Unpack it and name the file to read"
        raise InputError.about(archive, f"is a zip of {len(files)} files, not one", remedy=remedy)
    return files[0]


def checked_file(name: str, data: bytes) -> File:
    """The file that has this content, unless it is too large."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError.about(name, f"holds more than {MAX_FILE_BYTES >> 20} MiB, the limit for one file")
    return File(name, data)


def checked_encoding(name: str | None) -> str | None:
    """`name` itself, unless it is given and is no encoding of text."""
    try:
        "a".encode(name or "ascii")
    except (LookupError, ValueError):
        remedy = "name one like utf-8, cp1251 or latin2"
        raise InputError(f'"{name}" is not an encoding', remedy=remedy, option="encoding") from None
    return name


def checked_columns(names: Iterable[str] | None) -> Columns:
    """The names of a table's columns, given in a list or between commas. One of them must be `word`."""
    columns = tuple(name.strip() for name in (names.split(",") if isinstance(names, str) else names or ()))
    if columns and "word" not in map(str.lower, columns):
        cause = f'the columns "{",".join(columns)[:60]}" have none named word'
        raise InputError(cause, remedy="write them like word,count or rank,word,clue", option="columns")
    return columns
