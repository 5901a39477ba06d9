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
    plan = Plan(config, ["ladder", "wordle", "grid", "chain", "hive"], fetch=workflow.is_main_process)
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


rule lexicon:
    input:
        lambda wildcards: ancient(plan.sources(wildcards.key)),
    output:
        directory(f"{STEPS}/{{lexicon}}/lexicon-{{key}}"),
    log:
        f"{LOGS}/{{lexicon}}/lexicon-{{key}}.log",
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


use rule lexicon as ladder with:
    input:
        lambda wildcards: ancient(plan.lexicon_step(wildcards.key)),
    output:
        directory(f"{STEPS}/{{lexicon}}/ladder-{{key}}"),
    log:
        f"{LOGS}/{{lexicon}}/ladder-{{key}}.log",


use rule lexicon as grid with:
    input:
        lambda wildcards: ancient(plan.lexicon_step(wildcards.key)),
    output:
        directory(f"{STEPS}/{{lexicon}}/grid-{{key}}"),
    log:
        f"{LOGS}/{{lexicon}}/grid-{{key}}.log",


use rule lexicon as wordle with:
    input:
        lambda wildcards: ancient([plan.lexicon_step(wildcards.key), *plan.sources(wildcards.key)]),
    output:
        directory(f"{STEPS}/{{lexicon}}/wordle-{{key}}"),
    log:
        f"{LOGS}/{{lexicon}}/wordle-{{key}}.log",


use rule lexicon as chain with:
    input:
        lambda wildcards: ancient([plan.lexicon_step(wildcards.key), *plan.sources(wildcards.key)]),
    output:
        directory(f"{STEPS}/{{lexicon}}/chain-{{key}}"),
    log:
        f"{LOGS}/{{lexicon}}/chain-{{key}}.log",


use rule lexicon as hive with:
    input:
        lambda wildcards: ancient(plan.lexicon_step(wildcards.key)),
    output:
        directory(f"{STEPS}/{{lexicon}}/hive-{{key}}"),
    log:
        f"{LOGS}/{{lexicon}}/hive-{{key}}.log",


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
            shard=range(plan.ranking(plan.ranking_key)["shards"]),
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
        lambda wildcards: ancient(plan.ranking(wildcards.key)["wordle"]),
    output:
        f"{RANKING}/shards/{{key}}/{{shard}}.json",
    log:
        f"{LOGS}/ranking/{{key}}-{{shard}}.log",
    threads: lambda wildcards: plan.ranking(wildcards.key)["threads"]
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
