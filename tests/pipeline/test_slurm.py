"""The ranking on a real one-node Slurm, whose daemons this starts on 127.0.0.1 and stops. See `make test-slurm`."""

import getpass
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import pytest
from support import CHECKOUT, new_workspace, wait_for

VENV = os.environ.get("PUZZLEMILL_TEST_SLURM")
pytestmark = pytest.mark.skipif(not VENV, reason="opt-in: `make test-slurm`, as root, with Slurm and munge installed")

CONFIG = """lexicons:
  en:
    alphabet: abcdefghijklmnopqrstuvwxyz
    words: data/raw/en/scowl.tsv.gz
    frequency: {wordfreq: en}
    puzzles:
      wordle:
        lengths: [5]
        inflections: [{weight: 0.01, endings: {s: [""], ed: ["", e]}}]
ranking: {openers: 36, shards: 4}
"""
SLURM = """ClusterName=puzzlemill
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthType=auth/munge
AuthInfo=socket={home}/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
JobCompType=jobcomp/filetxt
JobCompLoc={home}/jobs.txt
NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=main Nodes={host} Default=YES State=UP
"""


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        return one.getsockname()[1], other.getsockname()[1]


@pytest.fixture
def cluster():
    """The daemons' folder, and the environment in which commands reach them."""
    host = socket.gethostname().partition(".")[0]
    # Slurm binds to whatever the machine's own name stands for.
    if not socket.gethostbyname(host).startswith("127."):
        pytest.fail(f"{host} must resolve to loopback, or the daemons would listen on the network")
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))  # A socket's path must be short.
        for folder in ("state", "spool", "bin"):
            (home / folder).mkdir()
        settings = home / "slurm.conf"
        settings.write_text(SLURM.format(host=host, ports=free_ports(), user=getpass.getuser(), home=home))
        # The job-step plugin strips SLURM_CONF, and without it a command would look for its controller in DNS.
        for name in ("srun", "scontrol", "sacct", "sinfo", "squeue", "sbatch", "scancel", "sacctmgr", "sshare"):
            (home / "bin" / name).write_text(f'#!/bin/sh\nSLURM_CONF={settings} exec {shutil.which(name)} "$@"\n')
            (home / "bin" / name).chmod(0o755)
        environment = {**os.environ, "SLURM_CONF": str(settings), "PATH": f"{home}/bin:{os.environ['PATH']}"}

        def start(*command):
            daemon = stack.enter_context(subprocess.Popen(command, env=environment, cwd=home))
            stack.callback(daemon.terminate)

        def output(*command):
            return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

        (home / "munge.key").write_bytes(os.urandom(128))
        (home / "munge.key").chmod(0o600)
        files = [f"--{name}-file={home}/munge.{name}" for name in ("key", "pid", "seed")]
        start("munged", "--foreground", "--force", f"--socket={home}/munge.socket", *files)
        wait_for((home / "munge.socket").exists)
        start("slurmctld", "-D")
        start("slurmd", "-D", "-N", host)
        wait_for(lambda: output("sinfo", "--noheader", "--format=%t").strip() == "idle")
        stack.callback(output, "scancel", "--partition=main")
        yield home, environment


def test_slurm_gives_the_same_table_as_one_machine(cluster, tmp_path):
    home, environment = cluster
    slurm = ["--profile", "profiles/slurm", "--slurm-status-command", "squeue", "--slurm-no-account"]
    soon = ["--slurm-init-seconds-before-status-checks", "5", "--retries", "0"]
    tables = []
    for name, arguments in (("cluster", slurm + soon), ("local", [])):
        (new_workspace(tmp_path / name, CHECKOUT) / "config.yaml").write_text(CONFIG)
        command = [CHECKOUT / VENV / "bin/snakemake", "ranking", *arguments]
        subprocess.run(command, cwd=tmp_path / name, env=environment, check=True, timeout=1200)
        tables.append(tmp_path / name / "data/processed/ranking/en-5.parquet")
    assert tables[0].read_bytes() == tables[1].read_bytes()
    assert pl.read_parquet(tables[0])["total"].count() == 36
    assert (home / "jobs.txt").read_text().count("JobState=COMPLETED") == 6  # Two steps and four shards.
