"""The plan of a build: every step, in a folder named by a digest of all that decides its output.

Snakemake judges by modification times, which miss new content and mistake a touch for it. With the digest in the path
it has only to see whether the folder exists.
"""

import os
import shutil
from collections.abc import Mapping
from dataclasses import replace
from importlib.metadata import version
from itertools import filterfalse
from typing import Any

from puzzlemill.code_digest import code_digest
from puzzlemill.collection.recipe import plan_collection
from puzzlemill.errors import InputError
from puzzlemill.lexicon.declaration import LENDER, LEXICON, Declaration
from puzzlemill.lexicon.screening import shipped_files
from puzzlemill.pipeline import recipes
from puzzlemill.pipeline.config import DECLARATIONS, Settings, accents, letters_in, load_config
from puzzlemill.pipeline.history import History
from puzzlemill.pipeline.ownership import claim, claimed, discard, is_keyed, keyed
from puzzlemill.pipeline.paths import BUILDS, COLLECTIONS, FAILURES, LOGS, PAGES, RANKING, RECIPES, STAMPS, STEPS
from puzzlemill.pipeline.prune import prune
from puzzlemill.pipeline.recipes import LexiconRecipe, PublishRecipe, PuzzleRecipe, Roles, StepRecipe
from puzzlemill.pipeline.remotes import Remote
from puzzlemill.pipeline.reports import ALLOW_SHRINK, tell
from puzzlemill.pipeline.sources import lexicon_files, localised, step_files, told
from puzzlemill.puzzles import PUZZLES
from puzzlemill.puzzles.chain.scoring.job import plan_scoring
from puzzlemill.puzzles.wordle.strategy.ranking import plan_ranking
from puzzlemill.store.atomic import lock_folder
from puzzlemill.store.folder import whole_folder
from puzzlemill.store.keys import digest, key
from puzzlemill.store.publish import check_replaceable, is_published
from puzzlemill.store.workspace import CONFIG, CURRENT, PROCESSED
from puzzlemill.text.files import read_file

# The puzzles and settings that count in a build's `inputs` even if config.yaml is silent on them. No later one does,
# since that digest must survive an upgrade for a rollback to hold.
_FIRST_SETTINGS = {
    "lexicon": (),
    "ladder": (),
    "grid": (),
    "wordle": ("lengths", "inflections", "openers", "timeout"),
    "chain": ("plurals",),
    "hive": ("avoid",),
}
_STEP_JOBS = "puzzlemill.pipeline.steps"


def lock_workspace() -> None:
    """Waits until no other build runs here, and keeps others out until this process ends."""
    lock_folder(PROCESSED, lambda: tell("Waiting for another build of this workspace to end."))
    with History().locked():  # Without its recipe, a job that outlived a killed run will not publish.
        discard([*keyed(f"{RECIPES}/*"), *claimed(RECIPES)])


