"""The full default build in a new workspace, beside a Snakemake run that has nothing to do."""

import shutil
import sys
import tempfile
from pathlib import Path

from measure import CHECKOUT, describe_machine, median_seconds, peak_megabytes, run

SNAKEMAKE = [sys.executable, "-m", "snakemake", "--cores", "2"]


def copy_workspace(folder: Path) -> Path:
    """Makes `folder` the default workspace, with nothing built."""
    for name in ("data/raw", "profiles", "rules"):
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(CHECKOUT / name, folder)
    return folder


def main() -> None:
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch:
        workspace = copy_workspace(Path(scratch))

        def full_build() -> None:
            shutil.rmtree(workspace / "data/processed", ignore_errors=True)
            run(SNAKEMAKE, workspace)

        seconds = median_seconds({"no-op run": lambda: run(SNAKEMAKE, workspace), "full build": full_build}, rounds=3)
        for name, taken in seconds.items():
            print(f"{name:12}{taken:7.2f} s{taken / seconds['no-op run']:7.1f} x")
        shutil.rmtree(workspace / "data/processed")
        print(f"largest job: {peak_megabytes(SNAKEMAKE, workspace):,.0f} MB")


if __name__ == "__main__":
    main()
