"""A file's lines as they arrive, for batches too large to hold."""

import io
import os
import select
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, BinaryIO, cast

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_FILE_BYTES
from puzzlemill.text.decode import clean_text, is_narrow
from puzzlemill.text.files import File, FilePath, checked_file, file_name, reading
from puzzlemill.text.rows import json_rows

_PIECE = 1 << 16


def line_runs(path: FilePath) -> Iterator[list[str]]:
    """The clean lines of a file or of standard input, in runs. An empty run says that the next may be long in coming.

    Plain, gzip and xz files may be of any size. A zip, UTF-16 or JSON file is read whole, within the usual limit.
    """
    name = file_name(path)
    with ExitStack() as stack:
        with reading(name):
            source = sys.stdin.buffer if os.fspath(path) == "-" else stack.enter_context(open(path, "rb"))
        pieces = _pieces(name, source)
        held = next(pieces, b"")
        is_json = held.lstrip(b"\xef\xbb\xbf \r\n").startswith((b"[", b"{"))
        if is_json or held.startswith(b"PK\x03\x04") or not is_narrow(held):
            yield from _whole(name, held, pieces)
            return
        while held:
            # A last CR may be half of a CRLF.
            end = max(held.rfind(b"\n"), held.rfind(b"\r", 0, -1)) + 1
            if end:
                yield clean_text(File(name, held[:end])).split("\n")[:-1]
            if not _is_ready(source):
                yield []
            more, held = next(pieces, b""), checked_file(f"a line of {name}", held[end:]).data
            if not more:
                yield clean_text(File(name, held)).split("\n")
                return
            held += more


def _pieces(name: str, source: BinaryIO) -> Iterator[bytes]:
    import gzip
    import lzma
    import zlib

    buffered: Any = source if hasattr(source, "peek") else io.BufferedReader(cast(io.RawIOBase, source))
    opening = buffered.peek(2)[:2]
    stream = gzip.open(buffered) if opening == b"\x1f\x8b" else lzma.open(buffered) if opening == b"\xfd7" else buffered  # noqa: SIM115
    try:
        while piece := stream.read1(_PIECE):
            yield piece
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise InputError.about(name, f"cannot be read to its end: {error}") from None


def _whole(name: str, first: bytes, rest: Iterator[bytes]) -> Iterator[list[str]]:
    data = bytearray(first)
    while len(data) <= MAX_FILE_BYTES and (piece := next(rest, b"")):
        data += piece
    text = clean_text(checked_file(name, bytes(data)))
    items = json_rows(name, text)
    lines = text.split("\n") if items is None else ["/".join(item.cells) for item in items]
    for start in range(0, len(lines), 4096):
        yield lines[start : start + 4096]


def _is_ready(source: BinaryIO) -> bool:
    try:
        return bool(select.select([source], [], [], 0)[0])
    except (OSError, ValueError):  # It is no file of the system's, so it never keeps a reader waiting.
        return True
