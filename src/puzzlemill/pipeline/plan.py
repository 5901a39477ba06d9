"""The plan of a build: every step, in a folder named by a digest of all that decides its output.

Snakemake judges by modification times, which miss new content and mistake a touch for it. With the digest in the path
it has only to see whether the folder exists. Paths are relative to the workspace, which is the current folder.
"""

import json
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.pipeline import Recipe
from puzzlemill.pipeline.config import Settings, accents, load_lexicons
from puzzlemill.pipeline.sources import Roles, chain_files, lexicon_files, wordle_files
from puzzlemill.store.atomic import lock_folder, write_file
from puzzlemill.store.folder import whole_folder
from puzzlemill.store.keys import code_digest, digest, key
from puzzlemill.store.publish import is_published
from puzzlemill.store.workspace import CONFIG, CURRENT, PROCESSED
from puzzlemill.text.files import read_file
from puzzlemill.text.spelling import folding_alphabet

STEPS = f"{PROCESSED}/steps"
RECIPES = f"{PROCESSED}/recipes"
LOGS = f"{PROCESSED}/logs"

_FIRST_RULES = ("ladder", "wordle", "chain")  # Those of a workspace whose Snakefile is too old to name its own.
_WORDLE: Settings = {"lengths": [4, 5, 6, 7, 8], "inflections": [], "openers": 20, "timeout": None}


def lock_workspace() -> None:
    """Waits until no other build runs here, and keeps others out until this process ends."""
    lock_folder(PROCESSED, lambda: print("Waiting for another build of this workspace to end.", file=sys.stderr))


class Plan:
    """What config.yaml and the sources call for, as they are now."""

    def __init__(self, overrides: Mapping[str, Any], puzzles: Sequence[str] = _FIRST_RULES) -> None:
        self._puzzles = puzzles  # Those that the Snakefile has a rule for.
        self._recipes: dict[str, Recipe] = {}  # By key.
        self._digests: dict[str, str] = {}
        self._libraries = {name: version(name) for name in ("polars", "pyarrow", "wordfreq")}
        self.steps: list[str] = []
        lexicons = {
            name: self._add_lexicon(name, settings) for name, settings in load_lexicons(CONFIG, overrides).items()
        }
        recipe = {"step": "publish", "lexicons": lexicons, "sources": self._digests, "libraries": self._libraries}
        self.build_key = key(recipe)
        self._build = f"{PROCESSED}/builds/{self.build_key}"
        self._recipes[self.build_key] = {**recipe, "output": self._build}

    def sources(self, step_key: str) -> list[str]:
        """The raw files that a step reads."""
        return list(self._recipes[step_key]["digests"])

    def lexicon_step(self, step_key: str) -> str:
        """The folder of the lexicon that a puzzle's step starts from."""
        return str(self._recipes[step_key]["lexicon"])

    def is_published(self) -> bool:
        """Whether `current` is this very build, intact."""
        return is_published(self._build, CURRENT)

    def discard_damaged(self) -> None:
        """Removes step folders that are not as they were written, so that Snakemake makes them again."""
        for path in self.steps:
            if os.path.isdir(path) and whole_folder(path) is None:
                shutil.rmtree(path)

    def write_recipes(self) -> None:
        """Leaves each job its recipe, and clears the logs of earlier runs."""
        shutil.rmtree(LOGS, ignore_errors=True)
        for name, recipe in self._recipes.items():
            write_file(f"{RECIPES}/{name}.json", json.dumps(recipe, indent=1).encode())

    def _add_lexicon(self, name: str, settings: Settings) -> Settings:
        """Plans a lexicon and its puzzles. Returns what the manifest will say of it, and its steps' folders."""
        roles, word_sources = lexicon_files(name, settings)
        rules = {
            "alphabet": settings["alphabet"],
            "accents": accents(settings),
            "wordfreq": settings.get("frequency", {}).get("wordfreq"),
            **settings.get("tiers", {}),
            **{key: value for key, value in settings.get("filters", {}).items() if key != "keep"},
        }
        folding = folding_alphabet(rules["alphabet"], rules["accents"])
        lexicon = self._add_step(name, "lexicon", roles, rules=dict(sorted(rules.items())), word_sources=word_sources)
        steps = {"lexicon": lexicon}
        puzzles = settings.get("puzzles", dict.fromkeys(self._puzzles))
        if unknown := [puzzle for puzzle in puzzles if puzzle not in self._puzzles]:
            raise InputError(f"this workspace's Snakefile has no rule for {unknown[0]}: replace it with a newer one")
        for step in ("ladder", "grid"):
            if step in puzzles:
                steps[step] = self._add_step(name, step, {}, lexicon=lexicon)
        if "wordle" in puzzles:
            wordle: Settings = {key: (puzzles["wordle"] or {}).get(key, default) for key, default in _WORDLE.items()}
            wordle["lengths"] = sorted(set(wordle["lengths"]))
            files = wordle_files(settings)
            steps["wordle"] = self._add_step(name, "wordle", files, lexicon=lexicon, alphabet=folding, **wordle)
        if "hive" in puzzles:
            avoid = (puzzles["hive"] or {}).get("avoid", {})
            steps["hive"] = self._add_step(name, "hive", {}, lexicon=lexicon, avoid=avoid)
        if "chain" in puzzles:
            files, plurals = chain_files(name, settings), (puzzles["chain"] or {}).get("plurals", {})
            steps["chain"] = self._add_step(name, "chain", files, lexicon=lexicon, alphabet=folding, plurals=plurals)
        return {"alphabet": rules["alphabet"], "accents": rules["accents"], "steps": steps}

    def _add_step(self, name: str, step: str, files: Roles, **settings: object) -> str:
        paths = [path for paths in files.values() for path in paths]
        for path in paths:
            if path not in self._digests:
                self._digests[path] = digest(read_file(path).data)
        recipe = {
            "name": name,
            "step": step,
            **settings,
            "files": files,
            "digests": {path: self._digests[path] for path in paths},
        }
        step_key = key(recipe, code_digest(step), self._libraries)
        output = f"{STEPS}/{name}/{step}-{step_key}"
        self._recipes[step_key] = {**recipe, "output": output}
        self.steps.append(output)
        return output


def report_failures() -> None:
    """Repeats each failed step's one line, which Snakemake's own report has pushed out of sight."""
    for folder, _, names in os.walk(LOGS):
        for name in sorted(names):
            with open(os.path.join(folder, name), errors="replace") as log:
                sys.stderr.writelines(line for line in log if line.startswith("error: "))
    if os.path.exists(CURRENT):
        print("Nothing was published: the previous build still answers.", file=sys.stderr)
