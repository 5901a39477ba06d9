"""Books of word searches, from nothing to a PDF, beside the full default build."""

import sys
import tempfile
from pathlib import Path
from time import perf_counter

from measure import describe_machine, peak_megabytes
from pipeline import SNAKEMAKE, copy_workspace


def main() -> None:
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch:
        workspace = copy_workspace(Path(scratch))
        book = [sys.executable, "-m", "puzzlemill", "new", "search", "--book", "--page", "6x9in", "--pdf", "book.pdf"]
        jobs = {"full build": SNAKEMAKE} | {
            f"{count} searches": [*book, "--count", str(count)] for count in (100, 1000)
        }
        seconds = {}
        for name, command in jobs.items():
            began = perf_counter()
            megabytes = peak_megabytes(command, workspace)
            seconds[name] = perf_counter() - began
            print(f"{name:14}{seconds[name]:7.1f} s{seconds[name] / seconds['full build']:6.2f} x{megabytes:7,.0f} MB")


if __name__ == "__main__":
    main()
