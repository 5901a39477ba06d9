"""Bringing an existing workspace up to this version, without losing what its user has changed."""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import yaml

from puzzlemill.errors import InputError
from puzzlemill.pipeline.config import Loader
from puzzlemill.store.atomic import save_file
from puzzlemill.store.keys import digest
from puzzlemill.store.workspace import CONFIG
from puzzlemill.text.decode import decode
from puzzlemill.text.files import FilePath, read_own_file
from puzzlemill.text.wording import listed
from puzzlemill.workspace.copies import replace_keeping_copy, unused
from puzzlemill.workspace.init import SHORT_SNAKEFILE, default_workspace
from puzzlemill.workspace.snakefile import additions, is_old_copy

_PROFILE = "profiles/default/config.yaml"
# The start of the SHA-256 of each released config.yaml, and of each list that only those name.
_RELEASED_CONFIGS = ("31ec8d2916a1", "148b3758b7c0")
_RELEASED_LISTS = """
5fd5c12adcd7 8a411112e0ca 32aff95a47a9 aab0d2c49e69 df7ec92c5513 25cf00c185e5 977db510fd60 9bd1a65771e3 6fa500f98149
8ad3148744e1 bf8a9ae78cd5 63363f0df63c 06a0fd3b5ed2 beefee031391 0276969ac844 bf2cec6685e9 525eb7d84a95
"""
_LISTS = ("*/offensive_*", "*/sensitive_*", "*/innocent.txt", "*/not_sensitive.txt", "*/inflections.aff", "not_in_*")
# The keys that the default config.yaml has gained since the first release, and without which puzzles are worse.
_NEW_KEYS = (
    "lexicons.en.dialect",
    "lexicons.en.stems",
    "lexicons.en.definitions",
    "lexicons.en.evidence",
    "lexicons.*.new_puzzles",
    "*.endings",
    "*.ladder.avoid",
    "*.model_pairs",
    "*.not_phrases",
    "*.function_words",
)
# What released profiles have set. A user who has one of these settings did not choose it.
_RELEASED_SETTINGS = {
    "cores": "all",
    "rerun-triggers": ["mtime"],
    "drop-metadata": True,
    "rerun-incomplete": True,
    "nolock": True,
    "scheduler": "greedy",
}


def outdated_files(folder: FilePath) -> list[str]:
    """The names of the files that `upgrade_workspace` would replace."""
    return list(_replacements(Path(folder)))


def upgrade_workspace(folder: FilePath) -> Iterator[str]:
    """Replaces the outdated files, each with a copy left beside it, and says what was done."""
    from puzzlemill.workspace.settling import settle  # It reads lists, with polars.

    root = Path(folder)
    for name, data in _replacements(root).items():
        done = ""
        if name == _PROFILE and (kept := list(_own_settings(root))):
            done = f" Your {listed(kept)} {'is' if len(kept) == 1 else 'are'} kept."
        elif name == "Snakefile" and (added := additions(root)) is None:
            done = " You had edited it: move your rules to rules/*.smk, which the new one includes."
        elif name == "Snakefile" and added and added.strip():
            save_file(str(root / (rules := unused(root, "rules/own", ".smk"))), added.lstrip(b"\n"))
            done = f" What you had added to it is now in {rules}."
        yield f"Replaced {name}; the old one is {replace_keeping_copy(root, name, data)}.{done}"
    yield from settle(root)
    usual, own = (yaml.load(decode(read_own_file(each / CONFIG)), Loader) for each in (default_workspace(), root))
    if lacking := _lacking(usual, own):
        yield f"Your {CONFIG} is kept. This version's has these new lines, to add under the same keys:"
        yield yaml.safe_dump(lacking, sort_keys=False, allow_unicode=True, default_flow_style=None).rstrip()
    elif own != usual:
        yield f"Your {CONFIG} is kept, and needs no new lines."


def _replacements(root: Path) -> dict[str, bytes]:
    """What each outdated file should hold. A Snakefile that is no copy of ours is the user's."""
    files = {"Snakefile": SHORT_SNAKEFILE.read_bytes()} if is_old_copy(root) else {}
    usual = yaml.safe_load(profile := (default_workspace() / _PROFILE).read_bytes())
    if (settings := usual | _own_settings(root)) != _settings(root):
        written = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True).encode()
        files[_PROFILE] = profile if settings == usual else written
    # The new config.yaml names none of the lists, so it would drop what the user has written in them.
    lists = (path for pattern in _LISTS for path in root.glob(f"data/raw/{pattern}") if path.is_file())
    if _mark(root / CONFIG) in _RELEASED_CONFIGS and all(_mark(path) in _RELEASED_LISTS for path in lists):
        files[CONFIG] = (default_workspace() / CONFIG).read_bytes()
    return files


def _mark(path: Path) -> str:
    data = path.read_bytes()
    return digest(data if path.suffix == ".gz" else data.replace(b"\r\n", b"\n"))[:12]


def _lacking(usual: dict[str, Any], own: dict[str, Any], above: str = "") -> dict[str, Any]:
    """The new keys of the `usual` settings that the user's `own` lack, where they have the keys above them."""
    lacking = {}
    for key, value in usual.items():
        if key not in own and any(fnmatch(above + key, pattern) for pattern in _NEW_KEYS):
            lacking[key] = value
        elif key in own and isinstance(value, dict) and (inner := _lacking(value, own[key] or {}, f"{above}{key}.")):
            lacking[key] = inner
    return lacking


def _settings(root: Path) -> dict[str, Any]:
    try:
        return dict(yaml.safe_load((root / _PROFILE).read_bytes()) or {})
    except (yaml.YAMLError, TypeError, ValueError):
        raise InputError.about(str(root / _PROFILE), "is not a YAML file of settings") from None


def _own_settings(root: Path) -> dict[str, Any]:
    return {key: value for key, value in _settings(root).items() if (key, value) not in _RELEASED_SETTINGS.items()}
