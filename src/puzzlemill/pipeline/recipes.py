"""Recipes. Each holds all that one job needs, so that the job never reads config.yaml, which may change meanwhile.

A recipe is a dataclass whose `job` names the function that carries it out. That function returns a line for the user.
"""

import json
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, ClassVar

from puzzlemill.pipeline.paths import RECIPES
from puzzlemill.store.atomic import write_file
from puzzlemill.text.files import Columns, read_file

Roles = dict[str, list[str]]  # Paths, by the part that they play in a step.


@dataclass(frozen=True, kw_only=True)
class StepRecipe:
    """What every step of a build is told."""

    lexicon: str
    step: str
    files: Roles
    digests: dict[str, str]  # The SHA-256 that each of the files had when the step was planned.
    encodings: dict[str, str]  # Of those files for which config.yaml names one.
    columns: dict[str, Columns]  # Likewise.
    guarded: list[str]  # The roles of the files whose entries are counted, to notice if they shrink.
    output: str = ""  # The folder to make. Its name holds a digest of all the other fields.


@dataclass(frozen=True, kw_only=True)
class LexiconRecipe(StepRecipe):
    """The step that makes a lexicon of its sources."""

    job: ClassVar[str] = "puzzlemill.pipeline.steps:build_lexicon"
    rules: dict[str, Any]  # The fields of `Rules`.
    word_sources: list[tuple[str, str | None, str | None]]  # Each one's path, affix file and tier.


@dataclass(frozen=True, kw_only=True)
class PuzzleRecipe(StepRecipe):
    """The step that makes one puzzle's artifacts of a lexicon."""

    job: ClassVar[str] = "puzzlemill.pipeline.steps:build_puzzle"
    builder: str  # The module that does so.
    settings: dict[str, Any]  # The puzzle's own, as its schema describes them.
    lexicon_folder: str
    letters: tuple[str, str]  # The fields of the `Letters` by which the words of the files are folded.
    dialect: str
    borrowed: str  # The folder of another lexicon's step for this puzzle, or nothing.
    kin: str = ""  # A digest of all but those two folders. Steps that share it differ only in their words.


@dataclass(frozen=True, kw_only=True)
class PublishRecipe:
    """The job that gathers the steps into a build, and makes it the current one."""

    job: ClassVar[str] = "puzzlemill.pipeline.publishing:publish"
    manifest: dict[str, Any]  # As much of the build's manifest as is known before the steps have run.
    folders: dict[str, dict[str, str]]  # The folder of each step, by lexicon and step.
    keep: int  # How many builds to keep.
    allow_shrink: bool
    is_held: bool  # Whether the user has rolled back from this very build.
    output: str


def recipe_path(key: str) -> str:
    """Where the job with this key finds its recipe."""
    return f"{RECIPES}/{key}.json"


def write_recipe(key: str, recipe: object) -> None:
    """Leaves a recipe for the job with this key."""
    kind = f"{type(recipe).__module__}:{type(recipe).__name__}"
    write_file(recipe_path(key), json.dumps({"kind": kind, "fields": vars(recipe)}, indent=1).encode())


def read_recipe(path: str) -> Any:
    """The recipe in the file `path`, of whichever class it was written as."""
    written = json.loads(read_file(path).data)
    return resolve_name(written["kind"])(**written["fields"])
