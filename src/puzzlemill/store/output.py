"""The files that a command is asked to write. None may be one of its inputs, or have a name that belies it."""

import os
import sys
from collections.abc import Iterable
from typing import NamedTuple

from puzzlemill.errors import InputError
from puzzlemill.store.atomic import check_writable, explained, save_file, temporary_name
from puzzlemill.text.files import COMMAND_INPUTS


class Content(NamedTuple):
    """What an output holds, and the suffixes that say so, the usual one first."""

    name: str
    suffixes: tuple[str, ...]


HTML = Content("HTML", (".html", ".htm"))
PDF = Content("a PDF", (".pdf",))
SVG = Content("SVG", (".svg", ".xml"))
WORDS = Content("plain text", (".txt", ".text", ".csv", ".tsv", ".md"))
TREE = Content("a tree, as text or Parquet", (".txt", ".parquet", ".text"))
DICTIONARY = Content("a pickle or JSON", (".pickle", ".json", ".pkl"))

# The suffixes that promise some format. Any other, or none, promises nothing.
_PROMISES = {suffix for content in (HTML, PDF, SVG, WORDS, TREE, DICTIONARY) for suffix in content.suffixes}.union(
    (".ps", ".eps", ".epub", ".rtf", ".tex", ".doc", ".docx", ".odt", ".xls", ".xlsx", ".ods", ".ppt", ".pptx"),
    (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".svgz"),
    (".gz", ".xz", ".bz2", ".zst", ".zip", ".7z", ".tar", ".tgz"),
    (".jsonl", ".ndjson", ".yaml", ".yml", ".toml", ".py", ".js", ".ts", ".css"),
    (".arrow", ".feather", ".npy", ".db", ".sqlite"),
)


def write_output(path: str, data: bytes, content: Content, inputs: Iterable[str] = ()) -> None:
    """Writes a file that the user asked for, or standard output for `-`. `inputs` add to those of the command."""
    if path == "-":
        sys.stdout.buffer.write(data)
        return
    check_output(path, content, inputs)
    save_file(path, data)


def check_output(path: str, content: Content, inputs: Iterable[str] = ()) -> None:
    """Refuses now, before long work, an output that `write_output` would refuse after it."""
    if path == "-":
        return
    if os.path.isdir(path):
        raise InputError.about(path, "cannot be written: it is a folder")
    read = [*COMMAND_INPUTS.get([]), *(os.stat(each) for each in inputs if os.path.exists(each))]
    if os.path.isfile(path) and any(os.path.samestat(os.stat(path), each) for each in read):
        raise InputError.about(path, "is an input too, and would be lost", remedy="name another output")
    if (suffix := os.path.splitext(path)[1].lower()) in _PROMISES and suffix not in content.suffixes:
        cause = f"would hold {content.name}, which {suffix} belies"
        raise InputError.about(path, cause, remedy=f"end its name in {content.suffixes[0]}")
    check_writable(path)
    if os.path.isfile(path) or not os.path.exists(path):
        with explained(path):
            os.makedirs(os.path.dirname(os.path.realpath(path)), exist_ok=True)
            open(trial := temporary_name(os.path.realpath(path)), "xb").close()
            os.remove(trial)
