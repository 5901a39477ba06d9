"""The full default build in a new workspace, beside a Snakemake run that has nothing to do."""

import shutil
import sys
import tempfile
from pathlib import Path

from measure import CHECKOUT, describe_machine, median_seconds, peak_megabytes, run

SNAKEMAKE = [sys.executable, "-m", "snakemake", "--cores", "2"]


def main() -> None:
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch:
        workspace, empty = Path(scratch, "workspace"), Path(scratch, "empty")
        for name in ("data/raw", "profiles"):
            shutil.copytree(CHECKOUT / name, workspace / name)
        for name in ("Snakefile", "config.yaml"):
            shutil.copy(CHECKOUT / name, workspace)
        empty.mkdir()
        (empty / "Snakefile").write_text("rule all:\n    input: []\n")

        def full_build() -> None:
            shutil.rmtree(workspace / "data/processed", ignore_errors=True)
            run(SNAKEMAKE, workspace)

        jobs = {
            "full build": full_build,
            "no-op run of this workflow": lambda: run(SNAKEMAKE, workspace),
            "no-op run of an empty workflow": lambda: run(SNAKEMAKE, empty),
        }
        seconds = median_seconds(jobs, rounds=3)
        for name, taken in seconds.items():
            print(f"{name:32}{taken:7.2f} s   the full build takes {seconds['full build'] / taken:5.1f} x")
        shutil.rmtree(workspace / "data/processed")
        print(f"largest job: {peak_megabytes(SNAKEMAKE, workspace):,.0f} MB")


if __name__ == "__main__":
    main()
