"""Changing a pair file without disturbing what the user wrote in it. Each change is on disk when its call returns."""

import os
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.puzzles.chain.pair_rows import HEADER, Pair, is_link, parse_pairs, read_table
from puzzlemill.store.atomic import check_writable, lock_folder, remove_leftovers, save_file
from puzzlemill.text.draft import Draft
from puzzlemill.text.files import File, checked_encoding, read_file
from puzzlemill.text.letters import Letters, with_final_form
from puzzlemill.text.rows import SAMPLE_ROWS, content, find_separator

_NO_LANGUAGE = Letters()


class PairFile:
    """The pair file at `path`, which need not exist yet. `spell` says when two words are the same."""

    def __init__(
        self, path: str, spell: Callable[[str], str], *, letters: Letters = _NO_LANGUAGE, encoding: str | None = None
    ) -> None:
        self.path, self._spell, self._letters = path, spell, letters
        self._file = File(path, b"", checked_encoding(encoding))
        self._pairs: dict[Pair, None] = {}
        self._row: Callable[[Pair], bytes] | None = None  # Set once the file is known to take a row by a plain append.

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other editors out of the file's folder. Every change must be made under it."""
        try:
            lock = lock_folder(os.path.dirname(os.path.realpath(self.path)))
        except OSError as error:
            raise InputError.about(self.path, f"cannot be written: {error.strerror}") from None
        try:
            remove_leftovers(self.path)
            yield
        finally:
            os.close(lock)

    def pairs(self) -> dict[Pair, None]:
        """The file's pairs in order, as they are at this moment."""
        file = self._file._replace(data=read_file(self.path).data if os.path.lexists(self.path) else b"")
        if file != self._file:
            self._pairs, self._file, self._row = self._parsed(file), file, None
        return self._pairs

    def create(self) -> None:
        """Makes the file if there is none."""
        if not os.path.lexists(self.path):
            save_file(self.path, f"{','.join(HEADER)}\n".encode(self._file.encoding or "utf-8"))

    def add(self, pair: Pair) -> None:
        """Appends a pair that the file lacks."""
        self.create()
        expected = self.pairs()
        check_writable(self.path)
        if self._row:
            self._append(self._row(pair))
        else:
            with warnings.catch_warnings(action="ignore", category=InputWarning):  # They were given when it was read.
                draft, line = Draft(self._file), self._line_maker()
            edited = self._checked(draft.edited({}, [line(pair)]), {**expected, pair: None})
            if edited.data.startswith(self._file.data):
                self._append(edited.data[len(self._file.data) :])
            else:
                save_file(self.path, edited.data)
            self._file = edited
            self._row = lambda later: draft.ending([line(later)])
        expected[pair] = None

    def remove(self, unwanted: Pair) -> None:
        """Takes a pair out of every row that has it."""
        expected = {pair: None for pair in self.pairs() if pair != unwanted}
        self._filter(lambda pair: pair != unwanted, expected, tidy=False)

    def dedupe(self) -> int:
        """Drops repeats, and puts rows in lower case without stray spaces. Returns how many were dropped."""
        expected, seen = self.pairs(), list[Pair]()
        first: set[Pair] = set()

        def is_first(pair: Pair) -> bool:
            seen.append(pair)
            is_new = pair not in first
            first.add(pair)
            return is_new

        self._filter(is_first, expected, tidy=True)
        return len(seen) - len(first)

    def _parsed(self, file: File) -> dict[Pair, None]:
        pairs = parse_pairs(file, letters=self._letters)
        return {(self._spell(parent), self._spell(child)): None for parent, child in pairs}

    def _separator(self) -> str:
        lines = [line for line in content(self._file).split("\n") if line.strip()]
        separator = find_separator(lines[:SAMPLE_ROWS])
        return separator if any(separator in line for line in lines) else ","

    def _line_maker(self) -> Callable[[Pair], str]:
        """What writes a pair as a line of this file: with its separator, and in the columns of its header."""
        table, separator = read_table(self._file), self._separator()
        places = table.parent(), table.children(table.names or list(HEADER))[0]

        def line(pair: Pair) -> str:
            cells = dict(zip(places, map(with_final_form, pair), strict=True))
            return separator.join(cells.get(at, "") for at in range(max(places) + 1))

        return line

    def _append(self, row: bytes) -> None:
        with open(self.path, "ab", buffering=0) as stream:
            try:
                if stream.write(row) < len(row):
                    raise InputError.about(self.path, "cannot be written: the disk is full")
                os.fsync(stream.fileno())
            except (OSError, InputError):
                stream.truncate(len(self._file.data))  # Half a row would pass for another pair.
                raise
        self._file = self._file._replace(data=self._file.data + row)

    def _filter(self, keeps: Callable[[Pair], bool], expected: dict[Pair, None], tidy: bool) -> None:
        """Rewrites the file without the pairs that `keeps` turns down."""
        with warnings.catch_warnings(action="ignore", category=InputWarning):
            draft = Draft(self._file)
            edited = self._checked(draft.edited(self._changes(draft.lines, keeps, tidy)), expected)
        if edited != self._file:
            save_file(self.path, edited.data)
        self._file, self._pairs, self._row = edited, expected, None

    def _changes(self, lines: list[str], keeps: Callable[[Pair], bool], tidy: bool) -> dict[int, str | None]:
        """The new text of each line that changes. Remarks, and cells that are no words, stay as they are."""
        changes: dict[int, str | None] = {}
        table, separator = read_table(self._file), self._separator()
        column = table.parent()
        for number, cells in table.rows:
            children = [at for at in table.children(cells) if is_link(cells[at])]
            if not children or column >= len(cells) or not is_link(cells[column]):
                continue
            dropped = [at for at in children if not keeps((self._spell(cells[column]), self._spell(cells[at])))]
            if not tidy and not dropped:
                continue
            written = [_quoted(cell, separator) for cell in cells]
            for at in (column, *children):
                written[at] = "" if at in dropped else self._letters.lower(cells[at])
            has_child = any(written[at] for at in table.children(cells))
            if table.children(cells) == list(range(1, len(cells))):  # No later column has a place to keep.
                written = list(filter(None, written))
            remark = re.search(r"[ \t]#[ \t].*", "".join(lines[number - 1 : number]))
            changes[number] = (separator.join(written) * has_child + (remark[0] if remark else "")).strip(" ") or None
        return changes

    def _checked(self, edited: File, expected: dict[Pair, None]) -> File:
        """`edited` itself, if a query would read just the `expected` pairs from it."""
        with suppress(InputError), warnings.catch_warnings(action="ignore", category=InputWarning):
            if self._parsed(edited) == expected:
                return edited
        cause = "is not in plain rows of one kind, so it is left as it is"
        raise InputError.about(self.path, cause, remedy="edit it by hand")


def _quoted(cell: str, separator: str) -> str:
    return '"{}"'.format(cell.replace('"', '""')) if separator in cell or '"' in cell else cell
