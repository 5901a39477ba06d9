"""Settling what earlier versions guessed: sources get `encoding:` and `columns:`, and the user's own files UTF-8."""

import glob
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any

from puzzlemill.collection.recipe import RECORD, is_running
from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import declared_encoding
from puzzlemill.pages.texts import OWN_TEXTS
from puzzlemill.pipeline.config import DECLARATIONS, Settings, load_config
from puzzlemill.pipeline.paths import COLLECTIONS
from puzzlemill.pipeline.remotes import with_affix_url, with_local_copies
from puzzlemill.pipeline.sources import EVERY_SOURCE, affix_file, as_list, lexicon_files, localised, matching, told
from puzzlemill.puzzles.grid.phrases import EVERY_CELL, read_phrase_list
from puzzlemill.store.workspace import ADD, CONFIG, REMOVE, own_file
from puzzlemill.text.decode import decode
from puzzlemill.text.entries import read_entries
from puzzlemill.text.files import File, is_packed, read_own_file
from puzzlemill.text.rows import content, find_separator
from puzzlemill.text.wording import listed
from puzzlemill.workspace.config_text import with_values
from puzzlemill.workspace.copies import replace_keeping_copy
from puzzlemill.workspace.guesses import guessed_columns, guessed_encoding, in_utf8, is_mixed, needs_columns

# The last keys of the sources that are not read as lists of words, and so take no columns.
_NO_TABLES = ("lists", "inflections", "phrases", "not_phrases", "bigrams", "model_pairs")
_NEVER_GUESSED = ("stems", "definitions", "evidence.dictionaries", "evidence.judgements")  # They are newer than that.


def settle(root: Path) -> Iterator[str]:
    """Makes the workspace read as it did, now that nothing is guessed, and says what was done."""
    yield from _resaved(root, CONFIG)
    config = load_config(str(root / CONFIG))
    yield from _resaved(root, OWN_TEXTS)
    for name in config["lexicons"]:
        pairs = [each for step in DECLARATIONS.values() for each in step.query_files]
        for file in filter(None, [*(source.own_file for source in EVERY_SOURCE), *pairs]):
            yield from _resaved(root, own_file(name, file), read_entries if file in (ADD, REMOVE) else None)
    for name, settings in config.get("collections", {}).items():
        yield from _resaved_record(root, f"{COLLECTIONS}/{name}/{RECORD}")
        for options in filter(None, settings["puzzles"].values()):
            for option, read in (("find", read_phrase_list), ("avoid", read_entries), ("pairs", None)):
                paths = glob.glob(str(options.get(option, "")), root_dir=root, recursive=True)
                for path in [] if {"encoding", "columns"} & options.keys() else sorted(paths):
                    yield from _resaved(root, path, read)
    yield from _named_in_config(root, config)
    for name, settings in config.get("collections", {}).items():
        if "site_ahead" not in settings and is_running(settings, str(root / COLLECTIONS / name)):
            yield (
                f"The site of {name} will hold no day later than tomorrow. Unless you build and upload it every day, "
                f"give the collection site_ahead: N in {CONFIG}, for the N days that it must last."
            )


def _resaved(root: Path, name: str, read: Callable[[File], object] | None = None) -> Iterator[str]:
    """Saves a file that config.yaml cannot describe as UTF-8, and with a header if `read` needs one."""
    if not (root / name).is_file() or is_packed((file := read_own_file(root / name)).data):
        return
    done = []
    if guessed_encoding(file):
        file = file._replace(data=in_utf8(file.data))
        done.append("as UTF-8, taking any other line for Windows-1252")
    if read and needs_columns(read, file) and not content(file).lstrip().startswith("{"):
        separator = find_separator([line for line in content(file).split("\n") if line.strip()])
        header = separator.join(guessed_columns(file) if read is read_entries else EVERY_CELL)
        file = file._replace(data=f"{header}\n{decode(file)}".encode())
        done.append(f'with the header "{header}", by which it was read')
    if done:
        yield f"Saved {name} {listed(done)}; the old one is {replace_keeping_copy(root, name, file.data)}."


def _resaved_record(root: Path, name: str) -> Iterator[str]:
    """A record must be UTF-8, where other files may be any Unicode."""
    if (root / name).is_file() and not json.detect_encoding((file := read_own_file(root / name)).data).startswith(
        "utf-8"
    ):
        yield f"Saved {name} as UTF-8; the old one is {replace_keeping_copy(root, name, decode(file).encode())}."
    yield from _resaved(root, name)


def _named_in_config(root: Path, config: Settings) -> Iterator[str]:
    """Gives each source in config.yaml the options that were guessed for it."""
    values: dict[tuple[str, ...], Any] = {}
    for name, settings in config["lexicons"].items():
        for source in dict.fromkeys(["words", *(each.key for each in EVERY_SOURCE if each.key)]):
            if source in _NEVER_GUESSED:
                continue
            keys = source.split(".")
            old = reduce(lambda above, key: (above or {}).get(key), keys, settings)
            new: list[Any] = []
            for item in as_list(old or []):
                yield from _settled(root, name, settings, source, item, new)
            if new != as_list(old or []):
                values["lexicons", name, *keys] = new if isinstance(old, list) or len(new) > 1 else new[0]
    if values:
        text = with_values(decode(read_own_file(root / CONFIG)), values)
        copy = replace_keeping_copy(root, CONFIG, text.encode())
        yield f"Wrote those options into {CONFIG}, where you can change them; the old one is {copy}."


def _settled(root: Path, name: str, settings: Settings, source: str, item: Any, new: list[Any]) -> Iterator[str]:
    """Adds `item` of a source to `new`, with the options that it needs. A glob is followed by its files in need."""
    new.append(item)
    given = item if isinstance(item, dict) else {"url" if "://" in item else "path": item}
    with suppress(InputError):  # A build will say what is wrong with it.
        local = with_local_copies(with_affix_url(given) if source == "words" else given, [])
        local = local if isinstance(local, dict) else {"path": local}
        every = localised({name: settings})[0][name]
        encodings, columns = (told(option, every, str(root)) for option in ("encoding", "columns"))
        paths = matching([local["path"]], str(root))
        is_glob = paths != [local["path"]] and glob.has_magic(local["path"])
        if source == "words":
            paths = [path for path in paths if path in lexicon_files(name, every, str(root))[0]["words"]]
        for path in paths:
            file = read_own_file(root / path)._replace(encoding=encodings.get(path))
            affixes = local.get("affixes") or affix_file(path, str(root))
            if affixes:
                aff = read_own_file(root / (affixes if isinstance(affixes, str) else affixes["path"]))
                encoding = (
                    None if file.encoding or declared_encoding(aff) else guessed_encoding(file) or guessed_encoding(aff)
                )
            elif (encoding := guessed_encoding(file)) and "url" not in given and is_mixed(file):
                yield from _resaved(root, path)
                file, encoding = read_own_file(root / path), None
            is_table = not affixes and source.rpartition(".")[2] not in _NO_TABLES and path not in columns
            header = guessed_columns(file._replace(encoding=file.encoding or encoding)) if is_table else ()
            options = {key: value for key, value in (("encoding", encoding), ("columns", ",".join(header))) if value}
            if options:
                new[len(new) - (not is_glob) :] = [given | ({"path": path} if is_glob else {}) | options]
                told_of = listed([f"{key}: {value}" for key, value in options.items()])
                yield f"Gave {path} of {name} {told_of}, by which it was read."
