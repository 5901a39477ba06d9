# Snakemake reads this by itself when it runs in the workspace.
cores: all
# After a kill, the next plain run carries on. The Snakefile takes a lock of its own, which ends with its process.
rerun-incomplete: true
nolock: true
# There are only a few jobs: a linear program to order them would take longer than some of them do.
scheduler: greedy
