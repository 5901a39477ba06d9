"""Giving an existing workspace this version's Snakefile and profile, without losing what its user has changed."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from puzzlemill.errors import InputError
from puzzlemill.store.atomic import write_output
from puzzlemill.store.keys import digest
from puzzlemill.text.files import FilePath
from puzzlemill.text.wording import listed
from puzzlemill.workspace.init import default_workspace

_SNAKEFILE, _PROFILE = "Snakefile", "profiles/default/config.yaml"
# The length of each released Snakefile, and the start of its SHA-256. Whatever follows those bytes is the user's.
_RELEASED_SNAKEFILES = {2708: "1e5cdfa40940037a", 4788: "128f5cc8e026c838"}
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
    return [name for name, new in _replacements(Path(folder)).items() if new != Path(folder, name).read_bytes()]


def upgrade_workspace(folder: FilePath) -> Iterator[str]:
    """Replaces the outdated files, each with a copy left beside it, and says what was done."""
    root = Path(folder)
    replacements = _replacements(root)
    for name in outdated_files(root):
        old, copy = (root / name).read_bytes(), _unused(root, name + ".old{}")
        write_output(str(root / copy), old)
        done = f"Replaced {name}; the old one is {copy}."
        if name == _PROFILE:
            kept = list(_own_settings(root))
            done += f" Your {listed(kept)} {'is' if len(kept) == 1 else 'are'} kept." if kept else ""
        elif (additions := _additions(old, replacements[name])) is None:
            done += " If you had edited it, move your rules to rules/*.smk, which the new one includes."
        elif additions.strip():
            write_output(str(root / (rules := _unused(root, "rules/own{}.smk"))), additions.lstrip(b"\n"))
            done += f" What you had added to it is now in {rules}."
        write_output(str(root / name), replacements[name])
        yield done


def _replacements(root: Path) -> dict[str, bytes]:
    """What each of the two files should hold."""
    snakefile, profile = ((default_workspace() / name).read_bytes() for name in (_SNAKEFILE, _PROFILE))
    usual = yaml.safe_load(profile)
    if (settings := usual | _own_settings(root)) == _settings(root):
        profile = (root / _PROFILE).read_bytes()
    elif settings != usual:
        profile = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True).encode()
    return {_SNAKEFILE: snakefile, _PROFILE: profile}


def _settings(root: Path) -> dict[str, Any]:
    try:
        return dict(yaml.safe_load((root / _PROFILE).read_bytes()) or {})
    except (yaml.YAMLError, TypeError, ValueError):
        raise InputError.about(str(root / _PROFILE), "is not a YAML file of settings") from None


def _own_settings(root: Path) -> dict[str, Any]:
    return {key: value for key, value in _settings(root).items() if (key, value) not in _RELEASED_SETTINGS.items()}


def _additions(snakefile: bytes, newest: bytes) -> bytes | None:
    """What the user wrote at the end of one of our Snakefiles. None if the file was edited in another way."""
    snakefile = snakefile.replace(b"\r\n", b"\n")
    ours = {**_RELEASED_SNAKEFILES, len(newest): digest(newest)}
    return next((snakefile[end:] for end, known in ours.items() if digest(snakefile[:end]).startswith(known)), None)


def _unused(root: Path, form: str) -> str:
    """`form` with nothing in its braces, or else with the first number that names no file."""
    names = (form.format(f"-{number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if not (root / name).exists())
