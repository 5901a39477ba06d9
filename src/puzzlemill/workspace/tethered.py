"""`python -m puzzlemill.workspace.tethered PIPE ARGUMENT ...`: Snakemake, for only as long as its parent wants it.

The parent holds the other end of the pipe whose descriptor is PIPE. That end closes however the parent ends, even by
SIGKILL, and then Snakemake and its jobs are killed. Asked politely, Snakemake would first finish the jobs.
"""

import os
import signal
import sys
import threading
from contextlib import suppress

import psutil
from snakemake.cli import main


def _end_with(pipe: int) -> None:
    os.read(pipe, 1)
    for job in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            job.kill()
    os.kill(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_end_with, args=[int(sys.argv.pop(1))], daemon=True).start()
    sys.argv[0] = "snakemake"
    main()
