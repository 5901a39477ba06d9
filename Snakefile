# Raw word lists in; one whole build out, at data/processed/current/.
#
# Each step's folder is named by a digest of its sources, settings and code, so a step runs exactly when its folder is
# missing, and every input is ancient(). Solvers never read those folders, only what `publish` gathers from them.

import os
import sys
from contextlib import contextmanager

from puzzlemill.errors import PuzzlemillError
from puzzlemill.pipeline import error_line
from puzzlemill.pipeline.plan import LOGS, PROCESSED, RANKING, RECIPES, STEPS, Plan, lock_workspace, report_failures
from puzzlemill.puzzles import PUZZLES


@contextmanager
def one_line_errors():
    try:
        yield
    except (PuzzlemillError, OSError) as error:
        print(error_line(error), file=sys.stderr)
        sys.exit(2)


with one_line_errors():
    if workflow.is_main_process:
        lock_workspace()
    plan = Plan(config, PUZZLES, fetch=workflow.is_main_process)
    if workflow.is_main_process:
        plan.discard_damaged()

# Publishing is due whenever `current` is not the planned build, even if every step's folder exists.
RECEIPT = f"{PROCESSED}/.published-{os.urandom(4).hex()}"
PROGRAM = "POLARS_MAX_THREADS={threads} {params.python:q} -m puzzlemill.pipeline {params.recipe:q}"
LOGGED = " 2>&1 | tee {log:q} >&2"
JOB = PROGRAM + LOGGED


wildcard_constraints:
    lexicon="[^/]+",
    key="[0-9a-f]+",
    shard="[0-9]+",


onstart:
    with one_line_errors():
        plan.write_recipes()


onerror:
    report_failures()


rule all:
    input:
        plan.steps,
        [] if plan.is_published() else RECEIPT,


# A rule named `lexicon`, and one named after each puzzle.
for step in ["lexicon", *PUZZLES]:

    rule:
        name:
            step
        input:
            lambda wildcards: ancient(plan.inputs(wildcards.key)),
        output:
            directory(f"{STEPS}/{{lexicon}}/{step}-{{key}}"),
        log:
            f"{LOGS}/{{lexicon}}/{step}-{{key}}.log",
        threads: 1
        resources:
            mem_mb=4000,
            runtime=60,
        params:
            python=sys.executable,
            recipe=f"{RECIPES}/{{key}}.json",
        message:
            "{wildcards.lexicon}: {rule}"
        shell:
            JOB


rule publish:
    input:
        plan.steps,
    output:
        temp(touch(RECEIPT)),
    log:
        f"{LOGS}/publish.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=2000,
    params:
        python=sys.executable,
        recipe=f"{RECIPES}/{plan.build_key}.json",
    message:
        "{rule}"
    shell:
        JOB


# Optional: `snakemake ranking` proves the best total of every Wordle opener. docs/clusters.md has the settings.
rule ranking:
    input:
        expand(
            f"{RANKING}/shards/{plan.ranking_key}/{{shard}}.json",
            shard=range(plan.recipe(plan.ranking_key).shards),
        ),
    log:
        f"{LOGS}/ranking.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=1000,
    params:
        python=sys.executable,
        recipe=f"{RECIPES}/{plan.ranking_key}.json",
    message:
        "{rule}"
    shell:
        JOB


rule shard:
    input:
        lambda wildcards: ancient(plan.recipe(wildcards.key).wordle),
    output:
        f"{RANKING}/shards/{{key}}/{{shard}}.json",
    log:
        f"{LOGS}/ranking/{{key}}-{{shard}}.log",
    threads: lambda wildcards: plan.recipe(wildcards.key).threads
    resources:
        mem_mb=1500,
        runtime=240,
    params:
        python=sys.executable,
        recipe=f"{RECIPES}/{{key}}.json",
    message:
        "ranking: shard {wildcards.shard}"
    shell:
        PROGRAM + " {wildcards.shard} {threads}" + LOGGED
