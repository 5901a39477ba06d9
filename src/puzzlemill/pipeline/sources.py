"""From a lexicon's settings to the files that they name. Paths stay as written: relative to the workspace, `root`."""

import glob
import os
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.lexicon.declaration import LEXICON, Declaration, Source
from puzzlemill.lexicon.screening import is_shipped
from puzzlemill.pipeline.config import DECLARATIONS, Settings
from puzzlemill.pipeline.recipes import Roles
from puzzlemill.pipeline.remotes import Remote, with_affix_url, with_local_copies
from puzzlemill.store.workspace import own_file
from puzzlemill.text.files import checked_columns, checked_encoding

EVERY_SOURCE = [source for step in (LEXICON, *DECLARATIONS.values()) for source in step.sources.values()]


def localised(lexicons: Mapping[str, Settings]) -> tuple[dict[str, Settings], list[Remote]]:
    """Each lexicon's settings with the path of a local copy in place of every URL, and those URLs."""
    remotes: list[Remote] = []
    local = {
        name: with_local_copies({**settings, "words": list(map(with_affix_url, as_list(settings["words"])))}, remotes)
        for name, settings in lexicons.items()
    }
    return local, remotes


def patterns(name: str, settings: Settings) -> list[str]:
    """Every path and glob at which a file would bear on the lexicon's build, whether or not one is there."""
    named = [each for source in EVERY_SOURCE for each in _named(source, name, settings)]
    for source in _word_sources(settings):
        named += [source["path"], *([source["affixes"]] if "affixes" in source else _affix_files(source["path"]))]
    return list(map(os.path.expanduser, named))


def step_files(step: Declaration, name: str, settings: Settings, root: str = "") -> Roles:
    """The files that one step of the lexicon `name` declares."""
    return {role: _files(source, name, settings, root) for role, source in step.sources.items()}


def lexicon_files(name: str, settings: Settings, root: str = "") -> tuple[Roles, list[tuple[str, Any, Any]]]:
    """The files of the lexicon step, named as in `Sources`, and for each word source its path, affix file and tier."""
    # data/raw/en/*.txt must not make words of remove.txt, or of any other file that plays a part of its own.
    others = [path for each in EVERY_SOURCE if not each.is_word_list for path in _files(each, name, settings, root)]
    others += [own_file(name, file) for step in DECLARATIONS.values() for file in step.query_files]
    sources = []
    for options in _word_sources(settings):
        paths = matching([options["path"]], root, others)
        affixes = {path: options.get("affixes") or affix_file(path, root) for path in paths}
        sources += [(path, affixes[path], options.get("tier")) for path in paths if path not in affixes.values()]
    sources = list(dict.fromkeys(sources))  # One of a glob's files may be named again, to give it its encoding.
    roles = step_files(LEXICON, name, settings, root)
    roles["words"] = [path for path, _, _ in sources]
    roles["affixes"] = [affixes for _, affixes, _ in sources if affixes]
    return roles, sources


def told(option: str, settings: Any, root: str = "") -> dict[str, Any]:
    """The `encoding` or `columns` of each file that a lexicon's `settings` give that option for.

    A dictionary's encoding holds for its affixes too.
    """
    found: dict[str, Any] = {}
    if isinstance(settings, dict) and {"path", option} <= settings.keys():
        value = (checked_encoding if option == "encoding" else checked_columns)(settings[option])
        for path in matching([settings["path"]], root):
            found |= dict.fromkeys([path, _path(settings.get("affixes") or affix_file(path, root) or path)], value)
    for part in settings.values() if isinstance(settings, dict) else settings if isinstance(settings, list) else ():
        found |= told(option, part, root)
    return found


def _files(source: Source, name: str, settings: Settings, root: str) -> list[str]:
    named = _named(source, name, settings)
    existing = [path for path in named if os.path.lexists(os.path.join(root, path))]
    if source.own_file:
        return existing
    return matching([path for path in named if not is_shipped(path) or glob.glob(path, root_dir=root or None)], root)


def as_list(value: Any) -> list[Any]:
    """A setting that takes one item or several, as a list."""
    return value if isinstance(value, list) else [value]


def _named(source: Source, name: str, settings: Settings) -> list[str]:
    if source.own_file:
        return [own_file(name, source.own_file)]
    value: Any = settings
    for key in source.key.split("."):
        value = (value or {}).get(key)
    return list(map(_path, as_list(value or [])))


def _path(place: str | Settings) -> str:
    return place if isinstance(place, str) else place["path"]


def _word_sources(settings: Settings) -> list[Settings]:
    sources = [{"path": source} if isinstance(source, str) else source for source in as_list(settings["words"])]
    return [source | {"affixes": _path(source["affixes"])} if "affixes" in source else source for source in sources]


def matching(patterns: Sequence[str], root: str, exclude: Collection[str] = ()) -> list[str]:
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
        found = [path for path in found if not _is_old_copy(path, root)]
        if not (found := [path for path in found if os.path.isfile(real(path)) and real(path) not in excluded]):
            raise InputError.about(pattern, "matches no file")
        paths += map(os.path.normpath, found)
    return list(dict.fromkeys(paths))


def _is_old_copy(path: str, root: str) -> bool:
    """Whether `init --upgrade` left `path` beside a file that it replaced."""
    copied = re.fullmatch(r"(.+)\.old(-[0-9]+)?", path)
    return bool(copied and os.path.exists(os.path.join(root, copied[1])))


def affix_file(path: str, root: str) -> str | None:
    """For a Hunspell x.dic, the x.aff beside it."""
    beside = _affix_files(path)
    return next((each for each in beside if os.path.exists(os.path.join(root, each))), beside[0]) if beside else None


def _affix_files(path: str) -> list[str]:
    """The names that the affix file of `path` may have, since either file may be compressed."""
    if not (parts := re.fullmatch(r"(?i)(.*)\.dic(\.gz|\.xz|\.zip)?", path)):
        return []
    packings = parts[2] or "", "", ".gz", ".xz", ".zip"
    return [f"{parts[1]}.{aff}{packing}" for packing in packings for aff in ("aff", "AFF")]
