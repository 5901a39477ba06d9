"""Timing for the benchmarks. Every figure is a ratio to a peer that ran in turn with it."""

import os
import platform
import statistics
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import perf_counter

CHECKOUT = Path(__file__).resolve().parents[1]
# Users run with bytecode cached, and without it imports are most of any figure.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

# Linux counts a parent's memory towards its child's peak, so a small process must do the starting.
_PEAK = (
    "import os, sys; quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)];"
    "_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0);"
    "print(usage.ru_maxrss); sys.exit(status != 0)"
)


def describe_machine() -> None:
    """Prints what the figures were measured on."""
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")


def run(command: Sequence[str], folder: Path = CHECKOUT) -> None:
    """Runs a command that must succeed, in silence."""
    subprocess.run(
        command, cwd=folder, env=ENVIRONMENT, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def peak_megabytes(command: Sequence[str], folder: Path = CHECKOUT) -> float:
    """The most memory that any one process of `command` held."""
    peak = int(subprocess.check_output([sys.executable, "-S", "-c", _PEAK, *command], cwd=folder, env=ENVIRONMENT))
    return peak / 1e6 * (1 if sys.platform == "darwin" else 1024)


def median_seconds(jobs: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Each job's median time. They take turns, after a round to warm up, so that a busy moment hits them all."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds + 1):
        for name, job in jobs.items():
            began = perf_counter()
            job()
            times[name].append(perf_counter() - began)
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}
