# Raw word lists in; one whole build out, at data/processed/current/.
#
# Each step's folder is named by a digest of its sources, settings and code, so a step runs exactly when its folder is
# missing, and every input is ancient(). Solvers never read those folders, only what `publish` gathers from them.

import os
import sys

from puzzlemill.errors import PuzzlemillError
from puzzlemill.pipeline.plan import LOGS, PROCESSED, RECIPES, STEPS, Plan, lock_workspace, report_failures

try:
    if workflow.is_main_process:
        lock_workspace()
    plan = Plan(overrides=config)
    if workflow.is_main_process:
        plan.discard_damaged()
except (PuzzlemillError, OSError) as error:
    print(f"error: {error}", file=sys.stderr)
    sys.exit(2)

# Publishing is due whenever `current` is not the planned build, even if every step's folder exists.
RECEIPT = f"{PROCESSED}/.published-{os.urandom(4).hex()}"
JOB = "POLARS_MAX_THREADS={threads} {params.python:q} -m puzzlemill.pipeline {params.recipe:q} 2>&1 | tee {log:q} >&2"


wildcard_constraints:
    lexicon="[^/]+",
    key="[0-9a-f]+",


onstart:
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


use rule lexicon as wordle with:
    input:
        lambda wildcards: ancient(plan.lexicon_step(wildcards.key)),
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


rule publish:
    input:
        plan.steps,
    output:
        temp(touch(RECEIPT)),
    log:
        f"{LOGS}/publish.log",
    localrule: True
    params:
        python=sys.executable,
        recipe=f"{RECIPES}/{plan.build_key}.json",
    message:
        "{rule}"
    shell:
        JOB
