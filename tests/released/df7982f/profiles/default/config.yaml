# Snakemake reads this by itself when it runs in the workspace.
cores: all
# A step's path holds a digest of all that decides its output, so nothing else need make it run again.
rerun-triggers: [mtime]
# Nor is a record of each output needed. They would pile up, one for every step ever built.
drop-metadata: true
# After a kill, the next plain run carries on. The Snakefile takes a lock of its own, which ends with its process.
rerun-incomplete: true
nolock: true
# There are only a few jobs: a linear program to order them would take longer than some of them do.
scheduler: greedy
