"""Starting Snakemake: as a subprocess, because its Python API ignores the workspace's profile."""

import re
import subprocess
import sys
from collections.abc import Sequence

from puzzlemill.errors import PuzzlemillError

# How the lines begin that the Snakefile and its jobs print. Snakemake's own --quiet would hide its errors too.
_OURS = re.compile(r"(built|published|downloaded|ranked|warning:|Waiting for another) |[\w-]+: [\d,]+ (->|words?,) ")


def run_snakemake(root: str, arguments: Sequence[str], brief: bool) -> None:
    """Runs the pipeline in `root`, and raises if it fails. If `brief`, Snakemake's own lines are held back."""
    command = [sys.executable, "-P", "-m", "snakemake", "--cores=all", *arguments]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE if brief else None, errors="replace") as process:
        rest = []
        try:
            for line in process.stderr or ():
                if _OURS.match(line):
                    print(line, end="", file=sys.stderr, flush=True)
                else:
                    rest.append(line)
            process.wait()
        except BaseException:
            process.kill()  # Asked politely, it would first finish its jobs. They can do no harm without it.
            raise
    if not process.returncode:
        return
    causes = dict.fromkeys(line.removeprefix("error: ").strip() for line in rest if line.startswith("error: "))
    sys.stderr.writelines([] if causes else rest)
    raise PuzzlemillError(
        f"the build failed: {'; '.join(causes)}" if causes else "the build failed, for the cause given above"
    )
