# The rules are those of the installed puzzlemill, so an upgrade needs no change here. Put your own in rules/*.smk.

from puzzlemill.pipeline import SNAKEFILE

IS_PUZZLEMILL_WORKSPACE = True  # Any other workflow that includes SNAKEFILE keeps its rules/ and config to itself.


rule all:
    input:
        lambda wildcards: pipeline.everything(wildcards),


include: SNAKEFILE
