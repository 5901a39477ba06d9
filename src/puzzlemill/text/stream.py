"""A file's lines as they arrive, for batches too large to hold."""

import codecs
import io
import json
import select
from collections.abc import Iterator
from itertools import chain
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_FILE_BYTES
from puzzlemill.text.decode import check_is_text, tidy, undecodable
from puzzlemill.text.files import COMMAND_ENCODING, FilePath, checked_file, file_name, open_file, unpacking
from puzzlemill.text.nested import nested_rows

_PIECE = 1 << 16


def line_runs(path: FilePath) -> Iterator[list[str]]:
    """The clean lines of a file or of standard input, in runs. An empty run says that the next may be long in coming.

    JSON is read whole, within the usual limit, and each item is a line with / between its cells.
    """
    name, held = file_name(path), ""
    with open_file(path) as source, unpacking(name, source) as stream:
        pieces = _decoded(name, stream)
        first = next(pieces).removeprefix("\ufeff")
        is_json = first.lstrip().startswith(("[", "{"))
        for piece in chain([first], pieces):
            check_is_text(name, piece)
            held += piece
            if len(held) > MAX_FILE_BYTES:
                checked_file(f"a line of {name}", held.encode())
            if not is_json:
                whole, line_end, held = held.rpartition("\n")
                if line_end:
                    yield tidy(whole).split("\n")
                if not _is_ready(source):
                    yield []
    items = nested_rows(name, tidy(held), keys=False, under=("boards",))
    lines = tidy(held).split("\n") if items is None else ["/".join(cells) for _, cells in items]
    for start in range(0, len(lines), 4096):
        yield lines[start : start + 4096]


def _decoded(name: str, stream: Any) -> Iterator[str]:
    """The text of `stream` in pieces, with LF line ends."""
    encoding, lines = COMMAND_ENCODING.get() or json.detect_encoding(stream.peek(4)), 0
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    try:
        while piece := stream.read1(_PIECE):
            yield (text := decoder.decode(piece))
            lines += text.count("\n")
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        raise undecodable(name, encoding, error, lines) from None
    except UnicodeError as error:  # A stream of UTF-16 or UTF-32 needs its mark, or its byte order in its name.
        raise InputError.about(name, f"cannot be read: {error}", option="encoding") from None


def _is_ready(source: Any) -> bool:
    try:
        return bool(select.select([source], [], [], 0)[0])
    except (OSError, ValueError):  # It is no file of the system's, so it never keeps a reader waiting.
        return True
