"""A user's file as bytes: read once, and unpacked if it is compressed."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from puzzlemill import log
from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_FILE_BYTES

FilePath = str | os.PathLike[str]

_ZIP, _GZIP, _XZ = b"PK\x03\x04", b"\x1f\x8b", b"\xfd7zXZ\x00"


class File(NamedTuple):
    """A file's bytes as stored, and the name by which messages call it."""

    name: str
    data: bytes

    def is_spreadsheet(self) -> bool:
        """Whether its name says CSV or TSV, the one thing about a name that bears on how a file is read."""
        return not {"csv", "tsv"}.isdisjoint(self.name.lower().split(".")[1:][-2:])


def read_file(path: FilePath) -> File:
    """The file at `path`, or standard input for `-`."""
    name = file_name(path)
    with reading(name), nullcontext(sys.stdin.buffer) if os.fspath(path) == "-" else open(path, "rb") as stream:
        file = checked_file(name, stream.read(MAX_FILE_BYTES + 1))
    log.info("read %s (%d bytes)", file.name, len(file.data))
    return file


def file_name(path: FilePath) -> str:
    """What messages call the file at `path`."""
    return "standard input" if os.fspath(path) == "-" else os.fspath(path)


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Puts the system's reasons for not reading a file into plain words."""
    try:
        yield
    except FileNotFoundError:
        raise InputError("no such file", file=name) from None
    except IsADirectoryError:
        raise InputError.about(name, "is a folder, not a file") from None
    except OSError as error:
        raise InputError.about(name, f"cannot be read: {error.strerror}") from None


def unpack(file: File) -> bytes:
    """The content of a gzip, xz or zip file, known by its first bytes and not its name; any other file as it is."""
    if not file.data.startswith((_ZIP, _GZIP, _XZ)):
        return file.data
    import gzip
    import lzma
    import zipfile
    import zlib

    packed = io.BytesIO(file.data)
    try:
        if file.data.startswith(_GZIP):
            data = gzip.open(packed).read(MAX_FILE_BYTES + 1)  # noqa: SIM115
        elif file.data.startswith(_XZ):
            data = lzma.open(packed).read(MAX_FILE_BYTES + 1)  # noqa: SIM115
        else:
            archive = zipfile.ZipFile(packed)
            member = archive.getinfo(_only_member(file.name, archive.namelist()))
            data = archive.open(member).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        raise InputError.about(file.name, f"is a compressed file that cannot be unpacked: {error}") from None
    return checked_file(file.name, data).data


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
