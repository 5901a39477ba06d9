"""Changing a pair file without disturbing what the user wrote in it. Each change is on disk when its call returns."""

import os
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.puzzles.chain.pair_rows import HEADER, Pair, is_link, parse_pairs
from puzzlemill.store.atomic import lock_folder, write_output
from puzzlemill.text.decode import decode
from puzzlemill.text.files import File, read_file
from puzzlemill.text.rows import content, find_separator, read_rows


class PairFile:
    """The pair file at `path`, which need not exist yet. `spell` says when two words are the same."""

    def __init__(self, path: str, spell: Callable[[str], str]) -> None:
        self.path, self._spell = path, spell
        self._file = File(path, b"")
        self._pairs: dict[Pair, None] = {}
        self._separator: str | None = None  # Set once the file is known to take a row by a plain append.

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other editors out of the file's folder. Every change must be made under it."""
        try:
            lock = lock_folder(os.path.dirname(os.path.realpath(self.path)))
        except OSError as error:
            raise InputError.about(self.path, f"cannot be written: {error.strerror}") from None
        try:
            yield
        finally:
            os.close(lock)

    def pairs(self) -> dict[Pair, None]:
        """The file's pairs in order, as they are at this moment."""
        file = read_file(self.path) if os.path.lexists(self.path) else File(self.path, b"")
        if file != self._file:
            self._pairs, self._file, self._separator = self._parsed(file), file, None
        return self._pairs

    def create(self) -> None:
        """Makes the file if there is none."""
        if not os.path.lexists(self.path):
            write_output(self.path, f"{','.join(HEADER)}\n".encode())

    def add(self, pair: Pair) -> None:
        """Appends a pair that the file lacks."""
        self.create()
        expected = self.pairs()
        if self._separator is None:
            separator = self._dialect()
            self._rewrite([*self._lines(), separator.join(pair)], {**expected, pair: None})
            self._separator = separator
            return
        row = f"{self._separator.join(pair)}\n".encode()
        with open(self.path, "ab", buffering=0) as stream:
            try:
                if stream.write(row) < len(row):
                    raise InputError.about(self.path, "cannot be written: the disk is full")
                os.fsync(stream.fileno())
            except (OSError, InputError):
                stream.truncate(len(self._file.data))  # Half a row would pass for another pair.
                raise
        self._file, expected[pair] = File(self.path, self._file.data + row), None

    def remove(self, unwanted: Pair) -> None:
        """Takes a pair out of every row that has it."""
        expected = {pair: None for pair in self.pairs() if pair != unwanted}
        self._rewrite(self._filtered(lambda pair: pair != unwanted, tidy=False), expected)

    def dedupe(self) -> int:
        """Drops repeats, and puts rows in lower case without stray spaces. Returns how many were dropped."""
        expected, seen = self.pairs(), list[Pair]()
        first: set[Pair] = set()

        def is_first(pair: Pair) -> bool:
            seen.append(pair)
            is_new = pair not in first
            first.add(pair)
            return is_new

        self._rewrite(self._filtered(is_first, tidy=True), expected)
        return len(seen) - len(first)

    def _parsed(self, file: File) -> dict[Pair, None]:
        return {(self._spell(parent), self._spell(child)): None for parent, child in parse_pairs(file)}

    def _lines(self) -> list[str]:
        return decode(self._file).removesuffix("\n").split("\n") if self._file.data else []

    def _dialect(self) -> str:
        lines = [line for line in content(self._file).split("\n") if line.strip()]
        separator = find_separator(lines)
        return separator if any(separator in line for line in lines) else ","

    def _filtered(self, keeps: Callable[[Pair], bool], tidy: bool) -> list[str]:
        """The lines, less the pairs that `keeps` turns down. Remarks, and cells that are no words, stay as they are."""
        lines: list[str | None] = [*self._lines()]
        separator = self._dialect()
        for at, (number, (parent, *children)) in enumerate(read_rows(self._file)):
            is_header = not at and (parent.lower(), *map(str.lower, children[:1])) == HEADER
            if is_header or not is_link(parent) or not any(map(is_link, children)):
                continue
            spelled = self._spell(parent)
            kept = [child for child in children if not is_link(child) or keeps((spelled, self._spell(child)))]
            if tidy or kept != children:
                cells = filter(None, (parent, *kept))
                written = [cell.lower() if is_link(cell) else '"{}"'.format(cell.replace('"', '""')) for cell in cells]
                remark = re.search(r"[ \t]#[ \t].*", lines[number - 1] or "")
                row = (separator.join(written) if written[1:] else "") + (remark[0] if remark else "")
                lines[number - 1] = row.strip() or None
        return [line for line in lines if line is not None]

    def _rewrite(self, lines: list[str], expected: dict[Pair, None]) -> None:
        """Gives the file these `lines`, if a query would then read just the `expected` pairs from it."""
        edited = File(self.path, "".join(f"{line}\n" for line in lines).encode())
        with suppress(InputError), warnings.catch_warnings():
            warnings.simplefilter("ignore", InputWarning)  # They were given when it was read.
            is_sound = self._parsed(edited) == expected
            if is_sound:
                self._file, self._pairs, self._separator = edited, expected, None
        if self._file is not edited:
            cause = "is not in plain rows of one kind, so it is left as it is"
            raise InputError.about(self.path, cause, remedy="edit it by hand")
        write_output(self.path, edited.data)
