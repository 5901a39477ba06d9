"""Editing a lexicon's add.txt and remove.txt."""

import os
from collections.abc import Iterable

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import items
from puzzlemill.lexicon.edits import move_words
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.pipeline.config import letters_in, load_config
from puzzlemill.store.workspace import ADD, CONFIG, REMOVE, own_file, require_workspace
from puzzlemill.text.files import FilePath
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
