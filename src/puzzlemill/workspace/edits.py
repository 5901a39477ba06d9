"""Editing a lexicon's add.txt and remove.txt, without disturbing what the user wrote in them."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.lexicon.filters import spell
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.pipeline.config import letters_in, load_config
from puzzlemill.store.atomic import check_writable, locked_folder, remove_leftovers, write_file
from puzzlemill.store.workspace import ADD, CONFIG, REMOVE, own_file, require_workspace
from puzzlemill.text.draft import Draft
from puzzlemill.text.entries import read_entries
from puzzlemill.text.files import File, FilePath, read_file
from puzzlemill.text.letters import Letters, with_final_form
from puzzlemill.text.wording import listed


def add_words(words: Iterable[str], *, lexicon: str = "en", workspace: FilePath | None = None) -> list[str]:
    """Lists `words` in add.txt and takes them off remove.txt, for the next build. Returns those that this changed."""
    return _edit(words, lexicon, workspace, ADD, REMOVE)


def remove_words(words: Iterable[str], *, lexicon: str = "en", workspace: FilePath | None = None) -> list[str]:
    """Lists `words` in remove.txt and takes them off add.txt, for the next build. Returns those that this changed."""
    return _edit(words, lexicon, workspace, REMOVE, ADD)


def _edit(words: Iterable[str], lexicon: str, workspace: FilePath | None, onto: str, off: str) -> list[str]:
    root = require_workspace(workspace)
    lexicons = load_config(os.path.join(root, CONFIG))["lexicons"]
    if lexicon not in lexicons:
        raise InputError(f'{CONFIG} has no lexicon "{lexicon}", only {listed(list(lexicons))}')
    alphabet = lexicons[lexicon]["alphabet"]
    letters = letters_in(lexicons[lexicon])
    spelled = [letters.fold(word) for word in items(words)]
    for word in spelled:
        if not 0 < len(word) <= MAX_WORD_LENGTH or not set(word) <= set(alphabet):
            raise InputError(f'"{word}" cannot be a word of {lexicon}: it must be 1 to {MAX_WORD_LENGTH} of {alphabet}')
    target, other = (os.path.join(root, own_file(lexicon, name)) for name in (onto, off))
    return move_words(spelled, target, other, letters)


def move_words(words: Sequence[str], onto: str, off: str, letters: Letters) -> list[str]:
    """Lists `words` in the file `onto` and drops them from `off`, or changes neither. Returns those that moved."""
    with locked_folder(os.path.dirname(onto)):
        target, other = (read_file(path) if os.path.exists(path) else File(path, b"") for path in (onto, off))
        present, opposed = _words(target, letters), _words(other, letters)
        new = [word for word in dict.fromkeys(words) if word not in present]
        dropped = [word for word in words if word in opposed]
        edits = []
        if new:
            added = Draft(target).edited({}, list(map(with_final_form, new)))
            edits.append(_checked(added, {*present, *new}, letters))
        if dropped:
            rest = Draft(other).edited({line: None for word in dropped for line in opposed[word]})
            edits.append(_checked(rest, set(opposed) - set(dropped), letters))
        for file in edits:
            check_writable(file.name)
        for file in edits:
            remove_leftovers(file.name)
            write_file(file.name, file.data)
        return list(dict.fromkeys(new + dropped))


def _words(file: File, letters: Letters) -> dict[str, list[int]]:
    """Each word as a build would read it, with its lines."""
    entries = read_entries(file, bare_header=False)
    lines: dict[str, list[int]] = {}
    for word, line in zip(spell(entries["entry"], letters), entries["line"], strict=True):
        lines.setdefault(word, []).append(line)
    return lines


def _checked(edited: File, expected: set[str], letters: Letters) -> File:
    """`edited` itself, if a build would read just the `expected` words from it."""
    with suppress(InputError):
        if set(_words(edited, letters)) == expected:
            return edited
    raise InputError.about(
        edited.name, "does not hold one word a line, so it is left as it is", remedy="edit it by hand"
    )
