"""The plan of a build, as the Snakefile's rules ask for it. All that knows of Snakemake's own objects is here.

Snakemake does not say whether a run is a dry one until it has read the Snakefile. So the plan is made only when a rule
first asks for its inputs, and only a real run then takes the lock, downloads and writes recipes.

Snakemake goes by modification times. An output that exists with the wrong content is therefore forced, just as
--forcerun would force it. That needs no metadata, and works under any profile.
"""

import glob
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any

from snakemake.common.configfile import load_configfile
from snakemake.io import ancient

from puzzlemill.collection.recipe import is_up_to_date, site_line
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.pipeline.config import note_sharing, own_settings
from puzzlemill.pipeline.ownership import claim, claimed, discard
from puzzlemill.pipeline.paths import LOGS, REPORT, STAMPS, TABLES
from puzzlemill.pipeline.plan import Plan, lock_workspace
from puzzlemill.pipeline.prune import prune_logs, prune_metadata
from puzzlemill.pipeline.reports import error_line, report_failures, tell
from puzzlemill.puzzles import PUZZLES
from puzzlemill.store.folder import Folder, fingerprint, read_record
from puzzlemill.store.workspace import CONFIG, CURRENT
from puzzlemill.text.wording import listed

# A job's command. The interpreter comes from the environment, as Snakemake runs a step again if its command changes.
JOB = 'POLARS_MAX_THREADS={threads} "$PUZZLEMILL_PYTHON" -m puzzlemill.pipeline {params.recipe:q}'
LOGGED = " 2>&1 | tee {log:q} >&2"

_OWN_MARK = "IS_PUZZLEMILL_WORKSPACE"
_lock_once = cache(lock_workspace)  # A module's Snakefile is read again for each `use rule`.


