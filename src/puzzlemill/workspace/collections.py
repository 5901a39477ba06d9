"""A workspace's collections, for the commands that work on one outside a build."""

import os
from difflib import get_close_matches

from puzzlemill.collection.recipe import CollectionRecipe, plan_collection
from puzzlemill.errors import InputError
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.paths import COLLECTIONS, STAMPS
from puzzlemill.store.workspace import CONFIG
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
