"""The plan of a build: every step, in a folder named by a digest of all that decides its output.

Snakemake judges by modification times, which miss new content and mistake a touch for it. With the digest in the path
it has only to see whether the folder exists. Users' workspaces hold copies of the Snakefile, so whatever a released one
imports from here or calls must go on working.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.pipeline import Recipe
from puzzlemill.pipeline.config import Settings, accents, load_config
from puzzlemill.pipeline.history import History
from puzzlemill.pipeline.prune import STEPS, prune, prune_logs
from puzzlemill.pipeline.sources import Roles, lexicon_files, localised, step_files
from puzzlemill.store.atomic import lock_folder, write_file
from puzzlemill.store.folder import whole_folder
from puzzlemill.store.keys import code_digest, digest, key
from puzzlemill.store.publish import is_published
from puzzlemill.store.workspace import CONFIG, CURRENT, PROCESSED
from puzzlemill.text.files import read_file
from puzzlemill.text.spelling import folding_alphabet

RECIPES = f"{PROCESSED}/recipes"
LOGS = f"{PROCESSED}/logs"
RANKING = f"{PROCESSED}/ranking"
PUZZLES = ("ladder", "wordle", "grid", "chain", "hive")

_FIRST_RULES = ("ladder", "wordle", "chain")  # Those of a workspace whose Snakefile is too old to name its own.
# Each puzzle's settings that name no file, with their defaults.
_SETTINGS: dict[str, Settings] = {
    "wordle": {"lengths": [4, 5, 6, 7, 8], "inflections": [], "openers": 20, "timeout": None},
    "chain": {"plurals": {}},
    "hive": {"avoid": {}},
}


def lock_workspace() -> None:
    """Waits until no other build runs here, and keeps others out until this process ends."""
    lock_folder(PROCESSED, lambda: print("Waiting for another build of this workspace to end.", file=sys.stderr))
    with History().locked():  # Without its recipe, a job that outlived a killed run will not publish.
        shutil.rmtree(RECIPES, ignore_errors=True)
    prune_logs()


class Plan:
    """What config.yaml and the sources call for, as they are now. With `fetch`, URLs are brought up to date first.

    A plan that is to be carried out must be made in the workspace. One that is only looked at may name it as `root`.
    """

    def __init__(
        self, overrides: Mapping[str, Any], puzzles: Sequence[str] = _FIRST_RULES, *, root: str = "", fetch: bool = True
    ) -> None:
        self._root, self._history = root, History(root)
        self._puzzles = puzzles  # Those that the Snakefile has a rule for.
        self._config = load_config(os.path.join(root, CONFIG), overrides)
        lexicons, self.remotes = localised(self._config["lexicons"])
        if fetch and self.remotes:
            self._fetch_remotes()
        else:
            self._check_remotes()
        self._recipes: dict[str, Recipe] = {}  # By key.
        self._folders: dict[str, dict[str, str]] = {name: {} for name in lexicons}  # By lexicon and step.
        self.summary: Settings = {  # What the manifest will say.
            "libraries": {name: version(name) for name in ("polars", "pyarrow", "wordfreq")},
            "sources": {},
            "lexicons": {},
        }
        for name, settings in lexicons.items():
            self._add_lexicon(name, settings)
        self.steps = [folder for folders in self._folders.values() for folder in folders.values()]
        self._add_publishing()
        self._add_ranking(self._config["ranking"])

    def sources(self, step_key: str) -> list[str]:
        """The raw files that a step reads."""
        return list(self._recipe(step_key)["digests"])

    def lexicon_step(self, step_key: str) -> str:
        """The folder of the lexicon that a puzzle's step starts from."""
        return str(self._recipe(step_key)["lexicon"])

    def ranking(self, ranking_key: str) -> Recipe:
        """The recipe of the jobs that rank Wordle's openers."""
        return self._recipe(ranking_key)

    def is_held(self) -> bool:
        """Whether this very plan has been rolled back from."""
        return self._history.holds_against(self.summary["inputs"], self.build_key)

    def is_published(self) -> bool:
        """Whether the publishing job has nothing to do. It also ends a rollback that no longer holds."""
        return self.is_held() if self._history.is_rolled_back() else self.is_current()

    def is_current(self) -> bool:
        """Whether `current` is this very build, intact."""
        return is_published(*(os.path.join(self._root, path) for path in (self._build, CURRENT)))

    def discard_damaged(self) -> None:
        """Removes step folders that are not as they were written, so that Snakemake makes them again."""
        for path in self.steps:
            if os.path.isdir(path) and whole_folder(path) is None:
                shutil.rmtree(path)

    def write_recipes(self) -> None:
        """Leaves each job its recipe, having cleared away what earlier runs left."""
        shutil.rmtree(LOGS, ignore_errors=True)
        with self._history.locked():
            prune(self._history, self._config["keep_builds"], self.steps)
        for name, recipe in self._recipes.items():
            write_file(f"{RECIPES}/{name}.json", json.dumps(recipe, indent=1).encode())

    def _recipe(self, name: str) -> Recipe:
        if name not in self._recipes:  # A cluster's job plans again, and a source may have changed while it was queued.
            self._recipes[name] = json.loads(read_file(f"{RECIPES}/{name}.json").data)
        return self._recipes[name]

    def _fetch_remotes(self) -> None:
        from puzzlemill.pipeline.download import refresh

        published = {source["sha256"] for source in self._history.manifest().get("sources", {}).values()}
        for remote in self.remotes:
            refresh(remote, published, **self._config["downloads"])

    def _check_remotes(self) -> None:
        for remote in self.remotes:
            path = os.path.join(self._root, remote.path)
            if not os.path.exists(path) or (remote.sha256 and remote.sha256 != digest(read_file(path).data)):
                raise InputError(f"{remote.shown} has yet to be downloaded")

    def _add_lexicon(self, name: str, settings: Settings) -> None:
        """Plans a lexicon and its puzzles."""
        roles, word_sources = lexicon_files(name, settings, self._root)
        rules = {
            "alphabet": settings["alphabet"],
            "accents": accents(settings),
            "wordfreq": settings.get("frequency", {}).get("wordfreq"),
            **settings.get("tiers", {}),
            **{key: value for key, value in settings.get("filters", {}).items() if key != "keep"},
        }
        self.summary["lexicons"][name] = {"alphabet": rules["alphabet"], "accents": rules["accents"], "steps": {}}
        folding = folding_alphabet(rules["alphabet"], rules["accents"])
        chosen = {"rules": dict(sorted(rules.items())), "words": settings["words"]}
        self._add_step(name, "lexicon", roles, chosen, word_sources=word_sources)
        puzzles = settings.get("puzzles", dict.fromkeys(self._puzzles))
        if unknown := [puzzle for puzzle in puzzles if puzzle not in self._puzzles]:
            raise InputError(f"this workspace's Snakefile has no rule for {unknown[0]}: replace it with a newer one")
        for step in filter(puzzles.__contains__, PUZZLES):
            chosen = {key: (puzzles[step] or {}).get(key, default) for key, default in _SETTINGS.get(step, {}).items()}
            if "lengths" in chosen:
                chosen["lengths"] = sorted(set(chosen["lengths"]))
            files = step_files(step, name, settings, self._root)
            self._add_step(name, step, files, chosen, lexicon=self._folders[name]["lexicon"], alphabet=folding)

    def _add_step(self, name: str, step: str, files: Roles, settings: Settings, **derived: object) -> None:
        """`settings` are the step's own in config.yaml. The `derived` follow from those, or from the lexicon."""
        sources = self.summary["sources"]
        paths = list(dict.fromkeys(path for paths in files.values() for path in paths))
        for path in paths:
            if path not in sources:
                sources[path] = {"sha256": digest(read_file(os.path.join(self._root, path)).data)}
                sources[path] |= next(({"url": remote.shown} for remote in self.remotes if remote.path == path), {})
        digests = {path: sources[path]["sha256"] for path in paths}
        recipe = {"name": name, "step": step, **settings, **derived, "files": files, "digests": digests}
        code = code_digest(step)[:16]
        step_key = key(recipe, code, self.summary["libraries"])
        self._folders[name][step] = f"{STEPS}/{name}/{step}-{step_key}"
        self._recipes[step_key] = {**recipe, "output": self._folders[name][step]}
        facts = {"key": step_key, "settings": key(settings), "code": code, "files": paths}
        self.summary["lexicons"][name]["steps"][step] = facts

    def _add_publishing(self) -> None:
        steps = [each for lexicon in self.summary["lexicons"].values() for each in lexicon["steps"].items()]
        chosen = [(step, facts["settings"], facts["files"]) for step, facts in steps]
        # All that the user decides, so that a new version of puzzlemill does not end a rollback.
        self.summary["inputs"] = key(list(self._folders), chosen, self.summary["sources"])
        self.build_key = key(self.summary)
        self._build = f"{PROCESSED}/builds/{self.build_key}"
        self._recipes[self.build_key] = {
            "step": "publish",
            **self.summary,
            "folders": self._folders,
            "keep": self._config["keep_builds"],
            "allow_shrink": self._config["allow_shrink"],
            "output": self._build,
        }

    def _add_ranking(self, settings: Settings) -> None:
        name = settings.get("lexicon") or min(self._folders, key=lambda name: "wordle" not in self._folders[name])
        openers, wordle = settings["openers"], self._folders[name].get("wordle")
        most = len(openers) if isinstance(openers, list) else openers if isinstance(openers, int) else sys.maxsize
        recipe = {
            "step": "ranking",
            **{setting: settings[setting] for setting in ("length", "hard", "openers")},
            "lexicon": name,
            "wordle": wordle,
            "shards": min(settings["shards"], most) if wordle else 0,
        }
        self.ranking_key = key(recipe)
        self._recipes[self.ranking_key] = {
            **recipe,
            "threads": settings["threads"],
            "folder": f"{RANKING}/shards/{self.ranking_key}",
            "journals": f"{RANKING}/journals",
            "output": f"{RANKING}/{name}-{settings['length']}{'-hard' * settings['hard']}.parquet",
        }


def failures(root: str = "") -> Iterator[str]:
    """The one line of each step that failed in the last run."""
    for folder, _, names in os.walk(os.path.join(root, LOGS)):
        for name in sorted(names):
            with open(os.path.join(folder, name), errors="replace") as log:
                yield from (line.removeprefix("error: ").strip() for line in log if line.startswith("error: "))


def report_failures() -> None:
    """Repeats each failure, which Snakemake's own report has pushed out of sight."""
    sys.stderr.writelines(f"error: {failure}\n" for failure in dict.fromkeys(failures()))
    if os.path.exists(CURRENT) and not os.path.exists(f"{LOGS}/ranking"):  # A ranking may fail after publishing.
        print("Nothing was published: the previous build still answers.", file=sys.stderr)
