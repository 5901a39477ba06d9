"""A workspace's collections, for the commands that work on one outside a build."""

import os
from collections.abc import Iterable
from contextlib import chdir
from difflib import get_close_matches
from typing import Any

from puzzlemill.collection.recipe import CollectionRecipe, plan_collection
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import check_choice
from puzzlemill.kinds.contract import checked_date
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.paths import COLLECTIONS, STAMPS
from puzzlemill.puzzles import KINDS, kind_named
from puzzlemill.store.workspace import CONFIG, find_workspace
from puzzlemill.text.files import FilePath
from puzzlemill.text.wording import did_you_mean, listed


def collection_named(name: str, root: str) -> CollectionRecipe:
    """The recipe of a collection of the workspace `root`, today. Its folder and stamp have `root` before them."""
    collections = load_config(os.path.join(root, CONFIG)).get("collections", {})
    if name not in collections:
        known = list(collections)
        remedy = did_you_mean(get_close_matches(name, known, 1)) or f"It has {listed(known) or 'none'}."
        raise InputError(f'there is no collection "{name}"', file=CONFIG, remedy=remedy, option="collection")
    return plan_collection(
        name, collections[name], os.path.join(root, COLLECTIONS, name), os.path.join(root, STAMPS, name)
    )


def swap_puzzle(
    collection: str,
    date: str,
    kind: str,
    words: Iterable[str] = (),
    *,
    unscreened: bool = False,
    workspace: FilePath | None = None,
) -> Any:
    """Replaces a day's puzzle with another, or with that of the editor's `words`, and returns the new one.

    A collection's files are named from its workspace, which is the working folder meanwhile.
    """
    from puzzlemill.collection.job import swap
    from puzzlemill.collection.line import Slot

    check_choice("kind", kind, KINDS)
    slot, given = Slot(checked_date(date).isoformat(), kind), words.split() if isinstance(words, str) else list(words)
    given = [os.path.abspath(each) if kind_named(kind).is_given_as_file else each for each in given]
    with chdir(find_workspace(workspace)):
        return swap(collection_named(collection, ""), slot, given, unscreened).puzzle
