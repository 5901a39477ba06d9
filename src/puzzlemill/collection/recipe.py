"""What the job of one collection is told, and how to see whether it has anything to do."""

import glob
import os
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, ClassVar

from puzzlemill import __version__
from puzzlemill.errors import InputError
from puzzlemill.front.wording import OWN_WORDING
from puzzlemill.store.keys import digest, key
from puzzlemill.store.workspace import CONFIG, CURRENT

RECORD = "puzzles.jsonl"
_DRAWN = ("puzzles.parquet", "print.html", "answers.html", "site/index.html")
MAX_DAYS = 3660
_USUAL_DAYS = 31


@dataclass(frozen=True, kw_only=True)
class CollectionRecipe:
    """A collection's settings in config.yaml, with their defaults, and where to write."""

    job: ClassVar[str] = "puzzlemill.collection.job:run"
    name: str
    title: str
    lexicon: str
    start: str  # In ISO 8601.
    days: int  # How many the record is to have by now.
    is_kept_ahead: bool
    seed: int
    puzzles: dict[str, dict[str, Any]]  # The options of `new`, by kind.
    folder: str
    output: str  # The file for the stamp.


def plan_collection(name: str, settings: Mapping[str, Any], folder: str, output: str) -> CollectionRecipe:
    """The recipe of the collection `name`, today."""
    try:
        start = date.fromisoformat(settings["start"])
    except ValueError:
        raise InputError(f"collections.{name}.start: {settings['start']} is no date", file=CONFIG) from None
    days = settings.get("days", 1 if "ahead" in settings else _USUAL_DAYS)
    if "ahead" in settings:
        days = max(days, (date.today() - start).days + settings["ahead"] + 1)
    if days > min(MAX_DAYS, (date.max - start).days):
        raise InputError(f"collections.{name} would have {days:,} days, and the most is {MAX_DAYS:,}", file=CONFIG)
    return CollectionRecipe(
        name=name,
        title=settings.get("title", name[0].upper() + name[1:].replace("_", " ").replace("-", " ")),
        lexicon=settings["lexicon"],
        start=start.isoformat(),
        days=days,
        is_kept_ahead="ahead" in settings,
        seed=settings.get("seed", 0),
        puzzles={kind: options or {} for kind, options in settings["puzzles"].items()},
        folder=folder,
        output=output,
    )


def stamp(recipe: CollectionRecipe) -> dict[str, str]:
    """A digest of all that a collection's pages are made from, as it is now, and of which pages exist."""
    contents = []
    for path in glob.glob(f"{recipe.folder}/{RECORD}") + glob.glob(OWN_WORDING):
        with open(path, "rb") as stream:
            contents.append(digest(stream.read()))
    drawn = [os.path.exists(f"{recipe.folder}/{name}") for name in _DRAWN]
    return {"key": key(vars(recipe), contents, drawn, os.path.basename(os.path.realpath(CURRENT)), __version__)}
