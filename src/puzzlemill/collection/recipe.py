"""What the job of one collection is told, and how to see whether it has anything to do."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any, ClassVar

from puzzlemill.code_digest import package_digest
from puzzlemill.errors import InputError
from puzzlemill.pages.brand import KEYS
from puzzlemill.pages.texts import OWN_TEXTS
from puzzlemill.store.atomic import leftovers
from puzzlemill.store.folder import read_record
from puzzlemill.store.keys import digest, key
from puzzlemill.store.workspace import CONFIG, CURRENT

RECORD, ISSUED, START, PROOF = "puzzles.jsonl", "issued.txt", "start.txt", "proof.html"
_DRAWN = ("puzzles.parquet", "print.html", "answers.html", PROOF, "site/index.html", "preview/index.html")
MAX_DAYS = 3660
SITE_AHEAD = 1  # Days. Somewhere on earth it is tomorrow already.
_USUAL_DAYS = 31


@dataclass(frozen=True, kw_only=True)
class CollectionRecipe:
    """A collection's settings in config.yaml, with their defaults, and where to write."""

    job: ClassVar[str] = "puzzlemill.collection.job:run"
    name: str
    title: str
    lexicon: str
    start: str  # In ISO 8601.
    stores_start: bool  # Whether config.yaml gives none.
    days: int  # How many the record is to have by now.
    site_until: str  # The last day that the site may have.
    is_running: bool  # Whether the default target keeps it up to date.
    seed: int
    puzzles: dict[str, dict[str, Any]]  # The options of `new`, by kind.
    brand: dict[str, Any]  # What `read_brand` takes.
    folder: str
    output: str  # The file for the stamp.


def plan_collection(name: str, settings: Mapping[str, Any], folder: str, output: str) -> CollectionRecipe:
    """The recipe of the collection `name`, today."""
    today = date.today()
    try:
        start = date.fromisoformat(settings["start"]) if "start" in settings else _stored_start(folder) or today
    except ValueError:
        if "start" not in settings:
            raise InputError.about(f"{folder}/{START}", "holds no date like 2027-01-31") from None
        raise InputError(f"collections.{name}.start: {settings['start']} is no date", file=CONFIG) from None
    days = settings.get("days", 1 if "ahead" in settings else _USUAL_DAYS)
    if "ahead" in settings:
        days = max(days, (today - start).days + settings["ahead"] + 1)
    if days > min(MAX_DAYS, (date.max - start).days):
        raise InputError(f"collections.{name} would have {days:,} days, and the most is {MAX_DAYS:,}", file=CONFIG)
    return CollectionRecipe(
        name=name,
        title=settings.get("title", name[0].upper() + name[1:].replace("_", " ").replace("-", " ")),
        lexicon=settings["lexicon"],
        start=start.isoformat(),
        stores_start="start" not in settings,
        days=days,
        site_until=(today + timedelta(settings.get("site_ahead", SITE_AHEAD))).isoformat(),
        is_running=is_running(settings, folder),
        seed=settings.get("seed", 0),
        puzzles={kind: options or {} for kind, options in settings["puzzles"].items()},
        brand={name: settings[name] for name in KEYS if name in settings},
        folder=folder,
        output=output,
    )


def is_running(settings: Mapping[str, Any], folder: str) -> bool:
    """Whether a collection is kept ahead or has been made, so that its site must keep moving."""
    return "ahead" in settings or any(os.path.exists(f"{folder}/{name}") for name in (RECORD, ISSUED))


def _stored_start(folder: str) -> date | None:
    """The day of the first run. A collection that was made with a `start` has only its first day to show for it."""
    if stored := _bytes(f"{folder}/{START}").decode("utf-8-sig").strip():
        return date.fromisoformat(stored)
    with suppress(ValueError):  # There is no record, or the job will name the line that is at fault.
        return date.fromisoformat(min(re.findall(rb'"date":\s*"([-0-9]{10})"', _bytes(f"{folder}/{RECORD}"))).decode())
    return None


def _bytes(path: str) -> bytes:
    return Path(path).read_bytes() if os.path.isfile(path) else b""


def pages_key(recipe: CollectionRecipe) -> str:
    """A digest of all that a collection's pages are made from, but for the date, and of which of its files exist."""
    settings = vars(recipe) | {"site_until": None, "is_running": None}
    looks = (recipe.brand.get(name, "") for name in ("logo", "style"))
    contents = [digest(_bytes(path)) for path in (f"{recipe.folder}/{RECORD}", OWN_TEXTS, *looks)]
    files = [os.path.exists(f"{recipe.folder}/{name}") for name in (*_DRAWN, ISSUED)], leftovers(recipe.folder)
    return key(settings, contents, files, code_and_build())


def code_and_build() -> str:
    """A digest of this version of puzzlemill, and of the current build."""
    return key(os.path.basename(os.path.realpath(CURRENT)), package_digest())


def is_up_to_date(recipe: CollectionRecipe) -> bool:
    """Whether the job has nothing to do.

    Its stamp has the `pages_key`, the last day that the site has `shown`, the first that is `hidden`, and any
    `failures` to make a puzzle.
    """
    stamp = read_record(recipe.output)
    has_its_days = (stamp.get("shown") or "") <= recipe.site_until < (stamp.get("hidden") or "never")
    return has_its_days and not stamp.get("failures") and stamp.get("key") == pages_key(recipe)


def site_line(recipe: CollectionRecipe) -> str:
    """Says which day the site reaches, by the stamp."""
    stamp = read_record(recipe.output)
    reach = f"reaches {stamp['shown']}" if stamp["shown"] else f"has no day yet: its first is {stamp['hidden']}"
    later = "; the later days are in preview/, and site_ahead would publish them sooner"
    return f"{recipe.folder}/site {reach}" + later * bool(stamp["hidden"])