class Pipeline:
    """What one reading of the Snakefile needs. The arguments are the Snakefile's globals of the same names."""

    puzzles = tuple(PUZZLES)

    def __init__(self, workflow: Any, config: Mapping[str, Any], checkpoints: Any) -> None:
        self._workflow, self._config, self._checkpoints = workflow, config, checkpoints
        is_nested = len(workflow.included_stack) > 1
        self.is_included = is_nested and workflow.modifier.is_main_snakefile()
        # By another workflow, as a module or under `include:`. The Snakefile that `init` writes is none.
        self._is_hosted = is_nested and not (len(workflow.included_stack) == 2 and workflow.globals.get(_OWN_MARK))
        self._warned: set[tuple[str, str]] = set()
        self._collections: set[str] = set()  # Those that this run brings up to date.
        os.environ["PUZZLEMILL_PYTHON"] = sys.executable

    @cached_property
    def plan(self) -> Plan:
        """The plan. In a real run, all that its jobs need is made ready."""
        workflow = self._workflow
        self._warn_of_current(workflow.rules)
        is_shared = self._is_hosted or any(
            os.path.abspath(each) == os.path.abspath(CONFIG) for each in workflow.configfiles
        )
        with _one_line_errors():
            if self._is_real():
                _lock_once()
                note_sharing(is_shared)
            plan = Plan(self._overrides(is_shared), fetch=self._is_real(), is_shared=is_shared)
            if self._is_real():
                plan.discard_damaged()
                plan.write_recipes()
                prune_metadata()
                prune_logs([] if self._is_hosted else workflow.logger_manager.get_logfile())
                self._fail_for_missing_puzzles()
                workflow.iocache.clear()  # It may date from before the wait for the lock.
        for remote in plan.missing:
            tell(f"note: {remote.shown} has yet to be downloaded")
        if not self._is_real() and workflow.is_main_process:
            self._force(*plan.damaged())
        # Snakemake caps threads at this machine's cores, even for a job on a cluster.
        if not workflow.local_exec and (cores := workflow.resource_settings.cores):
            workflow.register_resource("_cores", max(cores, plan.recipe(plan.ranking_key).threads))
        # Snakemake starts a process for a `run:` rule by a command that does not quote the path of Python.
        if " " in sys.executable and workflow.execution_settings:
            workflow.execution_settings.use_threads = True
        return plan

    def everything(self, _: object) -> list[str]:
        """The inputs of the default target."""
        return [REPORT, *(recipe.output for recipe in self.plan.collections.values() if recipe.is_running)]

    def steps(self, _: object) -> list[str]:
        """The inputs of publishing, which is due whenever `current` is not the planned build, whole."""
        if self.plan.is_published() and os.path.exists(REPORT):
            return list(map(ancient, self.plan.steps))
        self._force(REPORT)
        return self.plan.steps  # Snakemake overlooks a forced job if one of its ancient inputs is being made again.

    def table(self, lexicon: str, table: str) -> str:
        """The input of a table's copy. The copy is made again only if it differs from the published table."""
        path, tables = f"{TABLES}/{lexicon}/{table}", self._published_tables()
        with _one_line_errors():
            if path not in tables:
                own = [each.removeprefix(f"{TABLES}/") for each in tables if each.startswith(f"{TABLES}/{lexicon}/")]
                remedy = f"It has {listed(own)}" if own else f"No lexicon {lexicon} is in it"
                raise InputError.about(path, "is no table of the published build", remedy=remedy)
            self._claim(path, f"{LOGS}/tables/{lexicon}/{table}.log")
            if os.path.exists(path):
                with open(path, "rb") as stream:
                    self._force(*[] if fingerprint(stream) == tables[path] else [path])
        return REPORT

    def tables(self, _: object) -> list[str]:
        """Every table of the published build. A real run removes the copies of any that the build no longer has."""
        tables = self._published_tables()
        if self._is_real():
            discard(path for path in claimed(TABLES) if path not in tables)
        return list(tables)

    def collection(self, name: str) -> str:
        """The input of a collection, which runs again if it is out of date or its site has a day to gain."""
        with _one_line_errors():
            if name not in self.plan.collections:
                raise InputError(f'there is no collection "{name}"', file=CONFIG)
        self._claim(f"{STAMPS}/{name}", f"{LOGS}/collections/{name}.log")
        self._await_publishing()
        recipe, is_first_time = self.plan.collections[name], name not in self._collections
        self._collections.add(name)
        if not is_up_to_date(recipe):
            self._force(recipe.output)
        elif is_first_time and self._is_real():
            print(site_line(recipe), file=sys.stderr)  # It is no news, so `build --brief` leaves it out.
        return REPORT

    def collections(self, _: object) -> list[str]:
        """The stamp of every collection."""
        with _one_line_errors():
            if not self.plan.collections:
                raise InputError.about(CONFIG, "has no collections", remedy="docs/collections.md shows how to add one")
        return [f"{STAMPS}/{name}" for name in self.plan.collections]

    def shards(self, _: object) -> list[str]:
        """The outputs of the ranking's shards."""
        ranking = self.plan.recipe(self.plan.ranking_key)
        self._claim(ranking.output, f"{LOGS}/ranking.log")
        return [f"{ranking.folder}/{shard}.json" for shard in range(ranking.shards)]

    def own_rules(self) -> list[str]:
        """The user's files of rules. A workflow that hosts this one includes its own."""
        return [] if self._is_hosted else sorted(map(os.path.abspath, glob.glob("rules/*.smk")))

    def watch_over_rules(self) -> None:
        """Warns of rules that read `current`, and has failures repeated last. The user's own handlers stay."""
        workflow = self._workflow
        self._warn_of_current(workflow.rules)
        if not self._is_hosted:
            on_start, on_error = workflow._onstart, workflow._onerror

            def start(log: object) -> None:
                self._warn_of_current(workflow.dag.jobs)  # Input functions have been called by now.
                on_start(log)

            def fail(log: object) -> None:
                on_error(log)
                if "plan" in vars(self):
                    report_failures()

            workflow.onstart(start)
            workflow.onerror(fail)

    def _fail_for_missing_puzzles(self) -> None:
        """Has the run fail at its end if a collection lacks a puzzle. Its job could not, and keep the pages it drew."""
        on_success = self._workflow._onsuccess

        def finish(log: object) -> None:
            stamps = (read_record(f"{STAMPS}/{name}") for name in sorted(self._collections))
            if failures := [InputError(**fields) for stamp in stamps for fields in stamp.get("failures", ())]:
                sys.stderr.writelines(f"{error_line(failure)}\n" for failure in failures)
                sys.exit(2)
            on_success(log)

        self._workflow._onsuccess = finish

    def _is_real(self) -> bool:
        """Whether this process will run jobs, and has not been started by another to run just one."""
        workflow = self._workflow
        is_run = workflow.executor_plugin is not None and not workflow.dryrun and not workflow.touch
        return is_run and bool(workflow.is_main_process)

    def _overrides(self, is_shared: bool) -> dict[str, Any]:
        """What Snakemake's `config` lays over config.yaml."""
        # A `configfile:` line has had Snakemake read the same file, and less well: it takes the lexicon `no` for false.
        as_read = load_configfile(CONFIG) if is_shared and os.path.exists(CONFIG) else {}
        given = {key: value for key, value in self._config.items() if key not in as_read or as_read[key] != value}
        return own_settings(given, with_typos=not self._is_hosted)

    def _claim(self, *paths: str) -> None:
        """Refuses somebody else's file at a path that Snakemake is about to clear for a job of ours."""
        if self._is_real():
            with _one_line_errors():
                claim(*paths)

    def _force(self, *outputs: str) -> None:
        self._workflow.dag.forcefiles.update(outputs)

    def _await_publishing(self) -> None:
        """Has Snakemake ask again once publishing is done. The jobs that were due only because of it then are not."""
        _ = self.plan
        self._checkpoints.publish.get()
        dag = self._workflow.dag
        for job in dag.jobs:
            for dependency, files in dag.dependencies[job].items():
                if REPORT in files or not dag.finished(dependency):  # Snakemake adds again those that still count.
                    dag.reason(job).updated_input_run.difference_update(files)

    def _published_tables(self) -> dict[str, dict[str, int]]:
        """The fingerprint of each file of the published build that is meant for other programs, by its stable name."""
        self._await_publishing()
        with _one_line_errors():
            files = Folder(CURRENT).files
        return {f"{TABLES}/{name}": files[name] for name in files if name.endswith((".parquet", "dictionary.pickle"))}

    def _warn_of_current(self, rules_or_jobs: Iterable[Any]) -> None:
        for each in rules_or_jobs if self._workflow.is_main_process else ():
            for path in (os.path.relpath(path) for path in each.input if isinstance(path, str)):
                if f"{path}/".startswith(f"{CURRENT}/") and (each.name, path) not in self._warned:
                    self._warned.add((each.name, path))
                    cause = "which Snakemake can neither make nor keep up to date"
                    tell(f"warning: rule {each.name} reads {path}, {cause}: use {path.replace(CURRENT, TABLES, 1)}")


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (PuzzlemillError, OSError) as error:
        print(error_line(error), file=sys.stderr)
        sys.exit(2)
