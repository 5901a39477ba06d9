# Raw word lists in; one whole build out, at data/processed/current/.
#
#   snakemake                the build
#   snakemake tables         its tables, as files that your own rules in rules/*.smk can depend on
#   snakemake collections    the dated runs of new puzzles that config.yaml describes
#   snakemake scoring        a language model's scores for the pairs of Chain Reaction
#   snakemake ranking        the proven total of every Wordle opener
#
# A workspace, or any other workflow, includes this file by the name puzzlemill.pipeline.SNAKEFILE.
#
# A step's folder is named by a key, the digest of its sources, settings and code. So a step runs when its folder is
# missing or damaged, and modification times do not count. docs/pipeline.md explains the rest.

from puzzlemill.pipeline.paths import COLLECTIONS, LOGS, RANKING, RECIPES, REPORT, STAMPS, STEPS, TABLES
from puzzlemill.pipeline.workflow import JOB, LOGGED, Pipeline

pipeline = Pipeline(workflow, config, checkpoints)


rule:
    """Build and publish, and move on each collection that has been made or stays some days ahead."""
    name:
        "puzzlemill" if pipeline.is_included else "all"
    input:
        pipeline.everything,


rule lexicon:
    """Filter the raw lists into words.parquet, ranked and flagged, and rejected.parquet, with the reasons."""
    input:
        sources=lambda wildcards: ancient(pipeline.plan.sources(wildcards.key)),
    output:
        directory(f"{STEPS}/{{name}}/lexicon-{{key}}"),
    log:
        f"{LOGS}/{{name}}/lexicon-{{key}}.log",
    priority: 1
    threads: 1
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        recipe=f"{RECIPES}/{{key}}.json",
    message:
        "{wildcards.name}: lexicon (filter the raw lists)"
    shell:
        JOB + LOGGED


# A rule for each puzzle, named after it. Each starts from the lexicon's words, and makes its tables and indexes.
PURPOSES = {
    "ladder": "link each word to its neighbours",  # -> ladder/neighbours.parquet
    "wordle": "index the letters by position",  # any answers, guesses -> wordle/{letters,words}.parquet
    "grid": "put the words in a trie",  # -> grid/letters.parquet
    "chain": "link each word to those that can follow it",  # phrases, scores, pairs.csv -> chain/pairs.parquet
    "hive": "group the six-letter words into rings",  # -> hive/rings.parquet
    "bee": "file each word under its letters",  # -> bee/words.parquet
    "boxed": "file each word under its letters",  # -> boxed/words.parquet
}

for puzzle in pipeline.puzzles:

    rule:
        """Index the lexicon's words for this puzzle."""
        name:
            puzzle
        input:
            words=lambda wildcards: ancient(pipeline.plan.lexicon_step(wildcards.key)),
            sources=lambda wildcards: ancient(pipeline.plan.sources(wildcards.key)),
        output:
            directory(f"{STEPS}/{{lexicon}}/{puzzle}-{{key}}"),
        log:
            f"{LOGS}/{{lexicon}}/{puzzle}-{{key}}.log",
        priority: {"chain": 3, "wordle": 2}.get(puzzle, 0)  # These take longest, so they must not begin last.
        threads: 1
        resources:
            mem_mb=4000,
            runtime=60,
        params:
            recipe=f"{RECIPES}/{{key}}.json",
        message:
            f"{{wildcards.lexicon}}: {puzzle} ({PURPOSES.get(puzzle, 'index the words')})"
        shell:
            JOB + LOGGED


# The link `current` cannot be an output, since Snakemake would delete it under its readers. This is a checkpoint
# because only the published build shows which tables there are, and which of them have changed.
checkpoint publish:
    """Gather the steps, refuse a build that has lost most of its words, and switch `current` to it."""
    input:
        pipeline.steps,
    output:
        report(directory(REPORT), patterns=["{lexicon}.html"], category="Lexicons", labels={"lexicon": "{lexicon}"}),
    log:
        f"{LOGS}/publish.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=2000,
    params:
        recipe=f"{RECIPES}/publish.json",
    message:
        "publish"
    shell:
        JOB + LOGGED


rule table:
    """Copy one table of the published build to its stable name, if its content has changed."""
    input:
        lambda wildcards: ancient(pipeline.table(wildcards.lexicon, wildcards.table)),
    output:
        f"{TABLES}/{{lexicon,[^/]+}}/{{table}}",
    log:
        f"{LOGS}/tables/{{lexicon,[^/]+}}/{{table}}.log",
    localrule: True
    params:
        published="data/processed/current/{lexicon}/{table}",
    message:
        "{wildcards.lexicon}: {wildcards.table}"
    shell:
        "cp {params.published:q} {output:q}" + LOGGED


rule tables:
    """Every table of the published build, under data/processed/tables/."""
    input:
        pipeline.tables,


# The record, puzzles.jsonl, is no output, so that Snakemake never deletes a day that has been issued.
rule collection:
    """Make the days that a collection lacks, and then its table, its pages to print and its site."""
    input:
        lambda wildcards: ancient(pipeline.collection(wildcards.collection)),
    output:
        f"{STAMPS}/{{collection}}",
        table=update(f"{COLLECTIONS}/{{collection}}/puzzles.parquet"),
        puzzles=update(f"{COLLECTIONS}/{{collection}}/print.html"),
        answers=update(f"{COLLECTIONS}/{{collection}}/answers.html"),
        site=update(f"{COLLECTIONS}/{{collection}}/site/index.html"),
    log:
        f"{LOGS}/collections/{{collection}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=1000,
    params:
        recipe=f"{RECIPES}/collection-{{collection}}.json",
    message:
        "collection {wildcards.collection}"
    shell:
        JOB + LOGGED


rule collections:
    """Every collection in config.yaml, under data/collections/."""
    input:
        pipeline.collections,


# It replaces a file under data/raw/ by one rename. That is no output, so that the build never asks for it to be made.
rule scoring:
    """Have a language model score pairs of words, for the chain step to read. It needs the scoring extra."""
    input:
        lambda _: ancient(pipeline.plan.recipe(pipeline.plan.scoring_key).lexicon_folder or []),
    log:
        f"{LOGS}/scoring.log",
    threads: 16
    resources:
        mem_mb=8000,
        runtime=240,
    params:
        recipe=lambda _: f"{RECIPES}/{pipeline.plan.scoring_key}.json",
    message:
        "scoring"
    shell:
        JOB + " {threads}" + LOGGED


rule shard:
    """Prove the best totals of some Wordle openers."""
    input:
        lambda wildcards: ancient(pipeline.plan.recipe(wildcards.key).wordle),
    output:
        f"{RANKING}/shards/{{key}}/{{shard}}.json",
    log:
        f"{LOGS}/ranking/{{key}}-{{shard}}.log",
    threads: lambda wildcards: pipeline.plan.recipe(wildcards.key).threads
    resources:
        mem_mb=1500,
        runtime=240,
    params:
        recipe=f"{RECIPES}/{{key}}.json",
    message:
        "ranking: shard {wildcards.shard}"
    shell:
        JOB + " {wildcards.shard} {threads}" + LOGGED


rule ranking:
    """Gather the shards into a table of openers, the best first. docs/strategies.md has the settings."""
    input:
        pipeline.shards,
    log:
        f"{LOGS}/ranking.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=1000,
    params:
        recipe=lambda _: f"{RECIPES}/{pipeline.plan.ranking_key}.json",
    message:
        "ranking"
    shell:
        JOB + LOGGED


for own_rules in pipeline.own_rules():

    include: own_rules


pipeline.watch_over_rules()
