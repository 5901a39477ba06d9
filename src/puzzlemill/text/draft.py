"""Changing some lines of a user's file, and no byte of the others."""

import codecs
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from puzzlemill.errors import InputError
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File, unpack


class Draft:
    """The `lines` of a file, to be written back in the encoding and with the line ends that it has.

    Only a file in UTF-16 or UTF-32 changes throughout: it becomes plain UTF-8.
    """

    def __init__(self, file: File) -> None:
        self._file = file
        if unpack(file) != file.data:
            raise self._refusal("is compressed", "unpack it first")
        found = codecs.lookup(file.encoding or json.detect_encoding(file.data)).name
        if found.startswith(("utf-16", "utf-32")):  # Few editors can open those, and nothing is lost.
            self._file = file = File(file.name, decode(file).encode())
        self._encoding = "utf-8" if found.startswith("utf") else found
        text = ""
        with suppress(UnicodeError):
            text = file.data.decode(self._encoding)
        if text.encode(self._encoding, "replace") != file.data:
            raise self._refusal(f"cannot be read exactly as {found}", "name its encoding with --encoding")
        self._mark = "\ufeff" * text.startswith("\ufeff")
        self._written = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text.removeprefix(self._mark))
        self.lines = [line.rstrip("\r\n") for line in self._written]
        self._line_end = "".join(self._written[:1]).removeprefix("".join(self.lines[:1])) or "\n"

    def edited(self, changed: Mapping[int, str | None], added: Sequence[str] = ()) -> File:
        """The file with other text on some lines, by their numbers; without those that are None; and with more."""
        parts = list(self._written)
        for number, line in changed.items():
            if not 0 < number <= len(parts):  # An item of JSON has a number, but no line of its own.
                raise self._refusal("is not in plain lines", "edit it by hand")
            old = self.lines[number - 1]
            parts[number - 1] = "" if line is None else line + parts[number - 1].removeprefix(old)
        text = "".join(parts)
        if added and text and not text.endswith(("\r", "\n")):
            text += self._line_end
        return self._file._replace(data=self._encoded(self._mark + text) + self.ending(added))

    def ending(self, lines: Sequence[str]) -> bytes:
        """The bytes that add `lines` to the file, once it ends in a line end."""
        return self._encoded("".join(line + self._line_end for line in lines))

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._encoding)
        except UnicodeEncodeError as error:
            cause = f'is read as {self._encoding}, which has no "{text[error.start]}"'
            raise self._refusal(cause, "name its encoding with --encoding, or save it as UTF-8") from None

    def _refusal(self, cause: str, remedy: str) -> InputError:
        return InputError.about(self._file.name, f"{cause}, so it is left as it is", remedy=remedy)
