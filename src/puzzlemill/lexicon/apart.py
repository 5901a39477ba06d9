"""Indexing a user's list, in a process of its own wherever memory may run out.

polars aborts when it gets no memory. If that ends only another process, the user can be told so in one line.
"""

import os
import pickle
import resource
import subprocess
import sys
from typing import Any

from puzzlemill.errors import PuzzlemillError

# polars' allocators otherwise reserve several times what they use, and `ulimit -v` counts what is reserved.
_FRUGAL = {"_RJEM_MALLOC_CONF": "retain:false,narenas:1", "MALLOC_ARENA_MAX": "1", "POLARS_MAX_THREADS": "2"}


def index_safely(is_large: bool, *arguments: Any) -> None:
    """Calls `index_list` with the `arguments`. Raises MemoryError if that takes more memory than there is."""
    is_limited = resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY
    if not is_large and not is_limited:
        _index(arguments)
        return
    environment = {**(_FRUGAL if is_limited else {}), **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", "puzzlemill.lexicon.apart"]
    done = subprocess.run(command, input=pickle.dumps(arguments), capture_output=True, env=environment)
    if done.stdout:
        raise pickle.loads(done.stdout)
    if done.returncode:  # Under a limit, want of memory also shows as a library or a thread that fails to start.
        raise MemoryError if is_limited or done.returncode < 0 else RuntimeError(done.stderr.decode(errors="replace"))


def _index(arguments: tuple[Any, ...]) -> None:
    from puzzlemill.lexicon.listed import index_list

    index_list(*arguments)


if __name__ == "__main__":
    try:
        _index(pickle.load(sys.stdin.buffer))
    except (PuzzlemillError, OSError, MemoryError) as error:
        pickle.dump(error, sys.stdout.buffer)