class Plan:
    """What config.yaml and the sources call for, as they are now. With `fetch`, URLs are brought up to date first.

    A plan that is to be carried out must be made in the workspace. One that is only looked at may name it as `root`.
    """

    def __init__(
        self,
        overrides: Mapping[str, Any],
        *,
        root: str = "",
        fetch: bool = True,
        is_shared: bool | None = None,
    ) -> None:
        self._root, self._history = root, History(root)
        self._config = load_config(os.path.join(root, CONFIG), overrides, is_shared=is_shared)
        lexicons, self.remotes = localised(self._config["lexicons"])
        if fetch and self.remotes:
            self._fetch_remotes()
        self.missing = [remote for remote in self.remotes if not fetch and not self._has_copy(remote)]
        self._recipes: dict[str, Any] = {}  # By key.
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
        self.ranking_key, ranking = plan_ranking(self._config["ranking"], self._folders, RANKING)
        self._recipes[self.ranking_key] = ranking
        self.scoring_key, scoring = plan_scoring(self._config["scoring"], self._folders)
        self._recipes[self.scoring_key] = scoring
        self.collections = {
            name: plan_collection(name, settings, os.path.join(root, COLLECTIONS, name), f"{STAMPS}/{name}")
            for name, settings in self._config.get("collections", {}).items()
        }
        self._recipes |= {f"collection-{name}": recipe for name, recipe in self.collections.items()}

    def sources(self, step_key: str) -> list[str]:
        """The raw files that a step reads."""
        return [path for path, sha256 in self.recipe(step_key).digests.items() if sha256]

    def lexicon_step(self, step_key: str) -> list[str]:
        """The folders that a puzzle's step starts from: its lexicon's, and any that it borrows."""
        return list(filter(None, [self.recipe(step_key).lexicon_folder, self.recipe(step_key).borrowed]))

    def recipe(self, job_key: str) -> Any:
        """The recipe of the job with this key."""
        if job_key not in self._recipes:  # A cluster's job plans again, and a source may have changed while it waited.
            self._recipes[job_key] = recipes.read_recipe(recipes.recipe_path(job_key))
        return self._recipes[job_key]

    def is_held(self) -> bool:
        """Whether the user rolled back from a build of these very sources and settings."""
        return self._history.holds_against(self.summary["inputs"], self.build_key)

    def is_published(self) -> bool:
        """Whether the publishing job has nothing to do. It also ends a rollback that no longer holds."""
        return self.is_held() if self._history.is_rolled_back() else self.is_current()

    def is_current(self) -> bool:
        """Whether `current` is this very build, intact."""
        return is_published(*(os.path.join(self._root, path) for path in (self._build, CURRENT)))

    def damaged(self) -> list[str]:
        """The step folders that are not as they were written."""
        return [path for path in self.steps if os.path.isdir(path) and whole_folder(path) is None]

    def discard_damaged(self) -> None:
        """Removes the damaged step folders."""
        for path in self.damaged():
            shutil.rmtree(path)

    def write_recipes(self) -> None:
        """Leaves each job its recipe, having cleared away what earlier runs left."""
        check_replaceable(CURRENT)
        pages = [f"{PAGES}/{name}.html" for name in self._folders]
        claim(f"{LOGS}/publish.log", *pages, *filterfalse(is_keyed, map(recipes.recipe_path, self._recipes)))
        discard([*keyed(f"{FAILURES}/*"), *set(claimed(PAGES)).difference(pages)])
        with self._history.locked():
            prune(self._history, self._config["keep_builds"], self.steps)
        for name, recipe in self._recipes.items():
            recipes.write_recipe(name, recipe)

    def _fetch_remotes(self) -> None:
        from puzzlemill.pipeline.download import refresh

        published = {source["sha256"] for source in self._history.manifest().get("sources", {}).values()}
        for remote in self.remotes:
            refresh(remote, published, **self._config["downloads"])

    def _has_copy(self, remote: Remote) -> bool:
        path = os.path.join(self._root, remote.path)
        return os.path.exists(path) and (not remote.sha256 or remote.sha256 == digest(read_file(path).data))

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
        rules |= {key: settings[key] for key in ("language", "dialect") if key in settings}
        letters = letters_in(settings)
        known = {option: told(option, settings, self._root) for option in ("encoding", "columns")}
        facts = {"alphabet": rules["alphabet"], "accents": rules["accents"], "language": letters.language}
        facts["dialect"] = dialect = rules.get("dialect", "")
        self.summary["lexicons"][name] = {**facts, "steps": {}}
        rules = dict(sorted(rules.items()))
        common = self._common(name, "lexicon", LEXICON, roles, known)
        common["guarded"] += ["words", "affixes"]
        recipe = LexiconRecipe(**common, rules=rules, word_sources=word_sources)
        # The package's lists count as code: they are none of the user's sources, and change with its version.
        code = key(code_digest(_STEP_JOBS), [digest(file.data) for file in shipped_files(letters.language)])
        self._add_step(recipe, {"rules": rules, "words": settings["words"]}, code)
        puzzles = settings.get("puzzles", dict.fromkeys(PUZZLES))
        for puzzle in filter(puzzles.__contains__, PUZZLES):
            declaration, given = DECLARATIONS[puzzle], puzzles[puzzle] or {}
            own: Settings = {key: given.get(key, schema["default"]) for key, schema in declaration.settings.items()}
            own |= {key: sorted(set(own[key])) for key in declaration.unordered}
            files = step_files(declaration, name, settings, self._root)
            common = self._common(name, puzzle, declaration, files, known)
            builder, start = f"puzzlemill.puzzles.{puzzle}.build", self._folders[name]["lexicon"]
            common |= {"dialect": dialect, "borrowed": self._lent(name, puzzle, given.get(LENDER))}
            step = PuzzleRecipe(**common, builder=builder, settings=own, lexicon_folder=start, letters=letters)
            code = code_digest(_STEP_JOBS, builder)
            apart = replace(step, lexicon_folder="", borrowed="")
            step = replace(step, kin=key(vars(apart), bool(step.borrowed), code, self.summary["libraries"]))
            counted = (*given, *_FIRST_SETTINGS.get(puzzle, ()))
            self._add_step(step, {key: own[key] for key in own if key in counted}, code)

    def _lent(self, name: str, puzzle: str, lender: str | None) -> str:
        """The folder of the `lender`'s step for `puzzle`, from which that of the lexicon `name` starts."""
        if lender and puzzle not in self._folders.get(lender, {}):
            cause = f'lexicons.{name}.puzzles.{puzzle}.{LENDER}: no lexicon "{lender}" above it builds {puzzle}'
            raise InputError(cause, file=CONFIG)
        return self._folders[lender][puzzle] if lender else ""

    def _common(
        self, name: str, step: str, declaration: Declaration, files: Roles, known: Mapping[str, Settings]
    ) -> dict[str, Any]:
        """The fields of a `StepRecipe`. Each file is read once, however many steps use it."""
        sources = self.summary["sources"]
        paths = [path for paths in files.values() for path in paths]
        for path in paths:
            if path not in sources:
                is_missing = any(remote.path == path for remote in self.missing)  # A dry run plans without it.
                sources[path] = {"sha256": "" if is_missing else digest(read_file(os.path.join(self._root, path)).data)}
                sources[path] |= next(({"url": remote.shown} for remote in self.remotes if remote.path == path), {})
        digests = {path: sources[path]["sha256"] for path in paths}
        guarded = [role for role, source in declaration.sources.items() if source.is_guarded]
        named = {option: {path: known[option][path] for path in paths if path in known[option]} for option in known}
        return {
            "lexicon": name,
            "step": step,
            "files": files,
            "digests": digests,
            "encodings": named["encoding"],
            "columns": named["columns"],
            "guarded": guarded,
        }

    def _add_step(self, recipe: StepRecipe, settings: Settings, code: str) -> None:
        """Gives a step its key and its folder. `settings` are the step's own in config.yaml."""
        step_key = key(vars(recipe), code, self.summary["libraries"])
        folder = self._folders[recipe.lexicon][recipe.step] = f"{STEPS}/{recipe.lexicon}/{recipe.step}-{step_key}"
        self._recipes[step_key] = replace(recipe, output=folder)
        chosen = key(settings, *filter(None, [recipe.encodings, recipe.columns]))
        facts = {"key": step_key, "settings": chosen, "code": code[:16], "files": list(recipe.digests)}
        self.summary["lexicons"][recipe.lexicon]["steps"][recipe.step] = facts

    def _add_publishing(self) -> None:
        chosen = [
            (step, facts["settings"], facts["files"])
            for name, lexicon in self.summary["lexicons"].items()
            for step, facts in lexicon["steps"].items()
            if step in _FIRST_SETTINGS or "puzzles" in self._config["lexicons"][name]
        ]
        # All that the user decides, so that a new version of puzzlemill does not end a rollback.
        self.summary["inputs"] = key(list(self._folders), chosen, self.summary["sources"])
        self.build_key = key(self.summary)
        self._build = f"{BUILDS}/{self.build_key}"
        self._recipes["publish"] = PublishRecipe(
            manifest=self.summary,
            folders=self._folders,
            keep=self._config["keep_builds"],
            allow_shrink=self._config["allow_shrink"] or bool(os.environ.get(ALLOW_SHRINK)),
            is_held=self.is_held(),
            output=self._build,
        )
