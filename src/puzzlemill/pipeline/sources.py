"""From a lexicon's settings to the files that they name. Paths stay as written: relative to the workspace, `root`."""

import glob
import os
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.pipeline.config import Settings
from puzzlemill.pipeline.remotes import Remote, with_affix_url, with_local_copies
from puzzlemill.store.workspace import ADD, BANNED, PAIRS, REMOVE, own_file

Roles = dict[str, list[str]]  # Paths, by the part that they play in a step.

# For each step's roles, the keys that lead to their files in a lexicon's settings.
_KEYS = {
    "lexicon": {
        "frequency": "frequency.file",
        "keep": "filters.keep",
        "offensive": "offensive.lists",
        "allow": "offensive.allow",
        "inflections": "offensive.inflections",
    },
    "wordle": {role: f"puzzles.wordle.{role}" for role in ("answers", "guesses")},
    "chain": {
        **{role: f"puzzles.chain.{role}" for role in ("phrases", "bigrams", "function_words")},
        "offensive": "offensive.lists",
    },
}
_OWN = {"lexicon": {"add": ADD, "remove": REMOVE}, "chain": {"pairs": PAIRS}}


def localised(lexicons: Mapping[str, Settings]) -> tuple[dict[str, Settings], list[Remote]]:
    """Each lexicon's settings with the path of a local copy in place of every URL, and those URLs."""
    remotes: list[Remote] = []
    local = {
        name: with_local_copies({**settings, "words": list(map(with_affix_url, _items(settings["words"])))}, remotes)
        for name, settings in lexicons.items()
    }
    return local, remotes


def patterns(name: str, settings: Settings) -> list[str]:
    """Every path and glob at which a file would bear on the lexicon's build, whether or not one is there."""
    named = [each for keys in _KEYS.values() for key in keys.values() for each in _named(settings, key)]
    for source in _word_sources(settings):
        named += [source["path"], *([source["affixes"]] if "affixes" in source else _affix_files(source["path"]))]
    return [*map(os.path.expanduser, named), *(own_file(name, file) for own in _OWN.values() for file in own.values())]


def step_files(step: str, name: str, settings: Settings, root: str = "") -> Roles:
    """The files of one step, other than word sources."""
    roles = {role: _matching(_named(settings, key), root) for role, key in _KEYS.get(step, {}).items()}
    for role, file in _OWN.get(step, {}).items():
        roles[role] = [path] if os.path.lexists(os.path.join(root, path := own_file(name, file))) else []
    return roles


def lexicon_files(name: str, settings: Settings, root: str = "") -> tuple[Roles, list[Settings]]:
    """The files of the lexicon step, named as in `Sources`, and for each word source its path, affix file and tier."""
    roles, chain = (step_files(step, name, settings, root) for step in ("lexicon", "chain"))
    # data/raw/en/*.txt must not make words of remove.txt.
    others = [own_file(name, BANNED), *(path for files in (roles, chain) for paths in files.values() for path in paths)]
    sources: list[Settings] = []
    for options in _word_sources(settings):
        paths = _matching([options["path"]], root, others)
        affixes = {path: options.get("affixes") or _affix_file(path, root) for path in paths}
        for path in paths:
            if path not in affixes.values():
                sources.append({"path": path, "affixes": affixes[path], "tier": options.get("tier")})
    roles["words"] = [source["path"] for source in sources]
    roles["affixes"] = [source["affixes"] for source in sources if source["affixes"]]
    return roles, sources


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _named(settings: Settings, keys: str) -> list[str]:
    value: Any = settings
    for key in keys.split("."):
        value = (value or {}).get(key)
    return _items(value or [])


def _word_sources(settings: Settings) -> list[Settings]:
    return [{"path": source} if isinstance(source, str) else source for source in _items(settings["words"])]


def _matching(patterns: Sequence[str], root: str, exclude: Collection[str] = ()) -> list[str]:
    """The files that `patterns` name, in order. A glob must match some, and passes over those in `exclude`."""

    def real(path: str) -> str:
        return os.path.realpath(os.path.join(root, path))

    paths = []
    excluded = set(map(real, exclude))
    for pattern in map(os.path.expanduser, patterns):
        if os.path.exists(real(pattern)) or not re.search(r"[*?[]", pattern):
            paths.append(os.path.normpath(pattern))
            continue
        found = sorted(glob.glob(pattern, root_dir=root or None, recursive=True))
        if not (found := [path for path in found if os.path.isfile(real(path)) and real(path) not in excluded]):
            raise InputError(f"{pattern} matches no file")
        paths += map(os.path.normpath, found)
    return list(dict.fromkeys(paths))


def _affix_file(path: str, root: str) -> str | None:
    """For a Hunspell x.dic, the x.aff beside it."""
    beside = _affix_files(path)
    return next((each for each in beside if os.path.exists(os.path.join(root, each))), beside[0]) if beside else None


def _affix_files(path: str) -> list[str]:
    """The names that it may have, since either file may be compressed."""
    if not (parts := re.fullmatch(r"(?i)(.*)\.dic(\.gz|\.xz|\.zip)?", path)):
        return []
    packings = parts[2] or "", "", ".gz", ".xz", ".zip"
    return [f"{parts[1]}.{aff}{packing}" for packing in packings for aff in ("aff", "AFF")]
