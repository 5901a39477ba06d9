# snakemake ranking --profile profiles/slurm
# It needs the `slurm` extra, and the workspace and environment on a file system that the nodes share.
# Each rule states its threads, memory and time. profiles/default applies as well.
executor: slurm
jobs: 100
latency-wait: 60
# One failed shard need not stop the others, and one that ran out of time carries on from its last opener.
keep-going: true
retries: 3
# Where your cluster asks for them:
# default-resources:
#   slurm_account: my-project
#   slurm_partition: compute
