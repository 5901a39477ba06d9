"""From a lexicon's settings to the files that they name."""

import glob
import os
import re
from collections.abc import Collection, Sequence

from puzzlemill.errors import InputError
from puzzlemill.pipeline.config import Settings
from puzzlemill.store.workspace import ADD, BANNED, PAIRS, REMOVE, own_file

Roles = dict[str, list[str]]  # Paths, by the part that they play in a step.


def matching_paths(patterns: str | Sequence[str], exclude: Collection[str] = ()) -> list[str]:
    """The files that `patterns` name, in order. A glob must match some, and passes over those in `exclude`."""
    paths = []
    excluded = set(map(os.path.realpath, exclude))
    for pattern in map(os.path.expanduser, [patterns] if isinstance(patterns, str) else patterns):
        if os.path.exists(pattern) or not re.search(r"[*?[]", pattern):
            paths.append(os.path.normpath(pattern))
            continue
        found = sorted(filter(os.path.isfile, glob.glob(pattern, recursive=True)))
        if not (found := [os.path.normpath(path) for path in found if os.path.realpath(path) not in excluded]):
            raise InputError(f"{pattern} matches no file")
        paths += found
    return list(dict.fromkeys(paths))


def lexicon_files(name: str, settings: Settings) -> tuple[Roles, list[Settings]]:
    """The files of the lexicon step, named as in `Sources`, and for each word source its path, affix file and tier."""
    offensive = settings.get("offensive", {})
    roles = {
        "frequency": matching_paths(settings.get("frequency", {}).get("file", [])),
        "keep": matching_paths(settings.get("filters", {}).get("keep", [])),
        "add": _if_present(own_file(name, ADD)),
        "remove": _if_present(own_file(name, REMOVE)),
        "offensive": matching_paths(offensive.get("lists", [])),
        "allow": matching_paths(offensive.get("allow", [])),
        "inflections": matching_paths(offensive.get("inflections", [])),
    }
    # data/raw/en/*.txt must not make words of remove.txt.
    others = [path for files in (roles, chain_files(name, settings)) for paths in files.values() for path in paths]
    others.append(own_file(name, BANNED))
    sources: list[Settings] = []
    for source in [settings["words"]] if isinstance(settings["words"], str) else settings["words"]:
        options = {"path": source} if isinstance(source, str) else source
        paths = matching_paths(options["path"], others)
        affixes = {path: options.get("affixes") or _affix_file(path) for path in paths}
        for path in paths:
            if path not in affixes.values():
                sources.append({"path": path, "affixes": affixes[path], "tier": options.get("tier")})
    roles["words"] = [source["path"] for source in sources]
    roles["affixes"] = [source["affixes"] for source in sources if source["affixes"]]
    return roles, sources


def wordle_files(settings: Settings) -> Roles:
    """The files of the Wordle step."""
    wordle = settings.get("puzzles", {}).get("wordle") or {}
    return {role: matching_paths(wordle.get(role, [])) for role in ("answers", "guesses")}


def chain_files(name: str, settings: Settings) -> Roles:
    """The files of the chain step."""
    chain = settings.get("puzzles", {}).get("chain") or {}
    roles = {role: matching_paths(chain.get(role, [])) for role in ("phrases", "bigrams", "function_words")}
    offensive = matching_paths(settings.get("offensive", {}).get("lists", []))
    return {**roles, "offensive": offensive, "pairs": _if_present(own_file(name, PAIRS))}


def _if_present(path: str) -> list[str]:
    return [path] if os.path.lexists(path) else []


def _affix_file(path: str) -> str | None:
    """For a Hunspell x.dic, the x.aff beside it; either may be compressed."""
    parts = re.fullmatch(r"(?i)(.*)\.dic(\.gz|\.xz|\.zip)?", path)
    if not parts:
        return None
    beside = [
        f"{parts[1]}.{aff}{packing}" for packing in (parts[2] or "", "", ".gz", ".xz", ".zip") for aff in ("aff", "AFF")
    ]
    return next(filter(os.path.exists, beside), beside[0])
