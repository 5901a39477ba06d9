"""Changing add.txt and remove.txt without disturbing what the user wrote in them."""

import os
from collections.abc import Sequence
from contextlib import suppress

from puzzlemill.errors import InputError
from puzzlemill.lexicon.filters import spell
from puzzlemill.store.atomic import locked_folder, write_file
from puzzlemill.text.decode import decode
from puzzlemill.text.entries import read_entries
from puzzlemill.text.files import File, read_file
from puzzlemill.text.letters import Letters


def move_words(words: Sequence[str], onto: str, off: str, letters: Letters | str) -> list[str]:
    """Lists `words` in the file `onto` and drops them from `off`, or changes neither. Returns those that moved."""
    with locked_folder(os.path.dirname(onto)):
        target, other = (read_file(path) if os.path.exists(path) else File(path, b"") for path in (onto, off))
        present, opposed = _words(target, letters), _words(other, letters)
        new = [word for word in dict.fromkeys(words) if word not in present]
        dropped = [word for word in words if word in opposed]
        edits = []
        if new:
            edits.append(_checked(target, [*_lines(target), *new], {*present, *new}, letters))
        if dropped:
            gone = {line for word in dropped for line in opposed[word]}
            rest = [text for line, text in enumerate(_lines(other), 1) if line not in gone]
            edits.append(_checked(other, rest, set(opposed) - set(dropped), letters))
        for file in edits:
            write_file(file.name, file.data)
        return list(dict.fromkeys(new + dropped))


def _lines(file: File) -> list[str]:
    return decode(file).removesuffix("\n").split("\n") if file.data else []


def _words(file: File, letters: Letters | str) -> dict[str, list[int]]:
    """Each word as a build would read it, with its lines."""
    entries = read_entries(file, bare_header=False)
    lines: dict[str, list[int]] = {}
    for word, line in zip(spell(entries["entry"], letters), entries["line"], strict=True):
        lines.setdefault(word, []).append(line)
    return lines


def _checked(file: File, lines: list[str], expected: set[str], letters: Letters | str) -> File:
    """`file` with these `lines`, if a build would then read just the `expected` words from it."""
    edited = File(file.name, "".join(f"{line}\n" for line in lines).encode())
    with suppress(InputError):
        if set(_words(edited, letters)) == expected:
            return edited
    raise InputError.about(file.name, "does not hold one word a line, so it is left as it is", remedy="edit it by hand")
